//! Calibration from real games. They set the level of each arrival; the slope comes from the simulator or a prior, and
//! from the games themselves once they have been played at different values.

mod advice;
mod evidence;
mod fit;
mod ratio;
mod slopes;

pub use advice::{Advice, Method, Outlook, SlopeSource};
pub use evidence::Route;
pub use slopes::Slopes;

use super::Calibrator;
use super::cost_curve::cost_curve;
use crate::{GameRecord, Study, Subject};
use evidence::Evidence;
use regent_rules::Fault;

/// Real games' log arrivals spread by 0.14 to 0.29.
pub const USUAL_SPREAD: f64 = 0.2;

pub struct Assumptions<'a> {
    /// If Regent reads the rules.
    pub rules: Option<&'a Study>,
    pub route: Route,
    /// The standard deviation of a game's log arrival, until the games show their own.
    pub spread: f64,
    /// Whether to use the games that seem to have been played on other values.
    pub keeps_doubtful: bool,
    /// Whether the level was asked for, so that games on another are left out.
    pub is_level_chosen: bool,
}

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
