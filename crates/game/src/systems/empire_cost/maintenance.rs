//! Cities cost gold by their distance and number, and so do units.

use crate::systems::corporations;
use crate::teams;
use regent_rules::formula::{Army, MaintenanceFactors, Role};
use regent_rules::{Stat, Totals};
use regent_world::{City, GameOption, PlayerId, World};

pub fn of_city(world: &World, city: &City, effects: &Totals) -> i32 {
    world.formulas(city.owner).city_maintenance(&factors(world, city, effects))
}

/// What it would be if the city were no colony.
pub fn at_home(world: &World, city: &City) -> i32 {
    world
        .formulas(city.owner)
        .city_maintenance(&MaintenanceFactors { fellow_colonies: 0, ..factors(world, city, city.effects()) })
}

pub fn unit_costs(world: &World, id: PlayerId) -> (i32, i32) {
    let player = &world.players[id];
    let formulas = world.formulas(id);
    let mut army = Army {
        units: player.units.len() as i32,
        population: player.population,
        cities: player.cities.len() as i32,
        met_human: player.met.iter().any(|other| world.players[other].role == Role::Human),
        ..Army::default()
    };
    let at_home = world.players.team(id).joined(teams::vassals_of_team(&world.players, id));
    let mut abroad = 0;
    for unit in player.units.iter().map(|&unit| &world.units[unit]) {
        let kind = &world.rules.units[unit.kind];
        army.military_units += i32::from(kind.military_support);
        army.extra_upkeep += kind.extra_upkeep;
        abroad += i32::from(!at_home.holds(world.map.surface[unit.tile].owner));
    }
    (formulas.unit_upkeep(&army, &player.empire.effects), formulas.unit_supply(abroad))
}

fn factors(world: &World, city: &City, effects: &Totals) -> MaintenanceFactors {
    let owner = &world.players[city.owner];
    let grid = &world.map.grid;
    let to_government = owner.empire.government_centers.iter().map(|&center| grid.distance(city.tile, center)).min();
    let to_farthest = || world.cities_of(city.owner).map(|other| grid.distance(city.tile, other.tile)).max();
    let vassals_cities: usize =
        teams::vassals_of_team(&world.players, owner.id).iter().map(|it| world.players[it].cities.len()).sum();
    let vassals_share = world.players.team(owner.id).len() * if world.rules.profile.builds_on_kmod() { 2 } else { 1 };
    let is_colony = !world.settings.has(GameOption::NoVassalStates)
        && owner.capital.is_some_and(|it| world.area_of(&world.cities[it]) != world.area_of(city));
    MaintenanceFactors {
        population: city.population,
        distance: to_government.or_else(to_farthest).unwrap_or(0),
        max_distance: world
            .formulas(city.owner)
            .typical_distance(world.seats_ever)
            .unwrap_or_else(|| grid.max_distance()),
        players: world.seats_ever,
        building_losses: if world.rules.systems.losses_as_maintenance { effects[Stat::GoldUpkeep] } else { 0 },
        cities: (owner.cities.len() + vassals_cities / vassals_share) as i32,
        corporations: corporations::active(world, city)
            .map(|it| corporations::upkeep(world, city, it))
            .fold(0, i32::saturating_add),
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
