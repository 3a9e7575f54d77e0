//! The best score when the calendar ends.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "time", kind: VictoryKind::Time, values: 0, is_met };

fn is_met(game: &Game, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
let mut rivals = game.living.without(id).iter();
game.turn >= game.formulas(id).game_length() && rivals.all(|rival| game.score(rival) < game.score(id))
}
