//! Which leaders to show or to play, and in what order.

use crate::input::find_leader;
use regent_rules::{Fault, LeaderId, Ruleset};
use regent_study::setup::playable_leaders;

#[derive(Default)]
pub struct LeaderChoice {
    /// With none, all that a game may draw.
    pub names: Vec<String>,
    /// A column, or a field of the files.
    pub sort: Option<String>,
    pub reverse: bool,
}

/// The named leaders, or else all that a game may draw. There is at least one.
pub(super) fn chosen(rules: &Ruleset, names: &[String]) -> Result<Vec<LeaderId>, Fault> {
    let mut ids = Vec::new();
    for name in names {
        let id = find_leader(rules, name)?;
        if ids.contains(&id) {
            return Err(Fault::new(format!("{} is named twice", rules.leaders[id].name)).hint("name each once"));
        }
        ids.push(id);
    }
    let ids = if ids.is_empty() { playable_leaders(rules) } else { ids };
    if ids.is_empty() {
        Err(Fault::new("the rules have no civilization with bAIPlayable and a leader"))
    } else {
        Ok(ids)
    }
}
