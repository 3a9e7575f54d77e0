//! Rivers, which run along the edges of tiles from corner to corner. A tile names the corner at its north-east.
//! Corners depend on the shape of the tiles, and these are a square's.

use crate::mapgen::sketch::Sketch;
use regent_rules::{IdSet, Ruleset, Table};
use regent_world::{AreaId, Dice, Grid, Relief, TileId};

const NORTH: usize = 0;
const EAST: usize = 2;
const SOUTH: usize = 4;

pub struct Rivers {
    dice: Dice,
    /// Each corner's height: mostly its distance from water.
    heights: Table<TileId, i32>,
    wet_corners: IdSet<TileId>,
    edges: Table<AreaId, i32>,
}

fn around_corner(grid: &Grid, corner: TileId) -> impl Iterator<Item = TileId> + use<> {
    grid.near(corner).into_iter().take(4).flatten()
}

impl Rivers {
    pub fn new(sketch: &Sketch, mut dice: Dice) -> Self {
        let grid = &sketch.grid;
        let mut from_water = sketch.land.map(|land| if land.is_water() { 0 } else { i32::MAX });
        let mut open: std::collections::VecDeque<TileId> = grid.tiles().filter(|&tile| from_water[tile] == 0).collect();
        while let Some(tile) = open.pop_front() {
            for side in grid.sides(tile) {
                if from_water[side] == i32::MAX {
                    from_water[side] = from_water[tile] + 1;
                    open.push_back(side);
                }
            }
        }
        let tile_height = |tile: TileId| 2 * from_water[tile].min(1000) + 3 * sketch.land[tile].relief as i32;
        let heights =
            grid.tiles().map(|corner| around_corner(grid, corner).map(tile_height).sum::<i32>() + dice.below(14));
        let heights = heights.collect();
        Self { dice, heights, wet_corners: IdSet::new(from_water.len()), edges: Table::filled(sketch.areas.len(), 0) }
    }

    /// Rivers rise in high ground first, then anywhere inland; landmasses that are still dry get more, closer together.
    pub fn spring_all(&mut self, rules: &Ruleset, sketch: &mut Sketch) {
        let mut tiles: Vec<TileId> = sketch.grid.tiles().filter(|&tile| !sketch.land[tile].is_water()).collect();
        self.dice.shuffle(&mut tiles);
        for pass in 0..4 {
            let (from_river, from_water) = if pass < 2 { (3, 2) } else { (2, 1) };
            for &tile in &tiles {
                let land = &sketch.land[tile];
                let grid = &sketch.grid;
                let too_dry =
                    self.edges[land.area] <= sketch.area_size(tile) / rules.defines.tiles_per_river_edge.max(1);
                let rises = match pass {
                    0 => land.relief >= Relief::Hills,
                    1 => self.dice.one_in(8),
                    2 => land.relief >= Relief::Hills && too_dry,
                    _ => too_dry,
                };
                if rises
                    && !grid.within(tile, from_water).any(|near| sketch.land[near].is_water())
                    && !grid.within(tile, from_river).any(|near| sketch.land[near].riverside())
                {
                    self.spring(sketch, tile);
                }
            }
        }
    }

    /// Runs a river downhill from a tile's corner to water or another river. One that finds neither is not made.
    pub fn spring(&mut self, sketch: &mut Sketch, source: TileId) {
        let grid = &sketch.grid;
        let is_mouth = |corner| {
            self.wet_corners.contains(corner) || around_corner(grid, corner).any(|tile| sketch.land[tile].is_water())
        };
        let mut course = vec![source];
        while let Some(&corner) = course.last().filter(|&&corner| !is_mouth(corner)) {
            let onward = grid.sides(corner).filter(|next| !course.contains(next));
            let Some(next) = onward.min_by_key(|&next| self.heights[next]) else { return };
            course.push(next);
        }
        for pair in course.windows(2) {
            self.dig(sketch, pair[0], pair[1]);
        }
    }

    fn dig(&mut self, sketch: &mut Sketch, from: TileId, to: TileId) {
        // The edge is the east or north side of the tile that names its upper or eastern end.
        let (tile, across) = match sketch.grid.direction(from, to) {
            Some(NORTH) => (to, EAST),
            Some(SOUTH) => (from, EAST),
            Some(EAST) => (to, NORTH),
            _ => (from, NORTH),
        };
        let Some(other) = sketch.grid.nth_near(tile, across + 1) else { return };
        sketch.land[tile].river_crossings |= 1 << across;
        sketch.land[other].river_crossings |= 1 << (across + 4);
        self.edges[sketch.land[tile].area] += 1;
        for corner in [from, to] {
            self.wet_corners.insert(corner);
            around_corner(&sketch.grid, corner).for_each(|tile| mark_diagonals(sketch, tile));
        }
    }
}

/// A diagonal step crosses a river if both ways round the corner do.
fn mark_diagonals(sketch: &mut Sketch, tile: TileId) {
    for diagonal in [1, 3, 5, 7] {
        let left = diagonal - 1;
        let right = (diagonal + 1) % 8;
        let blocked = |first: usize, second| {
            let side = sketch.grid.nth_near(tile, first + 1);
            sketch.land[tile].crosses_river(first) || side.is_some_and(|side| sketch.land[side].crosses_river(second))
        };
        if blocked(left, right) && blocked(right, left) && !sketch.land[tile].is_water() {
            sketch.land[tile].river_crossings |= 1 << diagonal;
        }
    }
}
