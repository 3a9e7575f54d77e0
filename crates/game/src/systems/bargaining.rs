//! What a level does to deals: AIs give each other a discount, and ask more of a human.

use regent_rules::formula::{Role, raised};
use regent_rules::{BargainingSystem, Ruleset};
use regent_world::{PlayerId, Players, Settings, World};

/// A thing's value to its receiver, with the mark-up that an AI puts on it for a human.
pub fn marked_up(world: &World, receiver: PlayerId, giver: PlayerId, value: i32) -> i32 {
    let roles = [receiver, giver].map(|side| world.players[side].role);
    if world.rules.systems.bargaining != BargainingSystem::Markup || roles != [Role::Human, Role::Ai] {
        return value;
    }
    raised(value, world.formulas(giver).markup(world.rules.civs[world.players[giver].civ].aggression))
}

/// The share of what it gives that a leader wants back from another, where the level sets one.
pub fn trade_share(
    rules: &Ruleset,
    settings: &Settings,
    players: &Players,
    one: PlayerId,
    other: PlayerId,
) -> Option<(i64, i64)> {
    let are_ais = [one, other].iter().all(|&side| players[side].role == Role::Ai);
    let rate = rules.levels[settings.scale.level].ai.trade_rate;
    let share = if are_ais { (100, rate.into()) } else { (1, 1) };
    (rules.systems.bargaining == BargainingSystem::Markup).then_some(share)
}
