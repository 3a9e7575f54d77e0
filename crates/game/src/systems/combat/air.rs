//! Interception, and strikes from the air.

use crate::systems::combat::{collateral, experience, odds};
use regent_rules::formula::Flyer;
use regent_rules::formula::combat::Fighter;
use regent_rules::{Ability, Domain, Ruleset, Situation, Stat};
use regent_world::{Draw, PlayerId, TileId, Unit, UnitId, World};

/// Ground counts for nothing in the air, and promotions of strength count twice.
fn air_strength(rules: &Ruleset, unit: &Unit, foe: &Unit) -> i64 {
    let kind = &rules.units[unit.kind];
    if kind.domain != Domain::Air {
        return odds::fighter(rules, unit, 0).strength_now(rules.defines.hit_points);
    }
    let against = &rules.units[foe.kind];
    let edge = unit.bonus_when(rules, |situation| match situation {
        Situation::AgainstCombatClass(class) => against.is_of(class),
        Situation::AgainstDomain(domain) => against.domain == domain,
        _ => false,
    });
    let modifier = 2 * unit.abilities.get(Ability::Strength) + edge;
    Fighter { strength: kind.air.strength, modifier, hit_points: unit.hit_points }
        .strength_now(rules.defines.hit_points)
}

/// An aircraft's chance falls with its health.
fn interception_percent(rules: &Ruleset, unit: &Unit) -> i32 {
    let chance = unit.abilities.get(Ability::Interception).clamp(0, rules.defines.air.max_interception);
    if rules.units[unit.kind].domain == Domain::Air {
        chance * unit.hit_points / rules.defines.hit_points
    } else {
        chance
    }
}

pub fn evasion_percent(rules: &Ruleset, unit: &Unit) -> i32 {
    let own = rules.units[unit.kind].abilities.general.get(Ability::Evasion);
    // The limit binds promotions, and not the type.
    unit.abilities.get(Ability::Evasion).min(rules.defines.air.max_evasion.max(own))
}

fn best_interceptor<'w>(world: &'w World<'w>, attacker: PlayerId, tile: TileId) -> Option<&'w Unit> {
    let is_ready = |unit: &&Unit| {
        unit.abilities.has(Ability::Interception)
            && !unit.intercepted
            && (world.rules.units[unit.kind].domain != Domain::Air || (unit.patrols && !unit.moved))
            && world.map.grid.distance(unit.tile, tile) <= unit.abilities.get(Ability::AirRange)
    };
    let enemies = world.players[attacker].enemies.iter().flat_map(|enemy| world.units_of(enemy));
    enemies.filter(is_ready).max_by_key(|unit| (interception_percent(world.rules, unit), unit.serial))
}

/// Returns whether the flight to the tile was intercepted, and so lost.
pub fn intercept(world: &mut World, id: UnitId, tile: TileId) -> bool {
    let rules = world.rules;
    let attacker = &world.units[id];
    let mut dice = world.dice(Draw::Interception, attacker.serial as usize);
    let evades = dice.chance(evasion_percent(rules, attacker));
    let interceptor = best_interceptor(world, attacker.owner, tile);
    let Some(interceptor) = interceptor.filter(|it| !evades && dice.chance(interception_percent(rules, it))) else {
        return false;
    };
    let flyer = |unit: &Unit, foe| Flyer {
        strength: air_strength(rules, unit, foe),
        interception: interception_percent(rules, unit),
        is_aircraft: rules.units[unit.kind].domain == Domain::Air,
    };
    let sides = [flyer(attacker, interceptor), flyer(interceptor, attacker)];
    let dogfight = world.formulas(attacker.owner).dogfight(sides[0], sides[1]);
    let other = interceptor.id;
    world.units[other].intercepted = true;
    for _ in 0..rules.defines.air.rounds {
        let is_won = dice.chance(dogfight.attacker_percent);
        let (winner, loser, damage) =
            if is_won { (id, other, dogfight.damage_to_interceptor) } else { (other, id, dogfight.damage_to_attacker) };
        world.units[loser].hit_points -= damage;
        if world.units[loser].hit_points <= 0 {
            experience::learn_from(world, winner, loser, tile, rules.defines.min_combat_experience);
            collateral::slay(world, world.units[winner].owner, loser);
            break;
        }
    }
    true
}

pub fn strike_target<'w>(world: &'w World<'w>, attacker: &Unit, tile: TileId) -> Option<&'w Unit> {
    let has_weapons = world.rules.units[attacker.kind].air.strength > 0;
    odds::best_defender(world, attacker, tile)
        .filter(|defender| has_weapons && odds::can_hurt(world.rules, attacker, defender))
}

/// The hit points that so many strikes at once leave a unit.
pub fn left_after_strikes(world: &World, attacker: &Unit, defender: &Unit, strikes: i32) -> i32 {
    let damage = world.formulas(attacker.owner).strike_damage(
        air_strength(world.rules, attacker, defender),
        odds::as_defender(world, defender, attacker).full_strength(),
        world.city_at(defender.tile).map_or(0, |city| city.effects()[Stat::AirDamage]),
    );
    (defender.hit_points - strikes * damage).max(odds::spared_by(world.rules, attacker)).min(defender.hit_points)
}

/// The striker takes no harm.
pub fn strike(world: &mut World, id: UnitId, tile: TileId) {
    let attacker = &world.units[id];
    let Some(defender) = strike_target(world, attacker, tile) else { return };
    let left = left_after_strikes(world, attacker, defender, 1);
    let (owner, victim) = (attacker.owner, defender.id);
    collateral::deal_collateral(world, id, victim, &mut world.dice(Draw::Bombing, attacker.serial as usize));
    world.units[victim].hit_points = left;
    if left <= 0 {
        collateral::slay(world, owner, victim);
    }
}
