//! The best score when the calendar ends.

use super::rule::Rule;
use crate::score;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "time", kind: VictoryKind::Time, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    let mut rivals = world.living.without(id).iter();
    world.turn >= world.formulas(id).game_length()
        && rivals.all(|rival| score::score(world, rival) < score::score(world, id))
}
