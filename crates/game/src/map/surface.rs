//! Changing what stands on a tile.

use crate::map::{irrigation, network, sight};
use regent_rules::{Count, Effect, Requirement};
use regent_world::{Stale, Surface, TileId, World};

/// The one way to change a surface: it keeps memories, trade networks and cities in step.
pub fn alter(world: &mut World, tile: TileId, change: impl FnOnce(&mut Surface)) {
    let before = world.map.surface[tile];
    change(&mut world.map.surface[tile]);
    let after = world.map.surface[tile];
    if after == before {
        return;
    }
    for player in world.map.watchers[tile].iter() {
        world.players[player].knowledge.surface[tile] = after;
    }
    if before.owner != after.owner {
        world.map.pass_holding(tile, before.owner, after.owner);
    }
    if before.improvement != after.improvement {
        world.map.tiles[tile].growth = 0;
    }
    if before.feature != after.feature {
        sight::retrace_sight_around(world, tile);
    }
    network::update_networks_at(world.rules, &world.map, &mut world.players, tile, &before);
    irrigation::note_change(world, tile);
    let cheers = |surface: Surface| {
        surface
            .improvement
            .map(|id| &world.rules.improvements[id])
            .is_some_and(|it| it.happiness != 0 || it.health_percent != 0)
    };
    if before.feature != after.feature || cheers(before) || cheers(after) {
        // These bear on the health and mood of every city in reach.
        for city in world.map.grid.city_tiles(tile).filter_map(|near| world.map.surface[near].city) {
            world.cities[city].stale |= Stale::EFFECTS;
        }
    }
    if before.improvement != after.improvement && world.rules.systems.tallies {
        // Some improvements yield for their neighbours.
        world.map.grid.neighbours(tile).for_each(|near| world.mark_tile_stale(near));
    }
    world.mark_tile_stale(tile);
    if let Some(city) = world.map.tiles[tile].assigned.map(|city| &mut world.cities[city]) {
        let counts =
            before.improvement != after.improvement && city.effects().conditional.iter().any(goes_by_improvement);
        city.stale |= Stale::EFFECTS.when(counts);
    }
}

fn goes_by_improvement(effect: &Effect) -> bool {
    matches!(effect.per, Some(Count::Improvement(_))) || matches!(effect.requires, Some(Requirement::Improvement(_)))
}
