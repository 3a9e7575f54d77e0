//! Hammers going into orders.

use crate::systems::city::output;
use crate::systems::growth::food_box;
use crate::systems::production::{completion, costs, orders};
use regent_rules::formula::{Role, percent};
use regent_rules::{ProductionSystem, Ruleset, Yield};
use regent_world::{City, CityId, Order, World};

/// Pays for lost races, and drops or upgrades what can no longer be built.
pub fn check_queue(world: &mut World, id: CityId) {
    let owner = world.cities[id].owner;
    while let Some((order, gold_percent)) =
        world.cities[id].stores.stock.iter().find_map(|stock| Some((stock.order, lost_race(world, stock.order)?)))
    {
        let hammers = world.cities[id].take_hammers(order);
        world.players[owner].add_gold(percent(hammers, gold_percent));
    }
    while let Some(order) =
        world.cities[id].order().filter(|&order| !orders::can_order(world, &world.cities[id], order))
    {
        let city = &world.cities[id];
        let heir = match order {
            Order::Unit(unit) => orders::upgrades_in(world, city, unit)
                .into_iter()
                .map(Order::Unit)
                .find(|&heir| orders::can_order(world, city, heir)),
            _ => None,
        };
        let city = &mut world.cities[id];
        city.queue.remove(0);
        if let Some(heir) = heir {
            let hammers = city.take_hammers(order);
            city.add_hammers(heir, hammers);
            city.queue.insert(0, heir);
        }
        output::update_city(world, id);
    }
}

/// The percent of its hammers that comes back as gold, if the world has all that it may have of the order.
fn lost_race(world: &World, order: Order) -> Option<i32> {
    let rules = world.rules;
    let (made, limits) = match order {
        Order::Unit(unit) => {
            (world.unit_classes_made[rules.units[unit].class], &rules.unit_classes[rules.units[unit].class].limits)
        }
        Order::Building(it) => {
            (world.buildings_made[rules.buildings[it].class], &rules.building_classes[rules.buildings[it].class].limits)
        }
        Order::Project(project) => (world.projects_made[project], &rules.projects[project].limits),
        Order::Process(_) => return None,
    };
    (made >= limits.world?).then(|| waste_gold_percent(world.rules, order))
}

fn waste_gold_percent(rules: &Ruleset, order: Order) -> i32 {
    match order {
        Order::Unit(_) => rules.defines.maxed_unit_gold_percent,
        Order::Building(_) => rules.defines.maxed_building_gold_percent,
        _ => rules.defines.maxed_project_gold_percent,
    }
}

/// A turn's hammers at that rate, with the overflow and the chops.
#[inline]
pub fn with_saved_hammers(city: &City, rate: i32, hammer_percent: i32) -> i32 {
    let base = city.output.base[Yield::Production];
    let food = rate - percent(base, hammer_percent);
    let saved = city.stores.overflow.saturating_add(city.stores.chopped);
    percent(base.saturating_add(saved), hammer_percent).saturating_add(food)
}

pub fn produce(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let owner = city.owner;
    let base = city.output.base[Yield::Production];
    if world.in_disorder(city) {
        return;
    }
    let Some(order) = city.order() else { return world.cities[id].add_overflow(base) };
    let Some(cost) = costs::order_cost(world, owner, order) else { return };
    let hammer_percent = costs::hammer_percent(world.rules, &world.players, city, order);
    let rate = costs::hammer_rate(world.rules, &world.players, city, order);
    let plain_rate = city.output.yields[Yield::Production];
    let hammers = with_saved_hammers(city, rate, hammer_percent);
    let city = &mut world.cities[id];
    (city.stores.overflow, city.stores.chopped) = (0, 0);
    city.add_hammers(order, hammers);
    if city.hammers_in(order) < cost || food_box::lacks_people(world.rules, &world.cities[id], order) {
        return;
    }
    let carries_over = world.rules.systems.production != ProductionSystem::NoOverflow;
    let city = &mut world.cities[id];
    let excess = (city.take_hammers(order) - cost) * i32::from(carries_over);
    city.queue.remove(0);
    let kept = world.formulas(owner).stored_overflow(excess.min(cost.max(rate)), hammer_percent);
    world.cities[id].add_overflow(kept);
    let gold =
        percent((excess.min(cost.max(rate)) - cost.max(plain_rate)).max(0), waste_gold_percent(world.rules, order));
    world.players[owner].add_gold(gold);
    completion::complete(world, id, order);
}

/// Only a human's shelved hammers decay.
pub fn decay_stock(world: &mut World, id: CityId) {
    if world.rules.systems.production == ProductionSystem::Overflow {
        return;
    }
    let defines = &world.rules.defines;
    let formulas = world.formulas(world.cities[id].owner);
    let city = &mut world.cities[id];
    let current = city.order();
    for stock in
        city.stores.stock.iter_mut().filter(|stock| formulas.role == Role::Human && Some(stock.order) != current)
    {
        let (grace, kept_percent, speed) = match stock.order {
            Order::Unit(_) => (defines.unit_decay_time, defines.unit_decay_percent, formulas.speed.scales.train),
            Order::Building(_) => {
                (defines.building_decay_time, defines.building_decay_percent, formulas.speed.scales.construct)
            }
            _ => continue,
        };
        stock.idle_turns += 1;
        if stock.idle_turns > percent(grace, speed) {
            let lost =
                u64::from(stock.hammers.unsigned_abs()) * u64::from((100 - kept_percent.clamp(0, 100)).unsigned_abs());
            stock.hammers -= lost.div_ceil(speed.max(1) as u64).min(stock.hammers.max(0) as u64) as i32;
        }
    }
}
