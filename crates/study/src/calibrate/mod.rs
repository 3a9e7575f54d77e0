//! Finds the costs at which eras arrive on the turns asked for, and confirms them on games not played before.

mod observed;
mod outcome;
mod prior;
mod response;
mod search;
mod trial;

pub use observed::{Advice, Assumptions, Method, Outlook, Route, SlopeSource, Slopes, USUAL_SPREAD};
pub use outcome::{Aim, Calibration, Ending, LeverMove};

use crate::levers::{Cost, Levers};
use crate::milestone::{TECH_COUNT, milestones_in};
use crate::stats::rounded;
use crate::summary::Sample;
use crate::words::listed;
use crate::{Goal, Run, Studied, Subject, Summary};
use regent_rules::Fault;
use search::{MOST_FACTOR, Obstacle, Search};
use trial::Trial;

/// A goal that has been checked against a study's rules and files.
pub struct Calibrator<'g> {
    goal: &'g Goal,
    levers: Levers,
    last_era: &'g str,
}

impl<'g> Calibrator<'g> {
    /// Writes nothing, so it comes before the run is opened.
    pub fn new(subject: &'g dyn Subject) -> Result<Self, Fault> {
        let goal = subject.job().goal().ok_or_else(|| Fault::new("this study has no targets"))?;
        let last_era = &goal.targets.last().ok_or_else(|| Fault::new("there is no target"))?.era;
        Ok(Self { goal, levers: subject.levers(goal)?, last_era })
    }

    pub fn goal(&self) -> &'g Goal {
        self.goal
    }

    /// Plays at most `budget` games, those that the run has kept included.
    pub fn calibrate(&self, run: &mut Run, budget: u64) -> Result<Studied<Calibration>, Fault> {
        let Self { goal, levers, last_era } = self;
        let (trials, prior_slopes) = (Vec::new(), Vec::new());
        let mut search = Search { run, goal, levers, last_era, budget, trials, prior_slopes };
        let obstacles = search.pursue()?;
        let ending = match (search.is_confirmed(), obstacles.iter().any(Option::is_some)) {
            (true, _) => Ending::Confirmed,
            (false, true) => Ending::Unreachable,
            (false, false) => Ending::BudgetSpent,
        };
        let best = if ending == Ending::Confirmed { search.latest() } else { nearest(&search) };
        let subject = search.run.subject();
        let summary = |trial: &Trial| {
            let games = &search.run.games(trial.games.clone());
            Summary::new(Sample { games, subject, who: goal.who, confidence: trial.confidence }, Some(last_era))
        };
        let calibration = Calibration {
            confirmed: ending == Ending::Confirmed,
            ending,
            tolerance: goal.tolerance,
            build_share: goal.build_share,
            targets: search.targets().map(|target| aim(&search, best, target, obstacles[target])).collect(),
            edits: best.variant.edits.clone(),
            rounds: search.trials.iter().map(|trial| trial.round(subject.seed())).collect(),
            before: summary(&search.trials[0]),
        };
        let games = search.run.games(0..search.games_played()).len();
        Ok(Studied::new(calibration, goal.who, games, summary(best)))
    }
}

/// The trial that reached most eras and, of those, is expected to miss least.
fn nearest<'s>(search: &'s Search) -> &'s Trial {
    let distance = |trial: &Trial| {
        let squared_miss = |target: usize| {
            let reading = trial.reading(target);
            (reading.log_arrival - search.goal.targets[target].turn.ln()).powi(2) + reading.error.powi(2)
        };
        let unreached = search.targets().filter(|&target| !trial.has_reached(target)).count();
        (unreached, search.targets().map(squared_miss).sum::<f64>())
    };
    let nearer = |best: &'s Trial, next: &'s Trial| if distance(next) < distance(best) { next } else { best };
    search.trials.iter().fold(&search.trials[0], nearer)
}

fn aim(search: &Search, best: &Trial, index: usize, obstacle: Option<Obstacle>) -> Aim {
    let (subject, target, lever) = (search.run.subject(), &search.goal.targets[index], &search.levers.each[index]);
    let (after, factor) = (best.measures[index].arrival, best.positions[index].exp());
    let names = |costs: &[Cost]| costs.iter().map(Cost::name).collect();
    Aim {
        era: target.era.clone(),
        target: target.turn,
        target_date: subject.date(target.turn).unwrap_or_default(),
        before: search.trials[0].measures[index].arrival,
        after,
        miss: after.estimate.map(|turn| rounded(100.0 * (turn / target.turn - 1.0))),
        within: best.hits(index, search.goal),
        why: obstacle.map(|obstacle| {
            explain(obstacle, search.latest().measures[index].arrival.estimate) + &unheard_of(search, &target.era)
        }),
        lever: LeverMove {
            factor: rounded(factor),
            build_factor: rounded(search.levers.build_factor(factor)),
            exponent: rounded(search.fit()[index].slope(index)),
            techs: names(&lever.techs),
            builds: names(&lever.builds),
        },
    }
}

/// A real engine's milestones are not known beforehand, so a slip in a target's name shows only now.
fn unheard_of(search: &Search, milestone: &str) -> String {
    let named = milestones_in(&search.run.games(0..search.games_played()), &[]);
    let is_unknown = search.run.subject().table().is_none() && !milestone.starts_with(TECH_COUNT);
    match is_unknown && !named.iter().any(|name| name == milestone) {
        true => format!("; no game names \"{milestone}\", only {}", listed(named)),
        false => String::new(),
    }
}

fn explain(obstacle: Obstacle, arrival: Option<f64>) -> String {
    let outcome = match arrival {
        Some(turn) => format!("it arrives on turn {turn:.0}"),
        None => "fewer than half the players arrive before their game ends".into(),
    };
    match obstacle {
        Obstacle::Cheapest => {
            format!("even with the techs that lead to it at 1/{MOST_FACTOR} of their cost, the least tried, {outcome}")
        }
        Obstacle::Dearest => {
            format!("even with the techs that lead to it at {MOST_FACTOR} times their cost, the most tried, {outcome}")
        }
        Obstacle::NoCosts => {
            format!(
                "each tech that leads to it serves an earlier target, is given by --set or has no cost, and {outcome}"
            )
        }
        Obstacle::GamesEnd(turn) => format!("the games end by turn {turn}, before the target"),
    }
}
