//! What a corporation makes and costs in a city, and what it takes to spread one.

use super::chain::{Trace, define, field, given};
use crate::formula::Formulas;
use crate::formula::chain::percent;
use crate::ids::CorporationId;
use crate::yields::Yields;

/// What a corporation's upkeep in one city depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct BranchFactors {
    /// The copies of its resources that reach the city.
    pub resources: i32,
    pub population: i32,
    pub civic_modifier: i32,
    pub inflation: i32,
}

impl<T: Trace> Formulas<'_, T> {
    /// Each yield is rounded up.
    pub fn corporation_output(&self, id: CorporationId, resources: i32) -> Yields {
        self.rules.corporations[id].output.map(|each| {
            let hundredths = percent(each.saturating_mul(resources), self.world.corporation_percent);
            hundredths.saturating_add(99) / 100
        })
    }

    /// In hundredths of gold, before the city's buildings cut it. It is lowered by inflation, which then raises it again.
    pub fn corporation_upkeep(&self, id: CorporationId, branch: &BranchFactors) -> i32 {
        let corporation = &self.rules.corporations[id];
        self.from(field("for each resource", corporation.maintenance, &corporation.name, "iMaintenance"))
            .times(given("resources", branch.resources))
            .pct(self.of_world(self.world.corporation_percent, "iCorporationMaintenancePercent"))
            .plus(given("100 x what its headquarters gets", 100 * i64::from(corporation.headquarters_commerce.sum())))
            .times(given("population + 17", i64::from(branch.population) + 17))
            .over(given("eighteen", 18))
            .pct(self.of_own_level(self.own.own.corporation_maintenance_percent, "iCorporationMaintenancePercent"))
            .pct(given("civics", branch.civic_modifier).modifier())
            .times(given("percent", 100))
            .over(given("100 + inflation", 100 + i64::from(branch.inflation)))
            .end()
    }

    /// `competitors` are those that are active in the city.
    pub fn corporation_spread_price(
        &self,
        id: CorporationId,
        inflation: i32,
        is_abroad: bool,
        competitors: impl Iterator<Item = CorporationId>,
    ) -> i32 {
        let corporations = &self.rules.corporations;
        let price = self
            .from(field("the price", corporations[id].spread_cost, &corporations[id].name, "iSpreadCost"))
            .pct(given("inflation", inflation).modifier());
        let abroad =
            define(self.rules.defines.corporations.foreign_spread_percent, "CORPORATION_FOREIGN_SPREAD_COST_PERCENT");
        let price = if is_abroad { price.pct(abroad) } else { price };
        let competitors = competitors.map(|other| &corporations[other]);
        competitors
            .fold(price, |price, it| {
                price.pct(field("a competitor", it.spread_factor, &it.name, "iSpreadFactor").modifier())
            })
            .at_least(0)
            .end()
    }

    /// The chance of a missionary or an executive, where a city has `present` of `all` religions or corporations.
    pub fn spread_percent(&self, base: i32, is_abroad: bool, present: i32, all: i32) -> i32 {
        let base = base.clamp(0, 100) / if is_abroad { 2 } else { 1 };
        self.from(given("those that the city lacks", all - present))
            .times(given("100 - the unit's own chance", 100 - base))
            .over(given("all that there are", all))
            .plus(given("the unit's own chance", base))
            .end()
    }
}
