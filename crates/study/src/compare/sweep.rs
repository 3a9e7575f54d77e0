//! How the arrivals follow one value.

use super::Compared;
use crate::stats::{self, Estimate};
use crate::words::title;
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
    pub(super) fn new(key: &str, values: &[String], variants: &[Compared]) -> Self {
        let mut sweep = Self { key: key.into(), values: values.into(), curves: Vec::new() };
        let numbers = sweep.numbers();
        let longest = variants.iter().max_by_key(|variant| variant.summary.eras.len());
        for era in longest.into_iter().flat_map(|variant| &variant.summary.eras).map(|era| &era.era) {
            let arrival = |variant: &Compared| {
                variant.summary.eras.iter().find(|own| own.era == *era).map(|own| own.arrival).unwrap_or_default()
            };
            let arrivals: Vec<Estimate> = variants.iter().map(arrival).collect();
            let points = numbers.iter().flatten().zip(&arrivals).filter_map(|(x, y)| Some((x.ln(), y.estimate?.ln())));
            let exponent = stats::slope(&points.collect::<Vec<_>>()).map(stats::rounded);
            if arrivals.iter().any(|arrival| arrival.estimate.is_some()) {
                sweep.curves.push(Response { era: era.clone(), arrivals, exponent });
            }
        }
        sweep
    }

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
