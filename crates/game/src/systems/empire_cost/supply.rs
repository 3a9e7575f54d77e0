//! Units over the supply slow production and growth. Buildings, routes and units cost gold.

use crate::systems::research::tree;
use crate::systems::weariness;
use regent_rules::formula::{SupplyFactors, raised};
use regent_rules::{EmpireCostSystem, Ruleset, Stat};
use regent_world::{Accounts, PlayerId, Supply, Unit, World};

pub fn count_route_tiles(world: &mut World) {
    if world.rules.systems.empire_cost != EmpireCostSystem::Supply {
        return;
    }
    world.players.values_mut().for_each(|player| player.route_upkeep = 0);
    for surface in world.map.land_tiles.iter().map(|&tile| &world.map.surface[tile]) {
        if let Some((owner, route)) = surface.owner.zip(surface.route).filter(|_| surface.city.is_none()) {
            world.players[owner].route_upkeep += world.rules.routes[route].upkeep;
        }
    }
}

/// Only majors keep a treasury.
pub fn supply_costs(world: &World, id: PlayerId) -> Accounts {
    if !world.living.contains(id) {
        return Accounts::default();
    }
    let player = &world.players[id];
    let formulas = world.formulas(id);
    let units = world.units_of(id).filter(|unit| is_paid(world.rules, unit)).count() as i32;
    let effects = world.national_effects(id);
    let tech_percent = tree::tech_percent(world.rules, &world.players, id);
    let unit_upkeep = raised(
        formulas.army_upkeep(units, player.effects()[Stat::FreeUnits], world.turn, tech_percent),
        effects[Stat::UnitUpkeep],
    );
    let buildings = world.cities_of(id).map(|city| city.effects()[Stat::GoldUpkeep]).fold(0, i32::saturating_add);
    let bills = [
        formulas.building_upkeep(raised(buildings, effects[Stat::BuildingUpkeep])),
        formulas.route_upkeep(raised(player.route_upkeep, effects[Stat::RouteUpkeep])),
    ];
    Accounts { expenses: bills.into_iter().fold(unit_upkeep, i32::saturating_add), unit_upkeep, ..Accounts::default() }
}

/// Great people and trade units cost nothing to keep.
fn is_paid(rules: &Ruleset, unit: &Unit) -> bool {
    rules.units[unit.kind].cost >= 0 && !rules.units[unit.kind].trades
}

pub fn count_supply(world: &mut World, id: PlayerId) {
    if world.rules.systems.empire_cost != EmpireCostSystem::Supply || id == world.players.barbarians() {
        return;
    }
    let formulas = world.formulas(id);
    let tech_percent = tree::tech_percent(world.rules, &world.players, id);
    let mut factors =
        SupplyFactors { tech_percent, war_weariness: weariness::war_weariness(world, id), ..SupplyFactors::default() };
    for city in world.cities_of(id) {
        let people = city.population / if city.is_puppet { 2 } else { 1 };
        factors.cities += 1;
        factors.population += people;
        factors.from_buildings = factors.from_buildings.saturating_add(city.effects()[Stat::Supply]);
        let percents = people.saturating_mul(city.effects()[Stat::SupplyPerPopulation]);
        factors.building_percents = factors.building_percents.saturating_add(percents);
    }
    let limit = formulas.supply_limit(&factors);
    let used = world.units_of(id).filter(|unit| world.rules.units[unit.kind].military_support).count() as i32;
    let penalty =
        |each: i32| ((used - limit).max(0) * each).min(formulas.rules.defines.supply.most_supply_penalty).max(0);
    let production_penalty = penalty(formulas.rules.defines.supply.production_per_excess_unit);
    let supply = Supply {
        limit,
        used,
        production_penalty,
        growth_penalty: penalty(formulas.rules.defines.supply.growth_per_excess_unit),
    };
    if std::mem::replace(&mut world.players[id].supply, supply).production_penalty != production_penalty {
        world.mark_all_stale(id);
    }
}
