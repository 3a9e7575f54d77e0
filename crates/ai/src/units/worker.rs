//! Workers and work boats take the best job for its distance.

use crate::errand::order;
use crate::prelude::*;

const IDLE_TURNS: i32 = 4;

impl Mind {
    pub(crate) fn work(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(worker) = view.unit(id) else { return };
        if self.is_exposed(view, worker.tile) {
            self.errands.assign(id, Task::Free);
            return self.flee(seat, id);
        }
        if worker.job.is_some() {
            return;
        }
        let unfinished = match self.errands[id].task {
            Task::Work(tile, build) if tile != worker.tile || view.can_build(tile, build) => Some((tile, build)),
            _ => None,
        };
        let Some((tile, build)) = unfinished.or_else(|| self.take_job(view, worker)) else {
            if view.surface(worker.tile).owner == Some(worker.owner) {
                self.errands.rest(view, id, IDLE_TURNS)
            } else {
                _ = self.go_home(seat, id, IDLE_TURNS)
            }
            return;
        };
        match self.go_to(seat, &[id], tile) {
            Progress::Arrived => _ = order(seat, id, UnitCommand::Work(build)),
            Progress::NoWay => self.errands.rest(seat.view(), id, 1),
            Progress::Underway => {}
        }
    }

    fn take_job(&mut self, view: View, worker: &Unit) -> Option<(TileId, BuildId)> {
        let kind = &view.rules().units[worker.kind];
        let distance = |tile| view.grid().step_distance(tile, worker.tile);
        let can_get_to = |tile| {
            if kind.domain == Domain::Sea {
                distance(tile) <= 12
            } else {
                area_of(view, tile) == area_of(view, worker.tile)
            }
        };
        let mut best = (0, None);
        for job in view.me().cities.iter().flat_map(|&city| self.works.jobs(city)) {
            let appeal = 100 * i64::from(job.worth) / i64::from(4 + distance(job.tile));
            let is_open = || !view.sees(job.tile) || view.can_build(job.tile, job.build);
            if appeal > best.0
                && kind.builds.contains(&job.build)
                && can_get_to(job.tile)
                && !self.survey.danger.contains(job.tile)
                && is_open()
            {
                best = (appeal, Some((job.tile, job.build)));
            }
        }
        let (tile, build) = best.1?;
        self.works.take(tile, build);
        self.errands.assign(worker.id, Task::Work(tile, build));
        best.1
    }

    pub(super) fn flee(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return };
        let query = crate::route::Query { from: unit.tile, toward: None, shun: None, budget: 30 };
        let danger = &self.survey.danger;
        let refuge = self
            .router
            .search(view, &view.mover(unit), query, |tile| !danger.contains(tile) || view.surface(tile).city.is_some());
        let path: Vec<TileId> = refuge.into_iter().flat_map(|tile| self.router.path_to(tile)).collect();
        _ = path.into_iter().rev().all(|tile| order(seat, id, UnitCommand::Move(tile)));
    }
}
