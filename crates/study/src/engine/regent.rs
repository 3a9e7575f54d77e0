//! Regent's own engine.

use super::interface::{Engine, Launch, Setup, Stop};
use super::reasons;
use super::recorder::{record, role};
use crate::record::GameRecord;
use crate::setup::MeasuredSeats;
use regent_ai::Autoplay;
use regent_game::Game;
use regent_rules::{EraId, Fault, stable_hash};

/// Regent's own engine, with its AI in every seat.
pub struct Regent;

impl Engine for Regent {
    fn signature(&self) -> String {
        // The bench's hashes change whenever play does, which the version alone would not.
        let hashes: Vec<&str> = include_str!("../../bench.hash").split_whitespace().collect();
        format!("regent {} {:016x}", env!("CARGO_PKG_VERSION"), stable_hash(&hashes))
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        play_out(&mut table, stop);
        Ok(self.record(table.game(), seed))
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Regent { reasons: false })
    }
}

impl Regent {
    /// The record of a game as it stands.
    pub fn record(&self, game: &Game, seed: u64) -> GameRecord {
        record(game, seed, self.signature())
    }

    /// Whether a signature is that of any version of this engine.
    pub fn has_signed(signature: &str) -> bool {
        signature.starts_with("regent ")
    }
}

/// The same games, whose records also hold every decision.
pub struct RegentWithReasons;

impl Engine for RegentWithReasons {
    fn signature(&self) -> String {
        Regent.signature()
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        table.game_mut().keep_journal();
        play_out(&mut table, stop);
        Ok(self.record(table.game(), seed))
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Regent { reasons: true })
    }
}

impl RegentWithReasons {
    /// The record of a game as it stands, with the decisions in its journal.
    pub fn record(&self, game: &Game, seed: u64) -> GameRecord {
        GameRecord { decisions: Some(reasons::decisions(game)), ..Regent.record(game, seed) }
    }
}

pub(crate) fn play_out(table: &mut Autoplay, stop: Stop) {
    let era = stop.era.and_then(|era| table.game().rules().eras.find(era).ok());
    while table.game().outcome().is_none() && !stop.is_due(table.game(), era) {
        table.play_turn();
    }
}

impl Stop<'_> {
    fn is_due(self, game: &Game, era: Option<EraId>) -> bool {
        let starters = || game.seats().filter(|player| player.parent.is_none());
        let all_known = |era| match self.who {
            MeasuredSeats::First => starters().any(|player| player.era >= era),
            who => starters().all(|player| !player.alive || player.era >= era || !who.counts(role(player))),
        };
        self.turn.is_some_and(|turn| game.turn() >= turn) || era.is_some_and(all_known)
    }
}
