//! The best score when the calendar ends.

use super::rule::Rule;
use crate::score;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "time", kind: VictoryKind::Time, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    let mut rivals = world.living.minus(world.players.team(id)).iter();
    let score =
        |player| world.players.team(player).iter().map(|member| i64::from(score::score(world, member))).sum::<i64>();
    world.turn >= world.formulas(id).game_length() && rivals.all(|rival| score(rival) < score(id))
}
