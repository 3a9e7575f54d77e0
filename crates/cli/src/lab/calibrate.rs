//! `regent calibrate`: from targets to confirmed edits.

use super::batch::{BatchFlags, MOST_GAMES};
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use regent_study::{Calibrator, Goal, Job, Target, TargetText};
use std::path::PathBuf;

#[derive(Args)]
pub struct Calibrate {
    /// The turn on which an era should arrive, such as medieval=140; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    /// A file with one ERA=TURN a line
    #[arg(long = "targets", value_name = "FILE")]
    target_file: Option<PathBuf>,
    /// By how many percent of its target an arrival may be early or late
    #[arg(long, value_name = "PERCENT", default_value_t = 5.0, value_parser = tolerance)]
    tolerance: f64,
    /// How much of a change in tech costs the production costs take too: 0.9 or 90%
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = share)]
    build_share: f64,
    /// The most games to play, the search and the confirmation together
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Calibrate {
    pub fn run(self, console: Console) -> Outcome {
        let mut given = self.target_file.as_deref().map(TargetText::file).transpose()?.unwrap_or_default();
        given.extend(self.targets.iter().map(|target| TargetText::flag(target)));
        let study = self.batch.study(console, |rules, settings| {
            let (targets, who) = (Target::list(&given, rules, settings)?, self.batch.who()?);
            Ok(Job::Calibrate(Goal { targets, tolerance: self.tolerance, build_share: self.build_share, who }))
        })?;
        let calibrator = Calibrator::new(&study)?;
        let findings = self.batch.conduct(console, &study, |run| calibrator.calibrate(run, self.games))?;
        Ok(if findings.calibration.is_some_and(|found| found.confirmed) { Verdict::Done } else { Verdict::Missed })
    }
}

fn tolerance(given: &str) -> Result<f64, &'static str> {
    let percent = given.trim_end_matches('%').parse().ok();
    percent.filter(|percent| (0.1..=50.0).contains(percent)).ok_or("give a percentage from 0.1 to 50")
}

fn share(given: &str) -> Result<f64, &'static str> {
    let (number, whole) = given.strip_suffix('%').map_or((given, 1.0), |percent| (percent, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or("give a share from 0 to 1, or from 0% to 100%")
}
