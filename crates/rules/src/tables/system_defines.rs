//! The global numbers that only one system reads.

/// How the files write a number. One with decimals is kept in hundredths.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    Whole,
    Decimal,
}

macro_rules! groups {
    ($($group:ident { $($field:ident: $name:literal $written:ident,)* })*) => {$(
        #[derive(Clone, Debug, Default, Hash)]
        pub struct $group {
            $(pub $field: i32),*
        }

        impl $group {
            pub(crate) fn read(value: impl Fn(&'static str, Written) -> i32) -> Self {
                Self { $($field: value($name, Written::$written)),* }
            }
        }
    )*};
}

groups! {
    NeedDefines {
        need_percentile: "NEED_MEDIAN_PERCENTILE" Whole,
        need_min_population: "NEED_MEDIAN_MIN_POPULATION" Whole,
        capital_need: "CAPITAL_NEED_MODIFIER" Whole,
        need_per_city: "EMPIRE_SIZE_NEED_MODIFIER_CITIES" Whole,
        need_per_citizen: "CITY_SIZE_NEED_MODIFIER" Whole,
        need_from_techs: "TECH_NEED_MODIFIER_PERCENT_RESEARCHED" Whole,
        distress_divisor: "DISTRESS_DIVISOR" Whole,
        poverty_divisor: "POVERTY_DIVISOR" Whole,
        illiteracy_divisor: "ILLITERACY_DIVISOR" Whole,
        boredom_divisor: "BOREDOM_DIVISOR" Whole,
        specialist_unhappiness: "UNHAPPINESS_PER_SPECIALIST" Whole,
        puppet_citizens: "UNHAPPINESS_PER_X_PUPPET_CITIZENS" Whole,
        occupied_unhappiness: "UNHAPPINESS_PER_OCCUPIED_POPULATION" Decimal,
        weariness_per_unhappy: "WAR_WEARINESS_PER_UNHAPPY_CITIZEN" Whole,
        unhappy_below: "UNHAPPY_THRESHOLD" Whole,
        very_unhappy_below: "VERY_UNHAPPY_THRESHOLD" Whole,
        famine_unhappiness: "UNHAPPINESS_PER_STARVING_POP" Decimal,
        pillage_unhappiness: "UNHAPPINESS_PER_PILLAGED_TILE" Decimal,
        isolation_unhappiness: "UNHAPPINESS_PER_ISOLATED_POP" Decimal,
        growth_per_unhappy: "GLOBAL_GROWTH_PENALTY_PER_UNHAPPY" Decimal,
    }
    CostDefines {
        puppet_yield_percent: "PUPPET_YIELD_PERCENT" Whole,
        upgrade_step: "UNIT_UPGRADE_COST_VISIBLE_DIVISOR" Whole,
        known_tech_discount: "TECH_COST_KNOWN_TEAM_DISCOUNT" Whole,
        growth_exponent: "CITY_GROWTH_EXPONENT" Decimal,
    }
    SupplyDefines {
        production_per_excess_unit: "PRODUCTION_PENALTY_PER_UNIT_OVER_SUPPLY" Whole,
        growth_per_excess_unit: "GROWTH_PENALTY_PER_UNIT_OVER_SUPPLY" Whole,
        most_supply_penalty: "MAX_UNIT_SUPPLY_PENALTY" Whole,
        gold_per_unit: "INITIAL_GOLD_PER_UNIT_TIMES_100" Whole,
        upkeep_multiplier: "UNIT_MAINTENANCE_GAME_MULTIPLIER" Whole,
        upkeep_exponent_divisor: "UNIT_MAINTENANCE_GAME_EXPONENT_DIVISOR" Whole,
        disbanding_deficit: "DEFICIT_UNIT_DISBANDING_GOLD" Whole,
        route_upkeep: "ROUTE_GOLD_MAINTENANCE" Decimal,
    }
    PolicyDefines {
        policy_base: "BASE_POLICY_COST" Whole,
        policy_increase: "POLICY_COST_INCREASE_TO_BE_EXPONENTED" Whole,
        policy_step: "POLICY_COST_VISIBLE_DIVISOR" Whole,
        tenet_percent: "POLICY_COST_PERCENT_PER_TENET_LEVEL" Whole,
        golden_base: "GOLDEN_AGE_BASE_THRESHOLD_HAPPINESS" Whole,
        golden_increase: "GOLDEN_AGE_EACH_GA_ADDITIONAL_HAPPINESS" Whole,
        golden_per_city: "GOLDEN_AGE_THRESHOLD_CITY_MULTIPLIER" Whole,
        golden_production: "GOLDEN_AGE_PRODUCTION_MODIFIER" Whole,
        golden_culture: "GOLDEN_AGE_CULTURE_MODIFIER" Whole,
        policy_extra: "POLICY_COST_EXTRA_VALUE" Decimal,
        policy_exponent: "POLICY_COST_EXPONENT" Decimal,
    }
    GreatPeopleDefines {
        great_person_base: "GREAT_PERSON_THRESHOLD_BASE" Whole,
        great_person_increase: "GREAT_PERSON_THRESHOLD_INCREASE" Whole,
    }
    CaravanDefines {
        route_turns: "TRADE_ROUTE_BASE_TARGET_TURNS" Whole,
        land_range: "TRADE_ROUTE_BASE_LAND_DISTANCE" Whole,
        sea_range: "TRADE_ROUTE_BASE_SEA_DISTANCE" Whole,
        sea_modifier: "TRADE_ROUTE_BASE_SEA_MODIFIER" Whole,
        route_gold: "TRADE_ROUTE_GOLD_PER_ERA" Whole,
        route_gold_percent: "TRADE_ROUTE_CITY_GOLD_PERCENT" Whole,
        route_food: "TRADE_ROUTE_BASE_FOOD_VALUE" Whole,
    }
    ArchaeologyDefines {
        least_digs: "MIN_DIG_SITES_PER_MAJOR_CIV" Whole,
        most_digs: "MAX_DIG_SITES_PER_MAJOR_CIV" Whole,
        dig_work: "DIG_TIME" Whole,
        find_culture: "DIG_CULTURE" Whole,
    }
    CityStateDefines {
        city_state_growth: "MINOR_CIV_GROWTH_PERCENT" Whole,
        city_state_production: "MINOR_CIV_PRODUCTION_PERCENT" Whole,
        friend_influence: "FRIENDSHIP_THRESHOLD_FRIENDS" Whole,
        ally_influence: "FRIENDSHIP_THRESHOLD_ALLIES" Whole,
        influence_drop: "MINOR_FRIENDSHIP_DROP_PER_TURN" Whole,
        hostile_influence_drop: "MINOR_FRIENDSHIP_DROP_PER_TURN_HOSTILE" Whole,
        envoy_gold: "MINOR_ENVOY_GOLD_PER_ERA" Whole,
        envoy_influence: "MINOR_ENVOY_INFLUENCE" Whole,
        favor_influence: "MINOR_FAVOR_INFLUENCE" Whole,
        tribute: "MINOR_FRIEND_YIELD_PER_ERA" Whole,
    }
    ExperienceDefines {
        experience_per_level: "EXPERIENCE_PER_LEVEL" Whole,
        attack_experience: "EXPERIENCE_ATTACKING_UNIT_MELEE" Whole,
        defense_experience: "EXPERIENCE_DEFENDING_UNIT_MELEE" Whole,
        ranged_experience: "EXPERIENCE_ATTACKING_UNIT_RANGED" Whole,
    }
    WarScoreDefines {
        citizen_worth: "WAR_DAMAGE_LEVEL_INVOLVED_CITY_POP_MULTIPLIER" Whole,
        capital_worth_percent: "WAR_DAMAGE_LEVEL_CAPITAL_PERCENT" Whole,
        unit_worth: "WAR_DAMAGE_LEVEL_UNIT_WEIGHT" Whole,
        winning_score: "WARSCORE_THRESHOLD_POSITIVE" Whole,
        warmonger_declaration: "WARMONGER_THREAT_DECLARED_WAR" Whole,
        warmonger_capture: "WARMONGER_THREAT_CAPTURED_CITY" Whole,
        warmonger_decay: "WARMONGER_THREAT_PER_TURN_DECAY" Whole,
        near_science: "CLOSE_TO_SCIENCE_VICTORY_THRESHOLD" Whole,
        near_domination: "CLOSE_TO_DOMINATION_VICTORY_THRESHOLD" Whole,
        opinion_per_attitude: "OPINION_PER_ATTITUDE_POINT" Whole,
        approach_per_attitude: "APPROACH_WEIGHT_PER_ATTITUDE_POINT" Whole,
    }
    CampDefines {
        camp_from_capital: "BARBARIAN_CAMP_MINIMUM_DISTANCE_CAPITAL" Whole,
        camp_from_camp: "BARBARIAN_CAMP_MINIMUM_DISTANCE_ANOTHER_CAMP" Whole,
        cleared_turns: "BARBARIAN_CAMP_CLEARED_MIN_TURNS_TO_RESPAWN" Whole,
        camp_interval: "BARBARIAN_CAMP_SPAWN_RATE" Whole,
        tiles_per_camp: "BARBARIAN_CAMP_FOG_TILES" Whole,
        camp_ship_percent: "BARBARIAN_CAMP_COASTAL_SPAWN_ROLL" Whole,
        first_spawn_turn: "BARBARIAN_INITIAL_SPAWN_TURN_FROM_SPAWNER" Whole,
        spawn_delay: "BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT" Whole,
        spawn_delay_roll: "BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT_RAND" Whole,
        most_near_camp: "MAX_BARBARIANS_FROM_CAMP_NEARBY" Whole,
        release_roll: "BARBARIAN_RELEASE_TURN_RAND" Whole,
    }
}
