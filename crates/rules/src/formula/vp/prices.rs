//! What tiles, purchases and prophets cost, and what a link to the capital pays.

use super::factors::stepped;
use crate::formula::chain::{define, field, given};
use crate::formula::{Formulas, Trace};
use crate::ids::{BuildingId, EraId, Id};

/// What is bought with gold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Purchase {
    pub hammers: i32,
    pub is_building: bool,
    /// The thing's own, and then the buyer's.
    pub modifiers: [i32; 2],
    pub tech_percent: i32,
}

fn to_the_power(base: i64, thousandths: i32) -> i64 {
    libm::pow(base.max(0) as f64, f64::from(thousandths) / 1000.0).min(1e15) as i64
}

impl<T: Trace> Formulas<'_, T> {
    /// The culture that a city needs for its next tile.
    pub fn border_cost(&self, expansions: i32, modifier: i32) -> i32 {
        let defines = &self.rules.defines.borders;
        let base = i64::from(defines.later) * i64::from(expansions);
        let curve = to_the_power(base, self.rules.defines.decimals.border_exponent);
        let cost = self
            .from(given("(CULTURE_COST_LATER_PLOT_MULTIPLIER x expansions) ^ CULTURE_COST_LATER_PLOT_EXPONENT", curve))
            .plus(define(defines.first, "CULTURE_COST_FIRST_PLOT"))
            .pct(given("its modifiers", modifier.max(defines.least_modifier)).modifier())
            .pct(self.of_speed(self.speed.culture_percent, "CulturePercent"));
        stepped(cost, define(defines.step, "CULTURE_COST_VISIBLE_DIVISOR")).at_least(1).end()
    }

    /// A tile past the second ring costs a third more for each further one.
    pub fn tile_price(&self, bought: i32, ring: i32, modifier: i32) -> i32 {
        let defines = &self.rules.defines.borders;
        self.from(define(defines.price_per_tile, "PLOT_ADDITIONAL_COST_PER_PLOT").each("for the tiles bought", bought))
            .plus(define(defines.price, "PLOT_BASE_COST"))
            .pct(given("its distance", 100 * (ring - 2).max(0) / 3).modifier())
            .pct(given("its modifiers", modifier).modifier())
            .pct(self.of_speed(self.speed.gold_percent, "GoldPercent"))
            .at_least(1)
            .end()
    }

    pub fn purchase_price(&self, purchase: &Purchase) -> i32 {
        let defines = &self.rules.defines.economy;
        let gold = i64::from(defines.gold_per_hammer) * i64::from(purchase.hammers);
        let plain = to_the_power(gold, self.rules.defines.decimals.price_exponent);
        let (divisor, share) = match purchase.is_building {
            true => (3, define(defines.building_price, "HURRY_GOLD_BUILDING_COST_PERCENT")),
            false => (2, given("a unit's share", 80)),
        };
        let price = self
            .from(given("(GOLD_PURCHASE_GOLD_PER_PRODUCTION x production) ^ HURRY_GOLD_PRODUCTION_EXPONENT", plain))
            .pct(self.of_speed(self.speed.hurry_percent, "HurryPercent"))
            .pct(given("its HurryCostModifier", purchase.modifiers[0]).modifier())
            .pct(given("the buyer's modifier", purchase.modifiers[1]).modifier())
            .pct(given("a part of the percent of techs known", purchase.tech_percent / divisor).modifier())
            .pct(share);
        stepped(price, define(defines.price_step, "GOLD_PURCHASE_VISIBLE_DIVISOR")).at_least(1).end()
    }

    /// On a building's cost, from its owner's cities, its age, and for a world wonder the eras of those owned.
    pub fn building_surcharge(&self, id: BuildingId, cities: i32, wonders: impl Iterator<Item = EraId>) -> i32 {
        let rules = self.rules;
        let building = &rules.buildings[id];
        let defines = &rules.defines.economy;
        let own = rules.era_of_building(id).index();
        let age = self.era.index().saturating_sub(own).min(i32::MAX as usize) as i32;
        let by_age =
            [defines.wonder_of_the_era, defines.wonder_of_the_last, defines.wonder_before_that, defines.wonder_of_old];
        let is_wonder = rules.is_world_wonder(id);
        let for_wonders: i32 =
            wonders.take_while(|_| is_wonder).map(|era| by_age[own.saturating_sub(era.index()).min(3)]).sum();
        let era = &rules.eras[self.era];
        self.from(field("", building.cost_per_city, &building.name, "NumCityCostMod").each("for the cities", cities))
            .and(
                field("", era.old_building_modifier, &era.name, "LaterEraBuildingConstructMod")
                    .each("for its age", age),
            )
            .and(given("for the wonders owned", for_wonders))
            .end()
    }

    /// What a settler costs beyond its own record's cost.
    pub fn new_city_price(&self, cities: i32) -> i32 {
        let defines = &self.rules.defines;
        let citizen =
            self.growth_chain(1).pct(define(defines.new_city_population_cost, "ADVANCED_START_POPULATION_COST"));
        let citizen = citizen.subtotal("its citizen");
        self.from(define(defines.new_city_cost, "ADVANCED_START_CITY_COST"))
            .pct(self.of_speed(self.speed.scales.growth, "GrowthPercent"))
            .plus(citizen)
            .pct(
                define(defines.economy.settler_per_city, "SETTLER_PRODUCTION_MULTIPLIER")
                    .each("for the cities", cities)
                    .modifier(),
            )
            .end()
    }

    /// In hundredths.
    pub fn connection_gold(&self, population: i32, capital: i32) -> i32 {
        let defines = &self.rules.defines.economy;
        self.from(
            define(defines.connection_per_citizen, "TRADE_ROUTE_CITY_POP_GOLD_MULTIPLIER")
                .each("its citizens", population),
        )
        .plus(
            define(defines.connection_per_capital_citizen, "TRADE_ROUTE_CAPITAL_POP_GOLD_MULTIPLIER")
                .each("the capital's", capital),
        )
        .plus(define(defines.connection, "TRADE_ROUTE_BASE_GOLD"))
        .at_least(0)
        .end()
    }

    pub fn specialist_food(&self) -> i32 {
        (self.era.index() as i32 + 1).max(3)
    }

    pub fn pantheon_price(&self) -> i32 {
        self.in_faith(self.rules.defines.faith.pantheon.into(), 0)
    }

    pub fn prophet_price(&self, earlier: i32, modifier: i32) -> i32 {
        let defines = &self.rules.defines.faith;
        self.in_faith(i64::from(defines.prophet) + rises(defines.prophet_step, earlier), modifier)
    }

    /// `earlier` counts those of the same kind that faith has bought.
    pub fn great_person_price(&self, earlier: i32, modifier: i32) -> i32 {
        let defines = &self.rules.defines.faith;
        self.in_faith(i64::from(defines.person) + rises(defines.person_step, earlier), modifier)
    }

    /// For a unit or a building with a `FaithCost`.
    pub fn faith_price(&self, cost: i32, modifier: i32) -> i32 {
        self.in_faith(i64::from(cost) * i64::from(self.rules.eras[self.era].faith_percent) / 100, modifier)
    }

    fn in_faith(&self, faith: i64, modifier: i32) -> i32 {
        self.from(given("faith", faith))
            .pct(self.of_speed(self.speed.faith_percent, "FaithPercent"))
            .pct(given("its modifiers", modifier).modifier())
            .at_least(1)
            .end()
    }
}

/// The sum of the rises so far, of which each is a step more than the last.
fn rises(step: i32, earlier: i32) -> i64 {
    let earlier = i64::from(earlier.min(10_000));
    i64::from(step) * earlier * (earlier + 1) / 2
}
