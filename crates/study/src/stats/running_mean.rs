//! A mean of values that are not kept.

use super::confidence::Confidence;
use super::estimate::{Estimate, around};

#[derive(Clone, Copy, Debug, Default)]
pub struct RunningMean {
    count: usize,
    sum: f64,
    /// Of the distances from the mean, by Welford's method.
    squares: f64,
}

impl RunningMean {
    pub fn add(&mut self, value: f64) {
        let before = self.mean().unwrap_or(value);
        self.count += 1;
        self.sum += value;
        self.squares += (value - before).powi(2) * (self.count - 1) as f64 / self.count as f64;
    }

    fn mean(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }

    /// With Student's 95% interval.
    pub fn estimate(self) -> Estimate {
        let count = self.count as f64;
        around(self.mean(), (self.squares / (count - 1.0) / count).sqrt(), Confidence::FIXED.errors(self.count))
    }
}

#[cfg(test)]
mod tests {
    use super::RunningMean;
    use crate::stats::mean;

    #[test]
    fn it_is_the_mean_of_the_kept_values() {
        let values: Vec<f64> = (0..40).map(|n| 1e4 + f64::from(n * n % 17) / 3.0).collect();
        let mut running = RunningMean::default();
        for (count, &value) in values.iter().enumerate() {
            assert_eq!(running.estimate().rounded(), mean(&values[..count]).rounded());
            running.add(value);
        }
    }
}
