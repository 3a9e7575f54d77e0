//! A calibration on simulated games, from the search to its result.

use super::calibrator::Calibrator;
use super::cost_curve::cost_curve;
use super::obstacle::{Limit, Obstacle};
use super::outcome::{Calibration, Ending, LeverMove, TargetResult};
use super::search::{Effort, Search};
use super::side_effects;
use super::trial::Trial;
use crate::analysis::result::StudyResult;
use crate::analysis::summary::{Sample, Summary};
use crate::experiment::{Cost, Experiment, Goal};
use crate::run::Run;
use crate::setup::{MeasuredSeats, milestones_in};
use crate::stats::rounded;
use crate::text::words::{TECH_COUNT, listed, quoted};
use regent_rules::Fault;

impl Calibrator<'_> {
    /// Plays at most `budget` games, those that the run has kept included.
    pub fn calibrate(&self, run: &mut Run, budget: u64) -> Result<StudyResult<Calibration>, Fault> {
        let goal = self.goal;
        if !run.experiment().reliability().is_forecast() {
            let instead = Some(from_real_games(run.experiment(), goal));
            let refusal = Calibration { instead, ..Calibration::without_forecast(goal.tolerance, goal.build_share) };
            return Ok(StudyResult::new(refusal, goal.who, 0, Summary::default()));
        }
        let mut search = self.search(run, budget, Effort::USUAL);
        search.measure_baseline(Effort::USUAL.least_games, None)?;
        let obstacles = search.go_on()?;
        let (mut result, chosen) = conclude(&search, &obstacles);
        // Whole games of a real engine would take many times as long as its search.
        if !result.found.edits.is_empty() && !search.run.experiment().reliability().is_observed() {
            let unused = search.games_played()..budget;
            let variants = [&search.trials[0].variant, &search.trials[chosen].variant];
            let (effects, played) = side_effects::measure(search.run, goal, variants, unused)?;
            result.found.side_effects = effects;
            result.games = search.run.games(0..played).len();
        }
        Ok(result)
    }
}

/// What a search has come to, and the trial whose edits it proposes.
pub(super) fn conclude(search: &Search, obstacles: &[Option<Obstacle>]) -> (StudyResult<Calibration>, usize) {
    let Search { goal, last_era, .. } = *search;
    let ending = match (search.is_confirmed(), obstacles.iter().any(Option::is_some)) {
        (true, _) => Ending::Confirmed,
        (false, true) => Ending::Unreachable,
        (false, false) => Ending::BudgetSpent,
    };
    let chosen = if ending == Ending::Confirmed { search.trials.len() - 1 } else { nearest(search) };
    let best = &search.trials[chosen];
    let experiment = search.run.experiment();
    let summary = |trial: &Trial| {
        let games = &search.run.games(trial.games.clone());
        Summary::new(Sample { games, experiment, who: goal.who, confidence: trial.confidence }, Some(last_era))
    };
    let calibration = Calibration {
        confirmed: ending == Ending::Confirmed,
        ending,
        tolerance: goal.tolerance,
        build_share: goal.build_share,
        targets: search.targets().map(|target| aim(search, best, target, obstacles[target])).collect(),
        edits: best.variant.edits.clone(),
        side_effects: Vec::new(),
        cost_curve: cost_curve(search.trials[0].variant.playable.setup(), best.variant.playable.setup()),
        instead: None,
        simulated_games: None,
        rounds: search.trials.iter().map(|trial| trial.round(experiment.seed())).collect(),
        before: summary(&search.trials[0]),
    };
    let games = search.run.games(0..search.games_played()).len();
    (StudyResult::new(calibration, goal.who, games, summary(best)), chosen)
}

/// The answer to a request for edits to rules whose simulation is no forecast, if these are such rules.
pub fn refusal(experiment: &dyn Experiment, tolerance: f64) -> Option<StudyResult<Calibration>> {
    let calibration = Calibration::without_forecast(tolerance, 0.0);
    (!experiment.reliability().is_forecast())
        .then(|| StudyResult::new(calibration, MeasuredSeats::Ai, 0, Summary::default()))
}

/// The same request, as a command that goes by the logs of real games.
fn from_real_games(experiment: &dyn Experiment, goal: &Goal) -> String {
    let recipe = experiment.recipe();
    let mut flags = vec![("rules", recipe.rules.clone())];
    flags.extend(recipe.bases.iter().map(|base| ("base", base.clone())));
    flags.extend(experiment.setup().map(|setup| ("speed", setup.speed)));
    flags.extend(goal.targets.iter().map(|target| ("target", format!("{}={}", target.era, target.turn))));
    let flags: Vec<String> = flags.iter().map(|(flag, value)| format!("--{flag} {}", quoted(value))).collect();
    format!("regent calibrate --observed LOG {}", flags.join(" "))
}

/// The trial that reached most eras and, of those, is expected to miss least.
fn nearest(search: &Search) -> usize {
    let distance = |trial: &Trial| {
        let squared_miss = |target: usize| {
            let reading = trial.reading(target);
            (reading.log_arrival - search.goal.targets[target].turn.ln()).powi(2) + reading.error.powi(2)
        };
        let unreached = search.targets().filter(|&target| !trial.has_reached(target)).count();
        (unreached, search.targets().map(squared_miss).sum::<f64>())
    };
    let is_nearer = |next: usize, best: usize| distance(&search.trials[next]) < distance(&search.trials[best]);
    (0..search.trials.len()).fold(0, |best, next| if is_nearer(next, best) { next } else { best })
}

fn aim(search: &Search, best: &Trial, index: usize, obstacle: Option<Obstacle>) -> TargetResult {
    let Search { goal, levers, .. } = search;
    let experiment = search.run.experiment();
    let target = &goal.targets[index];
    let before = search.trials[0].measures[index].arrival;
    let after = best.measures[index].arrival;
    let factor = best.positions[index].exp();
    let fit = &search.fit()[index];
    let last = search.latest();
    let limit = Limit {
        factor: last.positions[index].exp(),
        held_by: levers.limits.held_by(index, &last.positions).map(|earlier| goal.targets[earlier].era.as_str()),
    };
    let stretch = before.estimate.map(|turn| target.turn / turn.max(1.0));
    TargetResult {
        era: target.era.clone(),
        target: target.turn,
        target_date: experiment.date(target.turn).unwrap_or_default(),
        before,
        after,
        simulated: None,
        miss: after.estimate.map(|turn| rounded(100.0 * (turn / target.turn - 1.0))),
        within: best.hits(index, search.goal),
        why: obstacle
            .map(|it| it.why(&limit, last.measures[index].arrival.estimate) + &unheard_of(search, &target.era)),
        instead: obstacle.and_then(|it| it.instead(experiment, &limit, stretch, fit)),
        lever: LeverMove {
            factor: rounded(factor),
            build_factor: rounded(levers.build_factor(factor)),
            exponent: rounded(fit.slope(index)),
            techs: levers.techs_of(index).map(Cost::name).collect(),
            builds: levers.builds_of(index).map(Cost::name).collect(),
        },
    }
}

/// A real engine's milestones are not known beforehand, so a slip in a target's name shows only now.
fn unheard_of(search: &Search, milestone: &str) -> String {
    let named = milestones_in(&search.run.games(0..search.games_played()), &[]);
    let is_unknown = search.run.experiment().setup().is_none() && !milestone.starts_with(TECH_COUNT);
    match is_unknown && !named.iter().any(|name| name == milestone) {
        true => format!("; no game names \"{milestone}\", only {}", listed(named)),
        false => String::new(),
    }
}
