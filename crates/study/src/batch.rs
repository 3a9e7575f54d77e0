//! Plays games side by side, one to a thread.

use crate::{Engine, GameRecord, Rotation, Setup, Stop};
use rayon::prelude::*;
use regent_game::Settings;
use regent_rules::Fault;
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
    /// Seats the leaders of each game, in place of those of `setup`.
    pub rotation: Option<&'a Rotation>,
    pub stop: Stop<'a>,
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
                Err(fault) if fault.place.is_some() => Err(fault),
                Err(fault) if lost.len() >= MOST_LOST.max(*played) => {
                    Err(LostGame::new(seed, &fault).fault().hint("most games end so"))
                }
                Err(fault) => {
                    lost.push(LostGame::new(seed, &fault));
                    Ok(())
                }
            }
        };
        threads.install(|| seeds.par_bridge().try_for_each(play))?;
        let (_, _, mut lost) = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        lost.sort_by_key(|game| game.seed);
        Ok(lost)
    }

    pub fn play_one(self, seed: u64) -> Result<GameRecord, Fault> {
        let seated;
        let setup = match (self.setup, self.rotation) {
            (Setup::Tables(rules, settings), Some(rotation)) => {
                seated = Settings { leaders: rotation.leaders(seed), ..settings.clone() };
                Setup::Tables(rules, &seated)
            }
            (setup, _) => setup,
        };
        // A game shares no state that it could leave half changed.
        catch_unwind(AssertUnwindSafe(|| self.engine.play(setup, seed, self.stop))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(Fault::new(format!("the engine crashed: {}", message.unwrap_or("no message"))))
        })
    }
}
