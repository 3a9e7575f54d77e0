//! A set-up that is given as flags, and its games.

use crate::input::{Loaded, SetupRequest, read_rules};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_game::Settings;
use regent_rules::Fault;
use regent_study::engine::{Batch, Engine, Executor, LostGame, Setup, Stop};
use regent_study::record::GameRecord;
use regent_study::run::Progress;

/// What the flags of a set-up say.
pub struct BandGames {
    pub overrides: Vec<String>,
    pub options: Vec<String>,
    pub setup: SetupRequest,
}

pub type ParseFlags = fn(&str) -> Result<BandGames, Fault>;

/// The user's rules with a set-up's overrides and options, and the games to play on them.
pub struct Prepared {
    name: String,
    pub loaded: Loaded,
    pub settings: Settings,
}

impl Prepared {
    pub fn new(name: &str, flags: &str, rules: &Recipe, parse_flags: ParseFlags) -> Result<Self, Problem> {
        let own = |fault| of_setup(name, fault);
        let BandGames { overrides, options, setup } = parse_flags(flags).map_err(own)?;
        let recipe = Recipe {
            overrides: [&rules.overrides[..], &overrides].concat(),
            options: [&options[..], &rules.options].concat(),
            ..rules.clone()
        };
        let loaded = Loaded::new(read_rules(&recipe).map_err(own)?)?;
        let settings = setup.settings(&loaded.compiled.rules, &recipe.options).map_err(own)?;
        Ok(Self { name: name.into(), loaded, settings })
    }
}

pub fn of_setup(name: &str, fault: Fault) -> Fault {
    Fault { cause: format!("set-up {name}: {}", fault.cause), ..fault }
}

/// Plays every set-up on the same seeds.
pub struct Host<'a> {
    pub executor: Executor<'a>,
    pub progress: &'a dyn ProgressSink,
    pub seed: u64,
    pub games: u64,
}

pub struct Played {
    /// By seed.
    pub games: Vec<GameRecord>,
    pub lost: Vec<LostGame>,
}

impl Host<'_> {
    pub fn play(&mut self, prepared: &Prepared, engine: &dyn Engine) -> Result<Played, Fault> {
        let Prepared { name, loaded: Loaded { source, compiled }, settings } = prepared;
        let Self { progress, seed, games: count, .. } = *self;
        progress.games_advanced(Progress::Batch { label: name, games: count, kept: 0 });
        let setup = Setup::Tables(&compiled.rules, settings);
        let batch = Batch { engine, setup, lineup: None, stop: Stop::default() };
        let mut games = Vec::new();
        let keep = |game| {
            games.push(game);
            progress.games_advanced(Progress::Game);
            Ok(())
        };
        let seeds = (0..count).map(|number| seed.wrapping_add(number));
        let lost = self.executor.play(batch, || Ok(source.clone()), seeds, keep)?;
        games.sort_by_key(|game| game.seed);
        Ok(Played { games, lost })
    }
}
