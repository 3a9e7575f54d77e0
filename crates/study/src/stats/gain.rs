//! What a player gains by having a thing, from seats that were played with it and without it.

use super::confidence::Confidence;
use super::estimate::{Estimate, around};
use super::tally::{Count, Tally};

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
    pub fn of_each(pairs: &[Vec<SeatPair>], count: usize) -> Vec<Self> {
        let rough = Self::apart_from(pairs, &vec![0.0; count]);
        let is_clear = |it: &Self| it.pairs >= CLEAR_PAIRS && it.gain.abs() > CLEAR_ERRORS * it.error;
        Self::apart_from(pairs, &rough.iter().map(|it| if is_clear(it) { it.gain } else { 0.0 }).collect::<Vec<_>>())
    }

    /// Each thing's mean difference, less the `known` gains of the others that its seats had.
    fn apart_from(pairs: &[Vec<SeatPair>], known: &[f64]) -> Vec<Self> {
        let sign = |side: usize| if side == 1 { 1.0 } else { -1.0 };
        let mut readings: Vec<Vec<(usize, Count)>> = vec![Vec::new(); known.len()];
        let mut levels = vec![0.0; known.len()];
        for (pair, seat) in pairs.iter().enumerate().flat_map(|(pair, seats)| seats.iter().map(move |it| (pair, it))) {
            let explained: f64 = seat.had.iter().map(|&(thing, side)| sign(side) * known[thing]).sum();
            let rest = seat.scores[1] - seat.scores[0] - explained;
            for &(thing, side) in &seat.had {
                let reading = Count { events: sign(side) * rest + known[thing], exposure: 1.0 };
                match readings[thing].last_mut().filter(|(last, _)| *last == pair) {
                    Some((_, sum)) => *sum = [*sum, reading].into_iter().sum(),
                    None => readings[thing].push((pair, reading)),
                }
                levels[thing] += seat.scores[0].midpoint(seat.scores[1]);
            }
        }
        let gain = |(readings, level): (Vec<_>, f64)| {
            let tally: Tally = readings.into_iter().collect();
            let Count { events, exposure } = tally.total();
            Self { pairs: tally.games(), level: level / exposure, gain: events / exposure, error: tally.error() }
        };
        readings.into_iter().zip(levels).map(gain).collect()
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
