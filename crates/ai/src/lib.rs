//! The computer player. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Controller`] reads its seat's view and sends the same checked commands as a person. [`AiPlayer`] is one, and
//! [`Autoplay`] plays a game with one in every seat. The AI knows no type by name: it values things by their effects,
//! so it plays any mod. Every judgement that it makes is one of its [`Weights`]. Its budgets are in work, never in
//! time, so it is deterministic.
//!
//! Start at `turn`, which lists the steps of a turn. `state` holds what a player remembers, and the other modules are
//! functions over that state and the view.

mod autoplay;
mod barbarians;
mod beliefs;
mod catalog;
mod chooser;
mod cities;
mod city_state;
mod congress;
mod controller;
mod diplomacy;
mod espionage;
mod facts;
mod forces;
mod government;
mod improvements;
mod jobs;
mod pathfinding;
mod player;
mod policies;
mod purchases;
mod research;
mod rolls;
mod saved;
mod sites;
mod spaceship;
mod state;
mod strategy;
mod strength;
mod survey;
mod treasury;
mod turn;
mod units;
mod valuation;
mod victory;
mod votes;
mod war;
mod weights;

pub use autoplay::Autoplay;
pub use controller::Controller;
pub use player::AiPlayer;
pub use saved::SavedAutoplay;
pub use turn::Help;
pub use weights::{Weight, WeightError, Weights};
