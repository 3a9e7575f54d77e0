//! Surplus food carries over, and a granary fills as the city does.

use crate::systems::city::{citizens, output, population};
use regent_rules::Stat;
use regent_world::{CityId, World};

pub fn fill_granary(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let formulas = world.formulas(city.owner);
    let population = city.population;
    let surplus =
        city.output.food_surplus.min(if citizens::builds_with_food(world.rules, city) { 0 } else { i32::MAX });
    let cap = formulas.granary_cap(population, city.derived.effects[Stat::FoodKept]);
    let threshold = formulas.growth_threshold(population);
    let stores = &mut world.cities[id].stores;
    stores.food = stores.food.saturating_add(surplus);
    stores.food_kept = stores.food_kept.saturating_add(surplus).clamp(0, cap);
    let change = if stores.food >= threshold {
        stores.food -= threshold - stores.food_kept;
        1
    } else if stores.food < 0 {
        stores.food = 0;
        -1
    } else {
        return;
    };
    population::set_population(&mut world.players, &mut world.cities, id, population + change);
    output::update_city(world, id);
}
