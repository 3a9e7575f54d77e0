//! How arrival responds to cost: for each era, log arrival as a linear function of the levers' log factors.
//!
//! It is a weighted least-squares fit over all batches, with a prior on the slopes so that it can say something after
//! the first. The true response bends, so a batch counts for less the further its costs are from the latest batch's.

use crate::stats::dot;

/// The error of a straight line, for each squared unit of distance between two sets of positions.
const BEND: f64 = 0.06;
/// Whatever noise suggests, dearer techs do not bring their era sooner.
const LEAST_SLOPE: f64 = 0.04;

/// What one batch says of one era.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'p> {
    pub positions: &'p [f64],
    pub log_arrival: f64,
    pub error: f64,
}

#[derive(Clone, Debug)]
pub struct Response {
    centre: Vec<f64>,
    /// The log arrival at the centre, then a slope for each lever.
    terms: Vec<f64>,
    covariance: Vec<Vec<f64>>,
}

impl Response {
    pub fn fit<'p>(prior_slopes: &[f64], centre: &[f64], readings: impl Iterator<Item = Reading<'p>>) -> Self {
        const UNKNOWN_LEVEL: f64 = 10.0;
        let terms: Vec<f64> = [0.0].iter().chain(prior_slopes).copied().collect();
        let doubt = |index: usize| if index == 0 { UNKNOWN_LEVEL } else { 0.03 + 0.35 * terms[index] };
        let row = |i: usize| (0..terms.len()).map(|j| if i == j { doubt(i).powi(2) } else { 0.0 }).collect();
        let mut response = Self { centre: centre.into(), covariance: (0..terms.len()).map(row).collect(), terms };
        readings.for_each(|reading| response.learn(reading));
        response
    }

    /// One step of recursive least squares, which needs no matrix inverse.
    fn learn(&mut self, reading: Reading) {
        let surprise = reading.log_arrival - self.log_arrival(reading.positions);
        let variance = self.error(reading.positions).powi(2) + reading.error.powi(2);
        let shared = self.shared(&self.design(reading.positions));
        for ((term, row), own) in self.terms.iter_mut().zip(&mut self.covariance).zip(&shared) {
            *term += own * surprise / variance;
            row.iter_mut().zip(&shared).for_each(|(cell, other)| *cell -= own * other / variance);
        }
    }

    pub fn log_arrival(&self, positions: &[f64]) -> f64 {
        dot(&self.terms, &self.design(positions))
    }

    /// The standard error of [`Self::log_arrival`].
    pub fn error(&self, positions: &[f64]) -> f64 {
        let design = self.design(positions);
        let bend = BEND * dot(&design[1..], &design[1..]);
        (dot(&design, &self.shared(&design)).max(0.0) + bend * bend).sqrt()
    }

    pub fn slope(&self, lever: usize) -> f64 {
        self.terms[lever + 1]
    }

    /// Where one lever must stand for an arrival, with the others where they are.
    pub fn position_for(&self, log_arrival: f64, lever: usize, positions: &[f64]) -> f64 {
        positions[lever] + (log_arrival - self.log_arrival(positions)) / self.slope(lever).max(LEAST_SLOPE)
    }

    fn design(&self, positions: &[f64]) -> Vec<f64> {
        [1.0].into_iter().chain(positions.iter().zip(&self.centre).map(|(at, centre)| at - centre)).collect()
    }

    fn shared(&self, design: &[f64]) -> Vec<f64> {
        self.covariance.iter().map(|row| dot(row, design)).collect()
    }
}
