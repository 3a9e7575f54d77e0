//! The compiled ruleset: dense tables that a game reads, with every name resolved.

mod city;
mod common;
mod congress;
mod corporation;
mod defines;
mod espionage;
mod handicap;
mod land;
mod later_defines;
mod leader;
mod pacing;
mod people;
mod periodic_bonus;
mod property;
mod ruleset;
mod setup;
mod society;
mod system_defines;
mod systems;
mod unit;
mod vote;
mod wildlife;

pub use city::{
    Building, BuildingClass, BuildingNeeds, CitySizes, Gallery, Hurry, Part, Process, Project, SizeClass, Specialist,
    Theme, Trap,
};
pub use common::{Flavors, Limits, lookup, tally};
pub use congress::{CityStateKind, ResolutionType, Stage, WorldProject};
pub use corporation::Corporation;
pub use defines::Defines;
pub use espionage::{SpyAct, SpyMission};
pub(crate) use handicap::AI_DEFAULT;
pub use handicap::{Cited, Handicap, HandicapField, Handicaps};
pub use land::{
    Adjacency, Bonus, BonusUse, Build, Clearing, Feature, Geography, Goody, Ground, HutPlacement, Improvement,
    Landscape, Placement, Route, SliderRules, Terrain, YieldRules,
};
pub use later_defines::{
    AirDefines, BorderDefines, CorporationDefines, DamageDefines, Decimals, DefianceDefines, EconomyDefines,
    FaithDefines, MovementDefines, NukeDefines, PointDefines, SightDefines, SpyDefines, TourismDefines,
};
pub use leader::{
    Ambition, Attitude, Bond, Contact, Feelings, Leader, Memory, Ramp, Threshold, TradeHabits, WarKind, Warlikeness,
};
pub use pacing::{DefaultOptions, KModDefines, Pacing, SeaLevel, Wastage};
pub use people::{CivTrait, Civilization, Trait, TraitStep, Withheld};
pub use periodic_bonus::{BonusRow, Gain, Gains, Trigger};
pub use property::{Property, PropertySource};
pub use ruleset::Ruleset;
pub use setup::{
    AiHandicap, BarbarianHandicap, CalendarSpan, Condition, CultureLevel, Era, HordeUnits, Level, OwnHandicap, Scales,
    Speed, Standard, StartingUnits, StrategyFlavors, Victory, WorldSize,
};
pub use society::{
    Belief, BeliefKind, Civic, CivicCategory, Corruption, Enabled, Government, Policy, PolicyBranch, Religion, Tech,
    Upkeep,
};
pub(crate) use system_defines::Written;
pub use system_defines::{
    ArchaeologyDefines, CampDefines, CaravanDefines, CityStateDefines, CostDefines, ExperienceDefines,
    GreatPeopleDefines, NeedDefines, PolicyDefines, SupplyDefines, WarScoreDefines,
};
pub use systems::{
    BarbarianSystem, BargainingSystem, BorderSystem, CombatSystem, CulturePaths, EmpireCostSystem, GovernmentSystem,
    GreatPeopleSystem, GridSystem, GrowthSystem, LeaderGrowth, MoodSystem, MovementSystem, ProductionSystem,
    ReligionSystem, ResearchSystem, SightSystem, StackingSystem, Surrounding, Systems, TerrainSystem, TradeSystem,
};
pub use unit::{
    AirTraits, CombatTraits, FaithTraits, GreatPersonActions, Promotion, Purpose, Raid, Scaled, Secrecy, UnitClass,
    UnitNeeds, UnitType, Windfall,
};
pub use vote::{Assembly, Motion, MotionKind, Suffrage};
pub use wildlife::{Action, Grant, OutcomeType, PossibleOutcome, Spawn, Territory};
