//! The order in which units act, and who commands each category.

use super::archaeologists::send_archaeologist;
use super::army::lead_field_army;
use super::battle::bombard_from_afar;
use super::explorer::{explore, patrol, roam};
use super::game_hunting::hunt_game;
use super::garrison::{guard_city, post_guards};
use super::great_people::spend_great_person;
use super::hunting::{clear_camps, hunt, send_hunters};
use super::missionaries::command_missionary;
use super::promotions::promote_and_upgrade;
use super::settler::command_settler;
use super::traders::send_trader;
use super::voyage::lead_voyage;
use super::worker::command_worker;
use super::{diplomats, line, preachers, talents};
use crate::catalog::UnitCategory;
use crate::forces::ready_unit;
use crate::jobs::plan_jobs;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::units::aircraft::command_aircraft;
use crate::units::executives::command_executive;
use crate::units::spies::command_spy;
use regent_game::{Seat, Unit, UnitId};
use regent_rules::{CombatSystem, TradeSystem};

/// Workers improve the land, and all others explore. Returns the explorers that have nowhere left to go.
pub(crate) fn automate(ai: &mut AiState, seat: &mut Seat, units: &[UnitId]) -> Vec<UnitId> {
    plan_jobs(ai, seat.view());
    let mut idle = Vec::new();
    for &id in units {
        match seat.view().unit(id).map(|unit| ai.catalog.categories[unit.kind]) {
            Some(UnitCategory::Worker | UnitCategory::WorkBoat) => command_other(ai, seat, id),
            Some(_) if !roam(ai, seat, id) => idle.push(id),
            _ => {}
        }
    }
    idle
}

/// Aircraft soften the enemy, and then soldiers fight, so that the others move over cleared ground.
pub(crate) fn command_units(ai: &mut AiState, seat: &mut Seat) {
    promote_and_upgrade(ai, seat);
    post_guards(ai, seat.view());
    let fights_in_line = seat.view().rules().systems.combat == CombatSystem::Damage;
    if fights_in_line {
        line::lead_line(ai, seat);
    } else {
        send_hunters(ai, seat.view());
        clear_camps(ai, seat);
    }
    plan_jobs(ai, seat.view());
    let roster = seat.view().me().units.clone();
    if ai.survey.count(UnitCategory::Aircraft) + ai.survey.count(UnitCategory::Nuke) > 0 {
        roster.iter().for_each(|&unit| command_aircraft(ai, seat, unit));
    }
    roster.iter().for_each(|&unit| command_soldier(ai, seat, unit));
    if seat.view().rules().systems.movement == regent_rules::MovementSystem::Ships {
        lead_voyage(ai, seat);
    }
    if !fights_in_line {
        lead_field_army(ai, seat);
    }
    if seat.view().rules().systems.ranged_bombardment {
        roster.iter().for_each(|&unit| bombard_from_afar(seat, unit));
    }
    roster.iter().for_each(|&unit| command_other(ai, seat, unit));
}

fn command_soldier(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    match ready_unit(ai, seat.view(), id) {
        Some((UnitCategory::Soldier, Task::Guard(city))) => guard_city(ai, seat, id, city),
        Some((UnitCategory::Hunter, _)) => hunt_game(ai, seat, id),
        Some((_, Task::Hunt(prey))) => hunt(ai, seat, id, prey),
        Some((UnitCategory::Soldier, Task::Explore) | (UnitCategory::Scout, _)) => explore(ai, seat, id),
        _ => {}
    }
}

pub(crate) fn command_other(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    match ready_unit(ai, seat.view(), id) {
        Some((_, Task::Sail | Task::Hunt(_))) | None => {}
        Some((UnitCategory::Settler, _)) => command_settler(ai, seat, id),
        Some((UnitCategory::Worker | UnitCategory::WorkBoat, _)) => command_worker(ai, seat, id),
        Some((UnitCategory::Diplomat, _)) => _ = diplomats::send_diplomat(ai, seat, id),
        Some((UnitCategory::Missionary, _))
            if seat.view().rules().systems.religion == regent_rules::ReligionSystem::Beliefs =>
        {
            preachers::send_preacher(ai, seat, id)
        }

        Some((UnitCategory::Missionary, _)) => command_missionary(ai, seat, id),
        Some((UnitCategory::GreatPerson, _)) => {
            if !talents::use_talent(ai, seat, id) {
                spend_great_person(ai, seat, id)
            }
        }
        Some((UnitCategory::Warship | UnitCategory::Transport, _)) => patrol(ai, seat, id),
        Some((UnitCategory::Spy, _)) => command_spy(ai, seat, id),
        Some((UnitCategory::Executive, _)) => command_executive(ai, seat, id),
        Some((
            UnitCategory::Soldier
            | UnitCategory::Scout
            | UnitCategory::Aircraft
            | UnitCategory::Nuke
            | UnitCategory::Hunter
            | UnitCategory::Warden
            | UnitCategory::None,
            _,
        )) => {}
    }
}

pub(crate) fn command_traders_and_archaeologists(ai: &mut AiState, seat: &mut Seat) {
    let rules = seat.view().rules();
    if rules.systems.trade != TradeSystem::Caravans && !rules.systems.archaeology {
        return;
    }
    let kinds = &rules.units;
    let is_due = |unit: &&Unit| {
        (kinds[unit.kind].trades || kinds[unit.kind].digs) && ai.assignments[unit.id].wake_turn <= seat.view().turn()
    };
    for (id, kind) in seat.view().units().filter(is_due).map(|unit| (unit.id, unit.kind)).collect::<Vec<_>>() {
        if kinds[kind].trades { send_trader(ai, seat, id) } else { send_archaeologist(ai, seat, id) }
    }
}
