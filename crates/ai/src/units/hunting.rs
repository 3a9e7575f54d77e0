//! Sending soldiers against intruders and barbarian camps.

use super::battle::assault;
use super::movement::{Progress, command_unit, go_beside};
use crate::catalog::UnitCategory;
use crate::facts::area_of;
use crate::forces::is_wounded;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::strength::attack_strength;
use regent_game::{Seat, TileId, Unit, UnitCommand, UnitId, View};
use std::cmp::Reverse;

/// Sets soldiers and warships on each enemy in the player's land that they can outmatch.
pub(super) fn send_hunters(ai: &mut AiState, view: View) {
    for place in 0..ai.survey.threats.len() {
        let threat = ai.survey.threats[place];
        if view.surface(threat.tile).owner != Some(view.me().id) {
            continue;
        }
        let category = if threat.at_sea { UnitCategory::Warship } else { UnitCategory::Soldier };
        let distance = |unit: &Unit| view.grid().step_distance(unit.tile, threat.tile);
        let is_free = |unit: &&Unit| {
            ai.catalog.categories[unit.kind] == category
                && ai.assignments[unit.id].task == Task::Free
                && unit.carrier.is_none()
        };
        let is_fit = |unit: &&Unit| {
            view.rules().units[unit.kind].attacks()
                && !is_wounded(&ai.weights, view, unit)
                && !view.me().enemies.holds(view.surface(unit.tile).owner)
        };
        let mut near: Vec<&Unit> = view
            .units()
            .filter(is_free)
            .filter(|unit| distance(unit) <= ai.weights.garrisons.response_range)
            .filter(is_fit)
            .collect();
        near.sort_by_key(|unit| (distance(unit), Reverse(attack_strength(view.rules(), unit))));
        let mut total = 0;
        let enough = near.iter().position(|unit| {
            total += attack_strength(view.rules(), unit);
            100 * total >= ai.weights.garrisons.hunt_percent * threat.strength
        });
        if let Some(last) = enough.or((100 * total >= ai.weights.garrisons.min_hunt_percent * threat.strength)
            .then(|| near.len().saturating_sub(1)))
        {
            near.iter().take(last + 1).for_each(|unit| ai.assignments.assign(unit.id, Task::Hunt(threat.tile)));
        }
    }
}

pub(super) fn hunt(ai: &mut AiState, seat: &mut Seat, id: UnitId, prey: TileId) {
    let is_there = |seat: &Seat| seat.view().has_enemy(prey);
    if is_there(seat) && go_beside(ai, seat, &[id], prey) == Progress::Arrived {
        assault(ai, seat, prey);
    }
    if seat.view().unit(id).is_some_and(|unit| ai.catalog.categories[unit.kind] != UnitCategory::Soldier) {
        ai.assignments.assign(id, Task::Free);
    }
}

/// With no war on, the nearest free soldiers go for each camp near the player's cities.
pub(super) fn clear_camps(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    let grid = seat.view().grid();
    if ai.war.is_land_war() {
        return;
    }
    let is_near = |&camp: &TileId| {
        view.cities().any(|city| grid.step_distance(city.tile, camp) <= ai.weights.garrisons.camp_range)
    };
    for camp in view.camps().filter(is_near).collect::<Vec<_>>() {
        for id in camp_party(ai, seat.view(), camp) {
            ai.assignments.assign(id, Task::Hunt(camp));
            if go_beside(ai, seat, &[id], camp) == Progress::Arrived && !seat.view().has_enemy(camp) {
                command_unit(seat, id, UnitCommand::Move(camp));
                break;
            }
        }
    }
}

fn camp_party(ai: &AiState, view: View, camp: TileId) -> Vec<UnitId> {
    let w = &ai.weights.garrisons;
    let distance = |unit: &&Unit| view.grid().step_distance(unit.tile, camp);
    let is_fit = |unit: &&Unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Soldier
            && ai.assignments.task(unit) == Some(Task::Free)
            && view.rules().units[unit.kind].attacks()
            && 100 * unit.hit_points >= w.camp_health_percent * view.rules().defines.hit_points
            && area_of(view, unit.tile) == area_of(view, camp)
            && distance(unit) <= w.camp_party_range_factor * w.camp_range
    };
    let mut party: Vec<&Unit> = view.units().filter(is_fit).collect();
    party.sort_by_key(distance);
    party.iter().take(w.camp_party).map(|unit| unit.id).collect()
}
