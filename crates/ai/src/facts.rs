//! Small facts that many decisions read off the view.

use crate::weights::Weights;
use regent_game::{AreaId, City, Order, PlayerId, TileId, Unit, View};
use regent_rules::formula::percent;
use regent_rules::{Ambition, Flavors, GrowthSystem, Id, MovementSystem, Ruleset, Stat, TechId};

/// Converts turns at the standard game speed to turns at this game's speed.
pub(crate) fn scaled_turns(view: View, turns: i32) -> i32 {
    percent(turns, view.formulas().speed.scales.construct).clamp(1, 10_000)
}

pub(crate) fn area_of(view: View, tile: TileId) -> Option<AreaId> {
    view.land(tile).map(|land| land.area)
}

/// Whether a land unit could get from one tile to the other without a ship.
pub(crate) fn can_walk(weights: &Weights, view: View, from: TileId, to: TileId) -> bool {
    let has = |stat| view.rules().systems.movement == MovementSystem::Zones && view.me().effects().has(stat);
    area_of(view, from) == area_of(view, to)
        || has(Stat::EmbarksOnOcean)
        || (has(Stat::Embarks) && view.grid().step_distance(from, to) <= weights.tactics.coast_steps)
}

/// The victory that its leader would rather win. A ruleset that names none deals them out by seat.
pub(crate) fn ambition(view: View) -> Ambition {
    let all = [Ambition::Science, Ambition::Culture, Ambition::Diplomacy, Ambition::Conquest];
    view.personality().ambition.unwrap_or(all[view.me().leader.index() % all.len()])
}

/// How far through the ruleset's eras the player is, in percent.
pub(crate) fn era_percent(view: View) -> i32 {
    (100 * view.me().era.index() / (view.rules().eras.len() - 1).max(1)) as i32
}

pub(crate) fn has_wonder(view: View, city: &City) -> bool {
    view.rules().building_classes.iter().any(|(id, class)| class.limits.world.is_some() && city.has(id))
}

pub(crate) fn turns_to_build(view: View, city: &City, order: Order) -> i32 {
    let left = view.order_cost(order).unwrap_or(0) - city.hammers_in(order);
    (left - 1).max(0) / view.hammer_rate(city, order).max(1) + 1
}

pub(crate) fn holy_cities(view: View) -> i32 {
    view.rules().religions.ids().filter(|&religion| view.holds_holy_city(religion)).count() as i32
}

pub(crate) fn port_count(view: View) -> i32 {
    view.cities().filter(|city| view.is_coastal(city.tile)).count() as i32
}

pub(crate) fn win_percent(view: View, unit: &Unit, tile: TileId) -> i32 {
    let against_city = || {
        view.forecast(unit, tile)
            .map_or(100, |it| if it.dealt >= it.health { 100 } else { 100 * it.dealt / (it.dealt + it.taken + 1) })
    };
    view.odds(unit, tile).map_or_else(against_city, |odds| odds.win_percent)
}

/// Whether the city will have grown enough for the unit by the time that it is paid for.
pub(crate) fn will_have_people(view: View, city: &City, order: Order) -> bool {
    let (GrowthSystem::FoodBox, Order::Unit(kind)) = (view.rules().systems.growth, order) else { return true };
    let turns = i64::from(turns_to_build(view, city, order));
    let food = i64::from(city.food()) + i64::from(city.output.food_surplus) * turns;
    let growth = food.div_euclid(view.formulas().growth_threshold(city.population).into());
    i64::from(city.population) + growth.min(1) > view.rules().units[kind].population_cost.into()
}

/// How well a thing's flavors suit the leader's.
pub(crate) fn flavor_match(weights: &Weights, view: View, flavors: &Flavors) -> i32 {
    let w = &weights.valuation;
    let product = flavors.dot(&view.personality().flavors);
    if view.rules().standard.flavors.weigh_techs {
        // Here every leader has every flavor, so what counts is how far its own lie above the usual.
        return (w.per_flavor_point * product / flavors.sum().max(1) - w.per_flavor_point * w.usual_flavor)
            .clamp(0, 100);
    }
    product.clamp(0, w.max_flavor_match)
}

/// Whether the first to learn the tech wins something, and nobody has yet.
pub(crate) fn has_open_prize(view: View, id: TechId) -> bool {
    let tech = &view.rules().techs[id];
    let founds_religion = || view.rules().religions.values().any(|religion| religion.tech == Some(id));
    view.is_undiscovered(id) && (tech.first_unit.is_some() || tech.first_free_techs > 0 || founds_religion())
}

pub(crate) fn order_name(rules: &Ruleset, order: Order) -> &str {
    match order {
        Order::Unit(id) => &rules.units[id].name,
        Order::Building(id) => &rules.buildings[id].name,
        Order::Project(id) => &rules.projects[id].name,
        Order::Process(id) => &rules.processes[id].name,
    }
}

/// The city's tiles that a rival holds.
pub(crate) fn lost_tiles(view: View, city: &City) -> usize {
    let is_lost = |owner: Option<PlayerId>| owner.is_some() & (owner != Some(city.owner));
    view.grid().city_tiles(city.tile).map(|tile| usize::from(is_lost(view.surface(tile).owner))).sum()
}

/// Whether the city's borders have yet to grow over all the tiles that it could work.
pub(crate) fn lacks_outer_ring(city: &City) -> bool {
    // Where culture wins single tiles, a city has no reach.
    city.reach < 2 && (city.reach > 0 || city.claims.is_empty())
}
