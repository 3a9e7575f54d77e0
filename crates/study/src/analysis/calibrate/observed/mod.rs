//! Calibration from real games. They set the level of each arrival; the slope comes from the simulator or a prior, and
//! from the games themselves once they have been played at different values.

mod advice;
mod assumptions;
mod evidence;
mod fit;
mod ratio;
mod slopes;

pub use advice::{Advice, Method, TargetForecast};
pub use assumptions::{Assumptions, Route, USUAL_SPREAD};
pub use slopes::Slopes;

use super::calibrator::Calibrator;
use super::cost_curve::cost_curve;
use crate::experiment::Experiment;
use crate::record::GameRecord;
use evidence::Evidence;
use regent_rules::Fault;

impl Calibrator<'_> {
    /// `slopes` is called only once the games are known to be of use.
    pub fn advise(
        &self,
        games: &[GameRecord],
        assumptions: &Assumptions,
        method: Method,
        slopes: impl FnOnce() -> Result<Slopes, Fault>,
    ) -> Result<Advice, Fault> {
        let evidence = Evidence::new(self, games, assumptions)?;
        let (edits, targets) = match method {
            Method::Fit => fit::advise(self, &evidence, &slopes()?, assumptions),
            Method::Ratio => ratio::advise(self, &evidence),
        };
        // A fit between other values is not enough: the files themselves must have been played.
        let is_played =
            |target| evidence.of(target).any(|(game, _)| game.positions.iter().all(|&position| position == 0.0));
        let confirmed = edits.is_empty() && targets.iter().enumerate().all(|(index, it)| it.within && is_played(index));
        let further_games = targets.iter().map(|target| target.further_games).max().flatten();
        let sides = assumptions.rules.map(|study| Ok::<_, Fault>([study.edited(&[])?, study.edited(&edits)?]));
        let cost_curve = sides.transpose()?.map(|[before, after]| cost_curve(before.setup(), after.setup()));
        Ok(Advice {
            cost_curve: cost_curve.unwrap_or_default(),
            method,
            confirmed,
            tolerance: self.goal.tolerance,
            build_share: self.goal.build_share,
            further_games: further_games.map(|games| if confirmed { 0 } else { games.max(1) }),
            edits,
            targets,
            notes: evidence.notes,
        })
    }
}
