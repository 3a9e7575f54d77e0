//! Sea, land, hills and peaks.

use super::noise;
use crate::mapgen::sketch::Sketch;
use regent_rules::{Ruleset, Table};
use regent_world::{Dice, Grid, MapKind, Relief, TileId};

pub fn raise_unit(rules: &Ruleset, grid: &Grid, kind: MapKind, dice: &mut Dice) -> Table<TileId, Relief> {
    let geography = &rules.geography;
    let (water_percent, wavelength, octaves) = match kind {
        MapKind::Pangaea => (74, grid.width / 3, 4),
        // The real games that the engine is held against had this much sea.
        MapKind::Continents => (78, grid.width / 3, 4),
        MapKind::Archipelago => (78, 13, 3),
    };
    let water_percent = (water_percent + geography.water_percent_change).clamp(10, 90);
    let mut heights = noise::field(grid, dice, wavelength, octaves, |_| true);
    let rift = 400 + dice.below(200);
    grid.tiles().for_each(|tile| heights[tile] -= sinking(grid, kind, tile, rift));
    let heights = noise::percentiles(&heights, |_| true);
    let is_land = |tile: TileId| heights[tile] >= water_percent;
    let ridges = noise::ranked_field(grid, dice, 9, is_land);
    let summits = noise::ranked_field(grid, dice, 4, is_land);
    let relief_of = |tile| {
        // Two bands of one field wind across the land as ranges.
        let in_range =
            |middle: i32| (middle - geography.hill_range..middle + geography.hill_range).contains(&ridges[tile]);
        let inland = || grid.neighbours(tile).all(is_land);
        if !is_land(tile) || (rules.defines.lake_rand > 0 && inland() && dice.one_in(rules.defines.lake_rand)) {
            Relief::Water
        } else if !in_range(25) && !in_range(75) {
            Relief::Flat
        } else if summits[tile] < geography.peak_percent {
            Relief::Peak
        } else {
            Relief::Hills
        }
    };
    grid.tiles().map(relief_of).collect()
}

/// How far the kind of map pushes a tile under. `rift` is where the second ocean lies, in thousandths of the width.
fn sinking(grid: &Grid, kind: MapKind, tile: TileId, rift: i32) -> i32 {
    let (x, y) = grid.position(tile);
    let x = 1000 * x / grid.width;
    let y = (2000 * y / (grid.height - 1) - 1000).abs();
    let polar = 6 * (y - 750).max(0);
    match kind {
        MapKind::Pangaea => polar + (3 * (2 * x - 1000).pow(2) + 2 * y * y) / 1500,
        MapKind::Continents => {
            let from_rift = x.min(1000 - x).min((x - rift).abs());
            polar + y * y / 2500 + (170 - from_rift).max(0).pow(2) / 22
        }
        MapKind::Archipelago => polar,
    }
}

/// Noise can still split a pangaea, or drown one of the continents.
pub fn is_true_to_kind(sketch: &Sketch, kind: MapKind) -> bool {
    let sizes = || sketch.areas.values().filter(|area| !area.water).map(|area| area.tiles.len());
    let largest_percent = 100 * sizes().max().unwrap_or(0) / sizes().sum::<usize>().max(1);
    match kind {
        MapKind::Pangaea => largest_percent >= 85,
        MapKind::Continents => largest_percent <= 70,
        MapKind::Archipelago => true,
    }
}
