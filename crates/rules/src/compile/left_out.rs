//! Why the compiler does not read a stock field. Whether it reads one is never listed here: the reader records that.
//!
//! Names are whole, so that a mod's own field or a slip stays unknown.

use super::names::{Names, includes};
use super::presentation;
use crate::coverage::Status;
use crate::source::Kind::{
    Building, BuildingClass, Civic, CivicOption, Civilization, Climate, Corporation, Define, Era, EspionageMission,
    Feature, Improvement, Level, Project, Promotion, Route, SpecialBuilding, SpecialUnit, Specialist, Speed, Tech,
    Terrain, Unit, Victory, VoteSource, World, Yield,
};
use crate::source::{Kind, Profile};

const DEAD: Names =
    &[(Speed, "iCulturePercent"), (Era, "iCulturePercent"), (Define, "MODS_SHOULD_OVERRIDE_GLOBAL_DEFINES_HERE")];

const DEAD_IN_C2C: Names = &[(Define, "PROJECT_PRODUCTION_PERCENT NUM_DO_GOODY_ATTEMPTS")];

const DEAD_IN_C2C_2019: Names = &[
    (Era, "iCreatePercent"),
    (Define, "TECH_DIFFUSION_ENABLE TECH_COST_TOTAL_KNOWN_TEAM_MODIFIER"),
    (Define, "TECH_COST_FIRST_KNOWN_PREREQ_MODIFIER TECH_COST_KNOWN_PREREQ_MODIFIER"),
];

/// The systems that the engine lacks, and their fields.
const SYSTEMS: &[(&str, Names)] = &[
    ("ranged attacks, and carriers' roles", RANGED_ATTACKS),
    ("spy missions that the stock game does not use", SPIES),
    ("corporations that a tech founds", CORPORATIONS),
    ("advanced start", ADVANCED_START),
    ("random events", EVENTS),
    ("rare rules of assemblies", ASSEMBLIES),
    ("multiplayer, and the places of teams' starts", TEAMS),
    ("submarines' stealth, privateers and blockades", HIDDEN_UNITS),
    ("rare rules of sight", SIGHT),
    ("scenario victories and the final score", SCORING),
    ("calendars with a fixed step", &[(Define, "STANDARD_CALENDAR WEEKS_PER_MONTHS")]),
    ("other limits for the one-city challenge", &[(Define, "MAX_NATIONAL_WONDERS_PER_CITY_FOR_OCC")]),
    ("a mod's Python", &[(Define, "USE_*_CALLBACK")]),
    ("the real game's limits on the length of lists", LIST_LENGTHS),
    ("hints for the real game's AI", AI_HINTS),
    ("details of the real game's map scripts", MAP_SCRIPTS),
    ("rare unit rules", RARE_UNIT_RULES),
    ("rare city rules", RARE_CITY_RULES),
];

const RANGED_ATTACKS: Names =
    &[(Define, "RANGED_ATTACKS_USE_MOVES RANGE_COMBAT_DAMAGE"), (SpecialUnit, "CarrierUnitAIs bCityLoad")];

const SPIES: Names = &[
    (EspionageMission, "bIsTwoPhases bNoActiveMissions bSelectPlot iBuyCityCostFactor iBuyUnitCostFactor"),
    (EspionageMission, "iDestroyUnitCostFactor iPlayerAnarchyCounter"),
    (Define, "BASE_SPY_* SPY_* NO_ESPIONAGE_CULTURE_LEVEL_MODIFIER USE_SPIES_NO_ENTER_BORDERS"),
    (Unit, "bDestroy bInvestigate bSabotage bStealPlans"),
];

const CORPORATIONS: Names = &[(Corporation, "TechPrereq"), (Define, "FOUND_CORPORATION_CITY_RAND")];

const ADVANCED_START_COSTS: &str = "iAdvancedStartCost iAdvancedStartCostIncrease";

const ADVANCED_START: Names = &[
    (Define, "ADVANCED_START_*"),
    (Level, "iAIAdvancedStartPercent iAdvancedStartPointsMod"),
    (World, "iAdvancedStartPointsMod"),
    (Era, "iAdvancedStartPoints"),
    (Feature, "iAdvancedStartRemoveCost"),
    (Improvement, ADVANCED_START_COSTS),
    (Route, ADVANCED_START_COSTS),
    (Tech, ADVANCED_START_COSTS),
    (Building, ADVANCED_START_COSTS),
    (Unit, ADVANCED_START_COSTS),
];

const EVENTS: Names =
    &[(Define, "EVENT_PROBABILITY_ROLL_SIDES FIRST_EVENT_DELAY_TURNS TEMP_HAPPY"), (Era, "iEventChancePerTurn")];

const ASSEMBLIES: Names =
    &[(VoteSource, "Civic FreeSpecialist"), (Define, "TEAM_VOTE_MIN_CANDIDATES"), (Building, "bForceTeamVoteEligible")];

const TEAMS: Names = &[
    (Define, "MAX_TEAM_WONDERS_PER_CITY MIN_TIMER_UNIT_DOUBLE_MOVES MULTIPLAYER_WAR_WEARINESS_MODIFIER"),
    (Define, "OWN_TEAM_STARTING_MODIFIER RIVAL_TEAM_STARTING_MODIFIER STANDARD_TURNTIMER"),
    (Define, "FORCED_WAR_WAR_WEARINESS_MODIFIER"),
];

const HIDDEN_UNITS: Names =
    &[(Define, "SHIP_BLOCKADE_RANGE"), (Unit, "Invisible SeeInvisible bAlwaysHostile bHiddenNationality")];

const SIGHT: Names = &[(Define, "PLOT_VISIBILITY_RANGE"), (Unit, "bLineOfSight bNoRevealMap")];

const SCORING: Names = &[
    (Define, "SCORE_FREE_PERCENT SCORE_HANDICAP_PERCENT_OFFSET SCORE_HANDICAP_PERCENT_PER SCORE_VICTORY_PERCENT"),
    (Victory, "bPermanent bTargetScore iReligionPercent iTotalCultureRatio"),
    (BuildingClass, "VictoryThresholds"),
];

const LIST_LENGTHS: Names = &[
    (Define, "NUM_AND_TECH_PREREQS NUM_OR_TECH_PREREQS NUM_BUILDING_AND_TECH_PREREQS NUM_UNIT_AND_TECH_PREREQS"),
    (Define, "NUM_CORPORATION_PREREQ_BONUSES"),
    (Define, "NUM_BUILDING_PREREQ_OR_BONUSES NUM_ROUTE_PREREQ_OR_BONUSES NUM_UNIT_PREREQ_OR_BONUSES"),
];

const AI_HINTS: Names = &[
    (Define, "AI_CAN_DISBAND_UNITS AI_SHOULDNT_MANAGE_PLOT_ASSIGNMENT PATH_DAMAGE_WEIGHT"),
    (Specialist, "Flavors"),
    (BuildingClass, "bMonument"),
];

const MAP_SCRIPTS: Names =
    &[(Define, "MIN_BARBARIAN_CITY_STARTING_DISTANCE"), (Climate, "fIceLatitude"), (Terrain, "bWater")];

const RARE_UNIT_RULES: Names = &[
    (Define, "COMBAT_EXPERIENCE_IN_BORDERS_PERCENT LAND_UNITS_CAN_ATTACK_WATER_CITIES"),
    (Define, "WARLORD_EXTRA_EXPERIENCE_PER_UNIT_PERCENT"),
    (Feature, "OnUnitChangeTo iTurnDamage"),
    (Civic, "iExpInBorderModifier"),
    (Project, "EveryoneSpecialUnit"),
    (SpecialUnit, "ProductionTraits bValid"),
    (Promotion, "iKamikazePercent iPillageChange"),
    (Unit, "ForceBuildings ReligionType bCanMoveAllTerrain bPrereqBonuses bPrereqReligion"),
];

const RARE_CITY_RULES: Names = &[
    (Define, "CITY_MAX_NUM_BUILDINGS MAX_BUILDINGS_PER_CITY"),
    (Define, "FORCE_UNOWNED_CITY_TIMER IGNORE_PLOT_GROUP_FOR_TRADE_ROUTES INITIAL_CITY_MAINTENANCE"),
    (Define, "INITIAL_CITY_ROUTE_TYPE PLAYER_ALWAYS_RAZES_CITIES RUINS_IMPROVEMENT WATER_POTENTIAL_CITY_WORK_FOR_AREA"),
    (Yield, "iCityChange iPeakChange iPopulationChangeDivisor iPopulationChangeOffset"),
    (CivicOption, "TraitNoUpkeeps"),
    (SpecialBuilding, "TechPrereqAnyone"),
    (Building, "AreaYieldModifiers bPrereqReligion"),
    (Civilization, "AnarchyCivics"),
];

pub(super) fn is_dead(profile: Profile, kind: Kind, field: &str) -> bool {
    if profile == Profile::AdvCiv && (kind, field) == (Era, "iCulturePercent") {
        return false;
    }
    includes(DEAD, kind, field)
        || (profile == Profile::KMod && (kind, field) == (Level, "iMaxNumCitiesMaintenance"))
        || (profile == Profile::AdvCiv && (kind, field) == (Level, "iAIPerEraModifier"))
        || (profile.is_c2c() && includes(DEAD_IN_C2C, kind, field))
        || (profile == Profile::C2c2019 && includes(DEAD_IN_C2C_2019, kind, field))
}

pub(super) fn classify(kind: Kind, field: &str) -> (Status, Option<&'static str>) {
    if presentation::includes(kind, field) {
        (Status::Presentation, None)
    } else {
        let system = SYSTEMS.iter().chain(super::civ3::SYSTEMS).find(|(_, names)| includes(names, kind, field));
        system.map_or((Status::Unknown, None), |&(system, _)| (Status::ExactOnly, Some(system)))
    }
}
