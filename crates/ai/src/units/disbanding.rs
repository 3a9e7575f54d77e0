//! Disbanding units that cost more than they are worth.

use super::movement::command_unit;
use crate::catalog::UnitCategory;
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::state::survey::Survey;
use crate::strength::attack_strength;
use regent_game::{Seat, Unit, UnitCommand, UnitId};
use regent_rules::EmpireCostSystem;

/// Under corruption an idle worker costs as much as a soldier, so a surplus one is disbanded.
pub(crate) fn disband_idle_worker(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let is_overstaffed = ai.weights.workers.cities_per_kept_worker * ai.survey.count(UnitCategory::Worker)
        > view.me().cities.len() as i32 + ai.weights.workers.kept_worker_slack;
    if view.rules().systems.empire_cost != EmpireCostSystem::Corruption
        || view.me().accounts.unit_upkeep == 0
        || !is_overstaffed
    {
        return;
    }
    let is_idle = |unit: &&Unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Worker && ai.assignments.task(unit) == Some(Task::Free)
    };
    let idle: Vec<UnitId> = view.units().filter(is_idle).map(|unit| unit.id).collect();
    if let [_, spare, ..] = idle[..] {
        command_unit(seat, spare, UnitCommand::Disband);
    }
}

/// In financial trouble and with no war planned, it disbands one inexperienced soldier a turn.
pub(crate) fn disband_for_gold(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let accounts = seat.view().me().accounts;
    if !accounts.in_trouble || accounts.unit_upkeep <= 0 || ai.war.is_arming() {
        return;
    }
    let idle = view.units().filter(|unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Soldier && ai.assignments.task(unit) == Some(Task::Free)
    });
    if let Some(unit) = idle
        .filter(|unit| {
            unit.experience <= ai.weights.military.disband_experience
                || accounts.funded < ai.weights.military.disband_veterans_funding
        })
        .min_by_key(|unit| view.rules().units[unit.kind].cost)
    {
        command_unit(seat, unit.id, UnitCommand::Disband);
    }
}

/// Over its supply limit and at peace, it disbands its weakest idle soldier.
pub(crate) fn disband_over_supply(survey: &Survey, assignments: &Assignments, seat: &mut Seat) {
    let view = seat.view();
    let supply = seat.view().me().supply;
    if supply.used <= supply.limit || survey.at_war {
        return;
    }
    let is_idle = |unit: &&Unit| {
        view.rules().units[unit.kind].military_support && unit.load == 0 && assignments.task(unit) == Some(Task::Free)
    };
    if let Some(unit) = view.units().filter(is_idle).min_by_key(|unit| attack_strength(view.rules(), unit)) {
        command_unit(seat, unit.id, UnitCommand::Disband);
    }
}
