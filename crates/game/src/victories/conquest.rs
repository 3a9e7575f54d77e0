//! No rival is left but allies and vassals.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "conquest", kind: VictoryKind::Conquest, values: 0, is_met };

fn is_met(game: &Game, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
game.settings.players > 1 && game.sovereign(id) == id && game.living.minus(game.bloc(id)).is_empty()
}
