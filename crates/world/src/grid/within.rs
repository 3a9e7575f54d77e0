//! The tiles within some steps of one, row by row.

use super::Grid;
use crate::ids::TileId;
use regent_rules::Id;
use std::ops::Range;

impl Grid {
    /// The tiles at most `reach` steps away, itself included.
    #[inline]
    pub fn within(&self, tile: TileId, reach: i32) -> impl Iterator<Item = TileId> + Clone + '_ {
        Within::new(self, tile, reach)
    }
}

#[derive(Clone)]
struct Within<'g> {
    grid: &'g Grid,
    centre: (i32, i32),
    reach: i32,
    /// Those still to come, counted from the centre's.
    rows: Range<i32>,
    row_start: i32,
    column: i32,
    left_in_row: i32,
}

impl<'g> Within<'g> {
    #[inline]
    fn new(grid: &'g Grid, tile: TileId, reach: i32) -> Self {
        let centre @ (_, y) = grid.position(tile);
        let reach = reach.clamp(-1, grid.width + grid.height);
        let rows = (-reach).max(-y)..(reach + 1).min(grid.height - y);
        Self { grid, centre, reach, rows, row_start: 0, column: 0, left_in_row: 0 }
    }

    #[inline]
    fn start_row(&mut self, dy: i32) {
        let Self { grid, centre: (x, y), reach, .. } = *self;
        let (west, east) = match grid.has_hexes() {
            true => (grid.lean(y, dy) - reach - dy.min(0), grid.lean(y, dy) + reach - dy.max(0)),
            false => (-reach.min((grid.width - 1) / 2), reach.min((grid.width - 1) / 2)),
        };
        self.row_start = (y + dy) * grid.width;
        self.column = if (0..grid.width).contains(&(x + west)) { x + west } else { (x + west).rem_euclid(grid.width) };
        self.left_in_row = (east + 1 - west).min(grid.width);
    }
}

impl Iterator for Within<'_> {
    type Item = TileId;

    #[inline]
    fn next(&mut self) -> Option<TileId> {
        while self.left_in_row <= 0 {
            let dy = self.rows.next()?;
            self.start_row(dy);
        }
        let tile = TileId::new((self.row_start + self.column) as usize);
        self.left_in_row -= 1;
        self.column = if self.column + 1 == self.grid.width { 0 } else { self.column + 1 };
        Some(tile)
    }
}
