//! A run: games on demand, each played once and kept in the run's folder.
//!
//! Game i has seed S + i, whichever variant of the rules it is played on. What a command asks for depends only on the
//! study and on the games so far. So resuming needs no saved state: the command starts over, and is handed the kept
//! games until it asks for a new one.

pub mod files;
mod folder;
mod journal;
mod kept;
mod manifest;
mod table;

pub use folder::Folder;
pub use kept::KeptRun;
pub use manifest::Job;
pub use table::TableNames;

use crate::batch::{Batch, thread_pool};
use crate::{Engine, Findings, GameRecord, LostGame, Rotation, Round, Stop};
use folder::Claim;
use journal::Journal;
use manifest::{KeptVariant, Manifest, rules_hash};
use regent_formats::edit::{self, Proposal};
use regent_formats::{Recipe, snapshot, store};
use regent_game::Settings;
use regent_rules::source::Edit;
use regent_rules::{Compiled, Fault, Ruleset, Source, compile};
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// What to play.
pub struct Study {
    pub recipe: Recipe,
    pub source: Source,
    pub compiled: Compiled,
    pub settings: Settings,
    pub seed: u64,
    pub job: Job,
}

#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// A batch begins, and so many of its games are in the folder already.
    Batch {
        label: &'a str,
        games: u64,
        kept: u64,
    },
    Game,
    /// A calibration is done with one set of costs.
    Round(&'a Round),
}

/// The study's rules with some edits.
pub struct Variant {
    pub edits: Vec<Edit>,
    pub rules: Ruleset,
    hash: String,
}

pub struct Run<'a> {
    study: &'a Study,
    engine: &'a dyn Engine,
    watcher: &'a (dyn Fn(Progress) + Sync),
    threads: rayon::ThreadPool,
    rotation: Option<Rotation>,
    journal: Journal,
    lost: Vec<LostGame>,
    claim: Claim,
}

impl<'a> Run<'a> {
    /// Starts or resumes a run. With `threads` 0 it plays on all cores.
    pub fn open(study: &'a Study, engine: &'a dyn Engine, folder: &Folder, threads: usize) -> Result<Self, Fault> {
        let threads = thread_pool(threads)?;
        let rotation = study.job.rotation(&study.compiled.rules, &study.settings, study.seed)?;
        let claim = folder.claim(Manifest::new(study, engine.signature()))?;
        let journal = Journal::read(&claim.path.join(files::GAMES), &claim.manifest)?;
        if !claim.path.join(files::RULES).exists() {
            snapshot::write(&claim.path.join(files::RULES), &study.source)?;
        }
        Ok(Self { study, engine, watcher: &|_| (), threads, rotation, journal, lost: Vec::new(), claim })
    }

    pub fn watched_by(self, watcher: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { watcher, ..self }
    }

    pub fn study(&self) -> &'a Study {
        self.study
    }

    pub fn path(&self) -> &Path {
        &self.claim.path
    }

    pub fn games_kept(&self) -> usize {
        self.journal.games.len()
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        &self.claim.manifest
    }

    pub(crate) fn rotation(&self) -> Option<&Rotation> {
        self.rotation.as_ref()
    }

    pub(crate) fn lost(&self) -> &[LostGame] {
        &self.lost
    }

    pub(crate) fn tell(&self, progress: Progress) {
        (self.watcher)(progress);
    }

    pub(crate) fn variant(&mut self, edits: Vec<Edit>) -> Result<Variant, Fault> {
        let compiled = compile(&self.study.source.edited(&edits)?);
        let rules = compiled.map_err(|mut faults| faults.swap_remove(0))?.rules;
        let hash = rules_hash(&rules);
        if self.claim.manifest.variant(&hash).is_none() {
            self.claim.manifest.variants.push(KeptVariant { rules_hash: hash.clone(), edits: edits.clone() });
            self.claim.manifest.write(&self.claim.path)?;
        }
        Ok(Variant { edits, rules, hash })
    }

    /// Plays those of the numbered games that the folder lacks. One that was lost is not tried again.
    pub(crate) fn play(&mut self, variant: &Variant, games: Range<u64>, stop: Stop, label: &str) -> Result<(), Fault> {
        let kept = self.games(games.clone());
        if let Some(game) = kept.iter().find(|game| game.rules_hash != variant.hash) {
            let cause = format!("the game with seed {} was played on other costs than this run needs", game.seed);
            return Err(Fault::new(cause).in_file(self.path().display(), None).hint("name another folder with --out"));
        }
        self.tell(Progress::Batch { label, games: games.end - games.start, kept: kept.len() as u64 });
        let tried: BTreeSet<u64> = kept.iter().map(|game| game.seed).chain(self.lost.iter().map(|l| l.seed)).collect();
        let first_seed = self.study.seed;
        let seeds = games.clone().map(|number| first_seed.wrapping_add(number)).filter(|seed| !tried.contains(seed));
        let (settings, rotation) = (&self.study.settings, self.rotation.as_ref());
        let batch = Batch { engine: self.engine, rules: &variant.rules, settings, rotation, stop };
        let (journal, watcher) = (&mut self.journal, self.watcher);
        let lost = batch.play(seeds, &self.threads, |game| journal.append(game).map(|()| watcher(Progress::Game)))?;
        if let Some(game) = lost.first().filter(|_| self.games(games).is_empty()) {
            return Err(game.fault());
        }
        self.lost.extend(lost);
        Ok(())
    }

    /// The numbered games, less any that were lost.
    pub(crate) fn games(&self, games: Range<u64>) -> Vec<&GameRecord> {
        self.journal.games.range(games).map(|(_, game)| game).collect()
    }

    /// Writes the answer into the folder, and returns the folder's path.
    pub fn finish(self, findings: &Findings, report: &str) -> Result<PathBuf, Fault> {
        let (study, path) = (self.study, |name| self.claim.path.join(name));
        self.journal.close()?;
        let csv = findings.csv().map_err(|error| store::unwritable(&path(files::SUMMARY), error))?;
        store::write(&path(files::SUMMARY), &csv)?;
        store::write_json(&path(files::RESULT), findings)?;
        store::write(&path(files::REPORT), report.as_bytes())?;
        if let Some(calibration) = &findings.calibration {
            let proposal =
                Proposal::new(&study.recipe, &study.source, calibration.edits.clone(), calibration.confirmed);
            store::write_json(&path(files::EDITS), &proposal)?;
            let (patch, changes) = (path(files::PATCH), edit::plan(&study.source, &calibration.edits)?);
            if !changes.is_empty() {
                store::write(&patch, &edit::unified_diff(&study.source, &changes))?;
            } else if patch.exists() {
                std::fs::remove_file(&patch).map_err(|error| store::unwritable(&patch, error))?;
            }
        }
        Ok(self.claim.path.clone())
    }
}
