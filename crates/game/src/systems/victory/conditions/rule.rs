//! What a victory condition gives the engine.

use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub struct Rule {
    /// As a ruleset names it.
    pub name: &'static str,
    /// What a game's settings switch on, and its record shows.
    pub kind: VictoryKind,
    /// How many numbers it takes.
    pub values: usize,
    pub is_met: fn(&World, PlayerId, VictoryId, &Condition) -> bool,
}
