//! Terrain by latitude and dryness, and the features on it.

use super::noise;
use crate::mapgen::sketch::Sketch;
use regent_rules::formula::percent;
use regent_rules::{FeatureId, Id, Ruleset};
use regent_world::{Dice, Grid, Settings, TileId};

const DESERT_PERCENT: i32 = 30;
const DRY_PERCENT: i32 = 51;
const TROPICS_PERCENT: i32 = 78;

/// From 0 at the equator to 100 at the poles.
fn latitude_percent(grid: &Grid, tile: TileId) -> i32 {
    (200 * grid.position(tile).1 - 100 * grid.height).abs() / grid.height
}

/// How many swells go round the world in the fields of terrain and of features. Larger worlds have more.
pub fn swells(rules: &Ruleset, settings: &Settings) -> [f32; 2] {
    let usual = match rules.worlds[settings.scale.world].grid_width {
        ..16 => -1,
        16..=21 => 0,
        _ => 1,
    };
    let changes = rules.geography.grain_changes.get(settings.scale.world.index()).copied().unwrap_or_default();
    changes.map(|change| libm::ldexpf(13.0, change.unwrap_or(usual).clamp(-4, 4)))
}

pub fn lay_terrain(rules: &Ruleset, sketch: &mut Sketch, swells: f32, dice: &mut Dice) {
    let geography = &rules.geography;
    let [dry_from, desert_from, desert_to, cold_from, frozen_from] = geography.belts;
    let grid = &sketch.grid;
    let is_land = |tile: TileId| !sketch.land[tile].is_water();
    let [deserts, plains, wobble] = [1.0, 1.5, 1.0].map(|finer| noise::patches(grid, dice, finer * swells, is_land));
    for (tile, land) in grid.tiles().zip(sketch.land.values_mut()).filter(|(_, land)| !land.is_water()) {
        let latitude = (latitude_percent(grid, tile) + (wobble[tile] - 50) / 6).max(0);
        let is_arid = deserts[tile] < DESERT_PERCENT + geography.desert_percent_change;
        land.terrain = match latitude {
            _ if latitude >= frozen_from => geography.frozen,
            _ if latitude > cold_from => geography.cold,
            _ if latitude < dry_from => geography.lush,
            _ if is_arid && (desert_from..desert_to).contains(&latitude) => geography.desert,
            _ if plains[tile] < DRY_PERCENT + geography.desert_percent_change => geography.dry,
            _ => geography.lush,
        };
    }
}

pub fn lay_features(rules: &Ruleset, sketch: &mut Sketch, swells: f32, dice: &mut Dice) {
    let geography = &rules.geography;
    let is_land = |tile: TileId| !sketch.land[tile].is_water();
    let [tropics, woods] = [1.5, 3.0].map(|finer| noise::patches(&sketch.grid, dice, finer * swells, is_land));
    for tile in sketch.grid.tiles() {
        let latitude = latitude_percent(&sketch.grid, tile);
        let at_pole = [0, sketch.grid.height - 1].contains(&sketch.grid.position(tile).1);
        let tropics_percent = percent(TROPICS_PERCENT, 100 - geography.tropics_latitude * latitude);
        let by_climate = [
            geography.pack_ice.filter(|_| at_pole || dice.chance(4 * (latitude + geography.ice_reach - 100))),
            geography.tropics.filter(|_| tropics[tile] < tropics_percent),
            geography.woods.filter(|_| woods[tile] < geography.woods_percent),
        ];
        sketch.surface[tile].feature = by_chance(rules, sketch, tile, dice)
            .or_else(|| by_climate.into_iter().flatten().find(|&feature| fits(rules, sketch, tile, feature)));
    }
}

/// A feature that appears wherever its own chance says, such as an oasis or a flood plain.
fn by_chance(rules: &Ruleset, sketch: &Sketch, tile: TileId, dice: &mut Dice) -> Option<FeatureId> {
    let mut possible = rules.features.ids().filter(|&id| {
        rules.features[id].appearance > 0 && !rules.features[id].is_wonder && fits(rules, sketch, tile, id)
    });
    possible.find(|&id| dice.below(10_000) < rules.features[id].appearance)
}

pub fn fits(rules: &Ruleset, sketch: &Sketch, tile: TileId, id: FeatureId) -> bool {
    let feature = &rules.features[id];
    let beside_its_like = || sketch.grid.neighbours(tile).any(|near| sketch.surface[near].feature == Some(id));
    sketch.land[tile].suits(feature) && !(feature.no_adjacent && beside_its_like())
}
