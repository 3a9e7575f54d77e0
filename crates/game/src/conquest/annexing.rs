//! A puppet that is annexed is ruled like any other city, but is unhappy until it has a courthouse.

use crate::empire::effects;
use crate::refusal::{Check, require};
use regent_rules::{Building, Scope, Stat};
use regent_world::{City, CityId, World};

pub fn is_courthouse(building: &Building) -> bool {
    building.effects.amount(Scope::City, Stat::EndsOccupation) > 0
}

pub fn check(world: &World, city: &City) -> Check {
    require(city.is_puppet, "only a puppet can be annexed")?;
    require(!city.effects().has(Stat::NoAnnexing), "this people never annexes")?;
    require(world.rules.buildings.values().any(is_courthouse), "these rules have no courthouse")
}

pub fn annex(world: &mut World, id: CityId) {
    world.cities[id].is_puppet = false;
    effects::refresh_empire(world, world.cities[id].owner);
}
