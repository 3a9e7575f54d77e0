//! How much a batch's players used a thing, and why they did not.

use crate::record::{GameRecord, Games, Usage};
use crate::stats::rounded;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// By type.
#[derive(Default)]
pub(super) struct Usages(BTreeMap<String, UsageTotal>);

/// The sums of one thing's [`Usage`] over the games that tell of it.
#[derive(Clone, Default)]
pub(super) struct UsageTotal {
    games: usize,
    players: u64,
    used: u64,
    passed_over: u64,
    obsolete: u64,
    blocked: u64,
    unreached: u64,
    instead: BTreeMap<String, usize>,
    held: Vec<Held>,
}

/// On one turn, over the games that were still running.
#[derive(Clone, Copy, Default)]
struct Held {
    games: usize,
    holders: u64,
    players: u64,
}

impl Usages {
    pub fn of(games: &Games) -> Self {
        let mut usages = Self::default();
        games.iter().for_each(|game| usages.add(&game));
        usages
    }

    pub fn add(&mut self, game: &GameRecord) {
        game.usage.iter().for_each(|(name, usage)| self.0.entry(name.clone()).or_default().add(usage));
    }

    pub fn total(&self, name: &str) -> UsageTotal {
        self.0.get(name).cloned().unwrap_or_default()
    }
}

impl UsageTotal {
    fn add(&mut self, usage: &Usage) {
        let players = u64::from(usage.players());
        self.games += 1;
        self.players += players;
        self.used += u64::from(usage.used);
        self.passed_over += u64::from(usage.passed_over);
        self.obsolete += u64::from(usage.obsolete);
        self.blocked += u64::from(usage.blocked);
        self.unreached += u64::from(usage.unreached);
        if let Some(other) = &usage.instead {
            *self.instead.entry(other.clone()).or_default() += 1;
        }
        self.held.resize(self.held.len().max(usage.held.len()), Held::default());
        for (sum, &holders) in self.held.iter_mut().zip(&usage.held) {
            sum.games += 1;
            sum.holders += u64::from(holders);
            sum.players += players;
        }
    }

    /// Of the players who could have it.
    pub fn used_percent(&self) -> Option<f64> {
        (self.players > 0).then(|| rounded(100.0 * self.used as f64 / self.players as f64))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle<'g> {
    Unreached,
    Blocked,
    Obsolete,
    /// With what was most often chosen in its place.
    PassedOver(Option<&'g str>),
}

impl<'g> Obstacle<'g> {
    /// What most often kept the players from it, among those who had its techs if one in ten did.
    pub fn commonest(usage: &'g UsageTotal) -> Self {
        let instead = usage.instead.iter().max_by_key(|it| it.1).map(|it| it.0.as_str());
        let counts = [
            (usage.unreached / 9, Self::Unreached),
            (usage.blocked, Self::Blocked),
            (usage.obsolete, Self::Obsolete),
            (usage.passed_over, Self::PassedOver(instead)),
        ];
        let commonest = counts.into_iter().filter(|it| it.0 > 0).max_by_key(|it| it.0);
        commonest.map_or(Self::Unreached, |(_, obstacle)| obstacle)
    }
}

/// The percent of those who could that have it, by turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    pub turn: Vec<i32>,
    pub percent: Vec<f64>,
}

impl Holding {
    /// It ends when half of the games have.
    pub(super) fn new(usage: &UsageTotal, first_turn: i32) -> Self {
        let running = usage.held.iter().take_while(|held| 2 * held.games > usage.games);
        let point = |(step, held): (i32, &Held)| {
            (
                first_turn + step * Usage::STEP,
                (1000.0 * held.holders as f64 / held.players.max(1) as f64).round() / 10.0,
            )
        };
        let (turn, percent) = (0..).zip(running).map(point).unzip();
        Self { turn, percent }
    }
}
