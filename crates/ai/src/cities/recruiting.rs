//! Which type of unit to train for a job.

use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case, Pick};
use crate::facts::{turns_to_build, will_have_people};
use crate::spaceship::can_spare;
use crate::weights::Weights;
use regent_game::{Order, View};
use regent_rules::{Ability, Purpose, UnitType, UnitTypeId};

pub(super) fn trainable<'a>(
    case: &Case<'a>,
    category: UnitCategory,
) -> impl Iterator<Item = (UnitTypeId, &'a UnitType)> + Clone + use<'a> {
    let Case { ai, view, city, .. } = *case;
    let fits = move |&&id: &&UnitTypeId| {
        ai.catalog.categories[id] == category
            && view.can_order(city, Order::Unit(id))
            && can_spare(ai, view, &view.rules().units[id].consumes)
    };
    view.me().unlocked_units().iter().filter(fits).map(move |&id| (id, &view.rules().units[id]))
}

/// The most able unit of a category.
pub(super) fn best_of(case: &Case, category: UnitCategory) -> Answer {
    let w = &case.ai.weights.recruits;
    let scored = trainable(case, category).map(|(id, unit)| {
        let score = Score::new(case.view)
            .plus("it can do the job", 100)
            .plus("its strength", 100 * i64::from(unit.combat.strength))
            .plus("its moves", i64::from(w.extra_move) * i64::from(unit.moves))
            .plus("its work", unit.work_rate)
            .plus("its iAIWeight", unit.ai_weight)
            .percent(
                "percent for going anywhere",
                if unit.barred_terrains.is_empty() { w.seagoing_percent } else { 100 },
            );
        (Pick::from(Order::Unit(id)), score)
    });
    choose(scored).filter(|chosen| will_have_people(case.view, case.city, chosen.option.order))
}

pub(super) fn soldier(case: &mut Case, role: Purpose) -> Answer {
    soldier_as(case, role, role)
}

/// Of the units that are nearly the best for a purpose, it favours those that are quick to train and that it has few of.
pub(super) fn soldier_as(case: &mut Case, purpose: Purpose, role: Purpose) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.recruits;
    let wants_siege = purpose == Purpose::AttackCities && case.dice.chance(w.siege_chance);
    let allowed = trainable(case, UnitCategory::Soldier).filter(|(_, unit)| !unit.barred_purposes.contains(&purpose));
    let merits: Vec<(UnitTypeId, Score)> =
        allowed.map(|(id, unit)| (id, merit(&ai.weights, view, unit, purpose, wants_siege))).collect();
    let bar = merits.iter().map(|(_, merit)| merit.total()).max()? * w.shortlist_percent / 100;
    let cities = i64::from(case.cities());
    choose(merits.into_iter().filter(|(_, merit)| merit.total() >= bar).map(|(id, merit)| {
        let owned = i64::from(view.me().unit_counts[view.rules().units[id].class]);
        let score = merit
            .percent("a roll, in percent", 100 + case.dice.below(w.roll))
            .percent("percent for having few of it", 200 * cities / (owned + cities + 1))
            .per("its turns and a few more", i64::from(turns_to_build(view, city, Order::Unit(id))) + w.patience_turns);
        (Pick { order: Order::Unit(id), role: Some(role) }, score)
    }))
}

/// The world's best strength on land is 100.
fn merit(weights: &Weights, view: View, unit: &UnitType, purpose: Purpose, wants_siege: bool) -> Score {
    let w = &weights.recruits;
    let ability = |ability| unit.abilities.general.get(ability);
    let is_siege = unit.combat.damage_limit < view.rules().defines.hit_points
        || ability(Ability::Bombard) > 0
        || (unit.shoots() && unit.purpose == Purpose::AttackCities);
    let edge = match purpose {
        Purpose::DefendCities => {
            ability(Ability::CityDefense)
                - i32::from(unit.combat.no_defensive_bonus) * w.no_defense_bonus_penalty
                - if unit.attacks() { i32::from(is_siege) * w.siege_defender_penalty } else { w.passive_penalty }
        }
        _ if !unit.attacks() => return Score::new(view),
        _ if is_siege && wants_siege => w.wanted_siege,
        _ if is_siege => -w.unwanted_siege_penalty,
        Purpose::AttackCities => ability(Ability::CityAttack) + ability(Ability::Withdrawal) / w.withdrawal_divisor,
        _ => {
            w.extra_move * (unit.moves - 1).min(w.max_extra_moves) + ability(Ability::Withdrawal) / w.withdrawal_divisor
        }
    };
    let counters: i32 =
        unit.abilities.situations.iter().map(|(_, amount)| (*amount).min(w.max_situation) / w.situation_divisor).sum();
    let talents = edge
        + counters
        + w.first_strike * ability(Ability::FirstStrikes)
        + w.main_role * i32::from(unit.purpose == purpose);
    let strength =
        if purpose == Purpose::DefendCities { unit.combat.defense } else { unit.combat.attack }.max(unit.combat.ranged);
    // Some rules give their units no roles.
    let is_suited = unit.suits(purpose) || unit.purposes.len() <= 1;
    Score::new(view)
        .plus(
            "its strength, in percent of the world's best",
            (100 * i64::from(strength) / i64::from(view.best_land_strength().max(1))).max(1),
        )
        .percent("percent for its talents in the role", (100 + talents).clamp(10, 1000))
        .percent("percent for not being meant for the role", if is_suited { 100 } else { w.unsuited_percent })
        .plus("its iAIWeight", unit.ai_weight)
}
