//! Which games to play: the ladder as it is, then probes round the likely answer, then that answer until it holds.
//!
//! Every block has seeds of its own. A ladder is judged only by the blocks played since it was chosen, and only when
//! those come to a number fixed beforehand. Each such look has half the risk of the last, so that all together confirm
//! a ladder that misses in at most 5% of runs.

use super::choice::{Chooser, below, point};
use super::criteria::Criteria;
use super::grid::{Grid, Rows};
use super::response::{Reading, Response};
use crate::analysis::calibrate::Ending;
use crate::analysis::ladder::result::LevelGames;
use crate::analysis::ladder::runner::LevelRunner;
use crate::analysis::ladder::tuning::LevelTargetResult;
use crate::run::StoredLevel;
use crate::stats::Confidence;
use crate::text::words::title;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;
use regent_formats::edit::Insertion;
use regent_rules::Fault;
use std::collections::BTreeSet;

/// A confirmation can err on one side of an interval only, so the looks' two-sided risks may come to 10%.
const FIRST_RISK: f64 = 0.05;
const SURVEY_GAMES: u64 = 32;
pub const LEAST_GAMES: u64 = 2;
/// The least share of a block that a level plays.
const LEAST_WEIGHT: f64 = 0.125;
/// A look is planned for criteria that lie so many standard errors inside their leeway.
const PLANNED_ERRORS: f64 = 3.3;
/// An expected miss of this share of the leeway is not worth starting over for.
const NEAR_ENOUGH: f64 = 0.3;

pub struct Search<'s, 'r, 'a> {
    pub runner: LevelRunner<'r, 'a>,
    pub grid: &'s Grid,
    pub criteria: &'s Criteria,
    pub insertion: Option<&'s Insertion>,
    /// The games that may still be played.
    pub budget: u64,
    pub next_game: u64,
    /// Each with its level.
    pub readings: Vec<(usize, Reading)>,
}

/// A ladder, and each level's games since it was chosen.
pub struct Trial {
    pub rows: Rows,
    pub games: Vec<LevelGames>,
    pub first_game: u64,
}

pub struct SearchResult {
    pub before: Trial,
    pub after: Trial,
    pub ending: Ending,
    pub aims: Vec<LevelTargetResult>,
    pub ladders_tried: usize,
}

impl Search<'_, '_, '_> {
    pub fn search(&mut self, start: &Rows) -> Result<SearchResult, Fault> {
        let levels = self.grid.levels.len();
        let mut before = self.trial(self.grid.original.clone());
        let games = (self.budget / (4 * levels as u64)).clamp(LEAST_GAMES, SURVEY_GAMES);
        self.play_block(&mut before, &vec![games; levels], "As it is")?;
        self.probe(start)?;
        let mut trial = self.trial(start.clone());
        let mut ladders_tried = 0;
        let mut confidence = Confidence::FIXED;
        let mut risk = FIRST_RISK;
        let mut planned = 0;
        let mut played = 0;
        let ending = loop {
            let response = self.response();
            let chooser = Chooser::new(self.grid, self.criteria, &response, start);
            let mut now = chooser.forecast(trial.rows.clone());
            let best = chooser.best(&trial.rows);
            // The more games a ladder has had, the more it takes to give it up.
            let bar = NEAR_ENOUGH * (1.0 + played as f64 / planned.max(1) as f64).min(2.0);
            let miss = chooser.worst_miss(&now);
            let is_affordable = played == 0 || self.affordable() >= played.min(planned / 2);
            if miss > bar && chooser.worst_miss(&best) < miss - bar / 3.0 && is_affordable {
                trial = self.trial(best.rows.clone());
                played = 0;
                now = best;
            } else if played > 0 && self.is_hopeless(&trial, played, &now.heights) {
                break Ending::Unreachable;
            }
            if played == 0 {
                planned = self.games_to_confirm(&now.heights);
                ladders_tried += 1;
            }
            let block = played.clamp(planned.div_ceil(8), planned.div_ceil(4)).max(SURVEY_GAMES / 2);
            let block = block.min(self.affordable().div_ceil(if played == 0 { 3 } else { 1 })).min(planned - played);
            let block = block.max(LEAST_GAMES);
            self.play_block(&mut trial, &self.shares(block), &format!("Checking the levels, attempt {ladders_tried}"))?;
            played += block;
            let is_last = self.affordable() < LEAST_GAMES;
            if played >= planned || is_last {
                confidence = Confidence::Fixed { risk };
                risk /= 2.0;
                planned = played + planned / 2;
                if self.judge(&trial, confidence).iter().all(|aim| aim.within) {
                    break Ending::Confirmed;
                }
            }
            if is_last {
                break Ending::BudgetSpent;
            }
        };
        Ok(SearchResult { aims: self.judge(&trial, confidence), before, after: trial, ending, ladders_tried })
    }

    fn trial(&self, rows: Rows) -> Trial {
        Trial { games: vec![LevelGames::default(); rows.len()], rows, first_game: self.next_game }
    }

    fn judge(&self, trial: &Trial, confidence: Confidence) -> Vec<LevelTargetResult> {
        self.criteria.judge(&self.grid.levels, &trial.games, confidence)
    }

    /// Whether a ladder that cannot be bettered misses beyond doubt.
    fn is_hopeless(&self, trial: &Trial, played: u64, heights: &[f64]) -> bool {
        (played >= 4 * SURVEY_GAMES && self.criteria.has_no_fall(heights))
            || self.judge(trial, Confidence::Fixed { risk: 0.001 }).iter().any(LevelTargetResult::is_ruled_out)
    }

    /// The standard deviation of one game on a level, over all its batches.
    fn scatter(&self, level: usize) -> f64 {
        let own = self.readings.iter().filter(|(of, _)| *of == level).map(|(_, reading)| reading);
        let squares: f64 = own.clone().map(|reading| reading.games * reading.scatter.powi(2)).sum();
        (squares / own.map(|reading| reading.games).sum::<f64>()).sqrt()
    }

    fn response(&self) -> Response {
        let pooled = |(level, reading): &(usize, Reading)| Reading { scatter: self.scatter(*level), ..reading.clone() };
        Response::fit(self.readings.iter().map(pooled).collect())
    }

    /// Each level's part of a block. Games scatter less on easy levels, which so need fewer.
    fn weights(&self) -> Vec<f64> {
        let levels = 0..self.grid.levels.len();
        let most =
            levels.clone().filter(|&level| self.criteria.needs(level)).map(|it| self.scatter(it)).fold(0.0, f64::max);
        levels
            .map(|level| {
                if self.criteria.needs(level) { (self.scatter(level) / most).powf(1.5).max(LEAST_WEIGHT) } else { 0.0 }
            })
            .collect()
    }

    fn shares(&self, block: u64) -> Vec<u64> {
        let share = |weight: f64| if weight > 0.0 { ((block as f64 * weight) as u64).max(LEAST_GAMES) } else { 0 };
        self.weights().into_iter().map(share).collect()
    }

    /// The largest block that the budget has room for.
    fn affordable(&self) -> u64 {
        let most = (self.budget as f64 / self.weights().iter().sum::<f64>()) as u64;
        (1..=most).rev().find(|&block| self.shares(block).iter().sum::<u64>() <= self.budget).unwrap_or(0)
    }

    fn games_to_confirm(&self, heights: &[f64]) -> u64 {
        let variance = |(level, weight): (usize, f64)| self.scatter(level).powi(2) / weight.max(LEAST_WEIGHT);
        let variances: Vec<f64> = self.weights().into_iter().enumerate().map(variance).collect();
        let noisiest = self.criteria.variances(heights, &variances).fold(0.0, f64::max);
        ((PLANNED_ERRORS.powi(2) * noisiest).min(1e6) as u64).max(SURVEY_GAMES)
    }

    /// Varies all the values at random round the likely answer. In an ordered ladder the fields rise together, so their
    /// effects could not be told apart.
    fn probe(&mut self, start: &Rows) -> Result<(), Fault> {
        /// In steps of the ladder, each way.
        const SHAKE: f64 = 1.25;
        let grid = self.grid;
        let response = self.response();
        let likely = Chooser::new(grid, self.criteria, &response, start).best(start);
        let free: Vec<usize> = (0..start.len()).filter(|&level| self.criteria.free[level]).collect();
        let games = (self.games_to_confirm(&likely.heights) * free.len() as u64 / 4).min(self.budget / 6);
        let probes = (4 * grid.fields.len() as u64).clamp(2 * free.len() as u64, 64.max(2 * free.len() as u64));
        let probes = probes.min(games / 4);
        let random = &mut SplitMix64::seed_from_u64(2);
        let mut drawn = BTreeSet::new();
        for probe in 0..probes {
            let level = free[probe as usize % free.len()];
            let mut rows = grid.original.clone();
            for (place, field) in grid.fields.iter().enumerate().filter(|(_, field)| field.movable[level]) {
                let own = field.position(likely.rows[level][place]);
                let shake = SHAKE / (start.len() - 1) as f64;
                let harder = field.nearest(own + shake).max(field.nearest(own) + 1).min(field.values.len() - 1);
                let easier = field.nearest(own - shake).min(field.nearest(own).saturating_sub(1));
                rows[level][place] = field.values[[easier, field.nearest(own), harder][below(random, 3)]];
            }
            // With few values a probe may come up twice, and its games would be the same ones.
            if drawn.insert((level, rows[level].clone())) {
                self.play(&rows, level, games / probes, &format!("Trying other values, {} of {probes}", probe + 1))?;
            }
        }
        self.next_game += games / probes.max(1);
        Ok(())
    }

    fn play_block(&mut self, trial: &mut Trial, games: &[u64], purpose: &str) -> Result<(), Fault> {
        for (level, &games) in games.iter().enumerate().filter(|(_, games)| **games > 0) {
            let played = self.play(&trial.rows, level, games, purpose)?;
            trial.games[level].0.extend(played.0);
        }
        self.next_game += games.iter().max().unwrap_or(&0);
        Ok(())
    }

    fn play(&mut self, rows: &Rows, level: usize, games: u64, purpose: &str) -> Result<LevelGames, Fault> {
        let name = &self.grid.levels[level];
        let first_game = self.next_game;
        let overrides = self.grid.edits(rows).into_iter().map(|edit| (edit.key, edit.new.to_string())).collect();
        let kept =
            StoredLevel { overrides, insertion: self.insertion.cloned(), ..StoredLevel::at(self.runner.study, name) };
        let played = self.runner.play(kept, first_game..first_game + games, &format!("{purpose}: {}", title(name)))?;
        let (height, scatter) = self.criteria.metric.read(&played);
        let point = point(self.grid, level, &rows[level]);
        self.readings.push((level, Reading { point, height, scatter, games: played.0.len() as f64, first_game }));
        self.budget = self.budget.saturating_sub(games);
        Ok(played)
    }
}
