//! How the tuning of a ladder ended.

use super::contrast::Contrast;
use super::result::LevelResult;
use super::steps::Step;
use crate::analysis::calibrate::Ending;
use crate::experiment::Metric;
use crate::stats::Estimate;
use crate::text::words::{counted, title};
use regent_formats::edit::Insertion;
use regent_rules::source::Edit;
use serde::{Deserialize, Serialize};

/// A smaller even step cannot be told from none.
pub const LEAST_STEP: f64 = 0.01;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub confirmed: bool,
    pub ending: Ending,
    pub tolerance: f64,
    pub tuned_fields: Vec<String>,
    pub aims: Vec<LevelTargetResult>,
    /// The confirmed edits, or else those that were played last. A new level's are to its copy of the one before.
    pub edits: Vec<Edit>,
    pub insertion: Option<Insertion>,
    /// What the new level alone changes on the others, by moving them up a place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moved_levels: Vec<Contrast>,
    pub ladders_tried: usize,
    /// The first seed of the games on the edits. No earlier game had it or a later one.
    pub first_fresh_seed: u64,
    /// The first games, on the unchanged values.
    pub levels_before: Vec<Option<LevelResult>>,
    pub steps_before: Vec<Step>,
}

/// One criterion, and how the last games bore it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelTargetResult {
    pub level: String,
    /// For a step, the level that it starts from.
    pub from: Option<String>,
    #[serde(rename = "gauge")]
    pub metric: Metric,
    pub target: f64,
    /// The tolerance, as the least and the most that will do.
    pub allowed: [f64; 2],
    pub after: Estimate,
    /// Whether the whole interval is allowed.
    pub within: bool,
}

impl LevelTargetResult {
    pub(super) fn is_ruled_out(&self) -> bool {
        let [least, most] = self.allowed;
        self.after.high.is_some_and(|high| high < least) || self.after.low.is_some_and(|low| low > most)
    }
}

impl Tuning {
    /// The answer in a sentence or two.
    pub fn verdict(&self) -> String {
        let tolerance = self.tolerance;
        let criterion = match self.aims.first() {
            Some(LevelTargetResult { from: Some(_), .. }) => {
                format!("every step lies within {tolerance}% of the even one")
            }
            Some(LevelTargetResult { metric: Metric::WinRate, .. }) => {
                format!("every win rate is within {tolerance} points of its target")
            }
            _ => format!("every score ratio lies within {tolerance}% of its target"),
        };
        let new = self.insertion.as_ref().map_or(String::new(), |it| format!("{} inserted and ", title(&it.name)));
        match self.ending {
            Ending::Confirmed if self.edits.is_empty() && new.is_empty() => format!("No edit is needed: {criterion}."),
            Ending::Confirmed => {
                format!("With {new}{} edited, {criterion} in fresh games.", counted(self.edits.len(), "value"))
            }
            Ending::Unreachable if self.aims.iter().any(|aim| aim.from.is_some() && aim.target <= LEAST_STEP) => {
                "Of two levels that are kept, the later is no harder, so there are no steps to even between them. Let \
                 the games last longer, or give the levels targets."
                    .into()
            }
            Ending::Unreachable | Ending::NoForecast => format!(
                "No values of these fields, in order between the levels that are kept, were found at which {criterion}. \
                 The patch holds the nearest. Give more fields, free more levels, or widen --tolerance."
            ),
            Ending::BudgetSpent => format!(
                "The games ran out before they showed that {criterion}. The patch holds the best values so far, and the \
                 same command with more --games tries further."
            ),
        }
    }
}
