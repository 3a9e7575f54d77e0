//! A player's score.

use crate::teams;
use regent_world::{City, PlayerId, TileId, World};

pub fn score(world: &World, id: PlayerId) -> i32 {
    let player = &world.players[id];
    let map = &world.map;
    let defines = &world.rules.defines;
    if defines.points.city > 0 {
        return points(world, id);
    }
    let is_held = |&tile: &TileId| world.turn - map.tiles[tile].owned_since >= defines.score_land_turns;
    let held_land = |player| map.holdings[player].tiles.shared(&map.masks.land).iter().filter(is_held).count();
    let wonders: i32 = world.lookups.wonders.iter().map(|&class| player.building_counts[class]).sum();
    // A vassal scores half of its own, and its master's team shares the other half.
    let shared = |measure: &dyn Fn(PlayerId) -> usize| {
        let from_vassals = teams::vassals_of_team(&world.players, id).iter().map(|vassal| measure(vassal) / 2);
        measure(id) / (1 + usize::from(player.vassalage.is_some()))
            + from_vassals.sum::<usize>() / world.players.team(id).len()
    };
    let parts = [
        (defines.score_population, shared(&|it| world.players[it].population as usize), map.most_population as usize),
        (defines.score_land, shared(&held_land), map.land_tiles.len()),
        (
            defines.score_techs,
            tech_points(world, id) as usize,
            world.lookups.tech_points.values().sum::<i32>() as usize,
        ),
        (defines.score_wonders, wonders as usize, world.lookups.wonders.len()),
    ];
    parts.iter().map(|&(factor, have, most)| i64::from(factor) * have as i64 / most.max(1) as i64).sum::<i64>() as i32
}

/// Where each thing that a player has is worth so many points.
fn points(world: &World, id: PlayerId) -> i32 {
    let defines = &world.rules.defines.points;
    let player = &world.players[id];
    let wonders = world.cities_of(id).flat_map(City::buildings).filter(|&it| world.rules.is_world_wonder(it));
    let beliefs = world.held_religion(id).map_or(0, |it| world.religions[it].beliefs.len());
    let parts = [
        (defines.city, player.cities.len()),
        (defines.citizen, player.population as usize),
        (defines.tile, player.land as usize),
        (defines.wonder, wonders.count()),
        (defines.tech, player.techs.len()),
        (defines.policy, player.policies.len()),
        (defines.work, world.cities_of(id).map(|city| city.works.len()).sum()),
        (defines.belief, beliefs),
    ];
    parts.into_iter().map(|(points, count)| points.saturating_mul(count as i32)).fold(0, i32::saturating_add)
}

pub fn tech_points(world: &World, id: PlayerId) -> i32 {
    world.players[id].techs.iter().map(|tech| world.lookups.tech_points[tech]).sum()
}
