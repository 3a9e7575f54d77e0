//! A turn's income and expenses.

pub mod deficit;
pub mod income;
pub mod sliders;

use regent_rules::EmpireCostSystem;
use regent_world::{PlayerId, World};

pub fn collect_income(world: &mut World, player: PlayerId) {
    match world.rules.systems.empire_cost {
        EmpireCostSystem::Maintenance | EmpireCostSystem::Corruption => sliders::collect_by_sliders(world, player),
        EmpireCostSystem::Supply if world.living.contains(player) => deficit::collect_yields(world, player),
        EmpireCostSystem::Supply => {}
    }
}
