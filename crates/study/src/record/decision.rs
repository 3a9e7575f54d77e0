//! A decision in a game's record, with its reason. Players go by their positions in `players`, all else by name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The numbers that decided something, by name and in the order in which they were weighed.
pub type ReasonTerms = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DecisionRecord {
    pub turn: i32,
    pub player: usize,
    /// One of [`Self::KINDS`], or of a later version's.
    pub kind: String,
    /// The target, the partner, the asker or the colony.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tech: Option<String>,
    /// The kind of war.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub war: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub brought_in: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub treaty: Option<String>,
    /// What `player` gives and gets, or in a refusal would have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gives: Vec<ItemRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gets: Vec<ItemRecord>,
    /// Why an AI opened the talks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
    /// Its greeting: the worst enemy that it spoke of, or the unit that it boasted of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warns_of: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boasts_of: Option<String>,
    /// The game's name for a refusal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub denial: Option<String>,
    /// What a `choice` was about, such as `production` or `job`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// The type or the name of what it chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<String>,
    /// Where, counted along the rows from the map's first tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<usize>,
    pub reason: String,
    pub terms: ReasonTerms,
}

impl DecisionRecord {
    /// The kind of the everyday decisions. A game has thousands, so they are told only on request.
    pub const CHOICE: &str = "choice";
    pub const KINDS: [&str; 8] =
        ["research", "war_plan", "war", "deal", "refusal", "cancellation", "colony", Self::CHOICE];

    pub fn involves(&self, player: usize) -> bool {
        self.player == player || self.other == Some(player) || self.brought_in.contains(&player)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ItemRecord {
    pub item: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<i32>,
    /// The third party of a war, a peace or an embargo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<usize>,
}
