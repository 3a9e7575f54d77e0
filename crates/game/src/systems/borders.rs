//! A city's culture, how far it reaches, and who owns each tile.

use crate::map::{contact, sight, surface};
use crate::systems::culture_paths;
use crate::systems::finds::huts;
use crate::units::eviction;
use regent_rules::{BorderSystem, Id, Ruleset, Table, Yield};
use regent_world::{City, CityId, Map, Order, PlayerId, PlayerSet, Stale, TileId, World};

pub fn add_city_culture(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let hundredths = city.output.commerce(world.players[city.owner].sliders)[Yield::Culture];
    let reach = city.reach;
    gain_culture(world, id, hundredths);
    radiate_culture(world.rules, &mut world.map, &world.cities, id, hundredths / 100);
    // An expansion cancels an order for culture, and the hammer step then runs on the next order.
    let city = &mut world.cities[id];
    if city.reach > reach
        && matches!(city.order(), Some(Order::Process(it)) if world.rules.processes[it].percents[Yield::Culture] > 0)
    {
        city.queue.remove(0);
    }
}

pub fn gain_culture(world: &mut World, id: CityId, hundredths: i32) {
    let city = &mut world.cities[id];
    let culture = &mut city.culture[city.owner.index()];
    *culture = culture.saturating_add(hundredths).max(0);
    if world.rules.systems.leader_growth.is_some() {
        world.players[city.owner].culture_made += i64::from(hundredths.max(0) / 100);
    }
    update_reach(world, id);
}

pub fn update_reach(world: &mut World, id: CityId) {
    if world.rules.systems.borders == BorderSystem::Tiles {
        return;
    }
    let city = &world.cities[id];
    let culture = city.culture[city.owner.index()] / 100;
    let reach = if city.resistance > 0 { 0 } else { world.settings.culture_level(world.rules, culture) };
    if reach != city.reach {
        world.cities[id].stale |= Stale::EFFECTS;
        set_reach(world.rules, &mut world.map, &mut world.cities, id, reach);
    }
}

/// Sets how far a city's culture reaches; 0 gives up every claim.
pub fn set_reach(rules: &Ruleset, map: &mut Map, cities: &mut Table<CityId, City>, id: CityId, reach: i32) {
    let city = &mut cities[id];
    for (tile, _) in city.claims.drain(..) {
        let slot = map.slot(tile, city.owner);
        map.claims[slot] -= 1;
        map.dispute(tile);
    }
    city.reach = reach;
    let area = map.land[city.tile].area;
    let workable = |tile| map.grid.city_tiles(tile).any(|near| map.land[near].area == area);
    let rings = match rules.systems.culture_paths {
        Some(paths) => culture_paths::rings(rules, map, paths, city.tile, reach),
        None => map.grid.within(city.tile, reach).map(|it| (it, map.grid.distance(city.tile, it).max(1))).collect(),
    };
    city.claims.extend(rings.into_iter().filter(|&(tile, ring)| ring <= reach && workable(tile)));
    for &(tile, _) in &city.claims {
        let slot = map.slot(tile, city.owner);
        map.claims[slot] += 1;
        map.dispute(tile);
    }
}

/// Where culture wins single tiles, a city keeps them through a change of owner: they count for it, or with -1 cease to.
pub fn count_claims(map: &mut Map, city: &City, sign: i16) {
    for &(tile, _) in &city.claims {
        let slot = map.slot(tile, city.owner);
        map.claims[slot] = map.claims[slot].wrapping_add_signed(sign);
        map.dispute(tile);
    }
}

/// One turn of a city's culture on the tiles that it reaches.
pub fn radiate_culture(rules: &Ruleset, map: &mut Map, cities: &Table<CityId, City>, id: CityId, rate: i32) {
    let city = &cities[id];
    if city.culture[city.owner.index()] > 0 {
        for &(tile, ring) in &city.claims {
            let amount = rules.defines.culture_per_ring * (city.reach - ring) + rate + 1;
            map.add_culture(tile, city.owner, amount);
        }
    }
}

pub fn rightful_owner(world: &World, tile: TileId) -> Option<PlayerId> {
    let city_owner = world.city_at(tile).map(|city| city.owner);
    let claimant = || world.map.claimant(tile).map(|claimant| masters_claim(world, claimant, tile).unwrap_or(claimant));
    city_owner.or_else(claimant).or_else(|| world.map.encloser(tile))
}

/// A master takes its vassal's tile if one of its own cities could work it, and its culture is there.
fn masters_claim(world: &World, vassal: PlayerId, tile: TileId) -> Option<PlayerId> {
    let master = world.players[vassal].vassalage?.master;
    let is_workable =
        || world.map.grid.city_tiles(tile).filter_map(|near| world.city_at(near)).any(|city| city.owner == master);
    (world.map.claims(tile, master) > 0 && world.map.culture(tile)[master.index()] > 0 && is_workable())
        .then_some(master)
}

/// Has the next settling of borders look again at all that these players hold.
pub fn redraw_holdings(world: &mut World, players: PlayerSet) {
    let map = &mut world.map;
    players.iter().for_each(|player| map.disputed.extend(map.holdings[player].tiles.iter()));
}

/// Gives every disputed tile to its rightful owner.
pub fn settle_borders(world: &mut World) {
    while let Some(tile) = world.map.disputed.pop() {
        let owner = rightful_owner(world, tile);
        if owner != world.map.surface[tile].owner {
            set_tile_owner(world, tile, owner);
            world.map.disputed.extend(world.map.grid.sides(tile));
        }
    }
}

fn set_tile_owner(world: &mut World, tile: TileId, owner: Option<PlayerId>) {
    let before = world.map.surface[tile].owner;
    let land = world.map.land[tile];
    for (player, change) in [(before, -1), (owner, 1)] {
        if let Some(player) = player {
            world.map.owned_tiles[land.area] += change;
            world.players[player].land += change * i32::from(!land.is_water());
        }
    }
    world.map.tiles[tile].owned_since = world.turn;
    surface::alter(world, tile, |surface| surface.owner = owner);
    sight::pass_territory_sight(world, tile, before, owner);
    assign_tile(world, tile);
    if let Some(owner) = owner {
        contact::meet_all(world, owner, world.map.watchers[tile]);
        huts::open_hut(world, owner, tile, None);
    }
    eviction::evict_trespassers(world, tile);
}

/// The owner's nearest city in reach, and of two as near the earlier founded.
pub fn rightful_city(world: &World, tile: TileId) -> Option<CityId> {
    let grid = &world.map.grid;
    let near = grid.city_tiles(tile).filter_map(|near| world.city_at(near));
    near.filter(|city| Some(city.owner) == world.map.surface[tile].owner)
        .min_by_key(|city| (grid.distance(tile, city.tile), city.id))
        .map(|city| city.id)
}

pub fn assign_tile(world: &mut World, tile: TileId) {
    let city = rightful_city(world, tile);
    if world.map.tiles[tile].assigned != city {
        world.mark_tile_stale(tile);
        world.map.tiles[tile].assigned = city;
        world.mark_tile_stale(tile);
    }
}
