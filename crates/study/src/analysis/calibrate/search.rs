//! The search: measure the rules, then fit, move the levers and measure again, until a set of costs is confirmed.
//!
//! While the fit is in doubt about its next costs, they get a small batch: a *probe*. Once it is not, they get a
//! *confirmation*: games are added until every interval lies inside the tolerance, or better costs are plain to see.
//! Only the confirmation's own games count towards it, and its intervals allow for stopping at will. The k-th
//! confirmation may be wrong with probability 5% / (k (k + 1)), so all of them together with less than 5%.
//!
//! The rules are left alone if they may be on target as they are: their confirmation comes first.
//!
//! No choice depends on the budget, which only cuts the search off. A larger budget therefore continues the same search.

use super::calibrator::Calibrator;
use super::obstacle::Obstacle;
use super::prior;
use super::response::Response;
use super::trial::Trial;
use crate::engine::Stop;
use crate::experiment::{Goal, Levers};
use crate::run::{Progress, Purpose, Run};
use crate::stats::{Confidence, Waits};
use regent_rules::Fault;
use std::borrow::Cow;

/// No cost moves by more than this factor from one trial to the next.
pub const MOST_STEP: f64 = 3.0;
const MOST_PROBE_GAMES: u64 = 240;

// In tolerances:
/// A lever stays where the files have it if its target is then missed by this little, which keeps the patch small.
pub const NEGLIGIBLE_MISS: f64 = 0.2;
/// The unchanged rules are given up once they surely miss by more. With a larger miss, no budget would confirm them.
const MOST_MISS_UNCHANGED: f64 = 0.6;
/// Costs are worth confirming once the fit's standard error is below this.
const SURE_ENOUGH: f64 = 0.55;
/// The standard error that a probe near the targets aims for.
const PROBE_ERROR: f64 = 0.45;
/// A miss that would take more games to confirm than to correct.
const COSTLY_MISS: f64 = 0.5;

/// How freely a search spends games.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Fewer games than this say too little about their own error.
    pub least_games: u64,
    /// A game goes on for so many times the last turn that could be within the tolerance.
    room: f64,
}

impl Effort {
    pub const USUAL: Self = Self { least_games: 24, room: 1.2 };
    /// For games that take seconds each, and whose slopes are known.
    pub const SPARING: Self = Self { least_games: 16, room: 1.05 };
}

pub struct Search<'s, 'r> {
    pub run: &'s mut Run<'r>,
    pub goal: &'s Goal,
    pub levers: &'s Levers,
    pub last_era: &'s str,
    pub budget: u64,
    pub trials: Vec<Trial>,
    pub prior_slopes: Vec<Vec<f64>>,
    pub effort: Effort,
    /// The costs to confirm first, unless the rules may hold as they are.
    pub suggestion: Option<Vec<f64>>,
}

impl<'g> Calibrator<'g> {
    pub(super) fn search<'s, 'r>(&'s self, run: &'s mut Run<'r>, budget: u64, effort: Effort) -> Search<'s, 'r> {
        let Self { goal, levers, last_era } = self;
        let trials = Vec::new();
        Search { run, goal, levers, last_era, budget, trials, prior_slopes: Vec::new(), effort, suggestion: None }
    }
}

impl Search<'_, '_> {
    /// Every search begins with this.
    pub fn measure_baseline(&mut self, games: u64, horizon: Option<i32>) -> Result<(), Fault> {
        self.begin(Purpose::Baseline, vec![0.0; self.goal.targets.len()], Confidence::FIXED, horizon)?;
        self.play(games)?;
        let games: Vec<_> = self.run.games(self.latest().games.clone()).iter().map(Cow::into_owned).collect();
        let slopes = |own: usize| prior::slopes(&games, self.goal.who, &self.goal.targets[own].era, own, self.levers);
        self.prior_slopes = self.targets().map(slopes).collect();
        Ok(())
    }

    /// Plays until it has a confirmation, an obstacle or no budget. Returns each target's obstacle.
    pub fn go_on(&mut self) -> Result<Vec<Option<Obstacle>>, Fault> {
        /// The rounds that the other targets get once one is known to be out of reach.
        const ROUNDS_PAST_AN_OBSTACLE: usize = 2;
        let mut blocked_rounds = 0;
        loop {
            self.run.tell(Progress::Round(&self.latest().round(self.run.experiment().seed())));
            let fit = self.fit();
            let obstacles: Vec<_> = self.targets().map(|target| self.obstacle(&fit, target)).collect();
            let is_blocked = obstacles.iter().any(Option::is_some);
            blocked_rounds = if is_blocked { blocked_rounds + 1 } else { 0 };
            let is_settled = |target: usize| {
                obstacles[target].is_some() || self.miss(&fit, target, &self.latest().positions).abs() <= 1.0
            };
            let gives_up = is_blocked && (self.targets().all(is_settled) || blocked_rounds > ROUNDS_PAST_AN_OBSTACLE);
            if self.is_confirmed() || gives_up || self.games_left() == 0 {
                return Ok(obstacles);
            }
            self.try_next(&fit)?;
        }
    }

    fn try_next(&mut self, fit: &[Response]) -> Result<(), Fault> {
        let is_unchanged = self.trials.len() == 1 && self.may_hold_unchanged(fit);
        let suggestion = if is_unchanged { None } else { self.suggestion.take() };
        let is_suggested = suggestion.is_some();
        let positions =
            if is_unchanged { self.latest().positions.clone() } else { suggestion.unwrap_or_else(|| self.solve(fit)) };
        let worst = |measure: &dyn Fn(usize) -> f64| self.targets().map(measure).fold(0.0, f64::max);
        let doubt = worst(&|target| fit[target].error(&positions)) / self.tolerance();
        let miss = worst(&|target| self.miss(fit, target, &positions).abs());
        let all_reached = self.targets().all(|target| self.latest().has_reached(target));
        let last_arrival =
            worst(&|target| fit[target].log_arrival(&positions).exp().max(self.goal.targets[target].turn));
        let horizon = last_arrival * (1.0 + self.tolerance() * (1.0 + doubt)) * self.effort.room;
        let horizon = all_reached.then_some(horizon as i32).map(|turn| turn.saturating_add(2));
        if is_unchanged || is_suggested || (doubt <= SURE_ENOUGH && miss < 1.0) {
            return self.confirm(positions, horizon);
        }
        // Far from the answer, precision would be wasted.
        let games = if miss < 1.0 { self.games_for(PROBE_ERROR.max(doubt / 3.0)) } else { 0 };
        self.probe(positions, games.clamp(self.effort.least_games, MOST_PROBE_GAMES), horizon)
    }

    pub fn probe(&mut self, positions: Vec<f64>, games: u64, horizon: Option<i32>) -> Result<(), Fault> {
        self.begin(Purpose::Probe, positions, Confidence::FIXED, horizon)?;
        self.play(games)
    }

    pub fn games_to_confirm(&self) -> u64 {
        /// The standard error, in tolerances, at which about three of them fit beside a likely miss.
        const ERROR_NEEDED: f64 = 0.23;
        self.games_for(ERROR_NEEDED).max(self.effort.least_games)
    }

    fn confirm(&mut self, positions: Vec<f64>, horizon: Option<i32>) -> Result<(), Fault> {
        let attempt = 1.0 + self.trials.iter().filter(|trial| trial.purpose == Purpose::Confirmation).count() as f64;
        // A wrong confirmation is a miss on one side, which has half of an interval's risk.
        let risk = 2.0 * 0.05 / (attempt * (attempt + 1.0));
        let planned_games = self.games_to_confirm() as f64;
        self.begin(Purpose::Confirmation, positions, Confidence::Sequential { risk, planned_games }, horizon)?;
        self.play(self.effort.least_games)?;
        while !self.is_confirmed() && self.games_left() > 0 && !self.is_futile() {
            self.play((self.latest().size() / 6).max(self.effort.least_games / 2))?;
        }
        Ok(())
    }

    /// The latest trial must be of the unchanged rules.
    fn may_hold_unchanged(&self, fit: &[Response]) -> bool {
        let here = &self.latest().positions;
        self.targets().all(|target| {
            let error = fit[target].error(here) / self.tolerance();
            self.latest().has_reached(target) && self.miss(fit, target, here).abs() - 2.0 * error <= MOST_MISS_UNCHANGED
        })
    }

    fn is_futile(&self) -> bool {
        let fit = self.fit();
        let here = &self.latest().positions;
        if self.trials.len() == 2 && here.iter().all(|&position| position == 0.0) {
            return !self.may_hold_unchanged(&fit);
        }
        let next = self.solve(&fit);
        self.targets().any(|target| {
            let miss = self.miss(&fit, target, here).abs();
            let error = fit[target].error(here) / self.tolerance();
            let can_be_halved = self.miss(&fit, target, &next).abs() < miss / 2.0;
            !self.latest().has_reached(target)
                || miss - 2.0 * error > 1.0
                || (miss - error / 2.0 > COSTLY_MISS && can_be_halved)
        })
    }

    pub fn is_confirmed(&self) -> bool {
        let latest = self.latest();
        latest.purpose == Purpose::Confirmation && self.targets().all(|target| latest.hits(target, self.goal))
    }

    fn obstacle(&self, fit: &[Response], target: usize) -> Option<Obstacle> {
        let latest = self.latest();
        let position = latest.positions[target];
        let reached = latest.has_reached(target);
        if let Some(end) = self.end_before(target) {
            return Some(Obstacle::GamesEnd(end));
        }
        if !reached && f64::from(latest.last_turn) < self.goal.targets[target].turn {
            return Some(Obstacle::GamesEnd(latest.last_turn));
        }
        let miss = self.miss(fit, target, &latest.positions);
        let is_sure = miss.abs() - 2.0 * fit[target].error(&latest.positions) / self.tolerance() > 1.0;
        let is_late = !reached || (is_sure && miss > 0.0);
        let is_early = reached && is_sure && miss < 0.0;
        if !self.levers.can_move(target) {
            // An earlier lever may yet bring it in.
            let stays_out = self.miss(fit, target, &self.solve(fit)).abs() > 1.0;
            return ((is_late || is_early) && stays_out).then_some(Obstacle::NoCosts);
        }
        let range = self.levers.limits.range(target, &latest.positions);
        let cheapest = (is_late && position <= *range.start()).then_some(Obstacle::Cheapest);
        cheapest.or((is_early && position >= *range.end()).then_some(Obstacle::Dearest))
    }

    /// The last turn of a game, if the target lies past it.
    fn end_before(&self, target: usize) -> Option<i32> {
        self.run.experiment().last_turn().filter(|&end| f64::from(end) < self.goal.targets[target].turn)
    }

    pub fn fit(&self) -> Vec<Response> {
        let readings = |target| self.trials.iter().map(move |trial| trial.reading(target));
        let fit = |target: usize| Response::fit(&self.prior_slopes[target], &self.latest().positions, readings(target));
        self.targets().map(fit).collect()
    }

    /// Aims each lever at its own target, era by era, until the levers agree with one another. One that has to move
    /// aims at the very middle, since a miss of a fifth of the tolerance takes half as many games again to confirm.
    pub fn solve(&self, fit: &[Response]) -> Vec<f64> {
        const SWEEPS: usize = 30;
        let from = &self.latest().positions;
        let mut positions = from.clone();
        let movable = self.targets().filter(|&lever| self.levers.can_move(lever));
        for lever in std::iter::repeat_n(movable, SWEEPS).flatten() {
            let turn = self.goal.targets[lever].turn;
            let [least, middle, most] = [-NEGLIGIBLE_MISS, 0.0, NEGLIGIBLE_MISS]
                .map(|miss| fit[lever].position_for((turn * (1.0 + miss * self.tolerance())).ln(), lever, &positions));
            let stays = self.end_before(lever).is_some() || (least..=most).contains(&0.0);
            let wanted = if stays { 0.0 } else { middle };
            let stepped = wanted.clamp(from[lever] - MOST_STEP.ln(), from[lever] + MOST_STEP.ln());
            positions[lever] = self.levers.limits.clamp(stepped, lever, &positions);
        }
        positions
    }

    /// By how many tolerances the fit expects an era to be late.
    fn miss(&self, fit: &[Response], target: usize, positions: &[f64]) -> f64 {
        (fit[target].log_arrival(positions).exp() / self.goal.targets[target].turn - 1.0) / self.tolerance()
    }

    /// The games that bring every era's standard error down to so many tolerances, going by all trials so far.
    fn games_for(&self, error: f64) -> u64 {
        let variance_of_a_game = |target: usize| {
            let trials = self.trials.iter().filter(|trial| trial.has_reached(target));
            let weighted = trials.clone().map(|trial| (trial.measures[target].error * trial.size() as f64).powi(2));
            weighted.sum::<f64>() / trials.map(Trial::size).sum::<u64>().max(1) as f64
        };
        (self.targets().map(variance_of_a_game).fold(0.0, f64::max) / (error * self.tolerance()).powi(2)) as u64
    }

    fn begin(
        &mut self,
        purpose: Purpose,
        positions: Vec<f64>,
        confidence: Confidence,
        horizon: Option<i32>,
    ) -> Result<(), Fault> {
        let variant = self.run.variant(self.levers.edits(&positions))?;
        let next = self.games_played();
        let games = next..next;
        let waits = vec![Waits::default(); self.goal.targets.len()];
        let measures = Vec::new();
        self.trials.push(Trial {
            purpose,
            positions,
            variant,
            games,
            confidence,
            horizon,
            waits,
            measures,
            last_turn: 0,
        });
        Ok(())
    }

    /// Adds games to the latest trial, as far as the budget goes.
    fn play(&mut self, games: u64) -> Result<(), Fault> {
        let start = self.games_played();
        let end = start + games.min(self.games_left());
        let number = self.trials.len();
        let trial = &mut self.trials[number - 1];
        let stop = Stop { era: Some(self.last_era), who: self.goal.who, turn: trial.horizon };
        trial.games.end = end;
        let label = format!("Round {number}, {}", trial.purpose.name());
        self.run.play(&trial.variant, trial.games.clone(), stop, &label)?;
        trial.add(&self.run.games(start..end), self.goal);
        Ok(())
    }

    pub fn latest(&self) -> &Trial {
        self.trials.last().expect("the search begins with the baseline")
    }

    pub fn targets(&self) -> std::ops::Range<usize> {
        0..self.goal.targets.len()
    }

    pub fn games_played(&self) -> u64 {
        self.trials.last().map_or(0, |trial| trial.games.end)
    }

    fn games_left(&self) -> u64 {
        self.budget.saturating_sub(self.games_played())
    }

    fn tolerance(&self) -> f64 {
        self.goal.tolerance / 100.0
    }
}
