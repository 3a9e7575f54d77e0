//! How the arrivals follow one value.

use crate::stats::Estimate;
use crate::text::words::title;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub key: String,
    /// One for each variant.
    pub values: Vec<String>,
    pub curves: Vec<Response>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    pub era: String,
    /// One for each value, with its own 95% interval.
    pub arrivals: Vec<Estimate>,
    /// The power of the value by which the arrival grows, if the values are positive numbers.
    pub exponent: Option<f64>,
}

impl Sweep {
    /// The values, if all of them are numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.values.iter().map(|value| value.parse().ok().filter(|number: &f64| number.is_finite())).collect()
    }

    /// A header, and a row for each milestone.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let header = [self.key.clone()].into_iter().chain(self.values.clone()).chain(["Power".into()]).collect();
        let row = |curve: &Response| {
            let power = curve.exponent.map_or("-".into(), |power| format!("{power:.2}"));
            let turns = curve.arrivals.iter().map(|arrival| format!("{arrival:.0}"));
            [title(&curve.era)].into_iter().chain(turns).chain([power]).collect()
        };
        [header].into_iter().chain(self.curves.iter().map(row)).collect()
    }
}
