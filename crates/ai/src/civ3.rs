//! What Civ3's systems add to a leader's reckoning. Worths are in hundredths of a point of commerce a turn.

use crate::prelude::*;
use crate::scale::{CITIZEN, YIELD_WORTH, yields_worth};

/// A government's worth: what the empire would make under it, less support and entertainers.
pub(crate) fn government_worth(view: View, government: CivicId) -> Option<i64> {
    let prospects = view.prospects(government)?;
    let weariness = view.rules().civics[government].effects.amount(Scope::Player, Stat::WarWeariness) + 100;
    let at_war = view.me().enemies.meets(view.living());
    let made = yields_worth(prospects.yields);
    // Under a tile penalty, workers leave undone what would not pay.
    let is_penalised = view.rules().civics[government].government.tile_penalty;
    let forgone = i64::from(is_penalised) * i64::from(view.me().population) * i64::from(YIELD_WORTH[Yield::Food]) / 4;
    let lost_to_war = if at_war { i64::from(weariness) * i64::from(view.me().population) / 2 } else { 0 };
    Some(made - 100 * i64::from(prospects.support) - CITIZEN * i64::from(prospects.unrest) - lost_to_war - forgone)
}

/// What a building's worth has beyond the effects that Civ4 has too.
pub(crate) fn building_worth(view: View, city: &City, id: BuildingId) -> i64 {
    let systems = &view.rules().systems;
    if systems.empire_cost != EmpireCostSystem::Corruption && systems.growth != GrowthSystem::FoodBox {
        return 0;
    }
    let effects = &view.rules().buildings[id].effects;
    let output = &city.output;
    let has = |change: Change| i64::from(effects.amount(Scope::City, change) > 0);
    let waste = |city: &City| i64::from(city.output.lost.dot(YIELD_WORTH));
    let frees_growth = match view.rules().defines.city_sizes.class(city.population + 1) {
        _ if view.can_grow(city) || output.food_surplus <= 0 => 0,
        SizeClass::Metropolis => has(Stat::AllowsMetropolis.into()),
        _ => has(Stat::AllowsCity.into()),
    };
    // The less that is left for research, the dearer a coin is.
    let gold = 250 - 3 * i64::from(view.me().accounts.funded.clamp(0, 100)) / 2;
    let luxuries: i32 = city.bonuses.iter().map(|bonus| view.rules().bonuses[bonus].happiness).sum();
    has(Stat::CorruptionResistance.into()) * waste(city) / 3
        + has(Stat::GovernmentCenter.into()) * view.cities().map(waste).sum::<i64>() / 5
        + frees_growth * 3 * CITIZEN
        + has(Stat::LuxuryMarket.into()) * i64::from((luxuries - 2).max(0)) * CITIZEN / 2
        + has(Keyed::DomainExperience(Domain::Land).into()) * 25 * i64::from(output.yields[Yield::Production])
        - gold * i64::from(view.rules().buildings[id].upkeep)
}

/// Whether the city will have grown enough for the unit by the time that it is paid for.
pub(crate) fn will_have_people(view: View, city: &City, order: Order) -> bool {
    let (GrowthSystem::FoodBox, Order::Unit(kind)) = (view.rules().systems.growth, order) else { return true };
    let turns = i64::from(turns_to_build(view, city, order));
    let food = i64::from(city.food()) + i64::from(city.output.food_surplus) * turns;
    let growth = food.div_euclid(view.formulas().growth_threshold(city.population).into());
    i64::from(city.population) + growth.min(1) > view.rules().units[kind].population_cost.into()
}

/// The soldiers in a city that count as police.
pub(crate) fn police_limit(view: View) -> Option<i32> {
    let government = view.me().civics.values().flatten().next()?;
    (view.rules().systems.mood == MoodSystem::Disorder).then(|| view.rules().civics[*government].government.police)
}

/// Whether aggression lets the leader plot a war this turn.
pub(crate) fn may_plot(view: View, dice: &mut Dice) -> bool {
    view.rules().systems.bargaining != BargainingSystem::Markup
        || dice.one_in(view.formulas().plotting_odds(view.rules().civs[view.me().civ].aggression))
}

/// A road on each tile where it brings commerce, the worked ones first.
pub(crate) fn trade_roads<'a>(
    view: View<'a, 'a>,
    city: &'a City,
    route: RouteId,
) -> impl Iterator<Item = (TileId, i32)> {
    city.tiles(view.grid()).filter_map(move |(tile, worked, now)| {
        let surface = view.surface(tile);
        let is_due = surface.route < Some(route) && area_of(view, tile) == area_of(view, city.tile);
        let gain = is_due.then(|| view.tile_yields(city, tile, &Surface { route: Some(route), ..*surface }) - now)?;
        Some((tile, 1 + gain.dot(YIELD_WORTH) * if worked { 4 } else { 1 }))
    })
}

impl Mind {
    /// A worker with nothing to do costs as much as a soldier, so past one for every two cities it is let go.
    pub(crate) fn shed_idle_workers(&self, seat: &mut Seat) {
        let view = seat.view();
        let is_overstaffed = 2 * self.survey.count(Duty::Worker) > view.me().cities.len() as i32 + 2;
        if view.rules().systems.empire_cost != EmpireCostSystem::Corruption
            || view.me().accounts.unit_upkeep == 0
            || !is_overstaffed
        {
            return;
        }
        let is_idle = |unit: &&Unit| {
            self.catalog.duties[unit.kind] == Duty::Worker && self.errands.task(unit) == Some(Task::Free)
        };
        let idle: Vec<UnitId> = view.units().filter(is_idle).map(|unit| unit.id).collect();
        if let [_, spare, ..] = idle[..] {
            crate::errand::order(seat, spare, UnitCommand::Disband);
        }
    }
}
