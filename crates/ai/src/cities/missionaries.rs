//! Whether a city should train a missionary.

use super::recruiting::trainable;
use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case};
use crate::facts::area_of;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::strategy::Strategy;
use crate::state::strategy::culture_stage::BUILDING;
use crate::units::missionaries::missionary_target;
use crate::weights::Weights;
use regent_game::{City, Order, Rival, View};
use regent_rules::formula::percent;
use regent_rules::{Id, Keyed, ReligionId, Stat, Yield, YieldStat, lookup};

/// A missionary, if it is worth more than this percent of the threshold.
pub(super) fn missionary(case: &mut Case, urgency: i32) -> Answer {
    let Case { ai, view, city, unit_percent, .. } = *case;
    let w = &ai.weights.religion;
    // A city considers the same religions at each of the places where missionaries come up.
    let mut dice = Roll::Production.dice(view, city.tile.index()).about(UnitCategory::Missionary as usize);
    let considered =
        city.religions.iter().filter(|&religion| dice.chance(missionary_chance(ai, view, religion, unit_percent)));
    let worth = |religion| {
        Score::new(view).plus("spreading it", missionary_worth(&ai.weights, &ai.strategy, view, city, religion))
    };
    let best = choose(considered.map(|religion| (religion, worth(religion))))?;
    let threshold =
        percent(w.missionary_threshold * if ai.war.is_land_war() { w.war_threshold_factor } else { 1 }, urgency);
    let is_needed = best.total() > threshold.into()
        && case.planned(UnitCategory::Missionary) < w.max_missionaries + ai.strategy.culture_stage;
    let mut units = is_needed.then(|| trainable(case, UnitCategory::Missionary))?;
    let (unit, _) = units.find(|(_, unit)| lookup(&unit.spreads, best.option).is_some())?;
    missionary_target(&ai.weights, &ai.assignments, view, city.tile, best.option)
        .map(|_| best.map(|_| Order::Unit(unit).into()))
}

/// The chance that a city considers a missionary at all.
fn missionary_chance(ai: &AiState, view: View, religion: ReligionId, unit_percent: i32) -> i32 {
    let w = &ai.weights.religion;
    let me = view.me();
    let is_state = view.me().state_religion() == Some(religion);
    let mut chance =
        (100 - unit_percent.clamp(0, 100)) / w.chance_divisor + if ai.war.is_land_war() { 0 } else { w.peace_chance };
    let cities = me.religion_counts[religion];
    if (1..=w.young_religion_cities).contains(&cities) {
        chance += (100 - chance) / cities;
    }
    if ai.strategy.missionary {
        chance = percent(chance, if is_state { w.strategy_state_percent } else { w.strategy_other_percent });
    }
    match ai.strategy.culture_stage >= BUILDING {
        true => chance + w.culture_chance,
        false if is_state || view.holds_holy_city(religion) => chance,
        false => {
            chance / if me.effects().has(Stat::NoOtherReligionSpread) { w.theocracy_divisor } else { w.other_divisor }
        }
    }
}

fn missionary_worth(weights: &Weights, strategy: &Strategy, view: View, from: &City, religion: ReligionId) -> i32 {
    let w = &weights.religion;
    let me = view.me();
    let is_holy = view.holds_holy_city(religion);
    let by_religion = |state: i32, other: i32| if me.state_religion() == Some(religion) { state } else { other };
    let shrine = view.cities().find(|city| is_holy && city.effects().amount(Keyed::Shrine(religion)) > 0);
    let shrine_gold = shrine.map(|city| city.effects()[YieldStat::Modifier][Yield::Gold].clamp(0, 1000));
    let here = view.cities().filter(|city| area_of(view, city.tile) == area_of(view, from.tile));
    let cities = here.clone().count() as i32;
    let lacking = here.filter(|city| !city.religions.contains(religion)).count() as i32;
    let at_home = w.home_base
        + if strategy.culture_stage > 0 { w.home_culture } else { 0 }
        + by_religion(w.home_state, w.home_other * me.religion_counts[religion] / me.cities.len() as i32)
        + if is_holy { by_religion(w.holy_state, w.holy_other) } else { 0 }
        + shrine_gold.map_or(0, |bonus| by_religion(w.shrine_state, w.shrine_other) + w.shrine_gold_modifier * bonus);
    let abroad = by_religion(w.abroad_state, 0)
        + shrine.map_or(0, |_| by_religion(w.abroad_shrine_state, w.abroad_shrine_other));
    let share = |rival: Rival| {
        let eagerness = if strategy.missionary { w.abroad_strategy_percent } else { w.abroad_percent }
            * if rival.state_religion().is_none() { w.unconverted_rival_factor } else { 1 };
        percent(eagerness, rival.unconverted_percent(religion))
    };
    let best_share = view.rivals().filter(|rival| is_holy && me.open_borders.contains(rival.id)).map(share).max();
    (i32::from(lacking > 0) * at_home * (w.home_base_percent + w.home_per_city_percent * lacking) / (100 * cities))
        .max(percent(abroad, best_share.unwrap_or(0)))
}
