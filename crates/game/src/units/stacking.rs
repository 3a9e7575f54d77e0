//! One fighter of each domain to a tile. Others may pass through, and are sent on if they stay.

use super::mover::Mover;
use super::roster;
use regent_rules::StackingSystem;
use regent_world::{PlayerId, TileId, Unit, World};

/// The fighters on a tile that leave the unit no room there.
fn in_the_way<'w>(world: &'w World, unit: &'w Unit, tile: TileId) -> impl Iterator<Item = &'w Unit> {
    let kinds = &world.rules.units;
    let is_bound = world.rules.systems.stacking == StackingSystem::OnePerTile && kinds[unit.kind].fights();
    let others =
        world.units_at(tile).take_while(move |_| is_bound).filter(move |it| it.id != unit.id && it.carrier.is_none());
    others.filter(move |it| kinds[it.kind].fights() && kinds[it.kind].domain == kinds[unit.kind].domain)
}

#[inline]
pub fn has_room(world: &World, unit: &Unit, tile: TileId) -> bool {
    world.map.occupants[tile].is_empty() || in_the_way(world, unit, tile).next().is_none()
}

/// Of a player's own, the one that has stood longest stays. One with nowhere near to go stays too.
pub fn spread_out(world: &mut World, player: PlayerId) {
    const FARTHEST: i32 = 5;
    if world.rules.systems.stacking != StackingSystem::OnePerTile {
        return;
    }
    world.for_each_unit(player, |world, id| {
        let unit = &world.units[id];
        let rank = |it: &Unit| (it.owner != player, it.fortified_turns, !it.moved, std::cmp::Reverse(it.serial));
        if unit.carrier.is_some() || in_the_way(world, unit, unit.tile).all(|other| rank(other) < rank(unit)) {
            return;
        }
        let (map, enemies) = (&world.map, world.players[player].enemies);
        let mover = Mover::new(world, unit);
        let is_free = |&tile: &TileId| {
            let surface = &map.surface[tile];
            mover.can_enter(tile, surface)
                && has_room(world, unit, tile)
                && !map.occupants[tile].meets(enemies)
                && (surface.city.is_none() || surface.owner == Some(player))
        };
        let is_wet = |&tile: &TileId| map.land[tile].is_water() != map.land[unit.tile].is_water();
        let refuge =
            (1..=FARTHEST).find_map(|reach| map.grid.within(unit.tile, reach).filter(is_free).min_by_key(is_wet));
        refuge.into_iter().for_each(|tile| roster::place_unit(world, id, tile));
    });
}
