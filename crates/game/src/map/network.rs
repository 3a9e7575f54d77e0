//! Which tiles trade can pass between, for each player. Two neighbours that carry it the same way are joined.

use regent_rules::{Ruleset, Stat, Table, TradeSystem};
use regent_world::ways::{PORT, RIVER, ROAD, SEA};
use regent_world::{Map, PlayerId, PlayerSet, Players, Surface, TileId, World};

#[inline]
fn trade_ways(rules: &Ruleset, map: &Map, players: &Players, id: PlayerId, tile: TileId, surface: &Surface) -> u8 {
    let player = &players[id];
    let land = &map.land[tile];
    let unknown = surface.owner.is_none() && !player.knowledge.revealed.contains(tile);
    if unknown || player.enemies.holds(surface.owner) || land.is_impassable(rules, surface.feature) {
        return 0;
    }
    let own = surface.owner == Some(id);
    if land.is_water() {
        return if own || player.empire.trade_terrains.contains(land.terrain) { SEA } else { 0 };
    }
    let river = land.riverside()
        && rules.systems.trade != TradeSystem::Roads
        && !rules.systems.stockpiles
        && (own || player.empire.effects.has(Stat::RiverTrade));
    u8::from(surface.route.is_some()) * ROAD + u8::from(river) * RIVER + u8::from(surface.city.is_some()) * PORT
}

/// Takes in a change to what a player knows of one tile, or may do there.
pub fn update_network(rules: &Ruleset, map: &Map, players: &mut Players, player: PlayerId, tile: TileId) {
    let ways = trade_ways(rules, map, players, player, tile, &map.surface[tile]);
    players[player].network.set_ways(&map.grid, tile, ways);
}

/// Takes in a change to a tile's surface. Most are nothing to trade, and spare a look at every player's tables.
pub fn update_networks_at(rules: &Ruleset, map: &Map, players: &mut Players, tile: TileId, before: &Surface) {
    let land = &map.land[tile];
    let after = &map.surface[tile];
    let bearing = |surface: &Surface| {
        let has_route = surface.route.is_some();
        let has_city = surface.city.is_some();
        let carries = has_route || has_city || land.is_water() || land.riverside();
        (carries && !land.is_impassable(rules, surface.feature)).then_some((surface.owner, has_route, has_city))
    };
    if bearing(before) != bearing(after) {
        let is_touched = |&id: &PlayerId| {
            trade_ways(rules, map, players, id, tile, before) != trade_ways(rules, map, players, id, tile, after)
        };
        let touched: PlayerSet = players.ids().filter(is_touched).collect();
        touched.iter().for_each(|player| update_network(rules, map, players, player, tile));
    }
}

/// Takes in a change of techs, which can touch any tile but those that carry nothing for being unknown.
pub fn update_whole_network(rules: &Ruleset, map: &Map, players: &mut Players, player: PlayerId) {
    for tile in map.grid.tiles() {
        if map.surface[tile].owner.is_some() || players[player].knowledge.revealed.contains(tile) {
            update_network(rules, map, players, player, tile);
        }
    }
}

/// Takes in wars that have begun or ended among these players.
pub fn update_networks_among(world: &mut World, players: PlayerSet) {
    let tiles: Vec<TileId> = players.iter().flat_map(|owner| world.map.holdings[owner].tiles.iter()).collect();
    for player in players.iter() {
        tiles.iter().for_each(|&tile| update_network(world.rules, &world.map, &mut world.players, player, tile));
    }
}

/// Each tile's group, found with no cache.
pub fn flooded_groups(
    rules: &Ruleset,
    map: &Map,
    players: &Players,
    player: PlayerId,
) -> Table<TileId, Option<TileId>> {
    let ways =
        map.surface.iter().map(|(tile, surface)| trade_ways(rules, map, players, player, tile, surface)).collect();
    regent_world::flooded_groups(&map.grid, &ways)
}
