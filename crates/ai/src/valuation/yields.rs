//! The scale of worth: hundredths of a point of commerce a turn.

use crate::weights::Weights;
use regent_game::View;
use regent_rules::formula::percent;
use regent_rules::{Yield, Yields};

pub(crate) fn yield_values(weights: &Weights) -> Yields {
    let w = &weights.yields;
    Yields::of_tile([w.food, w.hammer, w.commerce])
}

pub(crate) fn yields_worth(weights: &Weights, yields: Yields) -> i64 {
    Yield::OF_TILES.iter().map(|&kind| i64::from(yields[kind]) * i64::from(yield_values(weights)[kind])).sum()
}

/// What gold, research and culture are worth where citizens' needs set the mood.
pub(crate) fn needs_commerce_values(weights: &Weights) -> Yields {
    let w = &weights.needs;
    Yields::of_commerce([w.gold, w.research, w.culture, 0])
}

/// The AI's own values, scaled by what the rules' `iAIWeightPercent` make of each yield, where they have any.
pub(crate) fn weighted(view: View, values: Yields) -> Yields {
    let weights = view.rules().yields.ai_weights;
    if weights == Yields::default() {
        return values;
    }
    values.iter().fold(values, |all, (kind, value)| all.with(kind, percent(value, weights[kind])))
}
