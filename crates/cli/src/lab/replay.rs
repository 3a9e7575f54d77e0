//! `regent replay`: one of a run's games again, from nothing but the run's folder.

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_study::{GameRecord, KeptRun, Regent};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Args)]
pub struct Replay {
    /// A run's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The game's seed [default: the run's first]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Answer<'g> {
    same: bool,
    kept: &'g GameRecord,
    replayed: &'g GameRecord,
}

impl Replay {
    pub fn run(self, console: Console) -> Outcome {
        let run = KeptRun::read(&self.folder)?;
        let kept = run.game(self.seed)?;
        let replayed = &run.replay(&Regent, kept)?;
        let answer = Answer { same: kept.hash == replayed.hash, kept, replayed };
        console.answer(&answer, || answer.text())?;
        Ok(if answer.same { Verdict::Done } else { Verdict::Missed })
    }
}

impl Answer<'_> {
    fn text(&self) -> String {
        let line = |game: &GameRecord| format!("{} turns, hash {}, by {}", game.turns, game.hash, game.engine);
        let verdict = match (self.same, self.kept.engine == self.replayed.engine) {
            (true, _) => "ends in the same state",
            (false, true) => "ends in another state, on the same engine",
            (false, false) => "ends in another state: the run was played by another version of the engine",
        };
        let (kept, replayed) = (line(self.kept), line(self.replayed));
        format!("The game with seed {} {verdict}.\n  Kept:     {kept}\n  Replayed: {replayed}", self.kept.seed)
    }
}
