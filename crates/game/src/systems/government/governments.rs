//! One government at a time, with anarchy of a rolled length between two.

use crate::systems::empire_cost::corruption;
use regent_rules::formula::{ANARCHY_ROLL, Formulas};
use regent_rules::{Id, Stat};
use regent_world::{Draw, PlayerId, World};

/// The turns that a revolution would lose. A player who only asks is told those of the middle roll.
pub fn anarchy_lost(world: &World, id: PlayerId, formulas: Formulas, is_rolled: bool) -> i32 {
    let roll = if is_rolled { world.dice(Draw::Anarchy, id.index()).below(ANARCHY_ROLL) } else { ANARCHY_ROLL / 2 };
    let empire_factors = corruption::empire_factors(&world.players, id, world.government(id));
    formulas.anarchy_length(&empire_factors, world.players[id].effects().has(Stat::ShortAnarchy), roll) - 1
}
