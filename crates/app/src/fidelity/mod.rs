//! Simulated games held against figures from real ones.

mod facts;
mod games;
mod real_code;

pub use games::BandGames;
pub use real_code::{Agreement, Compared, Count, EditResponses, SetFigures};

use crate::batch::ExecutorRequest;
use crate::input::Loaded;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use facts::Facts;
use games::{Host, ParseFlags, Played};
use real_code::RealCode;
use regent_formats::Recipe;
use regent_rules::Fault;
use regent_rules::source::Profile;
use regent_rules::trust::{Level, Trust};
use regent_study::analysis::BandResult;
use regent_study::engine::{Engine, LostGame, Regent};
use regent_study::experiment::LeftOut;
use serde::Serialize;
use std::path::PathBuf;

/// The group of all the set-ups that have bands.
const BANDS: &str = "bands";

pub struct FidelityRequest {
    /// For each set-up.
    pub games: u64,
    /// The set-ups to play, by name or by group. With none, all of them.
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
    /// Only for the files of Beyond the Sword.
    pub real_code: Option<Agreement>,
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

impl FidelityAnswer {
    pub fn lost(&self) -> impl Iterator<Item = &LostGame> {
        self.setups.iter().flat_map(|setup| &setup.lost).chain(self.real_code.iter().flat_map(Agreement::lost))
    }
}

pub fn fidelity(request: &FidelityRequest, progress: &dyn ProgressSink) -> Result<FidelityAnswer, Problem> {
    let FidelityRequest { only, rules, parse_flags, .. } = request;
    let loaded = Loaded::load(rules, progress)?;
    let mut facts = Facts::read(request.bands.as_deref(), loaded.source.profile)?;
    let real = RealCode::built_in()?;
    let has_real = request.bands.is_none() && is_installed_civ4(&loaded);
    check_names(only, &facts, &real, has_real)?;
    let wants = |name: &str| only.is_empty() || only.iter().any(|given| given == name);
    facts.setups.retain(|setup| wants(&setup.name) || wants(BANDS));
    // Every set-up is checked before the first is played.
    let prepared =
        facts.setups.iter().map(|setup| setup.prepare(rules, *parse_flags)).collect::<Result<Vec<_>, _>>()?;
    // A mod is no test of the model, so it is compared only on request.
    let is_due = has_real && (!only.is_empty() || Trust::of(&loaded.source, &loaded.compiled).level == Level::Stock);
    let plan = real.plan(|name| is_due && wants(name), rules, *parse_flags)?;
    let mut host =
        Host { executor: request.executor.open(progress)?, progress, seed: request.seed, games: request.games };
    progress.games_started(None);
    let played = facts.setups.iter().zip(&prepared).map(|(setup, prepared)| {
        let Played { games, lost } = host.play(prepared, &Regent)?;
        let bands = setup.bands.iter().map(|band| band.read(&games)).collect();
        Ok(PlayedSetup { name: setup.name.clone(), flags: setup.flags(), games: games.len(), lost, bands })
    });
    let played = played.collect::<Result<Vec<_>, Fault>>().and_then(|setups| Ok((setups, plan.play(&mut host)?)));
    progress.games_ended();
    let (setups, real_code) = played?;
    let answer = FidelityAnswer {
        kind: "simulated",
        profile: loaded.source.profile.name(),
        engine: Regent.signature(),
        rules: rules.rules.clone(),
        seed: request.seed,
        misses: setups.iter().flat_map(|setup| &setup.bands).filter(|band| !band.within).count(),
        sources: if setups.is_empty() { Vec::new() } else { facts.sources },
        setups,
        real_code,
        not_simulated: LeftOut::list(&loaded.compiled.coverage),
    };
    progress.warnings(&answer.lost().map(LostGame::fault).collect::<Vec<_>>());
    Ok(answer)
}

/// The real games' edits and holdings name the game's own records, which a built-in does not have.
fn is_installed_civ4(loaded: &Loaded) -> bool {
    loaded.source.profile == Profile::Bts && loaded.source.layers.iter().all(|it| it.root.is_some())
}

fn check_names(only: &[String], facts: &Facts, real: &RealCode, has_real: bool) -> Result<(), Fault> {
    let of_real = || real.names().chain(RealCode::GROUPS);
    let of_bands = facts.setups.iter().map(|setup| setup.name.as_str()).chain([BANDS]);
    let known = of_bands.chain(of_real().filter(|_| has_real));
    match only.iter().find(|&name| known.clone().all(|known| known != name)) {
        Some(name) if of_real().any(|known| known == name) => {
            Err(Fault::new(format!("\"{name}\" compares the files of Beyond the Sword with its real code"))
                .hint("give that game's folder as --rules, and no --bands"))
        }
        Some(name) => Err(Fault::new(format!("unknown set-up \"{name}\"")).suggest(name, known)),
        None => Ok(()),
    }
}
