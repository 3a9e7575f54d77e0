//! The routes of Play as calls, for a controller in the same process. Nothing is saved.

use super::catalogue;
use super::play::{self, Session, assemblies, city, empire, ending, espionage, talks, unit};
use super::rules::Rules;
use crate::input::{Loaded, SetupRequest};
use crate::problem::Problem;
use regent_rules::Fault;
use serde_json::Value;
use std::sync::Arc;

pub struct Seat(Session);

impl Seat {
    pub fn start(loaded: &Loaded, options: &[String], setup: &SetupRequest, seed: u64) -> Result<Self, Fault> {
        loaded.use_titles();
        let settings = &setup.settings(&loaded.compiled.rules, options)?;
        let rules = Arc::new(Rules::new(String::new(), loaded.source.clone(), loaded.compiled.rules.clone()));
        Session::start("game".into(), rules, settings, seed).map(Self)
    }

    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// `route` is what follows the game's id.
    pub fn look(&self, route: &str) -> Result<Value, Vec<Fault>> {
        let game = &self.0;
        game.board.rules().use_titles();
        let answer = || match route.split('/').collect::<Vec<_>>()[..] {
            [""] => Ok(serde_json::to_value(game.state(Value::Null))?),
            ["catalogue"] => Ok(catalogue::catalogue(game.board.rules())),
            ["research"] => Ok(empire::research(game)),
            ["government"] => Ok(empire::government(game)),
            ["victories"] => Ok(empire::victories(game)),
            ["espionage"] => Ok(espionage::rivals(game)),
            ["assemblies"] => Ok(assemblies::list(game)),
            ["units", id] => unit::details(game, game.read(id.as_bytes())?),
            ["units", id, "path", tile] => {
                play::planned_path(game, game.read(id.as_bytes())?, game.read(tile.as_bytes())?)
            }
            ["cities", id] => city::details(game, game.read(id.as_bytes())?),
            ["leaders", id] => talks::table(game, game.read(id.as_bytes())?),
            ["ending"] => ending::ending(game),
            _ => Err(Problem::missing("route")),
        };
        answer().map_err(|problem| problem.faults)
    }

    pub fn obey(&mut self, command: &Value) -> Result<Value, Vec<Fault>> {
        self.0.board.rules().use_titles();
        self.0.obey(command.to_string().as_bytes()).map_err(|problem| problem.faults)
    }

    pub fn end_turn(&mut self) -> Result<(), Vec<Fault>> {
        self.0.board.rules().use_titles();
        self.0.end_turn().map_err(|problem| problem.faults)
    }
}
