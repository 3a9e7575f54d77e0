//! What a comparison found, as `result.json` gives it.

use super::change::Change;
use super::check::CheckResult;
use super::difference::Difference;
use super::subjects::SubjectChange;
use super::sweep::Sweep;
use crate::analysis::summary::Summary;
use crate::experiment::Unplayed;
use crate::text::words::counted;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub baseline: Baseline,
    pub variants: Vec<Compared>,
    /// Those of the last variant.
    #[serde(default)]
    pub subjects: Vec<SubjectChange>,
    pub precision: f64,
    /// Whether every answer was settled before the games ran out.
    pub settled: bool,
    /// Whether a check failed.
    pub failed: bool,
    pub sweep: Option<Sweep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    pub label: String,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    pub label: String,
    pub rules_hash: String,
    pub differences: Vec<Difference>,
    pub pairs: usize,
    /// The pairs whose two games went alike for every player.
    pub alike: usize,
    pub settled: bool,
    pub changes: Vec<Change>,
    #[serde(default)]
    pub subjects: Vec<SubjectChange>,
    /// Where real games confirm a simulation: the changes that it found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub simulated: Vec<Change>,
    pub checks: Vec<CheckResult>,
    pub summary: Summary,
}

impl Comparison {
    /// Each side's label and figures, the baseline's first.
    pub fn summaries(&self) -> Vec<(&str, &Summary)> {
        let variants = self.variants.iter().map(|variant| (variant.label.as_str(), &variant.summary));
        [(self.baseline.label.as_str(), &self.baseline.summary)].into_iter().chain(variants).collect()
    }

    pub fn headline(&self) -> String {
        let detected = self.variants.iter().flat_map(|variant| &variant.changes).filter(|change| change.detected);
        match (&self.sweep, detected.count()) {
            _ if self.failed => "A check failed".into(),
            _ if self.variants.iter().all(Compared::cannot_show) => "The edit cannot show in these games".into(),
            (Some(sweep), _) => format!("The response to {}", sweep.key),
            (None, 0) => "No detectable change".into(),
            (None, count) => counted(count, "change"),
        }
    }

    /// The differences that the rules say no game can show, and those that no game of any variant met.
    pub(crate) fn unplayed(&self) -> Vec<Unplayed> {
        let none_met = self.variants.iter().all(|variant| variant.alike == variant.pairs);
        let differences =
            self.variants.iter().flat_map(|it| it.differences.iter().map(|difference| (it.pairs, difference)));
        let unplayed = |(pairs, Difference { key, unplayed, why, .. }): (usize, &Difference)| match unplayed
            .clone()
            .zip(why.clone())
        {
            Some((status, why)) => Some(Unplayed { key: key.clone(), status, why }),
            None => none_met.then(|| Unplayed::unmet(key, pairs, false)),
        };
        differences.filter_map(unplayed).collect()
    }

    pub const INTERVALS: &str = "19 times in 20, every range shown holds the true figure.";
}

impl Compared {
    fn cannot_show(&self) -> bool {
        !self.differences.is_empty()
            && (self.alike == self.pairs || !self.differences.iter().any(Difference::is_played))
    }

    pub const SIMULATED_HEADINGS: [&str; 3] = ["Measure", "Simulated change", "Real change"];

    /// A row for each measure that both engines have.
    pub fn simulated_beside_real(&self) -> Vec<[String; 3]> {
        let row = |real: &Change| {
            let simulated = self.simulated.iter().find(|it| (it.measure, &it.name) == (real.measure, &real.name))?;
            Some([real.label(), simulated.finding(), real.finding()])
        };
        self.changes.iter().filter_map(row).collect()
    }

    /// How the games ended, and what to do about it.
    pub fn ending(&self) -> String {
        let pairs = counted(self.pairs, "pair");
        match (self.alike == self.pairs, self.settled) {
            (true, _) => format!("In all {pairs} the two games went alike."),
            (false, true) => format!("Every answer was settled in {pairs} of games."),
            (false, false) => format!(
                "The games ran out at {pairs}, before every answer was settled. The same command with more --games \
                 goes on from here."
            ),
        }
    }
}
