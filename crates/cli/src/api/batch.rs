//! Playing many games: a simulation, and a calibration.

use super::error::Error;
use super::results::{Calibration, Simulation};
use super::rules::Rules;
use super::table::Table;
use crate::flags::tolerance;
use crate::lab::{MOST_GAMES, USUAL_BUDGET, USUAL_TOLERANCE, usual_build_share};
use regent_formats::store::unwritable;
use regent_game::Settings;
use regent_rules::Fault;
use regent_study::analysis::StudyResult;
use regent_study::analysis::calibrate::Calibrator;
use regent_study::engine::Regent;
use regent_study::experiment::{Goal, Job, Study, Target, TargetText};
use regent_study::findings::{Findings, IntoFindings};
use regent_study::run::{Folder, Run};
use regent_study::setup::MeasuredSeats;
use std::path::PathBuf;
use tempfile::TempDir;

/// Games on one ruleset and table, with Regent's AI in every seat. The results do not depend on the threads.
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch<'r> {
    rules: &'r Rules,
    table: Table,
    seed: u64,
    threads: usize,
    out: Option<PathBuf>,
}

/// What a calibration is asked for. The default has no target yet, a tolerance of 5% and a budget of 2,000 games.
#[derive(Clone, Debug)]
#[must_use]
pub struct Targets {
    eras: Vec<TargetText>,
    tolerance: f64,
    games: u64,
}

impl Default for Targets {
    fn default() -> Self {
        Self { eras: Vec::new(), tolerance: USUAL_TOLERANCE, games: USUAL_BUDGET }
    }
}

impl Targets {
    /// Adds the turn on which the AI seats should enter an era.
    pub fn era(mut self, name: &str, turn: u32) -> Self {
        self.eras.push(TargetText::flag(&format!("{name}={turn}")));
        self
    }

    /// By how many percent an arrival may be early or late.
    pub fn tolerance(self, percent: f64) -> Self {
        Self { tolerance: percent, ..self }
    }

    /// The most games to play.
    pub fn games(self, most: u64) -> Self {
        Self { games: most, ..self }
    }
}

impl<'r> Batch<'r> {
    /// A batch from seed 1, on every core, that keeps no files.
    pub fn new(rules: &'r Rules, table: &Table) -> Self {
        Self { rules, table: table.clone(), seed: 1, threads: 0, out: None }
    }

    /// Game i has this seed + i.
    pub fn seed(self, first: u64) -> Self {
        Self { seed: first, ..self }
    }

    /// How many games to play at once. 0 stands for one a core.
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count, ..self }
    }

    /// Keeps a run's folder, which `regent apply` and `regent serve` take. Games that it holds are not played again.
    pub fn out(self, folder: impl Into<PathBuf>) -> Self {
        Self { out: Some(folder.into()), ..self }
    }

    /// Plays so many games, as `regent simulate` does.
    pub fn simulate(&self, games: u64) -> Result<Simulation, Error> {
        let play = || {
            let study = self.study(games, |_| Ok(Job::simulate(None, MeasuredSeats::Ai, false)))?;
            self.conduct(&study, |run| regent_study::analysis::simulate(run, games, MeasuredSeats::Ai, None))
        };
        Simulation::new(&play().map_err(Error::new)?)
    }

    /// Searches for the costs that hit the targets, as `regent calibrate` does. No rule file is changed.
    pub fn calibrate(&self, targets: &Targets) -> Result<Calibration, Error> {
        let rules = &self.rules.loaded.compiled.rules;
        let job = |settings: &Settings| {
            Ok(Job::Calibrate(Goal {
                targets: Target::list(&targets.eras, rules, settings)?,
                tolerance: tolerance(&targets.tolerance.to_string())
                    .map_err(|advice| Fault::new("the tolerance is out of range").hint(advice))?,
                build_share: usual_build_share(rules.profile.is_c2c()),
                who: MeasuredSeats::Ai,
                knobs: Vec::new(),
            }))
        };
        let play = || {
            let study = self.study(targets.games, job)?;
            let calibrator = Calibrator::for_search(&study)?;
            self.conduct(&study, |run| calibrator.calibrate(run, targets.games))
        };
        Calibration::new(&play().map_err(Error::new)?)
    }

    fn study(&self, games: u64, job: impl FnOnce(&Settings) -> Result<Job, Fault>) -> Result<Study, Fault> {
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(Fault::new(format!("a batch has 1 to {MOST_GAMES} games, not {games}")));
        }
        let settings = self.table.settings(self.rules)?;
        let loaded = &self.rules.loaded;
        MeasuredSeats::Ai.check(&settings)?;
        let source = loaded.source.clone();
        let compiled = loaded.compiled.clone();
        let job = job(&settings)?;
        Ok(Study { recipe: self.rules.flags.recipe(), source, compiled, settings, seed: self.seed, job })
    }

    fn conduct<F: IntoFindings>(
        &self,
        study: &Study,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<F>, Fault>,
    ) -> Result<Findings, Fault> {
        let scratch;
        let folder = match &self.out {
            Some(folder) => folder.clone(),
            None => {
                scratch = TempDir::new().map_err(|error| unwritable(&std::env::temp_dir(), error))?;
                scratch.path().into()
            }
        };
        let mut run = Run::open(study, &Regent, &Folder::Exactly(folder), self.threads)?;
        match play(&mut run).map(|result| Findings::new(&run, result)) {
            Ok(findings) => findings.conclude(run, &regent_report::render(&findings)).map(|_| findings),
            Err(fault) => {
                run.abandon();
                Err(fault)
            }
        }
    }
}
