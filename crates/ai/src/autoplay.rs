//! A game with the AI in every seat.

use crate::Mind;
use regent_game::{Game, PlayerId, Settings};
use regent_rules::{Fault, Ruleset, Table};

pub struct Autoplay<'r> {
    game: Game<'r>,
    minds: Table<PlayerId, Mind>,
}

impl<'r> Autoplay<'r> {
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        let game = Game::new(rules, settings, seed)?;
        let minds = game.players().ids().map(|player| Mind::new(game.view(player))).collect();
        Ok(Self { game, minds })
    }

    pub fn game(&self) -> &Game<'r> {
        &self.game
    }

    /// Plays every seat once, and the world's step. Once the game is over it does nothing.
    pub fn play_turn(&mut self) {
        let turn = self.game.turn();
        while self.game.turn() == turn && self.game.outcome().is_none() {
            self.minds[self.game.active()].play_turn(&mut self.game.seat());
            self.game.end_turn();
        }
    }
}
