//! Fresh water, carried from farm to farm.

use regent_rules::{IdSet, Ruleset, Stat};
use regent_world::{Map, PlayerId, Players, TileId, World};

pub fn has_water(map: &Map, tile: TileId) -> bool {
    map.land[tile].fresh_water || map.grid.neighbours(tile).any(|near| map.masks.irrigated.contains(near))
}

/// Whether water would pass through the tile if it reached it.
pub fn carries_water(rules: &Ruleset, map: &Map, players: &Players, tile: TileId) -> bool {
    let surface = &map.surface[tile];
    let is_channel = match surface.improvement {
        Some(improvement) => rules.improvements[improvement].carries_irrigation,
        None => surface.city.is_some() && !map.land[tile].is_hills(),
    };
    is_channel && surface.owner.is_some_and(|owner| spreads_irrigation(players, owner))
}

fn spreads_irrigation(players: &Players, player: PlayerId) -> bool {
    players[player].empire.effects.has(Stat::SpreadsIrrigation)
}

/// Has the next update work it all out again.
pub fn outdate(map: &mut Map) {
    map.irrigation_stale = true;
    map.new_channels = None;
}

pub fn note_change(world: &mut World, tile: TileId) {
    let map = &mut world.map;
    match (map.tiles[tile].irrigated, carries_water(world.rules, map, &world.players, tile)) {
        (true, false) => outdate(map),
        (false, true) => {
            map.irrigation_stale = true;
            map.new_channels.iter_mut().for_each(|channels| channels.push(tile));
        }
        _ => {}
    }
}

pub fn update_irrigation(world: &mut World) {
    if !std::mem::take(&mut world.map.irrigation_stale) {
        return;
    }
    let World { rules, map, players, .. } = world;
    // Water that passes over the sea leaves no wet tile to go on from.
    let stays_on_land = !rules.improvements.values().any(|it| it.on_water && it.carries_irrigation);
    let wet = match map.new_channels.replace(Vec::new()).filter(|_| stays_on_land) {
        Some(mut open) => {
            open.retain(|&tile| has_water(map, tile) && carries_water(rules, map, players, tile));
            spread(rules, map, players, map.masks.irrigated.clone(), open)
        }
        None => irrigated_tiles(rules, map, players),
    };
    let was_wet = std::mem::take(&mut world.map.masks.irrigated);
    for tile in wet.minus(&was_wet).chain(was_wet.minus(&wet)) {
        world.map.tiles[tile].irrigated = wet.contains(tile);
        for near in world.map.grid.neighbours(tile) {
            world.mark_tile_stale(near);
        }
    }
    world.map.masks.irrigated = wet;
}

pub fn irrigated_tiles(rules: &Ruleset, map: &Map, players: &Players) -> IdSet<TileId> {
    let mut open = Vec::new();
    for (_, holding) in map.holdings.iter().filter(|&(owner, _)| spreads_irrigation(players, owner)) {
        let fresh = holding.tiles.shared(&map.masks.fresh_land);
        open.extend(fresh.iter().filter(|&tile| carries_water(rules, map, players, tile)));
    }
    spread(rules, map, players, IdSet::new(map.land.len()), open)
}

/// Adds to the wet tiles those that are `open`, and all that water reaches from there.
fn spread(
    rules: &Ruleset,
    map: &Map,
    players: &Players,
    mut wet: IdSet<TileId>,
    mut open: Vec<TileId>,
) -> IdSet<TileId> {
    while let Some(tile) = open.pop() {
        if wet.insert(tile) {
            open.extend(
                map.grid
                    .neighbours(tile)
                    .filter(|&next| !wet.contains(next) && carries_water(rules, map, players, next)),
            );
        }
    }
    wet.shared(&map.masks.land)
}
