//! What a record of a real game holds beyond that of a simulated one.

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
