//! What a record of a real game holds beyond that of a simulated one.

use super::GameRecord;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a record keeps of the log that it came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Observation {
    pub name: String,
    pub log: String,
    pub first_turn: i32,
    /// If eras were seen only in snapshots, the turns between those. An arrival is the snapshot that first showed it.
    pub step: Option<i32>,
    pub level: Option<String>,
    pub speed: Option<String>,
    pub world: Option<String>,
    /// The turns of a whole game at its speed.
    pub length: Option<i32>,
    /// What a table says of it, by column.
    pub values: BTreeMap<String, String>,
    /// The costs that the files held when it was first read. It is taken to have been played on them.
    pub files: BTreeMap<String, i32>,
    /// The milestones that it cannot date.
    pub undated: Vec<String>,
    /// The signs that it was played on other values than the files hold.
    pub doubts: Vec<String>,
}

impl GameRecord {
    pub fn name(&self) -> String {
        self.observed.as_ref().map_or_else(|| format!("seed {}", self.seed), |seen| seen.name.clone())
    }

    /// Whether it says when players reached a milestone, or that they did not.
    pub(crate) fn dates(&self, milestone: &str) -> bool {
        self.observed.as_ref().is_none_or(|seen| !seen.undated.iter().any(|name| name == milestone))
    }

    /// What to take off an arrival, since it came at any time after the snapshot before.
    pub(crate) fn lag(&self) -> f64 {
        self.observed.as_ref().and_then(|seen| seen.step).map_or(0.0, |step| f64::from(step - 1) / 2.0)
    }
}
