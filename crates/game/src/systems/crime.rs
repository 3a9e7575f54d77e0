//! The units that a property brings out in a city, and the hunt for those that are criminals.
//!
//! A criminal stays in its city, where nobody can attack it until it is found out.

use crate::requirements;
use crate::systems::combat::{collateral, odds};
use crate::units::roster;
use regent_rules::formula::combat::Fighter;
use regent_rules::{Ability, Id, PropertyId, Stat, UnitClassId, UnitTypeId};
use regent_world::{City, CityId, Dice, Draw, Unit, UnitId, World};

pub fn run_crime(world: &mut World, id: CityId) {
    if !world.rules.systems.crime {
        return;
    }
    let mut dice = world.dice(Draw::Crime, world.cities[id].tile.index());
    if !world.cities[id].criminals.is_empty() {
        make_arrest(world, id, &mut dice);
        investigate(world, id, &mut dice);
    }
    let city = &world.cities[id];
    if (city.criminals.len() as i32) < city.population / 2 {
        let spawns: Vec<_> =
            requirements::active_buildings(world, city, |it| it.spawns.is_some()).flat_map(|it| it.spawns).collect();
        spawns.into_iter().for_each(|source| spawn(world, id, source, &mut dice));
    }
}

fn spawn(world: &mut World, id: CityId, (property, class): (PropertyId, UnitClassId), dice: &mut Dice) {
    let rules = world.rules;
    let city = &world.cities[id];
    let owner = &world.players[city.owner];
    let value = city.property(property).max(0);
    // The game takes its first property for crime, which leaves less room for each further criminal.
    let crowding = if property.index() == 0 { (value / 10).saturating_mul(city.criminals.len() as i32) } else { 0 };
    let is_known = |&kind: &UnitTypeId| rules.units[kind].needs.techs.iter().all(|&tech| owner.techs.contains(tech));
    let comes = dice.below(10_000) < value.saturating_sub(crowding) / 2;
    let Some(kind) = rules.civs[owner.civ].units[class].filter(|kind| comes && is_known(kind)) else { return };
    match rules.properties[property].ai_weight {
        ..0 => world.cities[id].criminals.push((kind, false)),
        _ => _ = roster::create_of_class(world, city.owner, class, city.tile),
    }
}

fn officers<'w>(world: &'w World<'w>, city: &'w City) -> impl Iterator<Item = &'w Unit> {
    world.units_at(city.tile).filter(|unit| unit.owner == city.owner && unit.abilities.has(Ability::Investigation))
}

/// In thousandths a turn. The best officer counts whole, and each other for a point and a twentieth of its skill.
pub fn investigation(world: &World, city: &City) -> i32 {
    let skills: Vec<i32> = officers(world, city).map(|unit| unit.abilities.get(Ability::Investigation)).collect();
    let with_help = |best: &i32| best + skills.len() as i32 - 1 + (skills.iter().sum::<i32>() - best) / 20;
    let specialists = city.all_specialists().map(|(it, count)| world.rules.specialists[it].investigation * count);
    skills.iter().max().map_or(0, with_help) + specialists.sum::<i32>() + city.effects()[Stat::Investigation]
}

fn investigate(world: &mut World, id: CityId, dice: &mut Dice) {
    let city = &world.cities[id];
    let chance = investigation(world, city) - city.effects()[Stat::Insidiousness];
    for (kind, is_wanted) in &mut world.cities[id].criminals {
        *is_wanted |=
            dice.below(1000) < chance - world.rules.units[*kind].abilities.general.get(Ability::Insidiousness);
    }
}

/// The officer with the best odds tries for a wanted criminal, if they are better than even.
fn make_arrest(world: &mut World, id: CityId, dice: &mut Dice) {
    let city = &world.cities[id];
    let Some(place) = city.criminals.iter().position(|&(_, is_wanted)| is_wanted) else { return };
    let hit_points = world.rules.defines.hit_points;
    let kind = &world.rules.units[city.criminals[place].0];
    let modifier = kind.abilities.general.get(Ability::Strength);
    let criminal = Fighter { strength: kind.combat.strength, modifier, hit_points };
    let chance = |unit: &Unit| -> (i32, UnitId) {
        let duel = world.formulas(city.owner).duel(odds::fighter(world.rules, unit, 0), criminal);
        ((100.0 * duel.attacker_wins(unit.hit_points, hit_points, 0)) as i32, unit.id)
    };
    match officers(world, city).filter(|unit| world.rules.units[unit.kind].attacks()).map(chance).max() {
        Some((percent @ 51.., _)) if dice.chance(percent) => _ = world.cities[id].criminals.remove(place),
        Some((51.., officer)) => collateral::slay(world, world.players.barbarians(), officer),
        _ => {}
    }
}
