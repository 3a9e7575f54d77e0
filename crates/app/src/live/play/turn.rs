//! Starts a session, and ends its turns.

use super::report::Holdings;
use super::save;
use super::session::{SeatState, Session, StandingOrder, person};
use crate::live::board::Board;
use crate::live::feed::EventWatcher;
use crate::live::rules::Rules;
use crate::problem::Answer;
use regent_game::{Settings, Unit};
use regent_rules::Fault;
use std::sync::Arc;

impl Session {
    pub fn start(id: String, rules: Arc<Rules>, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        Self::seat(id, Board::start(rules, settings, seed)?, seed, SeatState::default())
    }

    pub(super) fn seat(id: String, board: Board, seed: u64, desk: SeatState) -> Result<Self, Fault> {
        board.rules().use_titles();
        let watcher = EventWatcher::new(board.game());
        let packed_rules = save::pack_rules(board.rules())?;
        Ok(Self { id, board, seed, desk, watcher, packed_rules })
    }

    /// Carries out the standing orders and what was left to the AI, and then lets all the others play.
    pub fn end_turn(&mut self) -> Answer<()> {
        self.check_running()?;
        self.walk_all();
        self.take_help();
        let before = Holdings::of(self.view());
        let fighters: Vec<Unit> = self.view().units().cloned().collect();
        self.board.change(|table| table.play_round(person()));
        self.report(&before, &fighters);
        self.review_standing_orders();
        self.take_news();
        if !self.is_over() {
            self.walk_all();
            self.pursue_goal();
            self.take_news();
        }
        Ok(())
    }

    /// The AI plays the whole seat, exactly as it plays the stand-in's.
    pub fn hand_over(&mut self, turns: u16) -> Answer<()> {
        self.check_running()?;
        self.desk.standing.retain(|_, order| *order == StandingOrder::Automate);
        self.desk.goal = None;
        self.release_citizens();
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
}
