//! The records that a comparison edits: how much they are used, and what the edit does for those who have them.

use super::change::{Change, Measure};
use super::difference::Difference;
use crate::analysis::usage::Usages;
use crate::experiment::Study;
use crate::setup::Subject;
use crate::stats::Estimate;
use crate::text::words::{percent, title};
use regent_rules::source::Kind;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A record in which the two sides differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edited {
    pub name: String,
    /// The leaders who can have it on either side, if only some can.
    pub owners: Vec<String>,
}

impl Edited {
    pub fn list(differences: &[Difference], sides: [&Study; 2]) -> Vec<Self> {
        let is_record =
            |name: &&str| sides.iter().any(|side| side.source.position(name).is_some_and(|it| it.0 != Kind::Define));
        let mut names: Vec<String> =
            differences.iter().map(Difference::record).filter(is_record).map(Into::into).collect();
        let mut seen = BTreeSet::new();
        names.retain(|name| seen.insert(name.clone()));
        let mut owners: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for rules in sides.map(|side| &side.compiled.rules) {
            for subject in Subject::named(rules, &names) {
                let leaders = subject.owners(rules).into_iter().map(|leader| rules.leaders[leader].name.clone());
                owners.entry(subject.name(rules)).or_default().extend(leaders);
            }
        }
        let edited = |name: String| Self { owners: owners.remove(name.as_str()).into_iter().flatten().collect(), name };
        names.into_iter().map(edited).collect()
    }

    /// The first for each set of owners.
    pub fn owned<'e>(all: impl IntoIterator<Item = &'e Self>) -> Vec<Self> {
        let mut seen = BTreeSet::new();
        all.into_iter().filter(|it| !it.owners.is_empty() && seen.insert(&it.owners)).cloned().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubjectChange {
    #[serde(rename = "type")]
    pub name: String,
    pub used_percent: UsedPercent,
    /// These two only if some players can have it and others cannot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_percent: Option<Estimate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win_points: Option<Estimate>,
}

/// `None` on a side where nobody could have it, and for a record that is no thing to use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UsedPercent {
    pub before: Option<f64>,
    pub after: Option<f64>,
}

impl SubjectChange {
    pub const HEADINGS: [&str; 3] = ["Used by, of those who could", "Before", "After"];

    pub(super) fn list(edited: &[Edited], usages: &[Usages; 2], changes: &[Change]) -> Vec<Self> {
        let owned = Edited::owned(edited);
        let subject = |it: &Edited| {
            let measured = owned.iter().find(|first| first.owners == it.owners).map(|first| &first.name);
            let change = |measure| changes.iter().find(|it| it.measure == measure && Some(&it.name) == measured);
            let [before, after] = usages.each_ref().map(|side| side.total(&it.name).used_percent());
            Self {
                name: it.name.clone(),
                used_percent: UsedPercent { before, after },
                score_percent: change(Measure::Score).map(|change| change.difference),
                win_points: change(Measure::Wins).map(|change| change.difference),
            }
        };
        edited.iter().map(subject).collect()
    }

    /// Those whose use says something, the most changed first.
    pub fn rows(all: &[Self]) -> Vec<[String; 3]> {
        let moved = |it: &Self| (it.used_percent.after.unwrap_or(0.0) - it.used_percent.before.unwrap_or(0.0)).abs();
        let tells = |it: &&Self| [it.used_percent.before, it.used_percent.after].iter().flatten().any(|&it| it < 100.0);
        let mut told: Vec<&Self> = all.iter().filter(tells).collect();
        told.sort_by(|one, other| moved(other).total_cmp(&moved(one)));
        let cell = |used: Option<f64>| used.map_or("-".into(), |used| percent(used / 100.0));
        told.iter().map(|it| [title(&it.name), cell(it.used_percent.before), cell(it.used_percent.after)]).collect()
    }
}
