//! Units that a change of borders or of relations leaves where they may not be.

use crate::prelude::*;

impl Game<'_> {
    /// Whether the borders, the city and the other units on the tile let the unit be there.
    pub(crate) fn may_stay(&self, unit: &Unit, tile: TileId) -> bool {
        let surface = &self.map.surface[tile];
        let enemies = self.players[unit.owner].enemies;
        let at_home = surface.owner == Some(unit.owner);
        // An animal that a border overtakes is not moved; it only cannot walk in.
        let tolerated = unit.owner == self.barbarians() || Mover::new(self, unit).is_welcome(tile, surface);
        tolerated
            && self.can_stand(unit.kind, tile)
            && !(surface.city.is_some() && enemies.holds(surface.owner))
            && (at_home || !self.map.occupants[tile].meets(enemies))
    }

    pub(crate) fn evict_trespassers(&mut self, tile: TileId) {
        if self.map.first_unit[tile].is_some() {
            self.for_each_unit_at(tile, Self::evict_if_trespassing);
        }
    }

    pub(crate) fn evict_all(&mut self, one: PlayerId, other: PlayerId) {
        [one, other].into_iter().for_each(|player| self.for_each_unit(player, Self::evict_if_trespassing));
    }

    /// Sends it to the nearest tile where it may be, its owner's land first. With none, it is lost.
    fn evict_if_trespassing(&mut self, id: UnitId) {
        let unit = &self.units[id];
        if unit.carrier.is_some() || self.may_stay(unit, unit.tile) {
            return;
        }
        let map = &self.map;
        let mover = Mover::new(self, unit);
        let enemies = self.players[unit.owner].enemies;
        let is_open = |&tile: &TileId| {
            let surface = &map.surface[tile];
            mover.can_enter(tile, surface) && !enemies.holds(surface.owner) && !map.occupants[tile].meets(enemies)
        };
        let remoteness = |&tile: &TileId| {
            let overseas = map.land[tile].area != map.land[unit.tile].area;
            (2 * map.grid.distance(unit.tile, tile) + i32::from(map.surface[tile].owner != Some(unit.owner)))
                * if overseas { 3 } else { 1 }
        };
        let reaches = [3, 9, map.grid.width.max(map.grid.height)];
        match reaches
            .into_iter()
            .find_map(|reach| map.grid.square(unit.tile, reach).filter(is_open).min_by_key(remoteness))
        {
            Some(refuge) => {
                self.units[id].job = None;
                self.place_unit(id, refuge);
            }
            None => self.kill_unit(id),
        }
    }
}
