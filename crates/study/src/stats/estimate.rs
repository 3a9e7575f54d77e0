//! A figure with its interval.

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

    /// To four decimals, which is finer than any batch can measure.
    pub fn rounded(self) -> Self {
        self.map(rounded)
    }

    /// As a change: `+3.5 (+1.0 to +6.0)`.
    pub fn signed(self) -> String {
        match (self.estimate, self.low, self.high) {
            (Some(estimate), Some(low), Some(high)) => format!("{estimate:+.1} ({low:+.1} to {high:+.1})"),
            (Some(estimate), ..) => format!("{estimate:+.1} ({})", self.interval(1)),
            (None, ..) => self.interval(1),
        }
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

/// So many standard errors on each side.
pub fn around(estimate: Option<f64>, error: f64, errors: Option<f64>) -> Estimate {
    let end = |side: f64| Some(estimate? + side * errors? * error);
    Estimate { estimate, low: end(-1.0), high: end(1.0) }
}
