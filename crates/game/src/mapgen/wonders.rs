//! Natural wonders, each on land of its own, far from the others.

use super::sketch::Sketch;
use regent_rules::{FeatureId, Ruleset};
use regent_world::{Dice, Relief, TileId};

const SPACING: i32 = 8;

pub fn place(rules: &Ruleset, sketch: &mut Sketch, count: i32, dice: &mut Dice) {
    let mut wonders: Vec<FeatureId> = rules.features.ids().filter(|&id| rules.features[id].is_wonder).collect();
    if wonders.is_empty() {
        return;
    }
    let is_inland = |tile: TileId| sketch.land[tile].relief != Relief::Water && sketch.land[tile].shore.is_none();
    let mut sites: Vec<TileId> =
        sketch.grid.tiles().filter(|&tile| is_inland(tile) && sketch.land[tile].relief != Relief::Peak).collect();
    dice.shuffle(&mut wonders);
    dice.shuffle(&mut sites);
    for wonder in wonders.into_iter().take(count as usize) {
        let Some(site) = sites.pop() else { return };
        sketch.surface[site].feature = Some(wonder);
        sites.retain(|&other| sketch.grid.distance(site, other) >= SPACING);
    }
}
