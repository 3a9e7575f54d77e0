//! The map as a cylinder of squares or hexes, and the tiles near each. On hexes, odd rows lie half a tile east.

mod shape;
mod within;

use crate::ids::TileId;
use crate::tile::Land;
use regent_rules::{GridSystem, Id, Table};
use shape::PLACES;

#[derive(Clone, Debug)]
pub struct Grid {
    pub shape: GridSystem,
    pub width: i32,
    pub height: i32,
    positions: Table<TileId, (i16, i16)>,
    /// Each tile's place in `patterns`. A table of every tile's neighbours would not fit the processor's cache.
    pattern_of: Table<TileId, u8>,
    patterns: Box<[Pattern; 256]>,
    between: [[u8; 2]; 25],
}

/// How the ids of the nearest tiles follow from a tile's own. It differs only by row, and near the map's edges.
#[derive(Clone, Copy, Debug)]
struct Pattern {
    shifts: [u16; PLACES],
    /// All ones for a tile that is on the map, and none for one beyond a pole.
    masks: [u16; PLACES],
}

/// The places among the nearest tiles that a city's own take up.
pub fn city_places(shape: GridSystem) -> usize {
    match shape {
        GridSystem::Squares => 21,
        GridSystem::Hexes => PLACES,
    }
}

impl Grid {
    pub fn new(shape: GridSystem, width: i32, height: i32) -> Self {
        let positions = (0..width * height).map(|index| ((index % width) as i16, (index / width) as i16)).collect();
        let patterns = Box::new([Pattern { shifts: [0; PLACES], masks: [0; PLACES] }; 256]);
        let offsets = shape::offsets(shape);
        let between = std::array::from_fn(|place| {
            offsets[place].map_or([0; 2], |it| shape::between(shape, it).map(|way| way as u8))
        });
        let mut grid = Self { shape, width, height, positions, pattern_of: Table::default(), patterns, between };
        let mut kinds = Vec::new();
        for tile in grid.tiles() {
            let (x, y) = grid.position(tile);
            let kind = ([x, width - 1 - x, y, height - 1 - y].map(|margin| margin.min(3)), grid.lean(y, 1));
            let place = kinds.iter().rposition(|known| *known == kind).unwrap_or_else(|| {
                let near =
                    offsets.map(|offset| offset.and_then(|(dx, dy)| grid.offset(tile, dx + grid.lean(y, dy), dy)));
                grid.patterns[kinds.len()] = Pattern {
                    shifts: near.map(|it| it.map_or(0, |it| it.index().wrapping_sub(tile.index()) as u16)),
                    masks: near.map(|it| it.map_or(0, |_| u16::MAX)),
                };
                kinds.push(kind);
                kinds.len() - 1
            });
            grid.pattern_of.push(place as u8);
        }
        grid
    }

    /// The columns by which the second axis leans east over so many rows from a row.
    #[inline]
    fn lean(&self, y: i32, dy: i32) -> i32 {
        if self.has_hexes() { ((y + dy) >> 1) - (y >> 1) } else { 0 }
    }

    #[inline]
    pub fn has_hexes(&self) -> bool {
        self.shape == GridSystem::Hexes
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = TileId> + Clone + use<> {
        self.positions.ids()
    }

    #[inline]
    pub fn position(&self, tile: TileId) -> (i32, i32) {
        let (x, y) = self.positions[tile];
        (x.into(), y.into())
    }

    /// By columns and rows.
    #[inline]
    pub fn offset(&self, tile: TileId, dx: i32, dy: i32) -> Option<TileId> {
        let (x, y) = self.position(tile);
        let x = x + dx;
        let y = y + dy;
        let x = if (0..self.width).contains(&x) { x } else { x.rem_euclid(self.width) };
        (0..self.height).contains(&y).then(|| TileId::new((y * self.width + x) as usize))
    }

    /// The tiles within two steps in a fixed order: itself, its neighbours, and the rest.
    #[inline]
    pub fn near(&self, tile: TileId) -> [Option<TileId>; 25] {
        self.stretch(tile, 0)
    }

    /// One of [`Self::near`], or of a city's tiles beyond those.
    #[inline]
    pub fn nth_near(&self, tile: TileId, index: usize) -> Option<TileId> {
        self.stretch::<1>(tile, index)[0]
    }

    #[inline(always)]
    fn stretch<const LENGTH: usize>(&self, tile: TileId, first: usize) -> [Option<TileId>; LENGTH] {
        let pattern = &self.patterns[usize::from(self.pattern_of[tile])];
        let mut tiles = [None; LENGTH];
        for (index, near) in tiles.iter_mut().enumerate() {
            *near = tile.shifted(pattern.shifts[first + index], pattern.masks[first + index]);
        }
        tiles
    }

    /// The neighbours by direction.
    #[inline]
    pub fn ring(&self, tile: TileId) -> [Option<TileId>; 8] {
        self.stretch(tile, 1)
    }

    /// The neighbours, each with its direction from 0 (north) to 7. A hex has none to the north or the south.
    #[inline]
    pub fn steps(&self, tile: TileId) -> impl Iterator<Item = (usize, TileId)> + use<> {
        let ring = self.ring(tile);
        (0..8).filter_map(move |direction| Some((direction, ring[direction]?)))
    }

    #[inline]
    pub fn neighbours(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        self.steps(tile).map(|(_, tile)| tile)
    }

    /// A bit for each direction in which the neighbour shares more than a corner.
    #[inline]
    fn edges(&self) -> u8 {
        if self.has_hexes() { u8::MAX } else { 0b0101_0101 }
    }

    pub fn shares_edge(&self, direction: usize) -> bool {
        (self.edges() >> direction) & 1 == 1
    }

    /// Whether a river runs along one of its edges, and does not only touch a corner.
    #[inline]
    pub fn has_river_edge(&self, land: &Land) -> bool {
        land.river_crossings & self.edges() != 0
    }

    /// The places in [`Self::near`] of the neighbours past which one looks at the tile in a farther place.
    #[inline]
    pub fn between(&self, place: usize) -> [usize; 2] {
        self.between[place].map(usize::from)
    }

    /// The neighbours that share an edge with it.
    pub fn sides(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        let edges = self.edges();
        self.steps(tile).filter(move |(direction, _)| (edges >> direction) & 1 == 1).map(|(_, tile)| tile)
    }

    /// The tiles that a city there could work, each with its place.
    #[inline]
    pub fn city_places(&self, tile: TileId) -> impl Iterator<Item = (usize, TileId)> + use<> {
        let near = self.stretch::<PLACES>(tile, 0);
        (0..city_places(self.shape).min(PLACES)).filter_map(move |index| Some((index, near[index]?)))
    }

    #[inline]
    pub fn city_tiles(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        self.city_places(tile).map(|(_, tile)| tile)
    }

    /// How far a city's tiles lie from it.
    pub fn city_reach(&self) -> i32 {
        if self.has_hexes() { 3 } else { 2 }
    }

    #[inline]
    pub fn direction(&self, from: TileId, to: TileId) -> Option<usize> {
        self.ring(from).iter().position(|&neighbour| neighbour == Some(to))
    }

    /// The columns between two tiles, the short way round, and the rows. On hexes the columns are in halves.
    #[inline]
    fn gaps(&self, one: TileId, other: TileId) -> (i32, i32) {
        let (x1, y1) = self.position(one);
        let (x2, y2) = self.position(other);
        let (dx, width) = match self.shape {
            GridSystem::Squares => ((x2 - x1).abs(), self.width),
            GridSystem::Hexes => ((2 * (x2 - x1) + (y2 & 1) - (y1 & 1)).abs(), 2 * self.width),
        };
        (dx.min(width - dx), (y2 - y1).abs())
    }

    /// The distance of the rules, in which a square's diagonal counts one and a half.
    #[inline]
    pub fn distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        if self.has_hexes() { dy + (dx - dy).max(0) / 2 } else { dx.max(dy) + dx.min(dy) / 2 }
    }

    /// The fewest moves from one to the other on an open map.
    #[inline]
    pub fn step_distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        if self.has_hexes() { dy + (dx - dy).max(0) / 2 } else { dx.max(dy) }
    }

    pub fn max_distance(&self) -> i32 {
        self.distance(TileId::new(0), TileId::new(((self.height - 1) * self.width + self.width / 2) as usize))
    }

    /// From 0 at the equator to 90 at the poles.
    pub fn latitude(&self, tile: TileId) -> i32 {
        (180 * self.position(tile).1 / (self.height - 1) - 90).abs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_tiles_are_those_at_the_offsets_on_a_map_of_any_size() {
        for (width, height) in [(1, 1), (2, 3), (3, 2), (4, 4), (5, 6), (84, 52), (255, 257)] {
            let grid = Grid::new(GridSystem::Squares, width, height);
            for tile in grid.tiles() {
                let offsets =
                    shape::offsets(GridSystem::Squares).map(|it| it.and_then(|(dx, dy)| grid.offset(tile, dx, dy)));
                assert_eq!(grid.near(tile), offsets[..25], "{width} by {height}");
            }
        }
    }

    #[test]
    fn distances_on_hexes_go_the_short_way_round() {
        let grid = Grid::new(GridSystem::Hexes, 80, 52);
        let from_corner = |x: usize, y: usize| grid.distance(TileId::new(0), TileId::new(80 * y + x));
        assert_eq!([from_corner(2, 3), from_corner(0, 1), from_corner(1, 1), from_corner(79, 1)], [4, 1, 2, 1]);
    }

    #[test]
    fn a_hex_has_rings_of_six_twelve_and_eighteen() {
        let grid = Grid::new(GridSystem::Hexes, 20, 11);
        let sorted = |tiles: &mut dyn Iterator<Item = TileId>| tiles.collect::<std::collections::BTreeSet<_>>();
        for tile in grid.tiles() {
            let within = |reach| sorted(&mut grid.tiles().filter(|&other| grid.distance(tile, other) <= reach));
            assert_eq!(sorted(&mut grid.neighbours(tile).chain([tile])), within(1));
            assert_eq!(sorted(&mut grid.near(tile).into_iter().flatten()), within(2));
            assert_eq!(sorted(&mut grid.city_tiles(tile)), within(3));
            for reach in [0, 1, 4, 15] {
                assert_eq!(sorted(&mut grid.within(tile, reach)), within(reach));
                assert_eq!(grid.within(tile, reach).count(), within(reach).len());
            }
            assert!(grid.steps(tile).all(|(direction, next)| grid.direction(next, tile) == Some((direction + 4) % 8)));
        }
        assert_eq!(grid.city_tiles(TileId::new(110)).count(), 37);
    }
}
