//! So many cities reach a level of culture.

use super::rule::Rule;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "culture", kind: VictoryKind::Culture, values: 2, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
    let [level, cities] = condition.values();
    world.players.team(id).iter().flat_map(|member| world.cities_of(member)).filter(|city| city.reach >= level).count()
        as i32
        >= cities.max(1)
}
