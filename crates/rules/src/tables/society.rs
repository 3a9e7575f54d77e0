//! Techs, civics and religions.

use crate::*;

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
}

#[derive(Clone, Debug, Hash)]
pub struct Religion {
    pub name: String,
    pub tech: Option<TechId>,
    pub free_unit: Option<UnitClassId>,
    pub free_units: i32,
    pub spread_factor: i32,
    pub shrine_commerce: Commerces,
    pub holy_city_commerce: Commerces,
    pub state_commerce: Commerces,
}
