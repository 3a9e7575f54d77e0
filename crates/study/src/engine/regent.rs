//! Regent's own engine.

use super::interface::{Engine, Launch, Setup, Stop};
use super::reasons;
use super::recorder::{holdings, record, role};
use super::usage::UsageCounter;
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

/// The same games, whose records also hold the decisions.
pub struct RegentWithReasons {
    has_choices: bool,
}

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
        (!self.has_choices).then_some(Launch::Regent { reasons: true })
    }
}

impl RegentWithReasons {
    /// Research, war and diplomacy, which is what a run may keep.
    pub const MAIN: Self = Self { has_choices: false };
    /// Also each build, job and flight, which come to megabytes a game.
    pub const ALL: Self = Self { has_choices: true };

    /// The record of a game as it stands, with the decisions in its journal.
    pub fn record(&self, game: &Game, seed: u64) -> GameRecord {
        GameRecord { decisions: Some(reasons::decisions(game, self.has_choices)), ..Regent.record(game, seed) }
    }
}

/// The same games, whose records also hold what each player has on every 20th turn.
pub struct RegentWithHoldings;

impl Engine for RegentWithHoldings {
    fn signature(&self) -> String {
        Regent.signature()
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        const STEP: i32 = 20;
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        let mut counts = Vec::new();
        play_watched(&mut table, stop, |game| {
            let game = &*game;
            let turn = game.turn() - 1;
            let living = game.seats().enumerate().filter(|(_, player)| turn % STEP == 0 && player.alive);
            counts.extend(living.map(|(seat, player)| (seat, turn, holdings(game, player))));
        });
        let mut record = Regent.record(table.game(), seed);
        for (seat, turn, held) in counts {
            record.players[seat].holdings.insert(turn, held);
        }
        Ok(record)
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::RegentWithHoldings)
    }
}

/// The same games, whose records also say how the players used some things.
pub struct RegentWithUsage {
    pub types: Vec<String>,
}

impl Engine for RegentWithUsage {
    fn signature(&self) -> String {
        Regent.signature()
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        table.game_mut().keep_events();
        let mut counter = UsageCounter::new(table.game(), &self.types);
        play_watched(&mut table, stop, |game| {
            counter.count_turn(game);
            game.clear_journal();
        });
        Ok(GameRecord { usage: counter.usage(rules), ..Regent.record(table.game(), seed) })
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::RegentWithUsage { types: self.types.clone() })
    }
}

pub(crate) fn play_out(table: &mut Autoplay, stop: Stop) {
    play_watched(table, stop, |_| {});
}

fn play_watched(table: &mut Autoplay, stop: Stop, mut after_turn: impl FnMut(&mut Game)) {
    let era = stop.era.and_then(|era| table.game().rules().eras.find(era).ok());
    while table.game().outcome().is_none() && !stop.is_due(table.game(), era) {
        table.play_turn();
        after_turn(table.game_mut());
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
