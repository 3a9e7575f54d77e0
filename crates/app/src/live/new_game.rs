//! A new game's setup, as a request gives it. Whatever it leaves out is the ruleset's standard.

use super::rules::Rules;
use super::rulesets::Rulesets;
use crate::input::check_start;
use crate::problem::Answer;
use regent_game::{GameOption, Settings};
use regent_study::setup::{SetupNames, usual_players};
use serde::Deserialize;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    rules: Option<String>,
    level: Option<String>,
    speed: Option<String>,
    world: Option<String>,
    start_era: Option<String>,
    map: Option<String>,
    players: Option<usize>,
    /// The first seats', starting with the human's.
    leaders: Vec<String>,
    teams: Vec<usize>,
    options: Vec<String>,
    victories: Option<Vec<String>>,
    turns: Option<std::num::NonZeroU16>,
    seed: Option<u64>,
}

impl NewGame {
    pub fn resolve(self, rulesets: &Rulesets) -> Answer<(Arc<Rules>, Settings, u64)> {
        let offered = rulesets.get(self.rules.as_deref())?;
        let rules = offered.rules()?;
        let usual = SetupNames::new(&rules.tables, &Settings::standard(&rules.tables));
        // The server's other options only choose records of the rules, so the engine does not get them.
        let given = offered.recipe.options.iter().filter(|name| GameOption::find(name).is_ok()).cloned();
        let names = SetupNames {
            level: self.level.unwrap_or(usual.level),
            speed: self.speed.unwrap_or(usual.speed),
            world: self.world.unwrap_or(usual.world),
            start_era: self.start_era.unwrap_or(usual.start_era),
            teams: self.teams,
            map: self.map.unwrap_or(usual.map),
            leaders: self.leaders,
            options: usual.options.iter().cloned().chain(given).chain(self.options).collect(),
            victories: self.victories.unwrap_or(usual.victories),
            turns: self.turns.map(|turns| turns.get().into()),
            ..usual
        };
        let mut settings = names.settings(&rules.tables)?;
        let world = &rules.tables.worlds[settings.scale.world];
        settings.players = self.players.unwrap_or(usual_players(world, settings.leaders.len(), &settings.teams));
        settings.options.sort();
        settings.options.dedup();
        check_start(&rules.tables, &settings)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        Ok((rules, settings, seed))
    }
}
