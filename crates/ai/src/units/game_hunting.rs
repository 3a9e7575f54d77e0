//! Hunters go after the wild units whose killing brings something.

use super::battle::take_game;
use super::explorer::roam;
use super::movement::{Progress, destination, find_nearest, go_beside, go_to};
use crate::facts::{area_of, win_percent};
use crate::forces::is_wounded;
use crate::state::ai::AiState;
use regent_game::{Seat, TileId, Unit, UnitId, View};

pub(super) fn hunt_game(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id).filter(|unit| !is_wounded(&ai.weights, view, unit)) else { return };
    match quarry(ai, view, unit) {
        Some(tile) if go_beside(ai, seat, &[id], tile) != Progress::NoWay => {}
        _ if roam(ai, seat, id) => {}
        _ => range(ai, seat, id),
    }
    take_game(ai, seat, id);
}

fn quarry(ai: &AiState, view: View, unit: &Unit) -> Option<TileId> {
    let w = &ai.weights.hunting;
    let is_game = |&tile: &TileId| {
        view.has_enemy(tile)
            && area_of(view, tile) == area_of(view, unit.tile)
            && view.units_at(tile).any(|it| !view.rules().units[it.kind].kill_outcomes.is_empty())
            && win_percent(view, unit, tile) >= w.least_odds
    };
    view.grid()
        .within(unit.tile, w.sight)
        .filter(is_game)
        .min_by_key(|&tile| view.grid().step_distance(tile, unit.tile))
}

/// With nothing left to explore, it walks the wild land that is out of sight.
fn range(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let is_wild = |tile| !view.sees(tile) && view.surface(tile).owner.is_none();
    let kept = destination(&ai.assignments, id).filter(|&tile| is_wild(tile));
    let goal = kept.or_else(|| find_nearest(ai, view, unit, ai.weights.exploring.search_tiles, is_wild));
    if goal.is_none_or(|goal| go_to(ai, seat, &[id], goal) == Progress::NoWay) {
        ai.assignments.rest(seat.view(), id, ai.weights.exploring.idle_turns);
    }
}
