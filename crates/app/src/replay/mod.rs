//! One of a run's games again, from nothing but the run's folder.

mod story;

pub use story::{Story, StoryFilter};

use crate::problem::Problem;
use regent_formats::snapshot;
use regent_rules::Fault;
use regent_study::engine::{Regent, RegentWithReasons};
use regent_study::record::{GameRecord, files};
use regent_study::run::StoredRun;
use serde::Serialize;
use std::path::PathBuf;

pub struct ReplayRequest {
    pub folder: PathBuf,
    /// Without one, the run's first game.
    pub seed: Option<u64>,
    pub side: usize,
}

#[derive(Serialize)]
pub struct Replayed {
    pub same: bool,
    pub kept: GameRecord,
    pub replayed: GameRecord,
}

pub fn replay(request: &ReplayRequest) -> Result<Replayed, Problem> {
    let run = StoredRun::read_one(&request.folder, request.seed, request.side)?;
    let kept = run.game(request.seed, request.side)?;
    let replayed = run.replay(if kept.decisions.is_some() { &RegentWithReasons::MAIN } else { &Regent }, &kept)?;
    Ok(Replayed { same: kept.hash == replayed.hash, kept, replayed })
}

/// A game that was stored without its decisions is played again to get them.
pub fn tell_story(request: &ReplayRequest, filter: &StoryFilter) -> Result<Story, Problem> {
    let run = StoredRun::read_one(&request.folder, request.seed, request.side)?;
    let stored = run.game(request.seed, request.side)?;
    snapshot::titles(&request.folder.join(files::RULES)).put_in_use();
    let game = match stored.decisions {
        _ if filter.wants_choices() => run.replay(&RegentWithReasons::ALL, &stored)?,
        Some(_) => stored.clone(),
        None => run.replay(&RegentWithReasons::MAIN, &stored)?,
    };
    let mismatch = (game.hash != stored.hash).then(|| {
        Fault::new("played again, the game ends in another state, so this is not the kept game's story")
            .hint("simulate --reasons keeps stories for later versions of the engine")
    });
    Ok(Story { mismatch, ..filter.tell(game)? })
}
