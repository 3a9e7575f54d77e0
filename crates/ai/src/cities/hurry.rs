//! When to whip, buy or draft.

use super::recruiting::is_undefended;
use crate::catalog::UnitCategory;
use crate::facts::{scaled_turns, turns_to_build};
use crate::forces::is_training;
use crate::state::ai::AiState;
use crate::treasury::gold_target;
use regent_game::{City, CityCommand, CityId, Command, Land, Seat, TileId, View};
use regent_rules::{HurryId, MoodSystem, Yields};

pub(super) fn hurry_production(ai: &AiState, seat: &mut Seat, id: CityId) {
    let w = &ai.weights.hurry;
    let view = seat.view();
    let Some((city, order)) = view.city(id).and_then(|city| Some((city, city.order()?))) else { return };
    let in_peril = is_training(&ai.catalog, city, UnitCategory::Soldier)
        && ai.survey.threat_near(&ai.weights, view.grid(), city.tile) > 0
        && is_undefended(ai, view, city);
    let spare_gold = view.me().gold - gold_target(ai, view);
    let is_rich = spare_gold > gold_target(ai, view) + w.spare_gold;
    let is_slow = || turns_to_build(view, city, order) > scaled_turns(view, w.min_turns);
    let spare_citizens =
        if city.anger_turns() == 0 && city.hammers_in(order) > 0 && view.rules().systems.mood != MoodSystem::Disorder {
            spare_citizens(view, city)
        } else {
            0
        };
    if !(in_peril || is_rich || (spare_citizens > 0 && is_slow())) {
        return;
    }
    let is_worth_it = |&hurry: &HurryId| {
        view.hurry_price(city, hurry).is_ok_and(|price| match price.citizens {
            _ if in_peril => true,
            0 => is_rich && price.gold <= spare_gold,
            citizens => citizens <= spare_citizens.min(w.max_citizens) && is_slow(),
        })
    };
    let hurry = view.rules().hurries.ids().find(is_worth_it).map(CityCommand::Hurry);
    for command in hurry.into_iter().chain(in_peril.then_some(CityCommand::Draft)) {
        _ = seat.send(&Command::City(id, command));
    }
}

/// The citizens that a city can spare: those on unimproved land, and enough to end its unhappiness.
fn spare_citizens(view: View, city: &City) -> i32 {
    let is_bare = |&(tile, worked, _): &(TileId, bool, Yields)| {
        worked
            && tile != city.tile
            && view.surface(tile).improvement.is_none()
            && !view.land(tile).is_some_and(Land::is_water)
    };
    city.tiles(view.grid()).filter(is_bare).count() as i32
        + if city.output.happiness < 0 { 1 - city.output.happiness } else { 0 }
}
