//! A city's culture wins one unowned tile at a time, and gold buys more.

use crate::lumps;
use crate::refusal::{Check, require};
use crate::systems::borders;
use crate::systems::terrain::by_effects;
use regent_rules::formula::raised;
use regent_rules::{Basis, Id, Occasion, Stat, TileKind, Yield};
use regent_world::{City, CityId, TileId, World};

/// A rival's claim to the tile ends.
pub fn claim(world: &mut World, id: CityId, tile: TileId) {
    let map = &mut world.map;
    let is_claimed = map.claimant(tile).is_some();
    for other in world.cities.values_mut().filter(|_| is_claimed) {
        if let Some(place) = other.claims.iter().position(|&(claimed, _)| claimed == tile) {
            other.claims.remove(place);
            let slot = map.slot(tile, other.owner);
            map.claims[slot] -= 1;
        }
    }
    let city = &mut world.cities[id];
    city.claims.push((tile, map.grid.distance(city.tile, tile)));
    let slot = map.slot(tile, city.owner);
    map.claims[slot] += 1;
    map.dispute(tile);
}

/// Pays what the city's effects give for each kind that the tile is.
pub fn pay_for_tile(world: &mut World, id: CityId, tile: TileId, occasion: fn(TileKind) -> Occasion) {
    let city = &world.cities[id];
    let due = city.effects().gains.iter().filter_map(|(basis, _)| match *basis {
        Basis::Event(it) | Basis::EventByEra(it) => match it {
            Occasion::TileSettled(kind)
            | Occasion::TileConquered(kind)
            | Occasion::TileClaimed(kind)
            | Occasion::TileSeized(kind) => Some(kind).filter(|_| occasion(kind) == it),
            _ => None,
        },
        _ => None,
    });
    let due: Vec<TileKind> =
        due.filter(|&kind| by_effects::is_of_kind(world, city.owner, tile, &world.map.surface[tile], kind)).collect();
    due.into_iter().for_each(|kind| lumps::pay_in_city(world, id, occasion(kind)));
}

pub fn pay_for_land(world: &mut World, id: CityId, occasion: fn(TileKind) -> Occasion) {
    for (tile, _) in world.cities[id].claims.clone() {
        pay_for_tile(world, id, tile, occasion);
    }
}

/// A new city has its own tile and the free ones round it.
pub fn claim_first_ring(world: &mut World, id: CityId) {
    let centre = world.cities[id].tile;
    claim(world, id, centre);
    for tile in world.map.grid.neighbours(centre) {
        if world.map.claimant(tile).is_none() {
            claim(world, id, tile);
        }
    }
}

/// The unowned tiles that touch the city's own, within a reach.
pub fn frontier<'a>(world: &'a World, city: &'a City, reach: i32) -> impl Iterator<Item = TileId> + 'a {
    let map = &world.map;
    let touches = |tile| {
        map.grid
            .neighbours(tile)
            .any(|near| map.surface[near].owner == Some(city.owner) && city.claims.iter().any(|it| it.0 == near))
    };
    map.grid.within(city.tile, reach).filter(move |&tile| map.surface[tile].owner.is_none() && touches(tile))
}

/// The lowest is taken first.
fn rank(world: &World, city: &City, tile: TileId) -> i32 {
    let rules = world.rules;
    let defines = &rules.defines.borders;
    let (land, feature) = (&world.map.land[tile], world.map.surface[tile].feature);
    let bonus = world.known_bonus(city.owner, tile);
    let ring = world.map.grid.distance(city.tile, tile);
    let for_bonus = bonus
        .map(|it| &rules.bonuses[it])
        .map(|it| defines.for_resource / if it.is_strategic || it.happiness > 0 { 1 } else { 2 });
    defines.for_distance * ring
        + for_bonus.unwrap_or(defines.for_water * i32::from(land.is_water()))
        + defines.for_wonder * i32::from(feature.is_some_and(|it| rules.features[it].is_wonder))
        + defines.for_yield * land.natural_yields(rules, feature, bonus).sum().min(1000)
        + 2 * defines.for_ring * i32::from(ring > world.map.grid.city_reach())
}

pub fn take_next_tile(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    if let Some(tile) =
        frontier(world, city, world.rules.defines.borders.reach).min_by_key(|&tile| rank(world, city, tile))
    {
        claim(world, id, tile);
        borders::settle_borders(world);
    }
}

pub fn border_cost(world: &World, city: &City) -> i32 {
    world.formulas(city.owner).border_cost(city.expansions[0], city.effects()[Stat::BorderCost])
}

pub fn grow_borders(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let rates = city.output.rates(world.players[city.owner].sliders);
    let gained = raised(rates[Yield::Culture].saturating_add(rates[Yield::Borders]), city.effects()[Stat::BorderRate]);
    let cost = border_cost(world, city);
    let city = &mut world.cities[id];
    let culture = &mut city.culture[city.owner.index()];
    *culture = culture.saturating_add(rates[Yield::Culture].saturating_mul(100)).max(0);
    city.stores.border_culture = city.stores.border_culture.saturating_add(gained);
    if city.stores.border_culture >= cost {
        city.stores.border_culture -= cost;
        city.expansions[0] += 1;
        take_next_tile(world, id);
        lumps::pay_in_city(world, id, Occasion::BorderGrowth);
    }
}

pub fn tile_price(world: &World, city: &City, tile: TileId) -> i32 {
    let ring = world.map.grid.distance(city.tile, tile);
    world.formulas(city.owner).tile_price(city.expansions[1], ring, city.effects()[Stat::TilePrice])
}

pub fn for_sale<'a>(world: &'a World, city: &'a City) -> impl Iterator<Item = TileId> + 'a {
    let is_sold = world.rules.systems.borders == regent_rules::BorderSystem::Tiles && !city.is_puppet;
    frontier(world, city, if is_sold { world.rules.defines.borders.buying_reach } else { 0 })
}

pub fn check_tile(world: &World, city: &City, tile: TileId) -> Check {
    require(for_sale(world, city).any(|it| it == tile), "the city cannot buy that tile")?;
    require(tile_price(world, city, tile) <= world.players[city.owner].gold, "there is too little gold")
}

pub fn buy_tile(world: &mut World, id: CityId, tile: TileId) {
    let price = tile_price(world, &world.cities[id], tile);
    world.players[world.cities[id].owner].add_gold(-price);
    world.cities[id].expansions[1] += 1;
    claim(world, id, tile);
    borders::settle_borders(world);
    lumps::pay_in_city(world, id, Occasion::TileBought);
}

/// An improvement takes the tiles near it for its builder's nearest city, even a rival's.
pub fn seize(world: &mut World, player: regent_world::PlayerId, centre: TileId, reach: i32) {
    let grid = &world.map.grid;
    let Some(id) = world.cities_of(player).min_by_key(|city| grid.distance(city.tile, centre)).map(|city| city.id)
    else {
        return;
    };
    let is_open =
        |&tile: &TileId| world.map.surface[tile].owner != Some(player) && world.map.surface[tile].city.is_none();
    for tile in grid.within(centre, reach).filter(is_open).collect::<Vec<_>>() {
        pay_for_tile(
            world,
            id,
            tile,
            if world.map.surface[tile].owner.is_some() { Occasion::TileSeized } else { Occasion::TileClaimed },
        );
        claim(world, id, tile);
    }
    borders::settle_borders(world);
}
