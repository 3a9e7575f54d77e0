//! What gold and faith buy in a city. Gold does not finish a building: it is invested, which takes off part of the cost.

use super::{completion, costs, orders};
use crate::lumps;
use crate::refusal::{Refusal, require};
use crate::systems::beliefs::prophets;
use crate::systems::research::tree;
use regent_rules::formula::{Purchase, percent};
use regent_rules::{Keyed, Occasion, Stat, UnitTypeId, lookup, tally};
use regent_world::{City, CityId, Order, World};

/// The price, whether or not the owner has the gold.
pub fn gold_price(world: &World, city: &City, order: Order) -> Result<i32, Refusal> {
    require(world.rules.systems.purchases && !city.is_puppet && city.resistance == 0, "the city can buy nothing")?;
    require(orders::can_order(world, city, order), "the city cannot build that")?;
    let effects = city.effects();
    let (own, buyers) = match order {
        Order::Unit(id) => {
            let unit = &world.rules.units[id];
            require(unit.shops.iter().all(|&class| city.has(class)), "the city lacks the building that sells that")?;
            require(unit.population_cost < city.population, "the city is too small")?;
            (unit.hurry_modifier, effects[Stat::UnitPrice])
        }
        Order::Building(id) => {
            require(!city.stores.invested.contains(&id), "gold has been invested in that already")?;
            (world.rules.buildings[id].hurry_modifier, effects[Stat::BuildingPrice])
        }
        Order::Project(_) | Order::Process(_) => (-1, 0),
    };
    require(own != -1, "gold cannot buy that")?;
    Ok(world.formulas(city.owner).purchase_price(&Purchase {
        hammers: costs::order_cost(world, city.owner, order).unwrap_or(0),
        is_building: matches!(order, Order::Building(_)),
        modifiers: [own, buyers + effects[Stat::HurryCost]],
        tech_percent: tree::tech_percent(world.rules, &world.players, city.owner),
    }))
}

pub fn buy_with_gold(world: &mut World, id: CityId, order: Order) {
    let city = &world.cities[id];
    let Ok(price) = gold_price(world, city, order) else { return };
    let cost = costs::order_cost(world, city.owner, order).unwrap_or(0);
    let share = -(world.rules.defines.economy.investment + city.effects()[Stat::Investment]);
    world.players[city.owner].add_gold(-price);
    match order {
        Order::Building(building) => {
            let share = share / (1 + i32::from(world.rules.is_world_wonder(building)));
            world.cities[id].stores.invested.push(building);
            world.cities[id].add_hammers(order, percent(cost, share.clamp(0, 100)));
        }
        Order::Unit(unit) => completion::train(world, id, unit, 50),
        Order::Project(_) | Order::Process(_) => {}
    }
    lumps::pay_share(world, id, Occasion::Purchase, |_| price);
}

fn hiring_price(world: &World, city: &City, id: UnitTypeId) -> Option<i32> {
    let rules = world.rules;
    let (unit, owner, effects) = (rules.units.get(id)?, &world.players[city.owner], city.effects());
    let formulas = world.formulas(city.owner);
    let is_named = effects.amount(Keyed::HiresWithFaith(unit.class)) > 0;
    let has_faith = owner.faith.is_some() && city.congregation.majority == owner.faith;
    if rules.civs[owner.civ].units[unit.class] != Some(id) || !has_faith {
        return None;
    }
    if unit.great_person.is_great() {
        let is_open =
            rules.standard.hiring_era.is_some_and(|era| owner.era >= era) && unit.domain == regent_rules::Domain::Land;
        let price = match unit.faith.is_prophet {
            true => prophets::prophet_price(world, city.owner),
            false => formulas
                .great_person_price(lookup(&owner.piety.hired, unit.class).unwrap_or(0), effects[Stat::FaithPrice]),
        };
        return (is_open && (unit.faith.is_prophet || is_named || effects.has(Stat::BuysAnyGreatPerson)))
            .then_some(price);
    }
    let era = unit.main_tech.map(|tech| rules.techs[tech].era).unwrap_or_default();
    let is_open = match unit.faith.needs_belief {
        true => {
            (is_named || (unit.fights() && effects.amount(Keyed::RecruitsWithFaith(era)) > 0))
                && orders::can_order(world, city, Order::Unit(id))
        }
        false => unit.faith.spreads > 0,
    };
    (is_open && unit.faith.cost > 0).then(|| formulas.faith_price(unit.faith.cost, effects[Stat::FaithPrice]))
}

/// The price, whether or not the owner has the faith.
pub fn faith_price(world: &World, city: &City, order: Order) -> Result<i32, Refusal> {
    let price = match order {
        _ if city.is_puppet || city.resistance > 0 => None,
        Order::Unit(id) => hiring_price(world, city, id),
        Order::Building(id) => world.rules.buildings.get(id).and_then(|building| {
            let is_open = building.faith_cost > 0
                && city.effects().amount(Keyed::BuysWithFaith(building.class)) > 0
                && orders::can_construct(world, city, id);
            is_open
                .then(|| world.formulas(city.owner).faith_price(building.faith_cost, city.effects()[Stat::FaithPrice]))
        }),
        Order::Project(_) | Order::Process(_) => None,
    };
    price.ok_or(Refusal("faith cannot buy that here"))
}

pub fn buy_with_faith(world: &mut World, id: CityId, order: Order) {
    let Ok(price) = faith_price(world, &world.cities[id], order) else { return };
    let piety = &mut world.players[world.cities[id].owner].piety;
    piety.faith -= price;
    match order {
        Order::Unit(kind) => {
            let unit = &world.rules.units[kind];
            piety.prophets += i32::from(unit.faith.is_prophet);
            *tally(&mut piety.hired, unit.class) += 1;
            completion::train(world, id, kind, 100);
        }
        Order::Building(building) => completion::construct(world, id, building),
        Order::Project(_) | Order::Process(_) => {}
    }
    lumps::pay_share(world, id, Occasion::FaithPurchase, |_| price);
}
