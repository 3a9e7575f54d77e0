//! Games that share a seed, side by side.

use crate::record::{Entry, GameRecord, Games, PlayerRecord};
use crate::setup::{MeasuredSeats, Trial};
use crate::stats::{Gain, SeatPair};
use std::collections::BTreeMap;

/// The games of two batches that share a seed. One whose partner was lost is left out.
pub struct Pairs<'g>(Vec<[Entry<'g>; 2]>);

impl<'g> Pairs<'g> {
    pub fn new(before: &Games<'g>, after: &Games<'g>) -> Self {
        let after: BTreeMap<u64, Entry> = after.entries().map(|game| (game.seed(), game)).collect();
        Self(before.entries().filter_map(|game| Some([game, *after.get(&game.seed())?])).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self) -> Games<'g> {
        Games::of(self.0.iter().flatten().copied())
    }

    pub(super) fn side(&self, side: usize) -> Games<'g> {
        Games::of(self.0.iter().map(|pair| pair[side]))
    }

    /// Reads the pairs one after another.
    pub(super) fn visit(&self, mut visit: impl FnMut([&GameRecord; 2])) {
        for (before, after) in self.0.iter().filter_map(|[before, after]| before.read().zip(after.read())) {
            visit([&before, &after]);
        }
    }

    /// What each of a trial's things gained the seats that `who` counts.
    pub(super) fn gains(&self, trial: &Trial, who: MeasuredSeats) -> Vec<Gain> {
        let mut scored = Vec::new();
        self.visit(|pair @ [game, _]| {
            let counted = final_scores(pair).into_iter().enumerate().filter(|it| who.counts(game.players[it.0].role));
            scored.extend(counted.map(|(seat, scores)| (game.seed, seat, scores)));
        });
        // What a seat was dealt follows from the seed, and takes more room than its scores.
        let seat = |&(seed, seat, scores): &(u64, usize, [f64; 2])| SeatPair { scores, had: trial.deal(seed, seat) };
        let pairs = scored.chunk_by(|one, next| one.0 == next.0);
        Gain::of_each(pairs.map(|seats| seats.iter().map(seat).collect::<Vec<_>>()), trial.subjects.len())
    }
}

/// Whether the two games went the same way for every player.
pub(super) fn are_alike([before, after]: [&GameRecord; 2]) -> bool {
    (before.turns, &before.players, &before.victory, before.wars.len())
        == (after.turns, &after.players, &after.victory, after.wars.len())
}

/// In percent of the pair's mean. Where one game ends sooner, both are read at its last sample: a player who wins early
/// would otherwise seem to lose by it. An eliminated player scores 0.
pub(super) fn final_scores(pair: [&GameRecord; 2]) -> Vec<[f64; 2]> {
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
