//! Where diplomats go.

use super::movement::{Progress, command_unit, go_within};
use crate::facts::can_walk;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{Mission, PlayerId, Seat, TileId, UnitCommand, UnitId, View};

/// The city of the city-state that so much influence would do most for: one that it would win or keep as an ally.
pub(crate) fn host_for(ai: &AiState, view: View, from: TileId, influence: i32, has_embassy: bool) -> Option<TileId> {
    let me = view.me();
    let needed = view.rules().defines.city_states.ally_influence;
    let cost = |host: PlayerId, tile| {
        let own = view.influence(host);
        let lack = match view.ally_of(host) {
            Some((ally, _)) if ally == me.id => 2 * (own - needed),
            Some((_, theirs)) => theirs - own,
            None => needed - own,
        };
        let is_taken = has_embassy && view.has_embassy(host);
        (
            is_taken,
            (lack - influence).max(0)
                + lack / 2
                + ai.weights.faith.diplomat_step * view.grid().step_distance(from, tile),
        )
    };
    let is_served =
        |tile| view.units().any(|unit| ai.assignments.task(unit) == Some(Task::Give(tile, Mission::Diplomacy)));
    let hosts = view.foreign_cities_of(view.city_states().filter(|&host| !me.enemies.contains(host)).collect());
    let open = hosts.filter(|city| {
        can_walk(&ai.weights, view, from, city.tile) && ai.war.can_reach(city.tile) && !is_served(city.tile)
    });
    open.min_by_key(|city| cost(city.owner, city.tile)).map(|city| city.tile)
}

/// A great one builds an embassy where there is none. Returns whether it has somewhere to go.
pub(super) fn send_diplomat(ai: &mut AiState, seat: &mut Seat, id: UnitId) -> bool {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return false };
    let builds = &view.rules().units[unit.kind].builds;
    let host = match ai.assignments[id].task {
        Task::Give(tile, _) => Some(tile),
        _ => host_for(ai, view, unit.tile, view.mission_influence(unit), !builds.is_empty()),
    };
    let Some(host) = host else {
        ai.assignments.rest(view, id, ai.weights.great_people.idle_turns);
        return true;
    };
    let site = builds
        .iter()
        .find_map(|&build| Some((view.grid().neighbours(host).find(|&tile| view.can_build(tile, build))?, build)));
    ai.assignments[id].task = Task::Give(host, Mission::Diplomacy);
    let (goal, steps, action) = site
        .map_or((host, 1, UnitCommand::Give(Mission::Diplomacy)), |(tile, build)| (tile, 0, UnitCommand::Work(build)));
    let has_failed = match go_within(ai, seat, id, goal, steps) {
        Progress::Arrived => {
            let can_act = |unit: &regent_game::Unit| {
                unit.moves > 0 && (site.is_some() || builds.is_empty() || ai.assignments[id].waited > 0)
            };
            let is_ready = seat.view().unit(id).is_some_and(can_act);
            ai.assignments[id].waited += 1;
            is_ready && !command_unit(seat, id, action)
        }
        progress => progress == Progress::NoWay,
    };
    if has_failed {
        ai.war.give_up(&ai.weights, seat.view(), host);
        ai.assignments.rest(seat.view(), id, 1);
    }
    true
}
