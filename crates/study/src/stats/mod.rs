//! Statistics as pure functions of numbers. Games are independent; the players of one game are not.

mod confidence;
mod looks;
pub mod paired;
mod survival;
mod tally;

pub use confidence::Confidence;
pub use looks::{Look, looks};
pub use survival::{Survival, Wait};
pub use tally::{Count, Tally, holm_bar, pooled_median};

use serde::{Deserialize, Serialize};
use std::fmt;

/// A figure and its interval. What the games cannot tell is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Estimate {
    pub fn lies_within(self, low: f64, high: f64) -> bool {
        self.low.is_some_and(|own| own >= low) && self.high.is_some_and(|own| own <= high)
    }

    pub fn excludes_zero(self) -> bool {
        self.low.is_some_and(|low| low > 0.0) || self.high.is_some_and(|high| high < 0.0)
    }

    /// The figure and the interval's ends, as far as they are known.
    pub fn points(self) -> impl Iterator<Item = f64> {
        [self.low, self.estimate, self.high].into_iter().flatten()
    }

    pub fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { estimate: self.estimate.map(&convert), low: self.low.map(&convert), high: self.high.map(&convert) }
    }

    /// Without the digits that no number of games would earn.
    pub fn rounded(self) -> Self {
        self.map(rounded)
    }

    /// The interval alone, in words.
    pub fn interval(self, decimals: usize) -> String {
        match (self.low, self.high) {
            (Some(low), Some(high)) => format!("{low:.decimals$} to {high:.decimals$}"),
            (Some(low), None) => format!("{low:.decimals$} or more"),
            (None, Some(high)) => format!("{high:.decimals$} or less"),
            (None, None) => "too few games".into(),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1);
        match self.estimate {
            Some(estimate) => write!(f, "{estimate:.decimals$} ({})", self.interval(decimals)),
            None => f.write_str("not reached"),
        }
    }
}

pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// The mean of one value a game, with Student's 95% interval.
pub fn mean(values: &[f64]) -> Estimate {
    let count = values.len() as f64;
    let mean = (count > 0.0).then(|| values.iter().sum::<f64>() / count);
    around(mean, (variance(values) / count).sqrt(), Confidence::FIXED.errors(values.len()))
}

/// A sample's variance.
pub fn variance(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)
}

/// A share of games, with Wilson's 95% interval, which holds near 0 and 1 too.
pub fn share(hits: usize, games: usize) -> Estimate {
    const Z: f64 = 1.959_964;
    if games == 0 {
        return Estimate::default();
    }
    let hits = hits as f64;
    let games = games as f64;
    let centre = (hits + Z * Z / 2.0) / (games + Z * Z);
    let half_width = Z * (hits * (games - hits) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    let end = |side: f64| Some((centre + side * half_width).clamp(0.0, 1.0));
    Estimate { estimate: Some(hits / games), low: end(-1.0), high: end(1.0) }
}

/// A quantile of sorted values, interpolated between neighbours.
pub fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    let position = share * sorted.len().checked_sub(1)? as f64;
    let below = sorted[position.floor() as usize];
    let above = sorted[position.ceil() as usize];
    Some(below + position.fract() * (above - below))
}

/// The least-squares slope through points, if they give one.
pub fn slope(points: &[(f64, f64)]) -> Option<f64> {
    let centre = points.iter().map(|point| point.0).sum::<f64>() / points.len() as f64;
    let (rise, run) = points
        .iter()
        .fold((0.0, 0.0), |(rise, run), &(x, y)| (rise + (x - centre) * y, run + (x - centre) * (x - centre)));
    Some(rise / run).filter(|slope| run > 1e-12 && slope.is_finite())
}

pub(crate) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// So many standard errors on each side.
fn around(estimate: Option<f64>, error: f64, errors: Option<f64>) -> Estimate {
    let end = |side: f64| Some(estimate? + side * errors? * error);
    Estimate { estimate, low: end(-1.0), high: end(1.0) }
}
