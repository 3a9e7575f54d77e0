//! Small facts that every part of a mind reads off its view.

use crate::prelude::*;

/// A number of turns at the standard speed, at this game's.
pub(crate) fn scaled_turns(view: View, turns: i32) -> i32 {
    percent(turns, view.formulas().speed.scales.construct).clamp(1, 10_000)
}

pub(crate) fn area_of(view: View, tile: TileId) -> Option<AreaId> {
    view.land(tile).map(|land| land.area)
}

/// How far through the ruleset's eras the player is, in percent.
pub(crate) fn advancement(view: View) -> i32 {
    (100 * view.me().era.index() / (view.rules().eras.len() - 1).max(1)) as i32
}

pub(crate) fn has_wonder(view: View, city: &City) -> bool {
    view.rules().building_classes.iter().any(|(id, class)| class.limits.world.is_some() && city.has(id))
}

pub(crate) fn turns_to_build(view: View, city: &City, order: Order) -> i32 {
    let left = view.order_cost(order).unwrap_or(0) - city.hammers_in(order);
    (left - 1).max(0) / view.hammer_rate(city, order).max(1) + 1
}

pub(crate) fn holy_cities(view: View) -> i32 {
    view.rules().religions.ids().filter(|&religion| view.holds_holy_city(religion)).count() as i32
}

pub(crate) fn port_count(view: View) -> i32 {
    view.cities().filter(|city| view.is_coastal(city.tile)).count() as i32
}

pub(crate) fn win_percent(view: View, unit: &Unit, tile: TileId) -> i32 {
    view.odds(unit, tile).map_or(100, |odds| odds.win_percent)
}
