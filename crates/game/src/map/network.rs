//! Which tiles trade can pass between, for one player.
//!
//! A tile carries trade by road, by river or by sea, and two neighbours that carry it the same way are joined. Building
//! and exploring only join things, so the groups are a union-find; a loss marks it stale, and it is then rebuilt.

use crate::prelude::*;

const ROAD: u8 = 1;
const RIVER: u8 = 2;
const SEA: u8 = 4;
/// A city, which joins the sea to the land.
const PORT: u8 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Network {
    ways: Table<TileId, u8>,
    parents: Table<TileId, TileId>,
    pub stale: bool,
}

fn joined(one: u8, other: u8) -> bool {
    let lands = |sea: u8, shore: u8| sea & SEA != 0 && shore & (PORT | RIVER) != 0;
    one & other & (ROAD | RIVER | SEA) != 0 || lands(one, other) || lands(other, one)
}

impl Network {
    pub fn new(grid: &Grid) -> Self {
        Self { ways: Table::filled(grid.tiles().len(), 0), parents: grid.tiles().collect(), stale: false }
    }

    /// Whether every way up a group ends.
    pub fn is_whole(&self) -> bool {
        self.parents.iter().all(|(tile, &parent)| parent <= tile)
    }

    /// The lowest tile of the tile's group.
    #[inline]
    pub fn group(&self, mut tile: TileId) -> TileId {
        while self.parents[tile] != tile {
            tile = self.parents[tile];
        }
        tile
    }

    /// Row by row. Most tiles carry nothing, or just what the tile to their south does, whose links then hold for them too.
    fn rebuild(&mut self, grid: &Grid) {
        let width = grid.width as usize;
        let follows = |ways: u8, south: u8| ways == south && ways & (ROAD | RIVER | SEA) != 0;
        let (no_ways, mut unlike) = (vec![0; width], Vec::new());
        for start in (0..self.ways.len()).step_by(width) {
            let (all_ways, parents) = (self.ways.values().as_slice(), self.parents.values_mut().into_slice());
            let (ways, (done, row)) = (&all_ways[start..][..width], parents.split_at_mut(start));
            let south_ways = start.checked_sub(width).map_or(&no_ways[..], |south| &all_ways[south..start]);
            for (x, parent) in row[..width].iter_mut().enumerate() {
                *parent = TileId::new(start + x);
            }
            let south_parents = &done[start.saturating_sub(width)..];
            for (((parent, &inherited), &ways), &south) in row.iter_mut().zip(south_parents).zip(ways).zip(south_ways) {
                *parent = if follows(ways, south) { inherited } else { *parent };
            }
            // Eight tiles at a time, since sameness comes in long stretches.
            for (first, (ways, south)) in (start..).step_by(8).zip(ways.chunks(8).zip(south_ways.chunks(8))) {
                let is_unlike = |(&ways, &south): (&u8, &u8)| ways != 0 && !follows(ways, south);
                let words = <[u8; 8]>::try_from(ways).ok().zip(<[u8; 8]>::try_from(south).ok());
                if !words.is_some_and(|(ways, south)| ways == [0; 8] || (ways == [SEA; 8] && south == ways)) {
                    unlike.extend((first..).zip(ways.iter().zip(south)).filter(|it| is_unlike(it.1)).map(|it| it.0));
                }
            }
            for tile in unlike.drain(..).map(TileId::new) {
                self.join(tile, grid.neighbours(tile).filter(|next| next.index() < start + width));
            }
        }
    }

    #[inline]
    fn join(&mut self, tile: TileId, neighbours: impl Iterator<Item = TileId>) {
        for next in neighbours {
            if self.parents[tile] != self.parents[next] && joined(self.ways[tile], self.ways[next]) {
                let (one, other) = (self.group(tile), self.group(next));
                for member in [one, other, tile, next] {
                    self.parents[member] = one.min(other);
                }
            }
        }
    }
}

impl Game<'_> {
    fn trade_ways(&self, id: PlayerId, tile: TileId) -> u8 {
        let (player, land, surface) = (&self.players[id], &self.map.land[tile], &self.map.surface[tile]);
        let unknown = surface.owner.is_none() && !player.knowledge.revealed.contains(tile);
        if unknown || player.enemies.holds(surface.owner) || land.is_impassable(self.rules, surface.feature) {
            return 0;
        }
        let own = surface.owner == Some(id);
        if land.is_water() {
            return if own || player.empire.trade_terrains.contains(land.terrain) { SEA } else { 0 };
        }
        let river = land.riverside() && self.civ3().is_none() && (own || player.empire.effects.has(Stat::RiverTrade));
        u8::from(surface.route.is_some()) * ROAD + u8::from(river) * RIVER + u8::from(surface.city.is_some()) * PORT
    }

    /// Takes in a change to one tile.
    pub(super) fn update_network(&mut self, player: PlayerId, tile: TileId) {
        let ways = self.trade_ways(player, tile);
        let network = &mut self.players[player].network;
        let before = std::mem::replace(&mut network.ways[tile], ways);
        network.stale |= before & !ways != 0;
        if ways != before && !network.stale {
            network.join(tile, self.map.grid.neighbours(tile));
        }
    }

    /// Takes in a change of techs, which can touch any tile but those that carry nothing for being unknown.
    pub(crate) fn update_whole_network(&mut self, player: PlayerId) {
        for tile in self.map.grid.tiles() {
            if self.map.surface[tile].owner.is_some() || self.players[player].knowledge.revealed.contains(tile) {
                self.update_network(player, tile);
            }
        }
    }

    /// Takes in wars that have begun or ended among these players.
    pub(crate) fn update_networks_among(&mut self, players: PlayerSet) {
        for tile in self.map.grid.tiles() {
            if players.holds(self.map.surface[tile].owner) {
                players.iter().for_each(|player| self.update_network(player, tile));
            }
        }
    }

    pub(crate) fn repair_network(&mut self, player: PlayerId) {
        let network = &mut self.players[player].network;
        if std::mem::take(&mut network.stale) {
            network.rebuild(&self.map.grid);
        }
    }

    /// Each tile's group, found by flooding and with no cache.
    pub(crate) fn flooded_groups(&self, player: PlayerId) -> Table<TileId, Option<TileId>> {
        let ways: Table<TileId, u8> = self.map.grid.tiles().map(|tile| self.trade_ways(player, tile)).collect();
        let mut groups = Table::filled(ways.len(), None);
        let mut open = Vec::new();
        for first in ways.ids() {
            open.push(first);
            while let Some(tile) = open.pop() {
                if groups[tile].is_none() {
                    groups[tile] = Some(first);
                    open.extend(self.map.grid.neighbours(tile).filter(|&next| joined(ways[tile], ways[next])));
                }
            }
        }
        groups
    }
}
