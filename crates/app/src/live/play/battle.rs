//! Fights that are one exchange of damage: what an attack should come to, and what it came to.

use super::session::{Session, person};
use crate::live::event::Event;
use crate::live::scene::Might;
use crate::live::{catalogue, names};
use regent_game::{City, CityCommand, Command, Exchange, PlayerId, TileId, Unit, UnitCommand, UnitId, View};
use regent_study::text::words::capitalised;
use serde::Serialize;
use serde_json::{Value, json};

/// With both rolls at their mean.
#[derive(Serialize)]
pub struct Prospect {
    dealt: i32,
    taken: i32,
    target: Target,
}

impl Prospect {
    /// The label and the detail of a button that takes the shot.
    pub fn as_shot(&self) -> (String, String) {
        let Target { name, hit_points, .. } = &self.target;
        (format!("Shoot the {name}"), format!("about {} damage, of {hit_points}", self.dealt))
    }
}

#[derive(Serialize)]
struct Target {
    name: String,
    strength: String,
    hit_points: i32,
    full_hit_points: i32,
    is_city: bool,
}

pub fn prospect(session: &Session, tile: TileId, exchange: Exchange) -> Option<Prospect> {
    let view = session.view();
    let (name, strength, full_hit_points) = match exchange.defender {
        Some(id) => {
            let kind = view.units_at(tile).find(|it| it.id == id)?.kind;
            (session.board.rules().unit(kind), catalogue::strength(view.rules(), kind), view.rules().defines.hit_points)
        }
        None => {
            let might = Might::at(view, tile)?;
            (names::city(view.surface(tile).city?), format!("{:.1}", might.strength), might.full_hit_points)
        }
    };
    let is_city = exchange.defender.is_none();
    let target = Target { name, strength, hit_points: exchange.health, full_hit_points, is_city };
    Some(Prospect { dealt: exchange.dealt, taken: exchange.taken, target })
}

fn can_shoot(view: View, unit: &Unit, tile: TileId) -> bool {
    view.check(&Command::Unit(unit.id, UnitCommand::Shoot(tile))).is_ok()
}

/// Of a shot that the unit could take now, or of its charge once it stood beside the tile.
pub fn forecast(session: &Session, unit: &Unit, tile: TileId) -> Option<Prospect> {
    let view = session.view();
    let kind = &view.rules().units[unit.kind];
    let would_fight = if kind.shoots() { can_shoot(view, unit, tile) } else { kind.attacks() };
    prospect(session, tile, view.forecast(unit, tile).filter(|_| would_fight)?)
}

pub fn targets(view: View, unit: &Unit, range: i32) -> Vec<TileId> {
    view.grid().within(unit.tile, range).filter(|&tile| can_shoot(view, unit, tile)).collect()
}

pub fn city_targets(view: View, city: &City) -> Vec<(TileId, Exchange)> {
    let in_range = view.grid().within(city.tile, view.strike_range(city));
    in_range.filter_map(|tile| Some((tile, view.city_forecast(city, tile)?))).collect()
}

/// The two sides as they stood before an attack.
pub struct Clash {
    attacker: String,
    /// `None` for a city's shot.
    unit: Option<Unit>,
    tile: TileId,
    foe: PlayerId,
    defender: Option<UnitId>,
    target: Target,
}

impl Clash {
    /// `None` unless the command is such an attack.
    pub fn foreseen(session: &Session, command: &Command) -> Option<Self> {
        let view = session.view();
        let (attacker, unit, tile, exchange) = match *command {
            Command::Unit(id, UnitCommand::Shoot(tile) | UnitCommand::Move(tile)) => {
                let unit = view.unit(id)?;
                // A shooter's step onto a civilian captures it, and is no exchange.
                if view.rules().units[unit.kind].shoots() != matches!(command, Command::Unit(_, UnitCommand::Shoot(_)))
                {
                    return None;
                }
                let name = format!("your {}", session.board.rules().unit(unit.kind));
                (name, Some(unit.clone()), tile, view.forecast(unit, tile)?)
            }
            Command::City(id, CityCommand::Shoot(tile)) => {
                (names::city(id), None, tile, view.city_forecast(view.city(id)?, tile)?)
            }
            _ => return None,
        };
        let defender = view.units_at(tile).find(|it| Some(it.id) == exchange.defender);
        let foe = defender.map(|it| it.owner).or(view.surface(tile).owner)?;
        let target = prospect(session, tile, exchange)?.target;
        Some(Self { attacker, unit, tile, foe, defender: exchange.defender, target })
    }

    /// Puts the result in the news, and returns it.
    pub fn tell(self, session: &mut Session) -> Value {
        let Self { attacker, unit, tile, foe, defender, target } = self;
        let game = session.board.game();
        let theirs = game.view(foe);
        let left = match defender {
            Some(id) => theirs.unit(id).map(|it| it.hit_points),
            None => {
                theirs.cities().find(|it| it.tile == tile).and_then(|_| Might::at(theirs, tile)).map(|it| it.hit_points)
            }
        };
        let taken = unit.map_or(Some(0), |unit| {
            let now = session.view().unit(unit.id).filter(|it| it.serial == unit.serial)?;
            Some((unit.hit_points - now.hit_points).max(0))
        });
        let dealt = target.hit_points - left.unwrap_or(0);
        let name = if target.is_city { target.name } else { format!("the {}", target.name) };
        let (fight, text) = match (taken, left) {
            (None, _) => ("lost", format!("{attacker} falls to {name}")),
            (_, None) if target.is_city => ("won", format!("{attacker} takes {name}")),
            (_, None) => ("won", format!("{attacker} defeats {name}")),
            (Some(0), _) => ("drawn", format!("{attacker} deals {dealt} damage to {name}")),
            (Some(taken), _) => ("drawn", format!("{attacker} deals {dealt} damage to {name}, and takes {taken}")),
        };
        let text = capitalised(&text);
        let event = Event::new(game.turn(), "fight", text.clone(), &[person(), foe]).at(tile);
        session.desk.events.push(event);
        json!({ "fight": fight, "text": text, "dealt": dealt, "taken": taken })
    }
}
