//! What is chosen before a game: level, speed, world, starting era and victories.

use super::handicap::Handicaps;
use crate::effect::Effects;
use crate::fault::Place;
use crate::ids::{
    BuildingClassId, CivId, CivicId, EraId, FeatureId, FlavorId, GoodyId, ImprovementId, LeaderId, LevelId,
    SpecialistId, SpeedId, Table, TechId, TerrainId, UnitTypeId, WorldId,
};
use crate::tables::Ambition;
use serde::{Deserialize, Serialize};
use std::hash::Hash;

/// The records that the ruleset gives a fixed part.
#[derive(Clone, Debug, Default, Hash)]
pub struct Standard {
    pub level: LevelId,
    pub ai_level: LevelId,
    pub barbarian_level: LevelId,
    pub speed: SpeedId,
    pub world: WorldId,
    pub start_era: EraId,
    pub barbarian_civ: CivId,
    pub barbarian_leader: LeaderId,
    pub capital_building: Option<BuildingClassId>,
    pub default_specialist: Option<SpecialistId>,
    pub flavors: StrategyFlavors,
    /// The level that a city-state reads as its own, and its civilization.
    pub city_state_level: LevelId,
    pub city_state_civ: CivId,
    /// The government between two others.
    pub anarchy: Option<CivicId>,
    pub entertainer: Option<SpecialistId>,
    /// The two types of which a level gives an AI more with its first city.
    pub start_units: [Option<UnitTypeId>; 2],
    pub camp: Option<ImprovementId>,
    pub horde: HordeUnits,
    /// What a nuke leaves, and what warming turns land into.
    pub fallout: Option<FeatureId>,
    pub warmed_terrain: Option<TerrainId>,
    /// The last era in which a religion is founded, and the first in which faith buys great people.
    pub last_founding_era: Option<EraId>,
    pub hiring_era: Option<EraId>,
    /// The era that opens the ideologies, and the one from which enough policies do.
    pub ideology_eras: [Option<EraId>; 2],
    /// What a dig leaves on its owner's land.
    pub landmark: Option<ImprovementId>,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct HordeUnits {
    pub basic: Option<UnitTypeId>,
    pub advanced: Option<UnitTypeId>,
    pub sea: Option<UnitTypeId>,
}

/// The flavors that the real AI's strategies read, which it knows by their places in the list.
#[derive(Clone, Debug, Default, Hash)]
pub struct StrategyFlavors {
    pub military: Option<FlavorId>,
    pub religion: Option<FlavorId>,
    pub culture: Option<FlavorId>,
    pub growth: Option<FlavorId>,
    /// The flavors that mark what furthers each victory.
    pub of_ambitions: Vec<(Ambition, FlavorId)>,
    /// The flavors of techs are full enough to choose by.
    pub weigh_techs: bool,
}

/// Extra units at the start of a game, by job.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct StartingUnits {
    pub defenders: i32,
    pub workers: i32,
    pub explorers: i32,
}

/// A difficulty level. A player takes `own` from its own level; the rest come from the game's level.
#[derive(Clone, Debug, Default, Hash)]
pub struct Level {
    pub name: String,
    pub own: OwnHandicap,
    pub ai: AiHandicap,
    pub barbarians: BarbarianHandicap,
    pub free_techs: Vec<TechId>,
    pub start_order_percent: i32,
    /// In tenths, on an AI's costs and on research, where one number stands for all the percentages.
    pub cost_factor: i32,
    /// What it gives each role, where its columns differ by role.
    pub roles: Option<Box<Handicaps>>,
    /// It only holds the AI's own numbers, and no game is played at it.
    pub is_for_ai: bool,
    /// AdvCiv's, on every player's culture levels.
    pub culture_level_percent: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct OwnHandicap {
    pub research_percent: i32,
    pub train_percent: i32,
    pub construct_percent: i32,
    pub gold: i32,
    pub free_units: i32,
    pub unit_cost_percent: i32,
    pub distance_maintenance_percent: i32,
    pub city_count_maintenance_percent: i32,
    pub max_city_count_maintenance: i32,
    pub colony_maintenance_percent: i32,
    pub max_colony_maintenance: i32,
    pub corporation_maintenance_percent: i32,
    pub civic_upkeep_percent: i32,
    pub inflation_percent: i32,
    pub health: i32,
    pub happiness: i32,
    pub free_wins: i32,
    pub units: StartingUnits,
    pub goodies: Vec<GoodyId>,
    pub attitude: i32,
    pub tech_trade_limit_modifier: i32,
    pub tech_trade_known_modifier: i32,
    pub content_citizens: i32,
    pub barbarian_bonus: i32,
    pub optimal_cities_percent: i32,
    pub corruption_percent: i32,
    pub create_percent: i32,
    pub growth_base_percent: i32,
    pub great_people_percent: i32,
    pub work_percent: i32,
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct AiHandicap {
    pub free_techs: Vec<TechId>,
    pub unit_multiplier: i32,
    pub units: StartingUnits,
    pub growth_percent: i32,
    pub research_percent: i32,
    pub train_percent: i32,
    pub world_train_percent: i32,
    pub construct_percent: i32,
    pub world_construct_percent: i32,
    pub create_percent: i32,
    pub world_create_percent: i32,
    pub civic_upkeep_percent: i32,
    pub unit_cost_percent: i32,
    pub unit_supply_percent: i32,
    pub upgrade_percent: i32,
    pub inflation_percent: i32,
    pub war_weariness_percent: i32,
    pub work_rate_modifier: i32,
    pub per_era_modifier: i32,
    pub declare_war_percent: i32,
    pub max_anarchy: i32,
    /// With its first city: defenders, attackers, and each of [`Standard::start_units`].
    pub first_city_units: [i32; 4],
    pub free_support: i32,
    pub free_support_per_city: i32,
    pub trade_rate: i32,
    pub great_people_percent: i32,
    /// The turns in which an AI's costs fall by a point, or 0.
    pub increment_turns: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct BarbarianHandicap {
    pub animal_bonus: i32,
    pub barbarian_bonus: i32,
    pub ai_animal_bonus: i32,
    pub ai_barbarian_bonus: i32,
    pub animal_attack_percent: i32,
    pub tiles_per_animal: i32,
    pub tiles_per_unit: i32,
    pub water_tiles_per_unit: i32,
    pub tiles_per_city: i32,
    pub first_unit_turn: i32,
    pub first_city_turn: i32,
    pub city_percent: i32,
    pub defenders: i32,
}

/// The percentages that both a speed and a starting era put on costs and times.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Scales {
    pub growth: i32,
    pub train: i32,
    pub construct: i32,
    pub create: i32,
    pub research: i32,
    pub build: i32,
    pub improvement: i32,
    pub great_people: i32,
    pub anarchy: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CalendarSpan {
    pub turns: i32,
    pub months_per_turn: i32,
    /// Beside the months, and fewer than make one.
    pub days_per_turn: i32,
}

impl CalendarSpan {
    const DAYS_IN_A_MONTH: i32 = 30;

    pub fn new(months: i32, days: i32, turns: i32) -> Self {
        let months_per_turn = months.saturating_add(days.div_euclid(Self::DAYS_IN_A_MONTH));
        Self { turns, months_per_turn, days_per_turn: days.rem_euclid(Self::DAYS_IN_A_MONTH) }
    }

    /// A turn's whole step.
    pub fn days(self) -> i64 {
        i64::from(self.months_per_turn) * i64::from(Self::DAYS_IN_A_MONTH) + i64::from(self.days_per_turn)
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Speed {
    pub name: String,
    pub scales: Scales,
    /// Whether the scales all come from `iSpeedPercent`.
    pub has_one_percent: bool,
    /// Whether each row of the calendar is an era, whose dates run evenly to its `end_year`.
    pub follows_eras: bool,
    pub barbarian_percent: i32,
    pub chop_percent: i32,
    pub discover_percent: i32,
    pub unit_hurry_percent: i32,
    pub trade_mission_percent: i32,
    pub great_work_percent: i32,
    pub golden_age_percent: i32,
    pub hurry_percent: i32,
    pub anger_percent: i32,
    pub inflation_percent: i32,
    pub inflation_offset: i32,
    pub victory_delay_percent: i32,
    pub calendar: Vec<CalendarSpan>,
    /// The record that stands in for it under upscaled production, if the files have one.
    pub upscaled: Option<Box<Speed>>,
    pub gold_percent: i32,
    pub culture_percent: i32,
    pub route_percent: i32,
    /// On the periodic bonus, and the column that gave it.
    pub bonus_percent: (i32, &'static str),
    /// The percentages that an amount may ask to be scaled by: the usual one, and that for what a unit yields.
    pub adaptations: [i32; 2],
    pub trait_percent: i32,
    pub faith_percent: i32,
    pub instant_percent: i32,
    pub congress_percent: i32,
    /// What a city presses on its neighbours each turn.
    pub pressure: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct WorldSize {
    pub name: String,
    pub default_players: i32,
    /// In cells of four by four tiles.
    pub grid_width: i32,
    pub grid_height: i32,
    /// How many cities count as an empire's largest.
    pub largest_cities: i32,
    pub wonder_bonuses: i32,
    pub building_prereq_modifier: i32,
    pub draft_modifier: i32,
    pub war_weariness_modifier: i32,
    pub research_percent: i32,
    pub trade_profit_percent: i32,
    pub distance_maintenance_percent: i32,
    pub city_count_maintenance_percent: i32,
    pub colony_maintenance_percent: i32,
    /// It scales what corporations make, too.
    pub corporation_percent: i32,
    pub anarchy_percent_per_city: i32,
    /// The width and height by which corruption judges distance.
    pub extent: [i32; 2],
    pub optimal_cities: i32,
    pub tech_rate: i32,
    pub tech_percent_per_city: i32,
    pub policy_percent_per_city: i32,
    pub city_states: i32,
    pub tourism_percent_per_city: i32,
    pub natural_wonders: i32,
    /// On the share of the world's people that a reformation needs.
    pub reformation_percent: i32,
}

/// An era. The three switches follow the game's current era; under `bts` the rest count only for the starting era.
#[derive(Clone, Debug, Default, Hash)]
pub struct Era {
    pub name: String,
    pub no_animals: bool,
    pub no_barbarian_units: bool,
    pub no_barbarian_cities: bool,
    pub no_huts: bool,
    pub scales: Scales,
    pub unit_multiplier: i32,
    pub units: StartingUnits,
    pub gold: i32,
    pub free_population: i32,
    pub start_percent: i32,
    pub beeline_modifier: i32,
    /// On its techs, in K-Mod and AdvCiv.
    pub tech_cost_modifier: i32,
    pub culture_level_percent: i32,
    pub end_year: Option<i32>,
    /// Its first and last year under the historical calendar.
    pub historical_years: Option<[i32; 2]>,
    pub culture: i32,
    pub city_state_defenders: i32,
    pub embarked_defense: i32,
    /// On the price of what faith buys.
    pub faith_percent: i32,
    /// On the cost of a building, for each era since its tech's.
    pub old_building_modifier: i32,
    /// In hundredths, on a route's food and its production.
    pub route_bonus: [i32; 2],
    /// What a player must know to leave it, where research has deadlines.
    pub required_techs: Vec<TechId>,
}

#[derive(Clone, Debug, Hash)]
pub struct Victory {
    pub name: String,
    /// `None` for one that the engine does not test, such as a scenario's target score.
    pub condition: Option<Condition>,
    pub delay_turns: i32,
}

/// One of the engine's victory conditions, by its name, with the numbers that it takes.
#[derive(Clone, Debug)]
pub struct Condition {
    pub name: String,
    pub values: Vec<i32>,
    /// Where a ruleset names it outright.
    pub place: Option<Place>,
}

impl Condition {
    pub fn new(name: &str, values: &[i32]) -> Self {
        Self { name: name.into(), values: values.into(), place: None }
    }

    pub fn values<const N: usize>(&self) -> [i32; N] {
        std::array::from_fn(|index| self.values.get(index).copied().unwrap_or(0))
    }
}

impl std::hash::Hash for Condition {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (&self.name, &self.values).hash(state);
    }
}

#[derive(Clone, Debug, Hash)]
pub struct CultureLevel {
    pub defense: i32,
    pub thresholds: Table<SpeedId, i32>,
    /// The world and national wonders that a city may hold, and the national ones of an only city.
    pub wonders: Option<[i32; 3]>,
}
