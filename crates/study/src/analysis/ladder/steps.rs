//! The steps between neighbouring levels, and which of them are out of line.

use super::result::{LevelGames, Shift};
use crate::stats::{Estimate, quantile};
use serde::{Deserialize, Serialize};

/// A smaller step in the logarithm of the score ratio is flat on any ladder.
const LEAST_STEP: f64 = 0.02;
const FLAT_SHARE: f64 = 1.0 / 3.0;
const CLIFF_TIMES: f64 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub from: String,
    pub to: String,
    /// How far the logarithm of the mean score ratio falls.
    pub size: Estimate,
    pub win_rate: Estimate,
    pub lead_turns: Estimate,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Flat,
    Backwards,
    Cliff,
}

impl Mark {
    pub fn name(self) -> &'static str {
        ["flat", "backwards", "cliff"][self as usize]
    }

    /// The estimate must pass the bar, and the interval must rule out a step like the `others`.
    fn of(size: Estimate, others: &[f64]) -> Option<Self> {
        let estimate = size.estimate?;
        let low = size.low?;
        let high = size.high?;
        let usual = quantile(others, 0.5).filter(|&usual| usual > LEAST_STEP);
        match usual {
            _ if high < 0.0 && estimate < -LEAST_STEP => Some(Self::Backwards),
            _ if high < LEAST_STEP || estimate == 0.0 => Some(Self::Flat),
            Some(usual) if estimate < FLAT_SHARE * usual && high < usual => Some(Self::Flat),
            Some(usual) if estimate > CLIFF_TIMES * usual && low > usual => Some(Self::Cliff),
            None if !others.is_empty() && low > CLIFF_TIMES * LEAST_STEP => Some(Self::Cliff),
            _ => None,
        }
    }
}

/// Each level comes with its place in the ladder, since a step over levels that were not played counts as several.
pub(super) fn steps(levels: &[(usize, &str, &LevelGames)]) -> Vec<Step> {
    let step = |pair: &[(usize, &str, &LevelGames)]| {
        let (below, from, easier) = pair[0];
        let (above, to, harder) = pair[1];
        let Shift { win_rate, lead_turns, .. } = easier.shift(harder);
        let size = harder.shift(easier).log_score_ratio;
        (Step { from: from.into(), to: to.into(), size, win_rate, lead_turns, mark: None }, (above - below) as f64)
    };
    let steps: Vec<(Step, f64)> = levels.windows(2).map(step).collect();
    let marked = |(place, (step, span)): (usize, &(Step, f64))| {
        let others = steps.iter().enumerate().filter(|(other, _)| *other != place);
        let mut others: Vec<f64> = others.filter_map(|(_, (step, span))| Some(step.size.estimate? / span)).collect();
        others.sort_by(f64::total_cmp);
        Step { mark: Mark::of(step.size.map(|size| size / span), &others), ..step.clone() }
    };
    steps.iter().enumerate().map(marked).collect()
}

/// The largest step over the smallest, if every step is a fall.
pub(super) fn unevenness(steps: &[Step]) -> Option<f64> {
    let sizes = steps.iter().map(|step| step.size.estimate).collect::<Option<Vec<f64>>>()?;
    let least = sizes.iter().copied().reduce(f64::min)?;
    let most = sizes.iter().copied().reduce(f64::max)?;
    (least > 0.0 && sizes.len() > 1).then(|| crate::stats::rounded(most / least))
}
