//! The reward for sailing round the world.

use crate::empire::effects;
use regent_world::{PlayerId, World};

/// The first player to have seen every longitude gets faster ships.
pub fn test_circumnavigation(world: &mut World, player: PlayerId) {
    if world.rules.systems.circumnavigation
        && !world.circumnavigated
        && world.living.contains(player)
        && !world.players[player].knowledge.columns.contains(&false)
    {
        world.circumnavigated = true;
        world.players[player].circumnavigated = true;
        effects::refresh_empire(world, player);
    }
}
