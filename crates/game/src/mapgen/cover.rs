//! Terrain by latitude and dryness, and the features on it.

use super::noise;
use crate::mapgen::sketch::Sketch;
use regent_rules::formula::percent;
use regent_rules::{FeatureId, Ruleset};
use regent_world::{Dice, Grid, TileId};

/// From 0 at the equator to 100 at the poles.
fn latitude_percent(grid: &Grid, tile: TileId) -> i32 {
    grid.latitude(tile) * 10 / 9
}

pub fn lay_terrain(rules: &Ruleset, sketch: &mut Sketch, dice: &mut Dice) {
    let geography = &rules.geography;
    let grid = &sketch.grid;
    let is_land = |tile: TileId| !sketch.land[tile].is_water();
    let [deserts, plains, wobble] = [7, 5, 6].map(|wavelength| noise::ranked_field(grid, dice, wavelength, is_land));
    for (tile, land) in grid.tiles().zip(sketch.land.values_mut()).filter(|(_, land)| !land.is_water()) {
        land.terrain = match latitude_percent(grid, tile) + (wobble[tile] - 50) / 6 {
            75.. => geography.frozen,
            65.. => geography.cold,
            ..10 => geography.lush,
            20..50 if deserts[tile] < 32 + geography.desert_percent_change => geography.desert,
            _ if plains[tile] < 50 => geography.dry,
            _ => geography.lush,
        };
    }
}

pub fn lay_features(rules: &Ruleset, sketch: &mut Sketch, dice: &mut Dice) {
    let geography = &rules.geography;
    let is_land = |tile: TileId| !sketch.land[tile].is_water();
    let [tropics, woods] = [6, 3].map(|wavelength| noise::ranked_field(&sketch.grid, dice, wavelength, is_land));
    for tile in sketch.grid.tiles() {
        let latitude = latitude_percent(&sketch.grid, tile);
        let by_climate = [
            geography.pack_ice.filter(|_| dice.below(100) < 8 * (latitude - 87)),
            geography.tropics.filter(|_| tropics[tile] < percent(80, 100 - geography.tropics_latitude * latitude)),
            geography.woods.filter(|_| woods[tile] < 40),
        ];
        sketch.surface[tile].feature = by_chance(rules, sketch, tile, dice)
            .or_else(|| by_climate.into_iter().flatten().find(|&feature| fits(rules, sketch, tile, feature)));
    }
}

/// A feature that appears wherever its own chance says, such as an oasis or a flood plain.
pub fn by_chance(rules: &Ruleset, sketch: &Sketch, tile: TileId, dice: &mut Dice) -> Option<FeatureId> {
    let mut possible =
        rules.features.ids().filter(|&id| rules.features[id].appearance > 0 && fits(rules, sketch, tile, id));
    possible.find(|&id| dice.below(10_000) < rules.features[id].appearance)
}

fn fits(rules: &Ruleset, sketch: &Sketch, tile: TileId, id: FeatureId) -> bool {
    let feature = &rules.features[id];
    let beside_its_like = || sketch.grid.neighbours(tile).any(|near| sketch.surface[near].feature == Some(id));
    sketch.land[tile].suits(feature) && !(feature.no_adjacent && beside_its_like())
}
