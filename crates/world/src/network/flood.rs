//! Walks over the tiles that are joined to one another.

use super::ways::joined;
use crate::grid::Grid;
use crate::ids::TileId;
use regent_rules::{IdSet, Table};

/// The tiles reached so far from one, nearest first.
pub struct Flood {
    tiles: Vec<TileId>,
    covered: IdSet<TileId>,
    /// How many of them it has spread from.
    spent: usize,
}

impl Flood {
    pub fn new(grid: &Grid, source: TileId) -> Self {
        let mut flood = Self { tiles: Vec::new(), covered: IdSet::new(grid.tiles().len()), spent: 0 };
        flood.cover(source);
        flood
    }

    pub fn tiles(&self) -> &[TileId] {
        &self.tiles
    }

    pub fn covers(&self, tile: TileId) -> bool {
        self.covered.contains(tile)
    }

    fn cover(&mut self, tile: TileId) {
        if self.covered.insert(tile) {
            self.tiles.push(tile);
        }
    }

    /// Spreads from one more tile, and says whether that reached the other flood.
    pub fn spread(&mut self, grid: &Grid, ways: &Table<TileId, u8>, other: &Self) -> Tide {
        let Some(&tile) = self.tiles.get(self.spent) else { return Tide::Dry };
        self.spent += 1;
        let mut tide = Tide::Rising;
        for next in grid.neighbours(tile).filter(|&next| joined(ways[tile], ways[next])) {
            self.cover(next);
            tide = if other.covers(next) { Tide::Met } else { tide };
        }
        tide
    }

    pub fn merge(&mut self, mut other: Self) {
        if other.tiles.len() > self.tiles.len() {
            std::mem::swap(self, &mut other);
        }
        other.tiles.into_iter().for_each(|tile| self.cover(tile));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tide {
    Rising,
    Met,
    Dry,
}

/// Each tile's group, found with no cache.
pub fn flooded_groups(grid: &Grid, ways: &Table<TileId, u8>) -> Table<TileId, Option<TileId>> {
    let mut groups = Table::filled(ways.len(), None);
    let mut open = Vec::new();
    for first in ways.ids() {
        open.push(first);
        while let Some(tile) = open.pop() {
            if groups[tile].is_none() {
                groups[tile] = Some(first);
                open.extend(grid.neighbours(tile).filter(|&next| joined(ways[tile], ways[next])));
            }
        }
    }
    groups
}
