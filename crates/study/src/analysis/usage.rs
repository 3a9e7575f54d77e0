//! How much a batch's players used a thing, and why they did not.

use crate::record::{GameRecord, Usage};
use crate::stats::rounded;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Of the players who could have it.
pub(super) fn used_percent<'g>(games: impl Iterator<Item = &'g GameRecord>, name: &str) -> Option<f64> {
    let usages = games.filter_map(|game| game.usage.get(name));
    let (used, could) =
        usages.fold((0.0, 0.0), |sum, it| (sum.0 + f64::from(it.used), sum.1 + f64::from(it.players())));
    (could > 0.0).then(|| rounded(100.0 * used / could))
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
    pub fn commonest(usages: &[&'g Usage]) -> Self {
        let sum = |count: fn(&Usage) -> u32| usages.iter().map(|it| u64::from(count(it))).sum::<u64>();
        let mut instead: BTreeMap<&str, usize> = BTreeMap::new();
        usages.iter().filter_map(|it| it.instead.as_deref()).for_each(|name| *instead.entry(name).or_default() += 1);
        let counts = [
            (sum(|it| it.unreached) / 9, Self::Unreached),
            (sum(|it| it.blocked), Self::Blocked),
            (sum(|it| it.obsolete), Self::Obsolete),
            (sum(|it| it.passed_over), Self::PassedOver(instead.into_iter().max_by_key(|it| it.1).map(|it| it.0))),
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
    pub(super) fn new(usages: &[&Usage], first_turn: i32) -> Self {
        let mut holding = Self::default();
        for step in 0.. {
            let running =
                || usages.iter().filter_map(|it| Some((f64::from(*it.held.get(step)?), f64::from(it.players()))));
            if 2 * running().count() <= usages.len() {
                break;
            }
            let (held, could) = running().fold((0.0, 0.0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
            holding.turn.push(first_turn + step as i32 * Usage::STEP);
            holding.percent.push((1000.0 * held / could.max(1.0)).round() / 10.0);
        }
        holding
    }
}
