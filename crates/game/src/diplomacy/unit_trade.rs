//! Units that change hands in a deal.

use crate::refusal::{Check, Refusal, require};
use crate::relations::standing_deals;
use crate::units::roster;
use regent_world::{PlayerId, TileId, Unit, UnitId, World};

/// The buyer's capital, or for a ship its first port.
fn destination(world: &World, unit: &Unit, buyer: PlayerId) -> Option<TileId> {
    let cities = world.players[buyer].capital.map(|id| &world.cities[id]).into_iter().chain(world.cities_of(buyer));
    let at_sea = world.rules.units[unit.kind].domain == regent_rules::Domain::Sea;
    cities.map(|city| city.tile).find(|&tile| !at_sea || world.map.land[tile].shore.is_some())
}

pub fn check_sale(world: &World, from: PlayerId, to: PlayerId, id: UnitId) -> Check {
    let unit = world.own_unit(from, id).ok_or(Refusal("the player has no such unit"))?;
    let kind = &world.rules.units[unit.kind];
    require(kind.is_for_sale, "such a unit cannot be traded")?;
    let is_ready = unit.moves > 0 && unit.load == 0 && world.city_at(unit.tile).is_some_and(|city| city.owner == from);
    require(is_ready, "the unit must stand in one of its owner's cities, unladen and with moves left")?;
    let limit = world.rules.unit_classes[kind.class].limits.own();
    require(
        limit.is_none_or(|it| world.players[to].unit_counts[kind.class] < it),
        "the other may have no more of them",
    )?;
    require(
        standing_deals::is_linked(world, from, to) && destination(world, unit, to).is_some(),
        "no route leads there",
    )
}

/// It keeps what it has learned.
pub fn hand_over(world: &mut World, id: UnitId, to: PlayerId) {
    let old = world.units[id].clone();
    let Some(tile) = destination(world, &old, to).filter(|_| old.alive) else { return };
    roster::kill_unit(world, id);
    world.unit_classes_made[world.rules.units[old.kind].class] -= 1;
    let new = roster::create_unit(world, to, old.kind, tile);
    old.promotions.iter().for_each(|&promotion| roster::grant_promotion(world, new, promotion));
    let unit = &mut world.units[new];
    (unit.experience, unit.level, unit.hit_points, unit.moves) = (old.experience, old.level, old.hit_points, 0);
}
