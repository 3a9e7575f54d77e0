//! What an empire costs.

pub mod corruption;
pub mod maintenance;
pub mod supply;

use crate::systems::calendar;
use regent_rules::formula::{Role, raised};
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
        EmpireCostSystem::Maintenance => maintenance::of_city(world, city, effects),
        EmpireCostSystem::Corruption => corruption::building_upkeep(world, city),
        EmpireCostSystem::Supply => 0,
    }
}

/// Upkeep, and supply, before inflation.
pub fn unit_costs(world: &World, id: PlayerId) -> (i32, i32) {
    match world.rules.systems.empire_cost {
        EmpireCostSystem::Corruption => {
            (corruption::unit_support(world, id, world.formulas(id), world.government(id)), 0)
        }
        EmpireCostSystem::Maintenance | EmpireCostSystem::Supply => maintenance::unit_costs(world, id),
    }
}

/// The part of a city's maintenance that it pays for lying overseas.
pub fn colonial_maintenance(world: &World, city: &City) -> i32 {
    maintenance(world, city, city.effects()) - maintenance::at_home(world, city)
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
        expenses: raised(costs, calendar::inflation(world, id)),
        unit_upkeep,
        unit_cost_percent: (100 * i64::from(unit_upkeep) / i64::from(costs.max(1))).clamp(0, 100) as i32,
        ..Accounts::default()
    }
}
