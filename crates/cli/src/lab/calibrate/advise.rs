//! `regent calibrate --observed`: from real games to the next values.

use super::Calibrate;
use crate::console::Console;
use crate::flags::{ScaleFlags, tolerance};
use crate::lab::observe::{SeatFlags, choose_rules, finish};
use crate::outcome::{Outcome, Verdict};
use clap::{Args, ValueEnum};
use regent_rules::Fault;
use regent_rules::trust::Trust;
use regent_study::analysis::calibrate::{Assumptions, Calibrator, Method, Route, Slopes, USUAL_SPREAD};
use regent_study::engine::Regent;
use regent_study::experiment::Study;
use regent_study::observe::{Gathered, Observed, Observer};
use regent_study::record::{GameRecord, Observation};
use regent_study::text::words::describe_scale;
use std::path::PathBuf;

/// The simulator's slope is only where the real games start from, so it need not be exact.
const SLOPE_PAIRS: u64 = 24;
/// A mod that is played only in part is mostly a large one, whose games are slow. Its slope gets this many turns.
const SLOPE_TURNS: f64 = 4000.0;
/// Fewer say less than the prior does.
const LEAST_SLOPE_PAIRS: u64 = 6;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MethodFlag {
    Fit,
    Ratio,
}

#[derive(Args)]
#[command(next_help_heading = "Real games")]
pub struct ObservedFlags {
    /// Calibrate from real games: logs, tables, and the folders of earlier rounds
    #[arg(long = "observed", value_name = "FILE", num_args = 1..)]
    pub files: Vec<PathBuf>,
    /// fit uses every game so far; ratio is the hand method, cost times target over observed [default: fit]
    #[arg(long, value_enum, requires = "files")]
    method: Option<MethodFlag>,
    /// The power by which arrival follows cost, in place of the simulator's or the prior's 0.6
    #[arg(long, value_name = "POWER", requires = "files", value_parser = exponent)]
    exponent: Option<f64>,
    /// By how many percent one game's arrival varies, until the games show it themselves [default: 20]
    #[arg(long, value_name = "PERCENT", requires = "files", value_parser = tolerance)]
    spread: Option<f64>,
    /// The techs on the usual route to the first target, or none for no adjustment [default: counted from the files]
    #[arg(long, value_name = "TECHS|none", requires = "files", value_parser = route)]
    route: Option<Route>,
    /// Count the games that seem to have been played on other values than the files hold
    #[arg(long, requires = "files")]
    keep_doubtful: bool,
    #[command(flatten)]
    seats: SeatFlags,
}

impl ObservedFlags {
    pub fn is_by_hand(&self) -> bool {
        self.method == Some(MethodFlag::Ratio)
    }
}

impl Calibrate {
    pub fn advise(mut self, console: Console) -> Outcome {
        let files = &self.observed.files;
        let humans = &self.observed.seats.humans;
        if let Some(dialect) = self.engine.dialect_for(&self.batch.rules.rules)? {
            let observer = Observer { experiment: &self.knob_study(dialect)?, rules: None, humans };
            return self.advise_on(console, &observer, &observer.gather(files)?);
        }
        choose_rules(&mut self.batch, files);
        let gather = |study: &Study| Observer { experiment: study, rules: Some(study), humans }.gather(files);
        let mut study = self.study(console)?;
        let mut gathered = gather(&study)?;
        if adopt(&mut self.batch.table.scale, &study, &gathered.games) {
            study = self.study(console)?;
            gathered = gather(&study)?;
        }
        self.advise_on(console, &Observer { experiment: &study, rules: Some(&study), humans }, &gathered)
    }

    fn advise_on(&self, console: Console, observer: &Observer, gathered: &Gathered) -> Outcome {
        let flags = &self.observed;
        let calibrator = Calibrator::new(observer.experiment)?;
        let assumptions = Assumptions {
            rules: observer.rules,
            route: flags.route.unwrap_or(Route::Counted),
            spread: flags.spread.map_or(USUAL_SPREAD, |percent| percent / 100.0),
            keeps_doubtful: flags.keep_doubtful,
            is_level_chosen: self.batch.table.scale.level.is_some(),
        };
        let method = if flags.is_by_hand() { Method::Ratio } else { Method::Fit };
        let slopes = || self.slopes(console, &calibrator, observer);
        let mut advice = calibrator.advise(&gathered.games, &assumptions, method, slopes)?;
        let table = observer.experiment.table().map(|table| describe_scale(&table.level, &table.speed, &table.world));
        advice.notes.extend(table.map(|table| format!("The targets are for {table}.")));
        let goal = calibrator.goal();
        let is_unexplained = advice.edits.is_empty() && advice.targets.iter().any(|it| it.why.is_some());
        let is_stuck = is_unexplained || advice.is_out_of_reach();
        let observed = Observed {
            advice: Some(advice),
            ..Observed::new(observer, gathered, goal.who, &goal.targets, goal.tolerance)
        };
        finish(console, &self.batch, observer.experiment, &observed, gathered)?;
        Ok(if is_stuck { Verdict::Missed } else { Verdict::Done })
    }

    /// The simulator's, where it plays a game like the mod's.
    fn slopes(&self, console: Console, calibrator: &Calibrator, observer: &Observer) -> Result<Slopes, Fault> {
        let targets = &calibrator.goal().targets;
        let turns_of_a_pair = 2.0 * targets.len() as f64 * targets.last().map_or(1.0, |last| last.turn);
        let affordable = ((SLOPE_TURNS / turns_of_a_pair) as u64).min(SLOPE_PAIRS);
        let pairs = if observer.experiment.reliability().is_forecast() { SLOPE_PAIRS } else { affordable };
        let is_playable = observer.rules.is_some_and(|study| Trust::is_playable(&study.source, &study.compiled));
        let can_be_simulated = is_playable && pairs >= LEAST_SLOPE_PAIRS;
        let simulate = |executor| {
            console.progress("Measuring in the simulator how arrival follows cost; --exponent skips this.");
            let slopes = calibrator
                .simulated_slopes(observer.experiment, &Regent, pairs, executor)
                .and_then(|slopes| slopes.ok_or_else(|| Fault::new("the simulated games do not reach every target")));
            slopes.map_err(|fault| console.warnings(&[fault.hint("the prior gives the slope instead")])).ok()
        };
        let executor =
            (can_be_simulated && self.observed.exponent.is_none()).then(|| self.batch.executor.open(console));
        Ok(executor.transpose()?.and_then(simulate).unwrap_or_else(|| calibrator.stated_slopes(self.observed.exponent)))
    }
}

fn exponent(given: &str) -> Result<f64, &'static str> {
    given.parse().ok().filter(|power| (0.05..=3.0).contains(power)).ok_or("give a power from 0.05 to 3")
}

fn route(given: &str) -> Result<Route, &'static str> {
    let techs = given.parse().ok().filter(|techs| (1.0..=1e5).contains(techs)).map(Route::Given);
    techs.or((given == "none").then_some(Route::Ignored)).ok_or("give a count of techs, or none")
}

/// Takes each flag that was not given from the games, if they all state the same. Returns whether it took any.
fn adopt(flags: &mut ScaleFlags, study: &Study, games: &[GameRecord]) -> bool {
    let stated = |setting: fn(&Observation) -> &Option<String>| {
        let mut all = games.iter().map(|game| game.observed.as_ref().and_then(|seen| setting(seen).clone()));
        let first = all.next().flatten().filter(|name| study.source.record(name).is_some());
        first.filter(|first| all.all(|other| other.as_ref() == Some(first)))
    };
    let settings = [stated(|seen| &seen.level), stated(|seen| &seen.speed), stated(|seen| &seen.world)];
    let open = [&mut flags.level, &mut flags.speed, &mut flags.world].into_iter().zip(settings);
    open.filter(|(flag, stated)| flag.is_none() && stated.is_some()).map(|(flag, stated)| *flag = stated).count() > 0
}
