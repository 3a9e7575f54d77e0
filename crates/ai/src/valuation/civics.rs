//! What a civic or a government is worth to the empire.

use super::valuer::{CityValuer, city_valuer};
use super::yields::{yield_values, yields_worth};
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::View;
use regent_rules::{CivicId, Effects, Scope, Stat, WarKind, Yield};

/// A government's worth: what the empire would make under it, less support and entertainers.
fn government_worth(weights: &Weights, view: View, government: CivicId) -> Option<i64> {
    let w = &weights.civics;
    let prospects = view.prospects(government)?;
    let weariness = view.rules().civics[government].effects.amount(Scope::Player, Stat::WarWeariness) + 100;
    let at_war = view.me().enemies.meets(view.living());
    let made = yields_worth(weights, prospects.yields);
    // Under a tile penalty, workers skip the improvements that it would cancel, so the forecast misses their food.
    let is_penalised = view.rules().civics[government].government.tile_penalty;
    let forgone = i64::from(is_penalised)
        * i64::from(view.me().population)
        * i64::from(yield_values(weights)[Yield::Food])
        * w.tile_penalty_percent
        / 100;
    let lost_to_war =
        if at_war { i64::from(weariness) * i64::from(view.me().population) * w.war_weariness_percent / 100 } else { 0 };
    Some(
        made - w.support_cost * i64::from(prospects.support)
            - weights.yields.citizen * i64::from(prospects.unrest)
            - lost_to_war
            - forgone,
    )
}

pub(crate) fn civic_worth(ai: &AiState, view: View, id: CivicId) -> i64 {
    let w = &ai.weights.civics;
    if let Some(worth) = government_worth(&ai.weights, view, id) {
        return worth;
    }
    let civic = &view.rules().civics[id];
    let me = view.me();
    let in_force = me.civics[civic.category] == Some(id);
    let cities = me.cities.len() as i64;
    let envy = if civic.envy > 0 && in_force {
        w.envy_in_force
    } else {
        i64::from(me.civic_anger) * i64::from(civic.envy.signum())
    };
    let worth = civic_effects_worth(ai, view, &civic.effects, in_force)
        + envy * i64::from(me.population) / w.envy_divisor
        + i64::from(civic.ai_weight) * cities;
    let favoured = if view.personality().favorite_civic == Some(id) {
        worth.max(0) * w.favorite_percent / 100 + w.favorite_per_city * cities + w.favorite
    } else {
        0
    };
    worth + favoured - w.upkeep_cost * i64::from(view.civic_upkeep(id))
}

/// The readier a leader is for total war, the more it makes of what a civic does for the army.
fn civic_effects_worth(ai: &AiState, view: View, effects: &Effects, in_force: bool) -> i64 {
    let w = &ai.weights.valuation;
    let warmonger_percent =
        w.warmonger_scale / (w.warmonger_offset + i64::from(view.personality().war.rands[WarKind::Total].max(0)));
    let adjusted = |it: CityValuer| {
        CityValuer { in_force, military_share: w.civic_militarism * it.military_share * warmonger_percent / 100, ..it }
            .effects(effects.all())
    };
    view.cities().map(|city| adjusted(city_valuer(ai, view, city))).sum()
}
