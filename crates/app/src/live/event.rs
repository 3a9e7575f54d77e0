//! One line of the news.

use regent_game::{PlayerId, TileId};
use regent_rules::Id;
use regent_study::record::ReasonTerms;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub turn: i32,
    pub kind: String,
    pub text: String,
    pub reason: Option<String>,
    pub terms: ReasonTerms,
    /// Who did it, then to whom.
    pub players: Vec<usize>,
    pub tile: Option<usize>,
    /// Whether the player should be stopped and told.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alert: bool,
    /// In a replay, the seats that heard of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known_to: Option<Vec<usize>>,
}

impl Event {
    pub fn new(turn: i32, kind: &str, text: String, players: &[PlayerId]) -> Self {
        Self {
            turn,
            kind: kind.into(),
            text,
            players: players.iter().map(|it| it.index()).collect(),
            ..Self::default()
        }
    }

    pub fn at(self, tile: TileId) -> Self {
        Self { tile: Some(tile.index()), ..self }
    }
}
