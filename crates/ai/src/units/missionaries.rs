//! Where missionaries go.

use super::movement::{command_unit, go_and_act};
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::weights::Weights;
use regent_game::{PlayerSet, Seat, TileId, UnitCommand, UnitId, View};
use regent_rules::{ReligionId, Stat};

/// The nearest city that the player would like to have the religion. A holy city's owner spreads it abroad too.
pub(crate) fn missionary_target(
    weights: &Weights,
    assignments: &Assignments,
    view: View,
    from: TileId,
    religion: ReligionId,
) -> Option<TileId> {
    let me = view.me();
    let is_state = me.state_religion() == Some(religion);
    let at_home = view.cities().filter(|city| {
        !city.religions.contains(religion) && (is_state || !me.effects().has(Stat::NoOtherReligionSpread))
    });
    let hosts = if view.holds_holy_city(religion) { me.open_borders } else { PlayerSet::default() };
    let abroad = view.foreign_cities_of(hosts).filter(|city| !city.religions.contains(religion));
    let is_served = |tile| view.units().any(|unit| assignments.task(unit) == Some(Task::Preach(tile, religion)));
    let fields = at_home.map(|city| (None, city.tile)).chain(abroad.map(|city| (Some(city.id), city.tile)));
    let fields = fields.filter(|&(_, tile)| area_of(view, tile) == area_of(view, from) && !is_served(tile));
    fields
        .min_by_key(|&(foreign, tile)| {
            (foreign.map_or(0, |_| weights.religion.abroad_steps) + view.grid().step_distance(from, tile), foreign)
        })
        .map(|(_, tile)| tile)
}

pub(super) fn command_missionary(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let mut faiths = view.rules().units[unit.kind].spreads.iter();
    let mission = match ai.assignments[id].task {
        Task::Preach(tile, religion) => Some((tile, religion)),
        _ => faiths.find_map(|&(religion, _)| {
            Some((missionary_target(&ai.weights, &ai.assignments, view, unit.tile, religion)?, religion))
        }),
    };
    match mission {
        Some((tile, religion)) => {
            go_and_act(ai, seat, id, Task::Preach(tile, religion), tile, UnitCommand::Spread(religion))
        }
        None => _ = command_unit(seat, id, UnitCommand::Disband),
    }
}
