//! The levels that make up the ladder.

use regent_rules::{Fault, LevelId, Ruleset};

/// The levels that a player can choose, easiest first. Civilization V keeps the AI's own row in the same table.
pub fn playable_levels(rules: &Ruleset) -> Vec<LevelId> {
    let is_for_ai = |id| id == rules.standard.ai_level && rules.levels[id].name.ends_with("AI_DEFAULT");
    rules.levels.ids().filter(|&id| !is_for_ai(id) || rules.levels.len() == 1).collect()
}

pub fn find_playable_level(rules: &Ruleset, given: &str) -> Result<LevelId, Fault> {
    let level = rules.levels.find(given)?;
    let not_playable = || {
        Fault::new(format!("{} is the AI's own row, and no level to play at", rules.levels[level].name))
            .hint("`regent levels` lists the others")
    };
    playable_levels(rules).contains(&level).then_some(level).ok_or_else(not_playable)
}
