//! A game with the AI in every seat.

mod person;
mod saving;

pub use person::Help;
pub use saving::SavedTable;

use crate::Mind;
use crate::route::Router;
use regent_game::{Game, PlayerId, Seat, Settings};
use regent_rules::{Fault, Ruleset, Table};

#[derive(Clone)]
pub struct Autoplay<'r> {
    game: Game<'r>,
    /// A seat gets its mind when it is first needed, since a colony joins late.
    minds: Table<PlayerId, Option<Mind>>,
    /// Lent to each mind in turn, so that its tables stay in the processor's cache.
    router: Router,
}

impl<'r> Autoplay<'r> {
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        let game = Game::new(rules, settings, seed)?;
        let minds = game.players().map(|_| None);
        Ok(Self { game, minds, router: Router::default() })
    }

    pub fn game(&self) -> &Game<'r> {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game<'r> {
        &mut self.game
    }

    /// Plays every seat once, and the world's step. Once the game is over it does nothing.
    pub fn play_turn(&mut self) {
        let turn = self.game.turn();
        while self.game.turn() == turn && self.game.outcome().is_none() {
            self.play_seat();
        }
    }

    /// Gives the active seat's orders, lets the others answer its offers, and ends its turn.
    pub fn play_seat(&mut self) {
        self.think(self.game.active(), Mind::play_turn);
        for player in self.game.awaited().iter() {
            self.think(player, |mind, seat| mind.answer_offers(seat));
        }
        self.game.end_turn();
    }

    fn think(&mut self, player: PlayerId, act: impl FnOnce(&mut Mind, &mut Seat)) {
        let mind = self.minds[player].get_or_insert_with(|| Mind::new(self.game.view(player)));
        std::mem::swap(&mut mind.router, &mut self.router);
        act(mind, &mut self.game.seat_of(player));
        std::mem::swap(&mut mind.router, &mut self.router);
    }
}
