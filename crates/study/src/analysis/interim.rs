//! What a run's games say before it has ended. It is for a person who waits, and no decision is made on it.

use super::pairs::Pairs;
use crate::experiment::Job;
use crate::record::{GameRecord, Games, SeatRole};
use crate::run::SoFar;
use crate::setup::{MeasuredSeats, Trial};
use crate::stats::{self, Confidence, Estimate, paired};
use crate::text::words::title;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Interim {
    pub measure: &'static str,
    /// Each with its 95% interval. What has no estimate yet is left out.
    pub rows: Vec<(String, Estimate)>,
}

impl Interim {
    pub fn new(so_far: SoFar, who: MeasuredSeats) -> Self {
        let eras = |games: &Games| so_far.experiment.milestones(games, None);
        let (measure, rows): (_, Vec<(String, Estimate)>) = match so_far.experiment.job() {
            Job::Simulate { .. } | Job::Calibrate(_) => {
                let games = so_far.on_these_rules(so_far.side);
                let eras = eras(&games);
                let arrivals =
                    who.waits_in(&games, &eras).into_iter().map(|it| it.survival().median(Confidence::FIXED));
                (
                    "Turn of arrival, on the costs being played",
                    eras.iter().map(|era| title(era)).zip(arrivals).collect(),
                )
            }
            Job::Compare { .. } => {
                let pairs = Pairs::new(&so_far.of_side(0), &so_far.of_side(so_far.side.max(1)));
                ("Change in turns", shifts(&pairs, who, &eras(&pairs.games())))
            }
            job @ (Job::Balance { .. } | Job::Tune(_)) => {
                let pairs = Pairs::new(&so_far.on_these_rules(0), &so_far.on_these_rules(1));
                ("Worth, in percent of score", worths(so_far, job, &pairs, who))
            }
            Job::Leaders { .. } => {
                let results = |game: &GameRecord| {
                    let starters = game.players.iter().enumerate().filter(|(_, player)| player.colony_of.is_none());
                    starters.map(|(seat, it)| (title(&it.leader), game.winner == Some(seat))).collect::<Vec<_>>()
                };
                ("Percent of its games won", win_rates(so_far.of_side(0).iter().flat_map(|game| results(&game))))
            }
            Job::Levels { .. } | Job::Ladder(_) => ("Percent of games won with a human's handicaps", of_levels(so_far)),
        };
        let known = rows.into_iter().filter(|row| row.1.estimate.is_some());
        Self { measure, rows: known.map(|(name, figure)| (name, figure.rounded())).collect() }
    }
}

fn shifts(pairs: &Pairs, who: MeasuredSeats, eras: &[String]) -> Vec<(String, Estimate)> {
    let [before, after] = [0, 1].map(|side| who.waits_in(&pairs.side(side), eras));
    let shifts = before.iter().zip(&after).map(|(before, after)| paired::median(before, after, Confidence::FIXED));
    eras.iter().map(|era| title(era)).zip(shifts).collect()
}

fn worths(so_far: SoFar, job: &Job, pairs: &Pairs, who: MeasuredSeats) -> Vec<(String, Estimate)> {
    let types = match job {
        Job::Tune(goal) => goal.types(),
        Job::Balance { types } => types.clone(),
        _ => Vec::new(),
    };
    let Some((rules, _)) = so_far.setup.tables().ok().filter(|_| !pairs.is_empty()) else { return Vec::new() };
    let trial = Trial::new(rules, &types);
    let gains = trial.subjects.iter().zip(pairs.gains(&trial, who));
    gains.map(|(subject, gain)| (title(subject.name(rules)), gain.percent(Confidence::FIXED))).collect()
}

fn win_rates(results: impl Iterator<Item = (String, bool)>) -> Vec<(String, Estimate)> {
    let mut tallies = BTreeMap::<String, (usize, usize)>::new();
    for (name, has_won) in results {
        let (wins, games) = tallies.entry(name).or_default();
        (*wins, *games) = (*wins + usize::from(has_won), *games + 1);
    }
    tallies.into_iter().map(|(name, (wins, games))| (name, stats::share(wins, games).map(|it| 100.0 * it))).collect()
}

/// A level that is tuned has a side for each set of values, and the latest is shown.
fn of_levels(so_far: SoFar) -> Vec<(String, Estimate)> {
    let mut rows: Vec<(String, Estimate)> = Vec::new();
    for (side, level) in so_far.levels.iter().enumerate() {
        let name = title(&level.setup.level);
        let has_won = |game: &GameRecord| {
            game.winner.and_then(|seat| game.players.get(seat)).is_some_and(|it| it.role == SeatRole::Human)
        };
        for row in win_rates(so_far.of_side(side).iter().map(|game| (name.clone(), has_won(&game)))) {
            match rows.iter_mut().find(|earlier| earlier.0 == name) {
                Some(earlier) => *earlier = row,
                None => rows.push(row),
            }
        }
    }
    rows
}
