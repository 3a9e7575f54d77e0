//! A fight, round by round, and what follows from it.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn fight(&mut self, attacker_id: UnitId, defender_id: UnitId) {
        let defines = &self.rules.defines;
        let attacker = &self.units[attacker_id];
        let defender = &self.units[defender_id];
        let mut dice = self
            .dice(Draw::Combat, defender.tile.index())
            .about(attacker.serial as usize)
            .about(attacker.moves as usize);
        let duel = self.duel(attacker, defender);
        let withdrawal = attacker.abilities.get(Ability::Withdrawal).min(defines.max_withdrawal);
        let strengths = [self.fighter(attacker, 0), self.as_defender(defender, attacker)]
            .map(|side| side.strength_now(defines.hit_points));
        let mut strikes = [(attacker, defender), (defender, attacker)].map(|(unit, foe)| {
            let rolled = unit.abilities.get(Ability::FirstStrikes)
                + dice.below(unit.abilities.get(Ability::FirstStrikeChances) + 1);
            if foe.abilities.has(Ability::FirstStrikeImmune) { 0 } else { rolled }
        });
        let spared = self.spared_by(attacker);
        let mut own = attacker.hit_points;
        let mut theirs = defender.hit_points;
        while own > 0 && theirs > spared {
            if dice.below(duel.die) < duel.defender_odds {
                if strikes[0] <= 0 && own <= duel.damage_to_attacker && dice.chance(withdrawal) {
                    break;
                }
                own -= if strikes[0] > 0 { 0 } else { duel.damage_to_attacker };
            } else if strikes[1] <= 0 {
                theirs = (theirs - duel.damage_to_defender).max(spared);
            }
            strikes = strikes.map(|left| (left - 1).max(0));
        }
        self.deal_collateral(attacker_id, defender_id, &mut dice);
        self.units[attacker_id].hit_points = own;
        self.units[attacker_id].attacked = true;
        self.units[defender_id].hit_points = theirs;
        self.count_outcome(attacker_id, defender_id);
        if own <= 0 {
            self.settle_fight(defender_id, attacker_id, [strengths[1], strengths[0]], false);
        } else if theirs <= 0 {
            self.settle_fight(attacker_id, defender_id, strengths, true);
        } else {
            self.learn_from(attacker_id, defender_id, defines.withdrawal_experience);
        }
    }

    fn deal_collateral(&mut self, attacker: UnitId, defender: UnitId, dice: &mut Dice) {
        let rules = self.rules;
        let attacker = &self.units[attacker];
        let full = self.rules.defines.hit_points;
        let kind = &rules.units[attacker.kind];
        let formulas = self.formulas(attacker.owner);
        let blow = percent(kind.combat.strength, attacker.abilities.get(Ability::Collateral));
        if kind.combat.collateral_victims <= 0 || !attacker.abilities.has(Ability::Collateral) {
            return;
        }
        let others = self.defenders(attacker.owner, self.units[defender].tile).filter(|unit| unit.id != defender);
        let mut victims: Vec<(i32, UnitId)> =
            others.map(|unit| (-(1 + dice.below(10_000)) * unit.hit_points, unit.id)).collect();
        victims.sort_unstable();
        for (_, id) in victims.into_iter().take(kind.combat.collateral_victims as usize) {
            let victim = &mut self.units[id];
            let traits = &rules.units[victim.kind].combat;
            if kind.combat_class.is_none_or(|class| !traits.collateral_immune.contains(&class)) {
                let protection = victim.abilities.get(Ability::CollateralProtection);
                let damage = formulas.collateral_damage(
                    blow,
                    kind.combat.collateral_limit,
                    traits.strength,
                    protection,
                    full - victim.hit_points,
                );
                victim.hit_points = (full - damage).max(1);
            }
        }
    }

    fn settle_fight(
        &mut self,
        winner_id: UnitId,
        loser_id: UnitId,
        [strength, loser_strength]: [i64; 2],
        attacker_won: bool,
    ) {
        let defines = &self.rules.defines;
        let lost = &self.rules.units[self.units[loser_id].kind].combat;
        let winner = self.units[winner_id].owner;
        let loser = self.units[loser_id].owner;
        let (worth, success, [killed, died]) = match attacker_won {
            true => (
                lost.experience_when_attacked,
                defines.success_attacking,
                [defines.weariness_killed_attacking, defines.weariness_died_defending],
            ),
            false => (
                lost.experience_when_attacking,
                defines.success_defending,
                [defines.weariness_killed_defending, defines.weariness_died_attacking],
            ),
        };
        let tile = self.units[if attacker_won { loser_id } else { winner_id }].tile;
        let experience =
            (i64::from(worth) * loser_strength / strength).min(defines.max_combat_experience.into()) as i32;
        self.learn_from(winner_id, loser_id, experience.max(defines.min_combat_experience));
        self.add_success(winner, loser, success);
        self.weary(winner, loser, tile, killed);
        self.weary(loser, winner, tile, died);
        self.players[winner].wins_against_barbarians += i32::from(loser == self.barbarians());
        self.kill_unit(loser_id);
    }

    pub(crate) fn learn_from(&mut self, id: UnitId, foe: UnitId, experience: i32) {
        if self.rules.systems.combat == CombatSystem::HitPoints {
            return self.reward_win(
                self.formulas(self.units[id].owner),
                id,
                self.units[foe].owner == self.barbarians(),
            );
        }
        let defines = &self.rules.defines;
        let foe = &self.units[foe];
        let barbarians = self.barbarians();
        let is_animal = self.rules.units[foe.kind].animal;
        let is_barbarian = foe.owner == barbarians;
        let cap = if is_animal {
            defines.animal_experience_cap
        } else if is_barbarian {
            defines.barbarian_experience_cap
        } else {
            i32::MAX
        };
        let unit = &mut self.units[id];
        let gained = raised(experience, unit.abilities.get(Ability::ExperienceGain));
        unit.experience = unit.experience.max(unit.experience.saturating_add(gained).min(cap));
        let owner = unit.owner;
        let at_home = self.map.surface[unit.tile].owner == Some(unit.owner);
        if !is_barbarian && owner != barbarians {
            self.add_combat_experience(owner, experience, at_home);
        }
    }
}
