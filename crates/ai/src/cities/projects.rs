//! A city's needs for projects and processes.

use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case, Pick};
use crate::facts::{lacks_outer_ring, scaled_turns, turns_to_build};
use crate::state::strategy::Goal;
use crate::state::strategy::culture_stage::FOCUSED;
use crate::valuation::yields::ambitious_values;
use regent_game::{Order, View};
use regent_rules::{Project, ProjectId, Ruleset, Yield, Yields, lookup};

/// The parts of a spaceship, and the projects that lead to them or do something of their own.
pub(super) fn project(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let projects = &view.rules().projects;
    let wants_nukes = case.dice.chance(ai.weights.production.nuke_project_chance) && view.settings().allows_wars();
    let races = ai.goal == Goal::Space || (ai.goal != Goal::Grow && ai.strategy.culture_stage < FOCUSED);
    let is_needed = |id: ProjectId, project: &Project| {
        let planned = view.me().projects[id]
            + view.cities().filter(|other| other.order() == Some(Order::Project(id))).count() as i32;
        let opens_parts = || {
            projects
                .values()
                .any(|it| it.part.is_some() && (it.needs_anyone == Some(id) || lookup(&it.needs_own, id).is_some()))
        };
        match project.part {
            Some(part) => races && planned < part.full,
            None => {
                planned == 0
                    && ((races && opens_parts())
                        || !project.effects.all().is_empty()
                        || project.needs_influence
                        || (project.allows_nukes && wants_nukes))
            }
        }
    };
    let known = projects.iter().filter(|(_, project)| view.me().techs.allows(project.tech));
    let orders = known.filter(|&(id, project)| is_needed(id, project)).map(|(id, _)| Order::Project(id));
    choose(orders.filter(|&order| view.can_order(city, order)).map(|order| {
        (
            order.into(),
            Score::new(view).plus("it is wanted", 10_000).per("its turns", turns_to_build(view, city, order)),
        )
    }))
}

pub(super) fn leads_to_victory(rules: &Ruleset, id: ProjectId) -> bool {
    let opens = |part: &Project| part.part.is_some() && lookup(&part.needs_own, id).is_some();
    rules.projects[id].part.is_some() || rules.projects[id].needs_influence || rules.projects.values().any(opens)
}

/// Until the player has given half as much again as an even share.
pub(super) fn world_project(case: &Case) -> Option<Pick> {
    let Case { view, city, .. } = *case;
    let effort = view.congress()?.efforts.iter().find(|effort| effort.rewards.is_empty())?;
    let project = &view.rules().world_projects[effort.project];
    let share = scaled_turns(view, 100) * (project.cost_per_player / 100);
    let is_short = lookup(&effort.hammers, view.me().id).unwrap_or(0) < share.saturating_mul(3) / 2;
    Some(Order::Process(project.process))
        .filter(|&order| is_short && view.living().contains(city.owner) && view.can_order(city, order))
        .map(Pick::from)
}

pub(super) fn early_project(case: &mut Case) -> Answer {
    let is_fit =
        case.production_rank() <= case.view.me().cities.len() / case.ai.weights.production.project_cities_divisor;
    (is_fit && !case.in_danger).then(|| project(case))?
}

fn best_process(view: View, values: Yields) -> Answer {
    let known = view.rules().processes.iter().filter(|(_, process)| view.me().techs.allows(process.tech));
    choose(known.map(|(id, process)| {
        (Order::Process(id).into(), Score::new(view).plus("what it makes", process.percents.dot(values)))
    }))
}

pub(super) fn culture_process(case: &mut Case) -> Answer {
    (lacks_outer_ring(case.city) && !case.in_danger)
        .then(|| best_process(case.view, Yields::default().with(Yield::Culture, 1)))?
}

pub(super) fn process(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    if view.rules().systems.tallies && !view.me().accounts.in_trouble {
        return best_process(view, ambitious_values(&ai.weights, view));
    }
    let w = &ai.weights.production;
    let culture = if ai.goal.is_culture_city(city.id) || lacks_outer_ring(city) { w.process_culture } else { 0 };
    let is_short = ai.survey.expense_percent > w.process_expense_percent || ai.goal.is_all_in();
    best_process(
        view,
        Yields::of_commerce([
            if is_short { w.process_gold_when_short } else { w.process_gold },
            w.process_research,
            culture,
            0,
        ]),
    )
}
