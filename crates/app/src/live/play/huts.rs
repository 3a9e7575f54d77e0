//! Tells what a hut held. The game emits no event for it, so the player's holdings are compared.

use super::session::{Session, person};
use crate::live::event::Event;
use regent_game::{TileId, View};
use regent_rules::{IdSet, TechId};
use regent_study::text::words::listed;

/// The huts that a unit could reach, and all that one may change.
pub struct Pockets {
    huts: Vec<TileId>,
    gold: i32,
    techs: IdSet<TechId>,
    beakers: i64,
    newest_unit: Option<u32>,
    cities: usize,
    vigour: i32,
    revealed: usize,
}

/// A step alone never shows this many tiles.
const TILES_OF_A_MAP: usize = 16;

fn has_hut(view: View, tile: TileId) -> bool {
    view.surface(tile).improvement.is_some_and(|it| view.rules().improvements[it].hut.is_some())
}

impl Pockets {
    pub fn of(view: View, tiles: impl Iterator<Item = TileId>) -> Self {
        let me = view.me();
        Self {
            huts: tiles.filter(|&tile| has_hut(view, tile)).collect(),
            gold: me.gold,
            techs: me.techs.clone(),
            beakers: me.research.map_or(0, |tech| me.beakers[tech].into()),
            newest_unit: view.units().map(|unit| unit.serial).max(),
            cities: me.cities.len(),
            vigour: view.units().map(|unit| unit.experience + unit.hit_points).sum(),
            revealed: view.revealed().len(),
        }
    }
}

impl Session {
    pub(super) fn tell_of_huts(&mut self, before: &Pockets) {
        let view = self.view();
        let is_opened = |&&tile: &&TileId| {
            !has_hut(view, tile) && view.units().any(|it| view.grid().step_distance(it.tile, tile) <= 1)
        };
        let Some(&tile) = before.huts.iter().find(is_opened) else { return };
        let rules = self.board.rules();
        let now = Pockets::of(view, [].into_iter());
        let mut finds: Vec<String> = now.techs.minus(&before.techs).map(|tech| rules.tech(tech)).collect();
        finds.extend(
            view.units()
                .filter(|it| Some(it.serial) > before.newest_unit)
                .map(|it| format!("a new {}", rules.unit(it.kind))),
        );
        let others = [
            (now.gold > before.gold, format!("{} gold", now.gold - before.gold)),
            (now.beakers > before.beakers, format!("{} beakers", now.beakers - before.beakers)),
            (now.cities > before.cities, "a city".into()),
            (view.hostiles().any(|foe| view.grid().step_distance(foe.tile, tile) <= 1), "hostile villagers".into()),
            (finds.is_empty() && now.vigour > before.vigour, "experience or healing".into()),
        ];
        finds.extend(others.into_iter().filter(|find| find.0).map(|find| find.1));
        let text = match listed(finds) {
            finds if !finds.is_empty() => format!("The hut holds {finds}"),
            _ if now.revealed >= before.revealed + TILES_OF_A_MAP => "The hut holds a map".into(),
            _ => "The hut holds nothing of use".into(),
        };
        let event = Event::new(view.turn(), "hut", text, &[person()]).at(tile);
        self.desk.events.push(Event { alert: true, ..event });
    }
}
