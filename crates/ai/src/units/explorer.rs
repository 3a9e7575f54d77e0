//! Scouts, early soldiers and ships go to the nearest edge of the known world.

use super::battle::take_game;
use super::movement::{Progress, command_unit, destination, find_nearest, go_home, go_to};
use crate::catalog::UnitCategory;
use crate::facts::era_percent;
use crate::forces::is_wounded;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Domain, Id};

pub(super) fn explore(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    take_game(ai, seat, id);
    if roam(ai, seat, id) {
        return;
    }
    let is_scout = seat.view().unit(id).is_some_and(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Scout);
    ai.assignments.rest(seat.view(), id, if is_scout { ai.weights.exploring.idle_turns } else { 0 });
    if is_scout && era_percent(seat.view()) >= ai.weights.exploring.disband_era_percent {
        command_unit(seat, id, UnitCommand::Disband);
    }
}

/// Ships with nothing to carry or fight explore, and then wait in port.
pub(super) fn patrol(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let is_ship =
        |unit: &&Unit| matches!(ai.catalog.categories[unit.kind], UnitCategory::Warship | UnitCategory::Transport);
    let explorers =
        || view.units().filter(is_ship).filter(|unit| ai.assignments.task(unit) == Some(Task::Explore)).count();
    let may_explore = match ai.assignments[id].task {
        Task::Explore => true,
        _ => {
            // A search that finds nothing covers the whole sea, so a ship in port seldom repeats it.
            let rests = view.turn() / ai.weights.exploring.idle_turns.max(1) + id.index() as i32;
            (ai.assignments[id].wake_turn == 0 || rests % ai.weights.exploring.rests_per_search == 0)
                && destination(&ai.assignments, id).is_none()
                && explorers() < ai.weights.exploring.max_ships
        }
    };
    if !(may_explore && roam(ai, seat, id)) {
        ai.assignments.assign(id, Task::Free);
        go_home(ai, seat, id, ai.weights.exploring.idle_turns);
    }
}

/// Returns whether anything is left to find.
pub(super) fn roam(ai: &mut AiState, seat: &mut Seat, id: UnitId) -> bool {
    ai.assignments[id].task = Task::Explore;
    for _ in 0..ai.weights.exploring.max_legs {
        let view = seat.view();
        let Some(unit) = view.unit(id).filter(|unit| unit.moves > 0 && !is_wounded(&ai.weights, view, unit)) else {
            return true;
        };
        let Some(goal) = next_discovery(ai, view, unit) else { return false };
        match go_to(ai, seat, &[id], goal) {
            Progress::Arrived => {}
            progress => return progress == Progress::Underway,
        }
    }
    true
}

fn next_discovery(ai: &mut AiState, view: View, unit: &Unit) -> Option<TileId> {
    let grid = view.grid();
    let rules = view.rules();
    let on_land = view.rules().units[unit.kind].domain == Domain::Land;
    let has_hut =
        |tile| on_land && view.surface(tile).improvement.is_some_and(|it| rules.improvements[it].hut.is_some());
    let is_edge = |tile| view.unknown_beside(tile) > 1;
    let home_range = ai.weights.exploring.home_range;
    let is_near_home = |tile| view.capital().is_some_and(|capital| grid.distance(capital.tile, tile) <= home_range);
    let sees_hut = grid.near(unit.tile).iter().flatten().any(|&tile| has_hut(tile));
    (sees_hut.then(|| find_nearest(ai, view, unit, ai.weights.exploring.hut_search_tiles, has_hut)).flatten())
        .or_else(|| destination(&ai.assignments, unit.id).filter(|&tile| is_edge(tile)))
        .or_else(|| {
            is_near_home(unit.tile).then(|| {
                find_nearest(ai, view, unit, ai.weights.exploring.home_search_tiles, |tile| {
                    is_near_home(tile) && is_edge(tile)
                })
            })?
        })
        .or_else(|| {
            find_nearest(ai, view, unit, ai.weights.exploring.search_tiles, |tile| has_hut(tile) || is_edge(tile))
        })
}
