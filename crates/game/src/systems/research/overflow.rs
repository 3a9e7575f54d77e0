//! Spare beakers carry over to the next tech.

use crate::systems::research::{techs, tree};
use regent_world::{PlayerId, World};

pub fn research_with_overflow(world: &mut World, id: PlayerId, beakers: i32) {
    let player = &world.players[id];
    let formulas = world.formulas(id);
    let stored = player.research_overflow;
    world.players[id].research_overflow = match player.research {
        None => stored.saturating_add(formulas.research_rate(beakers, 100)),
        Some(tech) => {
            let modifier = tree::research_modifier(world, id, tech);
            let progress =
                formulas.research_rate(beakers, modifier).saturating_add(formulas.spent_overflow(stored, modifier));
            formulas.stored_overflow(techs::add_beakers(world, id, tech, progress), modifier)
        }
    };
}
