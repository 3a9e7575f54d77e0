//! How the AIs fare on each level of the real game, whose autoplay has no player in the human's role.

use super::outcome::{Ladder, LevelPace};
use super::runner::LevelRunner;
use super::sheet::Sheet;
use crate::analysis::result::StudyResult;
use crate::experiment::Study;
use crate::run::Run;
use regent_rules::{Fault, LevelId};

pub fn measure_pace(
    run: &mut Run,
    study: &Study,
    levels: &[LevelId],
    games: u64,
) -> Result<StudyResult<Ladder>, Fault> {
    let mut runner = LevelRunner::new(run, study);
    let mut pace = Vec::new();
    for &level in levels {
        runner.play_level(level, games)?;
        pace.push(LevelPace { level: study.compiled.rules.levels[level].name.clone(), summary: runner.summary() });
    }
    let sheet = Sheet::of_played(&study.source, &study.compiled, study.settings.scale, levels);
    Ok(runner.finish(Ladder { pace, ..Ladder::new(sheet, &[]) }))
}
