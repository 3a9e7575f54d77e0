//! The walk that gets a unit to where its errand is.

use crate::errand::{Aim, order};
use crate::prelude::*;
use crate::route::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Arrived,
    Underway,
    NoWay,
}

const PATH_BUDGET: u32 = 1500;

impl Mind {
    /// Walks a party that shares a tile toward `goal`, at the pace of its slowest. The first keeps the path.
    pub(crate) fn go_to(&mut self, seat: &mut Seat, party: &[UnitId], goal: TileId) -> Progress {
        self.travel(seat, party, Aim::At(goal))
    }

    pub(crate) fn go_beside(&mut self, seat: &mut Seat, party: &[UnitId], goal: TileId) -> Progress {
        self.travel(seat, party, Aim::Beside(goal))
    }

    /// Walks a party toward a tile, where its first does a deed. Returns whether there is no way, or the deed is refused.
    pub(crate) fn fails_at(&mut self, seat: &mut Seat, party: &[UnitId], tile: TileId, deed: UnitCommand) -> bool {
        match self.go_to(seat, party, tile) {
            Progress::Arrived => {
                seat.view().unit(party[0]).is_some_and(|unit| unit.moves > 0) && !order(seat, party[0], deed)
            }
            progress => progress == Progress::NoWay,
        }
    }

    /// Finds the nearest tile that will do, and keeps the path for [`Self::go_to`].
    pub(crate) fn find_nearest(
        &mut self,
        view: View,
        unit: &Unit,
        budget: u32,
        will_do: impl FnMut(TileId) -> bool,
    ) -> Option<TileId> {
        let query = Query { from: unit.tile, toward: None, shun: Some(&self.survey.danger), budget };
        let found = self.router.search(view, &view.mover(unit), query, will_do)?;
        self.keep_path(unit.id, Aim::At(found), found);
        Some(found)
    }

    /// The tile that the unit is on its way to.
    pub(crate) fn destination(&self, unit: UnitId) -> Option<TileId> {
        self.errands[unit].path.first().copied()
    }

    fn keep_path(&mut self, unit: UnitId, aim: Aim, end: TileId) {
        let errand = &mut self.errands[unit];
        errand.aim = Some(aim);
        errand.path.clear();
        errand.path.extend(self.router.path_to(end));
    }

    fn travel(&mut self, seat: &mut Seat, party: &[UnitId], aim: Aim) -> Progress {
        let mut has_searched = false;
        loop {
            let view = seat.view();
            let Some(first) = view.unit(party[0]) else { return Progress::NoWay };
            let (Aim::At(goal) | Aim::Beside(goal)) = aim;
            let is_there =
                |tile| tile == goal || (aim == Aim::Beside(goal) && view.grid().step_distance(tile, goal) == 1);
            if is_there(first.tile) {
                return Progress::Arrived;
            }
            if party.iter().any(|&id| view.unit(id).is_some_and(|unit| unit.moves == 0)) {
                return Progress::Underway;
            }
            let is_timid = party.len() == 1 && !view.rules().units[first.kind].attacks();
            let errand = &self.errands[first.id];
            let next = errand
                .path
                .last()
                .copied()
                .filter(|&next| errand.aim == Some(aim) && self.is_safe_step(view, first, next, is_timid));
            if next.is_some_and(|next| step(seat, party, next)) {
                self.errands[party[0]].path.pop();
                continue;
            }
            if std::mem::replace(&mut has_searched, true) {
                self.errands[party[0]].aim = None;
                return Progress::Underway;
            }
            if self.find_path(seat.view(), party[0], aim, is_timid).is_none() {
                return Progress::NoWay;
            }
        }
    }

    fn find_path(&mut self, view: View, id: UnitId, aim: Aim, is_timid: bool) -> Option<()> {
        let unit = view.unit(id)?;
        let (Aim::At(goal) | Aim::Beside(goal)) = aim;
        let mover = view.mover(unit);
        let reach = i32::from(aim == Aim::Beside(goal));
        let is_overseas =
            view.rules().units[unit.kind].domain == Domain::Land && area_of(view, goal) != area_of(view, unit.tile);
        if (is_overseas && unit.carrier.is_none()) || (reach == 0 && !mover.can_enter(goal, view.surface(goal))) {
            return None;
        }
        let query = Query {
            from: unit.tile,
            toward: Some(goal),
            shun: is_timid.then_some(&self.survey.danger),
            budget: PATH_BUDGET,
        };
        let end = self.router.search(view, &mover, query, |tile| view.grid().step_distance(tile, goal) <= reach)?;
        self.keep_path(id, aim, end);
        Some(())
    }

    /// A walk never starts a fight, and takes no defenceless unit into reach of one.
    fn is_safe_step(&self, view: View, unit: &Unit, next: TileId, is_timid: bool) -> bool {
        !view.is_held(next)
            && view.grid().step_distance(unit.tile, next) == 1
            && !(is_timid && self.is_exposed(view, next))
    }

    /// Whether an enemy could strike the tile, and no city or soldier of ours is there.
    pub(crate) fn is_exposed(&self, view: View, tile: TileId) -> bool {
        let protects = |unit: &Unit| unit.owner == view.me().id && view.rules().units[unit.kind].attacks();
        self.survey.danger.contains(tile) && view.surface(tile).city.is_none() && !view.units_at(tile).any(protects)
    }
}

/// The rest follow only if the first can go.
fn step(seat: &mut Seat, party: &[UnitId], next: TileId) -> bool {
    let leads = order(seat, party[0], UnitCommand::Move(next));
    party[1..].iter().filter(|_| leads).for_each(|&unit| _ = order(seat, unit, UnitCommand::Move(next)));
    leads
}
