//! A game with a person, or a bot, in the first seat.

mod choice;
pub mod city;
pub mod empire;
pub mod ending;
mod report;
mod request;
pub mod save;
mod standing;
mod state;
pub mod talks;
pub mod unit;
mod vp;
mod way;

pub use way::planned_path;

use crate::board::Board;
use crate::feed::{Event, Lookout};
use crate::problem::{Answer, Problem};
use crate::shelf::Rules;
use regent_ai::Help;
use regent_game::{Command, PlayerId, Refusal, Settings, Unit, View};
use regent_rules::{Fault, Id};
use report::Holdings;
use serde::{Deserialize, Serialize};
use standing::Standing;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The feed forgets older ones.
const MOST_EVENTS: usize = 300;

/// What belongs to the person's seat and not to the game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Desk {
    help: Help,
    /// By each unit's serial.
    standing: BTreeMap<u32, Standing>,
    events: Vec<Event>,
    turns_handed_over: i32,
}

pub struct Session {
    /// Also the name of its autosave.
    pub id: String,
    pub board: Board,
    seed: u64,
    desk: Desk,
    lookout: Lookout,
    /// The rules never change, so they are compressed for the saves once.
    packed_rules: Vec<u8>,
}

fn person() -> PlayerId {
    PlayerId::new(0)
}

impl Session {
    pub fn start(id: String, rules: Arc<Rules>, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        Self::seat(id, Board::start(rules, settings, seed)?, seed, Desk::default())
    }

    fn seat(id: String, board: Board, seed: u64, desk: Desk) -> Result<Self, Fault> {
        board.rules().use_titles();
        let lookout = Lookout::new(board.game());
        let packed_rules = save::pack_rules(board.rules())?;
        Ok(Self { id, board, seed, desk, lookout, packed_rules })
    }

    fn view(&self) -> View<'_, '_> {
        self.board.game().view(person())
    }

    pub fn is_over(&self) -> bool {
        self.board.game().outcome().is_some() || !self.view().me().alive
    }

    fn send(&mut self, command: &Command) -> Result<(), Refusal> {
        self.board.change(|table| table.game_mut().seat_of(person()).send(command))
    }

    /// Carries out the standing orders and what was left to the AI, and then lets all the others play.
    pub fn end_turn(&mut self) -> Answer<()> {
        self.check_running()?;
        let before = Holdings::of(self.view());
        self.follow_standing_orders();
        let fighters: Vec<Unit> = self.view().units().cloned().collect();
        self.board.change(|table| table.play_round(person()));
        self.report(&before, &fighters);
        self.review_standing_orders();
        self.take_news();
        Ok(())
    }

    /// The AI plays the whole seat, exactly as it plays the stand-in's.
    pub fn hand_over(&mut self, turns: u16) -> Answer<()> {
        self.check_running()?;
        self.desk.standing.retain(|_, order| *order == Standing::Automate);
        for _ in 0..turns {
            if !self.is_over() {
                self.board.change(|table| table.play_turn());
                self.desk.turns_handed_over += 1;
                self.take_news();
            }
        }
        self.review_standing_orders();
        self.fortify_garrisons();
        Ok(())
    }

    fn check_running(&self) -> Answer<()> {
        if self.is_over() { Err(Problem::refused("the game is over")) } else { Ok(()) }
    }

    fn take_news(&mut self) {
        let events = &mut self.desk.events;
        events.extend(self.lookout.look(self.board.game(), Some(person())));
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        self.board.change(|table| table.game_mut().clear_journal());
    }
}

/// How many turns it takes to gather so much, if it is ever gathered.
fn turns_for(needed: i32, rate: i32) -> Option<i32> {
    (rate > 0).then(|| (needed.max(1) - 1) / rate + 1)
}
