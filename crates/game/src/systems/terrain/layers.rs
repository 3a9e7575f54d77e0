//! A terrain, hills, a feature, an improvement and a route each add their yields.

use crate::map::irrigation;
use regent_rules::{Totals, Yield, YieldStat, Yields, lookup};
use regent_world::{PlayerId, Surface, TileId, World};

#[inline]
pub fn layered_yields(world: &World, player: PlayerId, tile: TileId, surface: &Surface, effects: &Totals) -> Yields {
    let rules = world.rules;
    let land = &world.map.land[tile];
    let owner = &world.players[player];
    let bonus = world.known_bonus(player, tile);
    let mut yields = land.natural_yields(rules, surface.feature, bonus);
    if let Some(id) = surface.improvement {
        let improvement = &rules.improvements[id];
        yields.add_tile(owner.empire.improvement_yields[id]);
        if world.map.grid.has_river_edge(land) {
            yields.add_tile(improvement.river_yields);
        }
        if land.is_hills() {
            yields.add_tile(improvement.hills_yields);
        }
        if improvement.irrigated_yields != Yields::default() && irrigation::has_water(&world.map, tile) {
            yields.add_tile(improvement.irrigated_yields);
        }
        yields.add_tile(surface.route.and_then(|route| lookup(&improvement.route_yields, route)).unwrap_or_default());
        if let Some(worked) = bonus.and_then(|bonus| lookup(&improvement.bonuses, bonus)) {
            yields.add_tile(worked.yields);
        }
    }
    if let Some(route) = surface.route {
        yields.add_tile(rules.routes[route].yields);
    }
    if land.is_water() {
        yields.add_tile(effects[YieldStat::SeaTiles]);
    } else if land.riverside() {
        yields.add_tile(effects[YieldStat::RiverTiles]);
    }
    Yields::from_fn(Yield::OF_TILES, |kind| {
        let floor = if surface.city.is_some() { rules.yields.city_minimum[kind] } else { 0 };
        let mut amount = yields[kind].max(floor);
        if (1..=amount).contains(&owner.empire.extra_yield_from[kind]) {
            amount += rules.defines.extra_yield;
        }
        if owner.golden_turns > 0 && amount >= rules.yields.golden_age_threshold[kind] {
            amount += rules.yields.golden_age[kind];
        }
        amount
    })
}
