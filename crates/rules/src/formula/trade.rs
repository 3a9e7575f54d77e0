//! Trade routes and great people's missions.

use super::chain::{define, given};
use super::{Terms, Trace};
use crate::*;

/// A trade route, seen from the city that it pays.
#[derive(Clone, Copy, Debug, Default)]
pub struct TradeLink {
    pub other_population: i32,
    pub distance: i32,
    /// From [`Terms::own_trade_modifier`].
    pub own_modifier: i32,
    pub overseas: bool,
    /// For a foreign partner: the turns at peace with it, and the buildings' bonus on foreign routes.
    pub foreign: Option<(i32, i32)>,
}

impl<T: Trace> Terms<'_, T> {
    /// The part of a route's percentage that does not depend on the partner.
    pub fn own_trade_modifier(&self, population: i32, buildings: i32, linked_to_capital: bool) -> i32 {
        let defines = &self.rules.defines;
        let capital = if linked_to_capital { defines.trade_capital_modifier } else { 0 };
        self.from(given("population", population))
            .plus(define(defines.trade_own_population_offset, "OUR_POPULATION_TRADE_MODIFIER_OFFSET"))
            .at_least(0)
            .times(define(defines.trade_own_population_modifier, "OUR_POPULATION_TRADE_MODIFIER"))
            .plus(given("the plain rate", 100))
            .plus(given("buildings", buildings))
            .plus(define(capital, "CAPITAL_TRADE_MODIFIER"))
            .end()
    }

    #[inline]
    pub fn trade_route_commerce(&self, link: &TradeLink) -> i32 {
        let defines = &self.rules.defines;
        let mut modifier = self.from(given("the city's own percentage", link.own_modifier));
        if link.overseas {
            modifier = modifier.plus(define(defines.trade_overseas_modifier, "OVERSEAS_TRADE_MODIFIER"));
        }
        if let Some((peace_turns, buildings)) = link.foreign {
            let (full, bonus) = (defines.trade_full_peace_turns, defines.trade_foreign_modifier);
            let bonus = if peace_turns >= full { bonus } else { bonus.saturating_mul(peace_turns) / full.max(1) };
            modifier = modifier.plus(define(bonus, "FOREIGN_TRADE_MODIFIER")).plus(given("buildings", buildings));
        }
        let by_distance = self.world.trade_profit_percent.saturating_mul(link.distance);
        self.from(given("the partner's population", link.other_population))
            .times(define(defines.trade_population_percent, "THEIR_POPULATION_TRADE_PERCENT"))
            .at_most(self.of_world(by_distance, "iTradeProfitPercent"))
            .pct(define(defines.trade_profit_percent, "TRADE_PROFIT_PERCENT"))
            .at_least(100)
            .times(given("percentage", modifier.end()))
            .over(given("hundredths of a percent", 10_000))
            .end()
    }

    pub fn discovery(&self, gift: Scaled, team_population: i32) -> i32 {
        let speed = self.of_speed(self.speed.discover_percent, "iUnitDiscoverPercent");
        self.from(given("beakers", gift.at(team_population))).pct(speed).end()
    }
}
