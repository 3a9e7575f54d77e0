//! What `tune` is asked for.

use crate::setup::MeasuredSeats;
use regent_rules::source::Edit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorthGoal {
    /// As for `--set`.
    pub key: String,
    /// Where the search begins, if `--set` gave the key another value than the files.
    pub start: Option<i32>,
    pub target: WorthTarget,
    /// In points of worth.
    pub tolerance: f64,
    pub who: MeasuredSeats,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WorthTarget {
    /// In percent of score.
    Worth(f64),
    /// Whatever this type is worth in the same games.
    Like(String),
}

impl WorthGoal {
    /// The type whose value is tuned.
    pub fn subject(&self) -> &str {
        self.key.split('.').next().unwrap_or_default()
    }

    pub(crate) fn edits(&self, old: i32, new: i32) -> Vec<Edit> {
        (new != old).then(|| Edit { key: self.key.clone(), old, new }).into_iter().collect()
    }

    pub fn like(&self) -> Option<&str> {
        if let WorthTarget::Like(name) = &self.target { Some(name) } else { None }
    }

    /// What the games measure: the tuned type, and then any that it should be like.
    pub fn types(&self) -> Vec<String> {
        [self.subject()].into_iter().chain(self.like()).map(String::from).collect()
    }
}
