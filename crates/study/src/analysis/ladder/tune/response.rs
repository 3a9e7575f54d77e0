//! How the stand-in's result follows a level's values: a Gaussian process through every batch so far.
//!
//! A point is a level's fields, each from 0 on the easiest level to 1 on the hardest, and last its place in the ladder,
//! which stands for all that is not tuned. Its height is a line in each of these, a rough bend in each, and a smooth
//! term in all together. Each field's weight is learnt, so that the many idle ones take up little of the noise.

use nalgebra::{Cholesky, DMatrix, DVector};

/// The variance of a field's bends, beside that of its slope.
const ROUGHNESS: f64 = 0.1;
/// These three are shares of the span from the easiest level to the hardest.
const INTERACTION: f64 = 0.1;
const LEAST_WEIGHT: f64 = 0.02;
const NUGGET: f64 = 0.004;
/// How far apart two points are when their interaction terms are uncorrelated.
const REACH: f64 = 0.3;
/// The assumed correlation of two levels' games on one seed.
const SEED_CORRELATION: f64 = 0.4;
const REWEIGHINGS: usize = 6;
/// Stands in for a pivot that rounding has taken to 0 or below.
const LEAST_PIVOT: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Reading {
    pub point: Vec<f64>,
    pub height: f64,
    /// The standard deviation of one game.
    pub scatter: f64,
    pub games: f64,
    /// Readings that start at the same seed have correlated noise.
    pub first_game: u64,
}

pub struct Response {
    readings: Vec<Reading>,
    span: f64,
    /// The variance of each coordinate's slope.
    weights: Vec<f64>,
    /// The Cholesky factor of the readings' covariance, and the heights solved by it.
    factor: DMatrix<f64>,
    solved: DVector<f64>,
}

impl Response {
    pub fn fit(readings: Vec<Reading>) -> Self {
        let heights = readings.iter().map(|reading| reading.height);
        let span = (heights.clone().fold(f64::MIN, f64::max) - heights.fold(f64::MAX, f64::min)).max(0.1);
        let coordinates = readings.first().map_or(1, |reading| reading.point.len());
        let weights = vec![span * span / coordinates as f64; coordinates];
        let mut response = Self { readings, span, weights, factor: DMatrix::zeros(0, 0), solved: DVector::zeros(0) };
        response.factorise();
        for _ in 0..REWEIGHINGS {
            response.weights = (0..coordinates).map(|coordinate| response.expected_square(coordinate)).collect();
            response.factorise();
        }
        response
    }

    /// The expected height at a point, and its variance.
    pub fn at(&self, point: &[f64]) -> (f64, f64) {
        let links = self.readings.iter().map(|reading| self.covariance(point, &reading.point));
        self.posterior(links, self.covariance(point, point))
    }

    fn expected_square(&self, coordinate: usize) -> f64 {
        let weight = self.weights[coordinate];
        let links = self.readings.iter().map(|reading| weight * (reading.point[coordinate] - 0.5));
        let (slope, variance) = self.posterior(links, weight);
        (slope * slope + variance).max((LEAST_WEIGHT * self.span).powi(2))
    }

    /// Of a quantity with that prior variance and those covariances with the readings.
    fn posterior(&self, links: impl Iterator<Item = f64>, prior: f64) -> (f64, f64) {
        let links = self.solve(links);
        (links.dot(&self.solved), (prior - links.norm_squared()).max(0.0))
    }

    fn covariance(&self, one: &[f64], other: &[f64]) -> f64 {
        const ANY_LEVEL: f64 = 10.0;
        let mut own = 0.0;
        let mut distance = 0.0;
        for ((one, other), weight) in one.iter().zip(other).zip(&self.weights) {
            own += weight * ((one - 0.5) * (other - 0.5) + ROUGHNESS * (1.0 - (one - other).abs() / 2.0).max(0.0));
            distance += weight * (one - other).powi(2);
        }
        let nearness = (-distance / (2.0 * REACH * REACH * self.weights.iter().sum::<f64>())).exp();
        let nugget = if one == other { NUGGET.powi(2) } else { 0.0 };
        ANY_LEVEL + own + self.span.powi(2) * (INTERACTION.powi(2) * nearness + nugget)
    }

    /// The covariance of two readings, with the noise of their games.
    fn between(&self, first: usize, second: usize) -> f64 {
        let [one, other] = [first, second].map(|place| &self.readings[place]);
        let shared = match first == second {
            true => 1.0,
            false if one.first_game == other.first_game => SEED_CORRELATION,
            false => 0.0,
        };
        self.covariance(&one.point, &other.point) + shared * one.scatter * other.scatter / one.games.max(other.games)
    }

    fn factorise(&mut self) {
        let count = self.readings.len();
        // Only the lower triangle is read.
        let lower =
            DMatrix::from_fn(count, count, |row, column| if column <= row { self.between(row, column) } else { 0.0 });
        self.factor = Cholesky::new_with_substitute(lower, LEAST_PIVOT).expect("the substitute is positive").unpack();
        self.solved = self.solve(self.readings.iter().map(|reading| reading.height));
    }

    fn solve(&self, values: impl Iterator<Item = f64>) -> DVector<f64> {
        let mut solved = DVector::from_iterator(self.readings.len(), values);
        self.factor.solve_lower_triangular_unchecked_mut(&mut solved);
        solved
    }
}
