//! What a mission costs against a player, a city or a tile.

use crate::systems::espionage::points;
use crate::systems::religion;
use regent_rules::formula::{CityWatch, SpyFactors, percent};
use regent_rules::{Id, SpyMission, Stat};
use regent_world::{City, PlayerId, TileId, World};

/// Where a mission is run.
#[derive(Clone, Copy)]
pub struct Scene {
    pub player: PlayerId,
    pub target: PlayerId,
    pub tile: Option<TileId>,
    pub turns_still: i32,
}

/// `amount` is what the mission acts on.
pub fn price(world: &World, scene: Scene, mission: &SpyMission, amount: i32) -> i32 {
    let Scene { player, target, tile, turns_still } = scene;
    let players = &world.players;
    let counter = players.relation(target, player).spying;
    let from_capital =
        world.capital_tile(player).zip(tile).map(|(capital, tile)| world.map.grid.distance(capital, tile));
    let factors = SpyFactors {
        city: tile
            .and_then(|tile| world.city_at(tile))
            .filter(|_| mission.targets_city)
            .map(|city| watch(world, player, city)),
        distance: if tile.is_some() { from_capital.unwrap_or(world.map.grid.max_distance()) } else { 0 },
        max_distance: world.map.grid.max_distance(),
        turns_still,
        own_spending: points::spending(players, player),
        their_spending: points::spending(players, target),
        counter_percent: (counter.counter_turns > 0 && counter.counter_percent > 0).then_some(counter.counter_percent),
    };
    let formulas = world.formulas(player);
    let price = percent(formulas.spy_base_price(mission, amount), formulas.spy_price_percent(&factors));
    price.saturating_mul(players.team(player).len() as i32).max(0)
}

fn watch(world: &World, player: PlayerId, city: &City) -> CityWatch {
    let faith = world.players[player].state_religion().filter(|&it| city.religions.contains(it));
    CityWatch {
        population: city.population,
        has_trade_route: world.players[player].markets.contains(&city.tile),
        shares_faith: faith.is_some() && faith != world.players[city.owner].state_religion(),
        under_holy_city: faith.is_some_and(|it| religion::holds_holy_city(world, player, it)),
        own_culture: city.culture[player.index()] / 100,
        their_culture: city.culture[city.owner.index()] / 100,
        defense: city.effects()[Stat::EspionageDefense],
    }
}
