//! The global numbers that only Vox Populi's systems read.

macro_rules! defines {
    (whole { $($whole:ident: $name:literal),* $(,)? } hundredths { $($part:ident: $part_name:literal),* $(,)? }) => {
        #[derive(Clone, Debug, Hash)]
        pub struct Defines {
            $(pub $whole: i32,)*
            // These are decimals in the files, and hundredths here.
            $(pub $part: i32,)*
        }

        impl Defines {
            pub(crate) fn read(whole: impl Fn(&'static str) -> i32, hundredths: impl Fn(&'static str) -> i32) -> Self {
                Self { $($whole: whole($name),)* $($part: hundredths($part_name),)* }
            }
        }
    };
}

defines! {
    whole {
        need_percentile: "NEED_MEDIAN_PERCENTILE",
        need_min_population: "NEED_MEDIAN_MIN_POPULATION",
        capital_need: "CAPITAL_NEED_MODIFIER",
        need_per_city: "EMPIRE_SIZE_NEED_MODIFIER_CITIES",
        need_per_citizen: "CITY_SIZE_NEED_MODIFIER",
        need_from_techs: "TECH_NEED_MODIFIER_PERCENT_RESEARCHED",
        distress_divisor: "DISTRESS_DIVISOR",
        poverty_divisor: "POVERTY_DIVISOR",
        illiteracy_divisor: "ILLITERACY_DIVISOR",
        boredom_divisor: "BOREDOM_DIVISOR",
        specialist_unhappiness: "UNHAPPINESS_PER_SPECIALIST",
        puppet_citizens: "UNHAPPINESS_PER_X_PUPPET_CITIZENS",
        weariness_per_unhappy: "WAR_WEARINESS_PER_UNHAPPY_CITIZEN",
        unhappy_below: "UNHAPPY_THRESHOLD",
        very_unhappy_below: "VERY_UNHAPPY_THRESHOLD",
        puppet_yield_percent: "PUPPET_YIELD_PERCENT",

        production_per_excess_unit: "PRODUCTION_PENALTY_PER_UNIT_OVER_SUPPLY",
        growth_per_excess_unit: "GROWTH_PENALTY_PER_UNIT_OVER_SUPPLY",
        most_supply_penalty: "MAX_UNIT_SUPPLY_PENALTY",
        gold_per_unit: "INITIAL_GOLD_PER_UNIT_TIMES_100",
        upkeep_multiplier: "UNIT_MAINTENANCE_GAME_MULTIPLIER",
        upkeep_exponent_divisor: "UNIT_MAINTENANCE_GAME_EXPONENT_DIVISOR",
        upgrade_step: "UNIT_UPGRADE_COST_VISIBLE_DIVISOR",
        disbanding_deficit: "DEFICIT_UNIT_DISBANDING_GOLD",

        known_tech_discount: "TECH_COST_KNOWN_TEAM_DISCOUNT",
        policy_base: "BASE_POLICY_COST",
        policy_increase: "POLICY_COST_INCREASE_TO_BE_EXPONENTED",
        policy_step: "POLICY_COST_VISIBLE_DIVISOR",
        tenet_percent: "POLICY_COST_PERCENT_PER_TENET_LEVEL",

        golden_base: "GOLDEN_AGE_BASE_THRESHOLD_HAPPINESS",
        golden_increase: "GOLDEN_AGE_EACH_GA_ADDITIONAL_HAPPINESS",
        golden_per_city: "GOLDEN_AGE_THRESHOLD_CITY_MULTIPLIER",
        golden_production: "GOLDEN_AGE_PRODUCTION_MODIFIER",
        golden_culture: "GOLDEN_AGE_CULTURE_MODIFIER",
        great_person_base: "GREAT_PERSON_THRESHOLD_BASE",
        great_person_increase: "GREAT_PERSON_THRESHOLD_INCREASE",

        route_turns: "TRADE_ROUTE_BASE_TARGET_TURNS",
        land_range: "TRADE_ROUTE_BASE_LAND_DISTANCE",
        sea_range: "TRADE_ROUTE_BASE_SEA_DISTANCE",
        sea_modifier: "TRADE_ROUTE_BASE_SEA_MODIFIER",
        route_gold: "TRADE_ROUTE_GOLD_PER_ERA",
        route_gold_percent: "TRADE_ROUTE_CITY_GOLD_PERCENT",
        route_food: "TRADE_ROUTE_BASE_FOOD_VALUE",
        least_digs: "MIN_DIG_SITES_PER_MAJOR_CIV",
        most_digs: "MAX_DIG_SITES_PER_MAJOR_CIV",
        dig_work: "DIG_TIME",
        find_culture: "DIG_CULTURE",

        city_state_growth: "MINOR_CIV_GROWTH_PERCENT",
        city_state_production: "MINOR_CIV_PRODUCTION_PERCENT",
        friend_influence: "FRIENDSHIP_THRESHOLD_FRIENDS",
        ally_influence: "FRIENDSHIP_THRESHOLD_ALLIES",
        influence_drop: "MINOR_FRIENDSHIP_DROP_PER_TURN",
        hostile_influence_drop: "MINOR_FRIENDSHIP_DROP_PER_TURN_HOSTILE",
        envoy_gold: "MINOR_ENVOY_GOLD_PER_ERA",
        envoy_influence: "MINOR_ENVOY_INFLUENCE",
        favor_influence: "MINOR_FAVOR_INFLUENCE",
        tribute: "MINOR_FRIEND_YIELD_PER_ERA",

        experience_per_level: "EXPERIENCE_PER_LEVEL",
        attack_experience: "EXPERIENCE_ATTACKING_UNIT_MELEE",
        defense_experience: "EXPERIENCE_DEFENDING_UNIT_MELEE",
        ranged_experience: "EXPERIENCE_ATTACKING_UNIT_RANGED",
        citizen_worth: "WAR_DAMAGE_LEVEL_INVOLVED_CITY_POP_MULTIPLIER",
        capital_worth_percent: "WAR_DAMAGE_LEVEL_CAPITAL_PERCENT",
        unit_worth: "WAR_DAMAGE_LEVEL_UNIT_WEIGHT",
        winning_score: "WARSCORE_THRESHOLD_POSITIVE",
        warmonger_declaration: "WARMONGER_THREAT_DECLARED_WAR",
        warmonger_capture: "WARMONGER_THREAT_CAPTURED_CITY",
        warmonger_decay: "WARMONGER_THREAT_PER_TURN_DECAY",
        near_science: "CLOSE_TO_SCIENCE_VICTORY_THRESHOLD",
        near_domination: "CLOSE_TO_DOMINATION_VICTORY_THRESHOLD",
        opinion_per_attitude: "OPINION_PER_ATTITUDE_POINT",
        approach_per_attitude: "APPROACH_WEIGHT_PER_ATTITUDE_POINT",

        camp_from_capital: "BARBARIAN_CAMP_MINIMUM_DISTANCE_CAPITAL",
        camp_from_camp: "BARBARIAN_CAMP_MINIMUM_DISTANCE_ANOTHER_CAMP",
        cleared_turns: "BARBARIAN_CAMP_CLEARED_MIN_TURNS_TO_RESPAWN",
        camp_interval: "BARBARIAN_CAMP_SPAWN_RATE",
        tiles_per_camp: "BARBARIAN_CAMP_FOG_TILES",
        camp_ship_percent: "BARBARIAN_CAMP_COASTAL_SPAWN_ROLL",
        first_spawn_turn: "BARBARIAN_INITIAL_SPAWN_TURN_FROM_SPAWNER",
        spawn_delay: "BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT",
        spawn_delay_roll: "BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT_RAND",
        most_near_camp: "MAX_BARBARIANS_FROM_CAMP_NEARBY",
        release_roll: "BARBARIAN_RELEASE_TURN_RAND",
    }
    hundredths {
        growth_exponent: "CITY_GROWTH_EXPONENT",
        policy_extra: "POLICY_COST_EXTRA_VALUE",
        policy_exponent: "POLICY_COST_EXPONENT",
        famine_unhappiness: "UNHAPPINESS_PER_STARVING_POP",
        pillage_unhappiness: "UNHAPPINESS_PER_PILLAGED_TILE",
        isolation_unhappiness: "UNHAPPINESS_PER_ISOLATED_POP",
        growth_per_unhappy: "GLOBAL_GROWTH_PENALTY_PER_UNHAPPY",
        route_upkeep: "ROUTE_GOLD_MAINTENANCE",
    }
}
