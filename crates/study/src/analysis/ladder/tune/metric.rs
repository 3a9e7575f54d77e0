//! How games are read on each metric.

use crate::analysis::ladder::result::LevelGames;
use crate::experiment::Metric;
use crate::stats::{Confidence, Estimate, paired};

impl Metric {
    /// A value's *height*: the value on a scale where the effects of fields roughly add up.
    pub(super) fn height(self, value: f64) -> f64 {
        match self {
            Self::ScoreRatio => value.ln(),
            Self::WinRate => value.clamp(0.0, 1.0).sqrt().asin(),
        }
    }

    /// A batch's height, and the standard deviation that one game gives it.
    pub(super) fn read(self, games: &LevelGames) -> (f64, f64) {
        /// A floor, for games that all went alike or are too few to show their scatter.
        const LEAST_SCATTER: f64 = 0.02;
        let count = games.0.len() as f64;
        match self {
            Self::WinRate => (self.height(games.wins() as f64 / count), 0.5),
            Self::ScoreRatio => {
                let mean = games.mean_ratio();
                let ratios = games.values(|game| game.score_ratio);
                let squares: f64 = ratios.iter().map(|ratio| (ratio / mean - 1.0).powi(2)).sum();
                (self.height(mean), (squares / (count - 1.0).max(1.0)).sqrt().max(LEAST_SCATTER))
            }
        }
    }

    pub(super) fn estimate(self, games: &LevelGames, confidence: Confidence) -> Estimate {
        let games = games.0.values();
        match self {
            Self::WinRate => paired::share(&games.map(|game| (false, game.won)).collect::<Vec<_>>(), confidence),
            Self::ScoreRatio => {
                paired::mean(&games.map(|game| (0.0, game.score_ratio)).collect::<Vec<_>>(), confidence)
            }
        }
        .map(|value| value.max(0.0))
    }

    pub(super) fn band(self, value: f64, tolerance: f64) -> [f64; 2] {
        let allowed = tolerance / 100.0 * if self == Self::WinRate { 1.0 } else { value };
        [(value - allowed).max(0.0), value + allowed]
    }
}
