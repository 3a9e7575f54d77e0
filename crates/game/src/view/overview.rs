//! The game with no fog, for someone who only watches; and what a person's screen shows beyond an AI's needs.

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Overview<'a, 'r>(&'a Game<'r>);

impl<'r> Game<'r> {
    pub fn overview(&self) -> Overview<'_, 'r> {
        Overview(self)
    }

    pub fn year(&self) -> i32 {
        self.year
    }
}

impl<'a> Overview<'a, '_> {
    pub fn land(self, tile: TileId) -> &'a Land {
        &self.0.map.land[tile]
    }

    pub fn surface(self, tile: TileId) -> &'a Surface {
        &self.0.map.surface[tile]
    }

    pub fn bonus(self, tile: TileId) -> Option<BonusId> {
        self.0.map.tiles[tile].bonus
    }

    pub fn cities(self) -> impl Iterator<Item = &'a City> {
        self.0.cities.values().filter(|city| city.alive)
    }

    pub fn city_at(self, tile: TileId) -> Option<&'a City> {
        self.0.city_at(tile)
    }

    pub fn units_at(self, tile: TileId) -> impl Iterator<Item = &'a Unit> {
        self.0.units_at(tile)
    }

    pub fn score(self, player: PlayerId) -> i32 {
        self.0.score(player)
    }
}

impl View<'_, '_> {
    /// What a tile would yield as the player remembers it, before any city's buildings.
    pub fn yields(self, tile: TileId) -> Option<Yields> {
        self.land(tile).map(|_| self.game.tile_yields(self.me.id, tile, self.surface(tile), self.me.effects()))
    }
}

impl City {
    pub fn buildings(&self) -> impl Iterator<Item = BuildingId> {
        self.buildings.iter().map(|built| built.building)
    }
}
