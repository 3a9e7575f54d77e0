//! When and where barbarians appear, and what they know.

pub mod camps;
pub mod hordes;
pub mod roaming;
pub mod spawns;
pub mod wilds;

use crate::systems::research::{techs, tree};
use regent_rules::BarbarianSystem;
use regent_rules::formula::percent;
use regent_world::{GameOption, World};

pub fn barbarian_research(world: &mut World) {
    let barbarians = world.players.barbarians();
    let alive = world.living.len().max(1) as i32;
    for tech in world.rules.techs.ids() {
        let knowers = world.living.shared(world.tech_knowers[tech]);
        if knowers.is_empty() || world.players[barbarians].techs.contains(tech) {
            continue;
        }
        let share = world.rules.defines.barbarian_tech_percent.saturating_mul(knowers.len() as i32) / alive;
        if share > 0 {
            techs::add_beakers(world, barbarians, tech, percent(tree::tech_cost(world, barbarians, tech), share));
        }
    }
}

pub fn run_barbarians(world: &mut World) {
    if world.settings.has(GameOption::NoBarbarians) {
        return;
    }
    match world.rules.systems.barbarians {
        BarbarianSystem::Roaming => {
            roaming::found_barbarian_city(world);
            roaming::spawn_barbarians(world);
        }
        BarbarianSystem::Hordes => hordes::tend_horde_camps(world),
        BarbarianSystem::Camps => camps::tend_camps(world),
    }
}
