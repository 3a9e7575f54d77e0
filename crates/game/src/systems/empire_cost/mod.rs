//! What an empire costs.

pub mod corruption;
pub mod maintenance;
pub mod supply;

use crate::systems::victory;
use regent_rules::formula::{Army, MaintenanceFactors, Role, raised};
use regent_rules::{CivicId, EmpireCostSystem, Stat, Totals, Yields};
use regent_world::{Accounts, City, PlayerId, World};

/// What corruption takes of a city's yields.
#[inline]
pub fn lost_yields(world: &World, city: &City, gross: Yields) -> Yields {
    match world.rules.systems.empire_cost {
        EmpireCostSystem::Corruption => {
            corruption::waste(world, city, world.formulas(city.owner), world.government(city.owner), gross)
        }
        EmpireCostSystem::Maintenance | EmpireCostSystem::Supply => Yields::default(),
    }
}

pub fn maintenance(world: &World, city: &City, effects: &Totals) -> i32 {
    match world.rules.systems.empire_cost {
        EmpireCostSystem::Maintenance => {
            world.formulas(city.owner).city_maintenance(&maintenance::maintenance_factors(world, city, effects))
        }
        EmpireCostSystem::Corruption => corruption::building_upkeep(world, city),
        EmpireCostSystem::Supply => 0,
    }
}

pub fn colonial_maintenance(world: &World, city: &City) -> i32 {
    let at_home =
        MaintenanceFactors { fellow_colonies: 0, ..maintenance::maintenance_factors(world, city, city.effects()) };
    maintenance(world, city, city.effects()) - world.formulas(city.owner).city_maintenance(&at_home)
}

/// Upkeep, and supply, before inflation.
pub fn unit_costs(world: &World, id: PlayerId) -> (i32, i32) {
    let player = &world.players[id];
    let formulas = world.formulas(id);
    if world.rules.systems.empire_cost == EmpireCostSystem::Corruption {
        return (corruption::unit_support(world, id, formulas, world.government(id)), 0);
    }
    let mut army = Army {
        units: player.units.len() as i32,
        population: player.population,
        cities: player.cities.len() as i32,
        met_human: player.met.iter().any(|other| world.players[other].role == Role::Human),
        ..Army::default()
    };
    let mut abroad = 0;
    for unit in player.units.iter().map(|&unit| &world.units[unit]) {
        let kind = &world.rules.units[unit.kind];
        army.military_units += i32::from(kind.military_support);
        army.extra_upkeep += kind.extra_upkeep;
        abroad += i32::from(!player.vassals.with(id).holds(world.map.surface[unit.tile].owner));
    }
    (formulas.unit_upkeep(&army, &player.empire.effects), formulas.unit_supply(abroad))
}

pub fn civic_upkeep(world: &World, id: PlayerId, civic: CivicId) -> i32 {
    let player = &world.players[id];
    world.formulas(id).civic_upkeep(
        civic,
        player.population,
        player.cities.len() as i32,
        player.empire.effects[Stat::CivicUpkeep],
    )
}

/// Maintenance, upkeep and supply, after inflation.
pub fn expenses(world: &World, id: PlayerId) -> i32 {
    costs(world, id).expenses
}

pub fn costs(world: &World, id: PlayerId) -> Accounts {
    if world.rules.systems.empire_cost == EmpireCostSystem::Supply {
        return supply::supply_costs(world, id);
    }
    let player = &world.players[id];
    if player.anarchy_turns > 0 || player.role == Role::Barbarian {
        return Accounts::default();
    }
    let maintenance = world.cities_of(id).map(|city| city.output.maintenance).fold(0, i32::saturating_add) / 100;
    let civics = player.civics.values().flatten().map(|&civic| civic_upkeep(world, id, civic));
    let (unit_upkeep, supply) = unit_costs(world, id);
    let costs = civics.chain([maintenance, unit_upkeep, supply]).fold(0, i32::saturating_add);
    Accounts {
        expenses: raised(
            costs,
            world.formulas(id).inflation_percent(world.turn, world.elapsed(), victory::turn_limit(world)),
        ),
        unit_upkeep,
        unit_cost_percent: (100 * i64::from(unit_upkeep) / i64::from(costs.max(1))).clamp(0, 100) as i32,
        ..Accounts::default()
    }
}
