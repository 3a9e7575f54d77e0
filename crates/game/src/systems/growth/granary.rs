//! Surplus food carries over, and a granary fills as the city does.

use crate::lumps;
use crate::systems::city::{citizens, output, population};
use regent_rules::formula::FoodStore;
use regent_rules::{Occasion, Stat};
use regent_world::{CityId, World};

pub fn fill_granary(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let formulas = world.formulas_in(city);
    let population = city.population;
    let surplus =
        city.output.food_surplus.min(if citizens::builds_with_food(world.rules, city) { 0 } else { i32::MAX });
    let store = FoodStore { stored: city.stores.food, kept: city.stores.food_kept };
    let (store, change) = formulas.store_food(store, surplus, population, city.derived.effects[Stat::FoodKept]);
    let stores = &mut world.cities[id].stores;
    (stores.food, stores.food_kept) = (store.stored, store.kept);
    if change != 0 {
        population::set_population(&mut world.players, &mut world.cities, id, population + change);
        output::update_city(world, id);
    }
    if change > 0 && world.rules.systems.tallies {
        let rates = world.cities[id].output.rates(world.players[world.cities[id].owner].sliders);
        lumps::pay_in_city(world, id, Occasion::Birth);
        lumps::pay_share(world, id, Occasion::Growth, |kind| rates[kind]);
    }
}
