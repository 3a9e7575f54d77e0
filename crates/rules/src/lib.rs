//! The rules of a game, in two layers. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Source`] holds records under the files' own names, each value with its file, line and bytes. Overrides and
//! patches act there. [`compile`] checks a source once and turns it into a [`Ruleset`]: dense tables indexed by typed
//! ids, which are all that a game reads. The [`formula`] module holds the arithmetic that games and `explain` share.

mod ability;
mod check;
mod compile;
pub mod coverage;
pub mod declaration;
mod domain;
mod effect;
mod fault;
pub mod formula;
mod hash;
mod ids;
pub mod lint;
pub mod omissions;
pub mod pacing;
mod role;
pub mod saved;
pub mod source;
mod stored;
mod tables;
mod titles;
pub mod trust;
mod yields;

pub use ability::{Abilities, Ability, AbilityValues, Situation};
pub use compile::{Compiled, compile};
pub use domain::Domain;
pub use effect::{
    Basis, Change, Count, Effect, Effects, Gift, Keyed, Occasion, Prerequisite, Requirement, Scope, Speedups, Stat,
    Tally, TileKind, TileState, Totals, WorkKind, YieldStat,
};
pub use fault::{Fault, Place, nearest};
pub use hash::{StableHasher, stable_hash};
pub use ids::{
    AssemblyId, BeliefId, BonusClassId, BonusId, BuildId, BuildingClassId, BuildingId, CivId, CivicCategoryId, CivicId,
    CombatClassId, CorporationId, CultureLevelId, EraId, FeatureId, FlavorId, GoodyId, HurryId, Id, IdSet,
    ImprovementId, LeaderId, LevelId, MotionId, Named, OutcomeId, PolicyBranchId, PolicyId, ProcessId, ProjectId,
    PromotionId, PropertyId, RecordId, ReligionId, ResolutionId, RouteId, SeaLevelId, SpawnId, SpecialBuildingId,
    SpecialUnitId, SpecialistId, SpeedId, SpyMissionId, StageId, Table, TechId, TerrainId, TraitId, UnitClassId,
    UnitTypeId, UpkeepId, VictoryId, WorldId, WorldProjectId,
};
pub use source::Source;
pub use stored::Stored;
pub use tables::{
    Action, Adjacency, AiHandicap, AirDefines, AirTraits, Ambition, ArchaeologyDefines, Assembly, Attitude,
    BarbarianHandicap, BarbarianSystem, BargainingSystem, Belief, BeliefKind, Bond, Bonus, BonusRow, BonusUse,
    BorderSystem, Build, Building, BuildingClass, BuildingNeeds, CalendarSpan, CampDefines, CaravanDefines, Cited,
    CitySizes, CityStateDefines, CityStateKind, CivTrait, Civic, CivicCategory, Civilization, Clearing, CombatSystem,
    CombatTraits, Condition, Contact, Corporation, Corruption, CostDefines, CultureLevel, CulturePaths, DefaultOptions,
    Defines, EmpireCostSystem, Enabled, Era, ExperienceDefines, FaithTraits, Feature, Feelings, Flavors, Gain, Gains,
    Gallery, Geography, Goody, Government, GovernmentSystem, Grant, GreatPeopleDefines, GreatPeopleSystem,
    GreatPersonActions, GridSystem, Ground, GrowthSystem, Handicap, HandicapField, Handicaps, HordeUnits, Hurry,
    HutPlacement, Improvement, Landscape, Leader, LeaderGrowth, Level, Limits, Memory, MoodSystem, Motion, MotionKind,
    MovementSystem, NeedDefines, NukeDefines, OutcomeType, OwnHandicap, Pacing, Part, Placement, Policy, PolicyBranch,
    PolicyDefines, PossibleOutcome, Process, ProductionSystem, Project, Promotion, Property, PropertySource, Purpose,
    Raid, Ramp, Religion, ReligionSystem, ResearchSystem, ResolutionType, Route, Ruleset, Scaled, Scales, SeaLevel,
    Secrecy, SightDefines, SightSystem, SizeClass, SliderRules, Spawn, Specialist, Speed, SpyAct, SpyDefines,
    SpyMission, StackingSystem, Stage, Standard, StartingUnits, StrategyFlavors, Suffrage, SupplyDefines, Surrounding,
    Systems, Tech, Terrain, TerrainSystem, Territory, Theme, Threshold, TradeHabits, TradeSystem, Trait, TraitStep,
    Trap, Trigger, UnitClass, UnitNeeds, UnitType, Upkeep, Victory, WarKind, WarScoreDefines, Warlikeness, Wastage,
    Windfall, Withheld, WorldProject, WorldSize, YieldRules, lookup, tally,
};
pub use titles::{Titles, title_fields};
pub use yields::{Yield, Yields};
