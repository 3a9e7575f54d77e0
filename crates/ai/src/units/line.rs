//! The army where a fight is one exchange of damage: each unit strikes what it can, and else goes where it is needed.

use super::army::reach_border;
use super::movement::{Progress, command_unit, flee, go_within};
use super::tactics::{engage, fire_from_cities};
use crate::catalog::UnitCategory;
use crate::facts::area_of;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::war::Front;
use crate::strength::attack_strength;
use crate::war::plans::may_declare;
use regent_game::{Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, Domain};

/// Those who shoot go first, and the nearest to the enemy before those behind them.
pub(super) fn lead_line(ai: &mut AiState, seat: &mut Seat) {
    let has_foes = !ai.survey.threats.is_empty() || ai.survey.at_war || seat.view().hostiles().next().is_some();
    if has_foes {
        fire_from_cities(&ai.weights, seat);
    }
    let view = seat.view();
    let kinds = &view.rules().units;
    let is_fighter =
        |unit: &&Unit| matches!(ai.catalog.categories[unit.kind], UnitCategory::Soldier | UnitCategory::Warship);
    let target = ai.war.fronts.iter().find_map(|front| front.target);
    let rank = |unit: &Unit| {
        (
            !kinds[unit.kind].shoots(),
            target.map(|it| view.grid().step_distance(unit.tile, it.tile)),
            unit.serial,
            unit.id,
        )
    };
    let mut line: Vec<_> = view.units().filter(is_fighter).map(rank).collect();
    line.sort_unstable();
    let free = view.units().filter(|unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Soldier && ai.assignments.task(unit) == Some(Task::Free)
    });
    let strength: i64 = free.map(|unit| attack_strength(view.rules(), unit)).sum();
    let mut camps: Vec<(TileId, usize)> =
        near_camps(ai, view).map(|camp| (camp, ai.weights.garrisons.camp_party)).collect();
    for (.., id) in line {
        let view = seat.view();
        let Some((unit, task)) = view.unit(id).and_then(|unit| Some((unit, ai.assignments.task(unit)?))) else {
            continue;
        };
        let is_soldier = kinds[unit.kind].domain == Domain::Land;
        let holds = matches!(task, Task::Guard(city) if view.surface(unit.tile).city == Some(city));
        let is_awake = ai.assignments[id].wake_turn <= view.turn();
        if has_foes && engage(&ai.weights, seat, id, holds) {
            continue;
        }
        if task == Task::Free && is_soldier && is_awake && !nurse(ai, seat, id) {
            advance(ai, seat, id, strength, &mut camps);
            engage_after_march(ai, seat, id, has_foes);
        }
    }
}

fn engage_after_march(ai: &AiState, seat: &mut Seat, id: UnitId, has_foes: bool) {
    if has_foes
        && !engage(&ai.weights, seat, id, false)
        && seat.view().unit(id).is_some_and(|unit| seat.view().me().enemies.holds(seat.view().surface(unit.tile).owner))
    {
        command_unit(seat, id, UnitCommand::Pillage);
    }
}

fn near_camps<'a>(ai: &'a AiState, view: View<'a, 'a>) -> impl Iterator<Item = TileId> + 'a {
    let is_near = move |&camp: &TileId| {
        view.cities().any(|city| view.grid().step_distance(city.tile, camp) <= ai.weights.garrisons.camp_range)
    };
    view.camps().filter(|_| !ai.war.is_land_war()).filter(is_near)
}

/// A unit that is badly hurt leaves the fight, and rests until it is nearly whole. Returns whether it does.
fn nurse(ai: &mut AiState, seat: &mut Seat, id: UnitId) -> bool {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return true };
    let health = 100 * unit.hit_points / view.rules().defines.hit_points;
    let is_exposed = ai.survey.danger.contains(unit.tile);
    let is_ashore = view.land(unit.tile).is_some_and(|land| !land.is_water());
    if health < ai.weights.tactics.retreat_health && is_exposed {
        flee(ai, seat, id);
        return true;
    }
    is_ashore
        && health < ai.weights.army.heal_below_percent
        && !is_exposed
        && !view.me().enemies.holds(view.surface(unit.tile).owner)
}

/// Against intruders first, then camps, then the front's target if the army is strong enough, and else to the rally point.
fn advance(ai: &mut AiState, seat: &mut Seat, id: UnitId, strength: i64, camps: &mut [(TileId, usize)]) {
    let view = seat.view();
    let Some(unit) = view.unit(id).filter(|unit| unit.moves > 0) else { return };
    let shoots = view.rules().units[unit.kind].shoots();
    let range = if shoots { unit.abilities.get(Ability::Range).min(2) } else { 1 };
    let steps = |tile| view.grid().step_distance(unit.tile, tile);
    let is_here = |tile| area_of(view, tile) == area_of(view, unit.tile);
    let intruders = ai
        .survey
        .threats
        .iter()
        .map(|threat| threat.tile)
        .filter(|&tile| view.surface(tile).owner == Some(unit.owner) && view.has_enemy(tile));
    let intruder = intruders
        .filter(|&tile| is_here(tile) && steps(tile) <= 2 * ai.weights.garrisons.response_range)
        .min_by_key(|&tile| steps(tile));
    if let Some(intruder) = intruder {
        go_within(ai, seat, id, intruder, range);
        return;
    }
    let reach = ai.weights.garrisons.camp_party_range_factor * ai.weights.garrisons.camp_range;
    if let Some((camp, wanted)) =
        camps.iter_mut().filter(|it| it.1 > 0 && is_here(it.0) && steps(it.0) <= reach).min_by_key(|it| steps(it.0))
    {
        *wanted -= 1;
        let is_empty = view.sees(*camp) && !view.has_enemy(*camp);
        if go_within(ai, seat, id, *camp, if is_empty { 0 } else { range }) != Progress::NoWay {
            return;
        }
    }
    let view = seat.view();
    let area = view.unit(id).and_then(|unit| area_of(view, unit.tile));
    let fronts = &ai.war.fronts;
    let front = fronts
        .iter()
        .find(|it| Some(it.area) == area && (it.target.is_some() || it.rally.is_some()))
        .or(fronts.iter().find(|it| it.rally.is_some()));
    let Some(&Front { rally, target, lookout, .. }) = front else { return };
    let is_ready = |need: i64, besiegers: i64| {
        100 * strength
            >= need * if besiegers > 0 { ai.weights.army.press_on_percent } else { ai.weights.army.set_out_percent }
    };
    let target = target.filter(|it| {
        is_ready(it.need, it.besiegers) && (view.me().enemies.contains(it.owner) || may_declare(&ai.war, it.owner))
    });
    match (target, lookout, rally) {
        (Some(target), ..) => {
            if reach_border(ai, seat, &[id], target) && go_within(ai, seat, id, target.tile, range) == Progress::NoWay {
                wait_near(ai, seat, id, target.tile);
            }
        }
        (None, Some(lookout), _) => {
            if go_within(ai, seat, id, lookout, 1) != Progress::Underway {
                ai.war.drop_lookout(lookout);
            }
        }
        (None, None, Some(rally)) => wait_near(ai, seat, id, rally),
        (None, None, None) => {}
    }
}

fn wait_near(ai: &mut AiState, seat: &mut Seat, id: UnitId, tile: TileId) {
    let is_home = |view: View| view.unit(id).is_some_and(|unit| view.surface(unit.tile).owner == Some(unit.owner));
    // In peace the army need not gather.
    if (ai.war.is_arming() || !is_home(seat.view()))
        && go_within(ai, seat, id, tile, ai.weights.tactics.rally_range) == Progress::NoWay
    {
        ai.assignments.rest(seat.view(), id, ai.weights.army.lost_rest_turns);
    }
}
