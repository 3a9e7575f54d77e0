//! One game, with the caller in a seat.

use super::error::Error;
use super::rules::Rules;
use super::table::Table;
use regent_app::live::Seat;
use serde_json::Value;
use std::fmt;

/// A game in which the caller plays seat 0, with the human's handicaps, and Regent's AI the others.
///
/// It speaks the JSON of the server's routes, which `docs/programming.md` describes. The caller sees only what its player
/// knows, and a command that is refused changes nothing. The same rules, setup, seed and commands give the same game.
pub struct Game(Seat);

impl Game {
    /// Starts a game at turn 0.
    pub fn start(rules: &Rules, table: &Table, seed: u64) -> Result<Self, Error> {
        Seat::start(&rules.loaded, &rules.recipe.options, &table.0, seed).map(Self).map_err(Error::new)
    }

    /// Whether the game has ended, or the caller's player has been eliminated.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The player's map, cities, units and offers, and what is `awaiting` orders.
    pub fn state(&self) -> Result<Value, Error> {
        self.look("")
    }

    /// The answer of `GET /games/ID/ROUTE`: `catalogue`, `research`, `government`, `units/3`, `units/3/path/812`,
    /// `cities/0`, `leaders/2`, or once the game is over `ending`.
    pub fn look(&self, route: &str) -> Result<Value, Error> {
        self.0.look(route).map_err(Error::new)
    }

    /// Carries out one command, such as `{"unit": [0, "found"]}`. Returns what came of a fight or an offer, or null.
    pub fn command(&mut self, command: &Value) -> Result<Value, Error> {
        self.0.obey(command).map_err(Error::new)
    }

    /// Carries out the standing orders and what was left to the AI, and lets the others play.
    pub fn end_turn(&mut self) -> Result<(), Error> {
        self.0.end_turn().map_err(Error::new)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("is_over", &self.is_over()).finish_non_exhaustive()
    }
}
