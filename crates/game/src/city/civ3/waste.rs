//! The shields and commerce that corruption takes.

use crate::prelude::*;
use regent_rules::formula::CityLocation;

impl Game<'_> {
    pub(crate) fn waste(&self, city: &City, formulas: Formulas, government: CivicId, gross: Yields) -> Yields {
        let loss = formulas.corruption(&self.empire_factors(city.owner, government), &self.location(city));
        Yields::of_tile([0, loss.of(gross[Yield::Production]), loss.of(gross[Yield::Commerce])])
    }

    /// Of two cities equally far from the capital, the older ranks first.
    fn location(&self, city: &City) -> CityLocation {
        let grid = &self.map.grid;
        let capital = self.capital_tile(city.owner).unwrap_or(city.tile);
        let place = |city: &City| (grid.distance(capital, city.tile), city.id);
        let own = place(city);
        let palaces = &self.players[city.owner].empire.government_centers;
        CityLocation {
            distance: palaces.iter().map(|&palace| grid.distance(palace, city.tile)).min().unwrap_or(own.0),
            rank: self.cities_of(city.owner).filter(|other| place(other) < own).count() as i32,
            connected: self.is_linked_to_capital(city.owner, city.tile),
            order: city.effects()[Stat::CorruptionResistance],
        }
    }
}
