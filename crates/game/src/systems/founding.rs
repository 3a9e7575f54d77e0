//! How cities join and leave an empire.

use crate::empire::{effects, resources};
use crate::map::surface;
use crate::systems::city::{output, population};
use crate::systems::production::{completion, orders};
use crate::systems::{borders, capital, tile_borders};
use crate::units::starting;
use crate::{events, requirements};
use regent_rules::formula::Role;
use regent_rules::{BorderSystem, Building, BuildingId, Id, Occasion, RouteId, Ruleset, Stat, Table, UnitTypeId};
use regent_world::{City, CityId, Event, PlayerId, Players, Stale, Surface, TileId, World};

pub fn found_city(world: &mut World, owner: PlayerId, tile: TileId) {
    let rules = world.rules;
    let formulas = world.formulas(owner);
    let is_first = !world.players[owner].has_settled;
    let id = CityId::new(world.cities.len());
    world.cities.push(City::new(rules, id, owner, tile, world.turn, world.players.len()));
    surface::alter(world, tile, |surface| {
        let feature = surface.feature.filter(|&it| rules.features[it].cleared_at_size > 1);
        *surface = Surface { city: Some(id), feature, improvement: None, ..*surface }
    });
    world.map.add_culture(tile, owner, rules.defines.city_tile_culture);
    world
        .map
        .grid
        .neighbours(tile)
        .for_each(|near| world.map.add_culture(near, owner, rules.defines.adjacent_tile_culture));
    population::set_population(
        &mut world.players,
        &mut world.cities,
        id,
        rules.defines.initial_population + formulas.start.free_population,
    );
    join_empire(world, id);
    world.cities[id].founder = Some(owner);
    world.cities[id].was_first_capital = is_first;
    events::emit(world, Event::CityFounded { player: owner, city: id, is_first });
    let civ = &rules.civs[world.players[owner].civ];
    let is_free = |building: &Building| {
        let by_era = building.free_from_era.is_some_and(|era| era <= world.settings.scale.start_era);
        (is_first && civ.capital_buildings.contains(&building.class)) || by_era
    };
    let free: Vec<BuildingId> =
        civ.buildings.values().flatten().copied().filter(|&it| is_free(&rules.buildings[it])).collect();
    for building in free {
        if rules.buildings[building].free_from_era.is_none()
            || orders::can_construct(world, &world.cities[id], building)
        {
            completion::construct(world, id, building);
        }
    }
    for (building, condition) in rules.buildings.iter().filter_map(|(id, it)| Some((id, it.free_when.as_ref()?))) {
        let city = &world.cities[id];
        if requirements::city_has_all(world, city, std::slice::from_ref(condition))
            && orders::can_construct(world, city, building)
        {
            completion::construct(world, id, building);
        }
    }
    capital::crown_if_returned(world, owner);
    if is_first && formulas.role == Role::Ai {
        world.cities[id].add_overflow(rules.defines.initial_ai_production);
        starting::give_first_city_units(world, owner, tile);
    }
}

/// With what the settler and its owner's effects bring to a new city.
pub fn settle(world: &mut World, owner: PlayerId, settler: UnitTypeId, tile: TileId) {
    let id = CityId::new(world.cities.len());
    found_city(world, owner, tile);
    let settler = &world.rules.units[settler];
    let [citizens, tiles] = [Stat::NewCityPopulation, Stat::NewCityTiles].map(|stat| world.cities[id].effects()[stat]);
    if citizens + settler.settlers > 0 {
        let size = world.cities[id].population + (citizens + settler.settlers).min(20);
        population::set_population(&mut world.players, &mut world.cities, id, size);
    }
    for building in settler
        .founds_with
        .iter()
        .filter_map(|&class| world.rules.civs[world.players[owner].civ].buildings[class])
        .collect::<Vec<_>>()
    {
        if orders::can_construct(world, &world.cities[id], building) {
            completion::construct(world, id, building);
        }
    }
    if world.rules.systems.borders == BorderSystem::Tiles {
        (0..tiles.min(20)).for_each(|_| tile_borders::take_next_tile(world, id));
        tile_borders::pay_for_land(world, id, Occasion::TileSettled);
    }
}

/// A city that has outgrown the feature under it clears it.
pub fn clear_ground(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    if world.map.surface[city.tile]
        .feature
        .is_some_and(|it| city.population >= world.rules.features[it].cleared_at_size)
    {
        surface::alter(world, city.tile, |surface| surface.feature = None);
    }
}

fn count_in_empire(rules: &Ruleset, players: &mut Players, cities: &Table<CityId, City>, id: CityId, sign: i32) {
    let city = &cities[id];
    let owner = &mut players[city.owner];
    owner.city_power += sign * city.derived.power;
    city.buildings.iter().for_each(|built| owner.building_counts[rules.buildings[built.building].class] += sign);
    city.religions.iter().for_each(|religion| owner.religion_counts[religion] += sign);
}

/// Enters a city, whose people are already counted, in its owner's empire.
pub fn join_empire(world: &mut World, id: CityId) {
    let owner = world.cities[id].owner;
    let tile = world.cities[id].tile;
    world.cities[id].past_owners.set(owner, true);
    world.players[owner].enlist_city(id);
    mark_masters_stale(world, owner);
    count_in_empire(world.rules, &mut world.players, &world.cities, id, 1);
    match world.rules.systems.borders {
        BorderSystem::Culture => borders::update_reach(world, id),
        BorderSystem::Tiles if world.cities[id].claims.is_empty() => tile_borders::claim_first_ring(world, id),
        BorderSystem::Tiles => borders::count_claims(&mut world.map, &world.cities[id], 1),
    }
    redraw_around(world, tile);
    world.mark_stale(Some(id));
    effects::refresh_effects(world, owner);
    resources::update_resources(world, owner);
    pave_city(world, id);
    output::update_city(world, id);
}

/// Takes a city out of its owner's empire, with its people.
pub fn leave_empire(world: &mut World, id: CityId) {
    match world.rules.systems.borders {
        BorderSystem::Culture => borders::set_reach(world.rules, &mut world.map, &mut world.cities, id, 0),
        BorderSystem::Tiles => borders::count_claims(&mut world.map, &world.cities[id], -1),
    }
    count_in_empire(world.rules, &mut world.players, &world.cities, id, -1);
    mark_masters_stale(world, world.cities[id].owner);
    let city = &mut world.cities[id];
    let owner = &mut world.players[city.owner];
    owner.city_power -= city.people_power();
    owner.population -= std::mem::take(&mut city.population);
    owner.strike_city(id);
}

/// A vassal's cities count toward the maintenance of its master's team.
fn mark_masters_stale(world: &mut World, owner: PlayerId) {
    for player in world.players.team(world.players.sovereign(owner)).iter() {
        world.for_each_city(player, |world, city| world.cities[city].stale |= Stale::MAINTENANCE);
    }
}

pub fn redraw_around(world: &mut World, tile: TileId) {
    world.map.disputed.extend(world.map.grid.city_tiles(tile));
    borders::settle_borders(world);
    world.map.grid.city_tiles(tile).for_each(|near| borders::assign_tile(world, near));
}

/// A city has the best route that its owner could build there.
pub fn pave_city(world: &mut World, id: CityId) {
    let owner = world.cities[id].owner;
    let tile = world.cities[id].tile;
    let known = world.lookups.pavings.iter().filter(|&&(_, tech)| world.players[owner].techs.allows(tech));
    if let Some(route) = known.map(|&(route, _)| route).rfind(|&route| can_lay(world, owner, tile, route)) {
        surface::alter(world, tile, |surface| surface.route = Some(route));
    }
}

/// Whether the resources that a route needs reach the tile or a neighbour.
pub fn can_lay(world: &World, player: PlayerId, tile: TileId, route: RouteId) -> bool {
    let route = &world.rules.routes[route];
    let network = &world.players[player].network;
    let has_supply =
        |city: &City| city.bonuses.allows(route.needs_bonus) && city.bonuses.contains_one(&route.needs_one_bonus);
    let reaches =
        |city: &City| world.map.grid.within(tile, 1).any(|near| network.group(near) == network.group(city.tile));
    (route.needs_bonus.is_none() && route.needs_one_bonus.is_empty())
        || world.cities_of(player).any(|city| has_supply(city) && reaches(city))
}
