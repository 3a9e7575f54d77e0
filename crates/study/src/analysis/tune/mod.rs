//! The value of one field at which a thing is worth a given amount, or as much as another.
//!
//! Short trials close in on the value, and fresh games then confirm it. A confirmation may stop at any look, and all
//! those of one search share a 5% risk.

mod outcome;
mod search;

pub use outcome::{Tried, Tuned, Tuning};
pub use search::{Reading, Search};

use super::calibrate::Ending;
use super::pairs::Pairs;
use super::result::StudyResult;
use super::summary::Summary;
use super::usage::Usages;
use crate::engine::Stop;
use crate::experiment::{Experiment, Study, WorthGoal, WorthTarget};
use crate::run::{Purpose, Run};
use crate::setup::Trial;
use crate::stats::{Confidence, Estimate, around, rounded};
use regent_rules::Fault;

use std::ops::Range;

const RISK: f64 = 0.05;
/// The pairs of a probe, and between two looks at a confirmation.
const STEP: u64 = 48;
const PLANNED_PAIRS: f64 = 400.0;

pub struct Tuner<'s> {
    pub study: &'s Study,
    pub goal: &'s WorthGoal,
    /// What the files hold.
    pub old: i32,
}

impl Tuner<'_> {
    /// Plays at most `budget` games, those that the run has kept included.
    pub fn tune(&self, run: &mut Run, budget: u64) -> Result<StudyResult<Tuning>, Fault> {
        let WorthGoal { key, start, tolerance, .. } = self.goal;
        let is_valid = |value| self.study.edited(&self.goal.edits(self.old, value)).is_ok();
        let search = Search::new(key, start.unwrap_or(self.old), *tolerance, &is_valid);
        let mut tried: Vec<Tried> = Vec::new();
        let mut played = 0;
        let mut ending = Ending::BudgetSpent;
        while ending == Ending::BudgetSpent && played < budget / 2 {
            let readings: Vec<Reading> = tried.iter().map(Tried::reading).collect();
            let value = search.next(&readings);
            let purpose = match tried.iter().any(|it| it.value == value) {
                true => Purpose::Confirmation,
                false if tried.is_empty() => Purpose::Baseline,
                false => Purpose::Probe,
            };
            let first = tried.pop_if(|last| last.value == value && last.purpose == purpose);
            let first = first.map_or(played, |last| played - last.pairs);
            played = (played + STEP).min(budget / 2);
            let earlier = tried.iter().filter(|it| it.purpose == Purpose::Confirmation).count() as f64;
            let confidence = match purpose {
                Purpose::Confirmation => Confidence::Sequential {
                    risk: RISK / ((earlier + 1.0) * (earlier + 2.0)),
                    planned_games: PLANNED_PAIRS,
                },
                _ => Confidence::FIXED,
            };
            let latest = self.measure(run, value, purpose, first..played, confidence)?;
            let gap = latest.gap;
            tried.push(latest);
            let is_ruled_out =
                gap.low.is_some_and(|low| low > *tolerance) || gap.high.is_some_and(|it| it < -tolerance);
            let has_no_other = || search.next(&tried.iter().map(Tried::reading).collect::<Vec<_>>()) == value;
            ending = match purpose {
                Purpose::Confirmation if gap.lies_within(-tolerance, *tolerance) => Ending::Confirmed,
                Purpose::Confirmation if is_ruled_out && has_no_other() => Ending::Unreachable,
                _ => Ending::BudgetSpent,
            };
        }
        let readings: Vec<Reading> = tried.iter().map(Tried::reading).collect();
        let value = match tried.last() {
            Some(last) if ending != Ending::BudgetSpent => last.value,
            _ => Search::nearest(&readings).unwrap_or(self.old),
        };
        let tuning = Tuning::new(self.goal, ending, self.old, value, tried);
        let summary = Summary { sample: tuning.tuned.last_games(), ..Summary::default() };
        let games = run.games(0..played).len() + run.games_of(1, 0..played).len();
        Ok(StudyResult::new(tuning, self.goal.who, games, summary))
    }

    fn measure(
        &self,
        run: &mut Run,
        value: i32,
        purpose: Purpose,
        games: Range<u64>,
        confidence: Confidence,
    ) -> Result<Tried, Fault> {
        for side in run.trial_sides(&self.goal.edits(self.old, value))? {
            run.play(&side, games.clone(), Stop::default(), &format!("{} at {value}", purpose.name()))?;
        }
        let pairs = Pairs::new(&run.games(games.clone()), &run.games_of(1, games.clone()));
        let gains = pairs.gains(&Trial::new(&self.study.compiled.rules, &self.goal.types()), self.goal.who);
        let worth = gains[0].percent(confidence);
        let (target, target_error) = match self.goal.target {
            WorthTarget::Worth(worth) => (Estimate { estimate: Some(worth), low: Some(worth), high: Some(worth) }, 0.0),
            WorthTarget::Like(_) => (gains[1].percent(confidence), gains[1].percent_error()),
        };
        let error = gains[0].percent_error().hypot(target_error);
        let least_pairs = gains.iter().map(|gain| gain.pairs).min().unwrap_or(0);
        let gap = worth.estimate.zip(target.estimate).map(|(worth, target)| worth - target);
        Ok(Tried {
            purpose,
            value,
            first_seed: self.study.seed.wrapping_add(games.start),
            pairs: games.end - games.start,
            used_percent: Usages::of(&pairs.games()).total(self.goal.subject()).used_percent(),
            worth: worth.rounded(),
            target: target.rounded(),
            gap: around(gap, error, confidence.errors(least_pairs).filter(|_| error.is_finite())).rounded(),
            error: error.is_finite().then(|| rounded(error)),
        })
    }
}
