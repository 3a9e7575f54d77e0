//! A box of food for each size of city, and the people that units take.

use crate::systems::city::{output, population};
use regent_rules::formula::percent;
use regent_rules::{CombatSystem, Keyed, Ruleset, Stat};
use regent_world::{City, CityId, Order, UnitId, World};

/// Food beyond a full box is lost.
pub fn fill_food_box(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let full = world.formulas(city.owner).growth_threshold(city.population);
    let can_grow = population::can_grow(world.rules, &world.map, city);
    let (food, change) = match city.stores.food.saturating_add(city.output.food_surplus) {
        ..0 => (0, -1),
        food if food >= full && can_grow => (percent(full, city.effects()[Stat::FoodKept].min(50)), 1),
        food => (food.min(full), 0),
    };
    world.cities[id].stores.food = food;
    add_people(world, id, change);
}

fn add_people(world: &mut World, id: CityId, change: i32) {
    if change != 0 {
        let size = world.cities[id].population + change;
        population::set_population(&mut world.players, &mut world.cities, id, size);
        output::update_city(world, id);
    }
}

/// A unit that would take a city's last citizen waits for it to grow.
pub fn lacks_people(rules: &Ruleset, city: &City, order: Order) -> bool {
    matches!(order, Order::Unit(kind) if rules.units[kind].population_cost >= city.population)
}

/// A new unit takes its people from the city. Where fights go by hit points, a barracks makes it a veteran.
pub fn levy(world: &mut World, id: CityId, unit: UnitId) {
    let kind = world.units[unit].kind;
    let is_drilled = world.cities[id].effects().amount(Keyed::DomainExperience(world.rules.units[kind].domain)) > 0;
    world.units[unit].level += i32::from(is_drilled && world.rules.systems.combat == CombatSystem::HitPoints);
    add_people(world, id, -world.rules.units[kind].population_cost);
}
