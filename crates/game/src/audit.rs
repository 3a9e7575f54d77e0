//! Invariants, and every cache against its recomputation. Tests call it; a game never does.

use crate::empire::effects;
use crate::map::{irrigation, network, sight};
use crate::relations::standing_deals;
use crate::systems::borders;
use crate::systems::city::derived;
use crate::systems::production::completion;
use crate::teams;
use crate::units::eviction;
use regent_rules::{Ability, Stat, Table};
use regent_world::Stale;
use regent_world::{City, Derived, Item, NEAR_BITS, Player, PlayerSet, Tie, Unit, World, bits};

type Finding = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($message:tt)*) => {
        if !$holds {
            return Err(format!($($message)*));
        }
    };
}

/// The first thing that is wrong with the game's state, if anything is.
pub fn audit(world: &World) -> Finding {
    world
        .players
        .values()
        .try_for_each(|player| audit_player(world, player).and_then(|()| audit_knowledge(world, player)))?;
    world.cities.values().filter(|city| city.alive).try_for_each(|city| audit_city(world, city))?;
    world.units.values().filter(|unit| unit.alive).try_for_each(|unit| audit_unit(world, unit))?;
    world.living.iter().try_for_each(|player| audit_ties(world, &world.players[player]))?;
    audit_map(world)
}

fn audit_ties(world: &World, player: &Player) -> Finding {
    let id = player.id;
    let bloc = teams::bloc(&world.players, player.id);
    let agreements = || world.agreements.iter().filter_map(|it| Some((it, it.partner_of(id)?)));
    let tied = |tie| agreements().filter(|(it, _)| it.tie == tie).map(|it| it.1).collect::<PlayerSet>();
    let vassals = world.living.iter().filter(|&other| other != id && world.players.sovereign(other) == id);
    ensure!(tied(Tie::OpenBorders) == player.open_borders && tied(Tie::Pact) == player.pacts, "{id:?}: treaties");
    ensure!(player.vassals == vassals.collect::<PlayerSet>(), "{id:?}: vassals");
    ensure!(tied(Tie::Vassalage) == player.vassals.with(world.players.sovereign(id)).without(id), "{id:?}: vassalage");
    ensure!(player.vassalage.is_none() || player.vassals.is_empty(), "{id:?} is both master and vassal");
    ensure!(bloc.iter().all(|member| world.foes(member) == world.foes(id)), "{id:?} has wars that its bloc has not");
    ensure!(!bloc.meets(player.enemies) && world.foes(id).minus(player.met).is_empty(), "{id:?}: enemies");
    ensure!(agreements().all(|(_, partner)| player.met.minus(player.enemies).contains(partner)), "{id:?}: deals");
    ensure!(
        player.deal_gold
            == player.met.iter().map(|other| standing_deals::net_payment(&world.agreements, other, id)).sum(),
        "{id:?}: deal gold"
    );
    let flow = |from, to, bonus| {
        standing_deals::running_items(&world.agreements, from, to).filter(|&it| it == Item::Resource(bonus)).count()
            as i32
    };
    let imports = |bonus| player.met.iter().map(|other| flow(other, id, bonus) - flow(id, other, bonus)).sum::<i32>();
    ensure!(player.net_imports.iter().all(|(bonus, &count)| count == imports(bonus)), "{id:?}: imports");
    Ok(())
}

fn audit_player(world: &World, player: &Player) -> Finding {
    let rules = world.rules;
    let id = player.id;
    let kinds = || world.units_of(id).map(|unit| &rules.units[unit.kind]);
    let owned = world.map.land_tiles.iter().filter(|&&tile| world.map.surface[tile].owner == Some(id));
    ensure!(
        player.gold >= 0 && player.sliders.sum() == 100,
        "{id:?} has {} gold and sliders {:?}",
        player.gold,
        player.sliders
    );
    ensure!(
        player.alive || (player.cities.is_empty() && player.units.is_empty()),
        "{id:?} is out but still has something"
    );
    ensure!(player.population == world.cities_of(id).map(|city| city.population).sum(), "{id:?}: population");
    ensure!(player.land == owned.count() as i32, "{id:?}: land");
    ensure!(player.unit_power == kinds().map(|kind| kind.power).sum(), "{id:?}: unit power");
    ensure!(player.city_power == teams::sum_city_power(world, id), "{id:?}: city power");
    ensure!(player.empire == effects::sum_empire(world, id), "{id:?}: effects");
    ensure!(world.cities_of(id).all(|city| city.alive && city.owner == id), "{id:?} lists a city that is not its own");
    ensure!(world.units_of(id).all(|unit| unit.alive && unit.owner == id), "{id:?} lists a unit that is not its own");
    ensure!(player.capital.is_none_or(|capital| player.cities.contains(&capital)), "{id:?}: capital");
    let mut unit_counts = Table::filled(rules.unit_classes.len(), 0);
    kinds().for_each(|kind| unit_counts[kind.class] += 1);
    ensure!(player.unit_counts == unit_counts, "{id:?}: unit counts");
    ensure!(
        player.building_counts.iter().all(|(class, &count)| count == completion::count_built(world, id, class)),
        "{id:?}: building counts"
    );
    let faithful = |religion| world.cities_of(id).filter(|city| city.religions.contains(religion)).count() as i32;
    ensure!(
        player.religion_counts.iter().all(|(religion, &count)| count == faithful(religion)),
        "{id:?}: religion counts"
    );
    for other in world.players.values() {
        let sides = |one: &Player, other: &Player| {
            [one.met, one.enemies, one.open_borders, one.pacts].map(|set| set.contains(other.id))
        };
        ensure!(sides(player, other) == sides(other, player), "{id:?} and {:?} disagree on their relations", other.id);
    }
    Ok(())
}

fn audit_knowledge(world: &World, player: &Player) -> Finding {
    let id = player.id;
    let map = &world.map;
    let knowledge = &player.knowledge;
    let mut eyes = Table::filled(map.land.len(), 0);
    let owned = map.grid.tiles().filter(|&tile| map.surface[tile].owner == Some(id));
    owned.flat_map(|tile| map.grid.within(tile, 1)).for_each(|tile| eyes[tile] += 1);
    let of_units = world.units_of(id).map(|unit| (unit.tile, sight::sight_of(world, unit)));
    for (from, mask) in of_units.chain(player.lookouts.iter().map(|it| (it.tile, sight::square(&map.grid, it.range)))) {
        let near = bits(mask.into())
            .filter(|&index| index < NEAR_BITS as usize)
            .filter_map(|index| map.grid.nth_near(from, index));
        near.chain(sight::far_tiles(&map.grid, from, mask)).for_each(|tile| eyes[tile] += 1);
    }
    ensure!(knowledge.eyes == eyes, "{id:?}: eyes");
    ensure!(knowledge.unknown_beside == knowledge.count_unknown_beside(&map.grid), "{id:?}: the edge of its map");
    let groups = network::flooded_groups(world.rules, &world.map, &world.players, id);
    for tile in map.grid.tiles() {
        let is_known = knowledge.revealed.contains(tile) && knowledge.surface[tile] == map.surface[tile];
        ensure!(map.watchers[tile].contains(id) == (eyes[tile] > 0), "{id:?}: watchers of {tile:?}");
        ensure!(eyes[tile] == 0 || is_known, "{id:?} sees {tile:?} and remembers it otherwise");
        ensure!(
            player.network.stale || groups[tile] == Some(player.network.group(tile)),
            "{id:?}: trade network at {tile:?}"
        );
    }
    Ok(())
}

fn audit_city(world: &World, city: &City) -> Finding {
    let id = city.id;
    let surface = &world.map.surface[city.tile];
    ensure!(city.population >= 1 && world.players[city.owner].cities.contains(&id), "{id:?} is empty or unlisted");
    ensure!(surface.city == Some(id) && surface.owner == Some(city.owner), "{id:?} does not hold its tile");
    if !derived::is_stale(world, city) {
        let mut derived = Derived::new(world.rules);
        derived::derive(world, city, Stale::ALL, &mut derived);
        ensure!(derived == city.derived, "{id:?}: standing is\n{:?}\nand should be\n{derived:?}", city.derived);
        let employed = city.worked.count_ones() as i32 - 1 + city.specialists.values().sum::<i32>();
        ensure!(city.worked & !derived.workable & !1 == 0, "{id:?} works a tile that is not its own");
        ensure!(
            employed <= city.population + derived.effects[Stat::FreeSpecialists].max(0),
            "{id:?} employs more people than it has"
        );
    }
    Ok(())
}

fn audit_unit(world: &World, unit: &Unit) -> Finding {
    let id = unit.id;
    let rules = world.rules;
    let here = world.units_at(unit.tile);
    ensure!(unit.abilities == unit.summed_abilities(rules), "{id:?}: perks");
    ensure!(
        (1..=rules.defines.hit_points).contains(&unit.hit_points) && unit.moves >= 0,
        "{unit:?}: hit points or moves"
    );
    ensure!(
        world.players[unit.owner].units.get(unit.roster_place as usize) == Some(&id),
        "{id:?} is not in its owner's list"
    );
    ensure!(here.clone().filter(|listed| listed.id == id).count() == 1, "{id:?} is not once in its tile's list");
    ensure!(here.filter(|cargo| cargo.carrier == Some(id)).count() as i32 == unit.load, "{id:?}: load");
    ensure!(unit.load <= unit.abilities.get(Ability::Cargo).max(0), "{id:?} is overloaded");
    ensure!(
        rules.units[unit.kind].is_hidden || !world.map.occupants[unit.tile].meets(world.players[unit.owner].enemies),
        "{id:?} shares a tile with an enemy"
    );
    match unit.carrier.map(|ship| &world.units[ship]) {
        Some(ship) => {
            ensure!(ship.alive && ship.tile == unit.tile && ship.owner == unit.owner, "{id:?} has lost its ship")
        }
        None => ensure!(eviction::may_stay(world, unit, unit.tile), "{unit:?} may not be where it is"),
    }
    Ok(())
}

fn audit_map(world: &World) -> Finding {
    ensure!(world.map.holdings == world.map.survey_holdings(), "the holdings");
    ensure!(world.map.masks == world.map.survey_masks(), "the masks");
    let map = &world.map;
    let wet = irrigation::irrigated_tiles(world.rules, &world.map, &world.players);
    let mut claims = Table::filled(map.land.len(), Table::filled(world.players.len(), 0));
    world.cities.values().for_each(|city| city.claims.iter().for_each(|&(tile, _)| claims[tile][city.owner] += 1));
    for tile in map.grid.tiles() {
        let present = world
            .units_at(tile)
            .filter(|unit| !world.rules.units[unit.kind].is_hidden)
            .map(|unit| unit.owner)
            .collect::<PlayerSet>();
        ensure!(
            world.units_at(tile).all(|unit| unit.alive && unit.tile == tile) && map.occupants[tile] == present,
            "{tile:?}: units"
        );
        ensure!(claims[tile].iter().all(|(player, &count)| map.claims(tile, player) == count), "{tile:?}: claims");
        ensure!(
            !map.borders_are_settled() || map.surface[tile].owner == borders::rightful_owner(world, tile),
            "{tile:?}: owner"
        );
        ensure!(map.tiles[tile].assigned == borders::rightful_city(world, tile), "{tile:?}: assigned city");
        ensure!(map.irrigation_stale || map.tiles[tile].irrigated == wet.contains(tile), "{tile:?}: irrigation");
        ensure!(map.sight_lines[tile] == map.trace_sight(world.rules, tile), "{tile:?}: sight lines");
    }
    for (id, area) in map.areas.iter() {
        let owned = area.tiles.iter().filter(|&&tile| map.surface[tile].owner.is_some());
        ensure!(map.owned_tiles[id] == owned.count() as i32, "{id:?}: owned tiles");
    }
    Ok(())
}
