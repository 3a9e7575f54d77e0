//! `--shard I/N`: a share of a command's games, played into one file for `--merge`.

use crate::console::Console;
use regent_formats::store::unwritable;
use regent_rules::Fault;
use regent_study::engine::LostGame;
use regent_study::experiment::Job;
use regent_study::findings::Findings;
use regent_study::run::{Folder, Run, Shard};
use regent_study::text::words::counted;
use serde::Serialize;
use std::path::Path;

const DEFAULT_FOLDER: &str = "regent-shards";

#[derive(Serialize)]
struct Answer<'a> {
    shard: String,
    games: usize,
    lost: &'a [LostGame],
}

pub fn check(job: &Job) -> Result<(), Fault> {
    match job {
        Job::Calibrate(_) | Job::Ladder(_) => {
            Err(Fault::new("a calibration has no shards: each round depends on all before it").hint("use --cluster"))
        }
        _ => Ok(()),
    }
}

/// The run is a private one, so that two copies of a shard do not meet until each puts the same whole file in place.
pub fn play<'r>(
    console: Console,
    shard: Shard,
    folder: Option<&Path>,
    open: impl FnOnce(Folder) -> Result<Run<'r>, Fault>,
    play: impl FnOnce(&mut Run) -> Result<Findings, Fault>,
) -> Result<(), Fault> {
    let file = shard.file_in(folder.unwrap_or(Path::new(DEFAULT_FOLDER)));
    let scratch = tempfile::tempdir().map_err(|error| unwritable(&std::env::temp_dir(), error))?;
    let mut run = open(Folder::Exactly(scratch.path().into()))?.as_shard(shard);
    if file.exists() {
        run.merge(&file)?;
    }
    play(&mut run)?;
    run.write_shard(&file)?;
    console.warnings(&run.lost().iter().map(LostGame::fault).collect::<Vec<_>>());
    let answer = Answer { shard: file.display().to_string(), games: run.games_kept(), lost: run.lost() };
    console.answer(&answer, || format!("{} holds {}.", answer.shard, counted(answer.games, "game")))
}
