//! Orders that last: going somewhere, resting, and leaving a unit to the AI.

use super::session::{Session, StandingOrder};
use super::way::{is_hostile, way};
use crate::problem::{Answer, Problem};
use regent_game::{Command, Unit, UnitCommand, UnitId};

const SENTRY_REACH: i32 = 2;

impl Session {
    pub(super) fn standing_of(&self, unit: &Unit) -> Option<StandingOrder> {
        self.desk.standing.get(&unit.serial).copied()
    }

    pub(super) fn set_standing(&mut self, id: UnitId, order: Option<StandingOrder>) -> Answer<()> {
        let view = self.view();
        let unit = view.unit(id).ok_or_else(|| Problem::refused("the player has no such unit"))?;
        let serial = unit.serial;
        match order {
            Some(StandingOrder::GoTo(goal)) if way(view, unit, goal).is_none() => {
                return Err(Problem::refused("there is no way there"));
            }
            Some(order) => self.desk.standing.insert(serial, order),
            None => self.desk.standing.remove(&serial),
        };
        self.walk(id);
        Ok(())
    }

    /// A go-to ends at its goal, or where it is blocked. It never starts a fight.
    fn walk(&mut self, id: UnitId) {
        while let Some(unit) = self.view().unit(id) {
            let view = self.view();
            let serial = unit.serial;
            let Some(StandingOrder::GoTo(goal)) = self.standing_of(unit) else { return };
            if unit.moves == 0 && unit.tile != goal {
                return;
            }
            let next = way(view, unit, goal).and_then(|way| way.first().map(|step| step.0));
            let next = next.filter(|&next| !is_hostile(view, next));
            if next.is_none_or(|next| self.send(&Command::Unit(id, UnitCommand::Move(next))).is_err()) {
                self.desk.standing.remove(&serial);
            }
        }
    }

    pub(super) fn follow_standing_orders(&mut self) {
        self.view().me().units.clone().into_iter().for_each(|id| self.walk(id));
        let automated = self.view().units().filter(|unit| self.standing_of(unit) == Some(StandingOrder::Automate));
        let help = self.desk.help;
        let automated: Vec<UnitId> = automated.map(|unit| unit.id).collect();
        for id in self.board.change(|table| table.help(help, &automated)) {
            if let Some(serial) = self.view().unit(id).map(|unit| unit.serial) {
                self.desk.standing.remove(&serial);
            }
        }
    }

    /// After the AI has had the seat, so that not every guard asks for orders.
    pub(super) fn fortify_garrisons(&mut self) {
        let view = self.view();
        let is_guard = |unit: &&Unit| {
            unit.fortified_turns > 0 && view.rules().units[unit.kind].fights() && view.surface(unit.tile).city.is_some()
        };
        let guards: Vec<u32> = view.units().filter(is_guard).map(|unit| unit.serial).collect();
        self.desk.standing.extend(guards.into_iter().map(|serial| (serial, StandingOrder::Fortify)));
    }

    /// Drops the orders that have run their course.
    pub(super) fn review_standing_orders(&mut self) {
        let view = self.view();
        let holds = |unit: &Unit, order| match order {
            StandingOrder::Skip => false,
            StandingOrder::Heal => unit.hit_points < view.rules().defines.hit_points,
            StandingOrder::Sentry => {
                view.hostiles().all(|foe| view.grid().step_distance(foe.tile, unit.tile) > SENTRY_REACH)
            }
            StandingOrder::Fortify | StandingOrder::GoTo(_) | StandingOrder::Automate => true,
        };
        let kept =
            view.units().filter_map(|unit| Some((unit.serial, self.standing_of(unit).filter(|&it| holds(unit, it))?)));
        self.desk.standing = kept.collect();
    }
}
