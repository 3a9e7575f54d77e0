//! The numbers of Civilization III's own systems. A ruleset that has them plays those systems in place of Civ4's.

use crate::*;

/// The slider that Civ4 gives to espionage buys luxuries here.
pub const LUXURY: Commerce = Commerce::Espionage;

#[derive(Clone, Debug, Hash)]
pub struct Civ3 {
    pub general: General,
    pub levels: Table<LevelId, Difficulty>,
    pub worlds: Table<WorldId, WorldSize>,
    /// The techs that a player must know to leave each era.
    pub required_techs: Table<EraId, Vec<TechId>>,
    pub governments: Table<CivicId, Government>,
    pub races: Table<CivId, Race>,
    pub units: Table<UnitTypeId, Prototype>,
    pub buildings: Table<BuildingId, Works>,
    pub landscape: Landscape,
}

#[derive(Clone, Debug, Hash)]
pub struct General {
    /// The largest town, and the largest city.
    pub size_limits: [i32; 2],
    /// The percent on the defenders of a town, a city and a metropolis.
    pub size_defense: [i32; 3],
    pub research_turns: std::ops::RangeInclusive<i32>,
    /// The shields in one point of a unit's cost.
    pub unit_cost_scale: i32,
    /// Whether an AI gets the further optimal cities that no file lists.
    pub ai_optimal_cities_bonus: bool,
    /// From conscript up.
    pub rank_hit_points: Vec<i32>,
    pub anarchy: Option<CivicId>,
    pub entertainer: Option<SpecialistId>,
    pub start_units: [Option<UnitTypeId>; 2],
    pub scout: Option<UnitTypeId>,
    pub barbarians: Raiders,
    /// The outcome of a hut that founds a city.
    pub city_goody: GoodyId,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Raiders {
    pub basic: Option<UnitTypeId>,
    pub advanced: Option<UnitTypeId>,
    pub sea: Option<UnitTypeId>,
}

/// A level. The fields that start with `ai_`, and the cost factor, come from the game's; the rest from the player's own.
#[derive(Clone, Debug, Hash)]
pub struct Difficulty {
    pub content_citizens: i32,
    pub barbarian_bonus: i32,
    pub optimal_cities_percent: i32,
    pub corruption_percent: i32,
    pub cost_factor: i32,
    pub ai_max_anarchy: i32,
    pub ai_defenders: i32,
    pub ai_attackers: i32,
    pub ai_start_units: [i32; 2],
    pub ai_free_support: i32,
    pub ai_free_support_per_city: i32,
    pub ai_trade_rate: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct WorldSize {
    pub optimal_cities: i32,
    pub tech_rate: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SizeClass {
    Town,
    City,
    Metropolis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corruption {
    Minimal,
    Nuisance,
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

#[derive(Clone, Debug, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RaceTrait {
    Militaristic,
    Commercial,
    Expansionist,
    Scientific,
    Religious,
    Industrious,
    Agricultural,
    Seafaring,
}

impl RaceTrait {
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

#[derive(Clone, Debug, Hash)]
pub struct Race {
    pub traits: Vec<RaceTrait>,
    pub aggression: i32,
    /// What it can do from the start.
    pub effects: Effects,
}

impl Race {
    #[inline]
    pub fn is(&self, wanted: RaceTrait) -> bool {
        self.traits.contains(&wanted)
    }
}

/// What a unit has beyond its [`UnitType`].
#[derive(Clone, Debug, Hash)]
pub struct Prototype {
    pub attack: i32,
    pub defense: i32,
    pub extra_hit_points: i32,
    pub population_cost: i32,
    pub resources: Vec<BonusId>,
    pub starts_golden_age: bool,
}

/// What a building has beyond its [`Building`].
#[derive(Clone, Debug, Hash)]
pub struct Works {
    pub upkeep: i32,
    pub government: Option<CivicId>,
    /// The traits that halve its cost.
    pub cheap_for: Vec<RaceTrait>,
}

/// Hills, mountains and flood plains are terrains here. Woods and wetlands are features, which hide the terrain.
#[derive(Clone, Debug, Hash)]
pub struct Landscape {
    pub hills: TerrainId,
    pub mountains: TerrainId,
    pub volcano: TerrainId,
    pub flood_plain: TerrainId,
    pub sea: TerrainId,
    /// Grassland with a shield.
    pub rich_grass: TerrainId,
    pub marsh: Option<FeatureId>,
    pub mine: ImprovementId,
    pub irrigation: ImprovementId,
    pub camp: ImprovementId,
    /// The food of irrigation, the shields of a mine and the commerce of a road.
    pub terrain_gains: Table<TerrainId, Yields>,
    pub feature_gains: Table<FeatureId, Yields>,
}

impl Civ3 {
    #[inline]
    pub fn size_class(&self, population: i32) -> SizeClass {
        match self.general.size_limits {
            [town, _] if population <= town => SizeClass::Town,
            [_, city] if population <= city => SizeClass::City,
            _ => SizeClass::Metropolis,
        }
    }

    /// `rank` counts from 0, a conscript.
    pub fn hit_points(&self, unit: UnitTypeId, rank: i32) -> i32 {
        let ranks = &self.general.rank_hit_points;
        (ranks[(rank.max(0) as usize).min(ranks.len() - 1)] + self.units[unit].extra_hit_points).max(1)
    }
}

impl Ruleset {
    /// A unit's strength when it attacks. Only Civ3 tells this from its strength when it defends.
    #[inline]
    pub fn attack(&self, unit: UnitTypeId) -> i32 {
        self.civ3.as_ref().map_or(self.units[unit].combat.strength, |civ3| civ3.units[unit].attack)
    }

    #[inline]
    pub fn defense(&self, unit: UnitTypeId) -> i32 {
        self.civ3.as_ref().map_or(self.units[unit].combat.strength, |civ3| civ3.units[unit].defense)
    }
}
