//! A city's needs for soldiers that stay at home.

use crate::catalog::UnitCategory;
use crate::cities::case::{Answer, Case};
use crate::cities::recruiting::{soldier, soldier_as};
use crate::forces::{is_short_of_guards, least_guards, planned_defenders, reserve_wanted};
use crate::state::ai::AiState;
use crate::strength::defense_strength;
use regent_game::{City, View};
use regent_rules::Purpose;
use regent_rules::formula::percent;

/// Whether the city has no soldier, or too few for the enemies near it.
pub(super) fn is_undefended(ai: &AiState, view: View, city: &City) -> bool {
    let soldiers = view
        .units_at(city.tile)
        .filter(|unit| unit.owner == city.owner && ai.catalog.categories[unit.kind] == UnitCategory::Soldier);
    let mut strengths = soldiers.map(|unit| defense_strength(view.rules(), unit));
    match ai.survey.threat_near(&ai.weights, view.grid(), city.tile) {
        0 => strengths.next().is_none() && ai.survey.count(UnitCategory::Soldier) < view.me().cities.len() as i32,
        threat => 3 * strengths.sum::<i64>() < ai.weights.garrisons.undefended_thirds * threat,
    }
}

pub(super) fn first_defender(case: &mut Case) -> Answer {
    is_undefended(case.ai, case.view, case.city).then(|| soldier(case, Purpose::DefendCities))?
}

/// The defenders that it lacks for every city's least guard and an escort for each settler.
pub(super) fn missing_guards(case: &Case) -> i32 {
    let guards: i32 = case.view.cities().map(|city| least_guards(&case.ai.weights, case.view, city)).sum();
    guards + case.planned(UnitCategory::Settler) - planned_defenders(case.ai, case.view)
}

fn can_pay_guards(case: &Case) -> bool {
    case.ai.survey.expense_percent < case.ai.weights.garrisons.max_expense_percent
}

pub(super) fn guard(case: &mut Case) -> Answer {
    (missing_guards(case) > 0 && can_pay_guards(case)).then(|| soldier(case, Purpose::DefendCities))?
}

/// One of another kind, to meet what the first guards are weak against.
pub(super) fn spare_guard(case: &mut Case) -> Answer {
    let spares = percent(case.cities(), case.ai.weights.garrisons.spare_guard_percent);
    (missing_guards(case) + spares > 0 && can_pay_guards(case)).then(|| soldier(case, Purpose::Field))?
}

/// A soldier, if the reserve is under this percent of what the empire wants.
pub(super) fn reserve(case: &mut Case, share: i32) -> Answer {
    let w = &case.ai.weights.military;
    let present = planned_defenders(case.ai, case.view) - case.cities();
    if present >= percent(reserve_wanted(case.ai, case.view), share) || !can_pay_guards(case) {
        return None;
    }
    match case.dice.below(100) {
        roll if roll < w.reserve_defender_chance => soldier(case, Purpose::DefendCities),
        roll if roll < w.reserve_defender_chance + w.reserve_siege_chance => {
            soldier_as(case, Purpose::AttackCities, Purpose::Field)
        }
        _ => soldier(case, Purpose::Field),
    }
}

pub(super) fn reserve_by_chance(case: &mut Case) -> Answer {
    case.dice.chance(case.ai.weights.production.reserve_chance).then(|| reserve(case, 100))?
}

pub(super) fn barbarian_guard(case: &mut Case) -> Answer {
    is_short_of_guards(&case.ai.weights, case.view, case.city.tile).then(|| soldier(case, Purpose::DefendCities))?
}
