//! The columns of `HandicapInfos` under each model: the dial that each turns, and for whom.

use crate::role::Role;
use crate::source::Profile;
use crate::tables::HandicapField;
use Audience::{
    Ai, AiMajor, Barbarian, CityState, CityStateQuarter, Everyone, Human, NonHuman, Own, OwnOfAi, OwnOfMajor,
};
use HandicapField::{
    AgainstBarbarians, BonusA, BonusB, BonusBase, BonusC, BuildPrice, BuildingUpkeep, CampDelay, CampGold,
    CapitalHappiness, Civilian, CombatExperience, Construct, ConstructPerEra, Create, CreatePerEra, Defenders,
    ExperienceAgainstHumans, Explorers, FreeCulture, FreeExperience, FreeUnits, Growth, Happiness, LandRange,
    LuxuryHappiness, Needs, Opinion, Policy, PolicyChoices, PolicyCutoff, ProductionChoices, ProductionCutoff,
    ReleaseTurn, Research, ResistanceCap, RouteUpkeep, SeaRange, Settlers, Sight, StartOrder, StartingCulture,
    StartingGold, Supply, SupplyBonus, SupplyPerCity, SupplyPerPopulation, TechChoices, TechCutoff, Train, TrainPerEra,
    UnitUpkeep, Upgrade, UpgradePerEra, VictoryAlarm, WorkRate, Workers, WorldConstruct, WorldCreate,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    /// Each player reads its own row.
    Own,
    /// A human or an AI major reads its own row.
    OwnOfMajor,
    /// An AI major reads its own row, though the column was meant for the game's.
    OwnOfAi,
    // The rest are read from the game's level.
    Human,
    AiMajor,
    CityState,
    /// The city-states, who get a quarter of it.
    CityStateQuarter,
    /// AI majors and city-states.
    Ai,
    NonHuman,
    Barbarian,
    Everyone,
}

impl Audience {
    pub fn includes(self, role: Role) -> bool {
        match self {
            Own | Everyone => true,
            OwnOfMajor => matches!(role, Role::Human | Role::Ai),
            Human => role == Role::Human,
            OwnOfAi | AiMajor => role == Role::Ai,
            CityState | CityStateQuarter => role == Role::CityState,
            Ai => matches!(role, Role::Ai | Role::CityState),
            NonHuman => role != Role::Human,
            Barbarian => role == Role::Barbarian,
        }
    }

    pub fn reads_own_row(self) -> bool {
        matches!(self, Own | OwnOfMajor | OwnOfAi)
    }
}

pub(super) type Column = (&'static str, HandicapField, Audience);

/// What both models have alike.
const SHARED: &[Column] = &[
    ("EarliestBarbarianReleaseTurn", ReleaseTurn, Barbarian),
    ("BarbarianLandTargetRange", LandRange, Barbarian),
    ("BarbarianSeaTargetRange", SeaRange, Barbarian),
];

const OF_2020: &[Column] = &[
    ("StartingLocPercent", StartOrder, Own),
    ("Gold", StartingGold, Own),
    ("StartingPolicyPoints", StartingCulture, Own),
    ("StartingDefenseUnits", Defenders, OwnOfMajor),
    ("StartingWorkerUnits", Workers, OwnOfMajor),
    ("StartingExploreUnits", Explorers, OwnOfMajor),
    ("HappinessDefault", Happiness, Own),
    ("HappinessDefaultCapital", CapitalHappiness, Own),
    ("ExtraHappinessPerLuxury", LuxuryHappiness, Own),
    ("FreeCulturePerTurn", FreeCulture, Own),
    ("ProductionFreeUnits", Supply, Own),
    ("ProductionFreeUnitsPerCity", SupplyPerCity, Own),
    ("ProductionFreeUnitsPopulationPercent", SupplyPerPopulation, Own),
    ("GoldFreeUnits", FreeUnits, Own),
    ("RouteCostPercent", RouteUpkeep, Own),
    ("ImprovementCostPercent", BuildPrice, Own),
    ("ResearchPercent", Research, Own),
    ("PolicyPercent", Policy, Own),
    ("ResistanceCap", ResistanceCap, Own),
    ("PopulationUnhappinessMod", Needs, Human),
    ("UnitCostPercent", UnitUpkeep, Human),
    ("BuildingCostPercent", BuildingUpkeep, Human),
    ("BarbarianBonus", AgainstBarbarians, Human),
    ("AttitudeChange", Opinion, Human),
    ("AIUnhappinessPercent", Needs, OwnOfAi),
    ("AIStartingUnitMultiplier", Settlers, AiMajor),
    ("AIStartingDefenseUnits", Defenders, AiMajor),
    ("AIStartingWorkerUnits", Workers, AiMajor),
    ("AIStartingExploreUnits", Explorers, AiMajor),
    ("AIUnitSupplyPercent", SupplyBonus, AiMajor),
    ("AIBarbarianBonus", AgainstBarbarians, AiMajor),
    ("AIBarbarianBonus", AgainstBarbarians, CityStateQuarter),
    ("AIDeclareWarProb", VictoryAlarm, AiMajor),
    ("DifficultyBonusBase", BonusBase, AiMajor),
    ("DifficultyBonusA", BonusA, AiMajor),
    ("DifficultyBonusB", BonusB, AiMajor),
    ("DifficultyBonusC", BonusC, AiMajor),
    ("AIUnitCostPercent", UnitUpkeep, Ai),
    ("AIBuildingCostPercent", BuildingUpkeep, Ai),
    ("AIGrowthPercent", Growth, Ai),
    ("AITrainPercent", Train, Ai),
    ("AIConstructPercent", Construct, Ai),
    ("AIWorldConstructPercent", WorldConstruct, Ai),
    ("AICreatePercent", Create, Ai),
    ("AIWorldCreatePercent", WorldCreate, Ai),
    ("AIUnitUpgradePercent", Upgrade, Ai),
    ("AIPerEraModifier", TrainPerEra, Ai),
    ("AIPerEraModifier", ConstructPerEra, Ai),
    ("AIPerEraModifier", UpgradePerEra, Ai),
    ("AIWorkRateModifier", WorkRate, Ai),
    ("CityProductionNumOptionsConsidered", ProductionChoices, Ai),
    ("TechNumOptionsConsidered", TechChoices, Ai),
    ("PolicyNumOptionsConsidered", PolicyChoices, Ai),
    ("AIFreeXP", FreeExperience, NonHuman),
    ("AIFreeXPPercent", CombatExperience, NonHuman),
    ("VisionBonus", Sight, NonHuman),
    ("StartingMinorDefenseUnits", Defenders, CityState),
    ("BarbCampGold", CampGold, Everyone),
    ("BarbSpawnMod", CampDelay, Barbarian),
];

/// A column of a player's own row, with its twin for the AI and, after `+`, the one for city-states.
macro_rules! families {
    ($($name:literal $handicap:ident $(+ $minor:ident)?),* $(,)?) => {
        &[$(
            ($name, $handicap, OwnOfMajor),
            (concat!("AI", $name), $handicap, AiMajor),
            $((concat!("CityState", $name), $handicap, $minor),)?
        )*]
    };
}

const FAMILIES_OF_5: &[Column] = families![
    "StartingGold" StartingGold, "StartingPolicyPoints" StartingCulture, "StartingUnitMultiplier" Settlers,
    "StartingDefenseUnits" Defenders, "StartingWorkerUnits" Workers, "StartingExploreUnits" Explorers,
    "HappinessDefault" Happiness, "HappinessDefaultCapital" CapitalHappiness,
    "ExtraHappinessPerLuxury" LuxuryHappiness, "PopulationUnhappinessMod" Needs, "FreeCulturePerTurn" FreeCulture,
    "UnitSupplyBase" Supply + CityState, "UnitSupplyPerCity" SupplyPerCity + CityState,
    "UnitSupplyPopulationPercent" SupplyPerPopulation + CityState, "UnitSupplyBonusPercent" SupplyBonus + CityState,
    "MaintenanceFreeUnits" FreeUnits, "UnitCostPercent" UnitUpkeep, "BuildingCostPercent" BuildingUpkeep,
    "ImprovementCostPercent" RouteUpkeep, "ResearchPercent" Research, "PolicyPercent" Policy,
    "GrowthPercent" Growth + CityState, "CivilianPercent" Civilian + CityState,
    "TrainPercent" Train + CityState, "TrainPerEraModifier" TrainPerEra + CityState,
    "ConstructPercent" Construct + CityState, "ConstructPerEraModifier" ConstructPerEra + CityState,
    "CreatePercent" Create, "CreatePerEraModifier" CreatePerEra,
    "WorldConstructPercent" WorldConstruct, "WorldCreatePercent" WorldCreate,
    "UnitUpgradePercent" Upgrade, "UnitUpgradePerEraModifier" UpgradePerEra,
    "WorkRateModifier" WorkRate + CityState, "FreeXP" FreeExperience + CityState,
    "FreeXPPercent" CombatExperience + CityState, "FreeXPPercentVSHuman" ExperienceAgainstHumans,
    "VisionBonus" Sight + CityState, "ResistanceCap" ResistanceCap,
];

const OTHERS_OF_5: &[Column] = &[
    ("MapPlacementPriority", StartOrder, OwnOfMajor),
    ("StartingCityStateDefenseUnits", Defenders, CityState),
    ("StartingCityStateWorkerUnits", Workers, CityState),
    ("BonusVSBarbarians", AgainstBarbarians, Human),
    ("AIBonusVSBarbarians", AgainstBarbarians, AiMajor),
    ("AIBonusVSBarbarians", AgainstBarbarians, CityStateQuarter),
    ("BarbarianCampGold", CampGold, Human),
    ("AIBarbarianCampGold", CampGold, Ai),
    ("BarbarianSpawnDelay", CampDelay, Barbarian),
    ("HumanOpinionChange", Opinion, Human),
    ("CityProductionChoiceCutoffThreshold", ProductionCutoff, Ai),
    ("TechChoiceCutoffThreshold", TechCutoff, Ai),
    ("PolicyChoiceCutoffThreshold", PolicyCutoff, Ai),
];

pub(super) fn of(profile: Profile) -> impl Iterator<Item = Column> {
    let own: &[&[Column]] = if profile == Profile::Vp5 { &[FAMILIES_OF_5, OTHERS_OF_5] } else { &[OF_2020] };
    own.iter().copied().flatten().chain(SHARED).copied()
}

/// The cost percentages that came with the stock game. Its schema makes them 0 in a row that omits them.
const ZERO_IF_OMITTED: &str = "ImprovementCostPercent RouteCostPercent BuildingCostPercent UnitCostPercent \
    ResearchPercent PolicyPercent AIBuildingCostPercent AIUnitCostPercent AIUnitUpgradePercent AIGrowthPercent \
    AITrainPercent AIConstructPercent AIWorldConstructPercent AICreatePercent AIWorldCreatePercent";

pub(super) fn default(name: &str, handicap: HandicapField) -> i32 {
    match handicap {
        ProductionCutoff | TechCutoff | PolicyCutoff => 90,
        StartOrder if name == "MapPlacementPriority" => 3,
        _ if handicap.scales() && !crate::compile::names::is_among(name, ZERO_IF_OMITTED) => 100,
        _ => 0,
    }
}

/// The largest size of a value that the engine can play.
pub(super) fn most(handicap: HandicapField) -> i32 {
    match handicap {
        Settlers | Defenders | Workers | Explorers => 200,
        Sight => 20,
        _ => 10_000,
    }
}
