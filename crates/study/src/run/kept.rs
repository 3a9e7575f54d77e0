//! A run's folder, read back without the files that its rules came from.

use super::files;
use super::journal::Journal;
use super::manifest::Manifest;
use crate::batch::Batch;
use crate::{Engine, GameRecord, Job, Stop};
use regent_formats::edit::Proposal;
use regent_formats::snapshot;
use regent_rules::{Fault, Ruleset, Source, compile};
use std::path::{Path, PathBuf};

pub struct KeptRun {
    folder: PathBuf,
    manifest: Manifest,
    source: Source,
    journal: Journal,
}

impl KeptRun {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let manifest = Manifest::read(folder)?;
        let journal = Journal::read(&folder.join(files::GAMES), &manifest)?;
        let source = snapshot::read(&folder.join(files::RULES))?;
        Ok(Self { folder: folder.into(), manifest, source, journal })
    }

    /// The edits of the calibration in a folder.
    pub fn proposal(folder: &Path) -> Result<Proposal, Fault> {
        let path = folder.join(files::EDITS);
        if path.exists() {
            return Proposal::read(&path);
        }
        let fault = match Manifest::read(folder)?.job {
            Job::Simulate { .. } | Job::Leaders { .. } => {
                Fault::new("holds a simulation, which has no edits").hint("run regent calibrate")
            }
            Job::Calibrate(_) => Fault::new("holds an unfinished calibration").hint("the same command resumes it"),
        };
        Err(fault.in_file(folder.display(), None))
    }

    /// The game with that seed, or else the first.
    pub fn game(&self, seed: Option<u64>) -> Result<&GameRecord, Fault> {
        self.games().find(|game| seed.is_none_or(|seed| game.seed == seed)).ok_or_else(|| {
            let fault = match (seed, self.games().next(), self.games().next_back()) {
                (Some(seed), Some(first), Some(last)) => Fault::new(format!("holds no game with seed {seed}"))
                    .hint(format!("its seeds run from {} to {}", first.seed, last.seed)),
                _ => Fault::new("holds no game"),
            };
            fault.in_file(self.folder.display(), None)
        })
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = &GameRecord> {
        self.journal.games.values()
    }

    /// The rules that one of the run's games was played on.
    pub fn rules(&self, game: &GameRecord) -> Result<Ruleset, Vec<Fault>> {
        let variant =
            self.manifest.variant(&game.rules_hash).ok_or_else(|| vec![Fault::new("not a game of this run")])?;
        Ok(compile(&self.source.edited(&variant.edits).map_err(|fault| vec![fault])?)?.rules)
    }

    /// Plays one of the run's games again, as far as it went.
    pub fn replay(&self, engine: &dyn Engine, game: &GameRecord) -> Result<GameRecord, Vec<Fault>> {
        let rules = &self.rules(game)?;
        let settings = &self.manifest.table.settings(rules).map_err(|fault| vec![fault])?;
        let stop = Stop { turn: Some(game.turns), ..Stop::default() };
        let rotation = self.manifest.job.rotation(rules, settings, self.manifest.seed).map_err(|fault| vec![fault])?;
        Batch { engine, rules, settings, rotation: rotation.as_ref(), stop }
            .play_one(game.seed)
            .map_err(|lost| vec![lost.fault()])
    }
}
