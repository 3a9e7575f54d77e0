//! The scale of worth: hundredths of a point of commerce a turn.

use crate::facts::ambition;
use crate::weights::Weights;
use regent_game::View;
use regent_rules::formula::percent;
use regent_rules::{Ambition, Id, Yield, Yields};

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
    let further = [
        (Yield::Faith, w.faith),
        (Yield::Tourism, w.tourism),
        (Yield::GoldenAge, w.golden_age_point as i32),
        (Yield::Borders, w.border_point),
    ];
    further
        .into_iter()
        .fold(Yields::of_commerce([w.gold, w.research, w.culture, 0]), |all, (kind, worth)| all.with(kind, worth))
}

/// The same, with more for what furthers the leader's victory.
pub(crate) fn ambitious_values(weights: &Weights, view: View) -> Yields {
    let values = needs_commerce_values(weights);
    if !view.rules().systems.tourism {
        return values;
    }
    // Techs and policies grow dearer much faster than anything else, and a treasury that is full needs no more.
    let era = view.me().era.index().min(10) as i32;
    let is_rich = view.me().gold / weights.needs.rich_turns > view.me().accounts.expenses.max(10);
    let values = values
        .with(Yield::Research, values[Yield::Research] + weights.needs.research_per_era * era)
        .with(Yield::Culture, values[Yield::Culture] + weights.needs.culture_per_era * era)
        .with(Yield::Gold, values[Yield::Gold] / (1 + i32::from(is_rich)));
    let kinds: &[Yield] = match ambition(view) {
        Ambition::Science => &[Yield::Research],
        Ambition::Culture => &[Yield::Culture, Yield::Tourism, Yield::Tourism, Yield::Tourism],
        Ambition::Diplomacy | Ambition::Conquest => &[],
    };
    kinds.iter().fold(values, |all, &kind| all.with(kind, percent(all[kind], weights.needs.ambition_percent)))
}

/// The AI's own values, scaled by what the rules' `iAIWeightPercent` make of each yield, where they have any.
pub(crate) fn weighted(view: View, values: Yields) -> Yields {
    let weights = view.rules().yields.ai_weights;
    if weights == Yields::default() {
        return values;
    }
    values.zip(weights, percent)
}
