//! The missions that are aimed at a tile: a shot, an aircraft's, a nuke's, a paradrop and an airlift.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use regent_game::{Flight, TileId, Unit, UnitCommand, View};
use regent_rules::{Ability, Domain, Raid, Stat};
use regent_study::text::words::counted;
use serde_json::{Value, json};

struct Aim {
    kind: &'static str,
    label: &'static str,
    /// `None` for a shot.
    flight: Option<fn(TileId) -> Flight>,
    /// `None` if it has no limit.
    range: Option<i32>,
}

/// Those that the unit's type can fly, the most warlike first.
fn aims(view: View, unit: &Unit) -> Vec<Aim> {
    let kind = &view.rules().units[unit.kind];
    let air = &kind.air;
    let range = Some(unit.abilities.get(Ability::AirRange)).filter(|&range| range > 0);
    let flies = kind.domain == Domain::Air && range.is_some();
    let has_airport = view.cities().any(|city| city.tile == unit.tile && city.effects()[Stat::Airlift] > 0);
    let aim =
        |suits: bool, kind, label, flight, range| suits.then_some(Aim { kind, label, flight: Some(flight), range });
    let reach = unit.abilities.get(Ability::Range).max(unit.abilities.get(Ability::BombardRange));
    let shot = Aim { kind: "shoot", label: "Shoot", flight: None, range: Some(reach) };
    let raids = |raid| flies && air.raids.contains(&raid);
    let all = [
        aim(air.blast.is_some(), "nuke", "Nuke", Flight::Nuke as fn(TileId) -> Flight, range),
        (kind.shoots() || kind.abilities.general.has(Ability::BombardRange)).then_some(shot),
        aim(flies && air.strength > 0, "strike", "Strike", Flight::Strike, range),
        aim(flies && air.bomb_rate > 0, "bomb", "Bomb", Flight::Bomb, range),
        aim(raids(Raid::Buildings), "raid-buildings", "Bomb buildings", |it| Flight::Raid(it, Raid::Buildings), range),
        aim(raids(Raid::Factories), "raid-factories", "Bomb factories", |it| Flight::Raid(it, Raid::Factories), range),
        aim(raids(Raid::Ships), "raid-ships", "Bomb the port", |it| Flight::Raid(it, Raid::Ships), range),
        aim(raids(Raid::Production), "raid-works", "Bomb production", |it| Flight::Raid(it, Raid::Production), range),
        aim(flies, "rebase", "Rebase", Flight::Rebase, None),
        aim(flies && !air.dies_in_use, "recon", "Scout", Flight::Recon, range),
        aim(air.drop_range > 0, "paradrop", "Paradrop", Flight::Paradrop, Some(air.drop_range)),
        aim(kind.domain == Domain::Land && has_airport, "airlift", "Airlift", Flight::Airlift, None),
    ];
    all.into_iter().flatten().collect()
}

pub fn list(view: View, unit: &Unit) -> Value {
    let entry = |aim: &Aim| {
        let targets = aim.range.filter(|_| aim.flight.is_none()).map(|range| super::battle::targets(view, unit, range));
        json!({ "kind": aim.kind, "label": aim.label, "range": aim.range, "targets": targets })
    };
    aims(view, unit).iter().map(entry).collect()
}

pub fn patrol(view: View, unit: &Unit) -> Option<Choice> {
    let is_fighter = view.rules().units[unit.kind].domain == Domain::Air && unit.abilities.has(Ability::Interception);
    (is_fighter && !unit.patrols)
        .then(|| Choice::new(view, "patrol", "Intercept", Request::Unit(unit.id, UnitCommand::Fly(Flight::Patrol))))
}

/// Each of the unit's missions at one tile, with what it would do there or why it cannot.
pub fn at(session: &Session, unit: &Unit, tile: TileId) -> Vec<Choice> {
    let view = session.view();
    let choice = |aim: Aim| {
        let flight = aim.flight.map(|flight| flight(tile));
        let command = flight.map_or(UnitCommand::Shoot(tile), UnitCommand::Fly);
        let choice = Choice::new(view, aim.kind, aim.label, Request::Unit(unit.id, command));
        match flight.and_then(|flight| prospect(session, unit, flight)).filter(|_| choice.is_allowed()) {
            Some(words) => choice.with(words),
            None => choice,
        }
    };
    aims(view, unit).into_iter().map(choice).collect()
}

/// `None` for a flight that risks nothing.
fn prospect(session: &Session, unit: &Unit, flight: Flight) -> Option<String> {
    let view = session.view();
    let rules = session.board.rules();
    let air = &rules.tables.units[unit.kind].air;
    let (tile, effect) = match flight {
        Flight::Nuke(_) => {
            let reach = counted(air.blast? as usize, "tile");
            return Some(format!("The blast reaches {reach} from there, and spares nobody, not even your own."));
        }
        Flight::Strike(tile) => {
            let defender = view.odds(unit, tile).and_then(|odds| view.units_at(tile).find(|it| it.id == odds.defender));
            let target = defender.map_or("best defender".into(), |it| rules.unit(it.kind));
            (tile, format!("It hits the {target}. Strikes can take up to {} of a unit's hit points.", air.damage_limit))
        }
        Flight::Bomb(tile) if view.surface(tile).city.is_some() => {
            let rate = air.bomb_rate * unit.hit_points / rules.tables.defines.hit_points;
            (tile, format!("It takes up to {rate} points off the city's defence."))
        }
        Flight::Bomb(tile) => (tile, "It may destroy the improvement.".into()),
        Flight::Raid(tile, _) => (tile, "If it misses, it may kill a citizen.".into()),
        Flight::Paradrop(tile) => (tile, "It cannot attack on the turn that it lands.".into()),
        _ => return None,
    };
    Some(match seen_interception(view, unit, tile) {
        0 => format!("{effect} No interceptor is in sight."),
        chance => format!("{effect} The enemies in sight intercept it up to {chance}% of the time."),
    })
}

/// An upper bound, since the player cannot tell which aircraft are on patrol.
fn seen_interception(view: View, unit: &Unit, tile: TileId) -> i32 {
    let reaches = |foe: &&Unit| view.grid().distance(foe.tile, tile) <= foe.abilities.get(Ability::AirRange);
    let best = view.hostiles().filter(reaches).map(|foe| foe.abilities.get(Ability::Interception)).max();
    let evasion = unit.abilities.get(Ability::Evasion).min(view.rules().defines.air.max_evasion);
    best.unwrap_or(0).clamp(0, 100) * (100 - evasion.clamp(0, 100)) / 100
}
