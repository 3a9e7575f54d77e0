//! An empty treasury, and the units that it loses.

use super::chain::{field, given};
use super::{Formulas, Trace};
use crate::tables::UnitType;

/// The sides of the roll in a unit's score.
pub const DISBAND_ROLL: i32 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Settlement {
    pub treasury: i32,
    /// In a strike, the most units that go.
    pub most_disbanded: Option<i32>,
}

/// What keeps a unit from being disbanded first.
#[derive(Clone, Copy, Debug)]
pub struct DisbandFactors {
    pub experience: i32,
    pub level: i32,
    pub roll: i32,
    pub in_city: bool,
    pub at_home: bool,
    pub role_weight: i32,
}

pub fn can_be_disbanded(unit: &UnitType) -> bool {
    !unit.great_person.golden_age && unit.cost > 0
}

/// The real game's weight for a `DefaultUnitAI`.
pub fn disband_weight(role: &str) -> i32 {
    match role.trim_start_matches("UNITAI_") {
        "ATTACK" | "ATTACK_CITY" | "COLLATERAL" | "PILLAGE" | "RESERVE" | "COUNTER" => 2,
        "DEFENSE_AIR" | "CARRIER_AIR" | "MISSILE_AIR" => 3,
        "ICBM" => 4,
        "ASSAULT_SEA" | "SETTLER_SEA" | "MISSIONARY_SEA" | "SPY_SEA" | "CARRIER_SEA" | "MISSILE_CARRIER_SEA" => 5,
        "CITY_DEFENSE" | "CITY_COUNTER" | "CITY_SPECIAL" | "PARADROP" => 6,
        "MISSIONARY" => 8,
        "WORKER" => 10,
        "SPY" => 12,
        "EXPLORE" => 15,
        "WORKER_SEA" => 18,
        "SETTLE" => 20,
        "EXPLORE_SEA" => 25,
        _ => 1,
    }
}

impl<T: Trace> Formulas<'_, T> {
    pub fn settle_treasury(&self, treasury: i32, net_gold: i32, earlier_strikes: i32) -> Settlement {
        let balance = self.from(given("the treasury", treasury)).plus(given("net gold", net_gold));
        let strikes = balance.end() < 0;
        let treasury = balance.at_least(0).end_as("the treasury after");
        let most = || {
            self.from(given("earlier turns of strike", earlier_strikes))
                .plus(given("this one", 1))
                .over(given("half", 2))
                .end_as("the most units that go")
        };
        Settlement { treasury, most_disbanded: strikes.then(most) }
    }

    /// The lowest goes first.
    pub fn disband_score(&self, unit: &UnitType, factors: &DisbandFactors) -> i64 {
        let in_city = if unit.fights() && factors.in_city { 2 } else { 1 };
        let mut score = self
            .from(given("base", 10_000))
            .plus(given("roll", factors.roll))
            .plus(field("", unit.cost, &unit.name, "iCost").each("5 x its cost", 5))
            .plus(given("20 x its experience", 20 * i64::from(factors.experience)))
            .plus(given("100 x its level", 100 * i64::from(factors.level)))
            .times(given("2 for a defender in a city", in_city))
            .times(given("3 at home", if factors.at_home { 3 } else { 1 }))
            .times(field("the weight of its role", factors.role_weight, &unit.name, "DefaultUnitAI"));
        if unit.extra_upkeep > 0 {
            score = score.over(field("", unit.extra_upkeep, &unit.name, "iExtraCost").more("1 + its extra upkeep", 1));
        }
        score.subtotal("score").value()
    }
}
