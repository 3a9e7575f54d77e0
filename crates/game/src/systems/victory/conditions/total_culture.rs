//! So much culture in one city, or in all together and twice any rival's.

use super::rule::Rule;
use regent_rules::{Condition, Id, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "total-culture", kind: VictoryKind::Culture, values: 2, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
    let [in_one, in_all] = condition.values().map(i64::from);
    let culture = |side| world.cities_of(side).map(move |city| i64::from(city.culture[side.index()]) / 100);
    let total: i64 = culture(id).sum();
    let mut rivals = world.living.without(id).iter();
    culture(id).any(|own| own >= in_one)
        || (total >= in_all && rivals.all(|rival| total >= 2 * culture(rival).sum::<i64>()))
}
