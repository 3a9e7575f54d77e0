//! What is found of a ladder that is played.

use super::result::{LevelGames, Shift};
use super::sheet::Sheet;
use super::steps::{Step, steps, unevenness};
use super::tuning::Tuning;
use crate::analysis::summary::Summary;
use serde::{Deserialize, Serialize};

/// A ladder that was played, as `result.json` gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    #[serde(flatten)]
    pub sheet: Sheet,
    pub steps: Vec<Step>,
    /// The largest step over the smallest, if every step is a fall.
    pub unevenness: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ablation: Option<Ablation>,
    /// In the real Civ4, in place of the stand-in's results and the steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pace: Vec<LevelPace>,
    #[serde(flatten)]
    pub tuning: Option<Tuning>,
}

/// The AIs' games on one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelPace {
    pub level: String,
    #[serde(flatten)]
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ablation {
    pub level: String,
    /// The level whose values the fields are set to.
    pub reference: String,
    /// From the level to the reference itself.
    pub whole: Shift,
    /// Those beyond noise, the weightiest first, and then the rest by name. Their intervals hold all together.
    pub fields: Vec<Worth>,
    /// The games for each field at which one that is worth [`Ablation::SMALL_PERCENT`] would probably be clear.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games_needed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worth {
    pub field: String,
    pub value: String,
    pub set_to: String,
    /// What the stand-in gains by that.
    #[serde(flatten)]
    pub shift: Shift,
    /// Whether the change in the score ratio is beyond noise, among so many fields.
    pub clear: bool,
    /// Whether the level is the AIs' own and they read the field from it, so that it changed for them too.
    pub moves_ai_too: bool,
}

impl Ladder {
    /// `played` has an item for each level of the sheet: its place in the ladder, and its games if it had any.
    pub(super) fn new(mut sheet: Sheet, played: &[(usize, Option<LevelGames>)]) -> Self {
        for (level, (_, games)) in sheet.levels.iter_mut().zip(played) {
            level.result = games.as_ref().map(LevelGames::result);
        }
        let levels = sheet.levels.iter().zip(played);
        let levels = levels.filter_map(|(level, (place, games))| Some((*place, &*level.row.name, games.as_ref()?)));
        let steps = steps(&levels.collect::<Vec<_>>());
        Self { unevenness: unevenness(&steps), sheet, steps, ablation: None, pace: Vec::new(), tuning: None }
    }
}
