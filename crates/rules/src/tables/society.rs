//! Techs, civics, policies and religions.

use super::common::Flavors;
use crate::effect::{Effects, Speedups};
use crate::ids::{
    BuildingClassId, BuildingId, CivId, CivicCategoryId, CivicId, EraId, PolicyBranchId, PolicyId, ProjectId, TechId,
    UnitClassId, UnitTypeId, UpkeepId,
};
use crate::yields::Yields;

#[derive(Clone, Debug, Default, Hash)]
pub struct Tech {
    pub name: String,
    pub cost: i32,
    pub era: EraId,
    pub needs_all: Vec<TechId>,
    pub needs_one: Vec<TechId>,
    /// How many of each class the player must have.
    pub needs_buildings: Vec<(BuildingClassId, i32)>,
    pub disabled: bool,
    /// Only the first to reach it may research it.
    pub is_global: bool,
    pub repeats: bool,
    pub tradable: bool,
    pub from_huts: bool,
    pub first_unit: Option<UnitClassId>,
    pub first_free_techs: i32,
    pub power: i32,
    pub asset: i32,
    pub ai_weight: i32,
    pub trade_modifier: i32,
    pub flavors: Flavors,
    pub effects: Effects,
    pub enables: Enabled,
    pub speedups: Speedups,
}

/// What needs a tech, alone or with others. Of units, only each class's default is listed.
#[derive(Clone, Debug, Default, Hash)]
pub struct Enabled {
    pub units: Vec<UnitTypeId>,
    pub buildings: Vec<BuildingId>,
    pub projects: Vec<ProjectId>,
}

#[derive(Clone, Debug, Hash)]
pub struct CivicCategory {
    pub civics: Vec<CivicId>,
}

#[derive(Clone, Debug, Hash)]
pub struct Upkeep {
    pub name: String,
    pub population_percent: i32,
    pub city_percent: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct Civic {
    pub name: String,
    pub category: CivicCategoryId,
    pub tech: Option<TechId>,
    pub anarchy: i32,
    pub upkeep: Option<UpkeepId>,
    /// The anger of players who do not run it, when all their rivals do.
    pub envy: i32,
    pub ai_weight: i32,
    pub effects: Effects,
    pub government: Government,
    /// What its leaders think of those who run each of these civics.
    pub attitudes: Vec<(CivicId, i32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Corruption {
    Minimal,
    Nuisance,
    #[default]
    Problematic,
    Rampant,
    Catastrophic,
    Communal,
    Off,
}

impl Corruption {
    /// In the order in which a rule file numbers them.
    pub const WORDS: [(&str, Self); 7] = [
        ("minimal", Self::Minimal),
        ("nuisance", Self::Nuisance),
        ("problematic", Self::Problematic),
        ("rampant", Self::Rampant),
        ("catastrophic", Self::Catastrophic),
        ("communal", Self::Communal),
        ("off", Self::Off),
    ];
}

/// What a civic means where it is a whole government.
#[derive(Clone, Debug, Default, Hash)]
pub struct Government {
    pub corruption: Corruption,
    pub police: i32,
    /// `None` if all units are free.
    pub free_units: Option<i32>,
    pub free_units_by_size: [i32; 3],
    pub gold_per_unit: i32,
    pub pays_upkeep: bool,
    pub tile_penalty: bool,
    pub trade_bonus: bool,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct PolicyBranch {
    /// It opens in this era, or once the player has that many policies.
    pub era: Option<EraId>,
    pub policies: i32,
    /// A player follows one ideology at most.
    pub is_ideology: bool,
    /// It comes free with the last of the others.
    pub finisher: Option<PolicyId>,
}

#[derive(Clone, Debug, Hash)]
pub struct Policy {
    pub name: String,
    pub branch: PolicyBranchId,
    pub needs: Vec<PolicyId>,
    /// From 1 to 3 for an ideology's tenet, else 0.
    pub tenet_level: i32,
    /// It cannot be bought.
    pub is_given: bool,
    pub flavors: Flavors,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BeliefKind {
    Pantheon,
    Founder,
    Follower,
    Enhancer,
    Reformation,
}

impl BeliefKind {
    /// Whether it acts in every city of the religion. The others act only in those of its founder.
    pub fn is_for_all(self) -> bool {
        matches!(self, Self::Pantheon | Self::Follower)
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Belief {
    pub name: String,
    pub kind: BeliefKind,
    /// Only this civilization can choose it.
    pub civ: Option<CivId>,
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Religion {
    pub name: String,
    pub tech: Option<TechId>,
    pub free_unit: Option<UnitClassId>,
    pub free_units: i32,
    pub spread_factor: i32,
    pub shrine_commerce: Yields,
    pub holy_city_commerce: Yields,
    pub state_commerce: Yields,
}
