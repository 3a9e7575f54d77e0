//! What the tuning of a value found.

use super::search::Reading;
use crate::analysis::calibrate::{Calibration, Ending, LeverMove, TargetResult};
use crate::experiment::WorthGoal;
use crate::run::{Purpose, Round};
use crate::stats::{Estimate, rounded};
use crate::text::words::{percent, title};

use serde::{Deserialize, Serialize};

/// A calibration, so that whatever reads one can read this. Its target is the type, and worths stand for arrivals.
pub struct Tuning {
    pub calibration: Calibration,
    pub tuned: Tuned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuned {
    #[serde(rename = "type")]
    pub name: String,
    pub key: String,
    pub like: Option<String>,
    /// What the files hold.
    pub old: i32,
    /// The confirmed value, or else the one that came nearest.
    pub value: i32,
    pub tried: Vec<Tried>,
}

/// The games at one value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tried {
    pub purpose: Purpose,
    pub value: i32,
    pub first_seed: u64,
    pub pairs: u64,
    pub used_percent: Option<f64>,
    pub worth: Estimate,
    /// The worth that was asked for, or that of the other thing in the same games.
    pub target: Estimate,
    /// The worth less the target, and its standard error.
    pub gap: Estimate,
    pub error: Option<f64>,
}

impl Tried {
    pub(super) fn reading(&self) -> Reading {
        /// Games that all went alike have no error, and a few games none that is known.
        const ERRORS: (f64, f64) = (0.01, 1000.0);
        let error = self.error.unwrap_or(ERRORS.1).max(ERRORS.0);
        Reading { value: self.value, gap: self.gap.estimate.unwrap_or(0.0), error }
    }
}

impl Tuning {
    pub(super) fn new(goal: &WorthGoal, ending: Ending, old: i32, value: i32, tried: Vec<Tried>) -> Self {
        let like = goal.like().map(String::from);
        let tuned = Tuned { name: goal.subject().into(), key: goal.key.clone(), like, old, value, tried };
        let factor = |value: i32| if old == 0 { 1.0 } else { rounded(f64::from(value) / f64::from(old)) };
        let round = |it: &Tried| Round {
            purpose: it.purpose,
            first_seed: it.first_seed,
            games: 2 * it.pairs,
            factors: vec![factor(it.value)],
            arrivals: vec![it.worth],
        };
        let target = |last: &Tried| TargetResult {
            era: tuned.name.clone(),
            target: last.target.estimate.unwrap_or_default(),
            target_date: String::new(),
            before: tuned.tried[0].worth,
            after: last.worth,
            simulated: None,
            miss: last.gap.estimate,
            within: ending == Ending::Confirmed,
            why: None,
            instead: None,
            lever: LeverMove { factor: factor(value), build_factor: 1.0, ..LeverMove::default() },
        };
        let calibration = Calibration {
            confirmed: ending == Ending::Confirmed,
            ending,
            targets: tuned.chosen().map(target).into_iter().collect(),
            edits: goal.edits(old, value),
            rounds: tuned.tried.iter().map(round).collect(),
            ..Calibration::without_forecast(goal.tolerance, 0.0)
        };
        Self { calibration, tuned }
    }
}

impl Tuned {
    /// The last games at the value.
    pub fn chosen(&self) -> Option<&Tried> {
        self.tried.iter().rfind(|it| it.value == self.value)
    }

    pub(super) fn last_games(&self) -> usize {
        self.chosen().map_or(0, |it| 2 * it.pairs as usize)
    }

    /// The answer in a sentence or two.
    pub fn verdict(&self, calibration: &Calibration) -> String {
        let Self { key, old, value, .. } = self;
        let name = title(&self.name);
        let tolerance = calibration.tolerance;
        let asked = self.chosen().and_then(|it| it.target.estimate).unwrap_or_default();
        let target = self.like.as_ref().map_or_else(|| format!("{asked:+}%"), |like| title(like));
        let within = format!("within {tolerance} points of {target}");
        let games = self.last_games();
        match calibration.ending {
            Ending::Confirmed if value == old => {
                format!("No edit is needed: with {key} at {old}, {name} is worth {within}, in {games} fresh games.")
            }
            Ending::Confirmed => {
                format!("Set {key} from {old} to {value}. {name} is then worth {within}, in {games} fresh games.")
            }
            Ending::Unreachable => format!(
                "No value of {key} that was tried brings {name} {within}. The nearest is {value}. Tune another field, \
                 or widen --tolerance."
            ),
            _ => format!(
                "The games ran out before {name} was shown to be {within}. The nearest value of {key} is {value}. \
                 The same command with more --games goes on from here."
            ),
        }
    }

    /// A header, and a row for each value as it was played.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let header = ["", "Value", "Games", "Used by", "Worth, % of score"].map(String::from);
        let row = |it: &Tried| {
            let used = it.used_percent.map_or("-".into(), |used| percent(used / 100.0));
            let cells = [
                it.purpose.in_words().into(),
                it.value.to_string(),
                (2 * it.pairs).to_string(),
                used,
                it.worth.signed(),
            ];
            cells.into_iter().chain(self.like.iter().map(|_| it.gap.signed())).collect()
        };
        let header = header.into_iter().chain(self.like.iter().map(|like| format!("Over {}", title(like)))).collect();
        [header].into_iter().chain(self.tried.iter().map(row)).collect()
    }
}
