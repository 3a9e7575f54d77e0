//! Gathering the survey, once a turn.

use crate::state::ai::AiState;
use regent_game::View;

pub(crate) fn take_survey(ai: &mut AiState, view: View) {
    let survey = &mut ai.survey;
    survey.counts.fill(0);
    survey.roles.fill(0);
    for unit in view.units() {
        survey.counts[ai.catalog.categories[unit.kind] as usize] += 1;
        survey.roles[view.rules().units[unit.kind].purpose as usize] += 1;
        ai.assignments.register(unit);
    }
    survey.spot_threats(view);
    survey.at_war = view.me().enemies.meets(view.living());
    survey.expense_percent = 100 - view.me().accounts.funded.max(-900);
}
