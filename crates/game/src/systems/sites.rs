//! Where a city may stand.

use crate::refusal::{Check, require};
use regent_rules::formula::Role;
use regent_world::{GameOption, PlayerId, Players, Settings, TileId, World};

/// The One-City Challenge binds the humans alone.
pub fn has_its_one_city(settings: &Settings, players: &Players, player: PlayerId) -> bool {
    let player = &players[player];
    player.role == Role::Human && settings.has(GameOption::OneCityChallenge) && !player.cities.is_empty()
}

pub fn check_site(world: &World, player: PlayerId, site: TileId) -> Check {
    require(!has_its_one_city(&world.settings, &world.players, player), "the player may have only one city")?;
    let map = &world.map;
    require(map.land[site].allows_city(world.rules, map.surface[site].feature), "no city can stand on that ground")?;
    require(map.surface[site].owner.is_none_or(|owner| owner == player), "the tile is someone else's")?;
    let mut near = map.grid.within(site, world.rules.defines.min_city_range);
    require(
        !near.any(|tile| map.surface[tile].city.is_some() && map.land[tile].area == map.land[site].area),
        "another city is too close",
    )
}
