//! When war and peace are allowed.

use crate::map::contact;
use crate::refusal::{Check, require};
use crate::teams;
use regent_rules::formula::Role;
use regent_world::{GameOption, PlayerId, Players, Settings, World};

pub fn is_endless_war(settings: &Settings, players: &Players, one: PlayerId, other: PlayerId) -> bool {
    settings.has(GameOption::AlwaysWar)
        && teams::bloc(players, one)
            .joined(teams::bloc(players, other))
            .iter()
            .any(|side| players[side].role == Role::Human)
}

pub fn check_war(world: &World, player: PlayerId, target: PlayerId) -> Check {
    contact::check_met(&world.players, player, target)?;
    require(world.players[player].vassalage.is_none(), "a vassal starts no war")?;
    check_hostility(world, player, target)
}

/// What would bar a war even to a free player who had met the target.
pub fn check_hostility(world: &World, player: PlayerId, target: PlayerId) -> Check {
    require(world.settings.allows_wars(), "the game has no wars")?;
    require(!world.players.at_war(player, target), "they are already at war")?;
    require(!teams::bloc(&world.players, player).contains(target), "that is an ally or a vassal")?;
    let is_free = |other| world.players.relation(player, other).treaty_until <= world.turn;
    require(teams::bloc(&world.players, target).iter().all(is_free), "a peace treaty is in force")
}

pub fn check_peace(settings: &Settings, players: &Players, one: PlayerId, other: PlayerId) -> Check {
    require(players.at_war(one, other), "they are not at war")?;
    require([one, other].iter().all(|&side| players[side].vassalage.is_none()), "a vassal makes no peace")?;
    let is_fixed = settings.has(GameOption::NoChangingWarPeace);
    require(!is_fixed && !is_endless_war(settings, players, one, other), "this war cannot end")
}
