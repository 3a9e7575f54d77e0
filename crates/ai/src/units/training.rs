//! Promotions and upgrades.

use crate::Roll;
use crate::errand::order;
use crate::prelude::*;

/// Each unit is looked at for an upgrade on one turn in this many.
const UPGRADE_TURNS: u32 = 8;

impl Mind {
    pub(crate) fn train_units(&mut self, seat: &mut Seat) {
        let reserve = self.gold_reserve(seat.view()) / 4;
        self.upgrade_bill = 0;
        for place in 0..seat.view().me().units.len() {
            let id = seat.view().me().units[place];
            while self
                .promotion_for(seat.view(), id)
                .is_some_and(|promotion| order(seat, id, UnitCommand::Promote(promotion)))
            {}
            self.upgrade(seat, id, reserve);
        }
    }

    fn promotion_for(&self, view: View, id: UnitId) -> Option<PromotionId> {
        let unit = view.unit(id).filter(|unit| unit.experience > 0 && view.is_due_promotion(unit))?;
        let rules = view.rules();
        let mut dice = Roll::Unit.dice(view, unit.serial as usize);
        let defends = rules.units[unit.kind].purpose == Purpose::DefendCities;
        let (attack, defense) = if defends { (0, 8) } else { (8, 1) };
        let weights = [
            (Ability::Strength, 12),
            (Ability::CityAttack, attack),
            (Ability::CityDefense, defense),
            (Ability::FirstStrikes, 80),
            (Ability::FirstStrikeChances, 40),
            (Ability::Withdrawal, attack / 2),
            (Ability::Collateral, 2),
            (Ability::HealsTile, 6),
            (Ability::Moves, 100),
        ];
        let mut merit = |abilities: &Abilities| {
            let counters: i32 = abilities.situations.iter().map(|(_, amount)| (*amount).min(50)).sum();
            weights.iter().map(|&(ability, weight)| abilities.general.get(ability) * weight).sum::<i32>()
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

    /// Upgrades the unit if the gold is there, and otherwise adds it to what the treasury saves for.
    fn upgrade(&mut self, seat: &mut Seat, id: UnitId, reserve: i32) {
        let view = seat.view();
        let rules = seat.view().rules();
        let Some(unit) =
            view.unit(id).filter(|unit| rules.units[unit.kind].fights() && self.errands.task(unit).is_some())
        else {
            return;
        };
        let spare = view.me().gold - reserve;
        let strength = |kind: UnitTypeId| rules.units[kind].combat.strength;
        let can_pay = (1..=spare).contains(&self.errands[id].upgrade_price);
        if can_pay || (unit.serial + view.turn() as u32).is_multiple_of(UPGRADE_TURNS) {
            let better = view.upgrades(unit).filter(|&(into, _)| 4 * strength(into) >= 5 * strength(unit.kind));
            let best = better.max_by_key(|&(into, _)| strength(into));
            let is_done =
                best.is_some_and(|(into, price)| price <= spare && order(seat, id, UnitCommand::Upgrade(into)));
            self.errands[id].upgrade_price = best.filter(|_| !is_done).map_or(0, |(_, price)| price);
        }
        self.upgrade_bill = self.upgrade_bill.saturating_add(self.errands[id].upgrade_price);
    }
}
