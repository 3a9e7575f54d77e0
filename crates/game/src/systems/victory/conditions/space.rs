//! A spaceship arrives.

use super::rule::Rule;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "space", kind: VictoryKind::Space, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, victory: VictoryId, _: &Condition) -> bool {
    world.players[id].voyage.is_some_and(|voyage| voyage.victory == victory && voyage.arrival <= world.turn)
}
