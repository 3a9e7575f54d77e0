//! Global warming, from buildings' unhealth and from explosions.

use crate::map::{sight, surface};
use regent_rules::formula::WarmingFactors;
use regent_rules::{Stat, TerrainId};
use regent_world::{City, Draw, TileId, World};

/// More than this would turn any map to desert within a few turns.
const MOST_TRIES: i32 = 1000;

pub fn warm_the_world(world: &mut World) {
    let rules = world.rules;
    let Some(desert) = rules.standard.warmed_terrain else { return };
    // A building that spares its city the unhealth does not spare the world.
    let unhealth = |city: &City| city.effects()[Stat::BuildingUnhealth];
    let factors = WarmingFactors {
        building_unhealth: world.cities.values().filter(|city| city.alive).map(unhealth).fold(0, i32::saturating_add),
        explosions: world.explosions,
        tiles: world.map.land.len() as i32,
        land_tiles: world.map.land_tiles.len() as i32,
        wooded_tiles: 0,
    };
    let formulas = world.formulas(world.active);
    if formulas.warming(&factors).0 <= 0 {
        return;
    }
    let is_wooded = |&&tile: &&TileId| world.map.surface[tile].feature.is_some_and(|it| rules.features[it].growth > 0);
    let wooded_tiles = world.map.land_tiles.iter().filter(is_wooded).count() as i32;
    let (tries, chance) = formulas.warming(&WarmingFactors { wooded_tiles, ..factors });
    let mut dice = world.dice(Draw::Warming, 0);
    let mut open = world.map.land_tiles.clone();
    open.retain(|&tile| world.map.surface[tile].city.is_none());
    for _ in 0..tries.min(MOST_TRIES) {
        if let Some(tile) = dice.pick(&open).filter(|_| dice.chance(chance)) {
            scorch(world, tile, desert);
        }
    }
}

fn scorch(world: &mut World, tile: TileId, desert: TerrainId) {
    let land = &world.map.land[tile];
    match world.map.surface[tile].feature {
        Some(feature) if Some(feature) == world.rules.standard.fallout => return,
        Some(_) => {}
        None if land.terrain == desert || land.natural_yields(world.rules, None, None).sum() <= 1 => return,
        None => {
            world.map.land[tile].terrain = desert;
            world.map.grid.near(tile).into_iter().flatten().for_each(|near| sight::retrace_sight(world, near));
            world.mark_stale(world.map.tiles[tile].assigned);
        }
    }
    surface::alter(world, tile, |surface| (surface.feature, surface.improvement) = (None, None));
}
