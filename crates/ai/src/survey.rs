//! Gathering the survey, once a turn.

use crate::catalog::UnitCategory;
use crate::state::ai::AiState;
use regent_game::View;
use regent_rules::{Purpose, lookup};

pub(crate) fn take_survey(ai: &mut AiState, view: View) {
    let survey = &mut ai.survey;
    survey.counts.fill(0);
    survey.roles.fill(0);
    for unit in view.units() {
        let category = ai.catalog.categories[unit.kind];
        let is_soldier = category == UnitCategory::Soldier;
        ai.assignments.register(unit, || lookup(&ai.recruits, view.surface(unit.tile).city.filter(|_| is_soldier)?));
        let usual = if is_soldier { Purpose::DefendCities } else { view.rules().units[unit.kind].purpose };
        survey.counts[category as usize] += 1;
        survey.roles[ai.assignments[unit.id].role.unwrap_or(usual) as usize] += 1;
    }
    survey.spot_threats(view);
    survey.at_war = view.me().enemies.meets(view.living());
    survey.expense_percent = 100 - view.me().accounts.funded.max(-900);
}
