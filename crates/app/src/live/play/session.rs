//! A session's state, and what every part of it needs.

use crate::live::board::Board;
use crate::live::event::Event;
use crate::live::feed::EventWatcher;
use crate::live::rules::Bytes;
use crate::problem::{Answer, Problem};
use regent_ai::Help;
use regent_game::{Command, Forecast, PlayerId, Refusal, TileId, Unit, UnitId, View};
use regent_rules::{Id, TechId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The feed forgets older ones.
const MOST_EVENTS: usize = 300;

/// What belongs to the person's seat and not to the game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatState {
    pub(super) help: Help,
    /// By each unit's serial.
    pub(super) standing: BTreeMap<u32, StandingOrder>,
    pub(super) events: Vec<Event>,
    /// How many have been dropped from the front of `events`.
    pub(super) forgotten_events: usize,
    pub(super) turns_handed_over: i32,
    /// The distant tech that research is working toward.
    pub(super) goal: Option<TechId>,
}

pub struct Session {
    /// Also the name of its autosave.
    pub id: String,
    pub board: Board,
    pub(super) seed: u64,
    pub(super) desk: SeatState,
    pub(super) watcher: EventWatcher,
    /// The rules never change, so they are compressed for the saves once.
    pub(super) packed_rules: Bytes,
}

pub fn person() -> PlayerId {
    PlayerId::new(0)
}

impl Session {
    pub(super) fn view(&self) -> View<'_, '_> {
        self.board.game().view(person())
    }

    pub fn is_over(&self) -> bool {
        self.board.game().outcome().is_some() || !self.view().me().alive
    }

    pub(super) fn send(&mut self, command: &Command) -> Result<(), Refusal> {
        self.board.change(|table| table.game_mut().seat_of(person()).send(command))
    }

    pub(super) fn check_running(&self) -> Answer<()> {
        if self.is_over() { Err(Problem::refused("the game is over")) } else { Ok(()) }
    }

    pub(super) fn standing_of(&self, unit: &Unit) -> Option<StandingOrder> {
        self.desk.standing.get(&unit.serial).copied()
    }

    pub(super) fn automated(&self) -> Vec<UnitId> {
        let units = self.view().units();
        units.filter(|unit| self.standing_of(unit) == Some(StandingOrder::Automate)).map(|unit| unit.id).collect()
    }

    /// What ending the turn now would bring, with the orders that the AI has been left to give.
    pub(super) fn forecast(&self) -> Forecast<'_> {
        let automated = self.automated();
        if self.is_over() || (self.desk.help == Help::default() && automated.is_empty()) {
            return Forecast::new(self.board.game(), person());
        }
        let mut table = self.board.borrow_dependent().clone();
        table.help(self.desk.help, &automated);
        Forecast::new(table.game(), person())
    }

    pub(super) fn take_news(&mut self) {
        let news = self.watcher.look(self.board.game(), Some(person()));
        let news: Vec<Event> = news.into_iter().map(|event| self.with_alert(event)).collect();
        let events = &mut self.desk.events;
        events.extend(news);
        self.desk.forgotten_events += events.drain(..events.len().saturating_sub(MOST_EVENTS)).count();
        self.board.change(|table| table.game_mut().clear_journal());
    }

    /// A war has no tile, so its alert leads to the nearest sign of the enemy, or else home.
    fn with_alert(&self, event: Event) -> Event {
        let view = self.view();
        let is_involved = event.players.contains(&person().index());
        let is_own_deed = event.players.first() == Some(&person().index());
        let alert = match event.kind.as_str() {
            "war" => is_involved && !is_own_deed,
            "conquest" | "cession" | "nuke" => is_involved,
            _ => false,
        };
        let place = || {
            let home = view.capital().or(view.cities().next())?.tile;
            let is_theirs = |owner: PlayerId| owner != person() && event.players.contains(&owner.index());
            let units = view.hostiles().filter(|unit| is_theirs(unit.owner)).map(|unit| unit.tile);
            let cities = view.foreign_cities().filter(|city| is_theirs(city.owner)).map(|city| city.tile);
            Some(units.chain(cities).min_by_key(|&tile| view.grid().step_distance(home, tile)).unwrap_or(home).index())
        };
        let tile = event.tile.or_else(|| alert.then(place).flatten());
        Event { alert, tile, ..event }
    }
}

/// How many turns it takes to gather so much, if it is ever gathered.
pub fn turns_for(needed: i32, rate: i32) -> Option<i32> {
    (rate > 0).then(|| (needed.max(1) - 1) / rate + 1)
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandingOrder {
    /// For this turn.
    Skip,
    Fortify,
    /// Until an enemy comes near.
    Sentry,
    Heal,
    GoTo(TileId),
    Automate,
}
