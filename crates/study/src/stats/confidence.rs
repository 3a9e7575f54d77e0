//! How many standard errors an interval needs.

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confidence {
    /// For a number of games that was fixed beforehand. The interval misses with probability `risk`.
    Fixed { risk: f64 },
    /// For looking after any game and stopping at will: with probability `risk`, *any* of the intervals misses.
    ///
    /// This is Robbins' normal mixture boundary. It holds for every number of games, and is tightest near
    /// `planned_games`, where a risk of 5% costs 3.04 standard errors instead of 1.96.
    Sequential { risk: f64, planned_games: f64 },
}

impl Confidence {
    pub const FIXED: Self = Self::Fixed { risk: 0.05 };

    /// The standard errors on each side, given that the error itself is estimated. One game gives none.
    pub fn errors(self, games: usize) -> Option<f64> {
        const PLANNED_PER_PRIOR_GAME: f64 = 8.0;
        /// Below this the quantile loses its precision.
        const LEAST_TAIL: f64 = 1e-12;
        let games = games as f64;
        let student = StudentsT::new(0.0, 1.0, games - 1.0).ok()?;
        let tail = match self {
            Self::Fixed { risk } => risk / 2.0,
            Self::Sequential { risk, planned_games } => {
                let prior = planned_games / PLANNED_PER_PRIOR_GAME;
                let boundary = ((games + prior) * ((games + prior) / (prior * risk * risk)).ln()).sqrt();
                Normal::standard().sf(boundary / games.sqrt())
            }
        };
        (tail >= LEAST_TAIL).then(|| -student.inverse_cdf(tail))
    }
}
