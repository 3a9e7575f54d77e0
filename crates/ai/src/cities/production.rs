//! What a city builds next: the first of its needs that applies, in the real AI's order. Each need then chooses among
//! the units or buildings that would meet it.

use crate::cities::case::{Answer, Case};
use crate::cities::priorities::choose_weighted_order;
use crate::cities::recruiting::soldier;
use crate::cities::{buildings, civilians, defenders, military, missionaries, navy, projects, special_forces, wardens};
use crate::state::ai::AiState;
use regent_game::{City, View};
use regent_rules::formula::Role;
use regent_rules::{EmpireCostSystem, Purpose};

type Need = (&'static str, fn(&mut Case) -> Answer);

const NEEDS: &[Need] = &[
    ("its borders have yet to grow", projects::culture_process),
    ("it is undefended", defenders::first_defender),
    ("it makes no culture", buildings::first_culture),
    ("its landmass has no worker", |case| civilians::worker(case, 1)),
    ("it is in danger, and there are few attackers", military::attacker_in_danger),
    ("there is game, and too few hunters", wardens::hunter),
    ("it has hammers, and no barracks", buildings::first_barracks),
    ("it has hammers to multiply", buildings::urgent_industry),
    ("the reserve is far too small", |case| {
        defenders::reserve(case, case.ai.weights.production.urgent_reserve_percent)
    }),
    ("there are far too few workers", |case| {
        civilians::worker(case, case.ai.weights.production.urgent_workers_percent)
    }),
    ("it has a resource at sea", civilians::work_boat),
    ("a rival holds some of its tiles", buildings::border_culture),
    ("good sites are running out", military::first_attackers),
    ("a first wonder would be quick", buildings::early_wonder),
    ("it could grow much faster", buildings::urgent_food),
    ("a religion needs spreading", |case| {
        missionaries::missionary(case, case.ai.weights.production.missionary_urgent_percent)
    }),
    ("a corporation would pay elsewhere", special_forces::executive),
    ("it is among the best cities for a project", projects::early_project),
    ("a city lacks its guards", defenders::guard),
    ("there is a site worth settling", civilians::settler_or_escort),
    ("it is meant for a cultural victory", buildings::victory_culture),
    ("the empire is on the defensive", military::emergency_soldier),
    ("it could grow faster", buildings::food),
    ("a property such as crime is out of hand", wardens::warden),
    ("a wonder would be quick", buildings::quick_wonder),
    ("the economy would gain much, and soon", buildings::urgent_economy),
    ("a religion could be spread", |case| {
        missionaries::missionary(case, case.ai.weights.production.missionary_soon_percent)
    }),
    ("the navy lacks a ship", navy::ship),
    ("there are far too few aircraft", |case| {
        special_forces::aircraft(case, case.ai.weights.production.urgent_reserve_percent)
    }),
    ("it rolled for a nuke", special_forces::nuke),
    ("a war needs soldiers", military::invader),
    ("a missionary has some use", |case| {
        missionaries::missionary(case, case.ai.weights.production.missionary_late_percent)
    }),
    ("the reserve is too small", defenders::reserve_by_chance),
    ("its research is cut, and a process's is not", buildings::or_research),
    ("there are too few spies", special_forces::spy),
    ("a site is worth settling despite the war", civilians::settler),
    ("the leader rolled for a slow wonder", buildings::slow_wonder),
    ("there are too few aircraft", |case| special_forces::aircraft(case, 100)),
    ("it needs culture", buildings::culture),
    ("it rolled to look to its defences", buildings::fortification),
    ("it could make more hammers", buildings::industry),
    ("the economy would gain", buildings::economy),
    ("there are too few workers", |case| civilians::worker(case, case.ai.weights.production.late_workers_percent)),
    ("a city has no spare guard", defenders::spare_guard),
    ("the treasury is in trouble", buildings::gold),
    ("the leader has a taste for units", military::unit_by_chance),
    ("a project is open", projects::project),
    ("nothing else is pressing", buildings::any_building),
    ("it has nothing to build", projects::process),
    ("it has nothing to build, and no process", military::any_unit),
];

/// The barbarians' cities have no research to further, and no costs.
const BARBARIAN_NEEDS: &[Need] = &[
    ("it is short of guards", defenders::barbarian_guard),
    ("its landmass has no worker", |case| civilians::worker(case, 1)),
    ("it has a resource at sea", civilians::work_boat),
    ("it rolled for a building", |case| {
        case.dice.chance(case.ai.weights.barbarians.building_chance).then(|| buildings::any_building(case))?
    }),
    ("it raids without end", |case| soldier(case, Purpose::Attack)),
];

pub(super) fn choose_order(ai: &AiState, view: View, city: &City) -> Answer {
    let case = &mut Case::new(ai, view, city);
    let needs = match view.me().role {
        Role::Barbarian => BARBARIAN_NEEDS,
        _ if view.rules().systems.empire_cost == EmpireCostSystem::Supply => return choose_weighted_order(case),
        _ if view.me().anarchy_turns > 0 => return None,
        _ => NEEDS,
    };
    needs.iter().find_map(|&(why, need)| Some(need(case)?.because(why)))
}
