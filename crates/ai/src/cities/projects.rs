//! Projects and processes.

use crate::facts::{lacks_outer_ring, turns_to_build};
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use regent_game::{City, Order, View};
use regent_rules::{Project, ProjectId, Yield, Yields, lookup};

/// The parts of a spaceship, and the projects that lead to them or do something of their own.
pub(super) fn needed_project(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let projects = &view.rules().projects;
    let is_needed = |id: ProjectId, project: &Project| {
        let ordered = view.cities().filter(|other| other.order() == Some(Order::Project(id))).count() as i32;
        let opens_parts = || {
            projects
                .values()
                .any(|it| it.part.is_some() && (it.needs_anyone == Some(id) || lookup(&it.needs_own, id).is_some()))
        };
        match project.part {
            Some(part) => ai.goal == Goal::Space && view.me().projects[id] + ordered < part.full,
            None => {
                view.me().projects[id] + ordered == 0
                    && ((ai.goal == Goal::Space && opens_parts()) || !project.effects.all().is_empty())
            }
        }
    };
    let known = projects.iter().filter(|(_, project)| view.me().techs.allows(project.tech));
    let orders = known.filter(|&(id, project)| is_needed(id, project)).map(|(id, _)| Order::Project(id));
    let open = orders.filter(|&order| {
        view.can_order(city, order)
            && production_rank(view, city) <= view.me().cities.len() / ai.weights.production.project_cities_divisor
    });
    open.min_by_key(|&order| turns_to_build(view, city, order))
}

pub(super) fn best_process(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let w = &ai.weights.production;
    let culture = if ai.goal.is_culture_city(city.id) || lacks_outer_ring(city) { w.process_culture } else { 0 };
    let values = Yields::of_commerce([
        if ai.survey.expense_percent > w.process_expense_percent || ai.goal.is_all_in() {
            w.process_gold_when_short
        } else {
            w.process_gold
        },
        w.process_research,
        culture,
        0,
    ]);
    let known = view.rules().processes.iter().filter(|(_, process)| view.me().techs.allows(process.tech));
    let (worth, best) = known.map(|(id, process)| (process.percents.dot(values), id)).max()?;
    (worth > 0).then_some(Order::Process(best))
}

/// How many of the player's cities make more hammers.
pub(super) fn production_rank(view: View, city: &City) -> usize {
    view.cities().filter(|other| other.output.yields[Yield::Production] > city.output.yields[Yield::Production]).count()
}
