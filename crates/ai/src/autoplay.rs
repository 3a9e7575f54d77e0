//! A game with the AI in every seat that no person or other controller takes.

use crate::controller::Controller;
use crate::pathfinding::Pathfinder;
use crate::player::AiPlayer;
use crate::turn::{Help, assist};
use crate::weights::Weights;
use regent_game::{Game, PlayerId, Seat, Settings, UnitId};
use regent_rules::{Fault, Ruleset, Table};
use std::collections::BTreeMap;

/// Seats that the AI does not play, each with its controller.
type Guests<'a, 'c> = [(PlayerId, &'a mut (dyn Controller + 'c))];

#[derive(Clone)]
pub struct Autoplay<'r> {
    pub(crate) game: Game<'r>,
    /// A seat gets its AI player when it is first needed, since a colony joins late.
    pub(crate) players: Table<PlayerId, Option<AiPlayer>>,
    /// The weights of the seats that were given their own.
    pub(crate) weights: BTreeMap<PlayerId, Weights>,
    /// Lent to each AI player in turn, so that its tables stay in the processor's cache.
    pub(crate) pathfinder: Pathfinder,
}

impl<'r> Autoplay<'r> {
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        let game = Game::new(rules, settings, seed)?;
        let players = game.players().map(|_| None);
        Ok(Self { game, players, weights: BTreeMap::new(), pathfinder: Pathfinder::default() })
    }

    pub fn game(&self) -> &Game<'r> {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game<'r> {
        &mut self.game
    }

    /// From now on the AI plays this seat, which must be one of the game's, by these weights.
    pub fn set_weights(&mut self, player: PlayerId, weights: Weights) {
        if let Some(ai) = &mut self.players[player] {
            ai.state.weights = weights.clone();
        }
        self.weights.insert(player, weights);
    }

    /// Plays every seat once, and the world's step. Once the game is over it does nothing.
    pub fn play_turn(&mut self) {
        self.play_turn_with(&mut []);
    }

    /// The same, with each guest in its seat instead of the AI.
    pub fn play_turn_with(&mut self, guests: &mut Guests) {
        let turn = self.game.turn();
        while self.game.turn() == turn && self.game.outcome().is_none() {
            self.play_seat_with(guests);
        }
    }

    /// Gives the active seat's orders, lets the others answer its offers, and ends its turn.
    pub fn play_seat(&mut self) {
        self.play_seat_with(&mut []);
    }

    fn play_seat_with(&mut self, guests: &mut Guests) {
        self.control(self.game.active(), guests, |controller, seat| controller.play_turn(seat));
        for player in self.game.awaited().iter() {
            self.control(player, guests, |controller, seat| controller.answer_offers(seat));
        }
        self.game.end_turn();
    }

    /// Gives those of the active seat's orders that a person left to the AI. Returns the automated units that are done.
    pub fn help(&mut self, help: Help, automated: &[UnitId]) -> Vec<UnitId> {
        if help == Help::default() && automated.is_empty() {
            return Vec::new();
        }
        self.with_ai(self.game.active(), |ai, seat| assist(&mut ai.state, seat, help, automated))
    }

    /// Lets everyone but the person answer the offers that wait for them.
    pub fn answer_all_but(&mut self, person: PlayerId) {
        for player in self.game.awaited().without(person).iter() {
            self.with_ai(player, AiPlayer::answer_offers);
        }
    }

    /// Ends the person's turn, and plays the other seats until its next one, or until it or the game is over.
    pub fn play_round(&mut self, person: PlayerId) {
        loop {
            self.answer_all_but(person);
            self.game.end_turn();
            let game = &self.game;
            if game.active() == person || game.outcome().is_some() || !game.players()[person].alive {
                return;
            }
            self.with_ai(game.active(), AiPlayer::play_turn);
        }
    }

    fn control(&mut self, player: PlayerId, guests: &mut Guests, act: impl FnOnce(&mut dyn Controller, &mut Seat)) {
        match guests.iter_mut().find(|(seat, _)| *seat == player) {
            Some((_, guest)) => act(*guest, &mut self.game.seat_of(player)),
            None => self.with_ai(player, |ai, seat| act(ai, seat)),
        }
    }

    fn with_ai<T>(&mut self, player: PlayerId, act: impl FnOnce(&mut AiPlayer, &mut Seat) -> T) -> T {
        let ai = self.players[player].get_or_insert_with(|| {
            AiPlayer::new(self.game.view(player), self.weights.get(&player).cloned().unwrap_or_default())
        });
        std::mem::swap(&mut ai.state.pathfinder, &mut self.pathfinder);
        let result = act(ai, &mut self.game.seat_of(player));
        std::mem::swap(&mut ai.state.pathfinder, &mut self.pathfinder);
        result
    }
}
