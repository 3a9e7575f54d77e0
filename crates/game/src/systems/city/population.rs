//! A city's size.

use regent_rules::{Count, Effect, GrowthSystem, Requirement, Ruleset, SizeClass, Stat, Table};
use regent_world::{City, CityId, Map, Players, Stale};

/// Whether its size lets the city take another citizen.
pub fn can_grow(rules: &Ruleset, map: &Map, city: &City) -> bool {
    let sizes = &rules.defines.city_sizes;
    match (sizes.class(city.population), sizes.class(city.population + 1)) {
        (now, next) if now == next || rules.systems.growth != GrowthSystem::FoodBox => true,
        (_, SizeClass::Metropolis) => city.effects().has(Stat::AllowsMetropolis),
        _ => city.effects().has(Stat::AllowsCity) || map.land[city.tile].fresh_water,
    }
}

/// A city never loses its last citizen.
pub fn set_population(players: &mut Players, cities: &mut Table<CityId, City>, id: CityId, population: i32) {
    let city = &mut cities[id];
    let population = population.max(1);
    let owner = &mut players[city.owner];
    let old_power = city.people_power();
    owner.population += population - city.population;
    city.population = population;
    owner.city_power += city.people_power() - old_power;
    city.highest_population = city.highest_population.max(population);
    city.stale |= Stale::MAINTENANCE | Stale::EFFECTS.when(follows_size(city));
}

/// Whether the sum of its effects goes by its citizens.
fn follows_size(city: &City) -> bool {
    let effects = city.effects();
    let counts_citizens = |effect: &Effect| {
        matches!(effect.per, Some(Count::Citizens(_))) || matches!(effect.requires, Some(Requirement::Population(_)))
    };
    effects[Stat::SciencePerPopulation] != 0
        || effects[Stat::CulturePerPopulation] != 0
        || effects.conditional.iter().any(counts_citizens)
}
