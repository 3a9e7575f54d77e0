//! The groups of tiles that are joined by their ways of carrying trade.
//!
//! Gains only join things, so the groups are a union-find, whose roots are each group's lowest tile. A loss leaves the
//! groups as they were, and stale, until they are repaired. Every piece that a group has fallen into then lies beside a
//! loss, so floods from there race each other: two that meet are one piece, and one that runs dry has come apart. The
//! largest piece, often a whole ocean, is thus never walked.

use super::flood::{Flood, Tide};
use super::ways::joined;
use crate::grid::Grid;
use crate::ids::TileId;
use regent_rules::{Id, IdSet, Table};

#[derive(Clone, Debug)]
pub struct Network {
    pub ways: Table<TileId, u8>,
    pub parents: Table<TileId, TileId>,
    pub stale: bool,
    /// Every tile that may be another's parent.
    pub heads: IdSet<TileId>,
    /// The tiles that have changed while it was stale, each with whether it lost a way.
    pub changes: Vec<(TileId, bool)>,
}

impl Network {
    pub fn new(grid: &Grid) -> Self {
        let tiles = grid.tiles().len();
        Self {
            ways: Table::filled(tiles, 0),
            parents: grid.tiles().collect(),
            stale: false,
            heads: IdSet::new(tiles),
            changes: Vec::new(),
        }
    }

    /// Whether every way up a group ends.
    pub fn is_whole(&self) -> bool {
        self.parents.iter().all(|(tile, &parent)| parent <= tile)
    }

    /// Works out what a save leaves out. It does not say which tiles changed, so any may have.
    pub fn rebuild_caches(&mut self) {
        self.heads = IdSet::new(self.parents.len());
        for (_, &parent) in self.parents.iter().filter(|&(tile, &parent)| parent != tile) {
            self.heads.insert(parent);
        }
        self.changes = self.parents.ids().filter(|_| self.stale).map(|tile| (tile, true)).collect();
    }

    /// The lowest tile of the tile's group.
    #[inline]
    pub fn group(&self, mut tile: TileId) -> TileId {
        while self.parents[tile] != tile {
            tile = self.parents[tile];
        }
        tile
    }

    #[inline]
    pub fn set_ways(&mut self, grid: &Grid, tile: TileId, ways: u8) {
        let before = std::mem::replace(&mut self.ways[tile], ways);
        if ways == before {
            return;
        }
        let is_loss = before & !ways != 0;
        self.stale |= is_loss;
        if self.stale { self.changes.push((tile, is_loss)) } else { self.join(grid, tile) }
    }

    pub fn repair(&mut self, grid: &Grid) {
        if std::mem::take(&mut self.stale) {
            let changes = std::mem::take(&mut self.changes);
            changes.iter().for_each(|&(tile, _)| self.join(grid, tile));
            let mut loose_ends = Vec::new();
            for &(tile, _) in changes.iter().filter(|(_, is_loss)| *is_loss) {
                let group = self.group(tile);
                let fellows = grid.neighbours(tile).filter(|&next| self.group(next) == group);
                loose_ends.extend(fellows.chain([tile]).map(|end| (group, end)));
            }
            loose_ends.sort_unstable();
            loose_ends.dedup();
            for ends in loose_ends.chunk_by(|one, other| one.0 == other.0) {
                self.split(grid, ends.iter().map(|&(_, end)| end));
            }
        }
    }

    fn join(&mut self, grid: &Grid, tile: TileId) {
        for next in grid.neighbours(tile) {
            if joined(self.ways[tile], self.ways[next]) && self.parents[tile] != self.parents[next] {
                let root = self.group(tile).min(self.group(next));
                self.heads.insert(root);
                self.hang(tile, root);
                self.hang(next, root);
            }
        }
    }

    /// The same as [`Self::group`], and shortens the way up for the next to ask.
    pub fn find_group(&mut self, tile: TileId) -> TileId {
        let root = self.group(tile);
        self.hang(tile, root);
        root
    }

    /// Makes a root the parent of a tile, and of all above that.
    fn hang(&mut self, mut tile: TileId, root: TileId) {
        while self.parents[tile] != root {
            tile = std::mem::replace(&mut self.parents[tile], root);
        }
    }

    /// Divides one group into its pieces, each of which holds one of the `ends`.
    fn split(&mut self, grid: &Grid, mut ends: impl Iterator<Item = TileId>) {
        let Some(first) = ends.next() else { return };
        let mut rest = Flood::new(grid, first);
        for end in ends {
            if rest.covers(end) || self.group(end) != self.group(rest.tiles()[0]) {
                continue;
            }
            let mut rival = Flood::new(grid, end);
            let tide = loop {
                match rival.spread(grid, &self.ways, &rest) {
                    Tide::Rising => std::mem::swap(&mut rival, &mut rest),
                    tide => break tide,
                }
            };
            if tide == Tide::Met { rest.merge(rival) } else { self.set_apart(rival.tiles()) }
        }
    }

    /// Makes a piece of a group a group of its own.
    fn set_apart(&mut self, piece: &[TileId]) {
        let Some(&lowest) = piece.iter().min() else { return };
        for &tile in piece {
            if self.heads.contains(tile) && self.parents[tile] != tile {
                self.hand_over(tile, self.group(tile));
            }
        }
        let held_root = self.parents[lowest] == lowest;
        piece.iter().for_each(|&tile| self.parents[tile] = tile);
        if held_root {
            // The lowest tile that is left had a lower one for its parent, so it is now the root's first child.
            let heir = self.parents.iter().skip(lowest.index() + 1).find(|&(_, &parent)| parent == lowest);
            if let Some((heir, _)) = heir {
                self.hand_over(lowest, heir);
            }
        }
        for &tile in piece.iter().filter(|&&tile| tile != lowest) {
            self.parents[tile] = lowest;
            self.heads.insert(lowest);
        }
    }

    /// Gives a tile's children another parent.
    fn hand_over(&mut self, from: TileId, to: TileId) {
        for parent in &mut self.parents.values_mut().into_slice()[from.index() + 1..] {
            *parent = if *parent == from { to } else { *parent };
        }
        self.heads.remove(from);
        self.heads.insert(to);
    }
}

#[cfg(test)]
mod tests {
    use super::super::flood::flooded_groups;
    use super::*;
    use crate::dice::{Dice, Draw};

    #[test]
    fn a_repaired_network_has_the_groups_of_a_flooded_one() {
        let grid = Grid::new(regent_rules::GridSystem::Squares, 12, 9);
        for seed in 0..200 {
            let mut network = Network::new(&grid);
            let mut dice = Dice::new(seed, Draw::Controller, 0);
            let bare_percent = dice.below(80);
            for round in 0..50 {
                for _ in 0..dice.below(20) {
                    let ways = if dice.chance(bare_percent) { 0 } else { dice.below(16) as u8 };
                    network.set_ways(&grid, TileId::new(dice.below(12 * 9) as usize), ways);
                }
                if dice.one_in(10) {
                    network.rebuild_caches();
                }
                network.repair(&grid);
                network.find_group(TileId::new(dice.below(12 * 9) as usize));
                let groups: Table<TileId, _> = grid.tiles().map(|tile| Some(network.group(tile))).collect();
                assert_eq!(groups, flooded_groups(&grid, &network.ways), "seed {seed}, round {round}");
                assert!(network.is_whole());
            }
        }
    }
}
