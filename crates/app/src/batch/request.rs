//! What to play, where to play it, and where the run goes.

use super::engine::{EngineKind, EngineRequest};
use crate::input::{Loaded, SetupRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset};
use regent_study::calendar::Fit;
use regent_study::engine::{Cluster, Executor};
use regent_study::experiment::{Job, Study};
use regent_study::findings::Findings;
use regent_study::observe::Observed;
use regent_study::record::files;
use regent_study::run::{Folder, Shard};
use regent_study::setup::MeasuredSeats;
use std::path::PathBuf;
use std::sync::Arc;

pub const MOST_GAMES: u64 = 1_000_000;

/// Renders the HTML report that goes into each kind of folder.
#[derive(Clone, Copy)]
pub struct Reports {
    pub run: fn(&Findings) -> String,
    pub observed: fn(&Observed) -> String,
    /// Takes the names of the rules and of their profile too.
    pub calendar: fn(&Fit, &str, &str) -> String,
}

#[derive(Clone, Default)]
pub struct ExecutorRequest {
    /// Without this, or with 0, one for each core.
    pub threads: Option<usize>,
    /// The address of a Dask scheduler.
    pub cluster: Option<String>,
}

#[derive(Clone)]
pub struct BatchRequest {
    pub rules: Recipe,
    /// The same rules, if the caller has loaded them already. The files are then not read again.
    pub loaded: Option<Arc<Loaded>>,
    pub setup: SetupRequest,
    /// Whose arrival counts: `ai`, `human` or `first`.
    pub who: String,
    pub seed: u64,
    pub executor: ExecutorRequest,
    pub out: Option<PathBuf>,
    pub shard: Option<Shard>,
    /// Shards whose games are taken in place of playing them.
    pub merge: Vec<PathBuf>,
    pub reports: Reports,
}

/// The folder that is named, or else the usual one.
pub(crate) fn run_folder(out: Option<PathBuf>) -> Folder {
    out.map_or(Folder::Numbered(files::USUAL_FOLDER.into()), Folder::Exactly)
}

pub(crate) fn check_games(games: u64) -> Result<(), Fault> {
    match games {
        1..=MOST_GAMES => Ok(()),
        _ => Err(Fault::new(format!("give --games from 1 to {MOST_GAMES}, not {games}"))),
    }
}

impl ExecutorRequest {
    pub(crate) fn open<'p>(&self, progress: &'p dyn ProgressSink) -> Result<Executor<'p>, Fault> {
        match &self.cluster {
            Some(address) => Cluster::connect(address, |note| progress.note(note)).map(Executor::Cluster),
            None => Ok(Executor::Threads(self.threads.unwrap_or(0))),
        }
    }
}

impl BatchRequest {
    /// Games from seed 1 on every core, with the ruleset's standard setup.
    pub fn new(rules: Recipe, reports: Reports) -> Self {
        Self {
            rules,
            loaded: None,
            setup: SetupRequest::default(),
            who: "ai".into(),
            seed: 1,
            executor: ExecutorRequest::default(),
            out: None,
            shard: None,
            merge: Vec::new(),
            reports,
        }
    }

    pub(crate) fn who(&self) -> Result<MeasuredSeats, Fault> {
        MeasuredSeats::find(&self.who)
    }

    /// For a job that plays only on request, and was not asked to.
    pub fn check_unused(&self, engine: &EngineRequest) -> Result<(), Fault> {
        let has_executor =
            self.executor.threads.is_some() || self.executor.cluster.is_some() || engine.kind != EngineKind::Regent;
        match self.out.is_some() || has_executor || self.shard.is_some() || !self.merge.is_empty() {
            true => Err(Fault::new("--out, --engine, --threads, --cluster, --shard and --merge are for playing games")
                .hint("add --measure")),
            false => Ok(()),
        }
    }

    /// Loads and checks everything, and writes nothing.
    pub(crate) fn study(
        &self,
        progress: &dyn ProgressSink,
        job: impl FnOnce(&Ruleset, &Settings) -> Result<Job, Fault>,
    ) -> Result<Study, Problem> {
        let Loaded { source, compiled } = match self.loaded.as_deref() {
            Some(loaded) => {
                loaded.use_titles();
                loaded.clone()
            }
            None => Loaded::load(&self.rules, progress)?,
        };
        let settings = self.setup.settings(&compiled.rules, &self.rules.options)?;
        self.who()?.check(&settings)?;
        let job = job(&compiled.rules, &settings)?;
        Ok(Study { recipe: self.rules.clone(), source, compiled, settings, seed: self.seed, job, mod_copy: None })
    }

    /// A study whose games have both a stand-in for the human and AIs.
    pub(crate) fn ladder_study(&self, progress: &dyn ProgressSink, job: Job) -> Result<Study, Problem> {
        let study = self.study(progress, |_, _| Ok(job))?;
        let unmet = |fault: Fault| {
            fault.hint("levels are measured with a human against AIs: give --human-seats 1, and 2 --players or more")
        };
        [MeasuredSeats::Human, MeasuredSeats::Ai]
            .iter()
            .try_for_each(|who| who.check(&study.settings))
            .map_err(unmet)?;
        Ok(study)
    }
}
