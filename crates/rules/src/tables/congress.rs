//! The World Congress, and the city-states whose allies have votes in it.

use crate::effect::Effects;
use crate::ids::{BuildingId, EraId, ProcessId, Table, TechId, WorldProjectId};

#[derive(Clone, Debug, Default, Hash)]
pub struct Stage {
    /// It begins when half of the players have reached the era, or one has passed it.
    pub era: Option<EraId>,
    pub needs_building: Option<BuildingId>,
    pub needs_world_ideology: bool,
    pub turns: i32,
    pub member_votes: i32,
    pub host_votes: i32,
    pub ally_votes: i32,
    /// Every second session votes on a winner.
    pub elects_winner: bool,
    /// The votes that the two who lead such a vote gain when nobody wins it.
    pub consolation: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct ResolutionType {
    pub name: String,
    /// Some member must know it.
    pub tech: Option<TechId>,
    pub project: Option<WorldProjectId>,
    /// The votes of those who share the proposer's ideology, or its religion.
    pub ideology_votes: i32,
    pub religion_votes: i32,
    /// Once it passes, nobody has more influence than this with a city-state. It does not stay in force.
    pub cuts_influence_to: Option<i32>,
    /// On every member.
    pub effects: Effects,
}

impl ResolutionType {
    /// Whether the engine plays anything that it does.
    pub fn is_played(&self) -> bool {
        self.project.is_some()
            || self.cuts_influence_to.is_some()
            || self.ideology_votes != 0
            || self.religion_votes != 0
            || !self.effects.all().is_empty()
    }
}

/// All members build it together, by a process.
#[derive(Clone, Debug, Default, Hash)]
pub struct WorldProject {
    pub process: ProcessId,
    pub cost_per_player: i32,
    /// For half of an even share, for a whole one, and for the largest.
    pub rewards: [Effects; 3],
}

/// What one kind of city-state gives, by the era of the player who gets it.
#[derive(Clone, Debug, Default, Hash)]
pub struct CityStateKind {
    pub name: &'static str,
    pub to_friends: Table<EraId, Effects>,
    /// Beside what a friend gets.
    pub to_ally: Table<EraId, Effects>,
    /// The turns between its gifts of a soldier to a friend, and to its ally.
    pub unit_turns: Option<[i32; 2]>,
}
