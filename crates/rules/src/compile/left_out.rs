//! Why the compiler does not read a stock field. Whether it reads one is never listed here: the reader records that.
//!
//! Names are whole, so that a mod's own field or a slip stays unknown.

use super::names::{Names, includes};
use super::presentation;
use crate::coverage::Status;
use crate::source::Kind::{
    self, Building, BuildingClass, Civic, CivicOption, Civilization, Climate, Commerce, Corporation, Define, Era,
    EspionageMission, Feature, Improvement, Level, Project, Promotion, Route, SpecialBuilding, SpecialUnit, Specialist,
    Speed, Tech, Terrain, Unit, Victory, Vote, VoteSource, World, Yield,
};
use crate::source::Profile;

const DEAD: Names =
    &[(Speed, "iCulturePercent"), (Era, "iCulturePercent"), (Define, "MODS_SHOULD_OVERRIDE_GLOBAL_DEFINES_HERE")];

const DEAD_IN_C2C: Names = &[(Define, "PROJECT_PRODUCTION_PERCENT")];

const DEAD_IN_C2C_2019: Names = &[
    (Era, "iCreatePercent"),
    (Define, "TECH_DIFFUSION_ENABLE TECH_COST_TOTAL_KNOWN_TEAM_MODIFIER"),
    (Define, "TECH_COST_FIRST_KNOWN_PREREQ_MODIFIER TECH_COST_KNOWN_PREREQ_MODIFIER"),
];

/// The systems that the engine lacks, and their fields.
const SYSTEMS: &[(&str, Names)] = &[
    ("aircraft and ranged attacks", AIRCRAFT),
    ("nukes and global warming", NUKES),
    ("spy missions", SPIES),
    ("corporations", CORPORATIONS),
    ("advanced start", ADVANCED_START),
    ("random events", EVENTS),
    ("assemblies, but for their elections", RESOLUTIONS),
    ("teams and multiplayer", TEAMS),
    ("flanking and chosen targets", TARGETS),
    ("hidden units and blockades", HIDDEN_UNITS),
    ("sight ranges and heights", SIGHT),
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

const AIRCRAFT: Names = &[
    (Define, "AIR_COMBAT_DAMAGE CITY_AIR_UNIT_CAPACITY INTERCEPTION_MAX_ROUNDS MAX_EVASION_PROBABILITY"),
    (Define, "MAX_INTERCEPTION_DAMAGE MAX_INTERCEPTION_PROBABILITY MIN_INTERCEPTION_DAMAGE RECON_VISIBILITY_RANGE"),
    (Define, "RANGED_ATTACKS_USE_MOVES RANGE_COMBAT_DAMAGE"),
    (Improvement, "iAirBombDefense"),
    (Building, "iAirModifier iAirUnitCapacity iAirlift"),
    (SpecialUnit, "CarrierUnitAIs bCityLoad"),
    (Promotion, "iAirRangeChange iEvasionChange iInterceptChange"),
    (Unit, "bSuicide iAirCombat iAirCombatLimit iAirRange iAirUnitCap iBombRate iDropRange iEvasionProbability"),
    (Unit, "iInterceptionProbability"),
];

const NUKES: Names = &[
    (Define, "NUKE_* GLOBAL_WARMING_* WAR_SUCCESS_NUKE WW_ATTACKED_WITH_NUKE WW_HIT_BY_NUKE"),
    (Feature, "bNukeImmune"),
    (Project, "bAllowsNukes iNukeInterception"),
    (Building, "bAllowsNukes bNukeImmune iNukeExplosionRand iNukeModifier"),
    (Unit, "bNukeImmune iNukeRange"),
];

const SPIES: Names = &[
    (EspionageMission, "*"),
    (Define, "ESPIONAGE_* BASE_SPY_* SPY_* NO_ESPIONAGE_CULTURE_LEVEL_MODIFIER USE_SPIES_NO_ENTER_BORDERS"),
    (Building, "iEspionageDefense"),
    (Unit, "bCounterSpy bDestroy bInvestigate bSabotage bSpy bStealPlans iEspionagePoints"),
];

const CORPORATIONS: Names = &[
    (Corporation, "*"),
    (Define, "CORPORATION_FOREIGN_SPREAD_COST_PERCENT FOUND_CORPORATION_CITY_RAND NUM_CORPORATION_PREREQ_BONUSES"),
    (Level, "iCorporationMaintenancePercent"),
    (World, "iCorporationMaintenancePercent"),
    (Civic, "bNoCorporations bNoForeignCorporations iCorporationMaintenanceModifier"),
    (Building, "FoundsCorporation GlobalCorporationCommerce PrereqCorporation"),
    (Unit, "CorporationSpreads PrereqCorporation"),
];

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

const RESOLUTIONS: Names = &[
    (Vote, "*"),
    (VoteSource, "*"),
    (Define, "DEFY_RESOLUTION_* TEAM_VOTE_MIN_CANDIDATES"),
    (Building, "bForceTeamVoteEligible"),
];

const TEAMS: Names = &[
    (Define, "MAX_TEAM_WONDERS_PER_CITY MIN_TIMER_UNIT_DOUBLE_MOVES MULTIPLAYER_WAR_WEARINESS_MODIFIER"),
    (Define, "OWN_TEAM_STARTING_MODIFIER RIVAL_TEAM_STARTING_MODIFIER STANDARD_TURNTIMER"),
    (Define, "FORCED_WAR_WAR_WEARINESS_MODIFIER"),
    (Building, "bTeamShare"),
];

const TARGETS: Names =
    &[(Unit, "FlankingStrikes UnitClassDefenders UnitClassTargets UnitCombatDefenders UnitCombatTargets")];

const HIDDEN_UNITS: Names =
    &[(Define, "SHIP_BLOCKADE_RANGE"), (Unit, "Invisible SeeInvisible bAlwaysHostile bHiddenNationality bInvisible")];

const SIGHT: Names = &[
    (Define, "HILLS_SEE_* PEAK_SEE_* SEAWATER_SEE_* PLOT_VISIBILITY_RANGE UNIT_VISIBILITY_RANGE"),
    (Terrain, "iSeeFrom iSeeThrough"),
    (Unit, "bLineOfSight bNoRevealMap"),
];

const SCORING: Names = &[
    (Define, "SCORE_FREE_PERCENT SCORE_HANDICAP_PERCENT_OFFSET SCORE_HANDICAP_PERCENT_PER SCORE_VICTORY_PERCENT"),
    (Victory, "bPermanent bTargetScore iReligionPercent iTotalCultureRatio"),
    (BuildingClass, "VictoryThresholds"),
];

const LIST_LENGTHS: Names = &[
    (Define, "NUM_AND_TECH_PREREQS NUM_OR_TECH_PREREQS NUM_BUILDING_AND_TECH_PREREQS NUM_UNIT_AND_TECH_PREREQS"),
    (Define, "NUM_BUILDING_PREREQ_OR_BONUSES NUM_ROUTE_PREREQ_OR_BONUSES NUM_UNIT_PREREQ_OR_BONUSES"),
];

const AI_HINTS: Names = &[
    (Define, "AI_CAN_DISBAND_UNITS AI_SHOULDNT_MANAGE_PLOT_ASSIGNMENT PATH_DAMAGE_WEIGHT"),
    (Yield, "iAIWeightPercent"),
    (Commerce, "iAIWeightPercent"),
    (Specialist, "Flavors"),
    (BuildingClass, "bMonument"),
    (Unit, "NotUnitAIs iAIWeight"),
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
    (Promotion, "iKamikazePercent iPillageChange iRevoltProtection"),
    (Unit, "ForceBuildings ReligionType bCanMoveAllTerrain bPrereqBonuses bPrereqReligion"),
];

const RARE_CITY_RULES: Names = &[
    (Define, "CITY_MAX_NUM_BUILDINGS MAX_BUILDINGS_PER_CITY FEATURE_PRODUCTION_PERCENT_MULTIPLIER"),
    (Define, "FORCE_UNOWNED_CITY_TIMER IGNORE_PLOT_GROUP_FOR_TRADE_ROUTES INITIAL_CITY_MAINTENANCE"),
    (Define, "INITIAL_CITY_ROUTE_TYPE PLAYER_ALWAYS_RAZES_CITIES RUINS_IMPROVEMENT WATER_POTENTIAL_CITY_WORK_FOR_AREA"),
    (Yield, "iCityChange iPeakChange iPopulationChangeDivisor iPopulationChangeOffset"),
    (CivicOption, "TraitNoUpkeeps"),
    (SpecialBuilding, "TechPrereqAnyone"),
    (Building, "AreaYieldModifiers bPrereqReligion"),
    (Civilization, "AnarchyCivics"),
];

pub(super) fn is_dead(profile: Profile, kind: Kind, field: &str) -> bool {
    includes(DEAD, kind, field)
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
