//! A culture is influential over every other, and has built the projects that ask for that.

use super::rule::Rule;
use crate::tourism;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "influence", kind: VictoryKind::Culture, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    let player = &world.players[id];
    world.rules.projects.iter().all(|(id, project)| !project.needs_influence || player.projects[id] > 0)
        && player.ideology(world.rules).is_some()
        && tourism::sways_the_world(world, id)
}
