//! Fights by hit points, the ranks that they earn, and healing.

use crate::prelude::*;
use regent_rules::formula::combat::Duel;
use regent_rules::formula::{Combatant, FULL_HEALTH};

impl Game<'_> {
    /// From 0, a conscript, which barbarians always are.
    pub(crate) fn rank(&self, unit: &Unit) -> i32 {
        if unit.owner == self.barbarians() { 0 } else { unit.level }
    }

    /// `cover` is the percent that the ground, a city and digging in give the defender.
    pub(crate) fn hit_point_duel(&self, formulas: Formulas, attacker: &Unit, defender: &Unit, cover: i32) -> Duel {
        let side = |unit: &Unit, foe: &Unit, bonus: i32| {
            let own = (foe.owner == self.barbarians()).then(|| self.formulas(unit.owner));
            Combatant {
                kind: unit.kind,
                rank: self.rank(unit),
                bonus: bonus + own.map_or(0, |it| it.barbarian_bonus()),
            }
        };
        formulas.hit_point_duel(side(attacker, defender, 0), side(defender, attacker, cover))
    }

    /// A conscript rises after one win in 2, and each higher rank half as often.
    pub(crate) fn reward_win(&mut self, formulas: Formulas, id: UnitId, over_barbarians: bool) {
        let unit = &self.units[id];
        let owner = unit.owner;
        let kind = unit.kind;
        let rank = unit.level;
        if owner == self.barbarians() {
            return;
        }
        let halvings = 1 + rank.min(20) + i32::from(over_barbarians)
            - i32::from(self.players[owner].effects().has(Stat::FasterRanks));
        let mut dice = self.dice(Draw::Promotion, unit.serial as usize).about(unit.moves as usize);
        if rank + 1 < self.rules.defines.rank_hit_points.len() as i32 && dice.one_in(1 << halvings) {
            let wounds = (FULL_HEALTH - unit.hit_points) / formulas.wound(kind, rank);
            let unit = &mut self.units[id];
            unit.level = rank + 1;
            unit.hit_points = (FULL_HEALTH - wounds * formulas.wound(kind, rank + 1)).max(1);
        }
        if self.rules.units[kind].combat.starts_golden_age
            && !over_barbarians
            && self.players[owner].golden_ages_bought == 0
        {
            self.players[owner].golden_ages_bought = 1;
            self.start_golden_age(owner, 0);
        }
    }

    /// One hit point in the field, none on an enemy's land, two in a city and all of them by a barracks.
    pub(crate) fn hit_point_healing(&self, formulas: Formulas, unit: &Unit) -> i32 {
        let wound = formulas.wound(unit.kind, self.rank(unit));
        let domain = self.rules.units[unit.kind].domain;
        match self.city_at(unit.tile) {
            Some(city) if city.effects().amount(Keyed::DomainExperience(domain)) > 0 => FULL_HEALTH,
            Some(_) => 2 * wound,
            None if self.players[unit.owner].enemies.holds(self.map.surface[unit.tile].owner) => 0,
            None => wound,
        }
    }
}
