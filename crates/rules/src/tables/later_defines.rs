//! The global numbers of systems that a ruleset need not have. Each has its value in Beyond the Sword or in Vox Populi 5,
//! unless it is given.

use std::hash::Hash;
use std::ops::RangeInclusive;

macro_rules! defines_with_defaults {
    ($($group:ident { $($field:ident: $name:literal = $stock:literal in $range:expr,)* })*) => {$(
        #[derive(Clone, Debug, Hash)]
        pub struct $group {
            $(pub $field: i32,)*
        }

        impl $group {
            /// Builds the set from a function that gives a define, if the rules have it.
            pub(crate) fn read(mut value: impl FnMut(&'static str, RangeInclusive<i32>) -> Option<i32>) -> Self {
                Self { $($field: value($name, $range).unwrap_or($stock),)* }
            }
        }

        impl Default for $group {
            fn default() -> Self {
                Self::read(|_, _| None)
            }
        }
    )*};
}

const AMOUNT: RangeInclusive<i32> = 0..=20_000;
const MODIFIER: RangeInclusive<i32> = -20_000..=20_000;
const RANGE: RangeInclusive<i32> = 0..=1000;
const RINGS: RangeInclusive<i32> = 0..=10;
const PERCENT: RangeInclusive<i32> = 0..=100;
const DIVISOR: RangeInclusive<i32> = 1..=20_000;
const WIDE: RangeInclusive<i32> = -1_000_000..=1_000_000;

defines_with_defaults! {
    AirDefines {
        city_capacity: "CITY_AIR_UNIT_CAPACITY" = 4 in MODIFIER,
        strike_damage: "AIR_COMBAT_DAMAGE" = 30 in AMOUNT,
        rounds: "INTERCEPTION_MAX_ROUNDS" = 5 in RANGE,
        max_damage: "MAX_INTERCEPTION_DAMAGE" = 50 in AMOUNT,
        min_damage: "MIN_INTERCEPTION_DAMAGE" = 10 in AMOUNT,
        max_interception: "MAX_INTERCEPTION_PROBABILITY" = 100 in AMOUNT,
        max_evasion: "MAX_EVASION_PROBABILITY" = 90 in AMOUNT,
        recon_range: "RECON_VISIBILITY_RANGE" = 5 in RANGE,
    }
    NukeDefines {
        fallout_percent: "NUKE_FALLOUT_PROB" = 50 in MODIFIER,
        unit_damage: "NUKE_UNIT_DAMAGE_BASE" = 30 in MODIFIER,
        unit_rand_1: "NUKE_UNIT_DAMAGE_RAND_1" = 50 in AMOUNT,
        unit_rand_2: "NUKE_UNIT_DAMAGE_RAND_2" = 50 in AMOUNT,
        civilian_death: "NUKE_NON_COMBAT_DEATH_THRESHOLD" = 60 in MODIFIER,
        building_percent: "NUKE_BUILDING_DESTRUCTION_PROB" = 40 in MODIFIER,
        death_percent: "NUKE_POPULATION_DEATH_BASE" = 30 in MODIFIER,
        death_rand_1: "NUKE_POPULATION_DEATH_RAND_1" = 20 in AMOUNT,
        death_rand_2: "NUKE_POPULATION_DEATH_RAND_2" = 20 in AMOUNT,
        victim_weariness: "WW_HIT_BY_NUKE" = 3 in MODIFIER,
        attacker_weariness: "WW_ATTACKED_WITH_NUKE" = 12 in MODIFIER,
        success: "WAR_SUCCESS_NUKE" = 10 in MODIFIER,
        warming_percent: "GLOBAL_WARMING_PROB" = 20 in MODIFIER,
        warming_forest: "GLOBAL_WARMING_FOREST" = 50 in MODIFIER,
        warming_unhealth: "GLOBAL_WARMING_UNHEALTH_WEIGHT" = 20 in MODIFIER,
        warming_explosions: "GLOBAL_WARMING_NUKE_WEIGHT" = 50 in MODIFIER,
    }
    SpyDefines {
        per_citizen: "ESPIONAGE_CITY_POP_EACH_MOD" = 0 in MODIFIER,
        trade_route: "ESPIONAGE_CITY_TRADE_ROUTE_MOD" = -20 in MODIFIER,
        state_religion: "ESPIONAGE_CITY_RELIGION_STATE_MOD" = -15 in MODIFIER,
        holy_city: "ESPIONAGE_CITY_HOLY_CITY_MOD" = -25 in MODIFIER,
        culture: "ESPIONAGE_CULTURE_MULTIPLIER_MOD" = 50 in MODIFIER,
        distance: "ESPIONAGE_DISTANCE_MULTIPLIER_MOD" = 100 in MODIFIER,
        spending: "ESPIONAGE_SPENDING_MULTIPLIER" = 100 in MODIFIER,
        per_turn_still: "ESPIONAGE_EACH_TURN_UNIT_COST_DECREASE" = 10 in MODIFIER,
        risk_from_spending: "ESPIONAGE_INTERCEPT_SPENDING_MAX" = 25 in MODIFIER,
        risk_from_guard: "ESPIONAGE_INTERCEPT_COUNTERSPY" = 15 in MODIFIER,
        risk_from_counter: "ESPIONAGE_INTERCEPT_COUNTERESPIONAGE_MISSION" = 20 in MODIFIER,
        risk_from_haste: "ESPIONAGE_INTERCEPT_RECENT_MISSION" = 15 in MODIFIER,
        named_percent: "ESPIONAGE_SPY_REVEAL_IDENTITY_PERCENT" = 25 in MODIFIER,
        waiting: "ESPIONAGE_SPY_INTERCEPT_MOD" = -75 in MODIFIER,
        waiting_as_guest: "ESPIONAGE_SPY_NO_INTRUDE_INTERCEPT_MOD" = -90 in MODIFIER,
        escape: "ESPIONAGE_SPY_MISSION_ESCAPE_MOD" = -50 in MODIFIER,
    }
    CorporationDefines {
        foreign_spread_percent: "CORPORATION_FOREIGN_SPREAD_COST_PERCENT" = 200 in MODIFIER,
    }
    DefianceDefines {
        faces: "DEFY_RESOLUTION_POP_ANGER" = 5 in MODIFIER,
        anger_turns: "DEFY_RESOLUTION_ANGER_DIVISOR" = 20 in MODIFIER,
    }
    MovementDefines {
        river_cost: "RIVER_EXTRA_MOVEMENT" = 10 in RANGE,
        embarked_moves: "EMBARKED_UNIT_MOVEMENT" = 3 in RANGE,
    }
    DamageDefines {
        least: "ATTACK_SAME_STRENGTH_MIN_DAMAGE" = 2400 in AMOUNT,
        roll: "ATTACK_SAME_STRENGTH_POSSIBLE_EXTRA_DAMAGE" = 1200 in AMOUNT,
        least_ranged: "RANGE_ATTACK_SAME_STRENGTH_MIN_DAMAGE" = 2400 in AMOUNT,
        ranged_roll: "RANGE_ATTACK_SAME_STRENGTH_POSSIBLE_EXTRA_DAMAGE" = 1200 in AMOUNT,
        wounded: "WOUNDED_DAMAGE_MULTIPLIER" = 34 in RANGE,
        flanking: "BONUS_PER_ADJACENT_FRIEND" = 10 in RANGE,
        general_range: "GREAT_GENERAL_RANGE" = 2 in RINGS,
        general_strength: "GREAT_GENERAL_STRENGTH_MOD" = 15 in RANGE,
        civilian_damage: "NONCOMBAT_UNIT_RANGED_DAMAGE" = 40 in RANGE,
        pillage_heal: "PILLAGE_HEAL_AMOUNT" = 25 in RANGE,
        city_strength: "CITY_STRENGTH_DEFAULT" = 500 in AMOUNT,
        per_citizen: "CITY_STRENGTH_POPULATION_CHANGE" = 8 in RANGE,
        garrison_divisor: "CITY_STRENGTH_UNIT_DIVISOR" = 200 in DIVISOR,
        hill_strength: "CITY_STRENGTH_HILL_CHANGE" = 200 in AMOUNT,
        city_hit_points: "MAX_CITY_HIT_POINTS" = 250 in DIVISOR,
        city_heal: "CITY_HIT_POINTS_HEALED_PER_TURN" = 8 in RANGE,
        survivors: "CITY_CAPTURE_POPULATION_PERCENT" = 75 in PERCENT,
        capture_damage: "CITY_CAPTURE_DAMAGE_PERCENT" = 50 in PERCENT,
    }
    BorderDefines {
        first: "CULTURE_COST_FIRST_PLOT" = 20 in AMOUNT,
        later: "CULTURE_COST_LATER_PLOT_MULTIPLIER" = 12 in AMOUNT,
        step: "CULTURE_COST_VISIBLE_DIVISOR" = 5 in RANGE,
        least_modifier: "CULTURE_PLOT_COST_MOD_MINIMUM" = -85 in MODIFIER,
        reach: "MAXIMUM_ACQUIRE_PLOT_DISTANCE" = 5 in RINGS,
        buying_reach: "MAXIMUM_BUY_PLOT_DISTANCE" = 3 in RINGS,
        price: "PLOT_BASE_COST" = 50 in AMOUNT,
        price_per_tile: "PLOT_ADDITIONAL_COST_PER_PLOT" = 5 in AMOUNT,
        for_distance: "PLOT_INFLUENCE_DISTANCE_MULTIPLIER" = 100 in MODIFIER,
        for_resource: "PLOT_INFLUENCE_RESOURCE_COST" = -180 in MODIFIER,
        for_wonder: "PLOT_INFLUENCE_NW_COST" = -500 in MODIFIER,
        for_yield: "PLOT_INFLUENCE_YIELD_POINT_COST" = -40 in MODIFIER,
        for_water: "PLOT_INFLUENCE_WATER_COST" = 20 in MODIFIER,
        for_ring: "PLOT_INFLUENCE_RING_COST" = 200 in MODIFIER,
    }
    FaithDefines {
        pantheon: "RELIGION_MIN_FAITH_FIRST_PANTHEON" = 50 in AMOUNT,
        prophet: "RELIGION_MIN_FAITH_FIRST_PROPHET" = 800 in AMOUNT,
        prophet_step: "RELIGION_FAITH_DELTA_NEXT_PROPHET" = 300 in AMOUNT,
        person: "RELIGION_MIN_FAITH_FIRST_GREAT_PERSON" = 1000 in AMOUNT,
        person_step: "RELIGION_FAITH_DELTA_NEXT_GREAT_PERSON" = 1500 in AMOUNT,
        unbelief: "RELIGION_ATHEISM_PRESSURE_PER_POP" = 1000 in AMOUNT,
        founding: "RELIGION_INITIAL_FOUNDING_CITY_PRESSURE" = 5000 in AMOUNT,
        holy_city: "RELIGION_PER_TURN_FOUNDING_CITY_PRESSURE" = 5 in RANGE,
        missionary: "RELIGION_MISSIONARY_PRESSURE_MULTIPLIER" = 10 in RANGE,
        distance: "RELIGION_ADJACENT_CITY_DISTANCE" = 9 in RANGE,
        religions: "RELIGION_MAXIMUM_FIXED_AMOUNT" = 1 in RANGE,
        players_per_religion: "RELIGION_MAXIMUM_PER_PLAYER_DIVISOR" = 200 in DIVISOR,
        most_religions: "RELIGION_MAXIMUM_CAP" = 8 in RANGE,
    }
    TourismDefines {
        work_culture: "BASE_CULTURE_PER_GREAT_WORK" = 3 in RANGE,
        work_tourism: "BASE_TOURISM_PER_GREAT_WORK" = 2 in RANGE,
        by_route: "TOURISM_MODIFIER_TRADE_ROUTE" = 10 in MODIFIER,
        by_borders: "TOURISM_MODIFIER_OPEN_BORDERS" = 15 in MODIFIER,
        by_other_ideology: "TOURISM_MODIFIER_DIFFERENT_IDEOLOGIES" = -10 in MODIFIER,
        least_modifier: "MINIMUM_TOURISM_MODIFIER" = -100 in MODIFIER,
        by_religion: "TOURISM_MODIFIER_SHARED_RELIGION_MAX" = 50 in MODIFIER,
        popular: "CULTURE_LEVEL_POPULAR" = 50 in AMOUNT,
        influential: "CULTURE_LEVEL_INFLUENTIAL" = 100 in AMOUNT,
    }
    EconomyDefines {
        gold_per_hammer: "GOLD_PURCHASE_GOLD_PER_PRODUCTION" = 30 in RANGE,
        price_step: "GOLD_PURCHASE_VISIBLE_DIVISOR" = 10 in RANGE,
        building_price: "HURRY_GOLD_BUILDING_COST_PERCENT" = 60 in RANGE,
        investment: "BALANCE_BUILDING_INVESTMENT_BASELINE" = -50 in MODIFIER,
        settler_size: "CITY_MIN_SIZE_FOR_SETTLERS" = 4 in RANGE,
        settler_per_city: "SETTLER_PRODUCTION_MULTIPLIER" = 8 in RANGE,
        wonder_of_the_era: "BALANCE_WORLD_WONDER_SAME_ERA_COST_MODIFIER" = 25 in RANGE,
        wonder_of_the_last: "BALANCE_WORLD_WONDER_PREVIOUS_ERA_COST_MODIFIER" = 15 in RANGE,
        wonder_before_that: "BALANCE_WORLD_WONDER_SECOND_PREVIOUS_ERA_COST_MODIFIER" = 10 in RANGE,
        wonder_of_old: "BALANCE_WORLD_WONDER_EARLIER_ERA_COST_MODIFIER" = 5 in RANGE,
        connection: "TRADE_ROUTE_BASE_GOLD" = -100 in MODIFIER,
        connection_per_citizen: "TRADE_ROUTE_CITY_POP_GOLD_MULTIPLIER" = 50 in RANGE,
        connection_per_capital_citizen: "TRADE_ROUTE_CAPITAL_POP_GOLD_MULTIPLIER" = 6 in RANGE,
        route_gold: "INTERNATIONAL_TRADE_BASE" = 80 in AMOUNT,
        route_gold_divisor: "INTERNATIONAL_TRADE_CITY_GPT_DIVISOR" = 80 in DIVISOR,
        route_science_divisor: "TRADE_ROUTE_SCIENCE_DIVISOR_TIMES100" = 125 in DIVISOR,
        route_culture_divisor: "TRADE_ROUTE_CULTURE_DIVISOR_TIMES100" = 125 in DIVISOR,
        route_production: "TRADE_ROUTE_BASE_PRODUCTION_VALUE" = 600 in AMOUNT,
        route_river: "TRADE_ROUTE_RIVER_CITY_MODIFIER" = 25 in RANGE,
        route_per_resource: "TRADE_ROUTE_DIFFERENT_RESOURCE_VALUE" = 5 in RANGE,
        festival_turns: "CITY_RESOURCE_WLTKD_TURNS" = 20 in RANGE,
        festival_growth: "WLTKD_GROWTH_MULTIPLIER" = 25 in RANGE,
        demand_turns: "WLTKD_RESOURCE_RESET_TURNS" = 30 in RANGE,
        first_demand: "RESOURCE_DEMAND_COUNTDOWN_BASE" = 15 in RANGE,
        monopoly: "GLOBAL_RESOURCE_MONOPOLY_THRESHOLD" = 50 in PERCENT,
        growth_per_happy: "LOCAL_HAPPINESS_FOOD_MODIFIER" = 2 in RANGE,
        growth_per_unhappy: "LOCAL_UNHAPPINESS_FOOD_MODIFIER" = 10 in RANGE,
        need_per_population: "EMPIRE_SIZE_NEED_MODIFIER_POP" = 125 in AMOUNT,
        first_golden_age: "GOLDEN_AGE_BASE_THRESHOLD_INITIAL" = 1000 in AMOUNT,
        ideology_policies: "IDEOLOGY_UNLOCK_NUM_POLICIES_NEEDED" = 18 in RANGE,
        free_tenets: "IDEOLOGY_UNLOCK_BASE_FREE_TENETS" = 1 in RANGE,
        proposers: "LEAGUE_PROPOSERS_PER_SESSION" = 3 in RINGS,
    }
    PointDefines {
        city: "SCORE_CITY_MULTIPLIER" = 0 in RANGE,
        citizen: "SCORE_POPULATION_MULTIPLIER" = 0 in RANGE,
        tile: "SCORE_LAND_MULTIPLIER" = 0 in RANGE,
        wonder: "SCORE_WONDER_MULTIPLIER" = 0 in RANGE,
        tech: "SCORE_TECH_MULTIPLIER" = 0 in RANGE,
        policy: "SCORE_POLICY_MULTIPLIER" = 0 in RANGE,
        work: "SCORE_GREAT_WORK_MULTIPLIER" = 0 in RANGE,
        belief: "SCORE_BELIEF_MULTIPLIER" = 0 in RANGE,
    }
    // The files write these as decimals, and they are kept in thousandths.
    Decimals {
        border_exponent: "CULTURE_COST_LATER_PLOT_EXPONENT" = 1350 in AMOUNT,
        price_exponent: "HURRY_GOLD_PRODUCTION_EXPONENT" = 680 in AMOUNT,
        minority_unhappiness: "UNHAPPINESS_PER_RELIGIOUS_MINORITY_POP" = 500 in AMOUNT,
        major: "DIPLO_VICTORY_CIV_DELEGATES_ALIVE" = 1500 in AMOUNT,
        dead_major: "DIPLO_VICTORY_CIV_DELEGATES_ELIMINATED" = 750 in AMOUNT,
        city_state: "DIPLO_VICTORY_CS_DELEGATES_ALIVE" = 1340 in AMOUNT,
        dead_city_state: "DIPLO_VICTORY_CS_DELEGATES_ELIMINATED" = 750 in AMOUNT,
        majors_slope: "DIPLO_VICTORY_CIV_DELEGATES_COEFFICIENT" = 1443 in WIDE,
        majors_constant: "DIPLO_VICTORY_CIV_DELEGATES_CONSTANT" = 7000 in WIDE,
        city_states_slope: "DIPLO_VICTORY_CS_DELEGATES_COEFFICIENT" = 16_023 in WIDE,
        city_states_constant: "DIPLO_VICTORY_CS_DELEGATES_CONSTANT" = -13_758 in WIDE,
    }
    SightDefines {
        unit_range: "UNIT_VISIBILITY_RANGE" = 1 in RANGE,
        hills_see_from: "HILLS_SEE_FROM_CHANGE" = 1 in MODIFIER,
        hills_see_through: "HILLS_SEE_THROUGH_CHANGE" = 1 in MODIFIER,
        peak_see_from: "PEAK_SEE_FROM_CHANGE" = 2 in MODIFIER,
        peak_see_through: "PEAK_SEE_THROUGH_CHANGE" = 2 in MODIFIER,
        water_see_from: "SEAWATER_SEE_FROM_CHANGE" = 0 in MODIFIER,
        water_see_through: "SEAWATER_SEE_THROUGH_CHANGE" = 0 in MODIFIER,
    }
}
