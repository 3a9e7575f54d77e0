//! What a player's culture has come to, and its great works.

use crate::ids::PlayerId;
use regent_rules::{BuildingId, EraId, WorkKind};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Heritage {
    /// All that it has ever made.
    pub culture: i64,
    /// Each turn's, before the cut for its cities.
    pub tourism: i32,
    pub historic_events: i32,
    /// Those that it may take for nothing, and those that it has.
    pub free_policies: i32,
    pub unpaid_policies: i32,
    pub free_great_people: i32,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Work {
    pub kind: WorkKind,
    pub era: EraId,
    pub maker: PlayerId,
    /// The one that holds it.
    pub building: BuildingId,
}
