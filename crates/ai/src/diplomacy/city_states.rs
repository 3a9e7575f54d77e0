//! Sending envoys to city-states.

use crate::state::ai::AiState;
use crate::treasury::gold_target;
use regent_game::{Command, Seat};

/// Spare gold goes to the city-state that is nearest to being its ally, or to being lost as one.
pub(crate) fn court_city_states(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let me = seat.view().me();
    if view.rules().defines.city_states.envoy_influence <= 0
        || !ai.is_due(view, ai.weights.city_states.envoy_review_turns)
    {
        return;
    }
    if me.gold < view.envoy_price().saturating_add(gold_target(ai, view)) || me.accounts.in_trouble {
        return;
    }
    let defines = &view.rules().defines;
    let lack = |other| {
        let rival = view.ally_of(other).filter(|&(ally, _)| ally != me.id).map_or(0, |(_, influence)| influence);
        rival.max(defines.city_states.ally_influence)
            + defines.city_states.envoy_influence / ai.weights.city_states.lead_divisor
            - view.influence(other)
    };
    let open = view.city_states().filter(|&other| !me.enemies.contains(other)).map(|other| (lack(other), other));
    if let Some((_, other)) = open.filter(|&(lack, _)| lack > 0).min() {
        _ = seat.send(&Command::SendEnvoy(other));
    }
}
