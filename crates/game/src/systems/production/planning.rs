//! What may stand in a city's queue, and in what order.

use crate::refusal::{Check, require};
use crate::systems::production::orders;
use regent_rules::Ruleset;
use regent_world::{City, Order, World};

/// How many of the order one player may have, if there is a limit.
fn limit(rules: &Ruleset, order: Order) -> Option<i32> {
    let limits = match order {
        Order::Unit(unit) => &rules.unit_classes[rules.units[unit].class].limits,
        Order::Building(building) => &rules.building_classes[rules.buildings[building].class].limits,
        Order::Project(project) => &rules.projects[project].limits,
        Order::Process(_) => return None,
    };
    [limits.world, limits.team, limits.player].into_iter().flatten().min()
}

fn is_one_to_a_city(rules: &Ruleset, order: Order) -> bool {
    matches!(order, Order::Building(_) | Order::Process(_)) || limit(rules, order) == Some(1)
}

pub fn check_enqueue(world: &World, city: &City, order: Order) -> Check {
    require(orders::can_order(world, city, order), "the city cannot build that")?;
    require(!(is_one_to_a_city(world.rules, order) && city.queue.contains(&order)), "that is in the queue already")?;
    let queued = world.cities_of(city.owner).flat_map(|own| &own.queue).filter(|&&other| other == order).count();
    require(limit(world.rules, order).is_none_or(|most| (queued as i32) < most), "no more of that can be queued")
}

pub fn check_place(city: &City, place: usize) -> Check {
    require(place < city.queue.len(), "the queue has no such place")
}

/// The order replaces the one under way, and leaves its later place if the city can have only one.
pub fn put_first(rules: &Ruleset, city: &mut City, order: Order) {
    city.queue.splice(..city.queue.len().min(1), [order]);
    if let Some(later) = city.queue[1..].iter().position(|&other| other == order)
        && is_one_to_a_city(rules, order)
    {
        city.queue.remove(1 + later);
    }
}

pub fn reorder(city: &mut City, from: usize, to: usize) {
    let order = city.queue.remove(from);
    city.queue.insert(to, order);
}
