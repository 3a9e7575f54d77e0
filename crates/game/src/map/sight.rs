//! Fog of war. Each player counts its eyes on each tile: an owned tile sees its neighbours, and a unit sees further.

use crate::map::{contact, network};
use regent_rules::{Ability, HandicapField, Purpose, Ruleset, SightSystem, Stat};
use regent_world::{
    ADJACENT, EVERYTHING_NEAR, Grid, Lookout, Map, NEAR_BITS, PlayerId, Players, TileId, Unit, UnitId, World, bits,
};

const NEAR_RANGE: i32 = 2;

const MOST_RANGE: i32 = 40;

/// What a unit sees from where it stands. Cargo sees nothing of its own.
pub fn sight_of(world: &World, unit: &Unit) -> u32 {
    let far_at_sea =
        world.map.land[unit.tile].is_water() && world.players[unit.owner].empire.effects.has(Stat::FarSightAtSea);
    match unit.carrier {
        Some(_) => 0,
        None if world.rules.systems.sight == SightSystem::Range => {
            sight_by_range(world, unit, if far_at_sea { EVERYTHING_NEAR } else { world.map.sight_lines[unit.tile] })
        }
        None => match world.rules.defines.sight.unit_range + unit.abilities.get(Ability::Sight) {
            ..NEAR_RANGE if !far_at_sea => world.map.sight_lines[unit.tile],
            range => square(&world.map.grid, range.max(NEAR_RANGE)),
        },
    }
}

/// The mask that sees every tile within a range.
pub fn square(grid: &Grid, range: i32) -> u32 {
    // Halfway round the world a square of tiles stops, and a distance does not.
    let farthest = MOST_RANGE.min((grid.width - 1) / 2);
    match range {
        ..NEAR_RANGE => ADJACENT,
        NEAR_RANGE => EVERYTHING_NEAR,
        _ => EVERYTHING_NEAR | (range.min(farthest) as u32) << NEAR_BITS,
    }
}

/// Brings a unit's eyes up to date, given the tile that it last looked from.
pub fn look_again(world: &mut World, id: UnitId, from: TileId) {
    let unit = &world.units[id];
    let owner = unit.owner;
    let tile = unit.tile;
    let old = unit.sight;
    let new = if unit.alive { sight_of(world, unit) } else { 0 };
    if (tile, new) == (from, old) {
        return;
    }
    world.units[id].sight = new;
    move_eyes(world, owner, (from, old), (tile, new));
}

pub fn add_lookout(world: &mut World, player: PlayerId, lookout: Lookout) {
    if !world.players[player].lookouts.contains(&lookout) {
        world.players[player].lookouts.push(lookout);
        move_eyes(world, player, (lookout.tile, 0), (lookout.tile, square(&world.map.grid, lookout.range)));
    }
}

pub fn drop_lookouts(world: &mut World, player: PlayerId, is_over: impl Fn(&Lookout) -> bool) {
    for lookout in world.players[player].lookouts.extract_if(.., |it| is_over(it)).collect::<Vec<_>>() {
        move_eyes(world, player, (lookout.tile, square(&world.map.grid, lookout.range)), (lookout.tile, 0));
    }
}

#[inline]
fn move_eyes(world: &mut World, owner: PlayerId, (from, old): (TileId, u32), (tile, new): (TileId, u32)) {
    open_eyes(world, owner, tile, new & EVERYTHING_NEAR);
    if new.max(old) > EVERYTHING_NEAR {
        look_far(world, owner, (from, old), (tile, new));
    }
    close_eyes(&mut world.map, &mut world.players, owner, from, old & EVERYTHING_NEAR);
}

pub fn pass_territory_sight(world: &mut World, tile: TileId, from: Option<PlayerId>, to: Option<PlayerId>) {
    from.into_iter().for_each(|player| close_eyes(&mut world.map, &mut world.players, player, tile, ADJACENT));
    to.into_iter().for_each(|player| open_eyes(world, player, tile, ADJACENT));
}

pub fn retrace_sight_around(world: &mut World, changed: TileId) {
    world.map.grid.neighbours(changed).for_each(|tile| retrace_sight(world, tile));
}

pub fn retrace_sight(world: &mut World, tile: TileId) {
    world.map.sight_lines[tile] = world.map.trace_sight(world.rules, tile);
    world.for_each_unit_at(tile, |world, unit| look_again(world, unit, tile));
}

fn open_eyes(world: &mut World, player: PlayerId, from: TileId, mask: u32) {
    let near = world.map.grid.near(from);
    for tile in bits(mask.into()).filter_map(|index| near[index]) {
        let eyes = &mut world.players[player].knowledge.eyes[tile];
        *eyes += 1;
        if *eyes == 1 {
            world.map.watchers[tile].set(player, true);
            reveal(world.rules, &world.map, &mut world.players, player, tile);
            let mut present = world.map.occupants[tile];
            world.map.surface[tile].owner.into_iter().for_each(|owner| present.set(owner, true));
            contact::meet_all(world, player, present);
        }
    }
}

fn close_eyes(map: &mut Map, players: &mut Players, player: PlayerId, from: TileId, mask: u32) {
    let eyes = &mut players[player].knowledge.eyes;
    let near = map.grid.near(from);
    for tile in bits(mask.into()).filter_map(|index| near[index]) {
        eyes[tile] -= 1;
        if eyes[tile] == 0 {
            map.watchers[tile].set(player, false);
        }
    }
}

/// Shows a player the tile as it is now.
pub fn reveal(rules: &Ruleset, map: &Map, players: &mut Players, player: PlayerId, tile: TileId) {
    let knowledge = &mut players[player].knowledge;
    knowledge.surface[tile] = map.surface[tile];
    if knowledge.revealed.insert(tile) {
        knowledge.columns[map.grid.position(tile).0 as usize] = true;
        map.grid.neighbours(tile).for_each(|near| knowledge.unknown_beside[near] -= 1);
        network::update_network(rules, map, players, player, tile);
    }
}

/// Shows a player the tiles that only another knows, as that one last saw them.
pub fn share_map(rules: &Ruleset, map: &Map, players: &mut Players, from: PlayerId, to: PlayerId) {
    let news: Vec<TileId> = players[from].knowledge.revealed.minus(&players[to].knowledge.revealed).collect();
    for tile in news {
        reveal(rules, map, players, to, tile);
        players[to].knowledge.surface[tile] = players[from].knowledge.surface[tile];
    }
}

/// The tiles past the nearest that a unit with that mask sees.
pub fn far_tiles(grid: &Grid, from: TileId, sight: u32) -> impl Iterator<Item = TileId> + '_ {
    let range = (sight >> NEAR_BITS) as i32;
    grid.within(from, range).filter(move |&tile| grid.step_distance(from, tile) > NEAR_RANGE)
}

/// A range of 1, or on hexes of 2, follows the lines of sight, and a greater one sees over everything.
fn sight_by_range(world: &World, unit: &Unit, plain: u32) -> u32 {
    let formulas = world.formulas(unit.owner);
    let own = &world.rules.units[unit.kind];
    let is_exempt = own.trades || world.rules.units[unit.kind].purpose == Purpose::Explore;
    let bonus = if is_exempt { 0 } else { formulas.handicap(HandicapField::Sight) };

    match (own.sight_range + unit.abilities.get(Ability::Sight)).max(1) + bonus {
        ..NEAR_RANGE if world.map.grid.has_hexes() => ADJACENT,
        NEAR_RANGE if world.map.grid.has_hexes() => plain,
        ..NEAR_RANGE => plain,
        range => square(&world.map.grid, range),
    }
}

/// Moves a unit's far eyes from one tile and mask to another.
fn look_far(world: &mut World, player: PlayerId, (from, old): (TileId, u32), (to, new): (TileId, u32)) {
    const ITSELF: u32 = 1;
    let grid = &world.map.grid;
    let sees =
        |at, sight: u32, tile| (NEAR_RANGE + 1..=(sight >> NEAR_BITS) as i32).contains(&grid.step_distance(at, tile));
    let gained = far_tiles(grid, to, new).filter(|&tile| !sees(from, old, tile)).map(|tile| (tile, true));
    let lost = far_tiles(grid, from, old).filter(|&tile| !sees(to, new, tile)).map(|tile| (tile, false));
    for (tile, is_gained) in gained.chain(lost).collect::<Vec<_>>() {
        if is_gained {
            open_eyes(world, player, tile, ITSELF)
        } else {
            close_eyes(&mut world.map, &mut world.players, player, tile, ITSELF)
        }
    }
}
