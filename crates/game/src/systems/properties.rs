//! Properties such as crime and education: what feeds them, how they spread, and the buildings that they bring.

use crate::systems::production::{completion, orders};
use regent_rules::formula::{percent, property_after};
use regent_rules::{Id, Property, PropertyId, PropertySource};
use regent_world::{CityId, TileId, World};

/// What a turn adds to each property of each tile and each city, before decay.
struct Changes {
    count: usize,
    tiles: Vec<i32>,
    cities: Vec<i32>,
}

impl Changes {
    fn tile(&mut self, tile: TileId, property: PropertyId, amount: i32) {
        let change = &mut self.tiles[tile.index() * self.count + property.index()];
        *change = change.saturating_add(amount);
    }

    fn city(&mut self, city: CityId, property: PropertyId, amount: i32) {
        let change = &mut self.cities[city.index() * self.count + property.index()];
        *change = change.saturating_add(amount);
    }

    fn feed(&mut self, world: &World, at: TileId, source: &PropertySource, times: i32) {
        let amount = source.amount.saturating_mul(times);
        match source.reach {
            None => world.map.surface[at].city.into_iter().for_each(|city| self.city(city, source.property, amount)),
            Some(reach) => world.map.grid.within(at, reach).for_each(|tile| self.tile(tile, source.property, amount)),
        }
    }
}

/// Only tiles inside borders hold any.
pub fn run_properties(world: &mut World) {
    let rules = world.rules;
    let count = rules.properties.len();
    if count == 0 {
        return;
    }
    world.map.properties.resize(count * world.map.land.len(), 0);
    let owned: Vec<TileId> = world.map.holdings.values().flat_map(|holding| holding.tiles.iter()).collect();
    let mut changes =
        Changes { count, tiles: vec![0; world.map.properties.len()], cities: vec![0; count * world.cities.len()] };
    add_sources(world, &owned, &mut changes);
    spread(world, &owned, &mut changes);
    for place in owned.iter().map(|tile| tile.index() * count) {
        for (offset, property) in rules.properties.values().enumerate() {
            let value = &mut world.map.properties[place + offset];
            *value = property_after(*value, changes.tiles[place + offset], property.tile_decay);
        }
    }
    for city in world.cities.values_mut().filter(|city| city.alive) {
        let changes = &changes.cities[city.id.index() * count..];
        let after = |(id, property): (PropertyId, &Property)| {
            (id, property_after(city.property(id), changes[id.index()], property.city_decay))
        };
        city.properties = rules.properties.iter().map(after).collect();
    }
}

fn add_sources(world: &World, owned: &[TileId], changes: &mut Changes) {
    let rules = world.rules;
    for city in world.cities.values().filter(|city| city.alive) {
        let from_people = rules.properties.iter().map(|(id, it)| (id, it.per_citizen.saturating_mul(city.population)));
        from_people
            .chain(city.derived.property_incomes.iter().copied())
            .for_each(|(id, it)| changes.city(city.id, id, it));
        let of_criminals = city.criminals.iter().flat_map(|&(kind, _)| &rules.units[kind].properties);
        of_criminals.for_each(|it| changes.feed(world, city.tile, it, 1));
        for (specialist, count) in city.all_specialists() {
            rules.specialists[specialist].properties.iter().for_each(|it| changes.feed(world, city.tile, it, count));
        }
    }
    for &tile in owned {
        let surface = &world.map.surface[tile];
        let of_feature = surface.feature.into_iter().flat_map(|it| &rules.features[it].properties);
        let of_improvement = surface.improvement.into_iter().flat_map(|it| &rules.improvements[it].properties);
        let of_units = world.units_at(tile).flat_map(|unit| unit.properties(rules));
        of_feature.chain(of_improvement).chain(of_units).for_each(|it| changes.feed(world, tile, it, 1));
    }
}

fn spread(world: &World, owned: &[TileId], changes: &mut Changes) {
    let map = &world.map;
    let count = changes.count;
    let spreads = |(_, it): &(PropertyId, &Property)| it.city_to_tiles + it.tile_to_city + it.tile_to_tiles > 0;
    let spreading: Vec<_> = world.rules.properties.iter().filter(spreads).collect();
    let value = |tile: TileId, id: PropertyId| map.properties[tile.index() * count + id.index()];
    let flow = |from: i32, to: i32, share| percent(from.saturating_sub(to).max(0), share);
    for &tile in owned {
        let city = world.city_at(tile);
        for near in map.grid.neighbours(tile).chain([tile]).filter(|&near| map.surface[near].owner.is_some()) {
            for &(id, property) in &spreading {
                let between_tiles = flow(value(tile, id), value(near, id), property.tile_to_tiles);
                if between_tiles > 0 {
                    changes.tile(tile, id, -between_tiles);
                    changes.tile(near, id, between_tiles);
                }
                let Some(city) = city else { continue };
                let back =
                    if near == tile { flow(value(tile, id), city.property(id), property.tile_to_city) } else { 0 };
                let out = flow(city.property(id), value(near, id), property.city_to_tiles) - back;
                changes.city(city.id, id, -out);
                changes.tile(near, id, out);
            }
        }
    }
}

pub fn follow_properties(world: &mut World, id: CityId) {
    let rules = world.rules;
    for (property, ranges) in rules.properties.iter().map(|(id, property)| (id, &property.buildings)) {
        let value = world.cities[id].property(property);
        for &(building, least, most) in ranges {
            let city = &world.cities[id];
            match ((least..=most).contains(&value), city.has(world.lookups.buildings[building].class)) {
                (true, false) if orders::can_construct(world, city, building) => {
                    completion::construct(world, id, building)
                }
                (false, true) if city.buildings().any(|it| it == building) => completion::demolish(world, id, building),
                _ => {}
            }
        }
    }
}
