//! Each player's tiles, so that no count of them has to scan the map.

use super::Map;
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Holding {
    pub tiles: IdSet<TileId>,
    /// Those of them that have a resource.
    pub bonus_tiles: IdSet<TileId>,
}

impl Map {
    /// With no cache.
    pub(crate) fn survey_holdings(&self) -> Table<PlayerId, Holding> {
        let none = IdSet::new(self.land.len());
        let mut holdings = Table::filled(self.players, Holding { tiles: none.clone(), bonus_tiles: none });
        for (tile, owner) in self.surface.iter().filter_map(|(tile, surface)| Some((tile, surface.owner?))) {
            holdings[owner].add(tile, self.tiles[tile].bonus);
        }
        holdings
    }

    pub(crate) fn pass_holding(&mut self, tile: TileId, from: Option<PlayerId>, to: Option<PlayerId>) {
        if let Some(from) = from {
            self.holdings[from].tiles.remove(tile);
            self.holdings[from].bonus_tiles.remove(tile);
        }
        to.into_iter().for_each(|to| self.holdings[to].add(tile, self.tiles[tile].bonus));
    }

    pub(crate) fn add_bonus(&mut self, tile: TileId, bonus: BonusId) {
        self.tiles[tile].bonus = Some(bonus);
        self.masks.with_bonus.insert(tile);
        self.pass_holding(tile, None, self.surface[tile].owner);
    }
}

impl Holding {
    fn add(&mut self, tile: TileId, bonus: Option<BonusId>) {
        self.tiles.insert(tile);
        if bonus.is_some() {
            self.bonus_tiles.insert(tile);
        }
    }
}
