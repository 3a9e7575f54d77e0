//! Where executives go.

use crate::chooser::{Chosen, Score, choose};
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::units::movement::{command_unit, go_and_act};
use crate::valuation::corporations::{branch_worth, headquarters_worth};
use crate::valuation::valuer::city_valuer;
use regent_game::{City, PlayerSet, Seat, TileId, UnitCommand, UnitId, View};
use regent_rules::{CorporationId, UnitType};

/// The city where a new branch would bring the most. Only the holder of the headquarters spreads one abroad.
pub(crate) fn best_market(
    ai: &AiState,
    view: View,
    from: TileId,
    executive: &UnitType,
) -> Option<Chosen<(TileId, CorporationId)>> {
    let w = &ai.weights.corporations;
    let corporations = &view.rules().corporations;
    let markets = executive.spreads_corporations.iter().flat_map(|&(id, _)| {
        let is_held = view.holds_headquarters(id);
        let from_headquarters = if is_held { headquarters_worth(&ai.weights, view, id) } else { 0 };
        let is_free = move |city: &&City| {
            city.corporations
                .iter()
                .all(|it| it.corporation != id && !corporations[it.corporation].competes_with(&corporations[id]))
        };
        let at_home =
            view.cities().filter(is_free).map(move |city| (city.tile, branch_worth(&city_valuer(ai, view, city), id)));
        let abroad = view
            .foreign_cities_of(if is_held { view.me().open_borders } else { PlayerSet::default() })
            .map(|city| (city.tile, 0));
        at_home.chain(abroad).map(move |(tile, worth)| (tile, id, worth, from_headquarters))
    });
    let is_served = |tile, id| view.units().any(|unit| ai.assignments.task(unit) == Some(Task::Incorporate(tile, id)));
    let open = markets.filter(|&(tile, id, worth, more)| {
        worth + more >= w.min_worth
            && area_of(view, tile) == area_of(view, from)
            && view.spread_price(tile, id).is_some()
            && !is_served(tile, id)
    });
    choose(open.map(|(tile, id, worth, from_headquarters)| {
        let score = Score::new(view)
            .plus("what it makes there, less upkeep", worth)
            .plus("what its headquarters gets", from_headquarters)
            .per("steps and a few more", i64::from(view.grid().step_distance(from, tile)) + w.half_distance);
        ((tile, id), score)
    }))
}

pub(super) fn command_executive(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let market = match ai.assignments[id].task {
        Task::Incorporate(tile, corporation) => Some((tile, corporation)),
        _ => best_market(ai, view, unit.tile, &view.rules().units[unit.kind]).map(|chosen| {
            let (tile, corporation) = chosen.option;
            chosen.note(seat, "corporation", Some(tile), |rules| &rules.corporations[corporation].name);
            chosen.option
        }),
    };
    match market {
        Some((tile, it)) => {
            go_and_act(ai, seat, id, Task::Incorporate(tile, it), tile, UnitCommand::SpreadCorporation(it))
        }
        None => _ = command_unit(seat, id, UnitCommand::Disband),
    }
}
