//! Orders for every unit, each kind in its own way.

mod army;
mod automation;
mod battle;
mod crossing;
mod explorer;
mod garrison;
mod missions;
mod settler;
mod training;
mod worker;

use crate::prelude::*;

impl Mind {
    /// Soldiers fight first, so that the others move over cleared ground.
    pub(crate) fn command_units(&mut self, seat: &mut Seat) {
        self.train_units(seat);
        self.post_guards(seat.view());
        self.send_hunters(seat.view());
        self.clear_camps(seat);
        self.plan_works(seat.view());
        let roster = seat.view().me().units.clone();
        roster.iter().for_each(|&unit| self.command_soldier(seat, unit));
        self.lead_crossing(seat);
        self.lead_field_army(seat);
        roster.iter().for_each(|&unit| self.command_other(seat, unit));
    }

    /// The unit's duty and task, if it is awake and can act.
    pub(crate) fn awake(&self, view: View, id: UnitId) -> Option<(Duty, Task)> {
        let unit = view.unit(id).filter(|unit| unit.moves > 0 && unit.carrier.is_none())?;
        let task = self.errands.task(unit)?;
        (self.errands[id].wakes <= view.turn() || self.survey.danger.contains(unit.tile))
            .then_some((self.catalog.duties[unit.kind], task))
    }

    fn command_soldier(&mut self, seat: &mut Seat, id: UnitId) {
        match self.awake(seat.view(), id) {
            Some((Duty::Soldier, Task::Guard(city))) => self.guard(seat, id, city),
            Some((_, Task::Hunt(prey))) => self.hunt(seat, id, prey),
            Some((Duty::Soldier, Task::Explore) | (Duty::Scout, _)) => self.explore(seat, id),
            _ => {}
        }
    }

    fn command_other(&mut self, seat: &mut Seat, id: UnitId) {
        match self.awake(seat.view(), id) {
            Some((_, Task::Sail | Task::Hunt(_))) | None => {}
            Some((Duty::Settler, _)) => self.settle(seat, id),
            Some((Duty::Worker | Duty::WorkBoat, _)) => self.work(seat, id),
            Some((Duty::Missionary, _)) => self.preach(seat, id),
            Some((Duty::GreatPerson, _)) => self.spend_great_person(seat, id),
            Some((Duty::Warship | Duty::Transport, _)) => self.patrol(seat, id),
            Some((Duty::Soldier | Duty::Scout | Duty::None, _)) => {}
        }
    }

    /// Heads for the nearest of its owner's cities, and rests there. Returns whether there is a way.
    pub(crate) fn go_home(&mut self, seat: &mut Seat, id: UnitId, rest_turns: i32) -> bool {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return false };
        let is_home = |tile| view.surface(tile).city.is_some() && view.surface(tile).owner == Some(unit.owner);
        let home =
            self.destination(id).filter(|&tile| is_home(tile)).or_else(|| self.find_nearest(view, unit, 600, is_home));
        let progress = home.map_or(Progress::NoWay, |home| self.go_to(seat, &[id], home));
        if progress != Progress::Underway {
            self.errands.rest(seat.view(), id, rest_turns);
        }
        progress != Progress::NoWay
    }

    fn soldiers<'a>(&self, view: View<'a, 'a>) -> impl Iterator<Item = (&'a Unit, Task)> + Clone {
        let ashore =
            view.units().filter(|unit| self.catalog.duties[unit.kind] == Duty::Soldier && unit.carrier.is_none());
        ashore.filter_map(|unit| Some((unit, self.errands.task(unit)?)))
    }
}

fn is_wounded(view: View, unit: &Unit) -> bool {
    5 * unit.hit_points < 3 * view.rules().defines.hit_points
}
