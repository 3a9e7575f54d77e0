//! Beakers going into techs.

pub mod catch_up;
pub mod deadlines;
pub mod eras;
pub mod overflow;
pub mod techs;
pub mod tree;

use regent_rules::ResearchSystem;
use regent_rules::formula::Role;
use regent_world::{PlayerId, World};

pub fn collect_research(world: &mut World, id: PlayerId, beakers: i32) {
    let player = &world.players[id];
    if !player.has_settled || player.anarchy_turns > 0 || player.role == Role::Barbarian {
        return;
    }
    match world.rules.systems.research {
        ResearchSystem::Overflow => overflow::research_with_overflow(world, id, beakers),
        ResearchSystem::Deadlines => deadlines::fund_research(world, id, beakers),
    }
}
