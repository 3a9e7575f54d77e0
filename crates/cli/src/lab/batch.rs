//! What the commands that keep a run share: their flags, and the way from a study to a finished run.

use super::progress::ProgressDisplay;
use super::{shard, text};
use crate::console::Console;
use crate::flags::{ExecutorFlags, RulesFlags, TableFlags};
use crate::outcome::Failure;
use clap::Args;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset};
use regent_study::analysis::StudyResult;
use regent_study::engine::{Engine, LostGame};
use regent_study::experiment::{Experiment, Job, Study};
use regent_study::findings::{Findings, IntoFindings};
use regent_study::record::files;
use regent_study::run::{Folder, Progress, Run, Shard};
use regent_study::setup::MeasuredSeats;
use regent_study::text::words::counted;
use std::path::{Path, PathBuf};

pub const MOST_GAMES: u64 = 1_000_000;

#[derive(Args)]
pub struct BatchFlags {
    /// Whose arrival counts: the AI seats', the human's seats', or the first player's of each game
    #[arg(long, value_name = "ai|human|first", default_value = "ai")]
    who: String,
    /// Game i uses seed S + i
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub executor: ExecutorFlags,
    /// The run's folder. Games that it holds are not played again [default: regent-run; if that is taken, a
    /// calibration moves the older run to regent-run-2, and other commands go there themselves]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Play only the I-th of every N games, into one file in the folder that --out names [default: regent-shards]
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Take games from a shard's file or a folder of shards, and play only the rest; repeatable
    #[arg(long, value_name = "PATH")]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub table: TableFlags,
}

/// The folder that `--out` names, or else the usual one.
pub fn folder(out: Option<PathBuf>) -> Folder {
    out.map_or(Folder::Numbered(files::USUAL_FOLDER.into()), Folder::Exactly)
}

impl BatchFlags {
    pub fn who(&self) -> Result<MeasuredSeats, Fault> {
        MeasuredSeats::find(&self.who)
    }

    /// For a command that plays only on request, and was not asked to.
    pub fn check_unused(&self) -> Result<(), Fault> {
        match self.out.is_some() || self.executor.is_given() || self.shard.is_some() || !self.merge.is_empty() {
            true => Err(Fault::new("--out, --threads, --cluster, --shard and --merge are for playing games")
                .hint("add --measure")),
            false => Ok(()),
        }
    }

    /// Loads and checks everything, and writes nothing.
    pub fn study(
        &self,
        console: Console,
        job: impl FnOnce(&Ruleset, &Settings) -> Result<Job, Fault>,
    ) -> Result<Study, Failure> {
        let loaded = self.rules.load(console)?;
        let settings = self.table.settings(&loaded.compiled.rules)?;
        self.who()?.check(&settings)?;
        let job = job(&loaded.compiled.rules, &settings)?;
        let recipe = self.rules.recipe();
        let seed = self.seed;
        Ok(Study { recipe, source: loaded.source, compiled: loaded.compiled, settings, seed, job })
    }

    /// Plays on Regent's own engine, and prints the answer.
    pub fn conduct<F: IntoFindings>(
        &self,
        console: Console,
        study: &Study,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<F>, Fault>,
    ) -> Result<Option<Findings>, Failure> {
        self.conduct_on(console, study, study.job.engine(), play)
    }

    pub fn conduct_on<F: IntoFindings>(
        &self,
        console: Console,
        experiment: &dyn Experiment,
        engine: &dyn Engine,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<F>, Fault>,
    ) -> Result<Option<Findings>, Failure> {
        let Some((findings, folder)) = self.play(console, experiment, engine, play)? else { return Ok(None) };
        answer(console, &findings, &folder, || text::findings(&findings, &folder))?;
        Ok(Some(findings))
    }

    /// Opens the subject's folder, lets `play` ask it for games, and writes what they come to. A shard has no findings.
    pub fn play<F: IntoFindings>(
        &self,
        console: Console,
        experiment: &dyn Experiment,
        engine: &dyn Engine,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<F>, Fault>,
    ) -> Result<Option<(Findings, PathBuf)>, Failure> {
        if self.shard.is_some() || !self.merge.is_empty() {
            shard::check(experiment.job())?;
        }
        let executor = self.executor.open(console)?;
        let display = ProgressDisplay::new(console, experiment.job());
        let watcher = |progress: Progress| display.show(progress);
        let open = |folder: Folder| {
            Ok(Run::open(experiment, engine, &folder, 0)?.with_executor(executor).watched_by(&watcher))
        };
        let play = |run: &mut Run| {
            let result = self.merge.iter().try_for_each(|shards| run.merge(shards)).and_then(|()| play(run));
            display.clear();
            Findings::of(run, result)
        };
        if let Some(share) = self.shard {
            shard::play(console, share, self.out.as_deref(), open, play)?;
            return Ok(None);
        }
        let mut run = open(folder(self.out.clone()))?;
        let path = run.path().display();
        if let Some(older) = run.older_moved_to() {
            console.note(format!("The run that was in {path} is kept as {}.", older.display()));
        }
        match run.games_kept() {
            0 => console
                .progress(format!("Games are kept in {path} as they end. If interrupted, the same command resumes.")),
            kept => console.note(format!("Resuming {path}, which holds {}.", counted(kept, "game"))),
        }
        let findings = match play(&mut run) {
            Ok(findings) => findings,
            Err(fault) => {
                run.abandon();
                return Err(fault.into());
            }
        };
        if !self.merge.is_empty() && run.games_played() > 0 {
            console.note(format!("Played here, and in no shard: {}.", counted(run.games_played() as usize, "game")));
        }
        let folder = findings.conclude(run, &regent_report::render(&findings))?;
        console.warnings(&findings.lost.iter().map(LostGame::fault).collect::<Vec<_>>());
        if findings.absurd.is_some() {
            answer(console, &findings, &folder, || text::findings(&findings, &folder))?;
            return Err(Failure::NO_FORECAST);
        }
        Ok(Some((findings, folder)))
    }
}

/// Prints `result.json` and where it lies, or else the text.
pub fn answer(
    console: Console,
    result: &impl serde::Serialize,
    folder: &Path,
    text: impl FnOnce() -> String,
) -> Result<(), Fault> {
    #[derive(serde::Serialize)]
    struct Answer<'r, R> {
        #[serde(flatten)]
        result: &'r R,
        folder: String,
    }
    console.answer(&Answer { result, folder: folder.display().to_string() }, text)
}

/// A study at whose table a stand-in meets AIs.
pub fn ladder_study(batch: &BatchFlags, console: Console, job: Job) -> Result<Study, Failure> {
    let study = batch.study(console, |_, _| Ok(job))?;
    let unmet = |fault: Fault| fault.hint("a ladder needs both roles: give --human-seats 1, and 2 --players or more");
    [MeasuredSeats::Human, MeasuredSeats::Ai].iter().try_for_each(|who| who.check(&study.settings)).map_err(unmet)?;
    Ok(study)
}
