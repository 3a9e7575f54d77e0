//! Plays the games that a run is asked for, unless its folder or a shard holds them already.

use super::absurdity::{Absurdity, Symptoms};
use super::folder::{Folder, FolderLock, FolderRequest, rules_of};
use super::journal::Journal;
use super::level::StoredLevel;
use super::manifest::{Manifest, StoredVariant};
use super::onlooker::{Onlooker, SoFar};
use super::round::Round;
use super::shard::{self, Shard, ShardCache};
use crate::engine::{Batch, Engine, Executor, LostGame, OwnedSetup, Setup, Stop, recompile};
use crate::experiment::{Experiment, Study};
use crate::record::{Charges, GameRecord, Games, files};

use regent_rules::Fault;
use regent_rules::source::Edit;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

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
    pub(crate) playable: OwnedSetup,
    side: usize,
    hash: String,
}

pub struct Run<'a> {
    experiment: &'a dyn Experiment,
    engine: &'a dyn Engine,
    watcher: &'a (dyn Fn(Progress) + Sync),
    onlooker: Option<&'a dyn Onlooker>,
    executor: Executor<'a>,
    /// The only games that this run plays, if it is one of several.
    shard: Option<Shard>,
    shard_cache: ShardCache,
    games_played: u64,

    journal: Journal,
    lost: Vec<LostGame>,
    absurdity: Option<Absurdity>,
    /// By side: the games that were last examined, so that a batch that grows is read only once.
    symptoms: BTreeMap<usize, (Range<u64>, Symptoms)>,
    /// The side and seed of each lost game.
    tried: BTreeSet<(usize, u64)>,
    manifest: Manifest,
    claim: FolderLock,
}

impl<'a> Run<'a> {
    /// Starts or resumes a run. With `threads` 0 it plays on all cores.
    pub fn open(
        experiment: &'a dyn Experiment,
        engine: &'a dyn Engine,
        folder: &Folder,
        threads: usize,
    ) -> Result<Self, Fault> {
        let wanted = Manifest::new(experiment, engine.signature());
        let claim = folder.claim(&FolderRequest {
            proposes_edits: wanted.job.proposes_edits(),
            resumes: true,
            rules: rules_of(experiment),
            is_own: &|path| wanted.stored_in(path).map(|kept| kept.is_some()),
        })?;
        let manifest = wanted.stored_in(&claim.path)?.unwrap_or(wanted);
        manifest.write(&claim.path)?;
        let journal = Journal::read(&claim.path.join(files::GAMES), &manifest)?;
        experiment.keep(&claim.path, 0)?;
        Ok(Self {
            experiment,
            engine,
            watcher: &|_| (),
            onlooker: None,
            executor: Executor::Threads(threads),
            shard: None,
            shard_cache: ShardCache::default(),
            games_played: 0,
            journal,
            lost: Vec::new(),
            absurdity: None,
            symptoms: BTreeMap::new(),
            tried: BTreeSet::new(),
            manifest,
            claim,
        })
    }

    pub fn with_executor(self, executor: Executor<'a>) -> Self {
        Self { executor, ..self }
    }

    /// Leaves out the games of every other shard, as if they were lost.
    pub fn as_shard(self, shard: Shard) -> Self {
        Self { shard: Some(shard), ..self }
    }

    /// Takes games from a shard's file, or from the shards in a folder, in place of playing them.
    pub fn merge(&mut self, shards: &Path) -> Result<(), Fault> {
        self.shard_cache.load(shards, &self.manifest)
    }

    pub fn write_shard(&self, path: &Path) -> Result<(), Fault> {
        shard::write(path, &self.manifest, &self.journal)
    }

    /// Those that came neither from the folder nor from a shard.
    pub fn games_played(&self) -> u64 {
        self.games_played
    }

    pub fn watched_by(self, watcher: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { watcher, ..self }
    }

    pub fn followed_by(self, onlooker: Option<&'a dyn Onlooker>) -> Self {
        Self { onlooker, ..self }
    }

    pub(crate) fn is_followed(&self) -> bool {
        self.onlooker.is_some()
    }

    pub fn experiment(&self) -> &'a dyn Experiment {
        self.experiment
    }

    pub fn path(&self) -> &Path {
        &self.claim.path
    }

    /// Where the run went that had this folder's name before.
    pub fn older_moved_to(&self) -> Option<&Path> {
        self.claim.moved_to.as_deref()
    }

    pub fn games_kept(&self) -> usize {
        self.journal.count()
    }

    /// Of all its games, if the real Civ4 played them.
    pub(crate) fn charges(&self) -> Option<Charges> {
        self.journal.charges.clone()
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    pub fn lost(&self) -> &[LostGame] {
        &self.lost
    }

    /// What ended the run, if its games were absurd.
    pub(crate) fn absurdity(&self) -> Option<&Absurdity> {
        self.absurdity.as_ref()
    }

    pub(crate) fn tell(&self, progress: Progress) {
        (self.watcher)(progress);
    }

    pub(crate) fn variant(&mut self, edits: Vec<Edit>) -> Result<Variant, Fault> {
        self.register(self.experiment.edited(&edits)?, edits, 0)
    }

    /// The two sides of a trial, on the run's rules with some edits.
    pub(crate) fn trial_sides(&mut self, edits: &[Edit]) -> Result<[Variant; 2], Fault> {
        Ok([self.variant(edits.into())?, self.register(self.experiment.edited(edits)?, edits.into(), 1)?])
    }

    /// Other rules, to be played on the same seeds as the run's own. Sides are numbered from 1.
    pub(crate) fn side(&mut self, side: usize, experiment: &dyn Experiment) -> Result<Variant, Fault> {
        experiment.keep(self.path(), side)?;
        self.register(experiment.edited(&[])?, Vec::new(), side)
    }

    fn register(&mut self, playable: OwnedSetup, edits: Vec<Edit>, side: usize) -> Result<Variant, Fault> {
        let hash = playable.setup().rules_hash();
        if self.manifest.variant(&hash).is_none() {
            self.manifest.variants.push(StoredVariant { rules_hash: hash.clone(), edits: edits.clone() });
            self.manifest.write(&self.claim.path)?;
        }
        Ok(Variant { edits, playable, side, hash })
    }

    /// Plays those of the numbered games that the folder lacks. One that was lost is not tried again.
    pub(crate) fn play(&mut self, variant: &Variant, games: Range<u64>, stop: Stop, label: &str) -> Result<(), Fault> {
        let side = variant.side;
        self.journal.file().check()?;
        if let Some(game) = self.journal.games_on(side, games.clone(), |hash| hash != variant.hash).entries().next() {
            let cause = format!("the game with seed {} was played on other costs than this run needs", game.seed());
            return Err(Fault::new(cause).in_file(self.path().display(), None).hint("name another folder with --out"));
        }
        let kept = self.games_of(side, games.clone()).len() as u64;
        self.tell(Progress::Batch { label, games: games.end - games.start, kept });
        let first_seed = self.experiment.seed();
        let own = games.clone().filter(|&number| self.shard.is_none_or(|shard| shard.has(number)));
        let seeds = own.filter(|&number| !self.journal.has(side, number)).map(|number| first_seed.wrapping_add(number));
        let seeds: Vec<u64> = seeds.filter(|&seed| !self.tried.contains(&(side, seed))).collect();
        let lineup = self.experiment.job().lineup(first_seed, side);
        let batch = Batch { engine: self.engine, setup: variant.playable.setup(), lineup: lineup.as_ref(), stop };
        let journal = &mut self.journal;
        let watcher = self.watcher;
        let path = &self.claim.path;
        let manifest = &self.manifest;
        let (onlooker, experiment) = (self.onlooker, self.experiment);
        let show = |journal: &Journal| {
            let Some(onlooker) = onlooker else { return Ok(()) };
            let (levels, setup) = (&manifest.levels[..], batch.setup);
            onlooker.look(SoFar { experiment, journal, levels, setup, side, rules_hash: &variant.hash });
            if onlooker.wants_to_stop() { Err(Fault::new("the run was stopped")) } else { Ok(()) }
        };
        show(journal)?;
        let mut keep = |game| {
            journal.append(&GameRecord { side, ..game })?;
            watcher(Progress::Game);
            show(journal)
        };
        let mut unplayed = Vec::new();
        for seed in seeds {
            match self.shard_cache.game(manifest, side, seed, &variant.hash)? {
                Some(game) => keep(game)?,
                None => unplayed.push(seed),
            }
        }
        self.games_played += unplayed.len() as u64;
        let lost =
            self.executor.play(batch, || manifest.source(path, side, &variant.hash), unplayed.into_iter(), keep)?;
        if let Some(game) = lost.first().filter(|_| self.games_of(side, games.clone()).is_empty()) {
            return Err(game.fault());
        }
        self.tried.extend(lost.iter().map(|game| (side, game.seed)));
        self.lost.extend(lost);
        // A search may try costs that are absurd, and a shard has only some of the games.
        if let (Setup::Tables(rules, settings), [], None) = (variant.playable.setup(), &variant.edits[..], self.shard) {
            let is_start = |(seen, _): &(Range<u64>, _)| seen.start == games.start && seen.end <= games.end;
            let none = || (games.start..games.start, Symptoms::new(rules, settings));
            let (seen, mut symptoms) = self.symptoms.remove(&side).filter(is_start).unwrap_or_else(none);
            self.games_of(side, seen.end..games.end).iter().for_each(|game| symptoms.add(&game));
            self.absurdity = Absurdity::find(&symptoms, side, rules, settings);
            self.symptoms.insert(side, (games, symptoms));
        }
        self.absurdity.as_ref().map_or(Ok(()), |absurdity| Err(Fault::new(absurdity.describe())))
    }

    /// The numbered games, less any that were lost.
    pub fn games(&self, games: Range<u64>) -> Games<'_> {
        self.games_of(0, games)
    }

    pub(crate) fn games_of(&self, side: usize, games: Range<u64>) -> Games<'_> {
        self.journal.games(side, games)
    }

    /// Ends the games, and has the answer written while the folder is still this run's. Returns the folder's path.
    /// It fails, and writes nothing, if a game could not be read back for the answer.
    pub(crate) fn finish(
        self,
        write: impl FnOnce(&Path, &dyn Experiment) -> Result<(), Fault>,
    ) -> Result<PathBuf, Fault> {
        self.journal.close()?;
        write(&self.claim.path, self.experiment)?;
        Ok(self.claim.path.clone())
    }

    /// Ends a run that failed. If it has no game, the folder is left free for the corrected command.
    pub fn abandon(self) {
        if self.games_kept() == 0 {
            drop(self.journal);
            self.claim.give_up();
        }
    }
}

impl Run<'_> {
    /// A level keeps the side that it was first given, in whatever order a resumed run asks for it.
    pub(crate) fn level(&mut self, study: &Study, level: StoredLevel) -> Result<Variant, Fault> {
        let rules = match level.insertion.is_none() && level.overrides.is_empty() {
            true => study.compiled.rules.clone(),
            false => recompile(&level.source(&study.source)?)?.rules,
        };
        let settings = level.setup.settings(&rules)?;
        let kept = &mut self.manifest.levels;
        let side = kept.iter().position(|earlier| *earlier == level).unwrap_or(kept.len());
        if side == kept.len() {
            kept.push(level);
            self.manifest.write(&self.claim.path)?;
        }
        self.register(OwnedSetup::of_rules(rules, settings, study.mod_copy.clone()), Vec::new(), side)
    }
}

impl Variant {
    pub(crate) fn side(&self) -> usize {
        self.side
    }
}
