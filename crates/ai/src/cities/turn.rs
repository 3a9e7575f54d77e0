//! Each city's orders for the turn.

use super::annexing::annex_a_puppet;
use super::defenders::is_undefended;
use super::focus::choose_focus;
use super::hurry::hurry_production;
use super::production::choose_order;
use crate::catalog::UnitCategory;
use crate::cities::case::Pick;
use crate::facts::{order_name, will_have_people};
use crate::forces::is_training;
use crate::improvements::is_worth_timber;
use crate::state::ai::AiState;
use regent_game::{City, CityCommand, Command, Order, Seat, View};
use regent_rules::Id;

pub(crate) fn run_cities(ai: &mut AiState, seat: &mut Seat) {
    if seat.view().rules().systems.puppets {
        annex_a_puppet(ai, seat);
    }
    for place in 0..seat.view().me().cities.len() {
        let view = seat.view();
        let Some(city) = view.city(view.me().cities[place]).filter(|city| city.resistance == 0) else { continue };
        let id = city.id;
        let focus = Some(choose_focus(ai, view, city)).filter(|&focus| focus != city.focus);
        let tile = city.tile;
        let chosen = needs_order(ai, view, city).then(|| choose_order(ai, view, city)).flatten();
        let chosen = chosen.filter(|it| Some(it.option.order) != city.order());
        focus.into_iter().for_each(|focus| _ = seat.send(&Command::City(id, CityCommand::SetFocus(focus))));
        if let Some(chosen) = chosen {
            let Pick { order, role } = chosen.option;
            _ = seat.send(&Command::City(id, CityCommand::Produce(order)));
            chosen.note(seat, "production", Some(tile), |rules| order_name(rules, order));
            if is_worth_timber(seat.view(), order) {
                ai.worker_jobs.expire(id);
            }
            ai.recruits.retain(|&(city, _)| city != id);
            ai.recruits.extend(role.map(|role| (id, role)));
        }
        hurry_production(ai, seat, id);
    }
}

fn needs_order(ai: &AiState, view: View, city: &City) -> bool {
    let is_exposed = || !is_training(&ai.catalog, city, UnitCategory::Soldier) && is_undefended(ai, view, city);
    match city.order() {
        None => true,
        Some(Order::Process(_)) => {
            (view.turn() + city.id.index() as i32) % ai.weights.production.process_review_turns == 0 || is_exposed()
        }
        Some(order) => is_exposed() || (city.output.food_surplus <= 0 && !will_have_people(view, city, order)),
    }
}
