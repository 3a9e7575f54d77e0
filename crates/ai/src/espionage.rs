//! How much espionage a leader wants, and against whom.

use crate::state::ai::AiState;
use regent_game::{Command, Seat};
use regent_rules::formula::percent;

const MOST_WEIGHT: i32 = 99;

/// It wants to catch up with each rival's points, and the more so the less it likes that rival.
pub(crate) fn review_espionage(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    if view.rules().spy_missions.is_empty() || !ai.is_due(view, ai.weights.treasury.espionage_review_turns) {
        return;
    }
    let w = &ai.weights.spies;
    let me = view.me();
    let mut wanted = 0i32;
    let mut commands = Vec::new();
    for rival in view.rivals().filter(|rival| !me.teammates.contains(rival.id)) {
        let spying = me.relations[rival.id].spying;
        let lead = rival.spy_points() - spying.points;
        let dislike = -rival.us().regard().clamp(-100, 100);
        wanted = wanted.saturating_add((lead / ai.weights.treasury.espionage_lag_divisor + dislike).max(0));
        let weight = (lead / w.lead_per_weight + w.weight_per_dislike * dislike).clamp(0, MOST_WEIGHT - 1) + 1;
        commands.extend((weight != spying.weight).then_some(Command::SetSpyWeight(rival.id, weight)));
    }
    ai.espionage_wanted = percent(wanted, view.personality().espionage_weight);
    commands.iter().for_each(|command| _ = seat.send(command));
}
