//! Turns relief and rivers into the terrains that a landscape has for them.

use crate::mapgen::sketch::Sketch;
use regent_rules::{Geography, Landscape};
use regent_world::{Dice, Relief};

const MOUNTAINS_PER_VOLCANO: i32 = 20;
const JUNGLES_PER_MARSH: i32 = 3;
const RICH_GRASS_PERCENT: i32 = 40;

pub fn lay(geography: &Geography, landscape: &Landscape, sketch: &mut Sketch, dice: &mut Dice) {
    for tile in sketch.grid.tiles() {
        let land = &mut sketch.land[tile];
        let surface = &mut sketch.surface[tile];
        land.terrain = match land.relief {
            Relief::Water if land.terrain == geography.deep && land.near_land => landscape.sea,
            Relief::Hills => landscape.hills,
            Relief::Peak if dice.one_in(MOUNTAINS_PER_VOLCANO) => landscape.volcano,
            Relief::Peak => landscape.mountains,
            Relief::Flat if land.terrain == geography.desert && land.riverside() => landscape.flood_plain,
            Relief::Flat if land.terrain == geography.lush && dice.chance(RICH_GRASS_PERCENT) => landscape.rich_grass,
            _ => land.terrain,
        };
        // Mountains can be crossed and worked.
        land.relief = land.relief.min(Relief::Hills);
        if surface.feature == geography.tropics && land.riverside() && dice.one_in(JUNGLES_PER_MARSH) {
            surface.feature = landscape.marsh.or(surface.feature);
        }
    }
}
