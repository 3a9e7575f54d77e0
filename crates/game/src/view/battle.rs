//! What a player may know of fights that are one exchange of damage.

use super::View;
use crate::systems::combat::exchange::{self, Exchange};
use crate::systems::combat::strength;
use crate::units::stacking;
use regent_rules::CombatSystem;
use regent_world::{City, TileId, Unit};

impl View<'_, '_> {
    /// With both rolls at their mean. `None` if nothing in sight would fight there.
    pub fn forecast(self, unit: &Unit, tile: TileId) -> Option<Exchange> {
        (self.sees(tile) && self.rules().systems.combat == CombatSystem::Damage)
            .then(|| exchange::forecast(self.world, unit, tile))?
    }

    /// `None` if the city cannot shoot there.
    pub fn city_forecast(self, city: &City, tile: TileId) -> Option<Exchange> {
        exchange::check_city_shot(self.world, city, tile).ok()?;
        exchange::city_forecast(self.world, city, tile, self.formulas().damage_die(true) / 2)
    }

    pub fn strike_range(self, city: &City) -> i32 {
        exchange::strike_range(city)
    }

    /// For a city in sight: its strength in hundredths, the hit points that it has left, and all that it has.
    pub fn city_might(self, tile: TileId) -> Option<[i32; 3]> {
        let city = self
            .world
            .city_at(tile)
            .filter(|_| self.sees(tile) && self.rules().systems.combat == CombatSystem::Damage)?;
        Some(
            [strength::city_strength, strength::city_health, strength::city_hit_points]
                .map(|measure| measure(self.world, city)),
        )
    }

    /// Whether the unit could end its turn on the tile, as far as the units in sight there go.
    #[inline]
    pub fn has_room(self, unit: &Unit, tile: TileId) -> bool {
        !self.sees(tile) || stacking::has_room(self.world, unit, tile)
    }

    /// Whether one tile can be shot at from another. A tile never seen hides what lies behind it.
    pub fn has_line(self, from: TileId, to: TileId) -> bool {
        self.revealed().contains(from) && self.world.map.has_line(self.rules(), from, to)
    }
}
