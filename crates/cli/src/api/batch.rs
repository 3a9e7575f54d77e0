//! Playing many games: a simulation, and a calibration.

use super::error::Error;
use super::results::{Calibration, Simulation};
use super::rules::Rules;
use super::table::Table;
use crate::flags::REPORTS;
use regent_app::batch::{BatchRequest, EngineRequest, ExecutorRequest, Played};
use regent_app::calibrate::{CalibrateRequest, calibrate};
use regent_app::input::tolerance;
use regent_app::problem::Problem;
use regent_app::progress::Silent;
use regent_app::simulate::{SimulateRequest, simulate};
use regent_formats::store::unwritable;
use regent_rules::Fault;
use regent_study::findings::Findings;
use std::path::PathBuf;
use tempfile::TempDir;

/// Games on one ruleset and game setup, with Regent's AI in every seat. The results do not depend on the threads.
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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Targets {
    eras: Vec<String>,
    tolerance: Option<f64>,
    games: Option<u64>,
}

impl Targets {
    /// Adds the turn on which the AI seats should enter an era.
    pub fn era(mut self, name: &str, turn: u32) -> Self {
        self.eras.push(format!("{name}={turn}"));
        self
    }

    /// By how many percent an arrival may be early or late.
    pub fn tolerance(self, percent: f64) -> Self {
        Self { tolerance: Some(percent), ..self }
    }

    /// The most games to play.
    pub fn games(self, most: u64) -> Self {
        Self { games: Some(most), ..self }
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
        let play = |batch| {
            simulate(
                &SimulateRequest { games, until: None, reasons: false, batch, engine: EngineRequest::default() },
                &Silent,
            )
        };
        Simulation::new(&self.play(play).map_err(Error::new)?)
    }

    /// Searches for the costs that hit the targets, as `regent calibrate` does. No rule file is changed.
    pub fn calibrate(&self, targets: &Targets) -> Result<Calibration, Error> {
        let play = |batch| {
            let out_of_range = |advice| Fault::new("the tolerance is out of range").hint(advice);
            let tolerance = targets.tolerance.map(|percent| tolerance(&percent.to_string()).map_err(out_of_range));
            let usual = CalibrateRequest::of_targets(targets.eras.clone(), batch);
            calibrate(&CalibrateRequest { tolerance: tolerance.transpose()?, games: targets.games, ..usual }, &Silent)
        };
        Calibration::new(&self.play(play).map_err(Error::new)?)
    }

    fn play(&self, job: impl FnOnce(BatchRequest) -> Result<Played, Problem>) -> Result<Findings, Problem> {
        let scratch = self.out.is_none().then(TempDir::new).transpose();
        let scratch = scratch.map_err(|error| unwritable(&std::env::temp_dir(), error))?;
        let batch = BatchRequest {
            loaded: Some(self.rules.loaded.clone()),
            setup: self.table.0.clone(),
            seed: self.seed,
            executor: ExecutorRequest { threads: Some(self.threads), cluster: None },
            out: self.out.clone().or(scratch.as_ref().map(|folder| folder.path().into())),
            ..BatchRequest::new(self.rules.recipe.clone(), REPORTS)
        };
        Ok(job(batch)?.into_run()?.result)
    }
}
