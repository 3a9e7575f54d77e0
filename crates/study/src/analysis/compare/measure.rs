//! From pairs of games to changes.

use super::change::{Change, Measure};
use super::subjects::Edited;
use crate::analysis::pairs::{Pairs, are_alike, final_scores};
use crate::analysis::usage::Usages;
use crate::record::{GameRecord, PlayerRecord};
use crate::setup::MeasuredSeats;
use crate::stats::{Confidence, Gain, SeatPair, Survival, Wait, Waits, paired};
use std::collections::BTreeMap;

/// What to measure.
pub struct Scope {
    pub who: MeasuredSeats,
    pub milestones: Vec<String>,
    /// Games that were stopped at a milestone say nothing of length, wars, victories or last scores.
    pub whole_games: bool,
    pub wars: bool,
    /// The edited things that only some players have, no two with the same owners.
    pub owned: Vec<Edited>,
}

/// All that a comparison needs of its pairs, from one pass over them.
pub struct Readings<'s> {
    scope: &'s Scope,
    pub pairs: usize,
    /// The pairs whose two games went alike for every player.
    pub alike: usize,
    pub(super) usages: [Usages; 2],
    /// For each of the scope's milestones.
    waits: Vec<[Waits; 2]>,
    lengths: Vec<(f64, f64)>,
    wars: Vec<(f64, f64)>,
    spreads: Vec<(f64, f64)>,
    /// For each kind of victory that a game ended in, whether each pair's games did.
    victories: BTreeMap<String, Vec<(bool, bool)>>,
    /// For each of the scope's owned things.
    owners: Vec<Owners>,
}

/// How those who have an edited thing fared, in the pairs that have any of them.
#[derive(Clone, Default)]
struct Owners {
    /// Each one's seed and final scores.
    scores: Vec<(u64, [f64; 2])>,
    seats: usize,
    wins: Vec<(bool, bool)>,
}

/// One measure of each pair, before anything is made of it.
enum Column<'r> {
    Waits(&'r [Waits; 2]),
    Values(Vec<(f64, f64)>),
    /// With how many players share a game's chance of the event.
    Events(&'r [(bool, bool)], f64),
    Gain(Gain),
}

impl<'s> Readings<'s> {
    pub fn new(pairs: &Pairs, scope: &'s Scope) -> Self {
        let mut readings = Self {
            scope,
            pairs: 0,
            alike: 0,
            usages: Default::default(),
            waits: vec![Default::default(); scope.milestones.len()],
            lengths: Vec::new(),
            wars: Vec::new(),
            spreads: Vec::new(),
            victories: BTreeMap::new(),
            owners: vec![Owners::default(); scope.owned.len()],
        };
        pairs.visit(|pair| readings.add(pair));
        readings
    }

    fn add(&mut self, pair @ [before, after]: [&GameRecord; 2]) {
        for (side, game) in pair.into_iter().enumerate() {
            self.usages[side].add(game);
            for (waits, name) in self.waits.iter_mut().zip(&self.scope.milestones) {
                waits[side].add(&self.scope.who.waits(game, name));
            }
            if let Some(kind) = &game.victory {
                self.victories.entry(kind.clone()).or_insert_with(|| vec![(false, false); self.pairs]);
            }
        }
        for (kind, won) in &mut self.victories {
            won.push(pair.map(|game| game.victory.as_ref() == Some(kind)).into());
        }
        self.lengths.push((before.turns.into(), after.turns.into()));
        self.wars.push((before.wars.len() as f64, after.wars.len() as f64));
        self.spreads.extend(score_spread(before).zip(score_spread(after)));
        self.owners.iter_mut().zip(&self.scope.owned).for_each(|(owners, edited)| owners.add(pair, edited));
        self.alike += usize::from(are_alike(pair));
        self.pairs += 1;
    }

    /// Every measure that the games tell. With probability `risk`, at most, any of the intervals misses.
    pub fn changes(&self, risk: f64) -> Vec<Change> {
        let columns = self.columns();
        let confidence = Confidence::Fixed { risk: risk / columns.len().max(1) as f64 };
        columns.iter().map(|(measure, name, column)| column.change(*measure, name, confidence)).collect()
    }

    fn columns(&self) -> Vec<(Measure, &str, Column<'_>)> {
        let scope = self.scope;
        // A measure that many games lack would describe only the others.
        let common = |values: Vec<_>| (10 * values.len() >= 9 * self.pairs.max(1)).then_some(Column::Values(values));
        let milestones = || scope.milestones.iter().map(String::as_str).zip(&self.waits);
        let mut columns = Vec::new();
        for (edited, owners) in scope.owned.iter().zip(&self.owners) {
            columns.extend(owners.columns(scope.whole_games).map(|(measure, it)| (measure, edited.name.as_str(), it)));
        }
        let reached = milestones().filter(|(_, sides)| sides.iter().any(|it| it.survival().quantile(0.5).is_some()));
        columns.extend(reached.map(|(name, waits)| (Measure::Arrival, name, Column::Waits(waits))));
        if scope.whole_games {
            let mean = |measure, values: &[(f64, f64)]| Some((measure, "", common(values.into())?));
            columns.extend(mean(Measure::Length, &self.lengths));
            columns.extend(mean(Measure::Wars, &self.wars).filter(|_| scope.wars));
            let victories = self.victories.iter();
            columns.extend(victories.map(|(kind, won)| (Measure::Victory, kind.as_str(), Column::Events(won, 1.0))));
            columns.extend(mean(Measure::Spread, &self.spreads));
        }
        columns.extend(milestones().rev().find_map(|(name, [before, after])| {
            let leads = before.by_game().zip(after.by_game()).filter_map(|(one, other)| lead(one).zip(lead(other)));
            Some((Measure::Lead, name, common(leads.collect())?))
        }));
        columns
    }
}

impl Owners {
    fn add(&mut self, pair: [&GameRecord; 2], edited: &Edited) {
        let owns = |seat: usize| {
            let mut players = pair.into_iter().filter_map(|game| game.players.get(seat));
            players.any(|player| player.colony_of.is_none() && edited.owners.contains(&player.leader))
        };
        let scores = final_scores(pair).into_iter().enumerate().filter(|&(seat, _)| owns(seat));
        self.scores.extend(scores.map(|(_, scores)| (pair[0].seed, scores)));
        let seats = (0..pair[0].players.len()).filter(|&seat| owns(seat)).count();
        if seats > 0 {
            self.seats += seats;
            self.wins.push(pair.map(|game| game.winner.is_some_and(owns)).into());
        }
    }

    fn columns(&self, whole_games: bool) -> impl Iterator<Item = (Measure, Column<'_>)> {
        let seat = |&(_, scores): &(u64, [f64; 2])| SeatPair { scores, had: vec![(0, 1)] };
        let pairs = self.scores.chunk_by(|one, next| one.0 == next.0);
        let gain = Gain::of_each(pairs.map(|seats| seats.iter().map(seat).collect::<Vec<_>>()), 1)[0];
        let sharing = self.seats as f64 / self.wins.len() as f64;
        let wins = whole_games.then_some((Measure::Wins, Column::Events(&self.wins, sharing)));
        [(Measure::Score, Column::Gain(gain))].into_iter().chain(wins).filter(move |_| gain.pairs > 0)
    }
}

impl Column<'_> {
    fn change(&self, measure: Measure, name: &str, confidence: Confidence) -> Change {
        let (sides, difference) = match self {
            Self::Waits(waits) => (
                waits.each_ref().map(|waits| waits.survival().quantile(0.5)),
                paired::median(&waits[0], &waits[1], confidence),
            ),
            Self::Values(pairs) => (means(pairs, |value| value), paired::mean(pairs, confidence)),
            Self::Events(pairs, sharing) => (
                means(pairs, f64::from).map(|share| Some(100.0 * share? / sharing)),
                paired::share(pairs, confidence).map(|share| 100.0 * share / sharing),
            ),
            Self::Gain(gain) => (gain.sides(), gain.percent(confidence)),
        };
        Change::new(measure, name, sides, difference)
    }
}

fn means<T: Copy>(pairs: &[(T, T)], value: fn(T) -> f64) -> [Option<f64>; 2] {
    let sums = pairs.iter().fold([0.0; 2], |[first, second], pair| [first + value(pair.0), second + value(pair.1)]);
    sums.map(|sum| Some(sum / pairs.len() as f64))
}

/// Over all the starting players, of whom an eliminated one scores 0.
fn score_spread(game: &GameRecord) -> Option<f64> {
    let score = |player: &PlayerRecord| match player.eliminated {
        Some(_) => Some(0.0),
        None => player.history.score.last().map(|&score| f64::from(score)),
    };
    let scores = MeasuredSeats::First.players(game).map(score).collect::<Option<Vec<f64>>>()?;
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / scores.len() as f64;
    (scores.len() > 1 && mean > 0.0).then(|| 100.0 * variance.sqrt() / mean)
}

fn lead(waits: Vec<Wait>) -> Option<f64> {
    let first = waits.iter().filter(|wait| wait.arrived).map(|wait| wait.turn).min().filter(|_| waits.len() > 1)?;
    Some(Survival::new(&[waits]).quantile(0.5)? - f64::from(first))
}
