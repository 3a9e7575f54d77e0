//! A game, as those who run or watch one see it.

use crate::opinion::attitude;
use crate::save::{self, SavedGame};
use crate::view::{Seat, View};
use crate::{audit, history, score, setup, turn};
use regent_rules::saved::{Census, Limit};
use regent_rules::{Attitude, Fault, Ruleset, Table};
use regent_world::{Award, Chronicle, Entry, Event, Outcome, Player, PlayerId, PlayerSet, Sample, Settings, World};

#[derive(Clone)]
pub struct Game<'r> {
    world: World<'r>,
}

impl SavedGame {
    /// `census` is of all that was read with this game. The error says what is damaged.
    pub fn resume<'r>(self, rules: &'r Ruleset, settings: Settings, census: &Census) -> Result<Game<'r>, String> {
        save::restore(self, rules, settings, census).map(|world| Game { world })
    }
}

impl<'r> Game<'r> {
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        setup::new_world(rules, settings, seed).map(|world| Self { world })
    }

    pub fn save(&self) -> SavedGame {
        SavedGame::of(&self.world)
    }

    /// Ends the active player's turn and begins the next player's. Once the game is over it does nothing.
    pub fn end_turn(&mut self) {
        turn::end_turn(&mut self.world);
    }

    /// The active player's.
    pub fn seat(&mut self) -> Seat<'_, 'r> {
        self.seat_of(self.world.active)
    }

    /// Out of its turn, a player can only answer offers.
    pub fn seat_of(&mut self, player: PlayerId) -> Seat<'_, 'r> {
        Seat::new(&mut self.world, player)
    }

    pub fn view(&self, player: PlayerId) -> View<'_, 'r> {
        View::new(&self.world, player)
    }

    /// Everything, with no fog. A controller must use its [`View`] instead.
    pub fn world(&self) -> &World<'r> {
        &self.world
    }

    pub fn hash(&self) -> u64 {
        self.world.hash()
    }

    /// The first thing that is wrong with the game's state, if anything is.
    pub fn audit(&self) -> Result<(), String> {
        audit::audit(&self.world)
    }

    /// How many there are of each thing that a save or a command can name.
    pub fn limits(&self) -> Vec<Limit> {
        save::limits(&self.world)
    }

    pub fn score(&self, player: PlayerId) -> i32 {
        score::score(&self.world, player)
    }

    pub fn sample(&self, player: PlayerId) -> Sample {
        history::sample(&self.world, player)
    }

    pub fn team_attitude(&self, player: PlayerId, other: PlayerId) -> Attitude {
        attitude::team_attitude(&self.world, player, other)
    }

    /// Each term of one player's attitude to another that is not 0, the hidden ones too.
    pub fn attitude_terms(&self, player: PlayerId, other: PlayerId) -> Vec<(&'static str, i32)> {
        attitude::attitude_terms(&self.world, player, other)
    }

    pub fn rules(&self) -> &'r Ruleset {
        self.world.rules
    }

    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    pub fn turn(&self) -> i32 {
        self.world.turn
    }

    pub fn year(&self) -> i32 {
        self.world.year
    }

    /// The player whose turn it is.
    pub fn active(&self) -> PlayerId {
        self.world.active
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.outcome
    }

    /// Every player, with no fog; the barbarians are last. A controller must use its [`View`] instead.
    pub fn players(&self) -> &Table<PlayerId, Player> {
        &self.world.players
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.world.chronicle
    }

    /// Every civilization that has been in the game, in seat order.
    pub fn seats(&self) -> impl Iterator<Item = &Player> + Clone {
        self.world.players.seats()
    }

    /// The players who have an offer to answer.
    pub fn awaited(&self) -> PlayerSet {
        self.world.offers.iter().map(|offer| offer.to).collect()
    }

    pub fn events(&self) -> &[(i32, Event)] {
        self.world.journal.as_ref().map_or(&[], |journal| &journal.events)
    }

    /// From now on, keeps each event and decision. Play is the same either way.
    pub fn keep_journal(&mut self) {
        self.world.journal.get_or_insert_default().keeps_decisions = true;
    }

    /// The same for the events alone.
    pub fn keep_events(&mut self) {
        self.world.journal.get_or_insert_default();
    }

    pub fn journal(&self) -> &[Entry] {
        self.world.journal.as_ref().map_or(&[], |journal| &journal.decisions)
    }

    /// Forgets the events and decisions so far, and goes on keeping new ones.
    pub fn clear_journal(&mut self) {
        if let Some(journal) = &mut self.world.journal {
            journal.events.clear();
            journal.decisions.clear();
        }
    }

    /// In the order of payment. The 2020 model also lists an AI's events that paid nothing, as its log does.
    pub fn awards(&self) -> &[Award] {
        &self.world.awards
    }
}
