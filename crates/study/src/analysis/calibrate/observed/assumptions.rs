//! What a calibration from real games takes as given.

use crate::experiment::Study;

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

/// The techs that the usual player takes to reach the first target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The mean of the full and the least count, for each target that lies behind gateway techs.
    Counted,
    Given(f64),
    Ignored,
}
