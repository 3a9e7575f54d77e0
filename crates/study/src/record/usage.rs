//! How one game's players used one thing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each starting player who could have the thing is in one of the five counts, by the nearest that it came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Usage {
    pub used: u32,
    /// It could choose the thing, and never did.
    #[serde(skip_serializing_if = "is_zero")]
    pub passed_over: u32,
    /// The thing was obsolete before it could be chosen.
    #[serde(skip_serializing_if = "is_zero")]
    pub obsolete: u32,
    /// It had the techs, and lacked something else.
    #[serde(skip_serializing_if = "is_zero")]
    pub blocked: u32,
    /// It never had the techs.
    #[serde(skip_serializing_if = "is_zero")]
    pub unreached: u32,
    /// What those who had yet to use it chose most often, when they could have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<String>,
    /// How many had it after the game's first turn, and every 20 turns from there.
    pub held: Vec<u32>,
}

impl Usage {
    pub const STEP: i32 = 20;

    pub fn players(&self) -> u32 {
        [self.passed_over, self.obsolete, self.blocked, self.unreached].into_iter().fold(self.used, u32::saturating_add)
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
