//! Promotions and upgrades.

use super::movement::command_unit;
use crate::chooser::{Chosen, Score, choose};
use crate::rolls::Roll;
use crate::spaceship::can_spare;
use crate::state::ai::AiState;
use crate::treasury::gold_reserve;
use regent_game::{Command, Seat, UnitCommand, UnitId, View};
use regent_rules::{Abilities, Ability, PromotionId, Purpose, UnitTypeId, lookup};

pub(crate) fn promote_and_upgrade(ai: &mut AiState, seat: &mut Seat) {
    let reserve = gold_reserve(&ai.weights, &ai.war, seat.view()) / ai.weights.promotions.upgrade_reserve_divisor;
    ai.upgrade_bill = 0;
    for place in 0..seat.view().me().units.len() {
        let id = seat.view().me().units[place];
        while let Some(chosen) =
            promotion_for(ai, seat.view(), id).filter(|it| command_unit(seat, id, UnitCommand::Promote(it.option)))
        {
            chosen.note(seat, "promotion", seat.view().unit(id).map(|unit| unit.tile), |rules| {
                &rules.promotions[chosen.option].name
            });
        }
        upgrade_unit(ai, seat, id, reserve);
    }
}

fn promotion_for(ai: &AiState, view: View, id: UnitId) -> Option<Chosen<PromotionId>> {
    let w = &ai.weights.promotions;
    let unit = view.unit(id).filter(|unit| unit.experience > 0 && view.is_due_promotion(unit))?;
    let rules = view.rules();
    let mut dice = Roll::Unit.dice(view, unit.serial as usize);
    let defends = rules.units[unit.kind].purpose == Purpose::DefendCities;
    let (attack, defense) = if defends { (0, w.defender_city_defense) } else { (w.city_attack, w.city_defense) };
    let values = [
        (Ability::Strength, w.strength),
        (Ability::CityAttack, attack),
        (Ability::CityDefense, defense),
        (Ability::FirstStrikes, w.first_strike),
        (Ability::FirstStrikeChances, w.first_strike_chance),
        (Ability::Withdrawal, attack * w.withdrawal_percent / 100),
        (Ability::Collateral, w.collateral),
        (Ability::HealsTile, w.healing),
        (Ability::Moves, w.extra_move),
        (Ability::Attack, w.strength / 2),
        (Ability::Defense, w.strength / 2),
        (Ability::RangedAttack, w.strength),
        (Ability::Range, 2 * w.extra_move),
    ];
    let hunts = rules.units[unit.kind].purpose == Purpose::Hunt;
    let mut merit = |promotion: PromotionId, abilities: &Abilities| {
        let extras = rules.outcomes.values().filter(|_| hunts).filter_map(|it| lookup(&it.promotions, promotion));
        let counters: i32 = abilities.situations.iter().map(|(_, amount)| (*amount).min(w.max_situation)).sum();
        let general: i32 = values.iter().map(|&(ability, weight)| abilities.general.get(ability) * weight).sum();
        Score::new(view)
            .plus("its abilities", general.max(0))
            .plus("its edge in some fights", counters.max(0))
            .plus("its chance to subdue game", ai.weights.hunting.subdue_point * extras.max().unwrap_or(0).max(0))
            .plus("a roll", 1 + dice.below(w.roll))
    };
    let suited = ai.catalog.promotions_for(rules, unit.kind).iter().map(|&id| (id, &rules.promotions[id]));
    let open = suited.filter(|&(promotion, _)| view.check(&Command::Unit(id, UnitCommand::Promote(promotion))).is_ok());
    choose(open.map(|(id, promotion)| (id, merit(id, &promotion.abilities))))
}

/// Upgrades the unit if the gold is there, and otherwise adds it to what the treasury saves for.
fn upgrade_unit(ai: &mut AiState, seat: &mut Seat, id: UnitId, reserve: i32) {
    let view = seat.view();
    let rules = seat.view().rules();
    let strength = |kind: UnitTypeId| {
        rules.units[kind].combat.strength.max(rules.units[kind].air.strength).max(rules.units[kind].combat.ranged)
    };
    let Some(unit) = view.unit(id).filter(|unit| strength(unit.kind) > 0 && ai.assignments.task(unit).is_some()) else {
        return;
    };
    let spare = view.me().gold - reserve;

    let can_pay = (1..=spare).contains(&ai.assignments[id].upgrade_price);
    if can_pay || (unit.serial + view.turn() as u32).is_multiple_of(ai.weights.promotions.upgrade_review_turns) {
        let is_guard = |kind: UnitTypeId| rules.units[kind].suits(Purpose::DefendCities);
        let keeps_role = |into| match ai.assignments[id].role {
            Some(Purpose::DefendCities) => is_guard(into) || !is_guard(unit.kind),
            _ => rules.units[into].attacks() || !rules.units[unit.kind].attacks(),
        };
        let better = view.upgrades(unit).filter(|&(into, _)| {
            strength(into) > strength(unit.kind)
                && keeps_role(into)
                && can_spare(ai, view, &view.rules().units[into].consumes)
        });
        let best =
            choose(better.map(|(into, price)| ((into, price), Score::new(view).plus("its strength", strength(into)))))
                .map(|it| it.option);
        let is_done =
            best.is_some_and(|(into, price)| price <= spare && command_unit(seat, id, UnitCommand::Upgrade(into)));
        ai.assignments[id].upgrade_price = best.filter(|_| !is_done).map_or(0, |(_, price)| price);
    }
    ai.upgrade_bill = ai.upgrade_bill.saturating_add(ai.assignments[id].upgrade_price);
}
