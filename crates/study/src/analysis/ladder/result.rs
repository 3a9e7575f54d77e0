//! How the stand-in fares against the AIs: in one game, over a batch, and from one batch to another on the same seeds.

use crate::record::{GameRecord, Games, PlayerRecord};
use crate::setup::MeasuredSeats;
use crate::stats::{self, Confidence, Estimate, paired};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A stand-in that has wiped out its rivals would have no finite ratio, and one such game would dominate a mean.
const MOST_RATIO: f64 = 10.0;
/// So that a level on which the stand-in always dies still has a logarithm.
const LEAST_MEAN_RATIO: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct GameResult {
    pub won: bool,
    pub score_ratio: f64,
    pub lead: f64,
}

/// The games of one level, by seed.
#[derive(Clone, Debug, Default)]
pub(super) struct LevelGames(pub BTreeMap<u64, GameResult>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelResult {
    pub games: usize,
    pub win_rate: Estimate,
    pub score_ratio: Estimate,
    pub lead_turns: Estimate,
}

/// From one batch to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    /// In the logarithm of the mean score ratio.
    pub log_score_ratio: Estimate,
    pub win_rate: Estimate,
    pub lead_turns: Estimate,
}

impl Shift {
    /// By how many percent the mean score ratio grows. An interval wider than any two ratios can be apart says nothing.
    pub fn gain_percent(&self) -> Estimate {
        let Estimate { estimate, low, high } = self.log_score_ratio;
        let is_void = low.zip(high).is_some_and(|(low, high)| high - low > (MOST_RATIO / LEAST_MEAN_RATIO).ln());
        let told = if is_void { Estimate { estimate, ..Estimate::default() } } else { self.log_score_ratio };
        told.map(|log| 100.0 * log.exp_m1())
    }
}

impl GameResult {
    fn of(game: &GameRecord) -> Option<Self> {
        let human = curve(game, MeasuredSeats::Human);
        let ai = curve(game, MeasuredSeats::Ai);
        let own = human.last()?.1;
        let theirs = ai.last()?.1;
        let best = |who: MeasuredSeats| who.players(game).map(last_score).fold(0.0, f64::max);
        let is_human =
            |seat: usize| game.players.get(seat).is_some_and(|player| MeasuredSeats::Human.counts(player.role));
        Some(Self {
            won: game.winner.map_or_else(|| best(MeasuredSeats::Human) > best(MeasuredSeats::Ai), is_human),
            score_ratio: if own == theirs { 1.0 } else { (own / theirs).min(MOST_RATIO) },
            lead: if own >= theirs { turns_since(&human, theirs) } else { -turns_since(&ai, own) },
        })
    }
}

fn last_score(player: &PlayerRecord) -> f64 {
    let score = player.score.or(player.history.score.last().copied()).filter(|_| player.eliminated.is_none());
    score.map_or(0.0, |score| score.max(0).into())
}

/// The mean score of some seats at each turn of the history, and at the end. An eliminated player scores 0.
fn curve(game: &GameRecord, who: MeasuredSeats) -> Vec<(f64, f64)> {
    let players: Vec<&PlayerRecord> = who.players(game).collect();
    let Some(longest) = players.iter().map(|player| &player.history.turn).max_by_key(|turns| turns.len()) else {
        return Vec::new();
    };
    let mean = |score: &dyn Fn(&PlayerRecord) -> f64| {
        players.iter().map(|player| score(player)).sum::<f64>() / players.len() as f64
    };
    let point = |(place, &turn): (usize, &i32)| {
        (turn.into(), mean(&|player| player.history.score.get(place).map_or(0.0, |&score| score.into())))
    };
    longest.iter().enumerate().map(point).chain([(game.turns.into(), mean(&last_score))]).collect()
}

/// How long before its end a curve first reached a score.
fn turns_since(curve: &[(f64, f64)], score: f64) -> f64 {
    let (end, last) = curve[curve.len() - 1];
    match curve.iter().position(|point| point.1 >= score).filter(|_| last > score) {
        None => 0.0,
        Some(0) => end - curve[0].0,
        Some(place) => {
            let (before, low) = curve[place - 1];
            let (after, high) = curve[place];
            end - before - (after - before) * (score - low) / (high - low)
        }
    }
}

impl LevelGames {
    pub fn of(games: &Games) -> Self {
        Self(games.iter().filter_map(|game| Some((game.seed, GameResult::of(&game)?))).collect())
    }

    pub fn values(&self, measure: fn(&GameResult) -> f64) -> Vec<f64> {
        self.0.values().map(measure).collect()
    }

    pub fn mean_ratio(&self) -> f64 {
        let ratios = self.values(|game| game.score_ratio);
        (ratios.iter().sum::<f64>() / ratios.len() as f64).max(LEAST_MEAN_RATIO)
    }

    pub fn wins(&self) -> usize {
        self.0.values().filter(|game| game.won).count()
    }

    pub fn result(&self) -> LevelResult {
        LevelResult {
            games: self.0.len(),
            win_rate: stats::share(self.wins(), self.0.len()).rounded(),
            score_ratio: stats::mean(&self.values(|game| game.score_ratio)).map(|ratio| ratio.max(0.0)).rounded(),
            lead_turns: stats::mean(&self.values(|game| game.lead)).rounded(),
        }
    }

    fn pairs<T>(&self, to: &Self, measure: impl Fn(&GameResult) -> T) -> Vec<(T, T)> {
        self.0.iter().filter_map(|(seed, game)| Some((measure(game), measure(to.0.get(seed)?)))).collect()
    }

    /// The error of a mean's logarithm is that of its values over the mean. One batch may have more of the seeds, and
    /// a game of the other then weighs the more.
    pub fn log_shift(&self, to: &Self, confidence: Confidence) -> Estimate {
        let seeds: BTreeSet<u64> = self.0.keys().chain(to.0.keys()).copied().collect();
        let first = self.mean_ratio();
        let second = to.mean_ratio();
        let pull = |batch: &Self, mean: f64, seed| {
            let weight = seeds.len() as f64 / batch.0.len() as f64;
            batch.0.get(seed).map_or(0.0, |game: &GameResult| weight * (game.score_ratio / mean - 1.0))
        };
        let pairs: Vec<_> = seeds.iter().map(|seed| (pull(self, first, seed), pull(to, second, seed))).collect();
        let around = paired::mean(&pairs, confidence);
        around.map(|value| value - around.estimate.unwrap_or(0.0) + (second / first).ln())
    }

    pub fn shift(&self, to: &Self) -> Shift {
        self.shift_at(to, Confidence::FIXED)
    }

    pub fn shift_at(&self, to: &Self, confidence: Confidence) -> Shift {
        Shift {
            log_score_ratio: self.log_shift(to, confidence).rounded(),
            win_rate: paired::share(&self.pairs(to, |game| game.won), confidence).rounded(),
            lead_turns: paired::mean(&self.pairs(to, |game| game.lead), confidence).rounded(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{History, SeatRole};

    fn game(seats: &[(SeatRole, &[i32])], winner: Option<usize>) -> GameResult {
        let player = |&(role, scores): &(SeatRole, &[i32])| {
            let kept = &scores[..scores.len().min(3)];
            let history = History { turn: [0, 10, 20][..kept.len()].into(), score: kept.into(), ..History::default() };
            let score = scores.get(3).copied();
            let eliminated = (scores.len() < 4).then_some(15);
            PlayerRecord { role, history, score, eliminated, ..PlayerRecord::default() }
        };
        let players = seats.iter().map(player).collect();
        GameResult::of(&GameRecord { turns: 30, winner, players, ..GameRecord::default() }).unwrap()
    }

    #[test]
    fn the_lead_is_how_long_ago_the_side_ahead_had_the_others_last_score() {
        let quick: &[i32] = &[0, 100, 200, 300];
        let slow: &[i32] = &[0, 50, 100, 150];
        let ahead = game(&[(SeatRole::Human, quick), (SeatRole::Ai, slow)], None);
        assert_eq!(ahead, GameResult { won: true, score_ratio: 2.0, lead: 15.0 });
        let behind = game(&[(SeatRole::Human, slow), (SeatRole::Ai, quick)], None);
        assert_eq!(behind, GameResult { won: false, score_ratio: 0.5, lead: -15.0 });
        assert!(game(&[(SeatRole::Human, slow), (SeatRole::Ai, quick)], Some(0)).won);
    }

    #[test]
    fn a_gain_from_too_few_games_has_no_interval() {
        let gain = |margin: f64| {
            let log_score_ratio = Estimate { estimate: Some(0.0), low: Some(-margin), high: Some(margin) };
            let shift = Shift { log_score_ratio, win_rate: Estimate::default(), lead_turns: Estimate::default() };
            format!("{:.0}", shift.gain_percent())
        };
        assert_eq!([2f64.ln(), 40.0].map(gain), ["0 (-50 to 100)", "0 (too few games)"]);
    }

    #[test]
    fn an_eliminated_player_scores_nothing() {
        let living: &[i32] = &[0, 100, 200, 300];
        let dead: &[i32] = &[0, 90];
        assert_eq!(
            game(&[(SeatRole::Human, living), (SeatRole::Ai, living), (SeatRole::Ai, dead)], None).score_ratio,
            2.0
        );
        assert_eq!(game(&[(SeatRole::Human, living), (SeatRole::Ai, dead)], None).score_ratio, MOST_RATIO);
        assert_eq!(game(&[(SeatRole::Human, dead), (SeatRole::Ai, living)], None).lead, -30.0);
    }
}
