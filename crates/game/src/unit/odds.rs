//! What an attack would meet: who defends, and at what strength.

use crate::prelude::*;
use regent_rules::formula::combat::{Duel, Fighter};

#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub defender: UnitId,
    /// The chance that the attacker wins or reaches its damage limit, with chance first strikes at their mean.
    pub win_percent: i32,
}

/// While a player has free wins left, barbarians win at most this percent of rounds against it.
const BARBARIAN_PERCENT_IN_FREE_WIN: i32 = 10;

impl Game<'_> {
    pub(crate) fn fighter(&self, unit: &Unit, modifier: i32) -> Fighter {
        Fighter {
            strength: self.rules.units[unit.kind].combat.strength,
            modifier: unit.abilities.get(Ability::Strength) + modifier,
            hit_points: unit.hit_points,
        }
    }

    /// The defender, with every modifier but the attacker's general promotions.
    pub(crate) fn as_defender(&self, defender: &Unit, attacker: &Unit) -> Fighter {
        let modifier = self.ground_defense(defender, attacker) + self.edge(defender, attacker, defender.tile, false)
            - self.edge(attacker, defender, defender.tile, true);
        if self.rules.systems.combat != CombatSystem::HitPoints {
            return self.fighter(defender, modifier);
        }
        let hit_points = self.rules.hit_points(defender.kind, self.rank(defender));
        Fighter {
            strength: self.rules.units[defender.kind].combat.defense * hit_points,
            modifier,
            hit_points: defender.hit_points,
        }
    }

    fn ground_defense(&self, defender: &Unit, attacker: &Unit) -> i32 {
        let rules = self.rules;
        let defines = &self.rules.defines;
        let tile = defender.tile;
        let land = &self.map.land[tile];
        let surface = &self.map.surface[tile];
        let from = &self.map.land[attacker.tile];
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
            - when(over_river && !attacker.abilities.has(Ability::CrossesRivers), defines.river_attack_modifier)
            - when(
                from.is_water() && !land.is_water() && !attacker.abilities.has(Ability::Amphibious),
                defines.amphibious_attack_modifier,
            )
            + when(surface.city.is_some() && attacker.owner == self.barbarians(), defines.city_barbarian_defense)
    }

    /// One side's own bonuses against the other in a fight on the tile. The handicap counts as the barbarian's.
    fn edge(&self, unit: &Unit, foe: &Unit, tile: TileId, attacking: bool) -> i32 {
        let rules = self.rules;
        let land = &self.map.land[tile];
        let surface = &self.map.surface[tile];
        let against = &self.rules.units[foe.kind];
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
        let [city, hills] = if attacking {
            [Ability::CityAttack, Ability::HillsAttack]
        } else {
            [Ability::CityDefense, Ability::HillsDefense]
        };
        let abilities = [(in_city, city), (land.is_hills(), hills), (against.animal, Ability::AgainstAnimals)];
        let from_abilities: i32 =
            abilities.iter().filter(|(applies, _)| *applies).map(|&(_, ability)| unit.abilities.get(ability)).sum();
        situational + from_abilities + self.resistance(unit, foe, tile) + self.barbarian_handicap(unit, foe)
    }

    fn barbarian_handicap(&self, unit: &Unit, foe: &Unit) -> i32 {
        if foe.owner == self.barbarians() {
            return self.formulas(unit.owner).handicap(HandicapField::AgainstBarbarians);
        }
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

    pub(crate) fn defenders(&self, attacker: PlayerId, tile: TileId) -> impl Iterator<Item = &Unit> {
        let enemies = self.players[attacker].enemies;
        let at_sea = self.map.land[tile].is_water();
        let defends = move |kind: &UnitType| kind.fights() && (kind.domain == Domain::Sea) == at_sea;
        self.units_at(tile).filter(move |unit| enemies.contains(unit.owner) && defends(&self.rules.units[unit.kind]))
    }

    /// Twice the mean, to keep it whole.
    fn double_first_strikes(unit: &Unit, foe: &Unit) -> i32 {
        let strikes = 2 * unit.abilities.get(Ability::FirstStrikes) + unit.abilities.get(Ability::FirstStrikeChances);
        if foe.abilities.has(Ability::FirstStrikeImmune) { 0 } else { strikes }
    }

    /// The hit points that the attacker's damage limit leaves a defender.
    pub(crate) fn spared_by(&self, attacker: &Unit) -> i32 {
        (self.rules.defines.hit_points - self.rules.units[attacker.kind].combat.damage_limit).max(0)
    }

    pub(crate) fn can_hurt(&self, attacker: &Unit, defender: &Unit) -> bool {
        self.rules.defines.hit_points - defender.hit_points < self.rules.units[attacker.kind].combat.damage_limit
    }

    pub(crate) fn best_defender(&self, attacker: &Unit, tile: TileId) -> Option<&Unit> {
        if !self.map.occupants[tile].meets(self.players[attacker.owner].enemies) {
            return None;
        }
        let defines = &self.rules.defines;
        self.defenders(attacker.owner, tile).max_by_key(|unit| {
            let lead = Self::double_first_strikes(unit, attacker) - Self::double_first_strikes(attacker, unit);
            let strength = self.as_defender(unit, attacker).strength_now(defines.hit_points);
            (
                self.can_hurt(attacker, unit),
                strength * i64::from(100 + lead.clamp(-10, 10) * defines.combat_damage * 2 / 5),
                -unit.load,
                unit.serial,
            )
        })
    }

    pub(crate) fn duel(&self, attacker: &Unit, defender: &Unit) -> Duel {
        if self.rules.systems.combat == CombatSystem::HitPoints {
            return self.hit_point_duel(
                self.formulas(attacker.owner),
                attacker,
                defender,
                self.ground_defense(defender, attacker),
            );
        }
        let mut duel =
            self.formulas(attacker.owner).duel(self.fighter(attacker, 0), self.as_defender(defender, attacker));
        let wins_freely = |side: &Unit, foe: &Unit| {
            foe.owner == self.barbarians()
                && self.players[side.owner].wins_against_barbarians < self.formulas(side.owner).own.own.free_wins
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
        let spared = self.spared_by(attacker);
        let lead =
            (Self::double_first_strikes(attacker, defender) - Self::double_first_strikes(defender, attacker)) / 2;
        let chance =
            self.duel(attacker, defender).attacker_wins(attacker.hit_points, defender.hit_points - spared, lead);
        Some(Odds { defender: defender.id, win_percent: (100.0 * chance) as i32 })
    }
}
