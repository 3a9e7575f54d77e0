//! One batch on the rules as they are.

use super::result::StudyResult;
use super::summary::{Sample, Summary};
use crate::engine::Stop;
use crate::record::files;
use crate::run::Run;
use crate::setup::MeasuredSeats;
use crate::stats::Confidence;
use regent_rules::Fault;

pub fn simulate(run: &mut Run, games: u64, who: MeasuredSeats, until: Option<&str>) -> Result<StudyResult<()>, Fault> {
    let variant = run.variant(Vec::new())?;
    run.play(&variant, 0..games, Stop { era: until, who, turn: None }, "Playing")?;
    let games = &run.games(0..games);
    let experiment = run.experiment();
    let log = run.path().join(files::HANDICAP_LOG);
    super::handicap_log::write_first_game(&log, variant.playable.setup(), games.iter().next().as_deref())?;
    let summary = Summary::new(Sample { games, experiment, who, confidence: Confidence::FIXED }, until);
    Ok(StudyResult::new((), who, summary.sample, summary))
}
