//! The scale of worth: hundredths of a point of commerce a turn.

use crate::weights::Weights;
use regent_rules::{Yield, Yields};

pub(crate) fn yield_values(weights: &Weights) -> Yields {
    let w = &weights.yields;
    Yields::of_tile([w.food, w.hammer, w.commerce])
}

pub(super) fn yields_worth(weights: &Weights, yields: Yields) -> i64 {
    Yield::OF_TILES.iter().map(|&kind| i64::from(yields[kind]) * i64::from(yield_values(weights)[kind])).sum()
}

/// What gold, research and culture are worth where citizens' needs set the mood.
pub(crate) fn needs_commerce_values(weights: &Weights) -> Yields {
    let w = &weights.needs;
    Yields::of_commerce([w.gold, w.research, w.culture, 0])
}
