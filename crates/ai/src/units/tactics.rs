//! Whom cities and units strike, where a fight is one exchange of damage.

use super::movement::command_unit;
use crate::weights::Weights;
use regent_game::{CityCommand, Command, Exchange, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, CombatSystem, Domain};

pub(crate) fn fights_by_exchange(view: View) -> bool {
    view.rules().systems.combat == CombatSystem::Damage
}

fn gain(weights: &Weights, exchange: Exchange) -> i32 {
    let w = &weights.tactics;
    let dealt = exchange.dealt.min(exchange.health - i32::from(exchange.defender.is_none() && exchange.taken == 0));
    let dealt = if exchange.defender.is_none() { dealt * w.city_percent / 100 } else { dealt };
    dealt + w.kill * i32::from(exchange.dealt >= exchange.health && (exchange.defender.is_some() || exchange.taken > 0))
}

pub(crate) fn fire_from_cities(weights: &Weights, seat: &mut Seat) {
    for id in seat.view().me().cities.clone() {
        let view = seat.view();
        let Some(city) = view.city(id) else { continue };
        let targets = view.grid().within(city.tile, view.strike_range(city)).filter(|&tile| view.has_enemy(tile));
        let best = targets.filter_map(|tile| Some((gain(weights, view.city_forecast(city, tile)?), tile))).max();
        best.into_iter().for_each(|(_, tile)| _ = seat.send(&Command::City(id, CityCommand::Shoot(tile))));
    }
}

/// Whether a charge is worth what it costs. A city is charged once it is weak.
fn pays(weights: &Weights, view: View, unit: &Unit, tile: TileId, exchange: Exchange) -> bool {
    let w = &weights.tactics;
    let left = unit.hit_points - exchange.taken;
    match view.city_might(tile) {
        _ if exchange.taken == 0 => true,
        Some(_) if exchange.dealt >= exchange.health => true,
        Some([_, health, whole]) if 100 * health < w.weakened_percent * whole => left >= w.safe_health,
        _ if exchange.dealt >= exchange.health => left > 0,
        _ => left >= w.safe_health && 100 * exchange.dealt >= w.trade_percent * exchange.taken,
    }
}

/// The best attack from where the unit stands. One that holds a city or a camp only shoots.
fn best_attack(weights: &Weights, view: View, unit: &Unit, holds: bool) -> Option<UnitCommand> {
    let kind = &view.rules().units[unit.kind];
    let (range, attack): (_, fn(TileId) -> UnitCommand) = match kind.shoots() {
        true => (unit.abilities.get(Ability::Range), UnitCommand::Shoot),
        false if holds => return None,
        false => (1, UnitCommand::Move),
    };
    let targets = view
        .grid()
        .within(unit.tile, range)
        .filter(|&tile| view.is_held(tile) && view.check(&Command::Unit(unit.id, attack(tile))).is_ok());
    let scored = targets.filter_map(|tile| match view.forecast(unit, tile) {
        Some(exchange) => {
            pays(weights, view, unit, tile, exchange).then(|| (gain(weights, exchange) - exchange.taken / 2, tile))
        }
        None => Some((weights.tactics.kill, tile)),
    });
    scored.max().filter(|&(gain, _)| gain > 0 || !kind.shoots()).map(|(_, tile)| attack(tile))
}

/// A step toward a tile from which it could strike the nearest enemy that it could reach this turn.
fn approach(view: View, unit: &Unit) -> Option<TileId> {
    let grid = view.grid();
    let kind = &view.rules().units[unit.kind];
    let range = if kind.shoots() { unit.abilities.get(Ability::Range) } else { 1 };
    let is_wet = |tile| view.land(tile).is_some_and(|land| land.is_water());
    let at_sea = kind.domain == Domain::Sea;
    let reach = range + (unit.moves - 1) / view.rules().defines.move_points;
    let is_prey = |&tile: &TileId| {
        view.has_enemy(tile) && view.surface(tile).city.is_none() && (kind.shoots() || is_wet(tile) == at_sea)
    };
    let prey =
        grid.within(unit.tile, reach.min(5)).filter(is_prey).min_by_key(|&tile| grid.step_distance(unit.tile, tile))?;
    let mover = view.mover(unit);
    let gap =
        |tile| (grid.step_distance(tile, prey) - range).max(0) + i32::from(kind.shoots() && !view.has_line(tile, prey));
    let steps = grid.steps(unit.tile).filter(|&(direction, tile)| {
        gap(tile) < gap(unit.tile)
            && is_wet(tile) == at_sea
            && !view.is_held(tile)
            && view.has_room(unit, tile)
            && mover.can_enter(tile, view.surface(tile))
            && mover.cost((unit.tile, view.surface(unit.tile)), direction, (tile, view.surface(tile))) < unit.moves
    });
    steps.map(|(_, tile)| tile).min_by_key(|&tile| gap(tile))
}

/// Strikes what the unit can, after a few steps unless it `holds` its tile. Returns whether it has attacked.
pub(crate) fn engage(weights: &Weights, seat: &mut Seat, id: UnitId, holds: bool) -> bool {
    let mut has_attacked = false;
    loop {
        let view = seat.view();
        let Some(unit) = view.unit(id).filter(|unit| unit.moves > 0 && view.rules().units[unit.kind].attacks()) else {
            return has_attacked;
        };
        let attack = best_attack(weights, view, unit, holds);
        let is_fit = 100 * unit.hit_points >= weights.tactics.retreat_health * view.rules().defines.hit_points;
        let step = || approach(view, unit).map(UnitCommand::Move).filter(|_| !holds && !unit.attacked && is_fit);
        if !attack.or_else(step).is_some_and(|command| command_unit(seat, id, command)) {
            return has_attacked;
        }
        has_attacked |= attack.is_some();
    }
}
