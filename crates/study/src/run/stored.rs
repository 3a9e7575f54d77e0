//! A run's folder, read back without the files that its rules came from.

use super::journal::Journal;
use super::manifest::Manifest;
use crate::engine::{Batch, Engine, LostGame, Regent, Setup, Stop};
use crate::experiment::Job;
use crate::record::{GameRecord, files};
use crate::setup::SetupNames;
use regent_formats::edit::Proposal;
use regent_formats::knobs::KnobProposal;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset, compile};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct StoredRun {
    folder: PathBuf,
    manifest: Manifest,
    journal: Journal,
}

impl StoredRun {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let manifest = Manifest::read(folder)?;
        let journal = Journal::read(&folder.join(files::GAMES), &manifest)?;
        Ok(Self { folder: folder.into(), manifest, journal })
    }

    /// Reads no more of the games than [`Self::game`] needs for that seed and side.
    pub fn read_one(folder: &Path, seed: Option<u64>, side: usize) -> Result<Self, Fault> {
        let manifest = Manifest::read(folder)?;
        let journal = Journal::read_one(&folder.join(files::GAMES), &manifest, seed, side)?;
        Ok(Self { folder: folder.into(), manifest, journal })
    }

    /// The edits of the calibration in a folder, if they are to a real engine's values.
    pub fn knob_proposal(folder: &Path) -> Option<KnobProposal> {
        KnobProposal::read(&folder.join(files::EDITS)).ok()
    }

    /// The edits of the calibration in a folder.
    pub fn proposal(folder: &Path) -> Result<Proposal, Fault> {
        let path = folder.join(files::EDITS);
        if path.exists() {
            return Proposal::read(&path);
        }
        if !folder.join(files::MANIFEST).exists() && folder.join(files::GAMES).exists() {
            let fault = Fault::new("holds real games, and no edits").hint("run regent calibrate --observed on it");
            return Err(fault.in_file(folder.display(), None));
        }
        let fault = match Manifest::read(folder)?.job {
            Job::Simulate { .. }
            | Job::Compare { .. }
            | Job::Balance { .. }
            | Job::Leaders { .. }
            | Job::Levels { .. } => Fault::new("holds a simulation, which has no edits").hint("run regent calibrate"),
            Job::Tune(_) | Job::Calibrate(_) | Job::Ladder(_) => {
                Fault::new("holds an unfinished calibration").hint("the same command resumes it")
            }
        };
        Err(fault.in_file(folder.display(), None))
    }

    /// The game with that seed, or else the first.
    pub fn game(&self, seed: Option<u64>, side: usize) -> Result<GameRecord, Fault> {
        self.setup(side)?;
        let lines = || self.journal.lines();
        let found = lines().find(|(own, line)| *own == side && seed.is_none_or(|seed| line.seed == seed));
        let (_, line) = found.ok_or_else(|| {
            let fault = match (seed, lines().next(), lines().next_back()) {
                (Some(seed), Some((_, first)), Some((_, last))) => {
                    Fault::new(format!("holds no game with seed {seed}"))
                        .hint(format!("its seeds run from {} to {}", first.seed, last.seed))
                }
                _ => Fault::new("holds no game").hint("the command that began the run goes on with it"),
            };
            fault.in_file(self.folder.display(), None)
        })?;
        self.journal.file().game(line)
    }

    /// Each is read as it is asked for.
    pub fn games(&self) -> impl Iterator<Item = Result<GameRecord, Fault>> {
        self.journal.lines().map(|(_, line)| self.journal.file().game(line))
    }

    /// The value in one of the run's games of each cost that the run moved.
    pub(crate) fn costs(&self, game: &GameRecord) -> BTreeMap<String, i32> {
        let unedited =
            self.manifest.variants.iter().flat_map(|variant| &variant.edits).map(|edit| (edit.key.clone(), edit.old));
        let edits = self.manifest.variant(&game.rules_hash).into_iter().flat_map(|variant| &variant.edits);
        unedited.chain(edits.map(|edit| (edit.key.clone(), edit.new))).collect()
    }

    /// The rules that one of the run's games was played on.
    pub fn rules(&self, game: &GameRecord) -> Result<Ruleset, Vec<Fault>> {
        let source = self.manifest.source(&self.folder, game.side, &game.rules_hash).map_err(|fault| vec![fault])?;
        Ok(compile(&source)?.rules)
    }

    fn setup(&self, side: usize) -> Result<&SetupNames, Fault> {
        let fault = |cause: String| Fault::new(cause).in_file(self.folder.display(), None);
        let setup = match &self.manifest.job {
            _ if !Regent::has_signed(&self.manifest.engine) => &None,
            _ if side < self.manifest.levels.len() => return Ok(&self.manifest.levels[side].setup),
            _ if side == 0 || (side == 1 && self.manifest.job.is_trial()) => &self.manifest.setup,
            Job::Compare { sides, .. } if side <= sides.len() => &sides[side - 1].setup,
            _ => {
                return Err(
                    fault(format!("holds no games for --side {side}")).hint("give a lower number, or leave --side out")
                );
            }
        };
        setup
            .as_ref()
            .ok_or_else(|| fault(format!("holds games of {}, which Regent cannot replay", self.manifest.engine)))
    }

    /// The rules and the settings of one of the run's games, with the players that its job seated in it.
    pub fn seated(&self, game: &GameRecord) -> Result<(Ruleset, Settings), Vec<Fault>> {
        let rules = self.rules(game)?;
        let settings = self.setup(game.side).and_then(|setup| setup.settings(&rules)).map_err(|fault| vec![fault])?;
        let Some(lineup) = self.manifest.job.lineup(self.manifest.seed, game.side) else {
            return Ok((rules, settings));
        };
        let (rules, settings) = lineup.game(&rules, &settings, game.seed).map_err(|fault| vec![fault])?;
        Ok((rules.into_owned(), settings))
    }

    /// Plays one of the run's games again, as far as it went.
    pub fn replay(&self, engine: &dyn Engine, game: &GameRecord) -> Result<GameRecord, Vec<Fault>> {
        let rules = &self.rules(game)?;
        let settings = &self.setup(game.side).and_then(|setup| setup.settings(rules)).map_err(|fault| vec![fault])?;
        let stop = Stop { turn: Some(game.turns), ..Stop::default() };
        let lineup = self.manifest.job.lineup(self.manifest.seed, game.side);
        Batch { engine, setup: Setup::Tables(rules, settings), lineup: lineup.as_ref(), stop }
            .play_one(game.seed)
            .map(|replayed| GameRecord { side: game.side, ..replayed })
            .map_err(|fault| vec![LostGame::new(game.seed, &fault).fault()])
    }
}
