//! Cities cost gold by their distance and number, and so do units.

use regent_rules::formula::MaintenanceFactors;
use regent_rules::{Stat, Totals};
use regent_world::{City, GameOption, World};

pub fn maintenance_factors(world: &World, city: &City, effects: &Totals) -> MaintenanceFactors {
    let owner = &world.players[city.owner];
    let grid = &world.map.grid;
    let to_government = owner.empire.government_centers.iter().map(|&center| grid.distance(city.tile, center)).min();
    let to_farthest = || world.cities_of(city.owner).map(|other| grid.distance(city.tile, other.tile)).max();
    let is_colony = !world.settings.has(GameOption::NoVassalStates)
        && owner.capital.is_some_and(|it| world.area_of(&world.cities[it]) != world.area_of(city));
    MaintenanceFactors {
        population: city.population,
        distance: to_government.or_else(to_farthest).unwrap_or(0),
        max_distance: grid.max_distance(),
        cities: owner.vassals.with(owner.id).iter().map(|it| world.players[it].cities.len() as i32).sum(),
        fellow_colonies: if is_colony {
            world.cities_of(city.owner).filter(|other| world.area_of(other) == world.area_of(city)).count() as i32 - 1
        } else {
            0
        },
        distance_modifier: effects[Stat::DistanceMaintenance],
        city_count_modifier: effects[Stat::CityCountMaintenance],
        city_modifier: effects[Stat::Maintenance],
    }
}
