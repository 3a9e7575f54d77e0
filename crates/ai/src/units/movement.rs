//! Moving a unit or a party toward a tile, over one turn or many.

use crate::facts::can_walk;
use crate::pathfinding::Query;
use crate::state::ai::AiState;
use crate::state::assignments::{Aim, Assignments, Task};
use crate::state::survey::Survey;
use regent_game::{Command, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::Domain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Arrived,
    Underway,
    NoWay,
}

/// Walks a party that shares a tile toward `goal`, at the pace of its slowest. The first keeps the path.
pub(super) fn go_to(ai: &mut AiState, seat: &mut Seat, party: &[UnitId], goal: TileId) -> Progress {
    travel(ai, seat, party, Aim::At(goal))
}

pub(super) fn go_beside(ai: &mut AiState, seat: &mut Seat, party: &[UnitId], goal: TileId) -> Progress {
    travel(ai, seat, party, Aim::Beside(goal))
}

pub(super) fn go_within(ai: &mut AiState, seat: &mut Seat, id: UnitId, goal: TileId, steps: i32) -> Progress {
    travel(ai, seat, &[id], Aim::Within(goal, steps.clamp(0, 20) as u8))
}

/// Walks a party toward a tile, where its first unit carries out `action`. Returns whether that cannot be done.
pub(super) fn fails_at(ai: &mut AiState, seat: &mut Seat, party: &[UnitId], tile: TileId, action: UnitCommand) -> bool {
    match go_to(ai, seat, party, tile) {
        Progress::Arrived => {
            seat.view().unit(party[0]).is_some_and(|unit| unit.moves > 0) && !command_unit(seat, party[0], action)
        }
        progress => progress == Progress::NoWay,
    }
}

/// Finds the nearest tile for which `is_goal` holds, and keeps the path for [`go_to`].
pub(super) fn find_nearest(
    ai: &mut AiState,
    view: View,
    unit: &Unit,
    budget: u32,
    is_goal: impl FnMut(TileId) -> bool,
) -> Option<TileId> {
    let query = Query { from: unit.tile, toward: None, avoid: Some(&ai.survey.danger), budget };
    let found = ai.pathfinder.search(&ai.weights, view, &view.mover(unit), query, is_goal)?;
    keep_path(ai, unit.id, Aim::At(found), found);
    Some(found)
}

/// The tile that the unit is on its way to.
pub(super) fn destination(assignments: &Assignments, unit: UnitId) -> Option<TileId> {
    assignments[unit].path.first().copied()
}

fn keep_path(ai: &mut AiState, unit: UnitId, aim: Aim, end: TileId) {
    let assignment = &mut ai.assignments[unit];
    assignment.aim = Some(aim);
    assignment.path.clear();
    assignment.path.extend(ai.pathfinder.path_to(end));
}

fn travel(ai: &mut AiState, seat: &mut Seat, party: &[UnitId], aim: Aim) -> Progress {
    let mut has_searched = false;
    loop {
        let view = seat.view();
        let Some(first) = view.unit(party[0]) else { return Progress::NoWay };
        let (goal, reach) = aim.spot();
        if first.tile == goal || view.grid().step_distance(first.tile, goal) <= reach {
            return Progress::Arrived;
        }
        if party.iter().any(|&id| view.unit(id).is_some_and(|unit| unit.moves == 0)) {
            return Progress::Underway;
        }
        let is_defenceless = party.len() == 1 && !view.rules().units[first.kind].attacks();
        let assignment = &ai.assignments[first.id];
        let next =
            assignment.path.last().copied().filter(|&next| {
                assignment.aim == Some(aim) && is_safe_step(&ai.survey, view, first, next, is_defenceless)
            });
        if next.is_some_and(|next| step(seat, party, next)) {
            ai.assignments[party[0]].path.pop();
            continue;
        }
        if std::mem::replace(&mut has_searched, true) {
            ai.assignments[party[0]].aim = None;
            return Progress::Underway;
        }
        if find_path(ai, seat.view(), party[0], aim, is_defenceless).is_none() {
            return Progress::NoWay;
        }
    }
}

fn find_path(ai: &mut AiState, view: View, id: UnitId, aim: Aim, is_defenceless: bool) -> Option<()> {
    let unit = view.unit(id)?;
    let (goal, reach) = aim.spot();
    let mover = view.mover(unit);
    let is_overseas = view.rules().units[unit.kind].domain == Domain::Land
        && !can_walk(&ai.weights, view, unit.tile, goal)
        && !view.land(unit.tile).is_some_and(|it| it.is_water() && unit.carrier.is_none());
    if (is_overseas && unit.carrier.is_none()) || (reach == 0 && !mover.can_enter(goal, view.surface(goal))) {
        return None;
    }
    let query = Query {
        from: unit.tile,
        toward: Some(goal),
        avoid: is_defenceless.then_some(&ai.survey.danger),
        budget: ai.weights.paths.search_tiles,
    };
    let end = ai
        .pathfinder
        .search(&ai.weights, view, &mover, query, |tile| view.grid().step_distance(tile, goal) <= reach)?;
    keep_path(ai, id, aim, end);
    Some(())
}

/// A walk never starts a fight, and takes no defenceless unit into reach of one.
fn is_safe_step(survey: &Survey, view: View, unit: &Unit, next: TileId, is_defenceless: bool) -> bool {
    !view.is_held(next)
        && view.grid().step_distance(unit.tile, next) == 1
        && !(is_defenceless && is_exposed(survey, view, next))
}

/// Whether an enemy could strike the tile, and no city or soldier of ours is there.
pub(super) fn is_exposed(survey: &Survey, view: View, tile: TileId) -> bool {
    let protects = |unit: &Unit| unit.owner == view.me().id && view.rules().units[unit.kind].attacks();
    survey.danger.contains(tile) && view.surface(tile).city.is_none() && !view.units_at(tile).any(protects)
}

/// Moves the party one tile. The rest follow only if its first unit can go.
fn step(seat: &mut Seat, party: &[UnitId], next: TileId) -> bool {
    let leads = command_unit(seat, party[0], UnitCommand::Move(next));
    party[1..].iter().filter(|_| leads).for_each(|&unit| _ = command_unit(seat, unit, UnitCommand::Move(next)));
    leads
}

/// Returns whether the game accepted the command.
pub(crate) fn command_unit(seat: &mut Seat, unit: UnitId, command: UnitCommand) -> bool {
    seat.send(&Command::Unit(unit, command)).is_ok()
}

pub(super) fn go_and_act(ai: &mut AiState, seat: &mut Seat, id: UnitId, task: Task, tile: TileId, action: UnitCommand) {
    ai.assignments[id].task = task;
    if fails_at(ai, seat, &[id], tile, action) {
        ai.assignments.rest(seat.view(), id, ai.weights.religion.failed_rest_turns);
    }
}

/// Heads for the nearest of its owner's cities, and rests there. Returns whether there is a way.
pub(crate) fn go_home(ai: &mut AiState, seat: &mut Seat, id: UnitId, rest_turns: i32) -> bool {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return false };
    let is_home = |tile| view.surface(tile).city.is_some() && view.surface(tile).owner == Some(unit.owner);
    let home = destination(&ai.assignments, id)
        .filter(|&tile| is_home(tile))
        .or_else(|| find_nearest(ai, view, unit, ai.weights.paths.home_search_tiles, is_home));
    let progress = home.map_or(Progress::NoWay, |home| go_to(ai, seat, &[id], home));
    if progress != Progress::Underway {
        ai.assignments.rest(seat.view(), id, rest_turns);
    }
    progress != Progress::NoWay
}

pub(super) fn flee(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let query = Query { from: unit.tile, toward: None, avoid: None, budget: ai.weights.paths.flee_search_tiles };
    let danger = &ai.survey.danger;
    let refuge = ai.pathfinder.search(&ai.weights, view, &view.mover(unit), query, |tile| {
        !danger.contains(tile) || view.surface(tile).city.is_some()
    });
    let path: Vec<TileId> = refuge.into_iter().flat_map(|tile| ai.pathfinder.path_to(tile)).collect();
    _ = path.into_iter().rev().all(|tile| command_unit(seat, id, UnitCommand::Move(tile)));
}
