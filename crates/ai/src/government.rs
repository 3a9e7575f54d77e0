//! Civics, the state religion and the spaceship's launch.

use crate::chooser::{Chosen, Score, choose};
use crate::facts::scaled_turns;
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::valuation::civics::{best_civic, civic_score, has_no_anarchy};
use crate::weights::Weights;
use regent_game::{Command, Seat, View};
use regent_rules::{CivicCategoryId, CivicId, GovernmentSystem, ReligionId, Yield, Yields};

pub(crate) fn govern(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    if view.me().anarchy_turns > 0 || view.me().cities.is_empty() {
        return;
    }
    let is_due = ai.is_due(view, ai.weights.civics.review_turns);
    if ai.goal != Goal::Grow && is_ship_whole(view) {
        _ = seat.send(&Command::Launch);
    }
    if is_due && !convert(ai, seat) {
        hold_revolution(ai, seat);
    }
}

fn hold_revolution(ai: &mut AiState, seat: &mut Seat) {
    let w = &ai.weights.civics;
    let view = seat.view();
    let me = view.me();
    if view.turn() < ai.next_revolution || me.revolution_wait > 0 {
        return;
    }
    let has_choice = |&category: &CivicCategoryId| {
        let mut civics = view.rules().civic_categories[category].civics.iter();
        view.imposed_civic(category).is_none()
            && civics.any(|&it| Some(it) != me.civics[category] && view.has_civic_available(it))
    };
    let categories = view.rules().civic_categories.ids().filter(has_choice);
    let changes: Vec<Chosen<CivicId>> = categories
        .filter_map(|it| best_civic(ai, view, it).filter(|best| Some(best.option) != me.civics[it]))
        .collect();
    let next = view.turn() + if has_no_anarchy(view) { w.no_anarchy_gap_turns } else { w.revolution_gap_turns };
    let civics: Vec<CivicId> = changes.iter().map(|change| change.option).collect();
    if !civics.is_empty() && repays_anarchy(ai, view, &changes) && seat.send(&Command::Revolution(civics)).is_ok() {
        changes.iter().for_each(|change| change.note(seat, "civic", None, |rules| &rules.civics[change.option].name));
        ai.next_revolution = next;
    }
}

/// Only a change of the whole government, with its long anarchy, is put to this test.
fn repays_anarchy(ai: &AiState, view: View, changes: &[Chosen<CivicId>]) -> bool {
    let w = &ai.weights.civics;
    let ([change], GovernmentSystem::Governments) = (changes, view.rules().systems.government) else { return true };
    let present = view.me().civics[view.rules().civics[change.option].category];
    let gain = change.total() - present.map_or(0, |civic| civic_score(ai, view, civic).total());
    let lost = Yields::of_tile([w.anarchy_food, w.anarchy_hammer, w.anarchy_commerce]);
    let output: i64 = view.cities().map(|city| i64::from(city.output.yields.dot(lost))).sum();
    gain * i64::from(scaled_turns(view, w.payback_turns))
        > output * i64::from(view.revolution_anarchy(&[change.option]))
}

/// Returns whether it did.
fn convert(ai: &mut AiState, seat: &mut Seat) -> bool {
    let turn = seat.view().turn();
    let best = best_religion(&ai.weights, seat.view()).filter(|_| turn >= ai.next_conversion);
    let Some(best) = best.filter(|best| seat.send(&Command::Convert(Some(best.option))).is_ok()) else { return false };
    best.note(seat, "religion", None, |rules| &rules.religions[best.option].name);
    ai.next_conversion = turn + ai.weights.civics.conversion_gap_turns;
    true
}

fn is_ship_whole(view: View) -> bool {
    let mut parts =
        view.rules().projects.iter().filter_map(|(id, project)| Some((view.me().projects[id], project.part?)));
    parts.all(|(built, part)| built >= if part.risk_percent > 0 { part.full } else { part.least })
}

fn best_religion(weights: &Weights, view: View) -> Option<Chosen<ReligionId>> {
    let w = &weights.religion;
    let rules = view.rules();
    let me = view.me();
    let present = me.religion_counts.iter().filter(|(_, cities)| **cities > 0).map(|(religion, _)| religion);
    choose(present.map(|religion| {
        let followers: i32 =
            view.cities().filter(|city| city.religions.contains(religion)).map(|city| city.population).sum();
        let shrine_gold = rules.religions[religion].shrine_commerce[Yield::Gold].clamp(0, 100);
        let given = |holds: bool, percent: i32| if holds { percent } else { 100 };
        let score = Score::new(view)
            .plus("its cities in the world", view.cities_with_religion(religion))
            .plus("its followers at home", followers)
            .percent(
                "percent for its holy city",
                given(view.holds_holy_city(religion), 50 * (w.holy_city_halves + shrine_gold)),
            )
            .percent(
                "percent for being the state's",
                given(me.state_religion() == Some(religion), 100 * w.current_thirds / 3),
            )
            .percent(
                "percent for the leader's favourite",
                given(rules.leaders[me.leader].favorite_religion == Some(religion), 25 * w.favorite_quarters),
            );
        (religion, score)
    }))
}
