//! One player's turn, as a list of steps, and the part of it that a person may leave to the AI.

use crate::barbarians::play_barbarians;
use crate::beliefs::{choose_beliefs, pick_great_people};
use crate::cities::turn::run_cities;
use crate::city_state::play_city_state;
use crate::congress::attend_congress;
use crate::diplomacy::answers::answer_offers;
use crate::diplomacy::city_states::court_city_states;
use crate::diplomacy::turn::conduct_diplomacy;
use crate::espionage::review_espionage;
use crate::government::govern;
use crate::policies::adopt_policies;
use crate::purchases::go_shopping;
use crate::research::choose_research;
use crate::sites::review_sites;
use crate::state::ai::AiState;
use crate::strategy::choose_strategy;
use crate::survey::take_survey;
use crate::treasury::set_sliders;
use crate::units::disbanding::{disband_for_gold, disband_idle_worker, disband_over_supply};
use crate::units::turn::{automate, command_traders_and_archaeologists, command_units};
use crate::votes::attend_assemblies;
use crate::war::city_states::attack_city_states;
use crate::war::turn::{consider_war, follow_wars};
use regent_game::{Seat, UnitId};
use regent_rules::formula::Role;
use serde::{Deserialize, Serialize};

/// Gives all of one turn's orders. The caller then ends the turn.
pub(crate) fn play_turn(ai: &mut AiState, seat: &mut Seat) {
    if seat.view().me().role == Role::Barbarian {
        return play_barbarians(ai, seat);
    }
    if seat.view().me().role == Role::CityState {
        return play_city_state(ai, seat);
    }
    answer_offers(&ai.weights, seat);
    take_survey(ai, seat.view());
    choose_strategy(ai, seat);
    consider_war(ai, seat);
    review_sites(ai, seat.view());
    command_units(ai, seat);
    adopt_policies(ai, seat);
    command_traders_and_archaeologists(ai, seat);
    if seat.view().rules().systems.city_states {
        court_city_states(ai, seat);
        attack_city_states(ai, seat);
    }
    disband_over_supply(&ai.survey, &ai.assignments, seat);
    choose_research(ai, seat);
    govern(ai, seat);
    run_cities(ai, seat);
    choose_beliefs(ai, seat);
    pick_great_people(seat);
    go_shopping(ai, seat);
    attend_congress(ai, seat);
    disband_for_gold(ai, seat);
    disband_idle_worker(ai, seat);
    review_espionage(ai, seat);
    set_sliders(ai, seat);
    conduct_diplomacy(ai, seat);
    attend_assemblies(ai, seat);
}

/// Gives the orders that a person has left to the AI. Returns the automated units that are done.
pub(crate) fn assist(ai: &mut AiState, seat: &mut Seat, help: Help, automated: &[UnitId]) -> Vec<UnitId> {
    let mut idle = Vec::new();
    take_survey(ai, seat.view());
    choose_strategy(ai, seat);
    follow_wars(ai, seat.view());
    review_sites(ai, seat.view());
    if help.units {
        command_units(ai, seat);
        command_traders_and_archaeologists(ai, seat);
    } else if !automated.is_empty() {
        idle = automate(ai, seat, automated);
    }
    if help.cities {
        run_cities(ai, seat);
        choose_beliefs(ai, seat);
        pick_great_people(seat);
    }
    if help.research {
        choose_research(ai, seat);
        set_sliders(ai, seat);
    }
    idle
}

/// What a person leaves to the AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Help {
    pub units: bool,
    pub cities: bool,
    /// With the sliders that pay for it.
    pub research: bool,
}
