//! What each thing of a kind is worth: the percent of its final score that a player gains by having it.
//!
//! One batch measures them all, by the design of [`Trial`]. The intervals hold together with probability 95%, so that is
//! also the least chance that no thing is wrongly called strong or weak.

mod item;
mod ranking;
mod verdict;

pub use item::{Item, Reason};
pub use ranking::Ranking;
pub use verdict::{Band, Verdict};

use super::pairs::Pairs;
use super::result::StudyResult;
use super::summary::Summary;
use super::usage::Usages;
use crate::engine::Stop;
use crate::experiment::Study;
use crate::run::Run;
use crate::setup::{MeasuredSeats, SubjectKind, Trial};
use crate::stats::Confidence;
use regent_rules::Fault;

const RISK: f64 = 0.05;
const PAIRS_AT_A_TIME: u64 = 50;

/// What a ranking is asked.
pub struct Question {
    pub kind: SubjectKind,
    pub types: Vec<String>,
    pub pairs: u64,
    /// By how many points a strong or a weak thing differs from the typical one.
    pub margin: f64,
    pub who: MeasuredSeats,
}

pub fn rank(run: &mut Run, study: &Study, question: &Question) -> Result<StudyResult<Ranking>, Fault> {
    let games = 0..question.pairs;
    let sides = run.trial_sides(&[])?;
    // Only whole pairs give an estimate, so an onlooker gets some early.
    let step = if run.is_followed() { PAIRS_AT_A_TIME } else { question.pairs.max(1) };
    for end in (1..=question.pairs.div_ceil(step)).map(|steps| (steps * step).min(question.pairs)) {
        for (side, label) in sides.iter().zip(["first games of the pairs", "second games of the pairs"]) {
            run.play(side, 0..end, Stop::default(), label)?;
        }
    }
    let pairs = Pairs::new(&run.games(games.clone()), &run.games_of(1, games));
    let trial = Trial::new(&study.compiled.rules, &question.types);
    let confidence = Confidence::Fixed { risk: RISK / trial.subjects.len() as f64 };
    let played = pairs.games();
    let usages = Usages::of(&played);
    let measured = trial.subjects.iter().zip(pairs.gains(&trial, question.who));
    let items = measured.map(|(&subject, gain)| Item::new(study, subject, gain.percent(confidence), &usages));
    let ranking = Ranking::new(question.kind, items.collect(), question.margin, played.len());
    let summary = Summary { sample: played.len(), ..Summary::default() };
    Ok(StudyResult::new(ranking, question.who, played.len(), summary))
}
