//! Ranged bombardment: a unit wounds several on a tile, at no risk, if it hits.

use super::{city_defense, experience, odds};
use crate::refusal::{Check, require};
use crate::units::roster;
use regent_rules::formula::{Blow, percent};
use regent_rules::{Ability, Domain, Stat};
use regent_world::{Draw, TileId, Unit, UnitId, World};

/// Sides on the die for each tile past the first.
const MISSES_PER_TILE: i32 = 30;

pub fn check_bombardment(world: &World, unit: &Unit, tile: TileId) -> Check {
    let kind = &world.rules.units[unit.kind];
    let is_able = kind.abilities.general.has(Ability::BombardRange) && kind.domain != Domain::Air;
    require(is_able && unit.carrier.is_none(), "the unit cannot bombard from afar")?;
    require(!unit.attacked, "the unit has attacked this turn")?;
    require(world.map.land.get(tile).is_some(), "there is no such tile")?;
    let is_near = world.map.grid.distance(unit.tile, tile) <= unit.abilities.get(Ability::BombardRange);
    require(is_near && world.map.watchers[tile].contains(unit.owner), "that is out of its range or its sight")?;
    let is_open = |host| host == unit.owner || world.players.at_war(unit.owner, host);
    require(world.map.surface[tile].owner.is_none_or(is_open), "that is the land of a player who is at peace")?;
    require(odds::best_defender(world, unit, tile).is_some(), "no enemy is there")
}

pub fn bombard_units(world: &mut World, id: UnitId, tile: TileId) {
    let rules = world.rules;
    world.units[id].attacked = true;
    roster::spend_moves(&mut world.units, id, rules.defines.move_points);
    let unit = &world.units[id];
    let Some(first) = odds::best_defender(world, unit, tile).map(|it| it.id) else { return };
    let city = world.city_at(tile);
    let cover = city.map_or(0, |city| {
        let standing = 100 * city_defense::city_defense(rules, city, false)
            / city_defense::whole_defense(rules, city, false).max(1);
        percent(city.effects()[Stat::BombardDefense], standing)
    });
    let mut dice = world.dice(Draw::Bombing, unit.serial as usize);
    let die = 100 + cover + MISSES_PER_TILE * (world.map.grid.distance(unit.tile, tile) - 1);
    if dice.below(die) > unit.abilities.get(Ability::BombardAccuracy) {
        return;
    }
    let full = rules.defines.hit_points;
    let blow = Blow {
        strength: percent(odds::fighter(rules, unit, 0).strength, unit.abilities.get(Ability::BombardDamage).max(0)),
        limit: percent(full, unit.abilities.get(Ability::BombardLimit).max(0)),
        promotions: 0,
        city_modifier: city.map_or(0, |city| city.effects()[Stat::AirDamage]),
    };
    let shelter = |it: &Unit| if it.id == first && !unit.abilities.has(Ability::BombardsDirectly) { 10 } else { 1 };
    let exposure = |it: &Unit| (-(1 + dice.below(100)) * it.hit_points / shelter(it), it.id);
    let mut victims: Vec<_> = odds::defenders(world, unit.owner, tile).map(exposure).collect();
    victims.sort_unstable();
    victims.truncate(if blow.strength > 0 { unit.abilities.get(Ability::BombardTargets).max(0) as usize } else { 0 });
    let formulas = world.formulas(unit.owner);
    for (_, victim) in victims {
        let victim = &mut world.units[victim];
        let protection = victim.abilities.get(Ability::CollateralProtection);
        let strength = rules.units[victim.kind].combat.strength;
        victim.hit_points =
            (full - formulas.collateral_damage(&blow, strength, protection, full - victim.hit_points)).max(1);
    }
    experience::learn_from(world, id, first, tile, 1);
}
