//! `regent calibrate`: from targets to confirmed edits.

mod advise;
mod ladder;

use super::batch::{BatchFlags, MOST_GAMES};
use super::engine::EngineFlags;
use crate::console::Console;
use crate::flags::tolerance;
use crate::outcome::{Failure, Outcome, Verdict};
use advise::ObservedFlags;
use clap::{Args, value_parser};
use ladder::LadderFlags;
use regent_formats::knobs::Dialect;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset, pacing};
use regent_study::analysis::calibrate::Calibrator;
use regent_study::calendar::{self, CalendarOptions, Plan};
use regent_study::engine::Engine;
use regent_study::experiment::{Experiment, Goal, Job, KnobStudy, Study, Target, TargetText};
use std::path::{Path, PathBuf};

/// The share by which Caveman2Cosmos itself was calibrated.
const C2C_BUILD_SHARE: f64 = 0.9;
pub const USUAL_TOLERANCE: f64 = 5.0;
pub const USUAL_BUDGET: u64 = 2000;

#[derive(Args)]
pub struct Calibrate {
    /// The turn on which an era should arrive, such as medieval=140 or medieval=30%; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    /// A file with one ERA=TURN a line, or calendar: the turns on which the speed's calendar ends the eras
    #[arg(long = "targets", value_name = "FILE|calendar")]
    target_file: Option<PathBuf>,
    /// With --targets calendar: the checkpoints to take the turns from, as for regent calendar
    #[arg(long, value_name = "FILE")]
    checkpoints: Option<String>,
    /// By how many percent of its target an arrival may be early or late [default: 5; 20 for a ladder's steps]
    #[arg(long, value_name = "PERCENT", value_parser = tolerance)]
    tolerance: Option<f64>,
    /// How much of a change in tech costs the production costs take too: 0.9 or 90% [default: 0; 0.9 under c2c profiles]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    build_share: Option<f64>,
    /// The most games to play, the search and the confirmation together [default: 2000; 20000 for a ladder]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// With a real engine: the value to move for the first target, then for the next [default for freeciv: sciencebox]
    #[arg(long = "knob", value_name = "KEY")]
    knobs: Vec<String>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    observed: ObservedFlags,
    #[command(flatten)]
    ladder: LadderFlags,
}

impl Calibrate {
    pub fn run(self, console: Console) -> Outcome {
        if self.checkpoints.is_some() && !self.is_by_calendar() {
            return Err(Fault::new("--checkpoints is for --targets calendar").into());
        }
        if !self.observed.files.is_empty() {
            if self.ladder.ladder {
                return Err(Fault::new("--ladder is tuned in the simulator, and takes no --observed").into());
            }
            return self.advise(console);
        }
        match self.engine.dialect()? {
            Some(_) if self.ladder.ladder => Err(Fault::new("--ladder is for Regent's own engine").into()),
            None if self.ladder.ladder && self.is_by_calendar() => {
                Err(Fault::new("a calendar has no targets for a ladder").into())
            }
            None if self.ladder.ladder => {
                self.ladder.tune(console, &self.batch, &self.given()?, self.tolerance, self.games)
            }
            Some(dialect) => self.search(console, &self.knob_study(dialect)?, &*self.engine.start(self.batch.who()?)?),
            None => self.search(console, &self.study(console)?, &regent_study::engine::Regent),
        }
    }

    fn search(&self, console: Console, experiment: &dyn Experiment, engine: &dyn Engine) -> Outcome {
        let calibrator = Calibrator::for_search(experiment)?;
        let findings = self.batch.conduct_on(console, experiment, engine, |run| {
            calibrator.calibrate(run, self.games.unwrap_or(USUAL_BUDGET))
        })?;
        let calibration = findings.and_then(|found| found.calibration);
        Ok(if calibration.is_some_and(|found| found.confirmed) { Verdict::Done } else { Verdict::Missed })
    }

    fn study(&self, console: Console) -> Result<Study, Failure> {
        if !self.knobs.is_empty() {
            return Err(Fault::new("--knob is for a real engine").hint("add --engine freeciv or command").into());
        }
        let mut given = self.given()?;
        self.batch.study(console, |rules, settings| {
            if self.is_by_calendar() {
                given.extend(
                    self.calendar_targets(console, rules, settings)?
                        .iter()
                        .map(|it| TargetText::from_calendar(&it.era, it.turn)),
                );
            }
            self.job(Target::list(&given, rules, settings)?, rules.profile.is_c2c())
        })
    }

    fn knob_study(&self, dialect: Dialect) -> Result<KnobStudy, Fault> {
        if self.is_by_calendar() {
            return Err(Fault::new("Regent does not read a real engine's calendar").hint("give --target NAME=TURN"));
        }
        let targets = Target::named(&self.given()?, None, |name| KnobStudy::milestone(dialect, name))?;
        self.batch.knob_study(dialect, self.job(targets, false)?)
    }

    fn job(&self, targets: Vec<Target>, is_c2c: bool) -> Result<Job, Fault> {
        let usual = usual_build_share(is_c2c || self.observed.is_by_hand());
        let build_share = self.build_share.unwrap_or(usual);
        let who = self.batch.who()?;
        Ok(Job::Calibrate(Goal {
            targets,
            tolerance: self.tolerance.unwrap_or(USUAL_TOLERANCE),
            build_share,
            who,
            knobs: self.knobs.clone(),
        }))
    }

    fn is_by_calendar(&self) -> bool {
        self.target_file.as_deref() == Some(Path::new("calendar"))
    }

    fn given(&self) -> Result<Vec<TargetText>, Fault> {
        let file = self.target_file.as_deref().filter(|_| !self.is_by_calendar());
        let mut given = file.map(TargetText::file).transpose()?.unwrap_or_default();
        given.extend(self.targets.iter().map(|target| TargetText::flag(target)));
        Ok(given)
    }

    fn calendar_targets(&self, console: Console, rules: &Ruleset, settings: &Settings) -> Result<Vec<Target>, Fault> {
        let counts = pacing::count_eras(rules);
        let options = CalendarOptions::plain(self.checkpoints.as_deref(), settings.scale.speed);
        let plan = Plan::new(rules, &counts, &options)?;
        if plan.rests_on_counts() && counts.iter().any(|count| rules.eras[count.era].end_year.is_none()) {
            console.warnings(&calendar::count_warnings(rules, &counts));
        }
        calendar::targets(rules, settings, &plan)
    }
}

pub fn usual_build_share(is_as_in_c2c: bool) -> f64 {
    if is_as_in_c2c { C2C_BUILD_SHARE } else { 0.0 }
}

fn share(given: &str) -> Result<f64, &'static str> {
    let (number, whole) = given.strip_suffix('%').map_or((given, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("give a share from 0 to 1, or from 0% to 100%")
}
