//! One game as a line of `games.jsonl`: the same for every engine, less what an engine cannot tell.
//!
//! A reader passes over keys that it does not know. A new key must have a default, so that older records still open.

use super::charges::Charges;
use super::decision::{DecisionRecord, ReasonTerms};
use super::income::EraIncome;
use super::observation::Observation;
use super::usage::Usage;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GameRecord {
    pub format: u32,
    pub seed: u64,
    /// In a comparison, 0 for the baseline and then each variant's number.
    #[serde(default, skip_serializing_if = "is_baseline")]
    pub side: usize,
    pub rules_hash: String,
    pub engine: String,
    #[serde(default)]
    pub hash: String,
    pub turns: i32,
    /// The last turn on which an arrival would have been seen, if that is not `turns` - 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_turn: Option<i32>,
    pub victory: Option<String>,
    pub winner: Option<usize>,
    #[serde(default)]
    pub city_turns: u64,
    #[serde(default)]
    pub unit_turns: u64,
    pub players: Vec<PlayerRecord>,
    #[serde(default)]
    pub wars: Vec<WarRecord>,
    /// Kept only on request, since they are most of a record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decisions: Option<Vec<DecisionRecord>>,
    /// By type, for the things that a ranking or a comparison is about.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub usage: BTreeMap<String, Usage>,
    /// Only for a game of the real Civ4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charges: Option<Charges>,
    /// Only for a game that was read from a log.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed: Option<Observation>,
}

impl GameRecord {
    pub const FORMAT: u32 = 1;

    pub fn last_seen(&self) -> i32 {
        self.last_turn.unwrap_or(self.turns.saturating_sub(1))
    }
}

fn is_baseline(side: &usize) -> bool {
    *side == 0
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SeatRole {
    Human,
    #[default]
    Ai,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PlayerRecord {
    #[serde(default)]
    pub leader: String,
    /// The leader whose record it thinks with, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub personality: Option<String>,
    pub role: SeatRole,
    /// The seat that set it free. Colonies follow the starting players, and no statistic counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colony_of: Option<usize>,
    pub eliminated: Option<i32>,
    /// When the game stopped, which the history may not reach.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    /// The turn on which the player was first in each era or a later one.
    #[serde(default)]
    pub era_turns: BTreeMap<String, i32>,
    #[serde(default)]
    pub tech_turns: BTreeMap<String, i32>,
    /// The techs that the player had taken on entering each era, where a log or a table tells.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub routes: BTreeMap<String, i32>,
    #[serde(default)]
    pub history: History,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deeds: Option<DeedsRecord>,
    /// In the real Civ4, every 20th turn: the count of each unit class, building class and improvement, and 1 for a civic.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub holdings: BTreeMap<i32, BTreeMap<String, i32>>,
    /// Under Vox Populi, its yields and its periodic bonus in each era.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub income: BTreeMap<String, EraIncome>,
}

/// What a player did in the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DeedsRecord {
    pub wonders: i32,
    pub units: i32,
    pub religions: i32,
    /// The real Civ4 does not tell these two.
    pub techs_given: Option<i32>,
    pub techs_received: Option<i32>,
}

/// Every tenth turn while the player lives, a column for each measure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct History {
    pub turn: Vec<i32>,
    pub cities: Vec<i32>,
    pub population: Vec<i32>,
    pub units: Vec<i32>,
    pub techs: Vec<i32>,
    pub score: Vec<i32>,
    pub food: Vec<i32>,
    pub production: Vec<i32>,
    pub economy: Vec<i32>,
    pub power: Vec<i32>,
}

impl History {
    /// A column's figure on a turn, if the player lived then.
    pub(crate) fn at(&self, turn: i32, column: fn(&Self) -> &Vec<i32>) -> Option<f64> {
        let row = self.turn.iter().position(|&kept| kept == turn)?;
        column(self).get(row).map(|&figure| figure.into())
    }

    /// Adds a log's snapshot.
    pub(crate) fn push(&mut self, turn: i32, figures: [i32; 5]) {
        self.turn.push(turn);
        let columns = [&mut self.cities, &mut self.population, &mut self.units, &mut self.score, &mut self.power];
        columns.into_iter().zip(figures).for_each(|(column, figure)| column.push(figure));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WarRecord {
    pub attacker: usize,
    pub defender: usize,
    pub start: i32,
    pub end: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The allies, vassals, masters and pact partners of either side.
    #[serde(default)]
    pub brought_in: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default)]
    pub terms: ReasonTerms,
}

impl GameRecord {
    pub fn name(&self) -> String {
        self.observed.as_ref().map_or_else(|| format!("seed {}", self.seed), |seen| seen.name.clone())
    }

    /// Whether it says when players reached a milestone, or that they did not.
    pub(crate) fn dates(&self, milestone: &str) -> bool {
        self.observed.as_ref().is_none_or(|seen| !seen.undated.iter().any(|name| name == milestone))
    }

    /// What to take off an arrival, since it came at any time after the snapshot before.
    pub(crate) fn lag(&self) -> f64 {
        self.observed.as_ref().and_then(|seen| seen.step).map_or(0.0, |step| f64::from(step - 1) / 2.0)
    }
}
