//! Orders that last: going somewhere, resting, and leaving a unit to the AI.

use super::huts::Pockets;
use super::session::{Session, StandingOrder};
use super::way::{is_hostile, way};
use crate::problem::{Answer, Problem};
use regent_game::{Command, Refusal, TileId, Unit, UnitCommand, UnitId};

const SENTRY_REACH: i32 = 2;

impl Session {
    /// Those of the units that move by themselves. Cargo goes where its ship does.
    fn stack(&self, ids: &[UnitId]) -> Answer<Vec<&Unit>> {
        let units: Option<Vec<&Unit>> = ids.iter().map(|&id| self.view().unit(id)).collect();
        let mut units =
            units.filter(|all| !all.is_empty()).ok_or_else(|| Problem::refused("the player has no such unit"))?;
        if units.iter().any(|unit| unit.tile != units[0].tile) {
            return Err(Problem::refused("the units are not on one tile"));
        }
        units.retain(|unit| unit.carrier.is_none_or(|ship| !ids.contains(&ship)));
        Ok(units)
    }

    /// All of them get the order, or none does.
    pub(super) fn set_standing(&mut self, ids: &[UnitId], order: Option<StandingOrder>) -> Answer<()> {
        let units = self.stack(ids)?;
        if let Some(StandingOrder::GoTo(goal)) = order
            && units.iter().any(|unit| way(self.view(), unit, goal).is_none())
        {
            return Err(Problem::refused(if ids.len() > 1 {
                "not all of them have a way there"
            } else {
                "there is no way there"
            }));
        }
        let (leader, serials) = (units[0].id, units.iter().map(|unit| unit.serial).collect::<Vec<_>>());
        for serial in serials {
            match order {
                Some(order) => self.desk.standing.insert(serial, order),
                None => self.desk.standing.remove(&serial),
            };
        }
        self.walk(leader);
        Ok(())
    }

    pub(super) fn step(&mut self, id: UnitId, to: TileId) -> Result<(), Refusal> {
        let pockets = Pockets::of(self.view(), [to].into_iter());
        self.send(&Command::Unit(id, UnitCommand::Move(to))).inspect(|()| self.tell_of_huts(&pockets))
    }

    /// A go-to ends at its goal, or where it is blocked, and never starts a fight. The units on one tile that are bound
    /// for one goal keep together, at the pace of the slowest.
    fn walk(&mut self, id: UnitId) {
        while let Some(unit) = self.view().unit(id) {
            let view = self.view();
            let Some(order @ StandingOrder::GoTo(goal)) = self.standing_of(unit) else { return };
            let party: Vec<&Unit> =
                view.units().filter(|it| it.tile == unit.tile && self.standing_of(it) == Some(order)).collect();
            if unit.tile != goal && party.iter().any(|unit| unit.moves == 0) {
                return;
            }
            let suits_all = |&next: &TileId| {
                let can_step = |unit: &&Unit| view.check(&Command::Unit(unit.id, UnitCommand::Move(next))).is_ok();
                !is_hostile(view, next) && party.iter().all(can_step)
            };
            let next = party.iter().filter_map(|unit| Some(way(view, unit, goal)?.first()?.0)).find(suits_all);
            let party: Vec<(UnitId, u32)> = party.iter().map(|unit| (unit.id, unit.serial)).collect();
            for (id, serial) in party {
                if next.is_none_or(|next| self.step(id, next).is_err()) {
                    self.desk.standing.remove(&serial);
                }
            }
        }
    }

    /// As the turn begins, so that a unit that arrives with moves left asks for orders.
    pub(super) fn walk_all(&mut self) {
        self.view().me().units.clone().into_iter().for_each(|id| self.walk(id));
    }

    /// Gives the orders that were left to the AI.
    pub(super) fn take_help(&mut self) {
        let (help, automated) = (self.desk.help, self.automated());
        let pockets = Pockets::of(self.view(), self.view().revealed().iter());
        for id in self.board.change(|table| table.help(help, &automated)) {
            if let Some(serial) = self.view().unit(id).map(|unit| unit.serial) {
                self.desk.standing.remove(&serial);
            }
        }
        self.tell_of_huts(&pockets);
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
        let is_safe =
            |unit: &Unit| view.hostiles().all(|foe| view.grid().step_distance(foe.tile, unit.tile) > SENTRY_REACH);
        let is_guarded = |unit: &Unit| {
            let can_shift =
                |other: &Unit| view.rules().units[other.kind].fights() || view.rules().units[other.kind].is_spy;
            view.units_at(unit.tile).any(|other| other.owner == unit.owner && can_shift(other))
        };
        let holds = |unit: &Unit, order| match order {
            StandingOrder::Skip => false,
            StandingOrder::Heal => unit.hit_points < view.rules().defines.hit_points,
            StandingOrder::Sentry => is_safe(unit),
            StandingOrder::GoTo(_) => is_guarded(unit) || is_safe(unit),
            StandingOrder::Fortify | StandingOrder::Automate => true,
        };
        let kept =
            view.units().filter_map(|unit| Some((unit.serial, self.standing_of(unit).filter(|&it| holds(unit, it))?)));
        self.desk.standing = kept.collect();
    }
}
