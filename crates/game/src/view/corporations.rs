//! What a player knows of corporations.

use super::View;
use crate::actions::executives;
use crate::systems::corporations;
use regent_rules::{CorporationId, lookup};
use regent_world::{Branch, City, TileId, Unit};

impl View<'_, '_> {
    pub fn holds_headquarters(self, corporation: CorporationId) -> bool {
        corporations::headquarters(self.world, corporation).is_some_and(|city| city.owner == self.me.id)
    }

    pub fn is_corporation_active(self, city: &City, corporation: CorporationId) -> bool {
        corporations::is_active(self.world, city, corporation)
    }

    /// What one of the player's cities would pay each turn for a branch, in hundredths.
    pub fn branch_upkeep(self, city: &City, branch: &Branch) -> i32 {
        corporations::upkeep(self.world, city, branch)
    }

    /// The percent chance that an executive opens a branch in the city where it stands.
    pub fn spread_chance(self, executive: &Unit, corporation: CorporationId) -> Option<i32> {
        let city = self.world.city_at(executive.tile)?;
        Some(self.formulas().spread_percent(
            lookup(&self.rules().units[executive.kind].spreads_corporations, corporation)?,
            !self.world.players.team(self.me.id).contains(city.owner),
            city.corporations.len() as i32,
            self.rules().corporations.len() as i32,
        ))
    }

    /// What an executive would pay in a city that the player knows, if it may act there.
    pub fn spread_price(self, tile: TileId, corporation: CorporationId) -> Option<i32> {
        let city = self.world.city_at(tile).filter(|city| self.surface(tile).city == Some(city.id))?;
        executives::spread_price(self.world, self.me.id, city, corporation).ok()
    }
}
