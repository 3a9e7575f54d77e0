//! So much culture in one city, or in all together and twice any rival's.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "total-culture", kind: VictoryKind::Culture, values: 2, is_met };

fn is_met(game: &Game, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
let [in_one, in_all] = condition.values().map(i64::from);
let culture = |side| game.cities_of(side).map(move |city| i64::from(city.culture[side.index()]) / 100);
let total: i64 = culture(id).sum();
let mut rivals = game.living.without(id).iter();
culture(id).any(|own| own >= in_one) || (total >= in_all && rivals.all(|rival| total >= 2 * culture(rival).sum::<i64>()))
}
