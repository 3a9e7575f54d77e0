//! A voyage with passengers: a settler and its escort to a new shore, or an army to an enemy's. A player makes one at a time.

use crate::errand::order;
use crate::prelude::*;
use crate::strength::might;
use crate::war::Crossing;

const GATHERING_TURNS: i32 = 30;
const INVASION_SHIPS: i32 = 4;

impl Mind {
    pub(crate) fn transports_wanted(&self, view: View, yard: &City) -> i32 {
        let sea = |tile| view.land(tile).and_then(|land| land.shore);
        match self.war.crossing {
            Some(crossing) if sea(crossing.port) != sea(yard.tile) => 0,
            Some(Crossing { foe: Some(_), .. }) => INVASION_SHIPS,
            Some(_) => 1,
            None => i32::from(self.overseas_site(view).is_some_and(|site| sea(site) == sea(yard.tile))),
        }
    }

    pub(super) fn lead_crossing(&mut self, seat: &mut Seat) {
        let view = seat.view();
        if self.war.crossing.is_none() && self.is_due(view, 3) && self.has_ships(view) {
            self.war.crossing = self.plan_invasion(view).or_else(|| self.plan_colony(view));
        }
        let Some(crossing) = self.war.crossing else { return };
        let is_off = view.turn() >= crossing.expires
            || view.surface(crossing.port).owner != Some(view.me().id)
            || crossing.foe.is_some_and(|(foe, _)| !self.war.is_foe(view, foe));
        let goes_on = match crossing.has_sailed {
            true => self.sail(seat, crossing),
            false => !is_off && self.gather(seat, crossing),
        };
        if !goes_on {
            self.disband_crossing(seat);
        }
    }

    fn crossing_to(&self, view: View, shore: TileId, from: TileId, foe: Option<(PlayerId, i64)>) -> Option<Crossing> {
        let sea = view.land(shore)?.shore;
        let ports = view.cities().filter(|city| {
            view.is_coastal(city.tile)
                && view.land(city.tile).is_some_and(|land| land.shore == sea && Some(land.area) == area_of(view, from))
        });
        let port = ports.map(|city| city.tile).min_by_key(|&port| view.grid().distance(port, shore))?;
        Some(Crossing {
            port,
            shore,
            foe,
            has_sailed: false,
            expires: view.turn() + scaled_turns(view, GATHERING_TURNS),
        })
    }

    fn plan_colony(&mut self, view: View) -> Option<Crossing> {
        let settler = view.units().find(|unit| {
            self.catalog.duties[unit.kind] == Duty::Settler
                && self.errands[unit.id].task == Task::Free
                && self.errands[unit.id].wakes > 0
        })?;
        let crossing = self.crossing_to(view, self.overseas_site(view)?, settler.tile, None)?;
        self.errands.assign(settler.id, Task::Sail);
        Some(crossing)
    }

    /// Only when no foe is left to march on at home.
    fn plan_invasion(&mut self, view: View) -> Option<Crossing> {
        let home = view.capital()?.tile;
        let is_busy =
            self.war.fronts.iter().any(|front| Some(front.area) == area_of(view, home) && front.target.is_some());
        if is_busy || !self.war.is_arming() {
            return None;
        }
        let coastal = view
            .foreign_cities_of(self.war.foes(view).without(view.barbarians()))
            .filter(|city| self.war.can_reach(city.tile))
            .filter(|city| view.is_coastal(city.tile) && area_of(view, city.tile) != area_of(view, home));
        let city = coastal.min_by_key(|city| (view.grid().distance(city.tile, home), city.id))?;
        let need = self.size_up(view, city.tile, city.owner).need;
        self.crossing_to(view, city.tile, home, Some((city.owner, need)))
    }

    fn crew(&self, view: View, fits: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        view.units()
            .filter(|unit| self.errands.task(unit) == Some(Task::Sail) && fits(unit))
            .map(|unit| unit.id)
            .collect()
    }

    /// Calls up ships and passengers, brings them to the port and sails when all is aboard.
    fn gather(&mut self, seat: &mut Seat, crossing: Crossing) -> bool {
        self.call_up(seat.view(), crossing);
        for id in self.crew(seat.view(), |unit| unit.carrier.is_none()) {
            match self.go_to(seat, &[id], crossing.port) {
                Progress::Arrived => {
                    _ = self
                        .crew(seat.view(), |ship| ship.tile == crossing.port)
                        .into_iter()
                        .any(|ship| order(seat, id, UnitCommand::Board(ship)))
                }
                Progress::NoWay => self.errands.rest(seat.view(), id, GATHERING_TURNS),
                Progress::Underway => {}
            }
        }
        let view = seat.view();
        let aboard = view.units_at(crossing.port).filter(|unit| unit.carrier.is_some() && unit.owner == view.me().id);
        let is_late = view.turn() + scaled_turns(view, GATHERING_TURNS) / 3 >= crossing.expires;
        let has_room = self
            .crew(view, |ship| {
                ship.load < ship.abilities.get(Ability::Cargo) && self.catalog.duties[ship.kind] == Duty::Transport
            })
            .len();
        let is_ready = match crossing.foe {
            Some((foe, need)) => {
                let force: i64 = aboard.map(|unit| might(view.rules(), unit)).sum();
                (force >= need * 3 / 2 || (force >= need && (is_late || has_room == 0))) && self.open_war(seat, foe)
            }
            None => {
                aboard.clone().any(|unit| self.catalog.duties[unit.kind] == Duty::Settler)
                    && (aboard.count() > 1 || is_late || has_room == 0)
            }
        };
        self.war.crossing = Some(Crossing { has_sailed: is_ready, ..crossing });
        true
    }

    fn call_up(&mut self, view: View, crossing: Crossing) {
        let is_invasion = crossing.foe.is_some();
        let mut ships = self.crew(view, |unit| self.catalog.duties[unit.kind] == Duty::Transport).len();
        let mut room = if is_invasion { 0 } else { 1 };
        let mut soldiers = 0;
        for unit in view.units().filter(|unit| self.errands.task(unit) == Some(Task::Sail)) {
            room += if is_invasion && self.catalog.duties[unit.kind] == Duty::Transport {
                unit.abilities.get(Ability::Cargo)
            } else {
                0
            };
            soldiers += i32::from(self.catalog.duties[unit.kind] == Duty::Soldier);
        }
        for unit in view.units() {
            let Some(task) = self.errands.task(unit) else { continue };
            let is_lost = self.errands[unit.id].wakes > view.turn() + super::explorer::IDLE_TURNS;
            let joins = match (self.catalog.duties[unit.kind], task) {
                (Duty::Transport, Task::Free | Task::Explore) => is_invasion || ships == 0,
                (Duty::Warship, Task::Free) => is_invasion,
                (Duty::Soldier, Task::Free) => {
                    soldiers < room && area_of(view, unit.tile) == area_of(view, crossing.port)
                }
                _ => false,
            };
            if joins && !is_lost {
                self.errands.assign(unit.id, Task::Sail);
                ships += usize::from(self.catalog.duties[unit.kind] == Duty::Transport);
                soldiers += i32::from(self.catalog.duties[unit.kind] == Duty::Soldier);
            }
        }
    }

    /// Returns whether the voyage goes on. If the shore cannot be reached, the fleet takes its passengers home.
    fn sail(&mut self, seat: &mut Seat, crossing: Crossing) -> bool {
        let view = seat.view();
        let mut laden = self.crew(view, |ship| ship.load > 0).into_iter().filter_map(|ship| view.unit(ship));
        let Some(flagship) =
            laden.clone().find(|ship| !view.rules().units[ship.kind].barred_terrains.is_empty()).or(laden.next())
        else {
            return false;
        };
        let tile = flagship.tile;
        let mut fleet = vec![flagship.id];
        fleet.extend(self.crew(view, |ship| {
            ship.tile == tile && ship.id != flagship.id && view.rules().units[ship.kind].domain == Domain::Sea
        }));
        match self.go_beside(seat, &fleet, crossing.shore) {
            Progress::Arrived => self.land(seat, fleet[0], crossing),
            Progress::NoWay if crossing.shore == crossing.port => return false,
            Progress::NoWay => {
                self.sites.give_up(seat.view(), crossing.shore);
                self.war.give_up(seat.view(), crossing.shore);
                self.war.crossing = Some(Crossing { shore: crossing.port, foe: None, ..crossing });
            }
            Progress::Underway => {}
        }
        true
    }

    fn land(&mut self, seat: &mut Seat, flagship: UnitId, crossing: Crossing) {
        let view = seat.view();
        let Some(anchorage) = view.unit(flagship).map(|ship| ship.tile) else { return };
        let passengers = self.crew(view, |unit| unit.tile == anchorage && unit.carrier.is_some());
        let Some(first) = passengers.iter().filter_map(|&id| view.unit(id)).find(|unit| unit.moves > 0) else { return };
        let is_clear = |tile| {
            !view.has_enemy(tile)
                && (view.surface(tile).city.is_none() || view.surface(tile).owner == Some(view.me().id))
        };
        let beaches = view
            .grid()
            .neighbours(anchorage)
            .filter(|&tile| view.mover(first).can_enter(tile, view.surface(tile)) && is_clear(tile));
        let Some(beach) = beaches.min_by_key(|&tile| {
            (area_of(view, tile) != area_of(view, crossing.shore), view.grid().distance(tile, crossing.shore))
        }) else {
            self.war.give_up(view, crossing.shore);
            self.war.crossing = Some(Crossing { shore: crossing.port, foe: None, ..crossing });
            return;
        };
        for id in passengers {
            let settles = seat.view().unit(id).is_some_and(|unit| self.catalog.duties[unit.kind] == Duty::Settler)
                && crossing.shore != crossing.port;
            if order(seat, id, UnitCommand::Move(beach)) {
                self.errands.assign(id, if settles { Task::Settle(crossing.shore) } else { Task::Free });
            }
        }
    }

    /// Passengers still aboard step ashore where they can. Those at sea with no shore in reach are paid off.
    fn disband_crossing(&mut self, seat: &mut Seat) {
        self.war.crossing = None;
        for id in self.crew(seat.view(), |_| true) {
            self.errands.rest(seat.view(), id, 1);
            if seat.view().unit(id).is_some_and(|unit| unit.carrier.is_some()) && !order(seat, id, UnitCommand::Unload)
            {
                order(seat, id, UnitCommand::Disband);
            }
        }
    }
}
