//! Whether to attack a tile, and in what order.

use super::movement::command_unit;
use crate::facts::{has_wonder, win_percent};
use crate::forces::is_wounded;
use crate::rolls::{Roll, WarRoll};
use crate::state::ai::AiState;
use crate::state::assignments::{Assignments, Task};
use crate::state::war::Target;
use crate::strength::{attack_strength, defense_of};
use crate::weights::Weights;
use regent_game::{City, CityCommand, Command, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, Id};
use std::cmp::Reverse;

/// The points by which the leader overrates its odds this turn.
fn roll_optimism(weights: &Weights, view: View) -> i32 {
    let mut dice = WarRoll::Optimism.dice(view);
    (view.personality().attack_odds_bonus
        + dice.below(view.personality().attack_odds_rand)
        + dice.below(view.personality().attack_odds_rand))
    .clamp(-weights.combat.max_optimism, weights.combat.max_optimism)
}

/// Attacks the neighbouring enemy against which its odds are best, if they are good enough.
pub(crate) fn strike_nearby(ai: &mut AiState, seat: &mut Seat, id: UnitId, least_odds: i32) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let held =
        view.grid().neighbours(unit.tile).filter(|&tile| view.has_enemy(tile) && view.surface(tile).city.is_none());
    let best =
        held.filter(|&tile| can_attack(view, unit, tile)).map(|tile| (win_percent(view, unit, tile), tile)).max();
    if let Some((_, tile)) = best.filter(|&(odds, _)| odds + roll_optimism(&ai.weights, view) >= least_odds) {
        command_unit(seat, id, UnitCommand::Move(tile));
    }
}

/// The field units beside the tile that could attack it now.
fn attackers_beside<'a>(assignments: &Assignments, view: View<'a, 'a>, tile: TileId) -> Vec<&'a Unit> {
    let beside = view.grid().neighbours(tile).flat_map(|near| view.units_at(near));
    let in_field = |unit: &&Unit| {
        matches!(assignments.task(unit), Some(Task::Free | Task::Hunt(_) | Task::Raid(_))) && unit.owner == view.me().id
    };
    beside.filter(in_field).filter(|unit| unit.carrier.is_none() && can_attack(view, unit, tile)).collect()
}

/// Units with good odds always attack. With enough strength in all, so do the rest, siege first.
pub(super) fn assault(ai: &mut AiState, seat: &mut Seat, tile: TileId) {
    let view = seat.view();
    let rules = seat.view().rules();
    let in_city = view.surface(tile).city.is_some();
    let optimism = roll_optimism(&ai.weights, view);
    let mut attackers: Vec<(UnitId, i64, bool)> = (attackers_beside(&ai.assignments, view, tile).iter())
        .filter(|unit| {
            !is_wounded(&ai.weights, view, unit) || win_percent(view, unit, tile) >= ai.weights.combat.wounded_odds
        })
        .map(|unit| {
            let edge = if in_city { unit.abilities.get(Ability::CityAttack) } else { 0 }
                + unit.abilities.get(Ability::Collateral) / ai.weights.combat.collateral_divisor;
            (
                unit.id,
                attack_strength(rules, unit) * i64::from(100 + edge) / 100,
                unit.abilities.has(Ability::Collateral),
            )
        })
        .collect();
    attackers.sort_by_key(|&(id, strength, is_siege)| (!is_siege, Reverse(strength), id));
    let mut left: i64 = attackers.iter().map(|(_, strength, _)| strength).sum();
    let mut ratio = ai.weights.combat.assault_percent - ai.weights.combat.optimism_factor * i64::from(optimism);
    for (id, strength, _) in attackers {
        let view = seat.view();
        let Some(unit) = view.unit(id).filter(|_| view.is_held(tile)) else { break };
        let defense: i64 =
            view.occupants(tile).shared(view.me().enemies).iter().map(|owner| defense_of(view, tile, owner, 100)).sum();
        let presses_on = 100 * left >= ratio * defense;
        if presses_on || win_percent(view, unit, tile) + optimism >= ai.weights.combat.good_odds {
            command_unit(seat, id, UnitCommand::Move(tile));
        }
        // Once committed, stopping would waste the losses so far.
        ratio = if presses_on { ai.weights.combat.committed_percent } else { ratio };
        left -= strength;
    }
}

/// Wears the walls down before the assault, unless the besiegers are far stronger.
pub(super) fn besiege(ai: &mut AiState, seat: &mut Seat, stack: &[UnitId], city: Target) {
    let is_overwhelming = 100 * city.besiegers
        >= ai.weights.combat.skip_bombard_percent * defense_of(seat.view(), city.tile, city.owner, 100);
    let bombarders =
        stack.iter().filter(|&&unit| !is_overwhelming && command_unit(seat, unit, UnitCommand::Bombard)).count();
    if bombarders == 0
        || seat
            .view()
            .city_defense(city.tile, false)
            .is_none_or(|defense| defense <= ai.weights.combat.breached_defense)
    {
        assault(ai, seat, city.tile);
    }
    let view = seat.view();
    if let Some(taken) =
        view.surface(city.tile).city.and_then(|id| view.city(id)).filter(|taken| would_raze(&ai.weights, view, taken))
    {
        _ = seat.send(&Command::City(taken.id, CityCommand::Raze));
    }
}

fn would_raze(weights: &Weights, view: View, city: &City) -> bool {
    let w = &weights.combat;
    let is_precious = view.turn() <= w.raze_first_turn
        || has_wonder(view, city)
        || city.religions.iter().any(|religion| view.holds_holy_city(religion))
        || view.me().cities.len() < w.raze_min_cities;
    let urge = view.personality().raze_percent + if view.me().accounts.in_trouble { w.raze_trouble_chance } else { 0 }
        - w.raze_per_citizen * city.population;
    !is_precious && Roll::Razing.dice(view, city.tile.index()).chance(urge)
}

fn can_attack(view: View, unit: &Unit, tile: TileId) -> bool {
    view.rules().units[unit.kind].attacks() && view.check(&Command::Unit(unit.id, UnitCommand::Move(tile))).is_ok()
}

/// Where animals bring something, attacks what stands beside the unit, if the odds are safe.
pub(super) fn take_game(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    if ai.catalog.has_game {
        strike_nearby(ai, seat, id, ai.weights.hunting.least_odds);
    }
}

/// Units that are whole and have not attacked bombard the largest stack in their range.
pub(super) fn bombard_from_afar(seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let is_free = |unit: &&Unit| unit.moves > 0 && !unit.attacked && unit.hit_points == view.rules().defines.hit_points;
    let Some(unit) = view.unit(id).filter(|unit| unit.abilities.has(Ability::BombardRange)).filter(is_free) else {
        return;
    };
    let held =
        view.grid().within(unit.tile, unit.abilities.get(Ability::BombardRange)).filter(|&it| view.has_enemy(it));
    let open = held.filter(|&tile| view.check(&Command::Unit(id, UnitCommand::Shoot(tile))).is_ok());
    if let Some(tile) = open.max_by_key(|&tile| view.units_at(tile).count()) {
        command_unit(seat, id, UnitCommand::Shoot(tile));
    }
}
