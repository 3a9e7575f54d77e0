//! Exact quantiles of many whole numbers, in the memory of the distinct ones.

/// How often each value was met, from the least up.
#[derive(Clone, Debug, Default)]
pub struct Histogram(Vec<(i32, u32)>);

impl Histogram {
    pub fn add(&mut self, value: i32) {
        match self.0.binary_search_by_key(&value, |&(value, _)| value) {
            Ok(place) => self.0[place].1 += 1,
            Err(place) => {
                // There are hundreds of these at once, so none is left to double its room.
                if self.0.len() == self.0.capacity() {
                    self.0.reserve_exact(self.0.len() / 4 + 4);
                }
                self.0.insert(place, (value, 1));
            }
        }
    }

    /// As [`quantile`](super::quantile) gives it of the sorted values.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let count: u64 = self.0.iter().map(|&(_, count)| u64::from(count)).sum();
        let position = share * count.checked_sub(1)? as f64;
        let below = self.value_at(position.floor() as u64)?;
        let above = self.value_at(position.ceil() as u64)?;
        Some(below + position.fract() * (above - below))
    }

    fn value_at(&self, position: u64) -> Option<f64> {
        let mut passed = 0;
        let found = self.0.iter().find(|&&(_, count)| {
            passed += u64::from(count);
            passed > position
        });
        found.map(|&(value, _)| value.into())
    }
}

#[cfg(test)]
mod tests {
    use super::Histogram;
    use crate::stats::quantile;

    #[test]
    fn its_quantiles_are_those_of_the_sorted_values() {
        let mut histogram = Histogram::default();
        let mut sorted: Vec<f64> = Vec::new();
        for value in (0..60).map(|n| n * n % 17 - 5) {
            for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                assert_eq!(histogram.quantile(share), quantile(&sorted, share));
            }
            histogram.add(value);
            sorted.push(value.into());
            sorted.sort_by(f64::total_cmp);
        }
    }
}
