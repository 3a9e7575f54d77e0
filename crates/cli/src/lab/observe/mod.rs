//! `regent observe`: real games' logs into game records.

mod text;

use super::batch::{BatchFlags, answer, folder};
use super::engine::EngineFlags;
use crate::console::Console;
use crate::flags::tolerance;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_formats::logs::{self, Format, Log};
use regent_rules::Fault;
use regent_study::experiment::{Experiment, Job, KnobStudy, Study, Target, TargetText};
use regent_study::observe::{Gathered, Observed, Observer};
use regent_study::record::GameRecord;
use serde::Serialize;
use std::path::PathBuf;

/// The built-in that names the eras of a Vox Populi log.
const VOX_POPULI: &str = "vp";

#[derive(Args)]
pub struct Observe {
    /// Logs, tables, or folders that observe wrote. The format is recognised from the content
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count the players who arrive within --tolerance of this turn, or of this percentage of the game; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    /// The margin around a target, in percent
    #[arg(long, value_name = "PERCENT", default_value_t = 10.0, value_parser = tolerance)]
    tolerance: f64,
    #[command(flatten)]
    seats: SeatFlags,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Args)]
pub struct SeatFlags {
    /// The human's seats in the real games, by name or place from 0, or none [default: as the log says, or its first]
    #[arg(long = "human", value_name = "A,B", value_delimiter = ',')]
    pub humans: Vec<String>,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    observed: &'a Observed,
    records: &'a [GameRecord],
}

impl Observe {
    pub fn run(mut self, console: Console) -> Outcome {
        let who = self.batch.who()?;
        let humans = &self.seats.humans;
        let given: Vec<TargetText> = self.targets.iter().map(|target| TargetText::flag(target)).collect();
        let job = || Job::simulate(None, who, false);
        let (knobs, rules);
        let observer = match self.engine.dialect_for(&self.batch.rules.rules)? {
            Some(dialect) => {
                knobs = self.batch.knob_study(dialect, job())?;
                Observer { experiment: &knobs, rules: None, humans }
            }
            None => {
                choose_rules(&mut self.batch, &self.files);
                rules = self.batch.study(console, |_, _| Ok(job()))?;
                Observer { experiment: &rules, rules: Some(&rules), humans }
            }
        };
        let gathered = observer.gather(&self.files)?;
        let targets = if given.is_empty() { Vec::new() } else { targets(&given, observer.rules, &gathered)? };
        let observed = Observed::new(&observer, &gathered, who, &targets, self.tolerance);
        finish(console, &self.batch, observer.experiment, &observed, &gathered)?;
        Ok(Verdict::Done)
    }
}

/// A target may name any milestone that the games have, whether or not the rules know it.
fn targets(given: &[TargetText], rules: Option<&Study>, gathered: &Gathered) -> Result<Vec<Target>, Fault> {
    let length = gathered.games.iter().find_map(|game| game.observed.as_ref()?.length);
    let seen = || gathered.games.iter().flat_map(|game| &game.players).flat_map(|player| player.era_turns.keys());
    Target::named(given, length, |name| {
        let era =
            rules.map(|study| &study.compiled.rules.eras).and_then(|eras| Some(&eras[eras.find(name).ok()?].name));
        let is_meant =
            |own: &&String| [own, own.trim_start_matches("ERA_")].iter().any(|own| own.eq_ignore_ascii_case(name));
        let count = || KnobStudy::milestone(regent_formats::knobs::Dialect::Freeciv, name).ok().map(|count| count.1);
        let unknown = || {
            Fault::new(format!("neither the rules nor the games have \"{name}\""))
                .suggest(name, seen().map(String::as_str))
        };
        Ok((None, era.or(seen().find(is_meant)).cloned().or_else(count).ok_or_else(unknown)?))
    })
}

/// The default rules are Civ4's, which would misname the eras of a Vox Populi log.
pub fn choose_rules(batch: &mut BatchFlags, files: &[PathBuf]) {
    let is_of_vox_populi = |file: &PathBuf| matches!(logs::read(file), Ok(Log::Games(Format::Handicap, _)));
    let is_default = batch.rules.rules == regent_formats::DEFAULT_RULES;
    if is_default && files.first().is_some_and(is_of_vox_populi) {
        batch.rules.rules = VOX_POPULI.into();
    }
}

pub fn finish(
    console: Console,
    batch: &BatchFlags,
    experiment: &dyn Experiment,
    observed: &Observed,
    gathered: &Gathered,
) -> Result<(), Fault> {
    let report = regent_report::render_observed(observed);
    let folder = observed.write(&folder(batch.out.clone()), experiment, &gathered.games, &report)?;
    console.warnings(&[gathered.warnings.clone(), observed.doubts()].concat());
    answer(console, &Answer { observed, records: &gathered.games }, &folder, || text::observed(observed, &folder))
}
