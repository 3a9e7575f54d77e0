//! A session's state, and what every part of it needs.

use crate::live::board::Board;
use crate::live::event::Event;
use crate::live::feed::EventWatcher;
use crate::problem::{Answer, Problem};
use regent_ai::Help;
use regent_game::{Command, PlayerId, Refusal, TileId, View};
use regent_rules::Id;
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
    pub(super) turns_handed_over: i32,
}

pub struct Session {
    /// Also the name of its autosave.
    pub id: String,
    pub board: Board,
    pub(super) seed: u64,
    pub(super) desk: SeatState,
    pub(super) watcher: EventWatcher,
    /// The rules never change, so they are compressed for the saves once.
    pub(super) packed_rules: Vec<u8>,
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

    pub(super) fn take_news(&mut self) {
        let events = &mut self.desk.events;
        events.extend(self.watcher.look(self.board.game(), Some(person())));
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        self.board.change(|table| table.game_mut().clear_journal());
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
