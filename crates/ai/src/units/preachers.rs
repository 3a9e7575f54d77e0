//! Where missionaries preach, where religions spread by pressure.

use super::movement::{Progress, command_unit, go_within};
use crate::facts::can_walk;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{Mission, Seat, TileId, UnitCommand, UnitId, View};

/// The nearest of its own cities that lacks its religion. A holy city's owner goes on to foreign ones that have none.
pub(crate) fn field_for(ai: &AiState, view: View, from: TileId) -> Option<TileId> {
    let me = view.me();
    let religion = me.faith?;
    let is_open = |&tile: &TileId| {
        let is_served = view.units().any(|unit| ai.assignments.task(unit) == Some(Task::Preach(tile, religion)));
        can_walk(&ai.weights, view, from, tile) && ai.war.can_reach(tile) && !is_served
    };
    let steps = |&tile: &TileId| view.grid().step_distance(from, tile);
    let at_home = view.cities().filter(|city| city.congregation.majority != me.faith).map(|city| city.tile);
    let abroad = view
        .foreign_cities()
        .filter(|city| view.holds_holy_city(religion) && city.religions.is_empty() && !me.enemies.contains(city.owner));
    let abroad = abroad.map(|city| city.tile).filter(|tile| steps(tile) <= ai.weights.faith.preaching_range);
    at_home.filter(is_open).min_by_key(steps).or_else(|| abroad.filter(is_open).min_by_key(steps))
}

pub(super) fn send_preacher(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let field = match ai.assignments[id].task {
        Task::Preach(tile, _) => Some(tile),
        _ => field_for(ai, view, unit.tile),
    };
    let Some((field, religion)) = field.zip(view.me().faith) else {
        return ai.assignments.rest(view, id, ai.weights.great_people.idle_turns);
    };
    ai.assignments[id].task = Task::Preach(field, religion);
    match go_within(ai, seat, id, field, 1) {
        Progress::Arrived if seat.view().unit(id).is_some_and(|unit| unit.moves > 0) => {
            command_unit(seat, id, UnitCommand::Give(Mission::Preach));
            ai.assignments.assign(id, Task::Free);
        }
        Progress::NoWay => {
            ai.war.give_up(&ai.weights, seat.view(), field);
            ai.assignments.rest(seat.view(), id, 1);
        }
        _ => {}
    }
}
