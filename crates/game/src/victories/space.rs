//! A spaceship arrives.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "space", kind: VictoryKind::Space, values: 0, is_met };

fn is_met(game: &Game, id: PlayerId, victory: VictoryId, _: &Condition) -> bool {
game.players[id].voyage.is_some_and(|voyage| voyage.victory == victory && voyage.arrival <= game.turn)
}
