//! How large an army a leader wants, and of what kinds.

use super::recruiting::{best_of, best_soldier};
use crate::catalog::{Catalog, UnitCategory};
use crate::facts::{area_of, era_percent, port_count, scaled_turns};
use crate::forces::{is_overwhelming, planned_count};
use crate::state::ai::AiState;
use crate::state::survey::Survey;
use crate::state::war::{Posture, WarState};
use crate::weights::Weights;
use regent_game::{City, Dice, GameOption, Order, PlayerSet, View};
use regent_rules::formula::{percent, raised};
use regent_rules::{Domain, Keyed, Purpose, Stat, lookup};
use std::cmp::Reverse;

/// The leader's taste for units, as a chance, in this city.
pub(super) fn unit_chance(view: View, city: &City) -> i32 {
    let effects = city.effects();
    let experience = effects[Stat::Experience] + effects.amount(Keyed::DomainExperience(Domain::Sea));
    view.formulas().unit_percent(view.personality(), experience, view.me().accounts.in_trouble).clamp(0, 1000)
}

/// The points by which unit upkeep, as a percent of all costs, is under what the leader allows.
fn room_in_budget(weights: &Weights, war: &WarState, view: View, unit_percent: i32) -> i32 {
    let w = &weights.military;
    let for_war = match war.posture {
        Posture::Peace => 0,
        Posture::Attack => w.budget_attack,
        Posture::Invasion => w.budget_invasion,
        Posture::Defence => w.budget_defence,
        Posture::Massing => w.budget_massing,
    };
    let in_peace = view.formulas().army_budget(unit_percent, view.settings().has(GameOption::AggressiveAi));
    in_peace + for_war - view.me().accounts.unit_cost_percent
}

/// The soldiers beyond each city's guards, those in training included.
fn field_soldiers(catalog: &Catalog, survey: &Survey, view: View) -> i32 {
    planned_count(catalog, survey, view, UnitCategory::Soldier) - survey.guards_wanted
}

/// A soldier, if there are under this percent of those that the empire wants free to meet an attack.
pub(super) fn mobile_defender(ai: &AiState, view: View, city: &City, share: i32, dice: &mut Dice) -> Option<Order> {
    let w = &ai.weights.military;
    let me = view.me();
    let cities = view.me().cities.len() as i32;
    let era_percent = era_percent(view);
    let usual = percent(
        (1 + cities * (w.reserve_per_city + era_percent / w.reserve_era_step)) / w.reserve_city_divisor
            + me.population / w.citizens_per_reserve,
        w.reserve_percent + w.reserve_era_percent * era_percent / 100,
    );
    let has_neighbours = view.rivals().any(|rival| rival.frontier.on_homeland);
    let factors = [
        if ai.war.posture == Posture::Defence { w.reserve_defence_percent } else { 100 },
        if has_neighbours { 100 } else { w.reserve_alone_percent },
        if view.settings().has(GameOption::AggressiveAi) { 100 } else { w.reserve_unaggressive_percent },
        share,
    ];
    let is_short = cities > 1
        && field_soldiers(&ai.catalog, &ai.survey, view) < factors.into_iter().fold(usual, percent)
        && !me.accounts.in_trouble
        && room_in_budget(&ai.weights, &ai.war, view, unit_chance(view, city)) > -w.budget_slack;
    is_short.then(|| {
        best_soldier(
            &ai.weights,
            &ai.catalog,
            view,
            city,
            if dice.chance(w.reserve_defender_chance) { Purpose::DefendCities } else { Purpose::Field },
            dice,
        )
    })?
}

/// A city attacker, if few city sites are left and the player has few attackers.
pub(super) fn first_attackers(
    ai: &AiState,
    view: View,
    city: &City,
    unit_percent: i32,
    dice: &mut Dice,
) -> Option<Order> {
    let w = &ai.weights.military;
    let is_here = |tile| area_of(view, tile) == area_of(view, city.tile);
    if ai.sites.best.iter().filter(|site| is_here(site.tile)).count() > w.attackers_max_sites
        || view.me().accounts.in_trouble
    {
        return None;
    }
    let has_barbarians = || view.foreign_cities_of(PlayerSet::of(view.barbarians())).any(|it| is_here(it.tile));
    let begins = |dice: &mut Dice| {
        dice.chance(
            if view.is_alone() { 0 } else { unit_percent / w.attackers_chance_divisor + 1 }
                + w.attackers_barbarian_chance * i32::from(has_barbarians()),
        )
    };
    let owned = ai.survey.in_role(Purpose::AttackCities);
    let is_due = field_soldiers(&ai.catalog, &ai.survey, view)
        < w.attackers_field_factor * (w.attackers + unit_percent / w.attackers_chance_step)
        && owned < w.attackers + unit_percent / w.attackers_chance_step
        && (owned > 0 || begins(dice));
    is_due.then(|| best_soldier(&ai.weights, &ai.catalog, view, city, Purpose::AttackCities, dice))?
}

pub(super) fn invader(ai: &AiState, view: View, city: &City, unit_percent: i32, dice: &mut Dice) -> Option<Order> {
    let w = &ai.weights.military;
    let chance = unit_percent
        + if view.settings().has(GameOption::AggressiveAi) { w.invader_chance_aggressive } else { w.invader_chance };
    let chance = if ai.war.posture == Posture::Massing { 100 - (100 - chance) / w.massing_divisor } else { chance };
    let is_due = (ai.war.is_arming() || ai.strategy.dagger)
        && !view.me().accounts.in_trouble
        && room_in_budget(&ai.weights, &ai.war, view, unit_percent) > 0
        && dice.chance(chance)
        && !is_overwhelming(&ai.weights, &ai.war, view);
    is_due.then(|| {
        best_soldier(
            &ai.weights,
            &ai.catalog,
            view,
            city,
            if dice.chance(w.city_attacker_chance) { Purpose::AttackCities } else { Purpose::Attack },
            dice,
        )
    })?
}

/// A unit by the leader's taste, for a city that has nothing pressing to build.
pub(super) fn unit_by_chance(
    ai: &AiState,
    view: View,
    city: &City,
    unit_percent: i32,
    dice: &mut Dice,
) -> Option<Order> {
    let w = &ai.weights.military;
    let is_early = view.turn() < scaled_turns(view, w.early_turns) && view.me().cities.len() <= w.early_cities;
    // A city on a process skips the roll, since it would have had one on each turn since its last review.
    let is_idle = matches!(city.order(), Some(Order::Process(_)));
    let is_due = room_in_budget(&ai.weights, &ai.war, view, unit_percent) > -w.budget_slack
        && !ai.goal.is_culture_city(city.id)
        && (ai.war.is_land_war() || is_early || is_idle || dice.chance(unit_percent));
    is_due.then(|| any_unit(ai, view, city, dice))?
}

/// A unit for the role that is furthest short. The leader's favourite role comes sooner, but is not wanted in greater
/// number.
pub(super) fn any_unit(ai: &AiState, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
    let w = &ai.weights.military;
    let me = view.me();
    let cities = view.me().cities.len() as i32;
    let size = me.population + cities + 1;
    let ports = port_count(view);
    let one_per = |in_peace: i32, in_war: i32| size / if ai.war.is_arming() { in_war } else { in_peace };
    // Each role, with the number wanted and the priority of each that is lacking.
    let on_land = [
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
        (Purpose::DefendCities, w.defenders_per_eight_cities * (cities + 1) / 8, w.defender_priority),
    ];
    let is_full =
        planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Soldier) >= on_land.iter().map(|role| role.1).sum();
    let others = [
        (
            Purpose::Warship,
            if view.is_coastal(city.tile) { ports / w.ports_per_warship } else { 0 },
            w.warship_priority,
        ),
        (
            Purpose::Transport,
            if view.is_coastal(city.tile) { ports / w.ports_per_transport } else { 0 },
            w.transport_priority,
        ),
        (
            Purpose::Explore,
            i32::from(me.met.len() < w.scout_until_met && view.turn() < scaled_turns(view, w.early_turns)),
            w.scout_priority,
        ),
        (Purpose::Work, cities, w.worker_priority),
    ];
    let roles = on_land.into_iter().filter(|_| !is_full).chain(others);
    let short =
        roles.map(|(role, wanted, weight)| (role, (wanted - ai.survey.in_role(role)) * weight)).filter(|it| it.1 > 0);
    let modifier = |role| lookup(&view.personality().role_modifiers, role).unwrap_or(0);
    let mut needs: Vec<(Purpose, i32)> =
        short.map(|(role, need)| (role, raised(need, modifier(role)).saturating_add(dice.below(size)))).collect();
    needs.sort_by_key(|&(_, need)| Reverse(need));
    needs.into_iter().find_map(|(role, _)| match role {
        Purpose::Warship => best_of(&ai.catalog, view, city, UnitCategory::Warship),
        Purpose::Transport => best_of(&ai.catalog, view, city, UnitCategory::Transport),
        Purpose::Explore => best_of(&ai.catalog, view, city, UnitCategory::Scout),
        Purpose::Work => best_of(&ai.catalog, view, city, UnitCategory::Worker),
        _ => best_soldier(&ai.weights, &ai.catalog, view, city, role, dice),
    })
}
