//! What the tuning of a ladder is asked for.

use super::target_text::TargetText;
use crate::setup::{find_playable_level, playable_levels};
use regent_formats::edit::Insertion;
use regent_formats::typed;
use regent_rules::{Fault, Ruleset};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LadderGoal {
    /// With none, every played number that differs between the two ends.
    pub fields: Vec<String>,
    /// With none, the steps are made even.
    pub targets: Vec<LevelTarget>,
    /// The levels that even steps leave alone, beside the two ends.
    pub kept: Vec<String>,
    pub insertion: Option<Insertion>,
    /// In percent of a step or a score ratio, or in points of a win rate.
    pub tolerance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelTarget {
    pub level: String,
    #[serde(rename = "gauge")]
    pub metric: Metric,
    /// A win rate is from 0 to 1.
    pub value: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    ScoreRatio,
    WinRate,
}

impl LadderGoal {
    /// Steps within a fifth of their mean are within 1.5 times one another.
    pub const STEP_TOLERANCE: f64 = 20.0;
    pub const TARGET_TOLERANCE: f64 = 5.0;

    pub(crate) fn metric(&self) -> Metric {
        self.targets.first().map_or(Metric::ScoreRatio, |target| target.metric)
    }
}

impl LevelTarget {
    /// Checks the targets, and sorts them along the ladder. `rules` holds a new level already.
    pub fn list(given: &[TargetText], rules: &Ruleset) -> Result<Vec<Self>, Fault> {
        let targets = given.iter().map(|text| Self::parse(text, rules).map_err(|it| it.at(text.place.clone())));
        let mut targets = targets.collect::<Result<Vec<_>, _>>()?;
        targets
            .sort_by_key(|target| playable_levels(rules).iter().position(|&id| rules.levels[id].name == target.level));
        for (easier, harder) in targets.iter().zip(targets.iter().skip(1)) {
            let cause = match (&easier.level, &harder.level) {
                (one, other) if one == other => format!("{one} has two targets"),
                _ if easier.metric != harder.metric => "the targets mix win rates and score ratios".into(),
                (one, other) if harder.value > easier.value => format!("the targets make {other} easier than {one}"),
                _ => continue,
            };
            return Err(Fault::new(cause));
        }
        Ok(targets)
    }

    fn parse(text: &TargetText, rules: &Ruleset) -> Result<Self, Fault> {
        let unfit =
            |cause: String| Fault::new(cause).hint("write LEVEL=0.8 for a score ratio, or LEVEL=25% for a win rate");
        let (level, figure) = text.parts().map_err(|fault| unfit(fault.cause))?;
        let level = rules.levels[find_playable_level(rules, level)?].name.clone();
        let (metric, number, range, what) = match figure.strip_suffix('%') {
            Some(percent) => (Metric::WinRate, percent, 0.0..=100.0, "a win rate from 0% to 100%"),
            None => (Metric::ScoreRatio, figure, 0.01..=9.0, "a score ratio from 0.01 to 9"),
        };
        let value = typed::decimal(number).filter(|value| range.contains(value));
        let value: f64 = value.ok_or_else(|| unfit(format!("\"{figure}\" is not {what}")))?;
        Ok(Self { level, metric, value: if metric == Metric::WinRate { value / 100.0 } else { value } })
    }
}
