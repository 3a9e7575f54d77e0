//! A city's needs for aircraft, nukes, spies and executives.

use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case};
use crate::cities::recruiting::{best_of, trainable};
use crate::units::executives::best_market;
use regent_game::Order;
use regent_rules::Purpose;
use regent_rules::formula::percent;

/// An aircraft, if there are under this percent of those wanted. The stronger they are beside land units, the more.
pub(super) fn aircraft(case: &mut Case, share: i32) -> Answer {
    let Case { ai, view, .. } = *case;
    let w = &ai.weights.air;
    let types = trainable(case, UnitCategory::Aircraft).filter(|(_, unit)| unit.air.strength > 0);
    let lasting = types.clone().filter(|(_, unit)| !unit.air.dies_in_use);
    let strength = lasting.map(|(_, unit)| unit.air.strength).max()?.min(view.best_land_strength());
    let wanted = percent(case.cities().saturating_mul(strength), w.per_city_percent) / view.best_land_strength().max(1);
    let have = case.planned(UnitCategory::Aircraft);
    if 100 * have >= wanted.saturating_mul(share)
        || case.room_in_budget() <= -w.budget_slack
        || !view.settings().allows_wars()
    {
        return None;
    }
    let lacks_fighters = 100 * ai.survey.in_role(Purpose::AirDefense) <= have * w.defense_percent;
    let role = if lacks_fighters { Purpose::AirDefense } else { Purpose::AirAttack };
    choose(types.map(|(id, unit)| {
        let score = Score::new(view)
            .plus(
                "its strength",
                100 * i64::from(unit.air.strength) / if unit.air.dies_in_use { w.missile_divisor } else { 1 },
            )
            .plus("its iAIWeight", unit.ai_weight)
            .percent(
                "percent for not being meant for the role",
                if unit.suits(role) { 100 } else { ai.weights.recruits.unsuited_percent / 2 },
            )
            .percent("a roll, in percent", 100 + case.dice.below(ai.weights.recruits.roll));
        (Order::Unit(id).into(), score)
    }))
}

pub(super) fn nuke(case: &mut Case) -> Answer {
    let w = &case.ai.weights.air;
    let is_due = case.dice.one_in(w.nuke_one_in)
        && !case.ai.war.is_land_war()
        && case.view.settings().allows_wars()
        && case.planned(UnitCategory::Nuke) < w.nukes_per_city * case.cities();
    is_due.then(|| best_of(case, UnitCategory::Nuke))?
}

pub(super) fn spy(case: &mut Case) -> Answer {
    let w = &case.ai.weights.spies;
    let have = case.planned(UnitCategory::Spy);
    let wanted = case.cities() / w.cities_per_spy + i32::from(case.view.me().capital == Some(case.city.id));
    (have < wanted && !case.view.me().met.is_empty() && case.dice.chance(w.chance / (1 + have) + 1))
        .then(|| best_of(case, UnitCategory::Spy))?
}

pub(super) fn executive(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.corporations;
    if city.corporations.is_empty()
        || !case.dice.chance(w.chance)
        || case.planned(UnitCategory::Executive) >= w.max_executives
    {
        return None;
    }
    choose(trainable(case, UnitCategory::Executive).filter_map(|(id, unit)| {
        let market = best_market(ai, view, city.tile, unit)?;
        Some((Order::Unit(id).into(), Score::new(view).plus("its best market", market.total())))
    }))
}
