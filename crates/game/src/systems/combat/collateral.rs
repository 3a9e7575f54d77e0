//! The damage that an attack does to the other units on a tile.

use crate::events;
use crate::systems::combat::odds;
use crate::systems::combat::withdrawal::withdrawal_percent;
use crate::units::roster;
use regent_rules::formula::combat::Duel;
use regent_rules::formula::{Blow, percent};
use regent_rules::{Ability, Domain, Stat, lookup};
use regent_world::{Dice, Event, PlayerId, Unit, UnitId, World};

pub fn deal_collateral(world: &mut World, attacker: UnitId, defender: UnitId, dice: &mut Dice) {
    let rules = world.rules;
    let attacker = &world.units[attacker];
    let full = world.rules.defines.hit_points;
    let kind = &rules.units[attacker.kind];
    let formulas = world.formulas(attacker.owner);
    let own_percent = kind.abilities.general.get(Ability::Collateral);
    let is_aircraft = kind.domain == Domain::Air;
    let shelter = world.city_at(world.units[defender].tile).filter(|_| is_aircraft);
    let blow = Blow {
        strength: percent(if is_aircraft { kind.air.strength } else { kind.combat.strength }, own_percent),
        limit: kind.combat.collateral_limit,
        promotions: attacker.abilities.get(Ability::Collateral) - own_percent,
        city_modifier: shelter.map_or(0, |city| city.effects()[Stat::AirDamage]),
    };
    if kind.combat.collateral_victims <= 0 || blow.strength <= 0 {
        return;
    }
    let others = odds::defenders(world, attacker.owner, world.units[defender].tile).filter(|unit| unit.id != defender);
    let mut victims: Vec<(i32, UnitId)> =
        others.map(|unit| (-(1 + dice.below(10_000)) * unit.hit_points, unit.id)).collect();
    victims.sort_unstable();
    for (_, id) in victims.into_iter().take(kind.combat.collateral_victims as usize) {
        let victim = &mut world.units[id];
        let traits = &rules.units[victim.kind].combat;
        if !traits.collateral_immune.iter().any(|&class| kind.is_of(class)) {
            let protection = victim.abilities.get(Ability::CollateralProtection);
            let damage = formulas.collateral_damage(&blow, traits.strength, protection, full - victim.hit_points);
            victim.hit_points = (full - damage).max(1);
        }
    }
}

/// An attacker that has won or withdrawn in the open hits the classes that it flanks, as hard as it hit its defender.
pub fn flank(world: &mut World, attacker: UnitId, defender: UnitId, duel: &Duel, dice: &mut Dice) {
    let attacker = &world.units[attacker];
    let traits = &world.rules.units[attacker.kind].combat;
    let Unit { tile, owner: enemy, .. } = world.units[defender];
    if traits.flanks.is_empty() || odds::counts_as_city(world, enemy, tile) {
        return;
    }
    let owner = attacker.owner;
    let odds = world.formulas(owner).flanking_odds(duel, withdrawal_percent(world, attacker, &world.units[defender]));
    let others = odds::defenders(world, owner, tile).filter(|unit| unit.id != defender);
    let exposed =
        others.filter_map(|unit| Some((unit.id, lookup(&traits.flanks, world.rules.units[unit.kind].class)?)));
    let mut hit: Vec<(UnitId, i32)> = exposed.filter(|_| dice.below(duel.die) < odds).collect();
    dice.shuffle(&mut hit);
    let spared = world.rules.defines.hit_points.saturating_sub(traits.collateral_limit);
    for (id, share) in hit.into_iter().take(traits.collateral_victims.max(0) as usize) {
        let victim = &mut world.units[id];
        let left = victim.hit_points.saturating_sub(percent(duel.damage_to_defender, share));
        victim.hit_points = left.max(spared).min(victim.hit_points);
        if victim.alive && victim.hit_points <= 0 {
            slay(world, owner, id);
        }
    }
}

/// Kills a unit that fell outside a fight of its own.
pub fn slay(world: &mut World, winner: PlayerId, id: UnitId) {
    let Unit { owner: loser, kind: unit, .. } = world.units[id];
    events::emit(world, Event::UnitKilled { winner, loser, unit });
    roster::kill_unit(world, id);
}
