//! What a ruleset of Vox Populi has beyond the tables that every ruleset shares.

mod bonus;
mod defines;
mod handicap;

pub use bonus::{Bounty, Gain, Gains, Trigger};
pub use defines::Defines;
pub use handicap::{Cited, Handicap, HandicapField, Handicaps};

use crate::*;

#[derive(Clone, Debug, Hash)]
pub struct Vp {
    pub defines: Defines,
    pub levels: Table<LevelId, Handicaps>,
    pub speeds: Table<SpeedId, Speed>,
    pub worlds: Table<WorldId, World>,
    pub eras: Table<EraId, Era>,
    pub branches: Table<PolicyBranchId, Branch>,
    pub policies: Table<PolicyId, Policy>,
    pub units: Table<UnitTypeId, Unit>,
    /// The techs that count as all there are: none that is disabled or repeats.
    pub tech_count: i32,
    /// Whether costs come from the game's own tables, where the field is `Cost`.
    pub has_cost_columns: bool,
    /// The row that a city-state reads as its own.
    pub city_state_level: LevelId,
    pub city_state_civ: CivId,
    pub camp: ImprovementId,
}

#[derive(Clone, Debug, Hash)]
pub struct Speed {
    pub gold_percent: i32,
    pub culture_percent: i32,
    pub route_percent: i32,
    /// On the periodic bonus, and the column that gave it.
    pub bonus_percent: (i32, &'static str),
}

#[derive(Clone, Debug, Hash)]
pub struct World {
    pub tech_percent_per_city: i32,
    pub policy_percent_per_city: i32,
    pub city_states: i32,
}

/// These count for the era that a game starts in.
#[derive(Clone, Debug, Hash)]
pub struct Era {
    pub culture: i32,
    pub city_state_defenders: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct Branch {
    /// It opens in this era, or once the player has that many policies.
    pub era: Option<EraId>,
    pub policies: i32,
    /// A player follows one ideology at most.
    pub is_ideology: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Policy {
    pub name: String,
    pub branch: PolicyBranchId,
    pub needs: Vec<PolicyId>,
    /// From 1 to 3 for an ideology's tenet, else 0.
    pub tenet_level: i32,
    pub flavors: Flavors,
    pub effects: Effects,
}

impl Named for Policy {
    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Unit {
    pub sight: i32,
    pub trades: bool,
    pub digs: bool,
}

impl Ruleset {
    /// Whether a game can be played at the level. Vox Populi keeps the AI's own row among its levels, and it is none.
    pub fn is_playable_level(&self, level: LevelId) -> bool {
        self.vp.is_none() || self.levels[level].name != AI_DEFAULT
    }

    /// The levels that a game can be played at, from the easiest.
    pub fn ladder(&self) -> impl Iterator<Item = LevelId> + Clone {
        self.levels.ids().filter(|&level| self.is_playable_level(level))
    }
}

/// The real game, too, knows this row by its name.
pub(crate) const AI_DEFAULT: &str = "HANDICAP_AI_DEFAULT";
