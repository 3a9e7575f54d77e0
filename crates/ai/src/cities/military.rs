//! A city's needs for soldiers that go to war, and for units by the leader's taste.

use super::workforce::Workforce;
use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case};
use crate::cities::civilians::site_threshold;
use crate::cities::recruiting::{best_of, soldier};
use crate::facts::{port_count, scaled_turns};
use crate::forces::{is_overwhelming, planned_attackers};
use crate::state::war::Posture;
use crate::weights::Weights;
use regent_game::{GameOption, Order, PlayerSet};
use regent_rules::formula::percent;
use regent_rules::{Purpose, lookup};

pub(super) fn attacker_in_danger(case: &mut Case) -> Answer {
    let is_due = case.in_danger && planned_attackers(case.ai, case.view) < case.ai.weights.military.danger_attackers;
    is_due.then(|| soldier(case, Purpose::Attack))?
}

pub(super) fn emergency_soldier(case: &mut Case) -> Answer {
    let w = &case.ai.weights.military;
    let is_due = case.ai.war.posture == Posture::Defence
        && case.dice.chance(w.panic_chance)
        && case.room_in_budget() > -w.budget_slack;
    let role = case.dice.pick(&[Purpose::Field, Purpose::Attack]).filter(|_| is_due)?;
    soldier(case, role)
}

/// A first few, once no good site is left on the landmass.
pub(super) fn first_attackers(case: &mut Case) -> Answer {
    let Case { ai, view, unit_percent, .. } = *case;
    let w = &ai.weights.military;
    let good = percent(site_threshold(ai, view), w.attackers_site_percent);
    if ai.sites.best.iter().any(|site| site.worth >= good && case.is_on_landmass(site.tile))
        || view.me().accounts.in_trouble
    {
        return None;
    }
    let has_barbarians =
        view.foreign_cities_of(PlayerSet::of(view.barbarians())).any(|it| case.is_on_landmass(it.tile));
    let for_neighbours = if view.is_alone() { 0 } else { unit_percent / w.attackers_chance_divisor };
    let owned = planned_attackers(ai, view);
    let is_due = owned < w.attackers + unit_percent / w.attackers_chance_step
        && (owned > 0
            || case.dice.chance(1 + for_neighbours + w.attackers_barbarian_chance * i32::from(has_barbarians)));
    is_due.then(|| soldier(case, Purpose::Attack))?
}

pub(super) fn invader(case: &mut Case) -> Answer {
    let Case { ai, view, city, unit_percent, .. } = *case;
    let w = &ai.weights.military;
    let chance = unit_percent
        + if view.settings().has(GameOption::AggressiveAi) { w.invader_chance_aggressive } else { w.invader_chance };
    let chance = if ai.war.posture == Posture::Massing { 100 - (100 - chance) / w.massing_divisor } else { chance };
    let is_due = (ai.war.is_arming() || ai.strategy.dagger)
        && !view.me().accounts.in_trouble
        && (!ai.goal.is_culture_city(city.id) || ai.war.posture == Posture::Defence)
        && case.room_in_budget() > 0
        && case.dice.chance(chance)
        && !is_overwhelming(&ai.weights, &ai.war, view);
    let role = if case.dice.chance(w.city_attacker_chance) { Purpose::AttackCities } else { Purpose::Attack };
    is_due.then(|| soldier(case, role))?
}

/// For a city that has nothing pressing to build.
pub(super) fn unit_by_chance(case: &mut Case) -> Answer {
    let Case { ai, view, city, unit_percent, .. } = *case;
    let w = &ai.weights.military;
    let is_early = view.elapsed() < scaled_turns(view, w.early_turns) && view.me().cities.len() <= w.early_cities;
    // A city on a process would have had a roll on each turn since its last review.
    let rolls =
        if matches!(city.order(), Some(Order::Process(_))) { ai.weights.production.process_review_turns } else { 1 };
    let is_due = case.room_in_budget() > -w.budget_slack
        && (ai.war.is_land_war() || is_early || (0..rolls).any(|_| case.dice.chance(unit_percent)));
    is_due.then(|| any_unit(case))?
}

/// Each role, with the number wanted and the priority of each that is lacking.
fn establishment(case: &Case) -> [(Purpose, i32, i32); 8] {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.military;
    let size = view.me().population + case.cities() + 1;
    let one_per = |in_peace: i32, in_war: i32| size / if ai.war.is_arming() { in_war } else { in_peace };
    let at_sea = |count: fn(&Weights, i32, i32) -> i32| {
        if view.is_coastal(city.tile) { count(&ai.weights, port_count(view), size) } else { 0 }
    };
    let is_new_world = view.me().met.len() < w.scout_until_met && view.elapsed() < scaled_turns(view, w.early_turns);
    [
        (
            Purpose::Attack,
            one_per(w.size_per_attacker, w.size_per_attacker_at_war) + w.base_attackers,
            w.attacker_priority,
        ),
        (
            Purpose::AttackCities,
            one_per(w.size_per_city_attacker, w.size_per_city_attacker_at_war) + w.base_city_attackers,
            w.city_attacker_priority,
        ),
        (Purpose::Field, one_per(w.size_per_field_unit, w.size_per_field_unit_at_war), w.field_unit_priority),
        (Purpose::DefendCities, w.defenders_per_eight_cities * (case.cities() + 1) / 8, w.defender_priority),
        (
            Purpose::Warship,
            at_sea(|it, ports, size| {
                it.military.warships_per_ten_ports * ports / 10 + size / it.military.size_per_warship
            }),
            w.warship_priority,
        ),
        (Purpose::Transport, at_sea(|it, ports, _| ports / it.military.ports_per_transport), w.transport_priority),
        (Purpose::Explore, i32::from(is_new_world), w.scout_priority),
        (
            Purpose::Work,
            case.workforce.get_or_init(|| Workforce::of(ai, view, city)).wanted(ai, view),
            w.worker_priority,
        ),
    ]
}

/// A unit for the role that is furthest short. The leader's favourite role comes sooner, but is not wanted in greater
/// number.
pub(super) fn any_unit(case: &mut Case) -> Answer {
    let view = case.view;
    let roll = view.me().population + case.cities() + 1;
    let short = establishment(case)
        .into_iter()
        .map(|(role, wanted, priority)| (role, (wanted - case.ai.survey.in_role(role)) * priority));
    let short: Vec<(Purpose, i32)> = short.filter(|&(_, need)| need > 0).collect();
    let mut roles: Vec<(Purpose, Score)> = (short.into_iter())
        .map(|(role, need)| {
            let score = Score::new(view)
                .plus("how far short the role is", need)
                .percent(
                    "percent for the leader's taste",
                    100 + i64::from(lookup(&view.personality().role_modifiers, role).unwrap_or(0)),
                )
                .plus("a roll", case.dice.below(roll));
            (role, score)
        })
        .collect();
    // The city may be unable to train anything for the best role.
    while let Some(role) = choose(roles.iter().cloned()).map(|chosen| chosen.option) {
        roles.retain(|&(other, _)| other != role);
        let unit = match role {
            Purpose::Warship => best_of(case, UnitCategory::Warship),
            Purpose::Transport => best_of(case, UnitCategory::Transport),
            Purpose::Explore => best_of(case, UnitCategory::Scout),
            Purpose::Work => best_of(case, UnitCategory::Worker),
            _ => soldier(case, role),
        };
        if unit.is_some() {
            return unit;
        }
    }
    None
}
