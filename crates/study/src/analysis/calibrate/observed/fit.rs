//! The fit over all real games so far.
//!
//! Each target's log arrival is the [`Response`] of a search, with one game for each reading. The spread between games
//! is unknown too: the stated one counts as a few games, and the residuals add the rest. A game that ended before its
//! median arrival counts by the normal tail beyond its end.

use super::advice::TargetForecast;
use super::assumptions::Assumptions;
use super::evidence::{Evidence, SeenArrival};
use super::slopes::Slopes;
use crate::analysis::calibrate::calibrator::Calibrator;
use crate::analysis::calibrate::response::{Reading, Response};
use crate::analysis::calibrate::search::{MOST_STEP, NEGLIGIBLE_MISS};
use crate::experiment::Experiment;
use crate::stats::{self, Confidence, Estimate, rounded};
use regent_rules::source::Edit;
use statrs::distribution::{Continuous, ContinuousCDF, Normal};

/// For how many games the stated spread counts.
const PRIOR_GAMES: f64 = 4.0;
const ROUNDS: usize = 12;

struct Model {
    response: Response,
    spread: f64,
    /// The degrees of freedom behind `spread`.
    freedom: f64,
    /// If no game saw the arrival, all that is known is that it comes later.
    is_bound: bool,
}

pub fn advise(
    calibrator: &Calibrator,
    evidence: &Evidence,
    slopes: &Slopes,
    assumptions: &Assumptions,
) -> (Vec<Edit>, Vec<TargetForecast>) {
    let &Assumptions { rules: study, spread, .. } = assumptions;
    let Calibrator { goal, levers, .. } = calibrator;
    let fit = |centre: &[f64]| -> Vec<Model> {
        slopes
            .by_target
            .iter()
            .enumerate()
            .map(|(target, own)| Model::new(evidence, target, own, centre, spread))
            .collect()
    };
    let here = vec![0.0; goal.targets.len()];
    let at_files = fit(&here);
    // A linear fit is most accurate near its centre, so it is repeated with the first answer as the centre.
    let first = solve(calibrator, evidence, &at_files);
    let holds = |(index, model): (usize, &Model)| goal.is_hit(index, model.arrival(&here));
    let is_on_target = at_files.iter().enumerate().all(holds);
    let chosen = if is_on_target { here.clone() } else { solve(calibrator, evidence, &fit(&first)) };
    let edits = levers.edits(&chosen);
    let values = edits.iter().map(|edit| (edit.key.clone(), edit.new)).collect();
    let next = levers.positions_of(&values);
    let forecast = |(index, model): (usize, &Model)| {
        let target = &goal.targets[index];
        let tolerance = goal.tolerance / 100.0;
        let after = model.arrival(&next);
        let slope = model.response.slope(index);
        let position = |turn: f64| next[index] + (target.turn / turn).ln() / slope;
        let range =
            Estimate { estimate: Some(next[index]), low: after.high.map(position), high: after.low.map(position) };
        let is_movable = levers.can_move(index) && slope > 0.0 && evidence.ends_before(target).is_none();
        let miss = after.estimate.map(|turn| (turn / target.turn - 1.0).abs());
        let limits = levers.limits.range(index, &chosen);
        let is_beyond = range.low > Some(*limits.end()) || range.high.is_some_and(|high| high < *limits.start());
        let is_at_limit = [*limits.start(), *limits.end()].contains(&chosen[index]) || (is_movable && is_beyond);
        let past_the_limit = || {
            let percent =
                study.and_then(Experiment::research_percent).map_or(String::new(), |(key, _)| format!(" ({key})"));
            format!(
                "the costs that it needs would wreck the tree; the speed's percentages{percent} or the calendar would reach it"
            )
        };
        let obstacle = evidence.ends_before(target).or((is_at_limit && miss > Some(tolerance)).then(past_the_limit));
        TargetForecast {
            out_of_reach: obstacle.is_some(),
            era: target.era.clone(),
            target: target.turn,
            games: evidence.of(index).count(),
            before: at_files[index].arrival(&here).rounded(),
            after: after.rounded(),
            within: goal.is_hit(index, after),
            factor: if is_movable { range.map(f64::exp).rounded() } else { Estimate::default() },
            prior_exponent: rounded(slopes.by_target[index][index]),
            exponent: rounded(slope),
            observed_exponent: own_slope(evidence, index),
            slope_from: slopes.source,
            spread: Some(rounded(model.spread)),
            further_games: (!model.is_bound).then(|| model.further_games(&next, tolerance, miss.unwrap_or(0.0))),
            why: match miss {
                _ if obstacle.is_some() => obstacle,
                None => Some("no game lasted until half its players had arrived; let one run longer".into()),
                Some(miss) if miss <= tolerance => None,
                Some(_) if !levers.can_move(index) => Some("no cost is left to move for it".into()),
                Some(_) => Some(format!(
                    "costs move in whole steps, stay in the order of the tree, and go at most {MOST_STEP} times from those played"
                )),
            },
        }
    };
    let forecasts = fit(&next).iter().enumerate().map(forecast).collect();
    (edits, forecasts)
}

/// Sets each lever for its own target, and repeats that until the levers agree with one another.
fn solve(calibrator: &Calibrator, evidence: &Evidence, models: &[Model]) -> Vec<f64> {
    let Calibrator { goal, levers, .. } = calibrator;
    let mut positions = vec![0.0; models.len()];
    let movable = (0..models.len()).filter(|&lever| levers.can_move(lever));
    for lever in std::iter::repeat_n(movable, ROUNDS).flatten() {
        let Model { response, is_bound, .. } = &models[lever];
        let target = goal.targets[lever].turn.ln();
        positions[lever] = 0.0;
        let late = response.log_arrival(&positions) - target;
        let is_missed = late.abs() > NEGLIGIBLE_MISS * goal.tolerance / 100.0 && (late > 0.0 || !is_bound);
        if is_missed && evidence.ends_before(&goal.targets[lever]).is_none() {
            let played = evidence.of(lever).map(|(game, _)| game.positions[lever]);
            let least = played.clone().fold(0.0, f64::min) - MOST_STEP.ln();
            let most = played.fold(0.0, f64::max) + MOST_STEP.ln();
            positions[lever] = response.position_for(target, lever, &positions).clamp(least, most);
        }
        positions[lever] = levers.limits.clamp(positions[lever], lever, &positions);
    }
    positions
}

/// The slope of the games alone, on the target's own lever.
fn own_slope(evidence: &Evidence, target: usize) -> Option<f64> {
    let arrivals = evidence.of(target).filter(|(_, seen)| seen.arrived);
    stats::slope(&arrivals.map(|(game, seen)| (game.positions[target], seen.turn.ln())).collect::<Vec<_>>())
        .map(rounded)
}

impl Model {
    fn new(evidence: &Evidence, target: usize, slopes: &[f64], centre: &[f64], stated: f64) -> Self {
        let games = evidence.of(target).map(|(game, seen)| (&game.positions[..], seen));
        let is_bound = games.clone().all(|(_, seen)| !seen.arrived);
        let plain =
            |(positions, seen): (_, SeenArrival), error| Reading { positions, log_arrival: seen.turn.ln(), error };
        // If every game ended before the arrival, the longest gives the tightest bound.
        let longest = games.clone().max_by(|one, other| one.1.turn.total_cmp(&other.1.turn)).filter(|_| is_bound);
        let start = games.clone().filter(|(_, seen)| seen.arrived).chain(longest).map(|game| plain(game, stated));
        let mut model =
            Self { response: Response::fit(slopes, centre, start), spread: stated, freedom: PRIOR_GAMES, is_bound };
        for _ in 0..if is_bound { 0 } else { ROUNDS } {
            let reading = |game: (_, SeenArrival)| match game.1.arrived {
                true => plain(game, model.spread),
                false => model.beyond(plain(game, model.spread)),
            };
            let readings: Vec<Reading> = games.clone().map(reading).collect();
            let response = Response::fit(slopes, centre, readings.iter().copied());
            let arrivals =
                readings.iter().zip(games.clone()).filter(|(_, game)| game.1.arrived).map(|(reading, _)| reading);
            let (squares, freedom) =
                arrivals.fold((PRIOR_GAMES * stated * stated, PRIOR_GAMES), |(squares, freedom), it| {
                    let leverage = (response.error(it.positions) / it.error).powi(2).min(1.0);
                    (squares + (it.log_arrival - response.log_arrival(it.positions)).powi(2), freedom + 1.0 - leverage)
                });
            model = Self { response, spread: (squares / freedom).sqrt(), freedom, is_bound };
        }
        model
    }

    /// Turns a censored game into an ordinary reading that has the same effect on the fit.
    fn beyond<'p>(&self, end: Reading<'p>) -> Reading<'p> {
        let normal = Normal::standard();
        let expected = self.response.log_arrival(end.positions);
        let lateness = ((end.log_arrival - expected) / end.error).clamp(-6.0, 6.0);
        let pull = normal.pdf(lateness) / normal.sf(lateness);
        let weight = pull * (pull - lateness);
        Reading { log_arrival: expected + end.error * pull / weight, error: end.error / weight.sqrt(), ..end }
    }

    fn errors(&self, further_games: u64) -> f64 {
        Confidence::FIXED.errors((self.freedom.round() as u64 + 1 + further_games) as usize).unwrap_or(f64::INFINITY)
    }

    fn arrival(&self, positions: &[f64]) -> Estimate {
        let centre = self.response.log_arrival(positions);
        let reach = self.errors(0) * self.response.error(positions);
        let known = |log_arrival: f64| (!self.is_bound).then(|| log_arrival.exp());
        Estimate { estimate: known(centre), low: Some((centre - reach).exp()), high: known(centre + reach) }
    }

    /// How many more games it takes for the interval to fit in the tolerance, less the expected miss.
    fn further_games(&self, positions: &[f64], tolerance: f64, miss: f64) -> u64 {
        let room = (1.0 + tolerance).ln() - miss.min(tolerance / 2.0);
        let in_hand = (self.spread / self.response.error(positions)).powi(2);
        let needed = |games: u64| ((self.errors(games) * self.spread / room).powi(2) - in_hand).max(0.0).ceil() as u64;
        // Student's factor shrinks as the games are added, and a few steps settle that.
        (0..ROUNDS).fold(needed(0), |games, _| needed(games).midpoint(games + 1))
    }
}
