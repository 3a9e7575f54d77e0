//! What a record keeps of a player's yields and of Vox Populi's periodic bonus.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An amount by each yield's name. Those of 0 are left out.
pub type Amounts = BTreeMap<String, i64>;

/// What a player got while it was in one era.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EraIncome {
    /// What its cities made, before anything was eaten or paid.
    pub earned: Amounts,
    /// The periodic bonus, by trigger.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bonus: BTreeMap<String, Paid>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Paid {
    pub events: i64,
    pub yields: Amounts,
}
