//! The harm that a city's buildings do to those who attack it, or stand beside it.

use crate::requirements;
use regent_rules::formula::percent;
use regent_rules::{Id, Stat, Trap};
use regent_world::{CityId, Draw, TileId, UnitId, World};

/// Each trap has its chance before the fight, and leaves the attacker alive for it.
pub fn spring_traps(world: &mut World, id: UnitId, tile: TileId) {
    let Some(city) = world.city_at(tile).filter(|_| world.rules.systems.traps) else { return };
    let unit = &world.units[id];
    let kind = &world.rules.units[unit.kind];
    let mut dice = world.dice(Draw::Trap, tile.index()).about(unit.serial as usize).about(unit.moves as usize);
    let catches = |trap: &&Trap| trap.victims.as_ref().is_none_or(|classes| classes.iter().any(|&it| kind.is_of(it)));
    let traps = requirements::active_buildings(world, city, |it| it.trap.is_some()).flat_map(|it| &it.trap);
    let damage: i32 = traps.filter(catches).filter(|trap| dice.chance(trap.chance)).map(|trap| trap.damage).sum();
    world.units[id].hit_points = (unit.hit_points - damage).max(1);
}

/// While its owner is at war, each enemy beside the city is hit one turn in four.
pub fn harry_besiegers(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let share = city.effects()[Stat::AdjacentDamage];
    if share <= 0 || world.foes(city.owner).is_empty() {
        return;
    }
    let mut dice = world.dice(Draw::Trap, city.tile.index());
    let near = world.map.grid.neighbours(city.tile).flat_map(|tile| world.units_at(tile));
    let enemies = near.filter(|it| world.players.at_war(city.owner, it.owner) && world.rules.units[it.kind].fights());
    for id in enemies.filter(|_| dice.one_in(4)).map(|it| it.id).collect::<Vec<_>>() {
        let unit = &mut world.units[id];
        unit.hit_points = (unit.hit_points - percent(unit.hit_points, share)).max(1);
    }
}
