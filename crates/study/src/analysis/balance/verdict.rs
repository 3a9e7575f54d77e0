//! From an interval of worth to a verdict.

use crate::stats::Estimate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Strong,
    Weak,
    Unused,
    /// Neither of the others was shown.
    Ordinary,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
            Self::Unused => "unused",
            Self::Ordinary => "ordinary",
        }
    }
}

/// The worth of an ordinary thing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// The median worth, or 0 if too few things were measured to have one.
    pub typical: f64,
    pub margin: f64,
}

impl Band {
    pub fn ends(self) -> [f64; 2] {
        [self.typical - self.margin, self.typical + self.margin]
    }

    /// `None` if the interval lies across an end of the band.
    pub fn judge(self, worth: Estimate) -> Option<Verdict> {
        let [least, most] = self.ends();
        match (worth.low, worth.high) {
            (Some(low), _) if low > most => Some(Verdict::Strong),
            (_, Some(high)) if high < least => Some(Verdict::Weak),
            _ => worth.lies_within(least, most).then_some(Verdict::Ordinary),
        }
    }

    /// About how many games would give a verdict, rounded up to two digits. An estimate that may be noise is no guide,
    /// so the thing is then taken to be typical.
    pub fn games_needed(self, worth: Estimate, games: usize) -> Option<u64> {
        const MOST: f64 = 1e6;
        let (low, high) = worth.low.zip(worth.high)?;
        let likely = if (low..=high).contains(&self.typical) { self.typical } else { worth.estimate? };
        // A wide interval of a ratio is lopsided, and narrows evenly only in its logarithm.
        let reach = (100.0 + likely) * ((100.0 + high) / (100.0 + low)).ln() / 2.0;
        let room = self.ends().map(|end| (end - likely).abs()).into_iter().fold(f64::INFINITY, f64::min);
        let needed = (games as f64 * (reach / room).powi(2)).max(games as f64 + 1.0);
        let step = 10_f64.powf(needed.log10().floor() - 1.0).max(1.0);
        (needed <= MOST).then(|| ((needed / step).ceil() * step) as u64)
    }
}
