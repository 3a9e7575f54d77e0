//! Civilizations, and the traits of their leaders.

use crate::*;

#[derive(Clone, Debug, Hash)]
pub struct Trait {
    pub max_anarchy: Option<i32>,
    pub effects: Effects,
}

#[derive(Clone, Debug, Hash)]
pub struct Civilization {
    pub name: String,
    pub playable: bool,
    /// The one that a colony of it would rather be.
    pub derivative: Option<CivId>,
    pub leaders: Vec<LeaderId>,
    /// Its own unit or building for each class; `None` if the class is barred to it.
    pub units: Table<UnitClassId, Option<UnitTypeId>>,
    pub buildings: Table<BuildingClassId, Option<BuildingId>>,
    pub free_units: Vec<(UnitClassId, i32)>,
    pub capital_buildings: Vec<BuildingClassId>,
    pub free_techs: Vec<TechId>,
    pub barred_techs: Vec<TechId>,
    pub initial_civics: Vec<CivicId>,
}
