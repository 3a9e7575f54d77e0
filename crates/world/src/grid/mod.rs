//! The map as a cylinder of tiles, and the tiles near each.

mod shape;

pub use shape::{Shape, Square};

use crate::ids::TileId;
use regent_rules::{Id, Table};
use std::marker::PhantomData;

/// A city works itself and the 20 tiles around it.
pub const CITY_TILES: usize = 21;

#[derive(Clone, Debug)]
pub struct Grid<S = Square> {
    pub width: i32,
    pub height: i32,
    positions: Table<TileId, (i16, i16)>,
    /// Each tile's place in `patterns`. A table of every tile's neighbours would not fit the processor's cache.
    pattern_of: Table<TileId, u8>,
    patterns: Box<[Pattern; 256]>,
    between: [[u8; 2]; 25],
    shape: PhantomData<S>,
}

/// How the ids of the nearest tiles follow from a tile's own. It differs only within two steps of the map's edges.
#[derive(Clone, Copy, Debug, Default)]
struct Pattern {
    shifts: [u16; 25],
    /// All ones for a tile that is on the map, and none for one beyond a pole.
    masks: [u16; 25],
}

impl<S: Shape> Grid<S> {
    pub fn new(width: i32, height: i32) -> Self {
        let positions = (0..width * height).map(|index| ((index % width) as i16, (index / width) as i16)).collect();
        let patterns = Box::new([Pattern::default(); 256]);
        let place_of = |offset| S::OFFSETS.iter().position(|&it| it == Some(offset)).unwrap_or(0) as u8;
        let between = S::OFFSETS.map(|offset| offset.map_or([0; 2], |(dx, dy)| S::between(dx, dy).map(place_of)));
        let mut grid =
            Self { width, height, positions, pattern_of: Table::default(), patterns, between, shape: PhantomData };
        for tile in grid.tiles() {
            let (x, y) = grid.position(tile);
            let margins = [x, width - 1 - x, y, height - 1 - y];
            let place = margins.into_iter().fold(0, |place, margin| 3 * place + margin.min(2) as u8);
            grid.pattern_of.push(place);
            if grid.patterns[usize::from(place)].masks[0] == 0 {
                grid.patterns[usize::from(place)] = grid.pattern_at(tile);
            }
        }
        grid
    }

    fn pattern_at(&self, tile: TileId) -> Pattern {
        let near = S::OFFSETS.map(|offset| offset.and_then(|(dx, dy)| self.offset(tile, dx, dy)));
        Pattern {
            shifts: near.map(|it| it.map_or(0, |it| it.index().wrapping_sub(tile.index()) as u16)),
            masks: near.map(|it| it.map_or(0, |_| u16::MAX)),
        }
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = TileId> + Clone + use<S> {
        self.positions.ids()
    }

    #[inline]
    pub fn position(&self, tile: TileId) -> (i32, i32) {
        let (x, y) = self.positions[tile];
        (x.into(), y.into())
    }

    #[inline]
    pub fn offset(&self, tile: TileId, dx: i32, dy: i32) -> Option<TileId> {
        let (x, y) = self.position(tile);
        let x = x + dx;
        let y = y + dy;
        let x = if (0..self.width).contains(&x) { x } else { x.rem_euclid(self.width) };
        (0..self.height).contains(&y).then(|| TileId::new((y * self.width + x) as usize))
    }

    /// The 25 nearest tiles in a fixed order: itself, its neighbours, the rest of a city's tiles, the corners.
    #[inline]
    pub fn near(&self, tile: TileId) -> [Option<TileId>; 25] {
        self.stretch(tile, 0)
    }

    /// One of [`Self::near`].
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

    /// The neighbours, each with its direction from 0 (north) to 7.
    #[inline]
    pub fn steps(&self, tile: TileId) -> impl Iterator<Item = (usize, TileId)> + use<S> {
        let ring = self.stretch::<8>(tile, 1);
        (0..8).filter_map(move |direction| Some((direction, ring[direction]?)))
    }

    #[inline]
    pub fn neighbours(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<S> {
        self.steps(tile).map(|(_, tile)| tile)
    }

    pub fn shares_edge(&self, direction: usize) -> bool {
        S::shares_edge(direction)
    }

    /// The places in [`Self::near`] of the neighbours past which one looks at the tile in a farther place.
    #[inline]
    pub fn between(&self, place: usize) -> [usize; 2] {
        self.between[place].map(usize::from)
    }

    /// The neighbours that share an edge with it.
    pub fn sides(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<S> {
        self.steps(tile).filter(|(direction, _)| S::shares_edge(*direction)).map(|(_, tile)| tile)
    }

    #[inline]
    pub fn city_tiles(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<S> {
        let near = self.near(tile);
        (0..CITY_TILES).filter_map(move |index| near[index])
    }

    /// The tiles at most `reach` steps away, itself included.
    pub fn within(&self, tile: TileId, reach: i32) -> impl Iterator<Item = TileId> + '_ {
        let across = reach.min((self.width - 1) / 2);
        let reach = reach.min(self.height);
        let row = move |dy| {
            (-across..across + 1)
                .filter(move |&dx| S::is_within(dx, dy, reach))
                .filter_map(move |dx| self.offset(tile, dx, dy))
        };
        (-reach..reach + 1).flat_map(row)
    }

    pub fn direction(&self, from: TileId, to: TileId) -> Option<usize> {
        self.stretch::<8>(from, 1).iter().position(|&neighbour| neighbour == Some(to))
    }

    #[inline]
    fn gaps(&self, one: TileId, other: TileId) -> (i32, i32) {
        let (x1, y1) = self.position(one);
        let (x2, y2) = self.position(other);
        (x2 - x1, y2 - y1)
    }

    /// The distance of the rules.
    #[inline]
    pub fn distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        S::distance(dx, dy, self.width)
    }

    /// The fewest moves from one to the other on an open map.
    #[inline]
    pub fn step_distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        S::steps(dx, dy, self.width)
    }

    pub fn max_distance(&self) -> i32 {
        S::distance(self.width / 2, self.height - 1, self.width)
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
    fn the_nearest_tiles_are_those_at_the_offsets_on_a_map_of_any_shape() {
        for (width, height) in [(1, 1), (2, 3), (3, 2), (4, 4), (5, 6), (84, 52), (255, 257)] {
            let grid: Grid = Grid::new(width, height);
            for tile in grid.tiles() {
                assert_eq!(
                    grid.near(tile),
                    Square::OFFSETS.map(|it| it.and_then(|(dx, dy)| grid.offset(tile, dx, dy))),
                    "{width} by {height}"
                );
            }
        }
    }

    /// In axial coordinates.
    struct Hex;

    impl Shape for Hex {
        #[rustfmt::skip]
        const OFFSETS: [Option<(i32, i32)>; 25] = [
            Some((0, 0)),
            Some((0, 1)), None, Some((1, 0)), Some((1, -1)), Some((0, -1)), None, Some((-1, 0)), Some((-1, 1)),
            Some((0, 2)), Some((1, 1)), Some((2, 0)), Some((2, -1)), Some((2, -2)), Some((1, -2)),
            Some((0, -2)), Some((-1, -1)), Some((-2, 0)), Some((-2, 1)), Some((-2, 2)), Some((-1, 2)),
            None, None, None, None,
        ];

        fn distance(dx: i32, dy: i32, width: i32) -> i32 {
            Self::steps(dx, dy, width)
        }

        fn steps(dx: i32, dy: i32, width: i32) -> i32 {
            [dx - width, dx, dx + width]
                .into_iter()
                .map(|dx| (dx.abs() + dy.abs() + (dx + dy).abs()) / 2)
                .min()
                .unwrap()
        }

        fn is_within(dx: i32, dy: i32, reach: i32) -> bool {
            (dx + dy).abs() <= reach
        }

        fn shares_edge(_: usize) -> bool {
            true
        }

        fn between(dx: i32, dy: i32) -> [(i32, i32); 2] {
            let mut ways = Self::OFFSETS[1..9].iter().flatten().filter(|(x, y)| Self::steps(dx - x, dy - y, 99) == 1);
            let first = ways.next().copied().unwrap_or_default();
            [first, ways.next().copied().unwrap_or(first)]
        }
    }

    #[test]
    fn a_grid_of_hexes_needs_only_its_shape() {
        let grid = Grid::<Hex>::new(20, 11);
        for tile in (100..120).map(TileId::new) {
            assert_eq!(
                [grid.sides(tile).count(), grid.city_tiles(tile).count(), grid.within(tile, 3).count()],
                [6, 19, 37]
            );
            assert!(grid.within(tile, 3).all(|near| grid.step_distance(tile, near) <= 3));
            let near = grid.near(tile);
            for (place, far) in (9..21).map(|place| (place, near[place].unwrap())) {
                assert!(grid.between(place).iter().all(|&it| grid.direction(near[it].unwrap(), far).is_some()));
            }
        }
    }

    #[test]
    fn the_standard_map_wraps_and_measures_72() {
        let grid: Grid = Grid::new(84, 52);
        assert_eq!(grid.max_distance(), 72);
        assert_eq!(grid.distance(TileId::new(0), TileId::new(83)), 1);
        let middle = TileId::new(84 * 20 + 40);
        assert_eq!(grid.within(middle, 3).filter(|&tile| grid.distance(middle, tile) <= 2).count(), CITY_TILES);
        assert!(grid.city_tiles(middle).all(|tile| grid.distance(middle, tile) <= 2));
    }
}
