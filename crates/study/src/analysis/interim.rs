//! What a run's games say before it has ended. It is for a person who waits, and no decision is made on it.

use super::pairs::Pairs;
use crate::experiment::Job;
use crate::record::{GameRecord, SeatRole};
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
        let of_side = |side| so_far.games.range((side, 0)..=(side, u64::MAX)).map(|(_, game)| game);
        let on_these_rules = |side| of_side(side).filter(|it| it.rules_hash == so_far.rules_hash).collect::<Vec<_>>();
        let eras = |games: &[&GameRecord]| so_far.experiment.milestones(games, None).into_iter();
        let (measure, rows): (_, Vec<(String, Estimate)>) = match so_far.experiment.job() {
            Job::Simulate { .. } | Job::Calibrate(_) => {
                let games = on_these_rules(so_far.side);
                let arrival = |era: String| (title(&era), who.survival(&games, &era).median(Confidence::FIXED));
                ("Turn of arrival, on the costs being played", eras(&games).map(arrival).collect())
            }
            Job::Compare { .. } => {
                let pairs =
                    Pairs::new(&of_side(0).collect::<Vec<_>>(), &of_side(so_far.side.max(1)).collect::<Vec<_>>());
                ("Change in turns", eras(&pairs.games()).map(|era| shift(&pairs, who, &era)).collect())
            }
            job @ (Job::Balance { .. } | Job::Tune(_)) => {
                let pairs = Pairs::new(&on_these_rules(0), &on_these_rules(1));
                ("Worth, in percent of score", worths(so_far, job, &pairs, who))
            }
            Job::Leaders { .. } => {
                let seats = of_side(0).flat_map(|game| {
                    let starters = game.players.iter().enumerate().filter(|(_, player)| player.colony_of.is_none());
                    starters.map(|(seat, player)| (title(&player.leader), game.winner == Some(seat)))
                });
                ("Percent of its games won", win_rates(seats))
            }
            Job::Levels { .. } | Job::Ladder(_) => ("Percent of games won with a human's handicaps", of_levels(so_far)),
        };
        let known = rows.into_iter().filter(|row| row.1.estimate.is_some());
        Self { measure, rows: known.map(|(name, figure)| (name, figure.rounded())).collect() }
    }
}

fn shift(pairs: &Pairs, who: MeasuredSeats, era: &str) -> (String, Estimate) {
    let [before, after] = [0, 1].map(|side| pairs.0.iter().map(|pair| who.waits(pair[side], era)).collect::<Vec<_>>());
    (title(era), paired::median(&before, &after, Confidence::FIXED))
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
        let games = so_far.games.range((side, 0)..=(side, u64::MAX));
        for row in win_rates(games.map(|(_, game)| (name.clone(), has_won(game)))) {
            match rows.iter_mut().find(|earlier| earlier.0 == name) {
                Some(earlier) => *earlier = row,
                None => rows.push(row),
            }
        }
    }
    rows
}
