//! One batch on the rules as they are.

use crate::stats::Confidence;
use crate::summary::Sample;
use crate::{Run, Stop, Studied, Summary, Who, files};
use regent_rules::Fault;

pub fn simulate(run: &mut Run, games: u64, who: Who, until: Option<&str>) -> Result<Studied<()>, Fault> {
    let variant = run.variant(Vec::new())?;
    run.play(&variant, 0..games, Stop { era: until, who, turn: None }, "Playing")?;
    let games = &run.games(0..games);
    let subject = run.subject();
    let log = run.path().join(files::HANDICAP_LOG);
    crate::bonus::write_first_game(&log, variant.playable.setup(), games.first().copied())?;
    let summary = Summary::new(Sample { games, subject, who, confidence: Confidence::FIXED }, until);
    Ok(Studied::new((), who, summary.sample, summary))
}
