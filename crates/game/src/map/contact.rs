//! Players meet when one sees the other's units or land.

use crate::refusal::{Check, require};
use regent_rules::Id;
use regent_world::{Player, PlayerId, PlayerSet, Players, World};

#[inline]
pub fn meet_all(world: &mut World, player: PlayerId, others: PlayerSet) {
    for other in others.shared(world.living).minus(world.players[player].met).without(player).iter() {
        if world.living.contains(player) {
            for (one, other) in
                world.players.team(player).pairs_with(world.players.team(other)).filter(|(one, other)| one != other)
            {
                for_both(&mut world.players, one, other, |side, other| side.met.set(other, true));
            }
        }
    }
}

pub fn for_both(players: &mut Players, one: PlayerId, other: PlayerId, change: impl Fn(&mut Player, PlayerId)) {
    change(&mut players[one], other);
    change(&mut players[other], one);
}

pub fn check_met(players: &Players, player: PlayerId, other: PlayerId) -> Check {
    require(other.index() < players.len() && players[player].met.contains(other), "that player has not been met")
}
