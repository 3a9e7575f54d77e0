//! A change to one number of the rules.

use super::Source;
use crate::Fault;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// As an override names it: `TECH_MINING.iCost`.
    pub key: String,
    pub old: i32,
    pub new: i32,
}

impl Source {
    /// A copy with the edits as overrides. The files are left alone.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Fault> {
        let mut edited = self.clone();
        edits.iter().try_for_each(|edit| edited.set(&edit.key, &edit.new.to_string()))?;
        Ok(edited)
    }
}
