//! The way that a unit would take to a tile.

use super::session::Session;
use super::{battle, flights, odds};
use crate::problem::{Answer, Problem};
use regent_game::{TileId, Unit, UnitId, View};
use regent_rules::{Ability, Domain};
use serde_json::{Value, json};

pub fn is_hostile(view: View, tile: TileId) -> bool {
    let surface = view.surface(tile);
    let enemies = view.me().enemies;
    view.occupants(tile).meets(enemies) || (surface.city.is_some() && enemies.holds(surface.owner))
}

/// The cheapest way by what the player knows, which takes an unseen tile for open ground. Only the goal may be hostile.
pub fn way(view: View, unit: &Unit, goal: TileId) -> Option<Vec<(TileId, i32)>> {
    if view.rules().units[unit.kind].domain == Domain::Air {
        return None;
    }
    let mover = view.mover(unit);
    let step = view.rules().defines.move_points.max(1);
    let cost = |from: TileId, direction, to: TileId| {
        let is_known = view.land(to).is_some();
        let is_berth =
            to == goal && view.units_at(to).any(|it| it.owner == unit.owner && it.abilities.has(Ability::Cargo));
        let is_open =
            !is_known || is_berth || (mover.can_enter(to, view.surface(to)) && (to == goal || !is_hostile(view, to)));
        is_open.then(|| match is_known && view.land(from).is_some() {
            true => mover
                .cost((from, view.surface(from)), direction, (to, view.surface(to)))
                .clamp(1, mover.full_moves().max(1)),
            false => step,
        })
    };
    // Of ways that cost the same, the one with the fewest diagonals looks the most natural. A unit cannot stop on a
    // tile that is taken, so it goes round if that is not far.
    let steps = |&from: &TileId| {
        view.grid().steps(from).filter_map(move |(direction, to)| {
            let crowding = if to == goal || view.has_room(unit, to) { 0 } else { 3 * step };
            Some((to, i64::from(cost(from, direction, to)? + crowding) * 1024 + direction as i64 % 2))
        })
    };
    let (tiles, _) = pathfinding::prelude::dijkstra(&unit.tile, steps, |&tile| tile == goal)?;
    tiles
        .windows(2)
        .map(|pair| Some((pair[1], cost(pair[0], view.grid().direction(pair[0], pair[1])?, pair[1])?)))
        .collect()
}

/// Each step with the turn on which it is taken, from 1; and the odds or the forecast, if an enemy holds the last; and the flights there.
pub fn planned_path(session: &Session, id: UnitId, goal: TileId) -> Answer {
    let view = session.view();
    let unit = view.unit(id).ok_or_else(|| Problem::missing("unit"))?;
    let mut turn = 1;
    let mut moves = unit.moves;
    let timed = |(tile, cost): (TileId, i32)| {
        if moves <= 0 {
            turn += 1;
            moves = view.mover(unit).full_moves();
        }
        moves -= cost;
        json!({ "tile": tile, "turn": turn })
    };
    let steps: Option<Vec<Value>> = way(view, unit, goal).map(|way| way.into_iter().map(timed).collect());
    Ok(json!({
        "steps": steps, "odds": odds::at(session, unit, goal), "forecast": battle::forecast(session, unit, goal),
        "hostile": is_hostile(view, goal), "flights": flights::at(session, unit, goal),
    }))
}
