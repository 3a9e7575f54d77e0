//! Fresh water, carried from farm to farm.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn has_water(&self, tile: TileId) -> bool {
        self.map.land[tile].fresh_water
            || self.map.grid.neighbours(tile).any(|near| self.map.masks.irrigated.contains(near))
    }

    /// Whether water would pass through the tile if it reached it.
    pub(crate) fn carries_water(&self, tile: TileId) -> bool {
        let surface = &self.map.surface[tile];
        let is_channel = match surface.improvement {
            Some(improvement) => self.rules.improvements[improvement].carries_irrigation,
            None => surface.city.is_some() && !self.map.land[tile].is_hills(),
        };
        is_channel && surface.owner.is_some_and(|owner| self.spreads_irrigation(owner))
    }

    fn spreads_irrigation(&self, player: PlayerId) -> bool {
        self.players[player].empire.effects.has(Stat::SpreadsIrrigation)
    }

    pub(crate) fn update_irrigation(&mut self) {
        if !std::mem::take(&mut self.map.irrigation_stale) {
            return;
        }
        let was_wet = std::mem::take(&mut self.map.masks.irrigated);
        let wet = self.irrigated_tiles();
        for tile in wet.minus(&was_wet).chain(was_wet.minus(&wet)) {
            self.map.tiles[tile].irrigated = wet.contains(tile);
            for near in self.map.grid.neighbours(tile) {
                self.mark_stale(self.map.tiles[near].assigned);
            }
        }
        self.map.masks.irrigated = wet;
    }

    pub(crate) fn irrigated_tiles(&self) -> IdSet<TileId> {
        let mut wet = IdSet::new(self.map.land.len());
        let mut open = Vec::new();
        for (_, holding) in self.map.holdings.iter().filter(|&(owner, _)| self.spreads_irrigation(owner)) {
            let fresh = holding.tiles.shared(&self.map.masks.fresh_land);
            open.extend(fresh.iter().filter(|&tile| self.carries_water(tile)));
        }
        while let Some(tile) = open.pop() {
            if wet.insert(tile) {
                open.extend(
                    self.map.grid.neighbours(tile).filter(|&next| !wet.contains(next) && self.carries_water(next)),
                );
            }
        }
        wet.shared(&self.map.masks.land)
    }
}
