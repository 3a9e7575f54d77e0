//! The game with no fog, for someone who only watches.

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Overview<'a, 'r>(&'a Game<'r>);

impl<'r> Game<'r> {
    pub fn overview(&self) -> Overview<'_, 'r> {
        Overview(self)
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
