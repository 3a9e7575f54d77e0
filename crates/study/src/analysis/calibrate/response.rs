//! How arrival responds to cost: for each era, log arrival as a linear function of the levers' positions.
//!
//! It is a weighted least-squares fit over all batches, with a prior on the slopes so that it can say something after
//! the first. The true response bends, so a batch counts for less the further its costs are from the latest batch's.

use nalgebra::{DMatrix, DVector};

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
    centre: DVector<f64>,
    /// The log arrival at the centre, then a slope for each lever.
    terms: DVector<f64>,
    covariance: DMatrix<f64>,
}

impl Response {
    pub fn fit<'p>(prior_slopes: &[f64], centre: &[f64], readings: impl Iterator<Item = Reading<'p>>) -> Self {
        const UNKNOWN_LEVEL: f64 = 10.0;
        let centre = DVector::from_row_slice(centre);
        let prior = DVector::from_row_slice(prior_slopes).insert_row(0, 0.0);
        let doubts =
            prior.map_with_location(|row, _, slope| if row == 0 { UNKNOWN_LEVEL } else { 0.03 + 0.35 * slope });
        let mut information = DMatrix::from_diagonal(&doubts.map(|doubt| doubt.powi(-2)));
        let mut evidence = &information * prior;
        for reading in readings {
            let (design, bend) = design(&centre, reading.positions);
            let weight = (reading.error.powi(2) + bend.powi(2)).recip();
            information += &design * design.transpose() * weight;
            evidence += design * weight * reading.log_arrival;
        }
        let factors = information.cholesky().expect("the prior makes the matrix positive definite");
        Self { centre, terms: factors.solve(&evidence), covariance: factors.inverse() }
    }

    pub fn log_arrival(&self, positions: &[f64]) -> f64 {
        self.terms.dot(&design(&self.centre, positions).0)
    }

    /// The standard error of [`Self::log_arrival`].
    pub fn error(&self, positions: &[f64]) -> f64 {
        let (design, bend) = design(&self.centre, positions);
        (design.dot(&(&self.covariance * &design)).max(0.0) + bend.powi(2)).sqrt()
    }

    pub fn slope(&self, lever: usize) -> f64 {
        self.terms[lever + 1]
    }

    /// The power by which the arrival follows all costs together.
    pub fn total_slope(&self) -> f64 {
        self.terms.iter().skip(1).sum()
    }

    /// Where one lever must stand for an arrival, with the others where they are.
    pub fn position_for(&self, log_arrival: f64, lever: usize, positions: &[f64]) -> f64 {
        positions[lever] + (log_arrival - self.log_arrival(positions)) / self.slope(lever).max(LEAST_SLOPE)
    }
}

/// What the terms are multiplied by at these positions, and the error of a straight line there.
fn design(centre: &DVector<f64>, positions: &[f64]) -> (DVector<f64>, f64) {
    let offsets = DVector::from_row_slice(positions) - centre;
    let bend = BEND * offsets.norm_squared();
    (offsets.insert_row(0, 1.0), bend)
}
