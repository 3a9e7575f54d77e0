//! Which resources reach which cities.

use super::{effects, stockpiles};
use regent_rules::{BonusId, IdSet, Improvement, Ruleset, Table, TradeSystem, lookup};
use regent_world::{City, CityId, Map, PlayerId, Players, Stale, TileId, World};

/// Whether the tile sends its resource into its owner's network.
fn is_tapped(rules: &Ruleset, map: &Map, tile: TileId, bonus: BonusId) -> bool {
    let surface = &map.surface[tile];
    let taps = |improvement: &Improvement| {
        improvement.acts_as_city
            || improvement.connects_any
            || lookup(&improvement.bonuses, bonus).is_some_and(|it| it.connects)
    };
    surface.city.is_some()
        || rules.systems.trade == TradeSystem::Roads
        || surface.improvement.is_some_and(|id| taps(&rules.improvements[id]))
}

/// The player's resources, each with the tile that it comes from.
fn supplies(world: &World, id: PlayerId) -> impl Iterator<Item = (TileId, BonusId)> {
    let player = &world.players[id];
    let owned = world.map.holdings[id].bonus_tiles.iter();
    let from_tiles = owned.filter_map(|tile| Some((tile, world.map.tiles[tile].bonus?)));
    let from_tiles = from_tiles.filter(|&(tile, bonus)| {
        player.empire.usable_bonuses.contains(bonus) && is_tapped(world.rules, &world.map, tile, bonus)
    });
    let from_wonders =
        world.cities_of(id).flat_map(|city| city.derived.supplied.iter().map(|&bonus| (city.tile, bonus)));
    from_tiles.chain(from_wonders)
}

pub fn update_resources(world: &mut World, player: PlayerId) {
    world.players[player].network.repair(&world.map.grid);
    if world.rules.systems.stockpiles {
        return update_stockpiles(world, player);
    }
    let mut supplies: Vec<(TileId, BonusId)> = supplies(world, player).collect();
    supplies.iter_mut().for_each(|(from, _)| *from = world.players[player].network.find_group(*from));
    // Deals are struck between capitals.
    let hub = world.capital_tile(player).map(|tile| world.players[player].network.group(tile));
    let owner = &mut world.players[player];
    owner.resources.fill(0);
    supplies.extract_if(.., |(group, _)| Some(*group) == hub).for_each(|(_, bonus)| owner.resources[bonus] += 1);
    let mut at_hub = IdSet::new(world.rules.bonuses.len());
    owner.resources.ids().filter(|&bonus| owner.available(bonus) > 0).for_each(|bonus| _ = at_hub.insert(bonus));
    let mut reaching = at_hub.clone();
    world.for_each_city(player, |world, id| {
        let owner = &mut world.players[player];
        let group = owner.network.find_group(world.cities[id].tile);
        let city = &mut world.cities[id];
        let is_at_hub = Some(group) == hub;
        let cut_off = || supplies.iter().filter(|(from, _)| *from == group).map(|&(_, bonus)| bonus);
        reaching.clear();
        if is_at_hub {
            reaching.add_all(&at_hub);
        }
        cut_off().for_each(|bonus| _ = reaching.insert(bonus));
        city.derived.barred.iter().for_each(|&bonus| reaching.remove(bonus));
        let copies =
            |bonus| if is_at_hub { owner.available(bonus) } else { cut_off().filter(|&it| it == bonus).count() as i32 };
        for branch in &mut city.corporations {
            let consumed = &world.rules.corporations[branch.corporation].bonuses;
            let resources = reaching.iter().filter(|bonus| consumed.contains(bonus)).map(copies).sum();
            city.stale |= Stale::EFFECTS.when(std::mem::replace(&mut branch.resources, resources) != resources);
        }
        if city.bonuses != reaching {
            std::mem::swap(&mut city.bonuses, &mut reaching);
            city.stale |= Stale::EFFECTS;
        }
    });
    if world.rules.systems.vicinity {
        world.for_each_city(player, survey_vicinity);
    }
}

/// Every city has all that the empire has, and an ally has its city-states' too.
fn update_stockpiles(world: &mut World, id: PlayerId) {
    let rules = world.rules;
    let player = &world.players[id];
    let mut resources = rules.bonuses.map(|_| 0);
    for (tile, bonus) in
        world.map.holdings[id].bonus_tiles.iter().filter_map(|tile| Some((tile, world.map.tiles[tile].bonus?)))
    {
        if player.empire.usable_bonuses.contains(bonus) && is_tapped(rules, &world.map, tile, bonus) {
            resources[bonus] += stockpiles::copies(world, id, tile, bonus);
        }
    }
    let is_new = world.living.contains(id) && (resources != player.resources || world.turn % 10 == 0);
    let monopolies = if is_new { stockpiles::monopolies(world, &resources) } else { player.monopolies.clone() };
    world.cities_of(id).flat_map(|city| &city.derived.supplied).for_each(|&bonus| resources[bonus] += 1);
    for (bonus, count) in player.allies.iter().flat_map(|ally| world.players[ally].resources.iter()) {
        resources[bonus] += count;
    }
    let tied_up = stockpiles::tied_up(world, id);
    let player = &mut world.players[id];
    (player.resources, player.tied_up) = (resources, tied_up);
    let mut reaching = IdSet::new(rules.bonuses.len());
    rules.bonuses.ids().filter(|&bonus| player.available(bonus) > 0).for_each(|bonus| _ = reaching.insert(bonus));
    if player.monopolies != monopolies {
        player.monopolies = monopolies;
        effects::refresh_empire(world, id);
    }
    world.for_each_city(id, |world, id| {
        let city = &mut world.cities[id];
        if city.bonuses != reaching {
            city.bonuses.clone_from(&reaching);
            city.stale |= Stale::EFFECTS;
        }
        survey_vicinity(world, id);
    });
}

fn survey_vicinity(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let map = &world.map;
    let network = &world.players[city.owner].network;
    let owned = map.grid.city_tiles(city.tile).filter(|&tile| map.surface[tile].owner == Some(city.owner));
    let on_tiles = owned.filter_map(|tile| {
        let bonus = world.known_bonus(city.owner, tile)?;
        let is_linked = || world.rules.systems.stockpiles || network.group(tile) == network.group(city.tile);
        let is_sent = is_tapped(world.rules, map, tile, bonus) && is_linked();
        Some((bonus, is_sent && city.bonuses.contains(bonus)))
    });
    let vicinity: Vec<_> =
        on_tiles.chain(city.derived.supplied.iter().map(|&it| (it, city.bonuses.contains(it)))).collect();
    let city = &mut world.cities[id];
    city.stale |= Stale::EFFECTS.when(city.vicinity != vicinity);
    city.vicinity = vicinity;
}

pub fn is_linked_to_capital(players: &Players, cities: &Table<CityId, City>, player: PlayerId, tile: TileId) -> bool {
    let player = &players[player];
    player.capital.is_some_and(|capital| player.network.group(cities[capital].tile) == player.network.group(tile))
}
