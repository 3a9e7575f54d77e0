//! What each unit is doing.

use regent_game::{CityId, Mission, TileId, Unit, UnitId, View};
use regent_rules::{BuildId, CorporationId, Id, Purpose, ReligionId, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// A soldier with no other task belongs to the field army.
    #[default]
    Free,
    Guard(CityId),
    Escort(UnitId),
    Hunt(TileId),
    /// Detached from the field army, to take a second city.
    Raid(TileId),
    Explore,
    /// A ship or a passenger of the voyage under way.
    Sail,
    Settle(TileId),
    Work(TileId, BuildId),
    Preach(TileId, ReligionId),
    Give(TileId, Mission),
    Dig(TileId),
    Spy(TileId),
    Incorporate(TileId, CorporationId),
}

/// A unit's task, and its progress with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignment {
    /// The serial of the unit that this is for, since ids are reused.
    pub serial: Option<u32>,
    pub task: Task,
    /// What a soldier was trained for. One that came another way defends.
    pub role: Option<Purpose>,
    /// The unit is left alone until this turn, unless it is in danger.
    pub wake_turn: i32,
    /// The turns for which it has waited for others.
    pub waited: i32,
    /// The price of the upgrade that it is waiting for, or 0.
    pub upgrade_price: i32,
    /// The destination that `path` was found for.
    pub aim: Option<Aim>,
    /// The steps still to take, last step first.
    pub path: Vec<TileId>,
}

impl Assignment {
    pub fn is_attacker(&self) -> bool {
        matches!(self.role, Some(Purpose::Attack | Purpose::AttackCities))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Assignments(pub Table<UnitId, Assignment>);

impl Assignments {
    /// Clears the assignment if it was made for an earlier unit with the same id.
    pub fn register(&mut self, unit: &Unit, role: impl FnOnce() -> Option<Purpose>) {
        if self[unit.id].serial != Some(unit.serial) {
            self[unit.id] = Assignment { serial: Some(unit.serial), role: role(), ..Assignment::default() };
        }
    }

    /// `None` for a unit that has joined since the turn began.
    pub fn task(&self, unit: &Unit) -> Option<Task> {
        self.0
            .get(unit.id)
            .filter(|assignment| assignment.serial == Some(unit.serial))
            .map(|assignment| assignment.task)
    }

    pub fn assign(&mut self, unit: UnitId, task: Task) {
        let assignment = &mut self[unit];
        assignment.task = task;
        assignment.wake_turn = 0;
        assignment.waited = 0;
    }

    /// Drops the unit's task and leaves it alone for some turns.
    pub fn rest(&mut self, view: View, unit: UnitId, turns: i32) {
        self.assign(unit, Task::Free);
        self[unit].wake_turn = view.turn() + turns;
    }
}

/// A hut or a capture can bring a unit in the middle of a turn, so an unknown id has a blank assignment.
impl std::ops::Index<UnitId> for Assignments {
    type Output = Assignment;

    fn index(&self, unit: UnitId) -> &Assignment {
        static BLANK: Assignment = Assignment {
            serial: None,
            task: Task::Free,
            role: None,
            wake_turn: 0,
            waited: 0,
            upgrade_price: 0,
            aim: None,
            path: Vec::new(),
        };
        self.0.get(unit).unwrap_or(&BLANK)
    }
}

impl std::ops::IndexMut<UnitId> for Assignments {
    fn index_mut(&mut self, unit: UnitId) -> &mut Assignment {
        while self.0.len() <= unit.index() {
            self.0.push(Assignment::default());
        }
        &mut self.0[unit]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    At(TileId),
    Beside(TileId),
    Within(TileId, u8),
}

impl Aim {
    /// The tile, and the steps from it that will do.
    pub fn spot(self) -> (TileId, i32) {
        match self {
            Self::At(tile) => (tile, 0),
            Self::Beside(tile) => (tile, 1),
            Self::Within(tile, steps) => (tile, steps.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_that_was_never_enrolled_is_free_and_can_be_given_a_task() {
        let mut assignments = Assignments::default();
        let newcomer = UnitId::new(46);
        assert_eq!(assignments[newcomer].task, Task::Free);
        assignments.assign(newcomer, Task::Explore);
        assert_eq!(assignments[newcomer].task, Task::Explore);
    }
}
