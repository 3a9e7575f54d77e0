//! A linear scale with round ticks.

const MOST_INTERVALS: f64 = 5.0;

pub struct Axis {
    /// The ends, in steps.
    first: i64,
    last: i64,
    step: f64,
}

impl Axis {
    pub fn covering(values: impl IntoIterator<Item = f64>) -> Self {
        let ends = values.into_iter().map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or_default();
        let least_step = ((high - low) / MOST_INTERVALS).max(0.5);
        let power = 10_f64.powf(least_step.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|step| step * power >= least_step).unwrap_or(10.0);
        let first = (low / step).floor() as i64;
        Self { first, last: ((high / step).ceil() as i64).max(first + 1), step }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        (self.first..=self.last).map(|tick| tick as f64 * self.step)
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value / self.step - self.first as f64) / (self.last - self.first) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        let ticks = |values: &[f64]| Axis::covering(values.iter().copied()).ticks().collect::<Vec<_>>();
        assert_eq!(ticks(&[0.0, 183.0]), [0.0, 50.0, 100.0, 150.0, 200.0]);
        assert_eq!(ticks(&[-21.0, 7.5]), [-30.0, -20.0, -10.0, 0.0, 10.0]);
        assert_eq!(ticks(&[]), [0.0, 0.5]);
    }
}
