//! What came of a mission that chance decides.

use super::session::Session;
use regent_game::{Event, Flight, Unit, UnitCommand};
use regent_study::text::words::title;
use serde_json::{Value, json};

/// `unit` is as it was before the order. The journal must still hold the order's events.
pub fn outcome(session: &Session, unit: &Unit, order: UnitCommand) -> Option<Value> {
    let view = session.view();
    let game = session.board.game();
    let happened = |is_it: fn(&Event) -> bool| game.events().iter().any(|(_, event)| is_it(event));
    let own = session.board.rules().unit(unit.kind);
    let lives = view.unit(unit.id).is_some_and(|it| it.serial == unit.serial);
    let (is_done, text) = match order {
        UnitCommand::SpreadCorporation(id) => match game.world().city_at(unit.tile)?.branch(id) {
            Some(_) => (true, format!("{} opens a branch", title(&view.rules().corporations[id].name))),
            None => (false, format!("Your {own} fails, and the gold is spent")),
        },
        UnitCommand::Spy(_) => match (happened(|it| matches!(it, Event::SpyMissionRun { .. })), lives) {
            (true, true) => (true, format!("Your {own} succeeds, and comes home")),
            (true, false) => (true, format!("Your {own} succeeds, but is caught")),
            (false, _) => (false, format!("Your {own} is caught before it can act")),
        },
        UnitCommand::Fly(Flight::Nuke(_)) => match happened(|it| matches!(it, Event::NukeExploded { .. })) {
            true => (true, format!("Your {own} explodes")),
            false => (false, format!("Your {own} is shot down")),
        },
        UnitCommand::Fly(Flight::Strike(_) | Flight::Bomb(_) | Flight::Raid(..)) => {
            match (happened(|it| matches!(it, Event::AirRaid { .. })), lives) {
                (true, _) => (true, format!("Your {own} gets through")),
                (false, true) => (false, format!("Your {own} is intercepted, and turns back")),
                (false, false) => (false, format!("Your {own} is shot down")),
            }
        }
        UnitCommand::Fly(Flight::Paradrop(_)) if !lives => (false, format!("Your {own} is shot down")),
        _ => return None,
    };
    Some(json!({ "mission": if is_done { "done" } else { "failed" }, "text": text }))
}
