//! What a tile yields.

pub mod by_effects;
pub mod landscape;
pub mod layers;

use regent_rules::{TerrainSystem, Totals, Yields};
use regent_world::{PlayerId, Surface, TileId, World};

/// What the tile would give the player with that surface. `effects` are those of the city that works it.
pub fn tile_yields(world: &World, player: PlayerId, tile: TileId, surface: &Surface, effects: &Totals) -> Yields {
    let rules = world.rules;
    let land = &world.map.land[tile];

    match rules.systems.terrain {
        TerrainSystem::Effects => by_effects::yields_by_effects(world, player, tile, surface, effects),
        _ if land.is_impassable(rules, surface.feature) => Yields::default(),
        TerrainSystem::Layers => layers::layered_yields(world, player, tile, surface, effects),
        TerrainSystem::Landscape(_) => {
            landscape::tile_yields_under(world, player, tile, surface, effects, world.government(player))
        }
    }
}
