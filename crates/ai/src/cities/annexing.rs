//! Which puppet to annex.

use crate::chooser::{Score, choose};
use crate::state::ai::AiState;
use regent_game::{CityCommand, Command, Seat, is_courthouse};
use regent_rules::Requirement;

/// The largest, and one at a time, while the empire can bear its unhappiness until the courthouse stands.
pub(super) fn annex_a_puppet(ai: &AiState, seat: &mut Seat) {
    let w = &ai.weights.needs;
    let view = seat.view();
    let puppets = view.cities().filter(|it| it.is_puppet && it.resistance == 0 && it.population >= w.annex_population);
    let Some(chosen) = choose(puppets.map(|it| (it.id, Score::new(view).plus("its citizens", it.population)))) else {
        return;
    };
    let is_ready = view.me().approval.percent() >= w.annex_approval
        && view.me().unlocked_buildings().iter().any(|&id| is_courthouse(&view.rules().buildings[id]))
        && !view.cities().any(|city| view.meets(city, Requirement::Occupied));
    if is_ready {
        _ = seat.send(&Command::City(chosen.option, CityCommand::Annex));
    }
}
