//! A city's room for aircraft.

use regent_rules::{Stat, UnitType};
use regent_world::{City, World};

pub fn has_room(world: &World, city: &City, aircraft: &UnitType) -> bool {
    let based = || {
        world
            .units_at(city.tile)
            .filter(|unit| unit.carrier.is_none() && world.players.team(city.owner).contains(unit.owner))
    };
    let taken = || based().map(|unit| world.rules.units[unit.kind].air.size).sum::<i32>();
    aircraft.air.size <= 0
        || taken() + aircraft.air.size <= world.rules.defines.air.city_capacity + city.effects()[Stat::AirCapacity]
}
