//! Far and many cities lose production and commerce. Buildings, and the units past those that are free, cost gold.

use crate::empire::resources;
use regent_rules::formula::{CityLocation, CorruptionFactors, Formulas};
use regent_rules::{CivicId, Stat, Yield, Yields};
use regent_world::{City, PlayerId, Players, World};

/// In hundredths. What a wonder gives costs nothing.
pub fn building_upkeep(world: &World, city: &City) -> i32 {
    let upkeep = city.buildings.iter().map(|built| world.rules.buildings[built.building].upkeep).sum::<i32>();
    let pays = world.rules.civics[world.government(city.owner)].government.pays_upkeep;
    upkeep.saturating_mul(100 * i32::from(pays))
}

pub fn waste(world: &World, city: &City, formulas: Formulas, government: CivicId, gross: Yields) -> Yields {
    let loss = formulas.corruption(&empire_factors(&world.players, city.owner, government), &location(world, city));
    Yields::of_tile([0, loss.of(gross[Yield::Production]), loss.of(gross[Yield::Commerce])])
}

/// Of two cities equally far from the capital, the older ranks first.
fn location(world: &World, city: &City) -> CityLocation {
    let grid = &world.map.grid;
    let capital = world.capital_tile(city.owner).unwrap_or(city.tile);
    let place = |city: &City| (grid.distance(capital, city.tile), city.id);
    let own = place(city);
    let palaces = &world.players[city.owner].empire.government_centers;
    CityLocation {
        distance: palaces.iter().map(|&palace| grid.distance(palace, city.tile)).min().unwrap_or(own.0),
        rank: world.cities_of(city.owner).filter(|other| place(other) < own).count() as i32,
        connected: resources::is_linked_to_capital(&world.players, &world.cities, city.owner, city.tile),
        order: city.effects()[Stat::CorruptionResistance],
    }
}

pub fn empire_factors(players: &Players, id: PlayerId, government: CivicId) -> CorruptionFactors {
    let player = &players[id];
    CorruptionFactors {
        government,
        cities: player.cities.len() as i32,
        second_palaces: (player.empire.government_centers.len() as i32 - 1).max(0),
        commercial: player.effects().has(Stat::MoreOptimalCities),
    }
}

pub fn unit_support(world: &World, id: PlayerId, formulas: Formulas, government: CivicId) -> i32 {
    let mut sizes = [0; 3];
    world.cities_of(id).for_each(|city| sizes[world.rules.defines.city_sizes.class(city.population) as usize] += 1);
    let units = world.units_of(id).filter(|unit| world.rules.units[unit.kind].military_support).count();
    formulas.unit_support(government, units as i32, sizes)
}
