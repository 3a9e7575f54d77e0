//! One step: a march, a voyage, a boarding, an attack or a capture.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn check_move(&self, unit: &Unit, to: TileId) -> Check {
        let kind = &self.rules.units[unit.kind];
        let mover = Mover::new(self, unit);
        let enemies = self.players[unit.owner].enemies;
        require(self.map.grid.direction(unit.tile, to).is_some(), "a unit moves one tile at a time")?;
        let surface = &self.map.surface[to];
        if kind.domain == Domain::Land && self.map.land[to].is_water() {
            return require(self.berth(unit, to).is_some(), "no ship there has room");
        }
        require(mover.can_enter(to, surface), "the unit cannot enter that tile")?;
        let enemy_city = surface.city.is_some() && enemies.holds(surface.owner);
        if !enemy_city && !self.map.occupants[to].meets(enemies) {
            return Ok(());
        }
        require(kind.attacks(), "the unit cannot attack")?;
        let Some(defender) = self.best_defender(unit, to) else {
            return require(!kind.combat.cannot_capture, "the unit cannot capture");
        };
        require(!unit.attacked || unit.abilities.has(Ability::Blitz), "the unit has attacked this turn")?;
        require(self.can_hurt(unit, defender), "the unit can do no more damage there")
    }

    pub(crate) fn move_unit(&mut self, id: UnitId, to: TileId) {
        let unit = &self.units[id];
        let from = unit.tile;
        let direction = self.map.grid.direction(unit.tile, to).unwrap_or(0);
        let cost = Mover::new(self, unit).cost((from, &self.map.surface[from]), direction, (to, &self.map.surface[to]));
        let defender = self.best_defender(unit, to).map(|it| it.id);
        let berth = self.berth(unit, to).filter(|_| !self.can_stand(unit.kind, to));
        let attack_cost = if defender.is_some() { self.rules.defines.move_points } else { 0 };
        self.spend_moves(id, cost.max(attack_cost));
        if let Some(defender) = defender {
            self.fight(id, defender);
            let unit = &self.units[id];
            let has_prey =
                self.map.surface[to].city.is_some() || self.map.occupants[to].meets(self.players[unit.owner].enemies);
            if !unit.alive
                || self.best_defender(unit, to).is_some()
                || (has_prey && self.rules.units[unit.kind].combat.cannot_capture)
            {
                return;
            }
        }
        self.arrive(id, to, berth);
    }

    pub(crate) fn spend_moves(&mut self, id: UnitId, points: i32) {
        let unit = &mut self.units[id];
        unit.moves = unit.moves.saturating_sub(points).max(0);
        unit.moved = true;
        unit.job = None;
    }

    fn arrive(&mut self, id: UnitId, tile: TileId, berth: Option<UnitId>) {
        if self.plunder(id, tile) {
            return;
        }
        let owner = self.units[id].owner;
        if self.map.occupants[tile].meets(self.players[owner].enemies) {
            self.overrun(owner, tile);
        }
        self.set_carrier(id, None);
        self.place_unit(id, tile);
        if berth.is_some() {
            self.set_carrier(id, berth);
        }
        match self.map.surface[tile].city {
            Some(city) if self.at_war(owner, self.cities[city].owner) => self.capture_city(city, owner),
            _ => {
                if self.open_hut(owner, tile, Some(id)) {
                    self.found_city(owner, tile);
                }
            }
        }
        self.take_camp(owner, tile);
    }

    /// Takes or destroys the enemies on a tile that has no defender.
    fn overrun(&mut self, captor: PlayerId, tile: TileId) {
        let defines = &self.rules.defines;
        let mut captives = Vec::new();
        self.for_each_unit_at(tile, |game, id| {
            let loser = game.units[id].owner;
            let kind = game.units[id].kind;
            if game.at_war(captor, loser) {
                captives.extend(game.rules.units[kind].captured_as.filter(|_| captor != game.barbarians()));
                game.add_success(captor, loser, defines.success_unit_captured);
                game.weary(loser, captor, tile, defines.weariness_unit_lost);
                game.weary(captor, loser, tile, defines.weariness_unit_captured);
                game.kill_unit(id);
            }
        });
        for class in captives {
            if let Some(captive) = self.create_of_class(captor, class, tile) {
                self.units[captive].moves = 0;
            }
        }
    }

    /// Puts a unit, with its cargo, on a tile.
    pub(crate) fn place_unit(&mut self, id: UnitId, tile: TileId) {
        let from = self.units[id].tile;
        for _ in 0..self.units[id].load {
            if let Some(cargo) = self.first_cargo(id) {
                self.place_unit(cargo, tile);
            }
        }
        self.leave_tile(id);
        self.enter_tile(id, tile);
        self.units[id].fortified_turns = 0;
        self.look_again(id, from);
    }

    pub(crate) fn first_cargo(&self, id: UnitId) -> Option<UnitId> {
        let ship = &self.units[id];
        (ship.load > 0).then(|| self.units_at(ship.tile).find(|unit| unit.carrier == Some(id)).map(|unit| unit.id))?
    }

    pub(crate) fn has_room(&self, ship: &Unit, cargo: &Unit) -> bool {
        let fits = ship.owner == cargo.owner
            && ship.load < ship.abilities.get(Ability::Cargo)
            && cargo.load == 0
            && ship.carrier.is_none();
        fits && ship.id != cargo.id && self.rules.units[ship.kind].carries(&self.rules.units[cargo.kind])
    }

    fn berth(&self, unit: &Unit, tile: TileId) -> Option<UnitId> {
        self.map.land[tile]
            .is_water()
            .then(|| self.units_at(tile).find(|ship| self.has_room(ship, unit)).map(|ship| ship.id))?
    }

    pub(crate) fn set_carrier(&mut self, id: UnitId, carrier: Option<UnitId>) {
        let before = std::mem::replace(&mut self.units[id].carrier, carrier);
        before.into_iter().for_each(|ship| self.units[ship].load -= 1);
        carrier.into_iter().for_each(|ship| self.units[ship].load += 1);
        if before != carrier || !self.units[id].alive {
            self.look_again(id, self.units[id].tile);
        }
    }
}
