//! Wearing down a city's defences.

use crate::systems::combat::city_defense;
use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{Ability, Stat};
use regent_world::{CityId, Unit, UnitId, World};

/// The enemy city beside the unit whose defences it could wear down.
pub fn bombard_target(world: &World, unit: &Unit) -> Option<CityId> {
    if !unit.abilities.has(Ability::Bombard) || unit.attacked || unit.carrier.is_some() {
        return None;
    }
    let beside = world.map.grid.neighbours(unit.tile).filter_map(|tile| world.city_at(tile));
    beside
        .filter(|city| world.players.at_war(unit.owner, city.owner))
        .find(|city| city_defense::city_defense(world.rules, city, false) > city.effects()[Stat::LeastDefense].max(0))
        .map(|city| city.id)
}

/// Takes so many points off the percent that the city gives its defenders.
pub fn wear_down(world: &mut World, id: CityId, points: i32) {
    let most = world.rules.defines.max_defense_damage;
    let city = &mut world.cities[id];
    let whole = city_defense::whole_defense(world.rules, city, false).max(1);
    let damage = (i64::from(points.max(0)) * i64::from(most) / i64::from(whole)).min(most.into()) as i32;
    city.defense_damage = (city.defense_damage + damage).min(most);
    city.bombarded = true;
}

pub fn bombard(world: &mut World, id: UnitId) {
    let unit = &world.units[id];

    let Some(city) = bombard_target(world, unit).map(|city| &world.cities[city]) else { return };
    let resisted =
        if world.rules.units[unit.kind].combat.ignores_walls { 0 } else { city.effects()[Stat::BombardDefense] };
    wear_down(world, city.id, raised(unit.abilities.get(Ability::Bombard), -resisted));
    world.units[id].attacked = true;
    roster::spend_moves(&mut world.units, id, world.rules.defines.move_points);
}
