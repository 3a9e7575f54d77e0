//! The stand-in on each level, on the same seeds.

use super::outcome::Ladder;
use super::runner::LevelRunner;
use super::sheet::Sheet;
use crate::analysis::result::StudyResult;
use crate::experiment::Study;
use crate::run::Run;
use regent_rules::{Fault, Id, LevelId};

pub fn measure(run: &mut Run, study: &Study, levels: &[LevelId], games: u64) -> Result<StudyResult<Ladder>, Fault> {
    let mut runner = LevelRunner::new(run, study);
    let played = levels.iter().map(|&level| Ok((level.index(), Some(runner.play_level(level, games)?))));
    let played = played.collect::<Result<Vec<_>, Fault>>()?;
    Ok(runner
        .finish(Ladder::new(Sheet::of_played(&study.source, &study.compiled, study.settings.scale, levels), &played)))
}
