//! The shape of the map: a cylinder of square tiles, with each tile's neighbours in a table.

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
    near: Table<TileId, [Option<TileId>; 25]>,
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Self {
        let positions = (0..width * height).map(|index| ((index % width) as i16, (index / width) as i16)).collect();
        let mut grid = Self { width, height, positions, near: Table::default() };
        grid.near = grid.tiles().map(|tile| OFFSETS.map(|(dx, dy)| grid.offset(tile, dx, dy))).collect();
        grid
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
        let (x, y) = (x + dx, y + dy);
        let x = if (0..self.width).contains(&x) { x } else { x.rem_euclid(self.width) };
        (0..self.height).contains(&y).then(|| TileId::new((y * self.width + x) as usize))
    }

    /// The 25 nearest tiles in a fixed order: itself, its neighbours, the rest of a city's tiles, the corners.
    #[inline]
    pub fn near(&self, tile: TileId) -> &[Option<TileId>; 25] {
        &self.near[tile]
    }

    /// The neighbours, each with its direction from 0 (north) to 7.
    #[inline]
    pub fn steps(&self, tile: TileId) -> impl Iterator<Item = (usize, TileId)> + use<> {
        let near = &self.near[tile];
        let ring: [Option<TileId>; 8] = std::array::from_fn(|direction| near[direction + 1]);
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
        let near = self.near[tile];
        (0..CITY_TILES).filter_map(move |index| near[index])
    }

    /// The tiles at most `reach` steps away, itself included.
    pub fn square(&self, tile: TileId, reach: i32) -> impl Iterator<Item = TileId> + '_ {
        let (across, reach) = (reach.min((self.width - 1) / 2), reach.min(self.height));
        (-reach..reach + 1).flat_map(move |dy| (-across..across + 1).filter_map(move |dx| self.offset(tile, dx, dy)))
    }

    pub fn direction(&self, from: TileId, to: TileId) -> Option<usize> {
        self.near[from][1..9].iter().position(|&neighbour| neighbour == Some(to))
    }

    #[inline]
    fn gaps(&self, one: TileId, other: TileId) -> (i32, i32) {
        let ((x1, y1), (x2, y2)) = (self.position(one), self.position(other));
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
        let (dx, dy) = (self.width / 2, self.height - 1);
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
    fn the_standard_map_wraps_and_measures_72() {
        let grid = Grid::new(84, 52);
        assert_eq!(grid.max_distance(), 72);
        assert_eq!(grid.distance(TileId::new(0), TileId::new(83)), 1);
        let middle = TileId::new(84 * 20 + 40);
        assert_eq!(grid.square(middle, 3).filter(|&tile| grid.distance(middle, tile) <= 2).count(), CITY_TILES);
        assert!(grid.city_tiles(middle).all(|tile| grid.distance(middle, tile) <= 2));
    }
}
