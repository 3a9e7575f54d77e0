//! Fights: who defends, at what strength, and what follows.

use crate::prelude::*;
use regent_rules::formula::combat::{Duel, Fighter};

/// What an attack would meet.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub defender: UnitId,
    /// The chance that the attacker wins or reaches its damage limit, with chance first strikes at their mean.
    pub win_percent: i32,
}

/// While a player has free wins left, barbarians win at most this percent of rounds against it.
const BARBARIAN_PERCENT_IN_FREE_WIN: i32 = 10;

impl Game<'_> {
    fn fighter(&self, unit: &Unit, modifier: i32) -> Fighter {
        Fighter {
            strength: self.rules.units[unit.kind].combat.strength,
            modifier: unit.perks.get(Perk::Strength) + modifier,
            hit_points: unit.hit_points,
        }
    }

    /// The defender, with every modifier but the attacker's general promotions.
    fn as_defender(&self, defender: &Unit, attacker: &Unit) -> Fighter {
        let modifier = self.ground_defense(defender, attacker) + self.edge(defender, attacker, defender.tile, false)
            - self.edge(attacker, defender, defender.tile, true);
        match self.civ3() {
            Some(civ3) => {
                let strength = civ3.units[defender.kind].defense * civ3.hit_points(defender.kind, self.rank(defender));
                Fighter { strength, modifier, hit_points: defender.hit_points }
            }
            None => self.fighter(defender, modifier),
        }
    }

    fn ground_defense(&self, defender: &Unit, attacker: &Unit) -> i32 {
        let (rules, defines, tile) = (self.rules, &self.rules.defines, defender.tile);
        let (land, surface, from) = (&self.map.land[tile], &self.map.surface[tile], &self.map.land[attacker.tile]);
        let when = |applies: bool, amount: i32| if applies { amount } else { 0 };
        let fort =
            surface.improvement.filter(|_| surface.owner.is_none_or(|owner| !self.at_war(defender.owner, owner)));
        let cover = land.ground(rules, surface.feature).defense
            + when(land.is_hills(), defines.hills_defense)
            + fort.map_or(0, |fort| rules.improvements[fort].defense)
            + self
                .city_at(tile)
                .map_or(0, |city| self.city_defense(city, rules.units[attacker.kind].combat.ignores_walls))
            + when(
                rules.units[defender.kind].domain == Domain::Land,
                defender.fortified_turns * defines.fortify_per_turn,
            );
        let over_river =
            self.map.grid.direction(attacker.tile, tile).is_some_and(|direction| from.crosses_river(direction));
        when(!rules.units[defender.kind].combat.no_defensive_bonus, cover)
            - when(over_river && !attacker.perks.has(Perk::CrossesRivers), defines.river_attack_modifier)
            - when(
                from.is_water() && !land.is_water() && !attacker.perks.has(Perk::Amphibious),
                defines.amphibious_attack_modifier,
            )
            + when(surface.city.is_some() && attacker.owner == self.barbarians(), defines.city_barbarian_defense)
    }

    /// One side's own bonuses against the other in a fight on the tile. The handicap counts as the barbarian's.
    fn edge(&self, unit: &Unit, foe: &Unit, tile: TileId, attacking: bool) -> i32 {
        let (rules, land, surface, against) =
            (self.rules, &self.map.land[tile], &self.map.surface[tile], &self.rules.units[foe.kind]);
        let situational = unit.bonus_when(rules, |situation| match situation {
            Situation::AgainstCombatClass(class) => against.combat_class == Some(class),
            Situation::AgainstDomain(domain) => against.domain == domain,
            Situation::AttackingClass(class) => attacking && against.class == class,
            Situation::DefendingAgainstClass(class) => !attacking && against.class == class,
            Situation::AttackingFeature(feature) => attacking && surface.feature == Some(feature),
            Situation::DefendingFeature(feature) => !attacking && surface.feature == Some(feature),
            Situation::AttackingTerrain(terrain) => attacking && surface.feature.is_none() && land.terrain == terrain,
            Situation::DefendingTerrain(terrain) => !attacking && surface.feature.is_none() && land.terrain == terrain,
            Situation::DoubleMoveOnTerrain(_) | Situation::DoubleMoveOnFeature(_) => false,
        });
        let in_city =
            surface.city.is_some() || surface.improvement.is_some_and(|it| rules.improvements[it].acts_as_city);
        let [city, hills] =
            if attacking { [Perk::CityAttack, Perk::HillsAttack] } else { [Perk::CityDefense, Perk::HillsDefense] };
        let perks = [(in_city, city), (land.is_hills(), hills), (against.animal, Perk::AgainstAnimals)];
        let from_perks: i32 = perks.iter().filter(|(applies, _)| *applies).map(|&(_, perk)| unit.perks.get(perk)).sum();
        situational
            + from_perks
            + if self.is_vp() { self.vp_edge(unit, foe, tile) } else { self.barbarian_handicap(unit, foe) }
    }

    fn barbarian_handicap(&self, unit: &Unit, foe: &Unit) -> i32 {
        if unit.owner != self.barbarians() {
            return 0;
        }
        let level = &self.rules.levels[self.settings.scale.level].barbarians;
        let (barbarian, animal) = match self.players[foe.owner].role {
            Role::Human => (level.barbarian_bonus, level.animal_bonus),
            _ => (level.ai_barbarian_bonus, level.ai_animal_bonus),
        };
        barbarian + if self.rules.units[unit.kind].animal { animal } else { 0 }
    }

    fn defenders(&self, attacker: PlayerId, tile: TileId) -> impl Iterator<Item = &Unit> {
        let (enemies, at_sea) = (self.players[attacker].enemies, self.map.land[tile].is_water());
        let defends = move |kind: &UnitType| kind.fights() && (kind.domain == Domain::Sea) == at_sea;
        self.units_at(tile).filter(move |unit| enemies.contains(unit.owner) && defends(&self.rules.units[unit.kind]))
    }

    /// Twice the mean, to keep it whole.
    fn double_first_strikes(unit: &Unit, foe: &Unit) -> i32 {
        let strikes = 2 * unit.perks.get(Perk::FirstStrikes) + unit.perks.get(Perk::FirstStrikeChances);
        if foe.perks.has(Perk::FirstStrikeImmune) { 0 } else { strikes }
    }

    pub(crate) fn best_defender(&self, attacker: &Unit, tile: TileId) -> Option<&Unit> {
        if !self.map.occupants[tile].meets(self.players[attacker.owner].enemies) {
            return None;
        }
        let defines = &self.rules.defines;
        self.defenders(attacker.owner, tile).max_by_key(|unit| {
            let lead = Self::double_first_strikes(unit, attacker) - Self::double_first_strikes(attacker, unit);
            let strength = self.as_defender(unit, attacker).strength_now(defines.hit_points);
            let can_be_hurt =
                defines.hit_points - unit.hit_points < self.rules.units[attacker.kind].combat.damage_limit;
            (
                can_be_hurt,
                strength * i64::from(100 + lead.clamp(-10, 10) * defines.combat_damage * 2 / 5),
                -unit.load,
                unit.serial,
            )
        })
    }

    fn duel(&self, attacker: &Unit, defender: &Unit) -> Duel {
        if let Some(terms) = self.terms(attacker.owner).civ3() {
            return self.civ3_duel(terms, attacker, defender, self.ground_defense(defender, attacker));
        }
        let mut duel = self.terms(attacker.owner).duel(self.fighter(attacker, 0), self.as_defender(defender, attacker));
        let wins_freely = |side: &Unit, foe: &Unit| {
            foe.owner == self.barbarians()
                && self.players[side.owner].wins_against_barbarians < self.terms(side.owner).own.own.free_wins
        };
        let most = percent(duel.die, BARBARIAN_PERCENT_IN_FREE_WIN);
        if wins_freely(attacker, defender) {
            duel.defender_odds = duel.defender_odds.min(most);
        } else if wins_freely(defender, attacker) {
            duel.defender_odds = duel.defender_odds.max(duel.die - most);
        }
        duel
    }

    pub(crate) fn odds(&self, attacker: &Unit, tile: TileId) -> Option<Odds> {
        let defender = self.best_defender(attacker, tile)?;
        let spared = (self.rules.defines.hit_points - self.rules.units[attacker.kind].combat.damage_limit).max(0);
        let lead =
            (Self::double_first_strikes(attacker, defender) - Self::double_first_strikes(defender, attacker)) / 2;
        let chance =
            self.duel(attacker, defender).attacker_wins(attacker.hit_points, defender.hit_points - spared, lead);
        Some(Odds { defender: defender.id, win_percent: (100.0 * chance) as i32 })
    }

    pub(super) fn fight(&mut self, attacker_id: UnitId, defender_id: UnitId) {
        let (rules, defines) = (self.rules, &self.rules.defines);
        let (attacker, defender) = (&self.units[attacker_id], &self.units[defender_id]);
        let mut dice = self
            .dice(Draw::Combat, defender.tile.index())
            .about(attacker.serial as usize)
            .about(attacker.moves as usize);
        let (duel, withdrawal) =
            (self.duel(attacker, defender), attacker.perks.get(Perk::Withdrawal).min(defines.max_withdrawal));
        let strengths = [self.fighter(attacker, 0), self.as_defender(defender, attacker)]
            .map(|side| side.strength_now(defines.hit_points));
        let mut strikes = [(attacker, defender), (defender, attacker)].map(|(unit, foe)| {
            let rolled = unit.perks.get(Perk::FirstStrikes) + dice.below(unit.perks.get(Perk::FirstStrikeChances) + 1);
            if foe.perks.has(Perk::FirstStrikeImmune) { 0 } else { rolled }
        });
        let spared = (defines.hit_points - rules.units[attacker.kind].combat.damage_limit).max(0);
        let (mut own, mut theirs) = (attacker.hit_points, defender.hit_points);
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
        (self.units[attacker_id].hit_points, self.units[attacker_id].attacked, self.units[defender_id].hit_points) =
            (own, true, theirs);
        if self.is_vp() {
            self.after_vp_fight(attacker_id, defender_id);
        }
        if own <= 0 {
            self.settle_fight(defender_id, attacker_id, [strengths[1], strengths[0]], false);
        } else if theirs <= 0 {
            self.settle_fight(attacker_id, defender_id, strengths, true);
        } else {
            self.learn_from(attacker_id, defender_id, defines.withdrawal_experience);
        }
    }

    fn deal_collateral(&mut self, attacker: UnitId, defender: UnitId, dice: &mut Dice) {
        let (rules, attacker, full) = (self.rules, &self.units[attacker], self.rules.defines.hit_points);
        let (kind, terms) = (&rules.units[attacker.kind], self.terms(attacker.owner));
        let blow = percent(kind.combat.strength, attacker.perks.get(Perk::Collateral));
        if kind.combat.collateral_victims <= 0 || !attacker.perks.has(Perk::Collateral) {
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
                let protection = victim.perks.get(Perk::CollateralProtection);
                let damage = terms.collateral_damage(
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
        let (defines, lost) = (&self.rules.defines, &self.rules.units[self.units[loser_id].kind].combat);
        let (winner, loser) = (self.units[winner_id].owner, self.units[loser_id].owner);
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
        if let Some(terms) = self.terms(self.units[id].owner).civ3() {
            return self.reward_win(terms, id, self.units[foe].owner == self.barbarians());
        }
        let (defines, foe, barbarians) = (&self.rules.defines, &self.units[foe], self.barbarians());
        let (is_animal, is_barbarian) = (self.rules.units[foe.kind].animal, foe.owner == barbarians);
        let cap = if is_animal {
            defines.animal_experience_cap
        } else if is_barbarian {
            defines.barbarian_experience_cap
        } else {
            i32::MAX
        };
        let unit = &mut self.units[id];
        let gained = raised(experience, unit.perks.get(Perk::ExperienceGain));
        unit.experience = unit.experience.max(unit.experience.saturating_add(gained).min(cap));
        let (owner, at_home) = (unit.owner, self.map.surface[unit.tile].owner == Some(unit.owner));
        if !is_barbarian && owner != barbarians {
            self.add_combat_experience(owner, experience, at_home);
        }
    }

    /// The enemy city beside the unit whose defences it could wear down.
    pub(crate) fn bombard_target(&self, unit: &Unit) -> Option<CityId> {
        if !unit.perks.has(Perk::Bombard) || unit.attacked || unit.carrier.is_some() {
            return None;
        }
        let beside = self.map.grid.neighbours(unit.tile).filter_map(|tile| self.city_at(tile));
        beside
            .filter(|city| self.at_war(unit.owner, city.owner))
            .find(|city| self.city_defense(city, false) > 0)
            .map(|city| city.id)
    }

    pub(crate) fn bombard(&mut self, id: UnitId) {
        let (unit, most) = (&self.units[id], self.rules.defines.max_defense_damage);
        let Some(city) = self.bombard_target(unit).map(|city| &self.cities[city]) else { return };
        let resisted =
            if self.rules.units[unit.kind].combat.ignores_walls { 0 } else { city.effects()[Stat::BombardDefense] };
        let points = i64::from(raised(unit.perks.get(Perk::Bombard), -resisted).max(0));
        let damage =
            (points * i64::from(most) / i64::from(self.whole_defense(city, false).max(1))).min(most.into()) as i32;
        let target = city.id;
        let city = &mut self.cities[target];
        (city.defense_damage, city.bombarded) = ((city.defense_damage + damage).min(most), true);
        self.units[id].attacked = true;
        self.spend_moves(id, self.rules.defines.move_points);
    }
}
