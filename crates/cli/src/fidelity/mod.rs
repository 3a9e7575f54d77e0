//! `regent fidelity`: simulated games held against figures from real ones.

mod facts;
mod text;

use crate::console::Console;
use crate::flags::{ExecutorFlags, RulesFlags};
use crate::lab::{MOST_GAMES, ProgressDisplay};
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use facts::Facts;
use regent_rules::Fault;
use regent_study::analysis::BandResult;
use regent_study::engine::{Batch, Engine, LostGame, Regent, Setup, Stop};
use regent_study::experiment::LeftOut;
use regent_study::run::Progress;
use serde::Serialize;
use std::path::PathBuf;

#[derive(Args)]
pub struct Fidelity {
    /// How many games to play in each set-up
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Play these set-ups alone
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// A file of set-ups and bands [default: those of Beyond the Sword, or of Civ3 for its rules]
    #[arg(long, value_name = "FILE")]
    bands: Option<PathBuf>,
    /// Game i of each set-up uses seed S + i
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    executor: ExecutorFlags,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct Answer {
    kind: &'static str,
    profile: &'static str,
    engine: String,
    rules: String,
    seed: u64,
    misses: usize,
    setups: Vec<PlayedSetup>,
    sources: Vec<String>,
    not_simulated: Vec<LeftOut>,
}

#[derive(Serialize)]
struct PlayedSetup {
    name: String,
    /// With these, `simulate` plays the same games.
    flags: String,
    games: usize,
    lost: Vec<LostGame>,
    bands: Vec<BandResult>,
}

impl Fidelity {
    pub fn run(self, console: Console) -> Outcome {
        let loaded = self.rules.load(console)?;
        let mut facts = Facts::read(self.bands.as_deref(), loaded.source.profile)?;
        facts.narrow(&self.only)?;
        // Every set-up is checked before the first is played.
        let tables = facts.setups.iter().map(|setup| setup.game(&self.rules)).collect::<Result<Vec<_>, _>>()?;
        let mut executor = self.executor.open(console)?;
        let display = ProgressDisplay::plain(console);
        let played = facts.setups.iter().zip(&tables).map(|(setup, (rules, settings))| {
            display.show(Progress::Batch { label: &setup.name, games: self.games, kept: 0 });
            let batch =
                Batch { engine: &Regent, setup: Setup::Tables(rules, settings), rotation: None, stop: Stop::default() };
            let seeds = (0..self.games).map(|number| self.seed.wrapping_add(number));
            let mut games = Vec::new();
            let lost = executor.play(
                batch,
                || setup.source(&self.rules),
                seeds,
                |game| {
                    games.push(game);
                    display.show(Progress::Game);
                    Ok(())
                },
            )?;
            games.sort_by_key(|game| game.seed);
            let bands = setup.bands.iter().map(|band| band.read(&games)).collect();
            Ok(PlayedSetup { name: setup.name.clone(), flags: setup.flags(), games: games.len(), lost, bands })
        });
        let setups: Result<Vec<PlayedSetup>, Fault> = played.collect();
        display.clear();
        let setups = setups?;
        let lost: Vec<Fault> = setups.iter().flat_map(|setup| &setup.lost).map(LostGame::fault).collect();
        console.warnings(&lost);
        let answer = Answer {
            kind: "simulated",
            profile: loaded.source.profile.name(),
            engine: Regent.signature(),
            rules: self.rules.rules,
            seed: self.seed,
            misses: setups.iter().flat_map(|setup| &setup.bands).filter(|band| !band.within).count(),
            setups,
            sources: facts.sources,
            not_simulated: LeftOut::list(&loaded.compiled.coverage),
        };
        console.answer(&answer, || answer.text())?;
        Ok(if answer.misses == 0 && lost.is_empty() { Verdict::Done } else { Verdict::Missed })
    }
}
