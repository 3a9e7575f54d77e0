//! What a victory condition gives the engine.

use crate::prelude::*;

pub struct Rule {
    /// As a ruleset names it.
    pub name: &'static str,
    /// What a game's settings switch on, and its record shows.
    pub kind: VictoryKind,
    /// How many numbers it takes.
    pub values: usize,
    pub is_met: fn(&Game, PlayerId, VictoryId, &Condition) -> bool,
}
