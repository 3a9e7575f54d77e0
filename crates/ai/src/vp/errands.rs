//! Trade units, archaeologists, and the soldiers that clear camps.

use super::send;
use crate::errand::order;
use crate::prelude::*;
use regent_rules::Gain;

/// Camps this many steps from a city are cleared, each by so many soldiers.
const CAMP_REACH: i32 = 7;
const CAMP_PARTY: usize = 2;
const MOST_DIGGERS: usize = 2;
const DIG_REACH: i32 = 14;

/// On the scale of the AI's other worths. A route abroad also ends in an event, which a city-state repays in influence.
fn route_worth(route: &TradeRoute) -> i64 {
    let abroad = match route.kind {
        RouteKind::Home => 0,
        RouteKind::Foreign => 600,
        RouteKind::CityState => 700,
    };
    100 * route.gains[Gain::Gold] + 150 * route.gains[Gain::Science] + 130 * route.gains[Gain::Food] + abroad
}

/// A rival that it means to fight is no partner.
fn best_route(view: View, city: &City, unit: UnitTypeId) -> Option<TradeRoute> {
    let victim = view.me().intent.plan.as_ref().map(|plan| plan.victim);
    view.routes_from(city, unit).filter(|route| Some(route.partner) != victim).max_by_key(route_worth)
}

/// The types that the city can train and that have the ability.
fn trainable<'a>(
    view: View<'a, 'a>,
    city: &'a City,
    can: fn(&UnitType) -> bool,
) -> impl Iterator<Item = UnitTypeId> + 'a {
    let is_able = move |&id: &UnitTypeId| can(&view.rules().units[id]);
    view.me().unlocked_units().iter().copied().filter(is_able).filter(move |&id| view.can_order(city, Order::Unit(id)))
}

impl Mind {
    pub(super) fn trader(&self, view: View, city: &City) -> Option<Order> {
        let routes = trainable(view, city, |unit| unit.trades).filter_map(|unit| best_route(view, city, unit));
        routes.max_by_key(route_worth).map(|route| Order::Unit(route.unit))
    }

    pub(super) fn digger(&self, view: View, city: &City) -> Option<Order> {
        let kind = trainable(view, city, |unit| unit.digs).next()?;
        let diggers = view.units().filter(|unit| unit.kind == kind).count()
            + view.cities().filter(|other| other.order() == Some(Order::Unit(kind))).count();
        let sites = view.dig_sites().filter(|&site| is_in_reach(view, city.tile, site)).count();
        (diggers < sites.min(MOST_DIGGERS)).then_some(Order::Unit(kind))
    }

    pub(crate) fn run_errands(&mut self, seat: &mut Seat) {
        let rules = seat.view().rules();
        if rules.systems.trade != TradeSystem::Caravans {
            return;
        }
        let kinds = &rules.units;
        let is_due = |unit: &&Unit| {
            (kinds[unit.kind].trades || kinds[unit.kind].digs) && self.errands[unit.id].wakes <= seat.view().turn()
        };
        for (id, kind) in seat.view().units().filter(is_due).map(|unit| (unit.id, unit.kind)).collect::<Vec<_>>() {
            if kinds[kind].trades { self.send_trader(seat, id) } else { self.send_digger(seat, id) }
        }
    }

    /// With no route to run, it frees its slot for a unit in another city.
    fn send_trader(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let route =
            view.unit(id).and_then(|unit| best_route(view, view.city(view.surface(unit.tile).city?)?, unit.kind));
        if !route.is_some_and(|route| send(seat, Command::StartRoute(id, route.to))) {
            order(seat, id, UnitCommand::Disband);
        }
    }

    fn send_digger(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return };
        let is_taken =
            |site| view.units().any(|other| other.id != id && self.errands.task(other) == Some(Task::Dig(site)));
        let open = view.dig_sites().filter(|&site| is_in_reach(view, unit.tile, site) && !is_taken(site));
        let Some(site) = open.min_by_key(|&site| view.grid().step_distance(site, unit.tile)) else {
            order(seat, id, UnitCommand::Disband);
            return;
        };
        self.errands[id].task = Task::Dig(site);
        match self.go_to(seat, &[id], site) {
            Progress::Arrived => _ = send(seat, Command::Dig(id)),
            Progress::Underway => {}
            Progress::NoWay => self.errands.rest(seat.view(), id, 10),
        }
    }

    /// With no war on, the nearest free soldiers go for each camp near the player's cities.
    pub(crate) fn clear_camps(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let grid = seat.view().grid();
        if self.war.is_land_war() {
            return;
        }
        let is_near = |&camp: &TileId| view.cities().any(|city| grid.step_distance(city.tile, camp) <= CAMP_REACH);
        for camp in view.camps().filter(is_near).collect::<Vec<_>>() {
            for id in self.camp_party(seat.view(), camp) {
                self.errands.assign(id, Task::Hunt(camp));
                if self.go_beside(seat, &[id], camp) == Progress::Arrived && !seat.view().has_enemy(camp) {
                    order(seat, id, UnitCommand::Move(camp));
                    break;
                }
            }
        }
    }

    fn camp_party(&self, view: View, camp: TileId) -> Vec<UnitId> {
        let distance = |unit: &&Unit| view.grid().step_distance(unit.tile, camp);
        let is_fit = |unit: &&Unit| {
            self.catalog.duties[unit.kind] == Duty::Soldier
                && self.errands.task(unit) == Some(Task::Free)
                && view.rules().units[unit.kind].attacks()
                && 5 * unit.hit_points >= 4 * view.rules().defines.hit_points
                && area_of(view, unit.tile) == area_of(view, camp)
                && distance(unit) <= 2 * CAMP_REACH
        };
        let mut party: Vec<&Unit> = view.units().filter(is_fit).collect();
        party.sort_by_key(distance);
        party.iter().take(CAMP_PARTY).map(|unit| unit.id).collect()
    }
}

/// On the same landmass, not far, and in land that the player may enter.
fn is_in_reach(view: View, from: TileId, site: TileId) -> bool {
    let is_closed =
        |owner| view.living().contains(owner) && owner != view.me().id && !view.me().open_borders.contains(owner);
    area_of(view, site) == area_of(view, from)
        && view.grid().step_distance(from, site) <= DIG_REACH
        && !view.surface(site).owner.is_some_and(is_closed)
}
