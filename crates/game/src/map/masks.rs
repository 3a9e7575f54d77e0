//! Facts about tiles at a bit each, which stay in the processor's cache on the largest maps and compare a word at a time.

use super::Map;
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Masks {
    pub land: IdSet<TileId>,
    pub fresh_land: IdSet<TileId>,
    pub with_bonus: IdSet<TileId>,
    pub irrigated: IdSet<TileId>,
}

impl Map {
    /// With no cache.
    pub(crate) fn survey_masks(&self) -> Masks {
        let mask = |holds: &dyn Fn(TileId) -> bool| {
            let mut mask = IdSet::new(self.land.len());
            self.land.ids().filter(|&tile| holds(tile)).for_each(|tile| _ = mask.insert(tile));
            mask
        };
        Masks {
            land: mask(&|tile| !self.land[tile].is_water()),
            fresh_land: mask(&|tile| !self.land[tile].is_water() && self.land[tile].fresh_water),
            with_bonus: mask(&|tile| self.tiles[tile].bonus.is_some()),
            irrigated: mask(&|tile| self.tiles[tile].irrigated),
        }
    }
}
