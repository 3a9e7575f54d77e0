//! A tech takes a least and a most number of turns.

use crate::systems::research::{techs, tree};
use regent_rules::formula::percent;
use regent_world::{PlayerId, World};

/// Only a turn with beakers counts, and none are carried over.
pub fn fund_research(world: &mut World, id: PlayerId, beakers: i32) {
    let Some(tech) = world.players[id].research.filter(|_| beakers > 0) else { return };
    let beakers = percent(beakers, tree::research_modifier(world, id, tech));
    let cost = tree::tech_cost(world, id, tech);
    let player = &mut world.players[id];
    let [least, most] = world.rules.defines.research_turns;
    let turns = 1 + player.funded.filter(|&(funded, _)| funded == tech).map_or(0, |(_, turns)| turns);
    player.funded = Some((tech, turns));
    player.beakers[tech] = player.beakers[tech].saturating_add(beakers);
    if turns >= most || (turns >= least && player.beakers[tech] >= cost) {
        techs::learn(world, id, tech);
    }
}
