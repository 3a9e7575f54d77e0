//! Which tiles trade can pass between, for each player.
//!
//! A tile carries trade by road, by river or by sea, and two neighbours that carry it the same way are joined.

mod flood;
mod groups;
mod ways;

pub(crate) use groups::Network;

use crate::prelude::*;
use ways::{PORT, RIVER, ROAD, SEA};

impl Game<'_> {
    #[inline]
    fn trade_ways(&self, id: PlayerId, tile: TileId, surface: &Surface) -> u8 {
        let player = &self.players[id];
        let land = &self.map.land[tile];
        let unknown = surface.owner.is_none() && !player.knowledge.revealed.contains(tile);
        if unknown || player.enemies.holds(surface.owner) || land.is_impassable(self.rules, surface.feature) {
            return 0;
        }
        let own = surface.owner == Some(id);
        if land.is_water() {
            return if own || player.empire.trade_terrains.contains(land.terrain) { SEA } else { 0 };
        }
        let river = land.riverside()
            && self.rules.systems.trade != TradeSystem::Roads
            && (own || player.empire.effects.has(Stat::RiverTrade));
        u8::from(surface.route.is_some()) * ROAD + u8::from(river) * RIVER + u8::from(surface.city.is_some()) * PORT
    }

    /// Takes in a change to what a player knows of one tile, or may do there.
    pub(crate) fn update_network(&mut self, player: PlayerId, tile: TileId) {
        let ways = self.trade_ways(player, tile, &self.map.surface[tile]);
        self.players[player].network.set_ways(&self.map.grid, tile, ways);
    }

    /// Takes in a change to a tile's surface. Most are nothing to trade, and spare a look at every player's tables.
    pub(crate) fn update_networks_at(&mut self, tile: TileId, before: &Surface) {
        let land = &self.map.land[tile];
        let after = &self.map.surface[tile];
        let bearing = |surface: &Surface| {
            let has_route = surface.route.is_some();
            let has_city = surface.city.is_some();
            let carries = has_route || has_city || land.is_water() || land.riverside();
            (carries && !land.is_impassable(self.rules, surface.feature)).then_some((
                surface.owner,
                has_route,
                has_city,
            ))
        };
        if bearing(before) != bearing(after) {
            let is_touched = |&id: &PlayerId| self.trade_ways(id, tile, before) != self.trade_ways(id, tile, after);
            let touched: PlayerSet = self.players.ids().filter(is_touched).collect();
            touched.iter().for_each(|player| self.update_network(player, tile));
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
        let tiles: Vec<TileId> = players.iter().flat_map(|owner| self.map.holdings[owner].tiles.iter()).collect();
        for player in players.iter() {
            tiles.iter().for_each(|&tile| self.update_network(player, tile));
        }
    }

    /// Each tile's group, found with no cache.
    pub(crate) fn flooded_groups(&self, player: PlayerId) -> Table<TileId, Option<TileId>> {
        let ways = self.map.surface.iter().map(|(tile, surface)| self.trade_ways(player, tile, surface)).collect();
        flood::flooded_groups(&self.map.grid, &ways)
    }
}
