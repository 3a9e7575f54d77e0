//! What each unit is doing.

use crate::prelude::*;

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
    /// A ship or a passenger of the crossing under way.
    Sail,
    Settle(TileId),
    Work(TileId, BuildId),
    Preach(TileId, ReligionId),
    Give(TileId, Mission),
    Dig(TileId),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Errand {
    serial: Option<u32>,
    pub task: Task,
    /// The unit is left alone until this turn, unless it is in danger.
    pub wakes: i32,
    /// The turns for which it has waited for others.
    pub waited: i32,
    /// The price of the upgrade that it is waiting for, or 0.
    pub upgrade_price: i32,
    /// What the path was found for, and the path, last step first.
    pub aim: Option<Aim>,
    pub path: Vec<TileId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Errands(Table<UnitId, Errand>);

impl Errands {
    /// Gives a unit that is new in its slot a blank errand.
    pub fn enrol(&mut self, unit: &Unit) {
        if self[unit.id].serial != Some(unit.serial) {
            self[unit.id] = Errand { serial: Some(unit.serial), ..Errand::default() };
        }
    }

    /// `None` for a unit that has joined since the turn began.
    pub fn task(&self, unit: &Unit) -> Option<Task> {
        self.0.get(unit.id).filter(|errand| errand.serial == Some(unit.serial)).map(|errand| errand.task)
    }

    pub fn assign(&mut self, unit: UnitId, task: Task) {
        let errand = &mut self[unit];
        errand.task = task;
        errand.wakes = 0;
        errand.waited = 0;
    }

    /// Drops the unit's task and leaves it alone for some turns.
    pub fn rest(&mut self, view: View, unit: UnitId, turns: i32) {
        self.assign(unit, Task::Free);
        self[unit].wakes = view.turn() + turns;
    }
}

/// A hut or a capture can bring a unit in the middle of a turn, so every id has an errand.
impl std::ops::Index<UnitId> for Errands {
    type Output = Errand;

    fn index(&self, unit: UnitId) -> &Errand {
        static BLANK: Errand = Errand {
            serial: None,
            task: Task::Free,
            wakes: 0,
            waited: 0,
            upgrade_price: 0,
            aim: None,
            path: Vec::new(),
        };
        self.0.get(unit).unwrap_or(&BLANK)
    }
}

impl std::ops::IndexMut<UnitId> for Errands {
    fn index_mut(&mut self, unit: UnitId) -> &mut Errand {
        while self.0.len() <= unit.index() {
            self.0.push(Errand::default());
        }
        &mut self.0[unit]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    At(TileId),
    Beside(TileId),
}

/// Whether the unit obeyed.
pub(crate) fn order(seat: &mut Seat, unit: UnitId, command: UnitCommand) -> bool {
    seat.send(&Command::Unit(unit, command)).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_that_was_never_enrolled_is_free_and_can_be_given_a_task() {
        let mut errands = Errands::default();
        let newcomer = UnitId::new(46);
        assert_eq!(errands[newcomer].task, Task::Free);
        errands.assign(newcomer, Task::Explore);
        assert_eq!(errands[newcomer].task, Task::Explore);
    }
}
