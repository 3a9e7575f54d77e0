//! What a player gains by having a thing, from seats that were played with it and without it.

use super::confidence::Confidence;
use super::estimate::{Estimate, around};
use super::tally::Count;
use std::collections::BTreeMap;

/// A gain of so many standard errors, in so many pairs, is known well enough to take out of the others' readings.
const CLEAR_ERRORS: f64 = 4.0;
const CLEAR_PAIRS: usize = 30;

/// One seat in the two games of a pair.
#[derive(Clone, Debug, Default)]
pub struct SeatPair {
    pub scores: [f64; 2],
    /// Each thing that it had in only one of the games, and in which.
    pub had: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gain {
    /// The pairs in which some seat had the thing in only one game.
    pub pairs: usize,
    /// The mean of those seats' scores with it and without it.
    level: f64,
    gain: f64,
    error: f64,
}

impl Gain {
    /// Of each of `count` things. The pair is the sample, since the seats of a game share its luck.
    /// The pairs are gone through several times, so that nothing need be kept of each.
    pub fn of_each(pairs: impl IntoIterator<Item: AsRef<[SeatPair]>> + Clone, count: usize) -> Vec<Self> {
        let rough = Self::apart_from(pairs.clone(), &vec![0.0; count]);
        let is_clear = |it: &Self| it.pairs >= CLEAR_PAIRS && it.gain.abs() > CLEAR_ERRORS * it.error;
        Self::apart_from(pairs, &rough.iter().map(|it| if is_clear(it) { it.gain } else { 0.0 }).collect::<Vec<_>>())
    }

    /// Each thing's mean difference, less the `known` gains of the others that its seats had.
    fn apart_from(pairs: impl IntoIterator<Item: AsRef<[SeatPair]>> + Clone, known: &[f64]) -> Vec<Self> {
        let mut sums = vec![Sums::default(); known.len()];
        for seats in pairs.clone() {
            for seat in seats.as_ref() {
                seat.had.iter().for_each(|&(thing, _)| sums[thing].level += seat.scores[0].midpoint(seat.scores[1]));
            }
            for (thing, reading) in readings(seats.as_ref(), known) {
                sums[thing].pairs += 1;
                sums[thing].total = [sums[thing].total, reading].into_iter().sum();
            }
        }
        for (thing, reading) in pairs.into_iter().flat_map(|seats| readings(seats.as_ref(), known)) {
            let total = sums[thing].total;
            sums[thing].squares += (reading.events - reading.exposure * total.events / total.exposure).powi(2);
        }
        let gain = |Sums { pairs, level, total: Count { events, exposure }, squares }| {
            let variance = squares * pairs as f64 / (pairs as f64 - 1.0);
            Self { pairs, level: level / exposure, gain: events / exposure, error: variance.sqrt() / exposure }
        };
        sums.into_iter().map(gain).collect()
    }

    /// The mean score without it and with it.
    pub fn sides(self) -> [Option<f64>; 2] {
        [-0.5, 0.5].map(|half| (self.pairs > 0).then_some(self.level + half * self.gain))
    }

    /// In percent of the score without it.
    pub fn percent(self, confidence: Confidence) -> Estimate {
        self.percent_within(confidence.errors(self.pairs))
    }

    /// The standard error of that, or infinity if the games give none.
    pub fn percent_error(self) -> f64 {
        let Estimate { estimate, low, .. } = self.percent_within((self.pairs > 1).then_some(1.0));
        estimate.zip(low).map_or(f64::INFINITY, |(estimate, low)| estimate - low)
    }

    fn percent_within(self, errors: Option<f64>) -> Estimate {
        let Estimate { estimate, low, high } = around((self.pairs > 0).then_some(self.gain), self.error, errors);
        let percent = |gain: f64| {
            let without = self.level - gain / 2.0;
            (without > 0.0).then(|| (100.0 * gain / without).max(-100.0))
        };
        Estimate { estimate: estimate.and_then(percent), low: low.and_then(percent), high: high.and_then(percent) }
    }
}

/// Of one thing, over the pairs that have a reading of it.
#[derive(Clone, Copy, Default)]
struct Sums {
    pairs: usize,
    level: f64,
    total: Count,
    /// Of how far each pair lies from the mean gain.
    squares: f64,
}

/// What one pair says of each thing: the sum of its seats' differences, and how many seats those are.
fn readings(seats: &[SeatPair], known: &[f64]) -> BTreeMap<usize, Count> {
    let sign = |side: usize| if side == 1 { 1.0 } else { -1.0 };
    let mut readings = BTreeMap::<usize, Count>::new();
    for seat in seats {
        let explained: f64 = seat.had.iter().map(|&(thing, side)| sign(side) * known[thing]).sum();
        let rest = seat.scores[1] - seat.scores[0] - explained;
        for &(thing, side) in &seat.had {
            let reading = readings.entry(thing).or_default();
            reading.events += sign(side) * rest + known[thing];
            reading.exposure += 1.0;
        }
    }
    readings
}
