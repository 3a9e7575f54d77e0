//! From pairs of games to changes.

use super::change::{Change, Measure};
use super::subjects::Edited;
use crate::analysis::pairs::Pairs;
use crate::record::{GameRecord, PlayerRecord};
use crate::setup::MeasuredSeats;
use crate::stats::{Confidence, Gain, Survival, Wait, paired};
use std::collections::BTreeSet;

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

/// One measure of each pair, before anything is made of it.
enum Column {
    Waits([Vec<Vec<Wait>>; 2]),
    Values(Vec<(f64, f64)>),
    /// With how many players share a game's chance of the event.
    Events(Vec<(bool, bool)>, f64),
    Gain(Gain),
}

impl Pairs<'_> {
    /// Every measure that the games tell. With probability `risk`, at most, any of the intervals misses.
    pub fn changes(&self, scope: &Scope, risk: f64) -> Vec<Change> {
        let columns = self.columns(scope);
        let confidence = Confidence::Fixed { risk: risk / columns.len().max(1) as f64 };
        columns.iter().map(|(measure, name, column)| column.change(*measure, name, confidence)).collect()
    }

    fn columns<'s>(&'s self, scope: &'s Scope) -> Vec<(Measure, &'s str, Column)> {
        // A measure that many games lack would describe only the others.
        let common = |values: Vec<_>| (10 * values.len() >= 9 * self.len().max(1)).then_some(Column::Values(values));
        let arrival = |name: &'s String| {
            let waits = [0, 1].map(|side| self.0.iter().map(|pair| scope.who.waits(pair[side], name)).collect());
            let is_reached = waits.iter().any(|waits: &Vec<_>| Survival::new(waits).quantile(0.5).is_some());
            is_reached.then_some((Measure::Arrival, name.as_str(), Column::Waits(waits)))
        };
        let mut columns: Vec<_> = scope.owned.iter().flat_map(|it| self.of_owners(it, scope.whole_games)).collect();
        columns.extend(scope.milestones.iter().filter_map(arrival));
        if scope.whole_games {
            let mean = |measure, of: fn(&GameRecord) -> Option<f64>| Some((measure, "", common(self.values(of))?));
            columns.extend(mean(Measure::Length, |game| Some(game.turns.into())));
            columns.extend(mean(Measure::Wars, |game| Some(game.wars.len() as f64)).filter(|_| scope.wars));
            let kinds: BTreeSet<&str> = self.games().iter().filter_map(|game| game.victory.as_deref()).collect();
            let won = |kind| Column::Events(self.events(|game| game.victory.as_deref() == Some(kind)), 1.0);
            columns.extend(kinds.into_iter().map(|kind| (Measure::Victory, kind, won(kind))));
            columns.extend(mean(Measure::Spread, score_spread));
        }
        let lead = |name: &'s String| {
            Some((Measure::Lead, name.as_str(), common(self.values(|game| lead(game, name, scope.who)))?))
        };
        columns.extend(scope.milestones.iter().rev().find_map(lead));
        columns
    }

    fn of_owners<'e>(&self, edited: &'e Edited, whole_games: bool) -> Vec<(Measure, &'e str, Column)> {
        let owns = |pair: [&GameRecord; 2], seat: usize| {
            let mut players = pair.into_iter().filter_map(|game| game.players.get(seat));
            players.any(|player| player.colony_of.is_none() && edited.owners.contains(&player.leader))
        };
        let seats = self.seats(|pair, seat| owns(pair, seat).then_some((0, 1)).into_iter().collect());
        let gain = Gain::of_each(&seats, 1)[0];
        let owners = |pair: [&GameRecord; 2]| (0..pair[0].players.len()).filter(|&seat| owns(pair, seat)).count();
        let present = || self.0.iter().copied().filter(|&pair| owners(pair) > 0);
        let wins = present().map(|pair| pair.map(|game| game.winner.is_some_and(|seat| owns(pair, seat))).into());
        let wins: Vec<(bool, bool)> = wins.collect();
        let sharing = present().map(owners).sum::<usize>() as f64 / wins.len() as f64;
        let wins = whole_games.then_some((Measure::Wins, Column::Events(wins, sharing)));
        let columns = [(Measure::Score, Column::Gain(gain))].into_iter().chain(wins).filter(|_| gain.pairs > 0);
        columns.map(|(measure, column)| (measure, edited.name.as_str(), column)).collect()
    }
}

impl Column {
    fn change(&self, measure: Measure, name: &str, confidence: Confidence) -> Change {
        let (sides, difference) = match self {
            Self::Waits(waits) => (
                waits.each_ref().map(|waits| Survival::new(waits).quantile(0.5)),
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

fn lead(game: &GameRecord, milestone: &str, who: MeasuredSeats) -> Option<f64> {
    let waits = who.waits(game, milestone);
    let first = waits.iter().filter(|wait| wait.arrived).map(|wait| wait.turn).min().filter(|_| waits.len() > 1)?;
    Some(Survival::new(&[waits]).quantile(0.5)? - f64::from(first))
}
