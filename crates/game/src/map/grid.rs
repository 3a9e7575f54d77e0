//! The shape of the map: a cylinder of square tiles, and the tiles near each.

use crate::prelude::*;

/// A city works itself and the 20 tiles around it.
pub const CITY_TILES: usize = 21;

/// The tile itself, its 8 neighbours clockwise from north, the rest of a city's tiles, then the four far corners.
#[rustfmt::skip]
pub(crate) const OFFSETS: [(i32, i32); 25] = [
    (0, 0),
    (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1),
    (0, 2), (1, 2), (2, 1), (2, 0), (2, -1), (1, -2), (0, -2), (-1, -2), (-2, -1), (-2, 0), (-2, 1), (-1, 2),
    (2, 2), (2, -2), (-2, -2), (-2, 2),
];

#[derive(Clone, Debug)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    positions: Table<TileId, (i16, i16)>,
    /// Each tile's place in `patterns`. A table of every tile's neighbours would not fit the processor's cache.
    pattern_of: Table<TileId, u8>,
    patterns: Box<[Pattern; 256]>,
}

/// How the ids of the nearest tiles follow from a tile's own. It differs only within two steps of the map's edges.
#[derive(Clone, Copy, Debug, Default)]
struct Pattern {
    shifts: [u16; 25],
    /// All ones for a tile that is on the map, and none for one beyond a pole.
    masks: [u16; 25],
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Self {
        let positions = (0..width * height).map(|index| ((index % width) as i16, (index / width) as i16)).collect();
        let patterns = Box::new([Pattern::default(); 256]);
        let mut grid = Self { width, height, positions, pattern_of: Table::default(), patterns };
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
        let near = OFFSETS.map(|(dx, dy)| self.offset(tile, dx, dy));
        Pattern {
            shifts: near.map(|it| it.map_or(0, |it| it.index().wrapping_sub(tile.index()) as u16)),
            masks: near.map(|it| it.map_or(0, |_| u16::MAX)),
        }
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = TileId> + Clone + use<> {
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
    pub fn steps(&self, tile: TileId) -> impl Iterator<Item = (usize, TileId)> + use<> {
        let ring = self.stretch::<8>(tile, 1);
        (0..8).filter_map(move |direction| Some((direction, ring[direction]?)))
    }

    #[inline]
    pub fn neighbours(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        self.steps(tile).map(|(_, tile)| tile)
    }

    /// The neighbours that share an edge with it.
    pub fn sides(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        self.steps(tile).filter(|(direction, _)| direction % 2 == 0).map(|(_, tile)| tile)
    }

    #[inline]
    pub fn city_tiles(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        let near = self.near(tile);
        (0..CITY_TILES).filter_map(move |index| near[index])
    }

    /// The tiles at most `reach` steps away, itself included.
    pub fn square(&self, tile: TileId, reach: i32) -> impl Iterator<Item = TileId> + '_ {
        let across = reach.min((self.width - 1) / 2);
        let reach = reach.min(self.height);
        (-reach..reach + 1).flat_map(move |dy| (-across..across + 1).filter_map(move |dx| self.offset(tile, dx, dy)))
    }

    pub fn direction(&self, from: TileId, to: TileId) -> Option<usize> {
        self.stretch::<8>(from, 1).iter().position(|&neighbour| neighbour == Some(to))
    }

    #[inline]
    fn gaps(&self, one: TileId, other: TileId) -> (i32, i32) {
        let (x1, y1) = self.position(one);
        let (x2, y2) = self.position(other);
        let dx = (x1 - x2).abs();
        (dx.min(self.width - dx), (y1 - y2).abs())
    }

    /// The distance of the rules, in which a diagonal counts one and a half.
    #[inline]
    pub fn distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        dx.max(dy) + dx.min(dy) / 2
    }

    /// The fewest moves from one to the other on an open map.
    #[inline]
    pub fn step_distance(&self, one: TileId, other: TileId) -> i32 {
        let (dx, dy) = self.gaps(one, other);
        dx.max(dy)
    }

    pub fn max_distance(&self) -> i32 {
        let dx = self.width / 2;
        let dy = self.height - 1;
        dx.max(dy) + dx.min(dy) / 2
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
            let grid = Grid::new(width, height);
            for tile in grid.tiles() {
                assert_eq!(grid.near(tile), OFFSETS.map(|(dx, dy)| grid.offset(tile, dx, dy)), "{width} by {height}");
            }
        }
    }

    #[test]
    fn the_standard_map_wraps_and_measures_72() {
        let grid = Grid::new(84, 52);
        assert_eq!(grid.max_distance(), 72);
        assert_eq!(grid.distance(TileId::new(0), TileId::new(83)), 1);
        let middle = TileId::new(84 * 20 + 40);
        assert_eq!(grid.square(middle, 3).filter(|&tile| grid.distance(middle, tile) <= 2).count(), CITY_TILES);
        assert!(grid.city_tiles(middle).all(|tile| grid.distance(middle, tile) <= 2));
    }
}
