//! `regent replay`: one of a run's games again, from nothing but the run's folder.

use super::story::StoryFlags;
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_formats::snapshot;
use regent_rules::Fault;
use regent_study::engine::{Regent, RegentWithReasons};
use regent_study::record::{GameRecord, files};
use regent_study::run::StoredRun;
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
    /// In a comparison: 0 for the baseline's game, or the number of a variant. In a ladder's run: the game's side
    #[arg(long, value_name = "N", default_value_t = 0)]
    side: usize,
    #[command(flatten)]
    story: StoryFlags,
}

#[derive(Serialize)]
struct Answer<'g> {
    same: bool,
    kept: &'g GameRecord,
    replayed: &'g GameRecord,
}

impl Replay {
    pub fn run(self, console: Console) -> Outcome {
        let run = StoredRun::read(&self.folder)?;
        let kept = run.game(self.seed, self.side)?;
        if self.story.is_wanted() {
            return self.tell(console, &run, kept);
        }
        let replayed = &run.replay(if kept.decisions.is_some() { &RegentWithReasons } else { &Regent }, kept)?;
        let answer = Answer { same: kept.hash == replayed.hash, kept, replayed };
        console.answer(&answer, || answer.text())?;
        Ok(if answer.same { Verdict::Done } else { Verdict::Missed })
    }

    /// A game that was kept without its decisions is played again to get them.
    fn tell(&self, console: Console, run: &StoredRun, kept: &GameRecord) -> Outcome {
        snapshot::titles(&self.folder.join(files::RULES)).put_in_use();
        let replayed = kept.decisions.is_none().then(|| run.replay(&RegentWithReasons, kept)).transpose()?;
        let game = replayed.as_ref().unwrap_or(kept);
        let story = self.story.tell(game)?;
        console.answer(&story, || story.text())?;
        if game.hash == kept.hash {
            return Ok(Verdict::Done);
        }
        let fault = Fault::new("played again, the game ends in another state, so this is not the kept game's story");
        console.warnings(&[fault.hint("simulate --reasons keeps stories for later versions of the engine")]);
        Ok(Verdict::Missed)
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
        let kept = line(self.kept);
        let replayed = line(self.replayed);
        format!("The game with seed {} {verdict}.\n  Kept:     {kept}\n  Replayed: {replayed}", self.kept.seed)
    }
}
