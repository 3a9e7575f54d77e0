//! Means, shares, quantiles and slopes.

use super::confidence::Confidence;
use super::estimate::{Estimate, around};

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
