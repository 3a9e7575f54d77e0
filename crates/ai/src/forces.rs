//! Questions about the player's own units.

use crate::catalog::{Catalog, UnitCategory};
use crate::facts::era_percent;
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::state::strategy::culture_stage::FOCUSED;
use crate::state::survey::Survey;
use crate::state::war::{Posture, WarState};
use crate::weights::Weights;
use regent_game::{City, CityId, GameOption, Order, TileId, Unit, UnitId, View};
use regent_rules::formula::{Role, percent};
use regent_rules::{EmpireCostSystem, Id, Purpose};

pub(crate) fn has_ships(catalog: &Catalog, view: View) -> bool {
    view.me().unlocked_units().iter().any(|&unit| catalog.categories[unit] == UnitCategory::Transport)
}

/// How many units of the category exist or are being built.
pub(crate) fn planned_count(catalog: &Catalog, survey: &Survey, view: View, category: UnitCategory) -> i32 {
    survey.count(category) + view.cities().filter(|city| is_training(catalog, city, category)).count() as i32
}

/// How many soldiers with one of the roles exist or are being trained.
pub(crate) fn planned_in_roles(ai: &AiState, view: View, roles: &[Purpose]) -> i32 {
    let is_under_way = |&&(city, role): &&(CityId, Purpose)| {
        roles.contains(&role)
            && view.city(city).is_some_and(|city| is_training(&ai.catalog, city, UnitCategory::Soldier))
    };
    roles.iter().map(|&role| ai.survey.in_role(role)).sum::<i32>()
        + ai.recruits.iter().filter(is_under_way).count() as i32
}

pub(crate) fn planned_defenders(ai: &AiState, view: View) -> i32 {
    planned_in_roles(ai, view, &[Purpose::DefendCities, Purpose::Field])
}

pub(crate) fn planned_attackers(ai: &AiState, view: View) -> i32 {
    planned_in_roles(ai, view, &[Purpose::Attack, Purpose::AttackCities])
}

/// The guards that a city wants however safe it is.
pub(crate) fn least_guards(weights: &Weights, view: View, city: &City) -> i32 {
    let w = &weights.garrisons;
    let era_percent = era_percent(view);
    w.guards
        + i32::from(era_percent >= w.second_guard_era_percent)
        + i32::from(era_percent >= w.third_guard_era_percent && view.is_coastal(city.tile))
}

/// The defenders that the empire wants beyond one in each city. The cheaper its level makes units, the more.
pub(crate) fn reserve_wanted(ai: &AiState, view: View) -> i32 {
    let w = &ai.weights.military;
    let me = view.me();
    let cities = me.cities.len() as i32;
    let eras = view.rules().eras.len() as i32 - 1;
    let head_start = 100 * (view.settings().scale.start_era.index() as i32 / 2) / eras.max(1);
    let era_steps = (era_percent(view) - head_start).max(0) / w.reserve_era_step;
    let usual = (1 + cities * (w.reserve_per_city + era_steps)) / w.reserve_city_divisor
        + me.population / w.citizens_per_reserve;
    let has_neighbours = view.rivals().any(|rival| rival.frontier.on_homeland && !me.teammates.contains(rival.id));
    let factors = [
        match ai.war.posture {
            Posture::Defence => w.reserve_defence_percent,
            Posture::Attack | Posture::Massing => w.reserve_attack_percent,
            Posture::Peace | Posture::Invasion => 100,
        },
        if has_neighbours { 100 } else { w.reserve_alone_percent },
        if view.settings().has(GameOption::AggressiveAi) { 100 } else { w.reserve_unaggressive_percent },
        w.reserve_percent,
    ];
    let for_culture = if ai.strategy.culture_stage >= FOCUSED { w.reserve_culture_per_city * cities } else { 0 };
    let price = view.formulas().game.ai.train_percent;
    // Rules that have no such percent leave it at 0.
    let price = (if price > 0 { price } else { 100 } - w.reserve_price_offset).max(w.reserve_min_price);
    (factors.into_iter().fold(usual, percent) + for_culture).saturating_mul(w.reserve_price_scale) / price
}

pub(crate) fn is_training(catalog: &Catalog, city: &City, category: UnitCategory) -> bool {
    matches!(city.order(), Some(Order::Unit(kind)) if catalog.categories[kind] == category)
}

/// The unit's category and task, if it is awake and can act.
#[inline(always)]
pub(crate) fn ready_unit(ai: &AiState, view: View, id: UnitId) -> Option<(UnitCategory, Task)> {
    let unit = view.unit(id).filter(|unit| unit.moves > 0 && unit.carrier.is_none())?;
    let task = ai.assignments.task(unit)?;
    (ai.assignments[id].wake_turn <= view.turn() || ai.survey.danger.contains(unit.tile))
        .then_some((ai.catalog.categories[unit.kind], task))
}

pub(crate) fn soldiers_ashore<'a>(
    catalog: &Catalog,
    assignments: &Assignments,
    view: View<'a, 'a>,
) -> impl Iterator<Item = (&'a Unit, Task)> + Clone {
    let ashore =
        view.units().filter(|unit| catalog.categories[unit.kind] == UnitCategory::Soldier && unit.carrier.is_none());
    ashore.filter_map(|unit| Some((unit, assignments.task(unit)?)))
}

pub(crate) fn is_wounded(weights: &Weights, view: View, unit: &Unit) -> bool {
    100 * unit.hit_points < weights.combat.wounded_percent * view.rules().defines.hit_points
}

/// The military units that it could add before it is over its supply, those in training counted. `None` is no limit.
pub(crate) fn spare_supply(view: View) -> Option<i32> {
    let is_military =
        |city: &&City| matches!(city.order(), Some(Order::Unit(it)) if view.rules().units[it].military_support);
    let supply = (view.rules().systems.empire_cost == EmpireCostSystem::Supply && view.me().role != Role::Barbarian)
        .then_some(view.me().supply)?;
    Some(supply.limit - supply.used - view.cities().filter(is_military).count() as i32)
}

/// Whether it is at war or plans one, and already has far more power than any foe.
pub(crate) fn is_overwhelming(weights: &Weights, war: &WarState, view: View) -> bool {
    let foes = view.rivals().filter(|rival| war.is_foe(view, rival.id));
    war.is_arming()
        && foes
            .map(|foe| i64::from(foe.defensive_power()))
            .max()
            .is_some_and(|power| i64::from(view.power()) > weights.military.overwhelming_power * power)
}

/// For the barbarians' cities and camps.
pub(crate) fn is_short_of_guards(weights: &Weights, view: View, tile: TileId) -> bool {
    let soldiers = view.units_at(tile).filter(|unit| view.rules().units[unit.kind].fights());
    (soldiers.count() as i32) < view.formulas().game.barbarians.defenders + weights.barbarians.spare_guards
}
