//! Who guards each city.

use super::battle::strike_nearby;
use super::movement::{Progress, go_to};
use crate::catalog::UnitCategory;
use crate::facts::{area_of, scaled_turns};
use crate::forces::{least_guards, reserve_wanted, soldiers_ashore};
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::strength::defense_strength;
use regent_game::{City, CityId, Seat, Unit, UnitId, View};
use regent_rules::formula::percent;
use regent_rules::{EmpireCostSystem, MoodSystem, Stat};

/// `reserve` is each city's share of the empire's.
fn city_guards_wanted(ai: &AiState, view: View, city: &City, reserve: i32) -> i32 {
    let w = &ai.weights.garrisons;
    if view.rules().systems.stacking == regent_rules::StackingSystem::OnePerTile {
        return 1;
    }
    let is_precious = view.me().capital == Some(city.id) || ai.goal.is_culture_city(city.id);
    let usual = least_guards(&ai.weights, view, city).max(w.guards + reserve + i32::from(is_precious && reserve > 0));
    let keeps_order = city.effects().has(Stat::HappinessPerGarrison) && city.output.happiness <= 0;
    let present = || {
        view.units_at(city.tile).filter(|unit| matches!(ai.assignments.task(unit), Some(Task::Guard(_)))).count() as i32
    };
    let for_order = if keeps_order {
        (present() - city.output.happiness).min(police_limit(view).unwrap_or(w.max_police))
    } else {
        0
    };
    let threat = ai.survey.threat_near(&ai.weights, view.grid(), city.tile);
    let each = || {
        view.units_at(city.tile)
            .map(|unit| defense_strength(view.rules(), unit))
            .max()
            .unwrap_or(0)
            .max(w.min_guard_strength)
            * w.guard_strength_percent
            / 100
    };
    let for_safety = if threat > 0 { (threat / each()).min(w.max_guards.into()) as i32 + 1 } else { 0 };
    // Where supply limits the army, only one soldier a city can be spared as a guard.
    let usual = if view.rules().systems.empire_cost == EmpireCostSystem::Supply { 1 } else { usual };
    usual.max(for_order).max(for_safety)
}

/// Frees the soldiers whose task is over, and gives each city that lacks guards the nearest free ones.
pub(super) fn post_guards(ai: &mut AiState, view: View) {
    let reserve = percent(reserve_wanted(ai, view), ai.weights.garrisons.posted_reserve_percent)
        / view.me().cities.len().max(1) as i32;
    let mut posts: Vec<(&City, i32, i32)> =
        view.cities().map(|city| (city, city_guards_wanted(ai, view, city, reserve), 0)).collect();
    ai.survey.guards_wanted = posts.iter().map(|&(_, wanted, _)| wanted).sum();
    let mut explorers = 0;
    for unit in view.units().filter(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Soldier) {
        let is_over = match ai.assignments[unit.id].task {
            Task::Guard(id) => posts.iter_mut().find(|(city, ..)| city.id == id).is_none_or(|(_, wanted, posted)| {
                *posted += 1;
                let has_room = view.rules().systems.stacking == regent_rules::StackingSystem::Stacks;
                *posted > *wanted + ai.weights.garrisons.spare_guards * i32::from(has_room)
            }),
            Task::Escort(escorted) => view.unit(escorted).is_none_or(|escorted| {
                escorted.tile != unit.tile || !matches!(ai.assignments.task(escorted), Some(Task::Settle(_)))
            }),
            Task::Explore => {
                explorers += 1;
                ai.survey.at_war
            }
            Task::Hunt(_) => true,
            _ => false,
        };
        if is_over {
            ai.assignments.assign(unit.id, Task::Free);
        }
    }
    posts.sort_by_key(|&(_, _, posted)| posted);
    for (city, wanted, posted) in posts {
        for guards in posted..wanted {
            let Some(guard) = recruit_guard(ai, view, city, guards) else { break };
            ai.assignments.assign(guard, Task::Guard(city.id));
        }
    }
    if explorers == 0
        && ai.survey.count(UnitCategory::Scout) == 0
        && view.elapsed() < scaled_turns(view, ai.weights.exploring.soldier_turns)
        && !ai.survey.at_war
    {
        let spare = soldiers_ashore(&ai.catalog, &ai.assignments, view)
            .find(|&(unit, task)| task == Task::Free && ai.assignments[unit.id].wake_turn == 0)
            .map(|(unit, _)| unit.id);
        spare.into_iter().for_each(|unit| ai.assignments.assign(unit, Task::Explore));
    }
}

/// An army in the field gives up soldiers only to a city that is empty or in danger.
fn recruit_guard(ai: &AiState, view: View, city: &City, guards: i32) -> Option<UnitId> {
    let w = &ai.weights.garrisons;
    let is_urgent = guards == 0 || ai.survey.threat_near(&ai.weights, view.grid(), city.tile) > 0;
    let is_arming = ai.war.is_arming();
    let distance = |unit: &Unit| view.grid().step_distance(unit.tile, city.tile);
    let is_defender = |unit: &Unit| !ai.assignments[unit.id].is_attacker();
    let is_available = |unit: &Unit, task| match task {
        Task::Free if is_urgent => guards == 0 || distance(unit) <= w.response_range,
        Task::Free => view.surface(unit.tile).owner == Some(unit.owner) && (!is_arming || is_defender(unit)),
        Task::Explore => {
            guards == 0 && distance(unit) <= w.recall_range && view.elapsed() > scaled_turns(view, w.recall_first_turn)
        }
        _ => false,
    };
    let near = soldiers_ashore(&ai.catalog, &ai.assignments, view).filter(|&(unit, task)| {
        is_available(unit, task)
            && ai.assignments[unit.id].wake_turn <= view.turn()
            && area_of(view, unit.tile) == area_of(view, city.tile)
    });
    near.min_by_key(|(unit, _)| distance(unit) + if is_defender(unit) { 0 } else { w.non_defender_steps })
        .map(|(unit, _)| unit.id)
}

pub(super) fn guard_city(ai: &mut AiState, seat: &mut Seat, id: UnitId, city: CityId) {
    let view = seat.view();
    let Some((unit, city)) = view.unit(id).zip(view.city(city)) else { return };
    if unit.tile != city.tile {
        if go_to(ai, seat, &[id], city.tile) == Progress::NoWay {
            ai.assignments.rest(seat.view(), id, ai.weights.garrisons.blocked_rest_turns);
        }
        return;
    }
    let soldiers = || {
        view.units_at(city.tile)
            .filter(|other| other.owner == unit.owner && view.rules().units[other.kind].fights())
            .count()
    };
    if ai.survey.danger.contains(unit.tile) && soldiers() > ai.weights.garrisons.sally_keep {
        strike_nearby(ai, seat, id, ai.weights.garrisons.sally_odds);
    }
}

/// The soldiers in a city that count as police.
fn police_limit(view: View) -> Option<i32> {
    let government = view.me().civics.values().flatten().next()?;
    (view.rules().systems.mood == MoodSystem::Disorder).then(|| view.rules().civics[*government].government.police)
}
