//! What points show without a spy, while they reach a price.

use crate::map::sight;
use crate::systems::espionage::prices;
use crate::systems::espionage::prices::Scene;
use regent_rules::{SpyAct, SpyMission};
use regent_world::{City, Lookout, PlayerId, TileId, World};

/// Points move slowly, and a review prices every foreign city.
const REVIEW_TURNS: i32 = 5;

/// `tile` is that of the city, for a mission against one.
pub fn affords(world: &World, player: PlayerId, target: PlayerId, act: SpyAct, tile: Option<TileId>) -> bool {
    let points = world.players.relation(player, target).spying.points;
    let theirs = world.players.relation(target, player).spying.points;
    let scene = Scene { player, target, tile, turns_still: 0 };
    let is_open = |it: &&SpyMission| it.act == Some(act) && it.cost >= 0 && world.players[player].techs.allows(it.tech);
    points > 0
        && world.rules.spy_missions.values().filter(is_open).any(|it| prices::price(world, scene, it, theirs) <= points)
}

/// Ends the turn's flights, and now and then looks again at which cities the player's points let it see.
pub fn review_lookouts(world: &mut World, id: PlayerId) {
    sight::drop_lookouts(world, id, |lookout| lookout.is_flight);
    if world.rules.spy_missions.is_empty() || world.turn % REVIEW_TURNS != 0 {
        return;
    }
    let player = &world.players[id];
    let cities = player.met.minus(player.teammates).iter().flat_map(|other| world.cities_of(other));
    let is_seen = |city: &&City| {
        player.knowledge.revealed.contains(city.tile)
            && affords(world, id, city.owner, SpyAct::SeeCity, Some(city.tile))
    };
    let seen: Vec<Lookout> =
        cities.filter(is_seen).map(|city| Lookout { tile: city.tile, range: 1, is_flight: false }).collect();
    sight::drop_lookouts(world, id, |lookout| !seen.contains(lookout));
    seen.into_iter().for_each(|lookout| sight::add_lookout(world, id, lookout));
}
