//! Plays games side by side, one to a thread.

use crate::{Engine, GameRecord, Rotation, Stop};
use rayon::prelude::*;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset};
use serde::{Deserialize, Serialize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

/// Once so many games are lost, and more than were played, the fault is not in a seed.
const MOST_LOST: usize = 10;

/// A game that the engine refused or crashed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostGame {
    pub seed: u64,
    pub cause: String,
}

impl LostGame {
    pub fn fault(&self) -> Fault {
        Fault::new(format!("the game with seed {} could not be played: {}", self.seed, self.cause))
    }
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub engine: &'a dyn Engine,
    pub rules: &'a Ruleset,
    pub settings: &'a Settings,
    /// Seats the leaders of each game, in place of those of `settings`.
    pub rotation: Option<&'a Rotation>,
    pub stop: Stop,
}

/// With `threads` 0 there is one for each core.
pub fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Fault> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Fault::new(format!("threads could not be started: {error}")))
}

impl Batch<'_> {
    /// Hands each game to `keep` as it ends, in no fixed order. A lost game does not stop the others.
    pub fn play(
        self,
        seeds: impl Iterator<Item = u64> + Send,
        threads: &rayon::ThreadPool,
        keep: impl FnMut(GameRecord) -> Result<(), Fault> + Send,
    ) -> Result<Vec<LostGame>, Fault> {
        let shared = Mutex::new((keep, 0, Vec::new()));
        let play = |seed| {
            let game = self.play_one(seed);
            let (keep, played, lost) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            match game {
                Ok(game) => {
                    *played += 1;
                    keep(game)
                }
                Err(game) if lost.len() >= MOST_LOST.max(*played) => Err(game.fault().hint("most games end so")),
                Err(game) => {
                    lost.push(game);
                    Ok(())
                }
            }
        };
        threads.install(|| seeds.par_bridge().try_for_each(play))?;
        let (_, _, mut lost) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        lost.sort_by_key(|game| game.seed);
        Ok(lost)
    }

    pub fn play_one(self, seed: u64) -> Result<GameRecord, LostGame> {
        let seated =
            self.rotation.map(|rotation| Settings { leaders: rotation.leaders(seed), ..self.settings.clone() });
        let settings = seated.as_ref().unwrap_or(self.settings);
        // A game shares no state that it could leave half changed.
        let cause = match catch_unwind(AssertUnwindSafe(|| self.engine.play(self.rules, settings, seed, self.stop))) {
            Ok(Ok(game)) => return Ok(game),
            Ok(Err(fault)) => fault.to_string(),
            Err(panic) => {
                let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                format!("the engine crashed: {}", message.unwrap_or("no message"))
            }
        };
        Err(LostGame { seed, cause })
    }
}
