//! Trade routes and great people's missions.

use super::chain::{define, given};
use super::{Formulas, Trace};
use crate::tables::Scaled;

/// A trade route, seen from the city that it pays.
#[derive(Clone, Copy, Debug, Default)]
pub struct TradeLink {
    pub other_population: i32,
    pub distance: i32,
    /// From [`Formulas::own_trade_modifier`].
    pub own_modifier: i32,
    pub overseas: bool,
    /// For a foreign partner: the turns at peace with it, and the buildings' bonus on foreign routes.
    pub foreign: Option<(i32, i32)>,
}

impl<T: Trace> Formulas<'_, T> {
    /// The part of a route's percentage that does not depend on the partner.
    pub fn own_trade_modifier(&self, population: i32, buildings: i32, linked_to_capital: bool) -> i32 {
        let defines = &self.rules.defines;
        let capital = define(defines.trade_capital_modifier, "CAPITAL_TRADE_MODIFIER");
        self.from(given("population", population))
            .plus(define(defines.trade_own_population_offset, "OUR_POPULATION_TRADE_MODIFIER_OFFSET"))
            .at_least(0)
            .times(define(defines.trade_own_population_modifier, "OUR_POPULATION_TRADE_MODIFIER"))
            .plus(given("the plain rate", 100))
            .plus(given("buildings", buildings))
            .plus(capital.each("this, if linked to the capital", linked_to_capital))
            .end_as("the city's own percentage")
    }

    #[inline]
    pub fn trade_route_commerce(&self, link: &TradeLink) -> i32 {
        let defines = &self.rules.defines;
        let foreign = link.foreign.map(|(peace_turns, buildings)| {
            let full = define(defines.trade_full_peace_turns, "FOREIGN_TRADE_FULL_CREDIT_PEACE_TURNS");
            let mut bonus = self.from(define(defines.trade_foreign_modifier, "FOREIGN_TRADE_MODIFIER"));
            if peace_turns < defines.trade_full_peace_turns {
                bonus = bonus.times(given("turns at peace", peace_turns)).over(full);
            }
            bonus.plus(given("buildings, on foreign routes", buildings)).subtotal("a foreign partner")
        });
        let mut modifier = self.from(given("the city's own percentage", link.own_modifier));
        if link.overseas {
            modifier = modifier.plus(define(defines.trade_overseas_modifier, "OVERSEAS_TRADE_MODIFIER"));
        }
        let modifier = foreign.map_or(modifier, |bonus| modifier.plus(bonus)).subtotal("the route's percentage");
        let per_tile = self.of_world(self.world.trade_profit_percent, "iTradeProfitPercent");
        self.from(given("the partner's population", link.other_population))
            .times(define(defines.trade_population_percent, "THEIR_POPULATION_TRADE_PERCENT"))
            .at_most(per_tile.each("this for each tile of distance", link.distance))
            .pct(define(defines.trade_profit_percent, "TRADE_PROFIT_PERCENT"))
            .at_least(100)
            .times(modifier)
            .over(given("hundredths of a percent", 10_000))
            .end()
    }

    pub fn discovery(&self, gift: Scaled, team_population: i32) -> i32 {
        let speed = self.of_speed(self.speed.discover_percent, "iUnitDiscoverPercent");
        self.from(given("beakers", gift.at(team_population))).pct(speed).end()
    }
}
