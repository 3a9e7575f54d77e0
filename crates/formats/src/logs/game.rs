//! A game as a log tells it.

use regent_rules::{Fault, Place};
use std::collections::BTreeMap;

pub(super) const MOST_GAMES: usize = 10_000;

/// No game has so many seats, and players are searched one by one.
pub(super) const MOST_PLAYERS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct LoggedGame {
    /// What a table calls it.
    pub label: Option<String>,
    pub first_turn: i32,
    pub last_turn: i32,
    /// The turns from one snapshot to the next, if eras are known only from those.
    pub step: Option<i32>,
    pub players: Vec<LoggedPlayer>,
    pub level: Option<String>,
    pub speed: Option<String>,
    pub world: Option<String>,
    /// The turn limit.
    pub length: Option<i32>,
    /// The year on some turns.
    pub years: Vec<(i32, i32)>,
    /// A table's other columns: the values then in force, and whatever else was noted.
    pub values: BTreeMap<String, String>,
    pub victory: Option<String>,
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct LoggedPlayer {
    pub id: Option<i32>,
    pub name: String,
    /// Some logs do not say.
    pub is_human: Option<bool>,
    pub eliminated: Option<i32>,
    /// In the order of their turns.
    pub events: Vec<(i32, Event)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// By its display name.
    Tech(String),
    /// A snapshot that shows the player in an era.
    InEra(String),
    NextEra,
    /// A typed arrival.
    Arrival {
        milestone: String,
        when: When,
        techs: Option<i32>,
        place: Box<Place>,
    },
    /// Beakers a turn.
    Science(i32),
    /// The first figure of a Vox Populi bonus.
    Bonus(i32),
    /// Cities, population, units, score and power.
    Figures([i32; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// On the event's turn.
    Then,
    /// After so many percent of the game's length.
    AtShare(f64),
    /// On the turn of this year.
    InYear(i32),
    NotYet,
}

/// Of the games with so many players each.
pub(super) fn check_sizes(players: Vec<usize>) -> Result<(), Fault> {
    let cause = match players.iter().max() {
        None | Some(0) => "ends before it tells of any player".into(),
        Some(&most) if most > MOST_PLAYERS => too_many_players(),
        _ if players.len() > MOST_GAMES => format!("is over the limit of {MOST_GAMES} games"),
        _ => return Ok(()),
    };
    Err(Fault::new(cause))
}

pub(super) fn too_many_players() -> String {
    format!("has a game that is over the limit of {MOST_PLAYERS} players")
}
