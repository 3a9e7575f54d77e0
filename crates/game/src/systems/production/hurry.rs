//! Whipping, buying and drafting.

use crate::refusal::{Refusal, require};
use crate::systems::city::{output, population};
use crate::systems::mood::anger;
use crate::systems::production::{completion, costs, orders};
use regent_rules::formula::Hurrying;
use regent_rules::{HurryId, Keyed, Stat, UnitTypeId};
use regent_world::{City, CityId, Order, World, share};
use std::cmp::Reverse;

/// What hurrying the city's order that way would take, if it can be done.
pub fn hurry_price(world: &World, city: &City, hurry: HurryId) -> Result<Hurrying, Refusal> {
    let owner = &world.players[city.owner];
    require(owner.empire.effects.amount(Keyed::AllowsHurry(hurry)) > 0, "the civics do not allow that")?;
    require(!world.in_disorder(city), "the city is in disorder")?;
    let (order, modifier) = match city.order() {
        Some(order @ Order::Unit(unit)) => (order, world.rules.units[unit].hurry_modifier),
        Some(order @ Order::Building(building)) => (order, world.rules.buildings[building].hurry_modifier),
        _ => return Err(Refusal("only units and buildings can be hurried")),
    };
    let invested = city.hammers_in(order);
    let remaining = costs::order_cost(world, city.owner, order).unwrap_or(0) - invested;
    require(remaining > 0, "the order is already paid for")?;
    let modifiers = [modifier, owner.empire.effects[Stat::HurryCost]];
    let price = world.formulas(city.owner).hurrying(
        hurry,
        remaining,
        invested == 0,
        modifiers,
        costs::hammer_percent(world.rules, &world.players, city, order),
    );
    require(price.gold <= owner.gold, "there is too little gold")?;
    require(price.citizens <= city.population / 2, "the city is too small")?;
    Ok(price)
}

pub fn hurry(world: &mut World, id: CityId, hurry: HurryId) {
    let city = &world.cities[id];
    let (Ok(price), Some(order)) = (hurry_price(world, city, hurry), city.order()) else { return };
    let anger = if world.rules.hurries[hurry].angers { anger::whip_anger_turns(world, city) } else { 0 };
    world.players[city.owner].add_gold(-price.gold);
    let city = &mut world.cities[id];
    city.add_hammers(order, price.hammers);
    city.stores.whip_timer = city.stores.whip_timer.saturating_add(anger);
    let size = world.cities[id].population - price.citizens;
    population::set_population(&mut world.players, &mut world.cities, id, size);
    output::update_city(world, id);
}

/// The unit that a draft would raise, if one is allowed now.
pub fn draftee(world: &World, city: &City) -> Result<UnitTypeId, Refusal> {
    let owner = &world.players[city.owner];
    let formulas = world.formulas(city.owner);
    require(
        owner.drafts < formulas.drafts_per_turn(owner.empire.effects[Stat::Drafts]),
        "no drafts are left this turn",
    )?;
    require(!city.stores.drafted && !world.in_disorder(city), "the city cannot draft now")?;
    let loyal = share(world.map.culture(city.tile), city.owner) >= world.rules.defines.draft_min_culture_percent;
    require(loyal, "the city's people are too foreign")?;
    let rank = |unit: UnitTypeId| world.rules.units[unit].draft_rank;
    let trainable = owner
        .empire
        .unlocked
        .units
        .iter()
        .copied()
        .filter(|&unit| rank(unit) > 0 && orders::can_order(world, city, Order::Unit(unit)));
    let unit = trainable.min_by_key(|&unit| Reverse(rank(unit))).ok_or(Refusal("no unit can be drafted"))?;
    let draft = formulas.draft(unit);
    require(city.population >= draft.min_population && city.population > draft.citizens, "the city is too small")?;
    Ok(unit)
}

pub fn draft(world: &mut World, id: CityId) {
    let Ok(unit) = draftee(world, &world.cities[id]) else { return };
    let owner = world.cities[id].owner;
    let draft = world.formulas(owner).draft(unit);
    world.players[owner].drafts += 1;
    let stores = &mut world.cities[id].stores;
    stores.drafted = true;
    stores.draft_timer = stores.draft_timer.saturating_add(draft.anger_turns);
    let size = world.cities[id].population - draft.citizens;
    population::set_population(&mut world.players, &mut world.cities, id, size);
    completion::train(world, id, unit, 50);
    output::update_city(world, id);
}
