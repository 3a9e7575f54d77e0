//! Rivers, which run along the edges of tiles from corner to corner. A tile names the corner at its north-east.
//! Those are a square's corners. On hexes, a river from a tile's corner takes its course in `hex_rivers`.

use super::hex_rivers;
use crate::mapgen::sketch::Sketch;
use regent_rules::{IdSet, Ruleset, Table};
use regent_world::{AreaId, Dice, Grid, Land, Relief, TileId};

const NORTH: usize = 0;
const EAST: usize = 2;
const SOUTH: usize = 4;

pub struct Rivers {
    dice: Dice,
    /// Each corner's height, which is so uneven that rivers meander wherever the land is flat.
    heights: Table<TileId, i32>,
    wet_corners: IdSet<TileId>,
    edges: Table<AreaId, i32>,
}

fn around_corner(grid: &Grid, corner: TileId) -> impl Iterator<Item = TileId> + use<> {
    grid.near(corner).into_iter().take(4).flatten()
}

pub fn corners_of(grid: &Grid, tile: TileId) -> impl Iterator<Item = TileId> + '_ {
    let count = if grid.has_hexes() { 1 } else { 4 };
    [(0, 0), (0, -1), (-1, -1), (-1, 0)].into_iter().take(count).filter_map(move |(dx, dy)| grid.offset(tile, dx, dy))
}

impl Rivers {
    pub fn new(sketch: &Sketch, mut dice: Dice) -> Self {
        let grid = &sketch.grid;
        let rise = |corner| around_corner(grid, corner).map(|tile| sketch.land[tile].relief as i32).sum::<i32>();
        let heights: Table<TileId, i32> = grid.tiles().map(|corner| 2 * rise(corner) + dice.below(24)).collect();
        Self { dice, wet_corners: IdSet::new(heights.len()), heights, edges: Table::filled(sketch.areas.len(), 0) }
    }

    /// Rivers rise in high ground first, then anywhere inland; landmasses that are still dry get more, closer together.
    pub fn spring_all(&mut self, rules: &Ruleset, sketch: &mut Sketch) {
        let tiles: Vec<TileId> = sketch.grid.tiles().filter(|&tile| !sketch.land[tile].is_water()).collect();
        for pass in 0..4 {
            let [from_fresh, from_water] = rules.geography.spring_ranges.map(|range| range / (1 + pass / 2));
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
                    && !grid
                        .within(tile, from_fresh)
                        .any(|near| sketch.land[near].riverside() || sketch.land[near].lake)
                {
                    let corner = self.dice.choose(corners_of(grid, tile)).unwrap_or(tile);
                    self.spring(sketch, corner);
                }
            }
        }
    }

    /// Runs a river from a corner to water or another river, by the lowest way that never heads back against its first
    /// step. One that finds neither is not made.
    pub fn spring(&mut self, sketch: &mut Sketch, source: TileId) {
        if sketch.grid.has_hexes() {
            self.edges[sketch.land[source].area] += hex_rivers::spring(sketch, &self.heights, source);
            return;
        }
        let grid = &sketch.grid;
        let is_mouth = |corner| {
            self.wet_corners.contains(corner) || around_corner(grid, corner).any(|tile| sketch.land[tile].is_water())
        };
        let mut course = vec![source];
        let mut upstream = None;
        while let Some(&corner) = course.last().filter(|&&corner| !is_mouth(corner)) {
            let onward = grid.steps(corner).filter(|&(direction, next)| {
                grid.shares_edge(direction) && upstream != Some(direction) && !course.contains(&next)
            });
            let Some((direction, next)) = onward.min_by_key(|&(_, next)| self.heights[next]) else { return };
            upstream.get_or_insert((direction + 4) % 8);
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

/// A diagonal step over land crosses a river if both ways round the corner do, or one does and the other is under water.
fn mark_diagonals(sketch: &mut Sketch, tile: TileId) {
    for diagonal in [1, 3, 5, 7] {
        let left = diagonal - 1;
        let right = (diagonal + 1) % 8;
        let toward = |direction: usize| sketch.grid.nth_near(tile, direction + 1).map(|near| &sketch.land[near]);
        let is_water = |direction| toward(direction).is_some_and(Land::is_water);
        let crosses = |first, second| {
            sketch.land[tile].crosses_river(first) || toward(first).is_some_and(|side| side.crosses_river(second))
        };
        let is_parted = |one, other| crosses(one, other) && (crosses(other, one) || is_water(other));
        if (is_parted(left, right) || is_parted(right, left)) && !sketch.land[tile].is_water() && !is_water(diagonal) {
            sketch.land[tile].river_crossings |= 1 << diagonal;
        }
    }
}
