//! A share of the world's land and people.

use super::rule::Rule;
use crate::teams;
use regent_rules::{Condition, VictoryId};
use regent_world::{Map, PlayerId, Players, VictoryKind, World};

pub const RULE: Rule = Rule { name: "domination", kind: VictoryKind::Domination, values: 3, is_met };
/// The two percents are fixed.
pub const SHARES: Rule = Rule { name: "shares", values: 2, ..RULE };

/// The percents of the land and of the people that a condition needs, if it is one of these.
pub fn needed(world: &World, id: PlayerId, condition: &Condition) -> Option<[i32; 2]> {
    if condition.name != RULE.name {
        return (condition.name == SHARES.name).then(|| condition.values());
    }
    let [land, least_land, population_lead] = condition.values();
    let rivals = world.living.minus(world.players.team(id)).iter();
    let runner_up =
        rivals.map(|rival| teams::shared_total(&world.players, rival, |it| it.population)).max().unwrap_or(0);
    let land = least_land.max(land.saturating_sub(2 * teams::teams_ever(world)));
    Some([land, in_percent(&world.map, &world.players, 0, runner_up)[1].saturating_add(population_lead)])
}

fn is_met(world: &World, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
    let held = in_percent(
        &world.map,
        &world.players,
        teams::shared_total(&world.players, id, |it| it.land),
        teams::shared_total(&world.players, id, |it| it.population),
    );
    needed(world, id, condition).is_some_and(|needed| held[0] >= needed[0] && held[1] >= needed[1])
}

/// As percents of the world's land and people.
pub fn in_percent(map: &Map, players: &Players, land: i32, population: i32) -> [i32; 2] {
    let world = players.values().map(|player| player.population).sum::<i32>();
    [100 * land / (map.land_tiles.len() as i32).max(1), 100 * population / world.max(1)]
}
