//! A city-state's own turn.

use crate::catalog::{Catalog, UnitCategory};
use crate::cities::turn::run_cities;
use crate::forces::ready_unit;
use crate::jobs::plan_jobs;
use crate::state::ai::AiState;
use crate::survey::take_survey;
use crate::units::battle::strike_nearby;
use crate::units::movement::go_home;
use crate::units::promotions::promote_and_upgrade;
use crate::units::tactics::{engage, fights_by_exchange, fire_from_cities};
use crate::units::worker::command_worker;
use regent_game::{Seat, Unit, View};
use regent_rules::Id;

/// A city-state's soldiers stay in its city, and attack out of it only if another stays behind.
pub(crate) fn play_city_state(ai: &mut AiState, seat: &mut Seat) {
    take_survey(ai, seat.view());
    ai.survey.guards_wanted = 1 + seat.view().me().era.index() as i32 / ai.weights.city_states.eras_per_guard;
    promote_and_upgrade(ai, seat);
    plan_jobs(ai, seat.view());
    let has_foes = fights_by_exchange(seat.view()) && !ai.survey.threats.is_empty();
    if has_foes {
        fire_from_cities(&ai.weights, seat);
    }
    for id in seat.view().me().units.clone() {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { continue };
        let is_home = view.surface(unit.tile).city.is_some();
        match ready_unit(ai, view, id) {
            Some((UnitCategory::Worker | UnitCategory::WorkBoat, _)) => command_worker(ai, seat, id),
            Some(_) if fights_by_exchange(view) => {
                let is_abroad = view.surface(unit.tile).owner != Some(unit.owner);
                if !(has_foes && engage(&ai.weights, seat, id, is_home)) && is_abroad {
                    go_home(ai, seat, id, 0);
                }
            }
            Some(_) if !is_home => _ = go_home(ai, seat, id, 0),
            Some(_) if ai.survey.danger.contains(unit.tile) && has_other_soldier(&ai.catalog, view, unit) => {
                strike_nearby(ai, seat, id, ai.weights.city_states.sally_odds);
            }
            _ => {}
        }
    }
    run_cities(ai, seat);
}

fn has_other_soldier(catalog: &Catalog, view: View, unit: &Unit) -> bool {
    view.units_at(unit.tile).any(|other| {
        other.id != unit.id && other.owner == unit.owner && catalog.categories[other.kind] == UnitCategory::Soldier
    })
}
