//! Wars on city-states.

use crate::catalog::UnitCategory;
use crate::facts::{ambition, area_of, scaled_turns};
use crate::rolls::WarRoll;
use crate::state::ai::AiState;
use regent_game::{City, Command, ForeignCity, Seat};
use regent_rules::{Ambition, WarKind};

/// A leader that is quick to a limited war, and has no other war, sometimes attacks a weak neighbouring city-state.
pub(crate) fn attack_city_states(ai: &AiState, seat: &mut Seat) {
    let w = &ai.weights.city_states;
    let view = seat.view();
    let me = seat.view().me();
    if !ai.is_due(view, w.war_review_turns) {
        return;
    }
    let enemy = view.city_states().find(|&other| me.enemies.contains(other));
    if let Some(enemy) = enemy {
        let turns = view.turn() - me.relations[enemy].changed.unwrap_or(0);
        if turns > scaled_turns(view, w.max_war_turns) || ai.survey.at_war {
            _ = seat.send(&Command::MakePeaceWithCityState(enemy));
        }
        return;
    }
    let sides = view.personality().war.rands[WarKind::Limited] / w.war_review_turns;
    let has_army = ai.survey.count(UnitCategory::Soldier) >= ai.survey.guards_wanted + w.war_spare_soldiers;
    // Where their allies have votes, only a conqueror would rather own them.
    let has_cause = view.rules().stages.is_empty() || ambition(view) == Ambition::Conquest;
    if ai.war.is_arming() || !has_army || !has_cause || !WarRoll::CityState.dice(view).one_in(sides) {
        return;
    }
    let is_prey = |city: &ForeignCity| {
        let is_near = |own: &City| {
            view.grid().distance(own.tile, city.tile) <= w.war_range
                && area_of(view, own.tile) == area_of(view, city.tile)
        };
        view.city_states().any(|other| other == city.owner)
            && view.influence(city.owner) < view.rules().defines.city_states.friend_influence
            && view.city_state_power(city.owner).saturating_mul(w.war_power_ratio) < view.power()
            && view.cities().any(is_near)
    };
    let prey = view.foreign_cities().filter(is_prey).map(|city| city.owner).min_by_key(|&it| view.city_state_power(it));
    if let Some(prey) = prey {
        _ = seat.send(&Command::DeclareWarOnCityState(prey));
    }
}
