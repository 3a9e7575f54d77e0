//! An assembly elects the winner.

use super::rule::Rule;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "vote", kind: VictoryKind::Diplomatic, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    world.elected == Some(id)
}
