//! What the checks find.

use crate::check::Check;
use crate::fault::{Fault, Place};
use crate::source::{Node, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub check: Check,
    /// The type or key that it is about. Unlike its line, this outlasts edits to the file.
    pub subject: String,
    pub place: Option<Place>,
    pub cause: String,
    pub hint: Option<String>,
}

pub(super) struct Report<'s> {
    pub(super) source: &'s Source,
    pub(super) findings: Vec<Finding>,
}

impl Report<'_> {
    pub(super) fn add(&mut self, check: Check, subject: impl Into<String>, at: &Node, cause: String) {
        let place = Some(self.source.place(at));
        self.findings.push(Finding { check, subject: subject.into(), place, cause, hint: None });
    }

    /// Takes over the faults of loading and compiling.
    pub(super) fn adopt(&mut self, faults: impl IntoIterator<Item = Fault>, otherwise: Check) {
        for Fault { place, cause, hint, topic } in faults {
            let (check, subject) = topic.unwrap_or_else(|| (otherwise, self.subject_of(&cause, place.as_ref()).into()));
            self.findings.push(Finding { check, subject: subject.into(), place, cause, hint });
        }
    }

    /// The type or key that a message begins with, or else its file's name.
    pub(super) fn subject_of<'t>(&self, cause: &'t str, place: Option<&'t Place>) -> &'t str {
        let first_word = cause.split([' ', ':']).next().unwrap_or_default();
        let is_a_key = self.source.record(first_word.split('.').next().unwrap_or_default()).is_some();
        if is_a_key { first_word } else { place.map_or("rules", Place::file_name) }
    }
}

/// A record's field, if it holds a whole number.
pub(super) fn number<'n>(record: &'n Node, field: &str) -> Option<(i64, &'n Node)> {
    record.child(field).and_then(|node| Some((node.text.parse::<i32>().ok()?.into(), node)))
}
