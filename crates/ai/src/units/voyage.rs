//! A voyage with passengers: a settler and its escort to a new shore, or an army to an enemy's. A player makes one at a
//! time.

use super::movement::{Progress, command_unit, go_beside, go_to};
use crate::catalog::UnitCategory;
use crate::facts::{area_of, scaled_turns};
use crate::forces::has_ships;
use crate::sites::overseas_site;
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::state::war::Voyage;
use crate::strength::attack_strength;
use crate::war::fronts::assess_target;
use crate::war::plans::open_war;
use crate::weights::Weights;
use regent_game::{City, PlayerId, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, Domain};

pub(crate) fn transports_wanted(ai: &AiState, view: View, yard: &City) -> i32 {
    let sea = |tile| view.land(tile).and_then(|land| land.shore);
    match ai.war.voyage {
        Some(voyage) if sea(voyage.port) != sea(yard.tile) => 0,
        Some(Voyage { foe: Some(_), .. }) => ai.weights.navy.invasion_transports,
        Some(_) => 1,
        None => i32::from(overseas_site(&ai.sites, view).is_some_and(|site| sea(site) == sea(yard.tile))),
    }
}

pub(super) fn lead_voyage(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    if ai.war.voyage.is_none() && ai.is_due(view, ai.weights.navy.review_turns) && has_ships(&ai.catalog, view) {
        ai.war.voyage = plan_invasion(ai, view).or_else(|| plan_colony(ai, view));
    }
    let Some(voyage) = ai.war.voyage else { return };
    let is_off = view.turn() >= voyage.expires
        || view.surface(voyage.port).owner != Some(view.me().id)
        || voyage.foe.is_some_and(|(foe, _)| !ai.war.is_foe(view, foe));
    let goes_on = match voyage.has_sailed {
        true => sail(ai, seat, voyage),
        false => !is_off && gather(ai, seat, voyage),
    };
    if !goes_on {
        end_voyage(ai, seat);
    }
}

fn voyage_to(
    weights: &Weights,
    view: View,
    shore: TileId,
    from: TileId,
    foe: Option<(PlayerId, i64)>,
) -> Option<Voyage> {
    let sea = view.land(shore)?.shore;
    let ports = view.cities().filter(|city| {
        view.is_coastal(city.tile)
            && view.land(city.tile).is_some_and(|land| land.shore == sea && Some(land.area) == area_of(view, from))
    });
    let port = ports.map(|city| city.tile).min_by_key(|&port| view.grid().distance(port, shore))?;
    Some(Voyage {
        port,
        shore,
        foe,
        has_sailed: false,
        expires: view.turn() + scaled_turns(view, weights.navy.gather_turns),
    })
}

fn plan_colony(ai: &mut AiState, view: View) -> Option<Voyage> {
    let settler = view.units().find(|unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Settler
            && ai.assignments[unit.id].task == Task::Free
            && ai.assignments[unit.id].wake_turn > 0
    })?;
    let voyage = voyage_to(&ai.weights, view, overseas_site(&ai.sites, view)?, settler.tile, None)?;
    ai.assignments.assign(settler.id, Task::Sail);
    Some(voyage)
}

/// Plans a landing at the nearest coastal city of a foe overseas, but only when none is left to march on at home.
fn plan_invasion(ai: &mut AiState, view: View) -> Option<Voyage> {
    let home = view.capital()?.tile;
    let is_busy = ai.war.fronts.iter().any(|front| Some(front.area) == area_of(view, home) && front.target.is_some());
    if is_busy || !ai.war.is_arming() {
        return None;
    }
    let coastal = view
        .foreign_cities_of(ai.war.foes(view).without(view.barbarians()))
        .filter(|city| ai.war.can_reach(city.tile))
        .filter(|city| view.is_coastal(city.tile) && area_of(view, city.tile) != area_of(view, home));
    let city = coastal.min_by_key(|city| (view.grid().distance(city.tile, home), city.id))?;
    let need = assess_target(ai, view, city.tile, city.owner).need;
    voyage_to(&ai.weights, view, city.tile, home, Some((city.owner, need)))
}

fn voyage_units(assignments: &Assignments, view: View, fits: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    view.units().filter(|unit| assignments.task(unit) == Some(Task::Sail) && fits(unit)).map(|unit| unit.id).collect()
}

/// Calls up ships and passengers, brings them to the port and sails when all is aboard.
fn gather(ai: &mut AiState, seat: &mut Seat, voyage: Voyage) -> bool {
    call_up(ai, seat.view(), voyage);
    for id in voyage_units(&ai.assignments, seat.view(), |unit| unit.carrier.is_none()) {
        match go_to(ai, seat, &[id], voyage.port) {
            Progress::Arrived => {
                _ = voyage_units(&ai.assignments, seat.view(), |ship| ship.tile == voyage.port)
                    .into_iter()
                    .any(|ship| command_unit(seat, id, UnitCommand::Board(ship)))
            }
            Progress::NoWay => ai.assignments.rest(seat.view(), id, ai.weights.navy.gather_turns),
            Progress::Underway => {}
        }
    }
    let view = seat.view();
    let aboard = view.units_at(voyage.port).filter(|unit| unit.carrier.is_some() && unit.owner == view.me().id);
    let is_late =
        view.turn() + scaled_turns(view, ai.weights.navy.gather_turns) / ai.weights.navy.late_divisor >= voyage.expires;
    let has_room = voyage_units(&ai.assignments, view, |ship| {
        ship.load < ship.abilities.get(Ability::Cargo) && ai.catalog.categories[ship.kind] == UnitCategory::Transport
    })
    .len();
    let is_ready = match voyage.foe {
        Some((foe, need)) => {
            let force: i64 = aboard.map(|unit| attack_strength(view.rules(), unit)).sum();
            (force >= need * ai.weights.navy.invasion_force_percent / 100
                || (force >= need && (is_late || has_room == 0)))
                && open_war(ai, seat, foe)
        }
        None => {
            aboard.clone().any(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Settler)
                && (aboard.count() > 1 || is_late || has_room == 0)
        }
    };
    ai.war.voyage = Some(Voyage { has_sailed: is_ready, ..voyage });
    true
}

fn call_up(ai: &mut AiState, view: View, voyage: Voyage) {
    let is_invasion = voyage.foe.is_some();
    let mut ships =
        voyage_units(&ai.assignments, view, |unit| ai.catalog.categories[unit.kind] == UnitCategory::Transport).len();
    let mut room = if is_invasion { 0 } else { 1 };
    let mut soldiers = 0;
    for unit in view.units().filter(|unit| ai.assignments.task(unit) == Some(Task::Sail)) {
        room += if is_invasion && ai.catalog.categories[unit.kind] == UnitCategory::Transport {
            unit.abilities.get(Ability::Cargo)
        } else {
            0
        };
        soldiers += i32::from(ai.catalog.categories[unit.kind] == UnitCategory::Soldier);
    }
    for unit in view.units() {
        let Some(task) = ai.assignments.task(unit) else { continue };
        let is_lost = ai.assignments[unit.id].wake_turn > view.turn() + ai.weights.exploring.idle_turns;
        let joins = match (ai.catalog.categories[unit.kind], task) {
            (UnitCategory::Transport, Task::Free | Task::Explore) => is_invasion || ships == 0,
            (UnitCategory::Warship, Task::Free) => is_invasion,
            (UnitCategory::Soldier, Task::Free) => {
                soldiers < room && area_of(view, unit.tile) == area_of(view, voyage.port)
            }
            _ => false,
        };
        if joins && !is_lost {
            ai.assignments.assign(unit.id, Task::Sail);
            ships += usize::from(ai.catalog.categories[unit.kind] == UnitCategory::Transport);
            soldiers += i32::from(ai.catalog.categories[unit.kind] == UnitCategory::Soldier);
        }
    }
}

/// Returns whether the voyage goes on. If the shore cannot be reached, the fleet takes its passengers home.
fn sail(ai: &mut AiState, seat: &mut Seat, voyage: Voyage) -> bool {
    let view = seat.view();
    let mut laden =
        voyage_units(&ai.assignments, view, |ship| ship.load > 0).into_iter().filter_map(|ship| view.unit(ship));
    let Some(flagship) =
        laden.clone().find(|ship| !view.rules().units[ship.kind].barred_terrains.is_empty()).or(laden.next())
    else {
        return false;
    };
    let tile = flagship.tile;
    let mut fleet = vec![flagship.id];
    fleet.extend(voyage_units(&ai.assignments, view, |ship| {
        ship.tile == tile && ship.id != flagship.id && view.rules().units[ship.kind].domain == Domain::Sea
    }));
    match go_beside(ai, seat, &fleet, voyage.shore) {
        Progress::Arrived => land_passengers(ai, seat, fleet[0], voyage),
        Progress::NoWay if voyage.shore == voyage.port => return false,
        Progress::NoWay => {
            ai.sites.give_up(&ai.weights, seat.view(), voyage.shore);
            ai.war.give_up(&ai.weights, seat.view(), voyage.shore);
            ai.war.voyage = Some(Voyage { shore: voyage.port, foe: None, ..voyage });
        }
        Progress::Underway => {}
    }
    true
}

fn land_passengers(ai: &mut AiState, seat: &mut Seat, flagship: UnitId, voyage: Voyage) {
    let view = seat.view();
    let Some(anchorage) = view.unit(flagship).map(|ship| ship.tile) else { return };
    let passengers = voyage_units(&ai.assignments, view, |unit| unit.tile == anchorage && unit.carrier.is_some());
    let Some(first) = passengers.iter().filter_map(|&id| view.unit(id)).find(|unit| unit.moves > 0) else { return };
    let is_clear = |tile| {
        !view.has_enemy(tile) && (view.surface(tile).city.is_none() || view.surface(tile).owner == Some(view.me().id))
    };
    let beaches = view
        .grid()
        .neighbours(anchorage)
        .filter(|&tile| view.mover(first).can_enter(tile, view.surface(tile)) && is_clear(tile));
    let Some(beach) = beaches.min_by_key(|&tile| {
        (area_of(view, tile) != area_of(view, voyage.shore), view.grid().distance(tile, voyage.shore))
    }) else {
        ai.war.give_up(&ai.weights, view, voyage.shore);
        ai.war.voyage = Some(Voyage { shore: voyage.port, foe: None, ..voyage });
        return;
    };
    for id in passengers {
        let settles =
            seat.view().unit(id).is_some_and(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Settler)
                && voyage.shore != voyage.port;
        if command_unit(seat, id, UnitCommand::Move(beach)) {
            ai.assignments.assign(id, if settles { Task::Settle(voyage.shore) } else { Task::Free });
        }
    }
}

/// Passengers still aboard step ashore where they can. Those at sea with no shore in reach are disbanded.
fn end_voyage(ai: &mut AiState, seat: &mut Seat) {
    ai.war.voyage = None;
    for id in voyage_units(&ai.assignments, seat.view(), |_| true) {
        ai.assignments.rest(seat.view(), id, 1);
        if seat.view().unit(id).is_some_and(|unit| unit.carrier.is_some())
            && !command_unit(seat, id, UnitCommand::Unload)
        {
            command_unit(seat, id, UnitCommand::Disband);
        }
    }
}
