//! The global numbers that the rules read.

use super::city::CitySizes;
use super::later_defines::{
    BorderDefines, DamageDefines, Decimals, EconomyDefines, FaithDefines, MovementDefines, PointDefines, TourismDefines,
};
use super::system_defines::{
    ArchaeologyDefines, CampDefines, CaravanDefines, CityStateDefines, CostDefines, ExperienceDefines,
    GreatPeopleDefines, NeedDefines, PolicyDefines, SupplyDefines, WarScoreDefines,
};
use crate::tables::later_defines::{
    AirDefines, CorporationDefines, DefianceDefines, NukeDefines, SightDefines, SpyDefines,
};
use std::hash::Hash;

/// A value that is not `in` its range is refused. One that is `clamped` means the same past the range as at its end.
macro_rules! defines {
    ($($field:ident: $name:literal $(in $range:expr)? $(; clamped $ends:expr)?),* $(,)?) => {
        #[derive(Clone, Debug, Default, Hash)]
        pub struct Defines {
            $(pub $field: i32,)*
            pub city_sizes: CitySizes,
            /// The least and the most turns that a tech takes, where research has deadlines.
            pub research_turns: [i32; 2],
            /// From conscript up.
            pub rank_hit_points: Vec<i32>,
            /// The shields in one point of a unit's cost.
            pub unit_cost_scale: i32,
            /// Whether an AI gets the further optimal cities that no file lists.
            pub ai_optimal_cities_bonus: bool,
            pub needs: NeedDefines,
            pub costs: CostDefines,
            pub supply: SupplyDefines,
            pub policies: PolicyDefines,
            pub by_kind: GreatPeopleDefines,
            pub caravans: CaravanDefines,
            pub archaeology: ArchaeologyDefines,
            pub city_states: CityStateDefines,
            pub experience: ExperienceDefines,
            pub war_score: WarScoreDefines,
            pub camps: CampDefines,
            pub air: AirDefines,
            pub nukes: NukeDefines,
            pub spies: SpyDefines,
            pub sight: SightDefines,
            pub corporations: CorporationDefines,
            pub defiance: DefianceDefines,
            pub movement: MovementDefines,
            pub damage: DamageDefines,
            pub borders: BorderDefines,
            pub faith: FaithDefines,
            pub tourism: TourismDefines,
            pub economy: EconomyDefines,
            pub points: PointDefines,
            pub decimals: Decimals,
        }

        impl Defines {
            /// Builds the set from a function of each define's name and valid range.
            pub(crate) fn read(mut value: impl FnMut(&'static str, std::ops::RangeInclusive<i32>) -> i32) -> Self {
                Self { $($field: value($name, [$($range,)? i32::MIN..=i32::MAX][0].clone())$(.clamp(*$ends.start(), *$ends.end()))?,)* ..Self::default() }
            }
        }
    };
}

/// No map is wider.
const RADIUS: std::ops::RangeInclusive<i32> = 0..=10_000;
const DIVISOR: std::ops::RangeInclusive<i32> = 1..=1_000_000;
/// For a number that a game adds to others or multiplies in 32 bits.
const FACTOR: std::ops::RangeInclusive<i32> = -20_000..=20_000;

defines! {
    start_year: "START_YEAR" in -100_000_000..=100_000_000,
    move_points: "MOVE_DENOMINATOR" in 1..=10_000,
    hills_extra_movement: "HILLS_EXTRA_MOVEMENT",
    circumnavigation_moves: "CIRCUMNAVIGATE_FREE_MOVES"; clamped FACTOR,
    lake_max_size: "LAKE_MAX_AREA_SIZE",
    lake_rand: "LAKE_PLOT_RAND",
    tiles_per_river_edge: "PLOTS_PER_RIVER_EDGE",
    ocean_min_size: "MIN_WATER_SIZE_FOR_OCEAN",
    feature_growth_modifier: "FEATURE_GROWTH_MODIFIER",
    route_feature_growth_modifier: "ROUTE_FEATURE_GROWTH_MODIFIER",
    extra_yield: "EXTRA_YIELD" in FACTOR,
    hut_attempts: "NUM_DO_GOODY_ATTEMPTS"; clamped 0..=1000,

    base_research: "BASE_RESEARCH_RATE" in FACTOR,
    tech_team_member_modifier: "TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER",
    tech_known_modifier: "TECH_COST_TOTAL_KNOWN_TEAM_MODIFIER",
    tech_prereq_modifier: "TECH_COST_KNOWN_PREREQ_MODIFIER",
    barbarian_tech_percent: "BARBARIAN_FREE_TECH_PERCENT",

    min_city_range: "MIN_CITY_RANGE"; clamped RADIUS,
    initial_population: "INITIAL_CITY_POPULATION" in 1..=100,
    initial_ai_production: "INITIAL_AI_CITY_PRODUCTION",
    growth_base: "BASE_CITY_GROWTH_THRESHOLD",
    growth_per_population: "CITY_GROWTH_MULTIPLIER",
    food_per_population: "FOOD_CONSUMPTION_PER_POPULATION" in FACTOR,
    fresh_water_health: "FRESH_WATER_HEALTH_CHANGE"; clamped FACTOR,
    power_health: "POWER_HEALTH_CHANGE"; clamped FACTOR,
    dirty_power_health: "DIRTY_POWER_HEALTH_CHANGE"; clamped FACTOR,

    unit_production_percent: "UNIT_PRODUCTION_PERCENT",
    building_production_percent: "BUILDING_PRODUCTION_PERCENT",
    project_production_percent: "PROJECT_PRODUCTION_PERCENT",
    new_city_cost: "ADVANCED_START_CITY_COST",
    new_city_population_cost: "ADVANCED_START_POPULATION_COST",
    new_city_building_modifier: "NEW_CITY_BUILDING_VALUE_MODIFIER",
    maxed_unit_gold_percent: "MAXED_UNIT_GOLD_PERCENT",
    maxed_building_gold_percent: "MAXED_BUILDING_GOLD_PERCENT",
    maxed_project_gold_percent: "MAXED_PROJECT_GOLD_PERCENT",
    unit_decay_time: "UNIT_PRODUCTION_DECAY_TIME",
    unit_decay_percent: "UNIT_PRODUCTION_DECAY_PERCENT",
    building_decay_time: "BUILDING_PRODUCTION_DECAY_TIME",
    building_decay_percent: "BUILDING_PRODUCTION_DECAY_PERCENT",
    national_wonders_per_city: "MAX_NATIONAL_WONDERS_PER_CITY",
    world_wonders_per_city: "MAX_WORLD_WONDERS_PER_CITY",
    new_hurry_modifier: "NEW_HURRY_MODIFIER",
    chop_percent: "BASE_FEATURE_PRODUCTION_PERCENT",
    chop_percent_per_citizen: "FEATURE_PRODUCTION_PERCENT_MULTIPLIER",
    foreign_chop_percent: "DIFFERENT_TEAM_FEATURE_PRODUCTION_PERCENT",
    draft_min_population: "CONSCRIPT_MIN_CITY_POPULATION",
    draft_cost_per_population: "CONSCRIPT_POPULATION_PER_COST",
    draft_min_culture_percent: "CONSCRIPT_MIN_CULTURE_PERCENT",
    upgrade_base_cost: "BASE_UNIT_UPGRADE_COST" in FACTOR,
    upgrade_cost_per_hammer: "UNIT_UPGRADE_COST_PER_PRODUCTION" in FACTOR,
    experience_after_upgrade: "MAX_EXPERIENCE_AFTER_UPGRADE",

    anger_divisor: "PERCENT_ANGER_DIVISOR" in DIVISOR,
    no_garrison_anger: "NO_MILITARY_PERCENT_ANGER",
    culture_anger: "CULTURE_PERCENT_ANGER",
    enemy_culture_anger_modifier: "AT_WAR_CULTURE_ANGER_MODIFIER",
    religion_anger: "RELIGION_PERCENT_ANGER",
    whip_faces: "HURRY_POP_ANGER",
    whip_anger_turns: "HURRY_ANGER_DIVISOR",
    draft_faces: "CONSCRIPT_POP_ANGER",
    draft_anger_turns: "CONSCRIPT_ANGER_DIVISOR",
    state_religion_happiness: "INITIAL_STATE_RELIGION_HAPPINESS"; clamped FACTOR,
    other_religion_happiness: "INITIAL_NON_STATE_RELIGION_HAPPINESS"; clamped FACTOR,
    weariness_multiplier: "BASE_WAR_WEARINESS_MULTIPLIER",
    weariness_died_attacking: "WW_UNIT_KILLED_ATTACKING",
    weariness_killed_defending: "WW_KILLED_UNIT_DEFENDING",
    weariness_died_defending: "WW_UNIT_KILLED_DEFENDING",
    weariness_killed_attacking: "WW_KILLED_UNIT_ATTACKING",
    weariness_unit_lost: "WW_UNIT_CAPTURED",
    weariness_unit_captured: "WW_CAPTURED_UNIT",
    weariness_city_captured: "WW_CAPTURED_CITY",
    weariness_decay: "WW_DECAY_RATE",
    weariness_peace_percent: "WW_DECAY_PEACE_PERCENT",
    celebration_rand: "WE_LOVE_THE_KING_RAND",
    celebration_min_population: "WE_LOVE_THE_KING_POPULATION_MIN_POPULATION",

    slider_step: "COMMERCE_PERCENT_CHANGE_INCREMENTS" in 1..=i32::MAX; clamped 1..=100,
    distance_maintenance: "MAX_DISTANCE_CITY_MAINTENANCE",
    upkeep_population_offset: "UPKEEP_POPULATION_OFFSET",
    upkeep_city_offset: "UPKEEP_CITY_OFFSET",
    free_units: "INITIAL_BASE_FREE_UNITS",
    free_units_population_percent: "INITIAL_FREE_UNITS_POPULATION_PERCENT",
    free_military_units: "INITIAL_BASE_FREE_MILITARY_UNITS",
    free_military_population_percent: "INITIAL_FREE_MILITARY_UNITS_POPULATION_PERCENT",
    gold_per_unit: "INITIAL_GOLD_PER_UNIT",
    upkeep_in_hundredths: "UPKEEP_IN_HUNDREDTHS",
    free_outside_units: "INITIAL_FREE_OUTSIDE_UNITS",
    outside_unit_gold_percent: "INITIAL_OUTSIDE_UNIT_GOLD_PERCENT",
    trade_routes: "INITIAL_TRADE_ROUTES",
    max_trade_routes: "MAX_TRADE_ROUTES",
    trade_population_percent: "THEIR_POPULATION_TRADE_PERCENT",
    trade_profit_percent: "TRADE_PROFIT_PERCENT" in FACTOR,
    trade_own_population_modifier: "OUR_POPULATION_TRADE_MODIFIER" in FACTOR,
    trade_own_population_offset: "OUR_POPULATION_TRADE_MODIFIER_OFFSET" in FACTOR,
    trade_capital_modifier: "CAPITAL_TRADE_MODIFIER" in FACTOR,
    trade_overseas_modifier: "OVERSEAS_TRADE_MODIFIER" in FACTOR,
    trade_foreign_modifier: "FOREIGN_TRADE_MODIFIER" in FACTOR,
    trade_full_peace_turns: "FOREIGN_TRADE_FULL_CREDIT_PEACE_TURNS",

    civic_anarchy: "BASE_CIVIC_ANARCHY_LENGTH",
    religion_anarchy: "BASE_RELIGION_ANARCHY_LENGTH",
    max_anarchy: "MAX_ANARCHY_TURNS",
    revolution_wait: "MIN_REVOLUTION_TURNS",
    conversion_wait: "MIN_CONVERSION_TURNS",
    great_person_threshold: "GREAT_PEOPLE_THRESHOLD",
    great_person_increase: "GREAT_PEOPLE_THRESHOLD_INCREASE",
    great_person_team_increase: "GREAT_PEOPLE_THRESHOLD_INCREASE_TEAM",
    great_general_threshold: "GREAT_GENERALS_THRESHOLD",
    great_general_increase: "GREAT_GENERALS_THRESHOLD_INCREASE",
    great_general_team_increase: "GREAT_GENERALS_THRESHOLD_INCREASE_TEAM",
    golden_age_length: "GOLDEN_AGE_LENGTH",
    golden_age_units: "BASE_GOLDEN_AGE_UNITS",
    golden_age_more_units: "GOLDEN_AGE_UNITS_MULTIPLIER",
    golden_age_great_people: "GOLDEN_AGE_GREAT_PEOPLE_MODIFIER",
    great_work_turns: "GREAT_WORKS_CULTURE_TURNS"; clamped 0..=1000,
    holy_city_rand: "FOUND_RELIGION_CITY_RAND",
    holy_city_influence: "HOLY_CITY_INFLUENCE" in FACTOR,
    religion_spread_rand: "RELIGION_SPREAD_RAND",
    religion_distance_divisor: "RELIGION_SPREAD_DISTANCE_DIVISOR",

    city_tile_culture: "FREE_CITY_CULTURE",
    adjacent_tile_culture: "FREE_CITY_ADJACENT_CULTURE",
    culture_per_ring: "CITY_FREE_CULTURE_GROWTH_FACTOR" in FACTOR,
    revolt_test_percent: "REVOLT_TEST_PROB",
    revolt_culture_modifier: "REVOLT_TOTAL_CULTURE_MODIFIER",
    revolt_rival_religion_modifier: "REVOLT_OFFENSE_STATE_RELIGION_MODIFIER",
    revolt_own_religion_modifier: "REVOLT_DEFENSE_STATE_RELIGION_MODIFIER",
    revolt_base_turns: "BASE_REVOLT_OCCUPATION_TURNS",
    revolt_turns_percent: "REVOLT_OCCUPATION_TURNS_PERCENT",
    warning_revolts: "NUM_WARNING_REVOLTS",
    revolt_free_units: "BASE_REVOLT_FREE_UNITS" in -200..=200,
    revolt_free_units_percent: "REVOLT_FREE_UNITS_PERCENT" in 0..=1000,

    hit_points: "MAX_HIT_POINTS" in 1..=1000,
    combat_die: "COMBAT_DIE_SIDES" in DIVISOR,
    combat_damage: "COMBAT_DAMAGE" in FACTOR,
    collateral_damage: "COLLATERAL_COMBAT_DAMAGE",
    hills_defense: "HILLS_EXTRA_DEFENSE" in FACTOR,
    river_attack_modifier: "RIVER_ATTACK_MODIFIER" in FACTOR,
    amphibious_attack_modifier: "AMPHIB_ATTACK_MODIFIER" in FACTOR,
    fortify_per_turn: "FORTIFY_MODIFIER_PER_TURN" in FACTOR,
    max_fortify_turns: "MAX_FORTIFY_TURNS"; clamped FACTOR,
    city_barbarian_defense: "CITY_BARBARIAN_DEFENSE_MODIFIER" in FACTOR,
    max_withdrawal: "MAX_WITHDRAWAL_PROBABILITY",
    max_defense_damage: "MAX_CITY_DEFENSE_DAMAGE" in DIVISOR,
    defense_heal: "CITY_DEFENSE_DAMAGE_HEAL_RATE",
    city_heal: "CITY_HEAL_RATE",
    friendly_heal: "FRIENDLY_HEAL_RATE",
    neutral_heal: "NEUTRAL_HEAL_RATE",
    enemy_heal: "ENEMY_HEAL_RATE",
    min_combat_experience: "MIN_EXPERIENCE_PER_COMBAT",
    max_combat_experience: "MAX_EXPERIENCE_PER_COMBAT",
    withdrawal_experience: "EXPERIENCE_FROM_WITHDRAWL",
    animal_experience_cap: "ANIMAL_MAX_XP_VALUE",
    barbarian_experience_cap: "BARBARIAN_MAX_XP_VALUE",
    animal_spacing: "MIN_ANIMAL_STARTING_DISTANCE"; clamped RADIUS,
    barbarian_spacing: "MIN_BARBARIAN_STARTING_DISTANCE"; clamped RADIUS,

    success_attacking: "WAR_SUCCESS_ATTACKING" in FACTOR,
    success_defending: "WAR_SUCCESS_DEFENDING" in FACTOR,
    success_unit_captured: "WAR_SUCCESS_UNIT_CAPTURING" in FACTOR,
    success_city_captured: "WAR_SUCCESS_CITY_CAPTURING" in FACTOR,
    peace_treaty_length: "PEACE_TREATY_LENGTH" in 0..=100_000,
    value_step: "DIPLOMACY_VALUE_REMAINDER",
    vassal_happiness: "VASSAL_HAPPINESS",
    free_vassal_land_percent: "FREE_VASSAL_LAND_PERCENT",
    free_vassal_population_percent: "FREE_VASSAL_POPULATION_PERCENT",
    vassal_losses_percent: "VASSAL_REVOLT_OWN_LOSSES_FACTOR",
    master_losses_percent: "VASSAL_REVOLT_MASTER_LOSSES_FACTOR",
    colony_defenders: "COLONY_NUM_FREE_DEFENDERS" in i32::MIN..=200; clamped 0..=200,
    chair_term: "DIPLO_VOTE_SECRETARY_GENERAL_INTERVAL",
    occupation_base_turns: "BASE_OCCUPATION_TURNS",
    occupation_population_percent: "OCCUPATION_TURNS_POPULATION_PERCENT",
    occupation_culture_threshold: "OCCUPATION_CULTURE_PERCENT_THRESHOLD",
    razing_culture_threshold: "RAZING_CULTURAL_PERCENT_THRESHOLD",
    loot_base: "BASE_CAPTURE_GOLD",
    loot_per_population: "CAPTURE_GOLD_PER_POPULATION",
    loot_rand_1: "CAPTURE_GOLD_RAND1",
    loot_rand_2: "CAPTURE_GOLD_RAND2",
    loot_full_turns: "CAPTURE_GOLD_MAX_TURNS",

    score_population: "SCORE_POPULATION_FACTOR",
    score_land: "SCORE_LAND_FACTOR",
    score_techs: "SCORE_TECH_FACTOR",
    score_wonders: "SCORE_WONDER_FACTOR",
    score_land_turns: "OWNERSHIP_SCORE_DURATION_THRESHOLD",
}

impl Defines {
    /// K-Mod and its heirs write 100 where the stock game has 1.
    pub fn counts_upkeep_in_hundredths(&self) -> bool {
        self.upkeep_in_hundredths != 0
    }
}
