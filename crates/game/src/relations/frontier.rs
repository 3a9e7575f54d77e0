//! How players lie to one another on the map, and their places by score.

use crate::{score, teams};
use regent_rules::{IdSet, Table};
use regent_world::{AreaId, City, Frontier, PlayerId, PlayerSet, Players, TileId, World};

/// Borders and scores move slowly, and measuring them reads every tile.
const SURVEY_TURNS: i32 = 4;

const HOMELAND_CITIES: usize = 3;

const CLOSE_STEPS: i32 = 6;

pub fn survey_rivals(world: &mut World) {
    if world.elapsed() % SURVEY_TURNS != 0 {
        return;
    }
    world.living.iter().for_each(|player| survey_cities(world, player));
    let map = &world.map;
    let landholder = |tile| map.surface[tile].owner.filter(|_| map.masks.land.contains(tile));
    for (owner, held) in map.holdings.iter() {
        // A player watches the tiles beside its own, so most need no look around.
        let is_watched = |&tile: &TileId| !map.watchers[tile].without(owner).is_empty();
        for tile in held.tiles.shared(&map.masks.land).iter().filter(is_watched) {
            let around =
                map.grid.neighbours(tile).map(|near| landholder(near).map_or(PlayerSet::default(), PlayerSet::of));
            for neighbour in
                around.fold(PlayerSet::default(), PlayerSet::joined).shared(world.living).without(owner).iter()
            {
                world.players[neighbour].relations[owner].frontier.border_tiles += 1;
            }
        }
    }
    let mut order: Vec<(i32, PlayerId)> =
        world.living.iter().map(|player| (-score::score(world, player), player)).collect();
    order.sort_unstable();
    order.into_iter().zip(0..).for_each(|((_, player), rank)| world.players[player].rank = rank);
}

fn survey_cities(world: &mut World, id: PlayerId) {
    let mut frontiers = Table::filled(world.players.len(), Frontier::default());
    let mut radii = IdSet::new(world.map.land.len());
    for tile in world.cities_of(id).flat_map(|city| world.map.grid.city_tiles(city.tile)) {
        if let Some(owner) = world.map.surface[tile].owner.filter(|&owner| owner != id && radii.insert(tile)) {
            frontiers[owner].stolen_tiles += 1;
        }
    }
    let homelands = homelands(world, id);
    let capital = world.capital_tile(id).map(|tile| world.map.land[tile].area);
    for city in world.cities.values().filter(|city| city.alive) {
        frontiers[city.owner].on_homeland |= homelands.contains(&world.area_of(city));
        frontiers[city.owner].on_capitals_landmass |= capital == Some(world.area_of(city));
    }
    world.players[id].relations.values_mut().zip(frontiers.values()).for_each(|(it, &new)| it.frontier = new);
}

fn homelands(world: &World, player: PlayerId) -> Vec<AreaId> {
    let mut areas: Vec<AreaId> = world.cities_of(player).map(|city| world.area_of(city)).collect();
    areas.sort_unstable();
    let settled = areas.chunk_by(AreaId::eq).filter(|cities| cities.len() >= HOMELAND_CITIES).map(|cities| cities[0]);
    settled.chain(world.capital_tile(player).map(|tile| world.map.land[tile].area)).collect()
}

pub fn is_land_target(players: &Players, player: PlayerId, target: PlayerId) -> bool {
    players.relation(player, target).frontier.is_land_target()
}

/// Whether the target, or anyone who would defend it, is a land target.
pub fn borders_on_protectors(players: &Players, player: PlayerId, target: PlayerId) -> bool {
    teams::protectors(players, target).iter().any(|defender| is_land_target(players, player, defender))
}

pub fn is_alone(world: &World, player: PlayerId) -> bool {
    world
        .living
        .minus(world.players.team(player))
        .iter()
        .all(|other| !world.players.relation(player, other).frontier.on_capitals_landmass)
}

/// How near the target's capital is beside the nearest and the farthest foreign one, in tiles.
pub fn nearness(world: &World, player: PlayerId, target: PlayerId) -> i32 {
    let Some(home) = world.capital_tile(player) else { return 0 };
    let distance = |other| {
        let tile = world.capital_tile(other)?;
        Some(
            world.map.grid.distance(home, tile)
                * if world.map.land[tile].area == world.map.land[home].area { 2 } else { 3 },
        )
    };
    let all = world.living.minus(world.players.team(player)).iter().filter_map(distance);
    let near = all.clone().min().unwrap_or(0);
    let far = all.max().unwrap_or(0).max(1);
    distance(target).map_or(0, |way| world.map.grid.max_distance() * (far - (way - near)) / far)
}

/// How much the target's cities crowd the player's.
pub fn closeness(world: &World, player: PlayerId, target: PlayerId) -> i32 {
    let crowding = |own: &City| {
        let weights = world.cities_of(target).filter_map(|theirs| {
            let across_water = world.area_of(theirs) != world.area_of(own);
            let steps = world.map.grid.step_distance(own.tile, theirs.tile);
            let steps = if across_water { (steps + 1) / 2 } else { steps };
            let fellows = || world.cities.values().filter(|it| it.alive && world.area_of(it) == world.area_of(theirs));
            let weight = (20 + 2 * theirs.population) * (CLOSE_STEPS + 1 - steps) / (CLOSE_STEPS + 1);
            (steps <= CLOSE_STEPS).then(|| weight * fellows().take(5).count() as i32 / 5)
        });
        let (best, total) = weights.fold((0, 0), |(best, total), weight: i32| (weight.max(best), total + weight));
        best + total / 4
    };
    world.cities_of(player).map(crowding).sum()
}
