//! An arrival, measured as it was in the real games.

use crate::record::{GameRecord, PlayerRecord};
use crate::stats;

/// The median over the original players, or `None` if half never arrive. One that was eliminated first is left out.
pub fn median_arrival(games: &[GameRecord], era: &str) -> Option<f64> {
    let starters = games.iter().flat_map(|game| &game.players).filter(|player| player.colony_of.is_none());
    let turn = |player: &PlayerRecord| match player.era_turns.get(era) {
        Some(&turn) => Some(turn.into()),
        None => player.eliminated.is_none().then_some(f64::INFINITY),
    };
    median(starters.filter_map(turn))
}

/// `None` also if it is infinite.
pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    stats::quantile(&sorted, 0.5).filter(|median| median.is_finite())
}
