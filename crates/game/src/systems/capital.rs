//! A new capital for a player that has lost its own.

use crate::systems::production::completion;
use regent_world::{GameOption, PlayerId, World};

/// Under Complete Kills a player may lose every city and then gain one, which becomes its capital.
pub fn crown_if_returned(world: &mut World, id: PlayerId) {
    let player = &world.players[id];
    if player.has_lost_capital && player.capital.is_none() && world.settings.has(GameOption::CompleteKills) {
        crown_largest_city(world, id);
    }
}

pub fn crown_largest_city(world: &mut World, player: PlayerId) {
    let roster = &world.rules.civs[world.players[player].civ].buildings;
    let palace = world.rules.standard.capital_building.and_then(|class| roster[class]);
    if let Some((heir, palace)) =
        world.cities_of(player).max_by_key(|city| city.population).map(|city| city.id).zip(palace)
    {
        completion::construct(world, heir, palace);
    }
}
