//! What real games advise, as `result.json` gives it.

use crate::analysis::calibrate::outcome::TechCost;
use crate::stats::Estimate;
use crate::text::words::{change, counted, title};
use regent_rules::source::Edit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Fit,
    /// The hand method: each cost times target over observed.
    Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlopeSource {
    Simulator,
    Prior,
    Given,
    /// The hand method's assumption.
    Proportion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub method: Method,
    /// Whether the games show that the files, as they are, hit every target.
    pub confirmed: bool,
    pub tolerance: f64,
    pub build_share: f64,
    pub edits: Vec<Edit>,
    #[serde(default)]
    pub cost_curve: Vec<TechCost>,
    /// The real games at the next values that would bring every interval within the tolerance.
    pub further_games: Option<u64>,
    pub targets: Vec<TargetForecast>,
    /// What was left out or adjusted, and why.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetForecast {
    pub era: String,
    pub target: f64,
    pub games: usize,
    /// The arrival on the files as they are, and with the edits.
    pub before: Estimate,
    pub after: Estimate,
    pub within: bool,
    /// By how much the files' costs must be multiplied.
    pub factor: Estimate,
    /// The power by which the arrival follows those costs: before the games, with them, and by them alone.
    pub prior_exponent: f64,
    pub exponent: f64,
    pub observed_exponent: Option<f64>,
    pub slope_from: SlopeSource,
    /// The standard deviation of a game's log arrival.
    pub spread: Option<f64>,
    pub further_games: Option<u64>,
    /// Why the edits do not aim at the target, if they do not.
    pub why: Option<String>,
    /// Whether no further round could reach it either.
    #[serde(default)]
    pub out_of_reach: bool,
}

impl Advice {
    pub fn headline(&self) -> &'static str {
        match (self.confirmed, self.edits.is_empty()) {
            _ if self.is_out_of_reach() => "Out of reach",
            (true, _) => "Confirmed",
            (false, true) => "No edit yet",
            (false, false) => "The next values",
        }
    }

    /// Whether a target is out of reach, or is missed with no edit to try.
    pub fn is_stuck(&self) -> bool {
        self.is_out_of_reach() || (self.edits.is_empty() && self.targets.iter().any(|target| target.why.is_some()))
    }

    fn is_out_of_reach(&self) -> bool {
        self.targets.iter().any(|target| target.out_of_reach)
    }

    pub fn verdict(&self) -> String {
        let tolerance = self.tolerance;
        let more = self.further_games.map(|games| counted(games as usize, "more real game"));
        match (self.method, more) {
            _ if self.confirmed => format!("No edit is needed: every arrival is within {tolerance}% of its target."),
            _ if self.is_out_of_reach() => "No costs that keep the tree's shape reach every target.".into(),
            (Method::Ratio, _) => {
                "The hand method has no interval, and with one game a round it does not converge: each \
                                   round follows that game's luck. --method fit uses every game so far."
                    .into()
            }
            (Method::Fit, None) => "The games do not yet show how far off the values are.".into(),
            (Method::Fit, Some(more)) => {
                let values = if self.edits.is_empty() { "these" } else { "the new" };
                format!("Not confirmed. To know the arrivals to {tolerance}% takes about {more} on {values} values.")
            }
        }
    }
}

impl TargetForecast {
    pub const HEADINGS: [&str; 6] = ["Era", "Games", "Now", "Target", "With the edits", "Its costs"];

    pub fn cells(&self) -> [String; 6] {
        let turn = |turn: Estimate| match (turn.estimate, turn.low) {
            (Some(_), Some(_)) => format!("{turn:.0}"),
            (Some(estimate), None) => format!("{estimate:.1}"),
            (None, _) => "-".into(),
        };
        let range =
            self.factor.low.zip(self.factor.high).map(|(low, high)| format!(" ({} to {})", change(low), change(high)));
        let factor = self.factor.estimate.map_or("-".into(), change) + &range.unwrap_or_default();
        [title(&self.era), self.games.to_string(), turn(self.before), self.target.to_string(), turn(self.after), factor]
    }

    /// Where the slope and the spread come from.
    pub fn basis(&self) -> String {
        let source = match self.slope_from {
            SlopeSource::Simulator => "the simulator's",
            SlopeSource::Prior => "the usual",
            SlopeSource::Given => "the given",
            SlopeSource::Proportion => return format!("{} is taken to be proportional to cost.", title(&self.era)),
        };
        let own = self.observed_exponent.map_or(String::new(), |own| format!(" and the games' own {own:.2}"));
        let spread =
            self.spread.map_or(String::new(), |it| format!(" Luck is taken to move one game by {:.0}%.", 100.0 * it));
        let era = title(&self.era);
        let exponent = self.exponent;
        let prior = self.prior_exponent;
        let later = 100.0 * (exponent.exp2() - 1.0);
        format!(
            "Twice the costs would bring {era} {later:.0}% later: a power of {exponent:.2}, from {source} {prior:.2}{own}.{spread}"
        )
    }
}
