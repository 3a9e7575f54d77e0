//! No rival is left but allies and vassals.

use super::rule::Rule;
use crate::teams;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "conquest", kind: VictoryKind::Conquest, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    world.settings.players > 1
        && world.players.sovereign(id) == id
        && world.living.minus(teams::bloc(&world.players, id)).is_empty()
}
