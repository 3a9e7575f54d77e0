//! So many cities reach a level of culture.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "culture", kind: VictoryKind::Culture, values: 2, is_met };

fn is_met(game: &Game, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
let [level, cities] = condition.values();
game.cities_of(id).filter(|city| city.reach >= level).count() as i32 >= cities.max(1)
}
