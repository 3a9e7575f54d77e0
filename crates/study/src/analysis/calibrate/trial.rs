//! The games played on one set of costs, and what they say of each target.

use super::response::Reading;
use crate::experiment::Goal;
use crate::record::Games;
use crate::run::{Purpose, Round, Variant};
use crate::stats::{self, Confidence, Estimate, Waits};
use std::ops::Range;

pub struct Trial {
    pub purpose: Purpose,
    /// The logarithm of each lever's factor.
    pub positions: Vec<f64>,
    pub variant: Variant,
    pub games: Range<u64>,
    pub confidence: Confidence,
    /// The turn at which its games are stopped.
    pub horizon: Option<i32>,
    /// One for each target, as are the `measures`.
    pub waits: Vec<Waits>,
    pub measures: Vec<Measure>,
    /// The length of the longest game.
    pub last_turn: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub arrival: Estimate,
    /// The standard error of the log arrival.
    pub error: f64,
}

impl Trial {
    pub fn size(&self) -> u64 {
        self.games.end - self.games.start
    }

    pub fn add(&mut self, games: &Games, goal: &Goal) {
        const UNKNOWN_ERROR: f64 = 0.15;
        const LEAST_ERROR: f64 = 0.001;
        for game in games.iter() {
            self.last_turn = self.last_turn.max(game.turns);
            self.waits.iter_mut().zip(&goal.targets).for_each(|(waits, it)| waits.add(&goal.who.waits(&game, &it.era)));
        }
        let measure = |waits: &Waits| {
            let curve = waits.survival();
            let error = curve.relative_error().unwrap_or(UNKNOWN_ERROR).max(LEAST_ERROR);
            Measure { arrival: curve.median(self.confidence).rounded(), error }
        };
        self.measures = self.waits.iter().map(measure).collect();
    }

    pub fn has_reached(&self, target: usize) -> bool {
        self.measures[target].arrival.estimate.is_some()
    }

    /// An era that was not reached is taken to come somewhat after the games' end, which tells the fit which way to go.
    pub fn reading(&self, target: usize) -> Reading<'_> {
        const PAST_THE_END: f64 = 1.2;
        let Measure { arrival, error } = self.measures[target];
        let turn = arrival.estimate.unwrap_or(PAST_THE_END * f64::from(self.last_turn));
        Reading { positions: &self.positions, log_arrival: turn.max(0.5).ln(), error }
    }

    pub fn hits(&self, target: usize, goal: &Goal) -> bool {
        goal.is_hit(target, self.measures[target].arrival)
    }

    pub fn round(&self, first_seed: u64) -> Round {
        Round {
            purpose: self.purpose,
            first_seed: first_seed.wrapping_add(self.games.start),
            games: self.size(),
            factors: self.positions.iter().map(|position| stats::rounded(position.exp())).collect(),
            arrivals: self.measures.iter().map(|measure| measure.arrival).collect(),
        }
    }
}
