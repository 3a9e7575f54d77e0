//! Workers' jobs.

use crate::map::{irrigation, surface};
use crate::refusal::{Check, require};
use crate::systems::terrain::by_effects;
use crate::systems::{calendar, founding, influence, tile_borders};
use crate::units::roster;
use crate::{events, requirements};
use regent_rules::formula::{chop_receiver, raised};
use regent_rules::{BuildId, ImprovementId, RouteId, Situation, Stat, Yield, lookup};
use regent_world::{City, CityId, Event, Map, PlayerId, Relief, TileId, Unit, UnitId, World};

fn can_have_improvement(world: &World, player: PlayerId, tile: TileId, id: ImprovementId) -> bool {
    let rules = world.rules;
    let land = &world.map.land[tile];
    let surface = &world.map.surface[tile];
    let improvement = &rules.improvements[id];
    let barred = surface.feature.is_some_and(|feature| rules.features[feature].no_improvement);
    if barred
        || surface.city.is_some()
        || improvement.on_water != land.is_water()
        || land.is_impassable(rules, surface.feature)
    {
        return false;
    }
    let beside = |kind| by_effects::count_beside(world, player, tile, kind);
    let is_foreign = improvement.civ.is_some_and(|civ| civ != world.players[player].civ);
    if is_foreign
        || improvement.beside.iter().any(|&(kind, least)| beside(kind) < least)
        || improvement.not_beside.iter().any(|&kind| beside(kind) > 0)
    {
        return false;
    }
    if improvement.spacing > 0 && has_kin_near(world, tile, id) {
        return false;
    }
    let bonus = world.known_bonus(player, tile);
    if bonus.and_then(|bonus| lookup(&improvement.bonuses, bonus)).is_some_and(|worked| worked.makes_valid) {
        return true;
    }
    let fits = land.may_take(improvement, surface.feature, world.map.grid.has_river_edge(land));
    let needs_water =
        improvement.needs_irrigation && !world.players[player].empire.effects.has(Stat::FarmsWithoutWater);
    let fails = || {
        let is_too_poor = || {
            let natural = land.natural_yields(rules, surface.feature, bonus);
            Yield::OF_TILES.iter().any(|&kind| natural[kind] < improvement.needs_nature[kind])
        };
        (improvement.no_fresh_water && land.fresh_water)
            || (improvement.needs_flat && land.relief != Relief::Flat)
            || (improvement.needs_river && !has_free_bank(&world.map, tile, id))
            || (improvement.needs_feature && surface.feature.is_none())
            || (needs_water && !irrigation::has_water(&world.map, tile))
            || (Yield::OF_TILES.iter().any(|&kind| improvement.needs_nature[kind] > 0) && is_too_poor())
    };
    fits && !fails()
}

/// Whether one that grows into the same improvement lies within its spacing.
fn has_kin_near(world: &World, tile: TileId, id: ImprovementId) -> bool {
    let improvements = &world.rules.improvements;
    let grown = |id| std::iter::successors(Some(id), |&it| improvements[it].grows_into).take(improvements.len()).last();
    let near = world.map.grid.within(tile, improvements[id].spacing);
    near.filter_map(|it| world.map.surface[it].improvement).any(|other| grown(other) == grown(id))
}

/// Whether a river runs along an edge of the tile that does not have the same improvement across it.
fn has_free_bank(map: &Map, tile: TileId, improvement: ImprovementId) -> bool {
    let is_bank = |direction| map.grid.shares_edge(direction) && map.land[tile].crosses_river(direction);
    map.grid
        .steps(tile)
        .any(|(direction, across)| is_bank(direction) && map.surface[across].improvement != Some(improvement))
}

/// Whether the player could do the job on the tile, given a unit that knows it.
pub fn can_build(world: &World, player: PlayerId, tile: TileId, id: BuildId) -> bool {
    let rules = world.rules;
    let build = &world.rules.builds[id];
    let surface = &world.map.surface[tile];
    let techs = &world.players[player].techs;
    if !techs.allows(build.tech) {
        return false;
    }
    let clearing = surface.feature.and_then(|feature| lookup(&build.clearings, feature));
    let clears = clearing.is_some_and(|clearing| clearing.removes);
    let improves = |new: ImprovementId| {
        surface.improvement.is_none_or(|old| old != new && !rules.improvements[old].permanent)
            && match surface.owner {
                owner if rules.improvements[new].votes > 0 => {
                    owner.is_some_and(|it| world.city_states.contains(it) && !influence::has_embassy(world, it))
                }
                None => rules.improvements[new].outside_borders,
                Some(owner) => owner == player,
            }
            && can_have_improvement(world, player, tile, new)
            && !world.withheld_from(player).improvements.contains(&new)
    };
    let paves = |new: RouteId| {
        surface.route.is_none_or(|old| rules.routes[old].rank < rules.routes[new].rank)
            && !world.map.land[tile].is_water()
            && founding::can_lay(world, player, tile, new)
    };
    (clears || build.improvement.is_some() || build.route.is_some())
        && requirements::owner_has_all(rules, &world.players[player], &build.further)
        && clearing.is_none_or(|clearing| techs.allows(clearing.tech))
        && (!clears
            || surface
                .owner
                .is_none_or(|owner| owner == player || world.players.at_war(player, owner) || build.spends_unit))
        && build.route.is_none_or(paves)
        && build.improvement.is_none_or(improves)
        && build_price(world, player, tile, id) <= world.players[player].gold
}

/// A job is paid for when it is begun.
#[inline]
fn build_price(world: &World, player: PlayerId, tile: TileId, id: BuildId) -> i32 {
    let gold = world.rules.builds[id].gold;
    if gold == 0 || lookup(&world.map.tiles[tile].work, id).is_some() {
        return 0;
    }
    raised(world.formulas(player).build_price(gold), calendar::inflation(world, player))
}

pub fn check_work(world: &World, unit: &Unit, build: BuildId) -> Check {
    require(world.rules.units[unit.kind].builds.contains(&build), "the unit does not know that job")?;
    require(unit.carrier.is_none() && can_build(world, unit.owner, unit.tile, build), "that job cannot be done here")
}

fn work_rate(world: &World, unit: &Unit, build: BuildId) -> i32 {
    let owner = &world.players[unit.owner];
    let speedup = requirements::owners_speedup(world.rules, owner, &world.rules.builds[build].speedups);
    let modifier = owner.effects()[Stat::WorkerSpeed].saturating_add(speedup);
    let rate = world.formulas(unit.owner).work_rate(world.rules.units[unit.kind].work_rate, modifier);
    let feature = world.map.surface[unit.tile].feature.map(Situation::WorkingFeature);
    let grounds = feature.into_iter().chain([Situation::WorkingTerrain(world.map.land[unit.tile].terrain)]);
    grounds.fold(rate, |rate, ground| raised(rate, unit.bonus_when(world.rules, |it| it == ground)))
}

fn work_left(world: &World, player: PlayerId, tile: TileId, id: BuildId) -> i32 {
    let build = &world.rules.builds[id];
    let clearing = world.map.surface[tile].feature.and_then(|feature| lookup(&build.clearings, feature));
    let terrain = &world.rules.terrains[world.map.land[tile].terrain];
    let needed = world
        .formulas(player)
        .work_needed(build.work.saturating_add(clearing.map_or(0, |it| it.work)), terrain.work_modifier);
    needed.saturating_sub(lookup(&world.map.tiles[tile].work, id).unwrap_or(0))
}

pub fn work(world: &mut World, id: UnitId, build: BuildId) {
    let unit = &world.units[id];
    let owner = unit.owner;
    let tile = unit.tile;
    let rate = work_rate(world, unit, build);
    let finishes = world.rules.units[unit.kind].great_person.is_born || work_left(world, owner, tile, build) <= rate;
    roster::spend_moves(&mut world.units, id, i32::MAX);
    let price = build_price(world, owner, tile, build);
    world.players[owner].add_gold(price.saturating_neg());
    let progress = &mut world.map.tiles[tile].work;
    let done = lookup(progress, build).unwrap_or(0);
    progress.retain(|(listed, _)| *listed != build);
    if finishes {
        finish_job(world, owner, tile, build);
        if world.rules.builds[build].spends_unit && world.units[id].alive {
            roster::use_up(world, id);
        }
        return;
    }
    if progress.is_full() {
        progress.remove(0);
    }
    progress.push((build, done.saturating_add(rate)));
    world.units[id].job = Some(build);
}

/// Workers that were given no other order go on with their jobs.
pub fn continue_jobs(world: &mut World, player: PlayerId) {
    world.for_each_unit(player, |world, id| {
        let unit = &world.units[id];
        match unit.job {
            Some(build) if check_work(world, unit, build).is_err() => world.units[id].job = None,
            Some(build) if unit.moves > 0 => work(world, id, build),
            _ => {}
        }
    });
}

fn finish_job(world: &mut World, player: PlayerId, tile: TileId, id: BuildId) {
    let build = &world.rules.builds[id];
    let cleared =
        world.map.surface[tile].feature.and_then(|feature| lookup(&build.clearings, feature)).filter(|it| it.removes);

    if let Some((city, hammers)) = cleared.and_then(|clearing| chop(world, player, tile, clearing.hammers)) {
        world.cities[city].add_chopped(hammers);
    }
    surface::alter(world, tile, |surface| {
        surface.feature = surface.feature.filter(|_| cleared.is_none());
        surface.improvement = build.improvement.or(surface.improvement);
        surface.route = build.route.or(surface.route);
    });
    let stop_if_same = |world: &mut World, unit| world.units[unit].job = world.units[unit].job.filter(|&job| job != id);
    world.for_each_unit_at(tile, stop_if_same);
    if let Some(improvement) = build.improvement {
        let kind = &world.rules.improvements[improvement];
        if let Some(host) = world.map.surface[tile].owner.filter(|_| kind.votes > 0) {
            world.players[player].stances[host].embassy = kind.votes;
        } else if kind.seizes > 0 {
            tile_borders::seize(world, player, tile, kind.seizes);
        }
        events::emit(world, Event::ImprovementBuilt { player, improvement });
    }
}

fn chop(world: &World, player: PlayerId, tile: TileId, hammers: i32) -> Option<(CityId, i32)> {
    let distance = |city: &&City| world.map.grid.distance(city.tile, tile);
    let assigned = world.map.tiles[tile].assigned.map(|city| &world.cities[city]).filter(|city| city.owner == player);
    let city = chop_receiver(assigned, world.cities_of(player), distance).filter(|_| hammers > 0)?;
    let modifier = world.players[player].effects()[Stat::ChopProduction];
    let own_land = world.map.surface[tile].owner == Some(player);
    Some((
        city.id,
        world.formulas(player).chop_hammers(hammers, distance(&city), modifier, city.population, own_land).max(0),
    ))
}
