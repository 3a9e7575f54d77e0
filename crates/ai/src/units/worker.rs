//! Workers and work boats take the best job for its distance.

use super::movement::{Progress, command_unit, flee, go_home, go_to, is_exposed};
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{BuildId, Domain};

pub(crate) fn command_worker(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(worker) = view.unit(id) else { return };
    if is_exposed(&ai.survey, view, worker.tile) {
        ai.assignments.assign(id, Task::Free);
        return flee(ai, seat, id);
    }
    if worker.job.is_some() {
        return;
    }
    let unfinished = match ai.assignments[id].task {
        Task::Work(tile, build) if tile != worker.tile || view.can_build(tile, build) => Some((tile, build)),
        _ => None,
    };
    let Some((tile, build)) = unfinished.or_else(|| take_job(ai, view, worker)) else {
        if view.surface(worker.tile).owner == Some(worker.owner) {
            ai.assignments.rest(view, id, ai.weights.workers.idle_turns)
        } else {
            _ = go_home(ai, seat, id, ai.weights.workers.idle_turns)
        }
        return;
    };
    match go_to(ai, seat, &[id], tile) {
        Progress::Arrived => _ = command_unit(seat, id, UnitCommand::Work(build)),
        Progress::NoWay => ai.assignments.rest(seat.view(), id, 1),
        Progress::Underway => {}
    }
}

fn take_job(ai: &mut AiState, view: View, worker: &Unit) -> Option<(TileId, BuildId)> {
    let kind = &view.rules().units[worker.kind];
    let distance = |tile| view.grid().step_distance(tile, worker.tile);
    let can_get_to = |tile| {
        if kind.domain == Domain::Sea {
            distance(tile) <= ai.weights.workers.boat_range
        } else {
            area_of(view, tile) == area_of(view, worker.tile)
        }
    };
    let mut best = (0, None);
    for job in view.me().cities.iter().flat_map(|&city| ai.worker_jobs.jobs(city)) {
        let appeal = 100 * i64::from(job.worth) / i64::from(ai.weights.workers.job_half_distance + distance(job.tile));
        let is_open = || !view.sees(job.tile) || view.can_build(job.tile, job.build);
        if appeal > best.0
            && kind.builds.contains(&job.build)
            && can_get_to(job.tile)
            && !ai.survey.danger.contains(job.tile)
            && is_open()
        {
            best = (appeal, Some((job.tile, job.build)));
        }
    }
    let (tile, build) = best.1?;
    ai.worker_jobs.take(tile, build);
    ai.assignments.assign(worker.id, Task::Work(tile, build));
    best.1
}
