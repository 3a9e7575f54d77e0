//! Opens a run, lets a job ask it for games, and writes what they come to.

use super::played::{Played, Written};
use super::request::{BatchRequest, run_folder};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::store::unwritable;
use regent_rules::Fault;
use regent_study::analysis::StudyResult;
use regent_study::engine::{Engine, LostGame};
use regent_study::experiment::Experiment;
use regent_study::findings::{Findings, IntoFindings};
use regent_study::run::{Folder, Progress, Run, Shard};
use regent_study::text::words::counted;
use std::path::Path;

const USUAL_SHARD_FOLDER: &str = "regent-shards";

impl BatchRequest {
    pub(crate) fn play<F: IntoFindings>(
        &self,
        progress: &dyn ProgressSink,
        experiment: &dyn Experiment,
        engine: &dyn Engine,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<F>, Fault>,
    ) -> Result<Played, Problem> {
        let is_sharded = self.shard.is_some() || !self.merge.is_empty();
        if is_sharded && experiment.job().proposes_edits() {
            let fault = Fault::new(
                "a calibration cannot be split with --shard or --merge: each round depends on all before it",
            );
            return Err(fault.hint("use --cluster").into());
        }
        let executor = self.executor.open(progress)?;
        progress.games_started(Some(experiment.job()));
        let watcher = |step: Progress| progress.games_advanced(step);
        let open = |folder: Folder| {
            let run = Run::open(experiment, engine, &folder, 0)?.with_executor(executor);
            Ok(run.watched_by(&watcher).followed_by(progress.onlooker()))
        };
        let play = |run: &mut Run| {
            let result = self.merge.iter().try_for_each(|shards| run.merge(shards)).and_then(|()| play(run));
            progress.games_ended();
            // A search may pass over a batch that failed, and must not conclude without it.
            if progress.onlooker().is_some_and(|onlooker| onlooker.wants_to_stop()) {
                return Err(Fault::new("the run was stopped").hint("resume it to play the rest"));
            }
            Findings::of(run, result)
        };
        Ok(match self.shard {
            Some(shard) => self.play_shard(progress, shard, open, play)?,
            None => self.play_whole(progress, open(run_folder(self.out.clone()))?, play)?,
        })
    }

    fn play_whole(
        &self,
        progress: &dyn ProgressSink,
        mut run: Run,
        play: impl FnOnce(&mut Run) -> Result<Findings, Fault>,
    ) -> Result<Played, Fault> {
        let path = run.path().display();
        if let Some(older) = run.older_moved_to() {
            progress.note(&format!("The run that was in {path} is kept as {}.", older.display()));
        }
        match run.games_kept() {
            0 => progress
                .status(&format!("Games are kept in {path} as they end. If interrupted, the same command resumes.")),
            kept => progress.note(&format!("Resuming {path}, which holds {}.", counted(kept, "game"))),
        }
        let findings = match play(&mut run) {
            Ok(findings) => findings,
            Err(fault) => {
                run.abandon();
                return Err(fault);
            }
        };
        if !self.merge.is_empty() && run.games_played() > 0 {
            progress.note(&format!(
                "Played here, since no file of --merge had them: {}.",
                counted(run.games_played() as usize, "game")
            ));
        }
        let folder = findings.conclude(run, &(self.reports.run)(&findings))?;
        progress.warnings(&findings.lost.iter().map(LostGame::fault).collect::<Vec<_>>());
        Ok(Played::Run(Written { result: findings, folder }.into()))
    }

    /// The run is in a temporary folder, so that two copies of one shard can be played at once. Each then writes the
    /// same whole file.
    fn play_shard<'r>(
        &self,
        progress: &dyn ProgressSink,
        shard: Shard,
        open: impl FnOnce(Folder) -> Result<Run<'r>, Fault>,
        play: impl FnOnce(&mut Run) -> Result<Findings, Fault>,
    ) -> Result<Played, Fault> {
        let file = shard.file_in(self.out.as_deref().unwrap_or(Path::new(USUAL_SHARD_FOLDER)));
        let scratch = tempfile::tempdir().map_err(|error| unwritable(&std::env::temp_dir(), error))?;
        let mut run = open(Folder::Exactly(scratch.path().into()))?.as_shard(shard);
        if file.exists() {
            run.merge(&file)?;
        }
        play(&mut run)?;
        run.write_shard(&file)?;
        progress.warnings(&run.lost().iter().map(LostGame::fault).collect::<Vec<_>>());
        Ok(Played::Shard { shard: file.display().to_string(), games: run.games_kept(), lost: run.lost().to_vec() })
    }
}
