//! Questions about the player's own units.

use crate::catalog::{Catalog, UnitCategory};
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::state::survey::Survey;
use crate::state::war::WarState;
use crate::weights::Weights;
use regent_game::{City, Order, Unit, UnitId, View};
use regent_rules::EmpireCostSystem;
use regent_rules::formula::Role;

pub(crate) fn has_ships(catalog: &Catalog, view: View) -> bool {
    view.me().unlocked_units().iter().any(|&unit| catalog.categories[unit] == UnitCategory::Transport)
}

/// How many units of the category exist or are being built.
pub(crate) fn planned_count(catalog: &Catalog, survey: &Survey, view: View, category: UnitCategory) -> i32 {
    survey.count(category) + view.cities().filter(|city| is_training(catalog, city, category)).count() as i32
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
