//! What is wrong or doubtful in a ruleset, all found in one pass.

mod cheap_tech;
mod civ5;
mod dead;
mod ladder;
mod obsolete;
mod overflow;
mod references;
mod speeds;
mod tech_order;
mod tech_tree;
mod tied_bonus;

pub use crate::check::{Check, Severity};

use crate::compile::draft;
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

/// Errors first, then by check, file and line. It fails only where whole tables are missing.
pub fn findings(source: &Source) -> Result<Vec<Finding>, Fault> {
    findings_since(source, [], Vec::new())
}

/// The same, with what edits have done since `earlier` versions of the rules, and with faults that were found in the
/// files themselves.
pub fn findings_since(
    source: &Source,
    earlier: impl IntoIterator<Item = Source>,
    in_files: Vec<Fault>,
) -> Result<Vec<Finding>, Fault> {
    let real = source.with_real_tables();
    let source = real.as_ref().unwrap_or(source);
    let (compiled, errors) = draft(source)?;
    let rules = &compiled.rules;
    let mut report = Report { source, findings: Vec::new() };
    report.adopt(errors, Check::InvalidValue);
    report.adopt(compiled.warnings.iter().chain(&source.remarks).cloned().chain(in_files), Check::LikelySlip);
    let tree = tech_tree::TechTree::new(rules);
    tree.check(&mut report);
    let order = tech_order::TechOrder::new(&tree);
    match real {
        Some(_) => civ5::check(&mut report),
        None => tied_bonus::check(&mut report, rules, &order),
    }
    // An upgrade that could not be read may be what keeps a unit in use.
    if source.broken.is_empty() {
        obsolete::check(&mut report, rules, &order, &compiled.coverage);
    }
    let tables = |source: Source| Some(draft(&source.with_real_tables().unwrap_or(source)).ok()?.0.rules);
    cheap_tech::check(&mut report, rules, &earlier.into_iter().filter_map(tables).collect::<Vec<_>>());
    references::check(&mut report, &compiled.coverage);
    dead::check(&mut report, &compiled.coverage);
    overflow::check(&mut report);
    ladder::check(&mut report, &compiled.coverage);
    speeds::check(&mut report, rules);
    let mut findings = report.findings;
    findings.sort_by_cached_key(|it| (it.check, it.place.clone().map(|at| (at.file, at.line)), it.cause.clone()));
    findings.dedup();
    Ok(findings)
}

struct Report<'s> {
    source: &'s Source,
    findings: Vec<Finding>,
}

impl Report<'_> {
    fn add(&mut self, check: Check, subject: impl Into<String>, at: &Node, cause: String) {
        let place = Some(self.source.place(at));
        self.findings.push(Finding { check, subject: subject.into(), place, cause, hint: None });
    }

    /// Takes over the faults of loading and compiling.
    fn adopt(&mut self, faults: impl IntoIterator<Item = Fault>, otherwise: Check) {
        for Fault { place, cause, hint, topic } in faults {
            let (check, subject) = topic.unwrap_or_else(|| (otherwise, self.subject_of(&cause, place.as_ref()).into()));
            self.findings.push(Finding { check, subject: subject.into(), place, cause, hint });
        }
    }

    /// The type or key that a message begins with, or else its file's name.
    fn subject_of<'t>(&self, cause: &'t str, place: Option<&'t Place>) -> &'t str {
        let first_word = cause.split([' ', ':']).next().unwrap_or_default();
        let is_a_key = self.source.record(first_word.split('.').next().unwrap_or_default()).is_some();
        if is_a_key { first_word } else { place.map_or("rules", Place::file_name) }
    }
}

/// A record's field, if it holds a whole number.
fn number<'n>(record: &'n Node, field: &str) -> Option<(i64, &'n Node)> {
    record.child(field).and_then(|node| Some((node.text.parse::<i32>().ok()?.into(), node)))
}
