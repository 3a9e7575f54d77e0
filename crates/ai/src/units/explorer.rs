//! Scouts, early soldiers and ships go to the nearest edge of the known world.

use super::is_wounded;
use crate::errand::order;
use crate::prelude::*;

/// The land this near the capital is explored first, since the next cities go there.
const HOME_RANGE: i32 = 8;
pub(super) const IDLE_TURNS: i32 = 20;

impl Mind {
    pub(super) fn explore(&mut self, seat: &mut Seat, id: UnitId) {
        if self.roam(seat, id) {
            return;
        }
        let is_scout = seat.view().unit(id).is_some_and(|unit| self.catalog.duties[unit.kind] == Duty::Scout);
        self.errands.rest(seat.view(), id, if is_scout { IDLE_TURNS } else { 0 });
        if is_scout && advancement(seat.view()) >= 30 {
            order(seat, id, UnitCommand::Disband);
        }
    }

    /// Ships with nothing to carry or fight explore, and then wait in port.
    pub(super) fn patrol(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let is_ship = |unit: &&Unit| matches!(self.catalog.duties[unit.kind], Duty::Warship | Duty::Transport);
        let explorers =
            || view.units().filter(is_ship).filter(|unit| self.errands.task(unit) == Some(Task::Explore)).count();
        let may_explore = match self.errands[id].task {
            Task::Explore => true,
            _ => self.destination(id).is_none() && explorers() < 2,
        };
        if !(may_explore && self.roam(seat, id)) {
            self.errands.assign(id, Task::Free);
            self.go_home(seat, id, IDLE_TURNS);
        }
    }

    /// Returns whether anything is left to find.
    pub(super) fn roam(&mut self, seat: &mut Seat, id: UnitId) -> bool {
        const MOST_LEGS: usize = 8;
        self.errands[id].task = Task::Explore;
        for _ in 0..MOST_LEGS {
            let view = seat.view();
            let Some(unit) = view.unit(id).filter(|unit| unit.moves > 0 && !is_wounded(view, unit)) else {
                return true;
            };
            let Some(goal) = self.next_discovery(view, unit) else { return false };
            match self.go_to(seat, &[id], goal) {
                Progress::Arrived => {}
                progress => return progress == Progress::Underway,
            }
        }
        true
    }

    fn next_discovery(&mut self, view: View, unit: &Unit) -> Option<TileId> {
        let grid = view.grid();
        let rules = view.rules();
        let on_land = view.rules().units[unit.kind].domain == Domain::Land;
        let has_hut =
            |tile| on_land && view.surface(tile).improvement.is_some_and(|it| rules.improvements[it].hut.is_some());
        let is_edge = |tile| grid.neighbours(tile).filter(|&near| !view.revealed().contains(near)).nth(1).is_some();
        let is_near_home = |tile| view.capital().is_some_and(|capital| grid.distance(capital.tile, tile) <= HOME_RANGE);
        let sees_hut = grid.near(unit.tile).iter().flatten().any(|&tile| has_hut(tile));
        (sees_hut.then(|| self.find_nearest(view, unit, 40, has_hut)).flatten())
            .or_else(|| self.destination(unit.id).filter(|&tile| is_edge(tile)))
            .or_else(|| {
                is_near_home(unit.tile)
                    .then(|| self.find_nearest(view, unit, 60, |tile| is_near_home(tile) && is_edge(tile)))?
            })
            .or_else(|| self.find_nearest(view, unit, 1200, |tile| has_hut(tile) || is_edge(tile)))
    }
}
