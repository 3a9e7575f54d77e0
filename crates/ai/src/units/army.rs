//! The field army. The free soldiers on one tile are a stack: it gathers at the rally point until it is strong enough,
//! then marches.

use super::battle::{assault, besiege};
use super::movement::{Progress, command_unit, destination, find_nearest, go_beside, go_to};
use crate::facts::area_of;
use crate::forces::soldiers_ashore;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::war::{Front, Target};
use crate::strength::attack_strength;
use crate::war::fronts::assess_target;
use crate::war::plans::{may_declare, open_war};
use crate::weights::Weights;
use regent_game::{ForeignCity, Seat, TileId, Unit, UnitCommand, UnitId, View};

pub(super) fn lead_field_army(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    let objective = |(unit, task): (&Unit, Task)| {
        let is_awake = ai.assignments[unit.id].wake_turn <= view.turn() || ai.survey.danger.contains(unit.tile);
        let raid = match task {
            Task::Free => None,
            Task::Raid(city) => Some(city),
            _ => return None,
        };
        (unit.moves > 0 && is_awake).then_some((unit.tile, raid, unit.serial, unit.id))
    };
    let mut army: Vec<(TileId, Option<TileId>, u32, UnitId)> =
        soldiers_ashore(&ai.catalog, &ai.assignments, view).filter_map(objective).collect();
    army.sort_unstable();
    let mut raided: Vec<TileId> = army.iter().filter_map(|soldier| soldier.1).collect();
    let mut stack = Vec::new();
    for soldiers in army.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        let view = seat.view();
        let (tile, raid, ..) = soldiers[0];
        stack.clear();
        stack.extend(
            soldiers.iter().map(|&(.., id)| id).filter(|&id| view.unit(id).is_some_and(|unit| unit.tile == tile)),
        );
        let front = ai.war.fronts.iter().find(|front| Some(front.area) == area_of(view, tile));
        let Some(&front) = front.filter(|_| !stack.is_empty()) else { continue };
        let target = match raid {
            Some(city) => raid_target(ai, view, &stack, tile, city),
            None => {
                raided.extend(detach_raid(ai, view, &mut stack, tile, front, &raided));
                front.target
            }
        };
        // With some weights a raid takes the whole stack.
        if !stack.is_empty() {
            lead_stack(ai, seat, &stack, tile, Front { target, ..front });
        }
    }
}

/// A stack with far more than its target needs sends a part of itself against the next nearest city. Returns that city.
fn detach_raid(
    ai: &mut AiState,
    view: View,
    stack: &mut Vec<UnitId>,
    tile: TileId,
    front: Front,
    raided: &[TileId],
) -> Option<TileId> {
    let main = front
        .target
        .filter(|target| view.me().enemies.contains(target.owner) && stack.len() >= ai.weights.army.min_to_split)?;
    let spare = Some(strength_of(view, stack) - ai.weights.army.main_force_percent * main.need / 100)
        .filter(|&spare| spare > 0)?;
    let is_open = |city: &ForeignCity| {
        area_of(view, city.tile) == Some(front.area)
            && city.tile != main.tile
            && !raided.contains(&city.tile)
            && ai.war.can_reach(city.tile)
    };
    let open = view.foreign_cities_of(view.foes()).filter(is_open);
    let city = open.min_by_key(|city| (view.grid().step_distance(city.tile, tile), city.id))?;
    let need = Some(ai.weights.army.raid_force_percent * assess_target(ai, view, city.tile, city.owner).need / 100)
        .filter(|&need| need <= spare)?;
    // The soldiers who go are spread evenly through the stack, so that both parts keep some of each kind.
    let total = strength_of(view, stack);
    let share = need.max(spare * ai.weights.army.raid_share_percent / 100);
    let mut owed = 0;
    stack.retain(|&id| {
        owed += share;
        let goes = owed >= total;
        if goes {
            owed -= total;
            ai.assignments.assign(id, Task::Raid(city.tile));
        }
        !goes
    });
    Some(city.tile)
}

/// Raiders whose city has fallen, or has become too much for them, rejoin the army.
fn raid_target(ai: &mut AiState, view: View, stack: &[UnitId], tile: TileId, city: TileId) -> Option<Target> {
    let surface = view.surface(city);
    let owner = surface
        .owner
        .filter(|&owner| surface.city.is_some() && view.me().enemies.contains(owner) && ai.war.can_reach(city));
    let target = owner.map(|owner| assess_target(ai, view, city, owner));
    let target = target.filter(|target| is_strong_enough(&ai.weights, view, tile, strength_of(view, stack), target));
    if target.is_none() {
        stack.iter().for_each(|&id| ai.assignments.assign(id, Task::Free));
    }
    target
}

fn lead_stack(ai: &mut AiState, seat: &mut Seat, stack: &[UnitId], tile: TileId, front: Front) {
    let view = seat.view();
    let lookout = front.lookout.filter(|_| stack.len() >= ai.weights.army.min_to_probe);
    if front.target.is_none() && lookout.is_none() && front.rally == Some(tile) && !ai.survey.danger.contains(tile) {
        return;
    }
    let units = || stack.iter().filter_map(|&id| view.unit(id));
    let strength = strength_of(view, stack);
    let health =
        units().map(|unit| unit.hit_points).sum::<i32>() * 100 / (stack.len() as i32 * view.rules().defines.hit_points);
    let target = front
        .target
        .filter(|target| front.rally.is_none() || is_strong_enough(&ai.weights, view, tile, strength, target));
    let is_at_gates = target.is_some_and(|target| view.grid().step_distance(tile, target.tile) == 1);
    if ai.survey.danger.contains(tile) && !is_at_gates {
        let foes: Vec<TileId> = view
            .grid()
            .neighbours(tile)
            .filter(|&near| view.has_enemy(near) && view.surface(near).city.is_none())
            .collect();
        foes.into_iter().for_each(|foe| assault(ai, seat, foe));
    }
    let view = seat.view();
    let stack: Vec<UnitId> =
        stack.iter().copied().filter(|&id| view.unit(id).is_some_and(|unit| unit.tile == tile)).collect();
    if stack.is_empty()
        || (health < ai.weights.army.heal_below_percent
            && !is_at_gates
            && !view.me().enemies.holds(view.surface(tile).owner))
    {
        return;
    }
    if let Some(lookout) = lookout {
        if go_beside(ai, seat, &stack, lookout) != Progress::Underway {
            ai.war.drop_lookout(lookout);
        }
        return;
    }
    let view = seat.view();
    let may_go = |target: &Target| view.me().enemies.contains(target.owner) || may_declare(&ai.war, target.owner);
    match (target.filter(may_go), front.rally) {
        (Some(target), _) if reach_border(ai, seat, &stack, target) => march(ai, seat, &stack, target),
        (Some(_), _) => {}
        (None, Some(rally)) if go_to(ai, seat, &stack, rally) != Progress::NoWay => {}
        _ => stack.iter().for_each(|&unit| ai.assignments.rest(seat.view(), unit, ai.weights.army.lost_rest_turns)),
    }
}

/// Walks a stack to its victim's border, and only there declares the war. Returns whether the war is on.
pub(super) fn reach_border(ai: &mut AiState, seat: &mut Seat, stack: &[UnitId], target: Target) -> bool {
    let view = seat.view();
    let Some(first) = view.unit(stack[0]).filter(|_| !view.me().enemies.contains(target.owner)) else {
        return true;
    };
    let is_theirs = |tile| view.surface(tile).owner == Some(target.owner);
    let is_border = |tile| view.grid().neighbours(tile).any(is_theirs);
    let known = destination(&ai.assignments, first.id).filter(|&tile| is_border(tile));
    match known
        .or_else(|| find_nearest(ai, view, first, ai.weights.army.border_search_tiles, is_border))
        .map(|border| go_to(ai, seat, stack, border))
    {
        Some(Progress::Arrived) => return open_war(ai, seat, target.owner),
        Some(Progress::Underway) => {}
        None | Some(Progress::NoWay) => ai.war.give_up(&ai.weights, seat.view(), target.tile),
    }
    false
}

fn march(ai: &mut AiState, seat: &mut Seat, stack: &[UnitId], target: Target) {
    if !seat.view().me().enemies.holds(seat.view().surface(target.tile).owner) {
        return;
    }
    match go_beside(ai, seat, stack, target.tile) {
        Progress::Arrived => {
            let target = assess_target(ai, seat.view(), target.tile, target.owner);
            besiege(ai, seat, stack, target);
            // While the stack is too weak to take the city, one unit a turn pillages.
            let is_waiting = seat.view().me().enemies.holds(seat.view().surface(target.tile).owner)
                && target.besiegers < target.need;
            let has_loot = |seat: &Seat, id| {
                seat.view().unit(id).is_some_and(|unit| seat.view().surface(unit.tile).improvement.is_some())
            };
            _ = stack
                .iter()
                .any(|&unit| is_waiting && has_loot(seat, unit) && command_unit(seat, unit, UnitCommand::Pillage));
        }
        Progress::NoWay => ai.war.give_up(&ai.weights, seat.view(), target.tile),
        Progress::Underway => {}
    }
}

fn strength_of(view: View, stack: &[UnitId]) -> i64 {
    let attackers = stack.iter().filter_map(|&id| view.unit(id)).filter(|unit| view.rules().units[unit.kind].attacks());
    attackers.map(|unit| attack_strength(view.rules(), unit)).sum()
}

/// A stack that has left home presses on with less than it needed to set out.
fn is_strong_enough(weights: &Weights, view: View, tile: TileId, strength: i64, target: &Target) -> bool {
    let is_counted = view.grid().step_distance(tile, target.tile) <= 2 && view.surface(tile).city.is_none();
    let total = if is_counted { target.besiegers } else { strength + target.besiegers };
    let has_set_out = view.surface(tile).owner != Some(view.me().id);
    100 * total >= target.need * if has_set_out { weights.army.press_on_percent } else { weights.army.set_out_percent }
}
