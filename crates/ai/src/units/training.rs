//! Promotions, upgrades, and letting soldiers go when they cannot be paid.

use crate::Roll;
use crate::errand::order;
use crate::prelude::*;

/// Each unit is looked at for an upgrade on one turn in this many.
const UPGRADE_TURNS: u32 = 8;

impl Mind {
    pub(super) fn train_units(&mut self, seat: &mut Seat) {
        let reserve = self.gold_target(seat.view()) / 4;
        for place in 0..seat.view().me().units.len() {
            let id = seat.view().me().units[place];
            while self
                .promotion_for(seat.view(), id)
                .is_some_and(|promotion| order(seat, id, UnitCommand::Promote(promotion)))
            {}
            if let Some(into) = self.upgrade_for(seat.view(), id, reserve) {
                order(seat, id, UnitCommand::Upgrade(into));
            }
        }
    }

    fn promotion_for(&self, view: View, id: UnitId) -> Option<PromotionId> {
        let unit = view.unit(id).filter(|unit| unit.experience > 0 && view.is_due_promotion(unit))?;
        let (rules, mut dice) = (view.rules(), Roll::Unit.dice(view, unit.serial as usize));
        let defends = rules.units[unit.kind].purpose == Purpose::DefendCities;
        let (attack, defense) = if defends { (0, 8) } else { (8, 1) };
        let weights = [
            (Perk::Strength, 12),
            (Perk::CityAttack, attack),
            (Perk::CityDefense, defense),
            (Perk::FirstStrikes, 80),
            (Perk::FirstStrikeChances, 40),
            (Perk::Withdrawal, attack / 2),
            (Perk::Collateral, 2),
            (Perk::HealsTile, 6),
            (Perk::Moves, 100),
        ];
        let mut merit = |abilities: &Abilities| {
            let counters: i32 = abilities.situations.iter().map(|(_, amount)| (*amount).min(50)).sum();
            weights.iter().map(|&(perk, weight)| abilities.perks.get(perk) * weight).sum::<i32>()
                + counters
                + dice.below(60)
        };
        let suited = rules.promotions.iter().filter(|(_, it)| {
            rules.units[unit.kind].combat_class.is_some_and(|class| it.combat_classes.contains(&class))
        });
        let open =
            suited.filter(|&(promotion, _)| view.check(&Command::Unit(id, UnitCommand::Promote(promotion))).is_ok());
        open.max_by_key(|(_, promotion)| merit(&promotion.abilities)).map(|(promotion, _)| promotion)
    }

    fn upgrade_for(&self, view: View, id: UnitId, reserve: i32) -> Option<UnitTypeId> {
        let (rules, unit, spare) = (view.rules(), view.unit(id)?, view.me().gold - reserve);
        let is_due =
            (unit.serial + view.turn() as u32).is_multiple_of(UPGRADE_TURNS) || self.survey.danger.contains(unit.tile);
        if !is_due
            || spare < rules.defines.upgrade_base_cost / 2
            || view.surface(unit.tile).city.is_none()
            || !rules.units[unit.kind].fights()
        {
            return None;
        }
        let strength = |kind: UnitTypeId| rules.units[kind].combat.strength;
        let is_worth_it =
            |&(into, price): &(UnitTypeId, i32)| price <= spare && 4 * strength(into) >= 5 * strength(unit.kind);
        view.upgrades(unit).filter(is_worth_it).max_by_key(|&(into, _)| strength(into)).map(|(into, _)| into)
    }
}
