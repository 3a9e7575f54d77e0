//! The price of a spy's mission, and its risk.

use super::chain::{Trace, define, given};
use crate::formula::Formulas;
use crate::tables::{SpyAct, SpyMission};

/// What changes the price of any mission.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpyFactors {
    pub city: Option<CityWatch>,
    /// From the spy's capital.
    pub distance: i32,
    pub max_distance: i32,
    pub turns_still: i32,
    /// All the points that each side has ever made.
    pub own_spending: i64,
    pub their_spending: i64,
    pub counter_percent: Option<i32>,
}

/// What changes the price of a mission against a city.
#[derive(Clone, Copy, Debug, Default)]
pub struct CityWatch {
    pub population: i32,
    pub has_trade_route: bool,
    /// It has the spy's state religion, which is not its owner's.
    pub shares_faith: bool,
    /// It has the spy's state religion, whose holy city the spy's owner holds.
    pub under_holy_city: bool,
    pub own_culture: i32,
    pub their_culture: i32,
    pub defense: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SpyRisks {
    pub own_spending: i64,
    pub their_spending: i64,
    /// By a spy on the tile, or by a building.
    pub is_guarded: bool,
    pub is_countered: bool,
    /// The spy has not stood still for a turn, or shares its tile with another.
    pub is_hasty: bool,
}

impl<T: Trace> Formulas<'_, T> {
    /// Before the modifier. `amount` is what the mission acts on: beakers, hammers, gold, culture, or for a passive one
    /// the other side's points.
    pub fn spy_base_price(&self, mission: &SpyMission, amount: i32) -> i32 {
        let cost = given("the mission's iCost", mission.cost);
        let scales = &self.speed.scales;
        let share = |percent: i64| self.from(given("what it acts on", amount)).pct(given("its factor", percent));
        match mission.act {
            Some(
                SpyAct::StealTech { factor }
                | SpyAct::DestroyBuilding { factor }
                | SpyAct::DestroyProject { factor }
                | SpyAct::DestroyProduction { factor },
            ) => share(100 + i64::from(factor)).plus(cost),
            Some(SpyAct::SpreadCulture { factor, .. }) => share(factor.into()).plus(cost),
            Some(SpyAct::StealGold { .. }) => share(mission.cost.into()),
            Some(SpyAct::DestroyImprovement) => self.from(cost).pct(self.of_speed(scales.build, "iBuildPercent")),
            Some(SpyAct::SwitchCivic { factor } | SpyAct::SwitchReligion { factor }) => self
                .from(given("its factor", factor))
                .times(self.of_speed(scales.anarchy, "iAnarchyPercent"))
                .over(given("hundredths of a percent", 10_000))
                .plus(cost),
            Some(SpyAct::CounterEspionage { .. }) => {
                self.from(cost).pct(self.of_speed(scales.research, "iResearchPercent"))
            }
            Some(act) if act.is_passive() => self.from(cost).pct(given("their points", amount).modifier()),
            _ => self.from(cost),
        }
        .end()
    }

    pub fn spy_price_percent(&self, spy: &SpyFactors) -> i32 {
        let defines = &self.rules.defines.spies;
        let mut price = self.from(given("the plain price", 100));
        if let Some(city) = spy.city {
            let faith = i32::from(city.shares_faith) * defines.state_religion
                + i32::from(city.under_holy_city) * defines.holy_city;
            let cultures = (i64::from(city.own_culture) + i64::from(city.their_culture)).max(1);
            price = price
                .pct(given("its size", i64::from(defines.per_citizen) * i64::from(city.population - 1)).modifier())
                .pct(given("a trade route", i32::from(city.has_trade_route) * defines.trade_route).modifier())
                .pct(given("religion", faith).modifier())
                .pct(given("culture", -i64::from(defines.culture) * i64::from(city.own_culture) / cultures).modifier())
                .pct(given("its buildings", city.defense).modifier());
        }
        let distance = i64::from(defines.distance) * i64::from(spy.distance + spy.max_distance)
            / i64::from(spy.max_distance.max(1));
        let [own, theirs] = [spy.own_spending, spy.their_spending];
        let spending =
            if own + theirs > 0 { i64::from(defines.spending) * (2 * theirs + own) / (theirs + 2 * own) } else { 100 };
        price
            .pct(given("distance", distance))
            .pct(given("turns stood still", -defines.per_turn_still * spy.turns_still).modifier())
            .pct(given("all that each side has spent", spending))
            .pct(given("counter-espionage", spy.counter_percent.unwrap_or(100)))
            .at_least(0)
            .end()
    }

    /// The chance in 10,000 that a spy is caught. `modifier` is that of the moment: waiting, acting or escaping.
    pub fn spy_catch_chance(&self, spy: &SpyRisks, modifier: i32) -> i32 {
        let defines = &self.rules.defines.spies;
        self.from(define(defines.risk_from_spending, "ESPIONAGE_INTERCEPT_SPENDING_MAX"))
            .times(given("all that they have spent", spy.their_spending))
            .over(given("all that both have spent", spy.own_spending + spy.their_spending))
            .plus(define(defines.risk_from_guard, "ESPIONAGE_INTERCEPT_COUNTERSPY").each("a guard", spy.is_guarded))
            .plus(
                define(defines.risk_from_counter, "ESPIONAGE_INTERCEPT_COUNTERESPIONAGE_MISSION")
                    .each("counter-espionage", spy.is_countered),
            )
            .plus(define(defines.risk_from_haste, "ESPIONAGE_INTERCEPT_RECENT_MISSION").each("haste", spy.is_hasty))
            .at_most(given("certainty", 100))
            .times(given("the moment", modifier).modifier())
            .at_least(0)
            .end()
    }
}
