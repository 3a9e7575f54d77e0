//! The global numbers of systems that a ruleset need not have. Each has Beyond the Sword's value unless it is given.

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
