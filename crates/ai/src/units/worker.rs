//! Workers and work boats take the best job for its distance.

use super::movement::{Progress, command_unit, flee, go_home, go_to, is_exposed};
use crate::chooser::{Chosen, Score, choose};
use crate::facts::can_walk;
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
    let taken = unfinished.is_none().then(|| take_job(ai, view, worker)).flatten();
    let Some((tile, build)) = unfinished.or(taken.as_ref().map(|it| it.option)) else {
        if view.surface(worker.tile).owner == Some(worker.owner) {
            ai.assignments.rest(view, id, ai.weights.workers.idle_turns)
        } else {
            _ = go_home(ai, seat, id, ai.weights.workers.idle_turns)
        }
        return;
    };
    taken.into_iter().for_each(|chosen| chosen.note(seat, "job", Some(tile), |rules| &rules.builds[build].name));
    match go_to(ai, seat, &[id], tile) {
        Progress::Arrived => _ = command_unit(seat, id, UnitCommand::Work(build)),
        Progress::NoWay => ai.assignments.rest(seat.view(), id, 1),
        Progress::Underway => {}
    }
}

fn take_job(ai: &mut AiState, view: View, worker: &Unit) -> Option<Chosen<(TileId, BuildId)>> {
    let kind = &view.rules().units[worker.kind];
    let distance = |tile| view.grid().step_distance(tile, worker.tile);
    let can_get_to = |tile| {
        if kind.domain == Domain::Sea {
            distance(tile) <= ai.weights.workers.boat_range
        } else {
            can_walk(&ai.weights, view, worker.tile, tile)
        }
    };
    let mut leading = 0;
    let jobs = view.me().cities.iter().flat_map(|&city| ai.worker_jobs.jobs(city));
    let best = choose(jobs.filter_map(|job| {
        let score = Score::new(view)
            .plus("what it gains", job.worth)
            .per("steps and a few more", ai.weights.workers.job_half_distance + distance(job.tile));
        // The costly checks are made only for a job that would lead.
        let is_open = score.total() > leading
            && kind.builds.contains(&job.build)
            && can_get_to(job.tile)
            && !ai.survey.danger.contains(job.tile)
            && (!view.sees(job.tile) || view.can_build(job.tile, job.build));
        leading = if is_open { score.total() } else { leading };
        is_open.then_some(((job.tile, job.build), score))
    }))?;
    let (tile, build) = best.option;
    ai.worker_jobs.take(tile, build);
    ai.assignments.assign(worker.id, Task::Work(tile, build));
    Some(best)
}
