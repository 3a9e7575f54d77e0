//! A share of the world's land and people.

use super::rule::Rule;
use crate::prelude::*;

pub const RULE: Rule = Rule { name: "domination", kind: VictoryKind::Domination, values: 3, is_met };
/// The two percents are fixed.
pub const SHARES: Rule = Rule { name: "shares", values: 2, ..RULE };

/// The percents of the land and of the people that a condition needs, if it is one of these.
pub fn needed(game: &Game, id: PlayerId, condition: &Condition) -> Option<[i32; 2]> {
    if condition.name != RULE.name {
        return (condition.name == SHARES.name).then(|| condition.values());
    }
    let [land, least_land, population_lead] = condition.values();
    let rivals = game.living.minus(game.team(id)).iter();
    let runner_up = rivals.map(|rival| game.shared_total(rival, |it| it.population)).max().unwrap_or(0);
    let land = least_land.max(land.saturating_sub(2 * game.seats_ever));
    Some([land, game.in_percent(0, runner_up)[1].saturating_add(population_lead)])
}

fn is_met(game: &Game, id: PlayerId, _: VictoryId, condition: &Condition) -> bool {
let held = game.in_percent(game.shared_total(id, |it| it.land), game.shared_total(id, |it| it.population));
needed(game, id, condition).is_some_and(|needed| held[0] >= needed[0] && held[1] >= needed[1])
}
