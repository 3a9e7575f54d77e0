//! Simulated games held against figures from real ones.

mod facts;

pub use facts::BandGames;

use crate::batch::ExecutorRequest;
use crate::input::Loaded;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use facts::{Facts, ParseFlags};
use regent_formats::Recipe;
use regent_rules::Fault;
use regent_study::analysis::BandResult;
use regent_study::engine::{Batch, Engine, LostGame, Regent, Setup, Stop};
use regent_study::experiment::LeftOut;
use regent_study::run::Progress;
use serde::Serialize;
use std::path::PathBuf;

pub struct FidelityRequest {
    /// For each set-up.
    pub games: u64,
    /// The set-ups to play. With none, all of them.
    pub only: Vec<String>,
    /// A file of set-ups and bands, in place of those that Regent ships.
    pub bands: Option<PathBuf>,
    pub seed: u64,
    pub executor: ExecutorRequest,
    pub rules: Recipe,
    /// The file gives each set-up as flags, whose syntax belongs to the command line.
    pub parse_flags: ParseFlags,
}

#[derive(Serialize)]
pub struct FidelityAnswer {
    pub kind: &'static str,
    pub profile: &'static str,
    pub engine: String,
    pub rules: String,
    pub seed: u64,
    pub misses: usize,
    pub setups: Vec<PlayedSetup>,
    pub sources: Vec<String>,
    pub not_simulated: Vec<LeftOut>,
}

#[derive(Serialize)]
pub struct PlayedSetup {
    pub name: String,
    /// With these, `simulate` plays the same games.
    pub flags: String,
    pub games: usize,
    pub lost: Vec<LostGame>,
    pub bands: Vec<BandResult>,
}

pub fn fidelity(request: &FidelityRequest, progress: &dyn ProgressSink) -> Result<FidelityAnswer, Problem> {
    let loaded = Loaded::load(&request.rules, progress)?;
    let mut facts = Facts::read(request.bands.as_deref(), loaded.source.profile)?;
    facts.narrow(&request.only)?;
    // Every set-up is checked before the first is played.
    let prepared = facts
        .setups
        .iter()
        .map(|setup| setup.prepare(&request.rules, request.parse_flags))
        .collect::<Result<Vec<_>, _>>()?;
    let mut executor = request.executor.open(progress)?;
    progress.games_started(None);
    let played = facts.setups.iter().zip(&prepared).map(|(setup, (Loaded { source, compiled }, settings))| {
        progress.games_advanced(Progress::Batch { label: &setup.name, games: request.games, kept: 0 });
        let batch = Batch {
            engine: &Regent,
            setup: Setup::Tables(&compiled.rules, settings),
            rotation: None,
            stop: Stop::default(),
        };
        let seeds = (0..request.games).map(|number| request.seed.wrapping_add(number));
        let mut games = Vec::new();
        let lost = executor.play(
            batch,
            || Ok(source.clone()),
            seeds,
            |game| {
                games.push(game);
                progress.games_advanced(Progress::Game);
                Ok(())
            },
        )?;
        games.sort_by_key(|game| game.seed);
        let bands = setup.bands.iter().map(|band| band.read(&games)).collect();
        Ok(PlayedSetup { name: setup.name.clone(), flags: setup.flags(), games: games.len(), lost, bands })
    });
    let setups: Result<Vec<PlayedSetup>, Fault> = played.collect();
    progress.games_ended();
    let setups = setups?;
    let lost: Vec<Fault> = setups.iter().flat_map(|setup| &setup.lost).map(LostGame::fault).collect();
    progress.warnings(&lost);
    Ok(FidelityAnswer {
        kind: "simulated",
        profile: loaded.source.profile.name(),
        engine: Regent.signature(),
        rules: request.rules.rules.clone(),
        seed: request.seed,
        misses: setups.iter().flat_map(|setup| &setup.bands).filter(|band| !band.within).count(),
        setups,
        sources: facts.sources,
        not_simulated: LeftOut::list(&loaded.compiled.coverage),
    })
}
