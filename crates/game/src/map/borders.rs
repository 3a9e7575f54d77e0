//! Culture on tiles, and who owns them.

use super::Map;
use crate::prelude::*;
use std::cmp::Reverse;

impl Map {
    #[inline]
    fn slot(&self, tile: TileId, player: PlayerId) -> usize {
        tile.index() * self.players + player.index()
    }

    pub(crate) fn claims(&self, tile: TileId, player: PlayerId) -> u16 {
        self.claims[self.slot(tile, player)]
    }

    #[inline(always)]
    pub(crate) fn add_culture(&mut self, tile: TileId, player: PlayerId, amount: i32) {
        let slot = self.slot(tile, player);
        self.culture[slot] = self.culture[slot].saturating_add(amount.max(0));
        let surface = &self.surface[tile];
        let overtakes =
            |owner: PlayerId| self.culture[slot] > self.culture(tile)[owner.index()] && surface.city.is_none();
        if surface.owner != Some(player) && surface.owner.is_none_or(overtakes) {
            self.dispute(tile);
        }
    }

    pub(crate) fn pass_culture(&mut self, tile: TileId, from: PlayerId, to: PlayerId) {
        let slot = self.slot(tile, from);
        let amount = std::mem::take(&mut self.culture[slot]);
        self.add_culture(tile, to, amount);
    }

    pub(crate) fn dispute(&mut self, tile: TileId) {
        self.disputed.push(tile);
    }

    pub(crate) fn borders_are_settled(&self) -> bool {
        self.disputed.is_empty()
    }

    fn claimant(&self, tile: TileId) -> Option<PlayerId> {
        let owner = self.surface[tile].owner;
        let claiming = (0..self.players).map(PlayerId::new).filter(|&player| self.claims(tile, player) > 0);
        claiming.max_by_key(|&player| (self.culture(tile)[player.index()], Some(player) == owner, Reverse(player)))
    }

    /// The one player whose cities hold all four sides of a tile.
    fn encloser(&self, tile: TileId) -> Option<PlayerId> {
        let mut owners = self.grid.sides(tile).map(|side| self.claimant(side));
        let first = owners.next()??;
        owners.all(|owner| owner == Some(first)).then_some(first)
    }
}

impl Game<'_> {
    /// Sets how far a city's culture reaches; 0 gives up every claim.
    pub(crate) fn set_reach(&mut self, id: CityId, reach: i32) {
        let map = &mut self.map;
        let city = &mut self.cities[id];
        for (tile, _) in city.claims.drain(..) {
            let slot = map.slot(tile, city.owner);
            map.claims[slot] -= 1;
            map.dispute(tile);
        }
        city.reach = reach;
        let area = map.land[city.tile].area;
        let workable = |tile| map.grid.city_tiles(tile).any(|near| map.land[near].area == area);
        let rings = map.grid.square(city.tile, reach).map(|tile| (tile, map.grid.distance(city.tile, tile).max(1)));
        city.claims.extend(rings.filter(|&(tile, ring)| ring <= reach && workable(tile)));
        for &(tile, _) in &city.claims {
            let slot = map.slot(tile, city.owner);
            map.claims[slot] += 1;
            map.dispute(tile);
        }
    }

    /// One turn of a city's culture on the tiles that it reaches.
    pub(crate) fn radiate_culture(&mut self, id: CityId, rate: i32) {
        let city = &self.cities[id];
        if city.culture[city.owner.index()] > 0 {
            for &(tile, ring) in &city.claims {
                let amount = self.rules.defines.culture_per_ring * (city.reach - ring) + rate + 1;
                self.map.add_culture(tile, city.owner, amount);
            }
        }
    }

    pub(crate) fn rightful_owner(&self, tile: TileId) -> Option<PlayerId> {
        let city_owner = self.city_at(tile).map(|city| city.owner);
        city_owner.or_else(|| self.map.claimant(tile)).or_else(|| self.map.encloser(tile))
    }

    /// Gives every disputed tile to its rightful owner.
    pub(crate) fn settle_borders(&mut self) {
        while let Some(tile) = self.map.disputed.pop() {
            let owner = self.rightful_owner(tile);
            if owner != self.map.surface[tile].owner {
                self.set_tile_owner(tile, owner);
                self.map.disputed.extend(self.map.grid.sides(tile));
            }
        }
    }

    fn set_tile_owner(&mut self, tile: TileId, owner: Option<PlayerId>) {
        let before = self.map.surface[tile].owner;
        let land = self.map.land[tile];
        for (player, change) in [(before, -1), (owner, 1)] {
            if let Some(player) = player {
                self.map.owned_tiles[land.area] += change;
                self.players[player].land += change * i32::from(!land.is_water());
            }
        }
        self.map.tiles[tile].owned_since = self.turn;
        self.alter(tile, |surface| surface.owner = owner);
        self.pass_territory_sight(tile, before, owner);
        self.assign_tile(tile);
        if let Some(owner) = owner {
            self.meet_all(owner, self.map.watchers[tile]);
            self.open_hut(owner, tile, None);
        }
        self.evict_trespassers(tile);
    }

    /// The owner's nearest city in reach, and of two as near the earlier founded.
    pub(crate) fn rightful_city(&self, tile: TileId) -> Option<CityId> {
        let grid = &self.map.grid;
        let near = grid.city_tiles(tile).filter_map(|near| self.city_at(near));
        near.filter(|city| Some(city.owner) == self.map.surface[tile].owner)
            .min_by_key(|city| (grid.distance(tile, city.tile), city.id))
            .map(|city| city.id)
    }

    pub(crate) fn assign_tile(&mut self, tile: TileId) {
        let city = self.rightful_city(tile);
        let before = std::mem::replace(&mut self.map.tiles[tile].assigned, city);
        if before != city {
            self.mark_stale(before);
            self.mark_stale(city);
        }
    }
}
