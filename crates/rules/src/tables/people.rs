//! Civilizations, and the traits of their leaders.

use crate::effect::Effects;
use crate::ids::{BuildingClassId, BuildingId, CivId, CivicId, LeaderId, Table, TechId, UnitClassId, UnitTypeId};

#[derive(Clone, Debug, Hash)]
pub struct Trait {
    pub max_anarchy: Option<i32>,
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, Hash)]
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
    pub traits: Vec<CivTrait>,
    pub aggression: i32,
    /// What it can do from the start.
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CivTrait {
    Militaristic,
    Commercial,
    Expansionist,
    Scientific,
    Religious,
    Industrious,
    Agricultural,
    Seafaring,
}

impl CivTrait {
    /// In the order of a civilization's bits.
    pub const WORDS: [(&str, Self); 8] = [
        ("militaristic", Self::Militaristic),
        ("commercial", Self::Commercial),
        ("expansionist", Self::Expansionist),
        ("scientific", Self::Scientific),
        ("religious", Self::Religious),
        ("industrious", Self::Industrious),
        ("agricultural", Self::Agricultural),
        ("seafaring", Self::Seafaring),
    ];
}
