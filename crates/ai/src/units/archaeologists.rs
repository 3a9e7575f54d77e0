//! Archaeologists and their sites.

use super::movement::{Progress, command_unit, go_to};
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::weights::Weights;
use regent_game::{Command, Seat, TileId, UnitCommand, UnitId, View};

pub(super) fn send_archaeologist(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let is_taken =
        |site| view.units().any(|other| other.id != id && ai.assignments.task(other) == Some(Task::Dig(site)));
    let open = view.dig_sites().filter(|&site| is_in_reach(&ai.weights, view, unit.tile, site) && !is_taken(site));
    let Some(site) = open.min_by_key(|&site| view.grid().step_distance(site, unit.tile)) else {
        command_unit(seat, id, UnitCommand::Disband);
        return;
    };
    ai.assignments[id].task = Task::Dig(site);
    match go_to(ai, seat, &[id], site) {
        Progress::Arrived => _ = seat.send(&Command::Dig(id)),
        Progress::Underway => {}
        Progress::NoWay => ai.assignments.rest(seat.view(), id, ai.weights.caravans.blocked_rest_turns),
    }
}

/// Whether the site is on the same landmass, not far, and in land that the player may enter.
pub(crate) fn is_in_reach(weights: &Weights, view: View, from: TileId, site: TileId) -> bool {
    let is_closed =
        |owner| view.living().contains(owner) && owner != view.me().id && !view.me().open_borders.contains(owner);
    area_of(view, site) == area_of(view, from)
        && view.grid().step_distance(from, site) <= weights.caravans.dig_range
        && !view.surface(site).owner.is_some_and(is_closed)
}
