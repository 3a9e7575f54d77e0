//! An assembly elects the winner.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "vote", kind: VictoryKind::Diplomatic, values: 0, is_met };

fn is_met(game: &Game, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
game.elected == Some(id)
}
