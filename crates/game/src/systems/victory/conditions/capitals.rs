//! Every civilization's first capital is held.

use super::rule::Rule;
use regent_rules::{Condition, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

pub const RULE: Rule = Rule { name: "capitals", kind: VictoryKind::Domination, values: 0, is_met };

fn is_met(world: &World, id: PlayerId, _: VictoryId, _: &Condition) -> bool {
    let capitals = world.cities.values().filter(|city| city.alive && city.was_first_capital);
    let mut capitals = capitals.filter(|city| {
        city.founder.is_some_and(|it| !world.city_states.contains(it) && it != world.players.barbarians())
    });
    world.settings.players > 1
        && world.living.iter().all(|player| world.players[player].has_settled)
        && capitals.all(|city| world.players.team(id).contains(city.owner))
}
