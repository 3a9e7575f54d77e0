//! Civics, the state religion and the spaceship's launch.

use crate::facts::scaled_turns;
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::valuation::civics::civic_worth;
use crate::weights::Weights;
use regent_game::{Command, Seat, View};
use regent_rules::{GovernmentSystem, ReligionId, Yield, Yields};

pub(crate) fn govern(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    if view.me().anarchy_turns > 0 || view.me().cities.is_empty() {
        return;
    }
    let change = ai
        .is_due(view, ai.weights.civics.review_turns)
        .then(|| best_conversion(ai, view).or_else(|| best_revolution(ai, view)))
        .flatten();
    if ai.goal == Goal::Space && is_ship_whole(view) {
        _ = seat.send(&Command::Launch);
    }
    let turn = seat.view().turn();
    let me = seat.view().me();
    let is_painless = seat.view().rules().leaders[me.leader]
        .traits
        .iter()
        .any(|&it| seat.view().rules().traits[it].max_anarchy == Some(0));
    match change.filter(|change| seat.send(change).is_ok()) {
        Some(Command::Convert(_)) => ai.next_conversion = turn + ai.weights.civics.conversion_gap_turns,
        Some(_) => {
            ai.next_revolution = turn
                + if is_painless {
                    ai.weights.civics.no_anarchy_gap_turns
                } else {
                    ai.weights.civics.revolution_gap_turns
                }
        }
        None => {}
    }
}

fn best_revolution(ai: &AiState, view: View) -> Option<Command> {
    let w = &ai.weights.civics;
    let me = view.me();
    if view.turn() < ai.next_revolution || me.revolution_wait > 0 {
        return None;
    }
    let mut civics = Vec::new();
    let mut gain = 0;
    for (id, category) in view.rules().civic_categories.iter() {
        let others =
            category.civics.iter().filter(|&&civic| Some(civic) != me.civics[id] && view.has_civic_available(civic));
        let Some((worth, best)) = others.map(|&civic| (civic_worth(ai, view, civic), civic)).max() else {
            continue;
        };
        let now = me.civics[id].map_or(0, |civic| civic_worth(ai, view, civic));
        // A government's worth is the whole empire's output, so a small share of it is already a large gain.
        if worth
            > now
                + now.abs()
                    / if view.rules().systems.government == GovernmentSystem::Governments {
                        w.government_margin_divisor
                    } else {
                        w.civic_margin_divisor
                    }
        {
            civics.push(best);
            gain += worth - now;
        }
    }
    let output: i64 = view
        .cities()
        .map(|city| {
            i64::from(city.output.yields.dot(Yields::of_tile([w.anarchy_food, w.anarchy_hammer, w.anarchy_commerce])))
        })
        .sum();
    let pays =
        gain * i64::from(scaled_turns(view, w.payback_turns)) > output * i64::from(view.revolution_anarchy(&civics));
    (pays && !civics.is_empty()).then_some(Command::Revolution(civics))
}

fn best_conversion(ai: &AiState, view: View) -> Option<Command> {
    let command =
        Command::Convert(Some(best_religion(&ai.weights, view).filter(|_| view.turn() >= ai.next_conversion)?));
    view.check(&command).ok().map(|()| command)
}

fn is_ship_whole(view: View) -> bool {
    let mut parts =
        view.rules().projects.iter().filter_map(|(id, project)| Some((view.me().projects[id], project.part?)));
    parts.all(|(built, part)| built >= if part.risk_percent > 0 { part.full } else { part.least })
}

fn best_religion(weights: &Weights, view: View) -> Option<ReligionId> {
    let w = &weights.religion;
    let rules = view.rules();
    let me = view.me();
    let worth = |religion: ReligionId| {
        let followers: i32 =
            view.cities().filter(|city| city.religions.contains(religion)).map(|city| city.population).sum();
        let shrine_gold = rules.religions[religion].shrine_commerce[Yield::Gold].clamp(0, 100);
        let factors = [
            (view.holds_holy_city(religion), w.holy_city_halves + shrine_gold, 2),
            (me.state_religion() == Some(religion), w.current_thirds, 3),
            (rules.leaders[me.leader].favorite_religion == Some(religion), w.favorite_quarters, 4),
        ];
        factors
            .iter()
            .filter(|it| it.0)
            .fold(view.cities_with_religion(religion) + followers, |worth, it| worth * it.1 / it.2)
    };
    me.religion_counts
        .iter()
        .filter(|(_, cities)| **cities > 0)
        .map(|(religion, _)| religion)
        .max_by_key(|&it| worth(it))
}
