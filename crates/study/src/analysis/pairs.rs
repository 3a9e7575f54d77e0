//! Games that share a seed, side by side.

use crate::record::{GameRecord, PlayerRecord};
use crate::setup::{MeasuredSeats, Trial};
use crate::stats::{Gain, SeatPair};
use std::collections::BTreeMap;

/// The games of two batches that share a seed. One whose partner was lost is left out.
pub struct Pairs<'g>(pub(super) Vec<[&'g GameRecord; 2]>);

impl<'g> Pairs<'g> {
    pub fn new(before: &[&'g GameRecord], after: &[&'g GameRecord]) -> Self {
        let after: BTreeMap<u64, &GameRecord> = after.iter().map(|&game| (game.seed, game)).collect();
        Self(before.iter().filter_map(|&game| Some([game, after.get(&game.seed)?])).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self) -> Vec<&'g GameRecord> {
        self.0.concat()
    }

    pub fn alike(&self) -> usize {
        let course = |game: &'g GameRecord| (game.turns, &game.players, &game.victory, game.wars.len());
        self.0.iter().filter(|[before, after]| course(before) == course(after)).count()
    }

    /// One figure of each game, for the pairs in which both have it.
    pub fn values(&self, measure: impl Fn(&GameRecord) -> Option<f64>) -> Vec<(f64, f64)> {
        self.0.iter().filter_map(|[before, after]| measure(before).zip(measure(after))).collect()
    }

    pub fn events(&self, happened: impl Fn(&GameRecord) -> bool) -> Vec<(bool, bool)> {
        self.0.iter().map(|[before, after]| (happened(before), happened(after))).collect()
    }

    /// What each of a trial's things gained the seats that `who` counts.
    pub(super) fn gains(&self, trial: &Trial, who: MeasuredSeats) -> Vec<Gain> {
        let seats = self.seats(|[game, _], seat| match who.counts(game.players[seat].role) {
            true => trial.deal(game.seed, seat),
            false => Vec::new(),
        });
        Gain::of_each(&seats, trial.subjects.len())
    }

    /// The final scores of each pair's starting seats, with what `had` says of each seat.
    pub(super) fn seats(&self, had: impl Fn([&GameRecord; 2], usize) -> Vec<(usize, usize)>) -> Vec<Vec<SeatPair>> {
        let seats = |&pair: &[&GameRecord; 2]| {
            let scores = final_scores(pair).into_iter().enumerate();
            scores.map(|(seat, scores)| SeatPair { scores, had: had(pair, seat) }).collect()
        };
        self.0.iter().map(seats).collect()
    }
}

/// In percent of the pair's mean. Where one game ends sooner, both are read at its last sample: a player who wins early
/// would otherwise seem to lose by it. An eliminated player scores 0.
fn final_scores(pair: [&GameRecord; 2]) -> Vec<[f64; 2]> {
    let last_sample = |game: &GameRecord| game.players.iter().filter_map(|it| it.history.turn.last().copied()).max();
    let turn = last_sample(pair[0]).min(last_sample(pair[1])).unwrap_or(0);
    let has_scores = pair.iter().all(|game| game.players.iter().any(|player| player.score.is_some()));
    let score = |player: &PlayerRecord| match has_scores && pair[0].turns == pair[1].turns {
        true => player.score.map_or(0.0, f64::from),
        false => player.history.at(turn, |history| &history.score).unwrap_or(0.0),
    };
    let [first, second] = pair.map(|game| MeasuredSeats::First.players(game).map(score));
    let scores: Vec<[f64; 2]> = first.zip(second).map(<[f64; 2]>::from).collect();
    let mean = scores.iter().flatten().sum::<f64>() / (2 * scores.len()) as f64;
    if mean > 0.0 { scores.iter().map(|seat| seat.map(|score| 100.0 * score / mean)).collect() } else { Vec::new() }
}
