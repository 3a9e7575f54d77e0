//! A change to one number of the rules.

use super::{Kind, Source};
use crate::fault::Fault;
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
        self.with_twins(edits).iter().try_for_each(|edit| edited.set(&edit.key, &edit.new.to_string()))?;
        Ok(edited)
    }

    /// The edits, and the same for each record that may stand in for an edited speed: in its calendar always, and in
    /// another field where the two agree.
    pub fn with_twins(&self, edits: &[Edit]) -> Vec<Edit> {
        let mut all = edits.to_vec();
        for (edit, (name, field)) in edits.iter().filter_map(|edit| Some((edit, edit.key.split_once('.')?))) {
            for twin in self.replacements_of(name).filter(|twin| twin.kind == Kind::Speed) {
                let key = format!("{}.{field}", twin.id);
                let old = match self.get(&key) {
                    Ok(node) => node.text.parse().ok(),
                    Err(_) => self.get(&edit.key).is_err().then_some(edit.old),
                };
                let old = old.filter(|&old| old == edit.old || field.starts_with("GameTurnInfos."));
                if let Some(old) = old.filter(|_| all.iter().all(|other| other.key != key)) {
                    all.push(Edit { key, old, new: edit.new });
                }
            }
        }
        all
    }
}
