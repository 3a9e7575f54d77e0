//! What a civic or a government is worth to the empire.

use super::valuer::{CityValuer, city_valuer};
use super::yields::{yield_values, yields_worth};
use crate::chooser::{Chosen, Score, choose};
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::View;
use regent_rules::{
    CivicCategoryId, CivicId, Effect, Effects, GovernmentSystem, Requirement, Scope, Stat, WarKind, Yield,
};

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

pub(crate) fn civic_score(ai: &AiState, view: View, id: CivicId) -> Score {
    let w = &ai.weights.civics;
    if let Some(worth) = government_worth(&ai.weights, view, id) {
        return Score::new(view).plus("what the empire would make under it", worth);
    }
    let civic = &view.rules().civics[id];
    let me = view.me();
    let cities = me.cities.len() as i64;
    let in_force = me.civics[civic.category] == Some(id);
    let envy = if civic.envy > 0 {
        w.envy_per_city * cities + i64::from(me.civic_anger) * i64::from(me.population) / w.envy_divisor
    } else {
        0
    };
    let score = Score::new(view)
        .plus("its effects", civic_effects_worth(ai, view, &civic.effects, in_force) * w.effects_percent / 100)
        .plus("any civic", w.base_per_city * cities)
        .plus("others' citizens demand it", envy)
        .plus("its iAIWeight", w.upkeep_cost * i64::from(civic.ai_weight) * cities)
        .plus("its upkeep", -w.upkeep_cost * i64::from(view.civic_upkeep(id)));
    if view.personality().favorite_civic != Some(id) {
        return score;
    }
    let for_favorite = score.total().max(0) * w.favorite_percent / 100 + w.favorite_per_city * cities + w.favorite;
    score.plus("the leader's favourite", for_favorite)
}

/// Of those that the player could run, the one in force included.
pub(crate) fn best_civic(ai: &AiState, view: View, category: CivicCategoryId) -> Option<Chosen<CivicId>> {
    let w = &ai.weights.civics;
    let rules = view.rules();
    let present = view.me().civics[category];
    // A government's worth is the whole empire's output, so a small share of it is already a large gain.
    let margin_divisor = match rules.systems.government {
        GovernmentSystem::Governments => w.government_margin_divisor,
        _ if has_no_anarchy(view) => w.painless_margin_divisor,
        _ => w.civic_margin_divisor,
    };
    let open = rules.civic_categories[category]
        .civics
        .iter()
        .copied()
        .filter(|&it| Some(it) == present || view.has_civic_available(it));
    choose(open.map(|civic| {
        let score = civic_score(ai, view, civic);
        let margin = if Some(civic) == present { score.total().abs() / margin_divisor + 1 } else { 0 };
        (civic, score.plus("it is in force", margin))
    }))
}

pub(crate) fn has_no_anarchy(view: View) -> bool {
    let rules = view.rules();
    view.me().traits(rules).any(|it| rules.traits[it].max_anarchy == Some(0))
}

/// The readier a leader is for total war, the more it makes of what a civic does for the army.
fn civic_effects_worth(ai: &AiState, view: View, effects: &Effects, in_force: bool) -> i64 {
    let w = &ai.weights.valuation;
    let warmonger_percent =
        w.warmonger_scale / (w.warmonger_offset + i64::from(view.personality().war.rands[WarKind::Total].max(0)));
    let adjusted = |it: CityValuer| {
        let valuer = CityValuer {
            in_force,
            militarism: warmonger_percent * if it.at_war { w.war_militarism_percent } else { 100 } / 100,
            military_share: w.civic_militarism * it.military_share * warmonger_percent / 100,
            ..it
        };
        let worth = |effect: &Effect| match effect.requires {
            Some(Requirement::Capital) => valuer.effect(effect) * ai.weights.civics.capital_percent / 100,
            _ => valuer.effect(effect),
        };
        effects.all().iter().map(worth).sum::<i64>()
    };
    view.cities().take_while(|_| !effects.all().is_empty()).map(|city| adjusted(city_valuer(ai, view, city))).sum()
}
