//! Corporations, which turn resources into yields for gold.

use crate::ids::{BonusId, UnitClassId};
use crate::yields::Yields;
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct Corporation {
    pub name: String,
    /// What it consumes.
    pub bonuses: Vec<BonusId>,
    /// For each resource that reaches a city, in hundredths, as is the maintenance.
    pub output: Yields,
    pub maintenance: i32,
    pub produces: Option<BonusId>,
    /// What its headquarters gets for each city that has it.
    pub headquarters_commerce: Yields,
    pub free_unit: Option<UnitClassId>,
    pub spread_cost: i32,
    /// The percent that it adds to the price of spreading a competitor into its cities.
    pub spread_factor: i32,
}

impl Corporation {
    pub fn competes_with(&self, other: &Self) -> bool {
        self.bonuses.iter().any(|bonus| other.bonuses.contains(bonus))
    }
}
