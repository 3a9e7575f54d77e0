//! Units that a change of borders or of relations leaves where they may not be.

use crate::units::mover::Mover;
use crate::units::roster;
use regent_world::{PlayerId, TileId, Unit, UnitId, World};

/// Whether the borders, the city and the other units on the tile let the unit be there.
pub fn may_stay(world: &World, unit: &Unit, tile: TileId) -> bool {
    let surface = &world.map.surface[tile];
    let enemies = world.players[unit.owner].enemies;
    let at_home = surface.owner == Some(unit.owner);
    let is_hidden = world.rules.units[unit.kind].is_hidden;
    // An animal that a border overtakes is not moved; it only cannot walk in.
    let tolerated = unit.owner == world.players.barbarians() || Mover::new(world, unit).is_welcome(tile, surface);
    tolerated
        && roster::can_stand(world.rules, &world.map, unit.kind, tile)
        && (is_hidden || !(surface.city.is_some() && enemies.holds(surface.owner)))
        && (is_hidden || at_home || !world.map.occupants[tile].meets(enemies))
}

pub fn evict_trespassers(world: &mut World, tile: TileId) {
    if world.map.first_unit[tile].is_some() {
        world.for_each_unit_at(tile, evict_if_trespassing);
    }
}

pub fn evict_all(world: &mut World, one: PlayerId, other: PlayerId) {
    [one, other].into_iter().for_each(|player| world.for_each_unit(player, evict_if_trespassing));
}

fn evict_if_trespassing(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    if unit.carrier.is_none() && !may_stay(world, unit, unit.tile) {
        evict(world, id);
    }
}

/// Sends it to the nearest other tile where it may be, its owner's land first. With none, it is lost.
pub fn evict(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    let map = &world.map;
    let mover = Mover::new(world, unit);
    let enemies = world.players[unit.owner].enemies;
    let is_open = |&tile: &TileId| {
        let surface = &map.surface[tile];
        tile != unit.tile
            && mover.can_enter(tile, surface)
            && !enemies.holds(surface.owner)
            && !map.occupants[tile].meets(enemies)
    };
    let remoteness = |&tile: &TileId| {
        let overseas = map.land[tile].area != map.land[unit.tile].area;
        (2 * map.grid.distance(unit.tile, tile) + i32::from(map.surface[tile].owner != Some(unit.owner)))
            * if overseas { 3 } else { 1 }
    };
    let reaches = [3, 9, map.grid.width.max(map.grid.height)];
    match reaches.into_iter().find_map(|reach| map.grid.within(unit.tile, reach).filter(is_open).min_by_key(remoteness))
    {
        Some(refuge) => {
            world.units[id].job = None;
            roster::place_unit(world, id, refuge);
        }
        None => roster::kill_unit(world, id),
    }
}
