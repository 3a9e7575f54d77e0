//! Plays games side by side, one to a thread.

use super::interface::{Engine, Setup, Stop};
use super::threads::in_parallel;
use crate::record::GameRecord;
use crate::setup::Lineup;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

/// A batch stops once it has lost this many games and more than it has played, since the cause is then not bad luck.
const MOST_LOST: usize = 10;

/// A game that the engine refused or crashed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostGame {
    pub seed: u64,
    pub cause: String,
}

impl LostGame {
    pub fn new(seed: u64, fault: &Fault) -> Self {
        Self { seed, cause: fault.to_string() }
    }

    pub fn fault(&self) -> Fault {
        Fault::new(format!("the game with seed {} could not be played: {}", self.seed, self.cause))
    }
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub engine: &'a dyn Engine,
    pub setup: Setup<'a>,
    /// Seats the players of each game, in place of those of `setup`.
    pub lineup: Option<&'a Lineup>,
    pub stop: Stop<'a>,
}

/// Takes a batch's games as they end, and judges whether it is worth going on.
pub(crate) struct Collector<Keep> {
    keep: Keep,
    played: usize,
    lost: Vec<LostGame>,
}

impl<Keep: FnMut(GameRecord) -> Result<(), Fault>> Collector<Keep> {
    pub fn new(keep: Keep) -> Self {
        Self { keep, played: 0, lost: Vec::new() }
    }

    pub fn take(&mut self, seed: u64, game: Result<GameRecord, Fault>) -> Result<(), Fault> {
        match game {
            Ok(game) => {
                self.played += 1;
                (self.keep)(game)
            }
            Err(fault) if fault.place.is_some() => Err(fault),
            Err(fault) if self.lost.len() >= MOST_LOST.max(self.played) => {
                Err(LostGame::new(seed, &fault).fault().hint("most games end so"))
            }
            Err(fault) => {
                self.lost.push(LostGame::new(seed, &fault));
                Ok(())
            }
        }
    }

    pub fn lost(mut self) -> Vec<LostGame> {
        self.lost.sort_by_key(|game| game.seed);
        self.lost
    }
}

impl Batch<'_> {
    pub(crate) fn play(
        self,
        seeds: impl Iterator<Item = u64> + Send,
        threads: usize,
        keep: impl FnMut(GameRecord) -> Result<(), Fault> + Send,
    ) -> Result<Vec<LostGame>, Fault> {
        let collector = Mutex::new(Collector::new(keep));
        let play = |seed| {
            let game = self.play_one(seed);
            collector.lock().unwrap_or_else(PoisonError::into_inner).take(seed, game)
        };
        in_parallel(seeds, threads, play)?;
        Ok(collector.into_inner().unwrap_or_else(PoisonError::into_inner).lost())
    }

    pub fn play_one(self, seed: u64) -> Result<GameRecord, Fault> {
        let (Ok((rules, settings)), Some(lineup)) = (self.setup.tables(), self.lineup) else {
            return self.play_on(self.setup, seed);
        };
        let (rules, settings) = lineup.game(rules, settings, seed)?;
        let game = self.play_on(self.setup.with_tables(&rules, &settings), seed)?;
        // A lineup may add to the rules, but the game is still one of the batch's.
        Ok(GameRecord { rules_hash: self.setup.rules_hash(), ..game })
    }

    fn play_on(self, setup: Setup, seed: u64) -> Result<GameRecord, Fault> {
        // Catching a panic is safe, because a game shares no mutable state with the others.
        catch_unwind(AssertUnwindSafe(|| self.engine.play(setup, seed, self.stop))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(Fault::new(format!("the engine crashed: {}", message.unwrap_or("no message"))))
        })
    }
}
