//! Which players of a game are measured.

use crate::record::{GameRecord, Games, PlayerRecord, SeatRole};
use crate::stats::{Survival, Wait, Waits};
use regent_game::Settings;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};

/// Whose arrival is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MeasuredSeats {
    #[default]
    Ai,
    Human,
    /// The earliest player of each game, whatever its role.
    First,
}

impl MeasuredSeats {
    pub fn find(given: &str) -> Result<Self, Fault> {
        let names = [("ai", Self::Ai), ("human", Self::Human), ("first", Self::First)];
        let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
        let unknown = || Fault::new(format!("unknown --who \"{given}\"")).suggest(given, names.map(|(name, _)| name));
        found.map(|&(_, who)| who).ok_or_else(unknown)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Ai => "the AI players",
            Self::Human => "the players with a human's handicaps",
            Self::First => "the first player of each game",
        }
    }

    pub fn counts(self, role: SeatRole) -> bool {
        matches!((self, role), (Self::First, _) | (Self::Ai, SeatRole::Ai) | (Self::Human, SeatRole::Human))
    }

    /// Refuses a setup in which nobody would be measured.
    pub fn check(self, settings: &Settings) -> Result<(), Fault> {
        match self {
            Self::Ai if settings.human_seats >= settings.players => {
                Err(Fault::new("no player has an AI's handicaps").hint("give --who human, or fewer --human-seats"))
            }
            Self::Human if settings.human_seats == 0 => {
                Err(Fault::new("no player has a human's handicaps").hint("give --who ai, or --human-seats 1"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn players(self, game: &GameRecord) -> impl Iterator<Item = &PlayerRecord> {
        game.players.iter().filter(move |player| self.counts(player.role) && player.colony_of.is_none())
    }

    /// A player who is eliminated, or whose game stops, has waited until then.
    pub(crate) fn waits(self, game: &GameRecord, era: &str) -> Vec<Wait> {
        // Another engine may count its turns from 1, and so show an arrival on its last.
        let arrivals = game.players.iter().filter_map(|player| player.era_turns.get(era).copied());
        let last_turn = arrivals.fold(game.last_seen(), i32::max);
        let wait = |arrival: Option<&i32>, eliminated: Option<i32>| Wait {
            turn: arrival.copied().or(eliminated).unwrap_or(last_turn),
            arrived: arrival.is_some(),
        };
        match self {
            Self::First => vec![wait(self.players(game).filter_map(|player| player.era_turns.get(era)).min(), None)],
            _ => self.players(game).map(|player| wait(player.era_turns.get(era), player.eliminated)).collect(),
        }
    }

    /// For each era, in one pass over the games.
    pub(crate) fn waits_in(self, games: &Games, eras: &[String]) -> Vec<Waits> {
        let mut waits = vec![Waits::default(); eras.len()];
        for game in games.iter() {
            waits.iter_mut().zip(eras).for_each(|(waits, era)| waits.add(&self.waits(&game, era)));
        }
        waits
    }

    pub fn survival(self, games: &[&GameRecord], era: &str) -> Survival {
        Survival::new(&games.iter().map(|game| self.waits(game, era)).collect::<Vec<_>>())
    }
}
