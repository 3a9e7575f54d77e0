//! Trade units and their routes.

use super::movement::command_unit;
use crate::facts::ambition;
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::{City, Command, RouteKind, Seat, TradeRoute, UnitCommand, UnitId, View};
use regent_rules::{Ambition, Gain, UnitTypeId};

/// A route abroad gets a premium, since finishing it also triggers a bonus, and a city-state gives influence for it.
pub(crate) fn route_worth(weights: &Weights, route: &TradeRoute) -> i64 {
    let w = &weights.caravans;
    let abroad = match route.kind {
        RouteKind::Home => 0,
        RouteKind::Foreign => w.foreign_route,
        RouteKind::CityState => w.city_state_route,
    };
    w.gold * route.gains[Gain::Gold]
        + w.science * (route.gains[Gain::Science] + route.gains[Gain::Culture])
        + w.food * (route.gains[Gain::Food] + route.gains[Gain::Production])
        + abroad
}

/// The best trade route from the city, leaving out any to a rival that it plans to attack.
pub(crate) fn best_route(weights: &Weights, view: View, city: &City, unit: UnitTypeId) -> Option<TradeRoute> {
    let victim = view.me().intent.plan.as_ref().map(|plan| plan.victim);
    let me = view.me().id;
    // A route brings tourism, and the culture that it sways least stands between a leader and that victory.
    let rivals = view.me().met.shared(view.living()).without(me).iter();
    let holdout =
        rivals.filter(|_| ambition(view) == Ambition::Culture).min_by_key(|&it| view.cultural_influence(me, it));
    view.routes_from(city, unit).filter(|route| Some(route.partner) != victim).max_by_key(|route| {
        route_worth(weights, route) + i64::from(Some(route.partner) == holdout) * weights.caravans.swaying_route
    })
}

/// A trade unit with no route to run is disbanded, which frees its slot for a unit in another city.
pub(super) fn send_trader(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let route = view
        .unit(id)
        .and_then(|unit| best_route(&ai.weights, view, view.city(view.surface(unit.tile).city?)?, unit.kind));
    if route.is_none_or(|route| seat.send(&Command::StartRoute(id, route.to)).is_err()) {
        command_unit(seat, id, UnitCommand::Disband);
    }
}
