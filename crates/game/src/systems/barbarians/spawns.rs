//! Wild units that appear on the tiles which suit them, and prey on one another.

use crate::systems::combat::odds;
use crate::units::roster;
use regent_rules::formula::SpawnFactors;
use regent_rules::{Id, Spawn, Table};
use regent_world::{AreaId, Draw, GameOption, Habitat, Map, Relief, TileId, Unit, UnitId, World};

/// The land changes slowly, and a tile is tested again before anything appears on it.
const TURNS_BETWEEN_SURVEYS: i32 = 100;
const NEARBY: i32 = 3;

pub fn spawn_wild_units(world: &mut World) {
    if world.rules.spawns.is_empty() {
        return;
    }
    if world.elapsed() % TURNS_BETWEEN_SURVEYS == 0 {
        world.habitats = survey(world);
    }
    prey_on_one_another(world);
    let rules = world.rules;
    let barbarians = world.players.barbarians();
    let owned_percents = owned_percents(world);
    let is_due = rules.spawns.map(|spawn| is_due(world, spawn));
    for place in 0..world.habitats.len() {
        let Habitat { spawn: id, ref tiles, worldwide } = world.habitats[place];
        let Some(&first) = tiles.first().filter(|_| is_due[id]) else { continue };
        let (spawn, area, count) = (&rules.spawns[id], world.map.land[first].area, tiles.len() as i32);
        let factors = SpawnFactors {
            fitting_tiles: worldwide,
            fitting_percent: 100 * count / world.map.areas[area].tiles.len().max(1) as i32,
            owned_percent: owned_percents[area],
            raging: spawn.is_barbarian && world.settings.has(GameOption::RagingBarbarians),
        };
        let one_in = world.formulas(barbarians).spawn_one_in(spawn, factors);
        // As many, on average, as a roll on each tile would give.
        let mut dice = world.dice(Draw::Spawn, id.index()).about(area.index());
        for _ in 0..count / one_in + i32::from(dice.below(one_in) < count % one_in) {
            let drawn = dice.pick(&world.habitats[place].tiles).filter(|&tile| has_room(world, spawn, tile));
            let Some(tile) = drawn else { continue };
            for kind in [spawn.unit].into_iter().chain(spawn.companions.iter().copied()) {
                if roster::can_stand(rules, &world.map, kind, tile) {
                    roster::create_unit(world, barbarians, kind, tile);
                }
            }
        }
    }
}

fn survey(world: &World) -> Vec<Habitat> {
    let mut habitats = Vec::new();
    for (id, spawn) in world.rules.spawns.iter().filter(|(_, spawn)| !world.rules.units[spawn.unit].needs.left_out) {
        let is_home = |tiles: &&Vec<TileId>| {
            tiles.first().is_some_and(|&it| roster::can_stand(world.rules, &world.map, spawn.unit, it))
        };
        let areas = world.map.areas.values().map(|area| &area.tiles).filter(is_home);
        let fitting =
            areas.map(|tiles| tiles.iter().copied().filter(|&it| suits(&world.map, spawn, it)).collect::<Vec<_>>());
        let fitting: Vec<_> = fitting.filter(|tiles| !tiles.is_empty()).collect();
        let worldwide = fitting.iter().map(Vec::len).sum::<usize>() as i32;
        habitats.extend(fitting.into_iter().map(|tiles| Habitat { spawn: id, tiles, worldwide }));
    }
    habitats
}

fn suits(map: &Map, spawn: &Spawn, tile: TileId) -> bool {
    let land = &map.land[tile];
    let is_choosy = !(spawn.terrains.is_empty() && spawn.features.is_empty() && spawn.bonuses.is_empty());
    let has_ground = || match map.surface[tile].feature {
        None => spawn.terrains.contains(&land.terrain),
        Some(feature) => {
            let under = &spawn.terrains_under_features;
            spawn.features.contains(&feature) && (under.is_empty() || under.contains(&land.terrain))
        }
    };
    let has_relief = match land.relief {
        Relief::Water => true,
        Relief::Flat => spawn.flat,
        Relief::Hills => spawn.hills,
        Relief::Peak => false,
    };
    has_relief
        && (!is_choosy || has_ground() || map.tiles[tile].bonus.is_some_and(|it| spawn.bonuses.contains(&it)))
        && (land.fresh_water || !spawn.needs_fresh_water)
        && is_in_range(map, spawn, tile)
}

fn is_in_range(map: &Map, spawn: &Spawn, tile: TileId) -> bool {
    let (x, y) = map.grid.position(tile);
    let north = 90 - 180 * y / (map.grid.height - 1).max(1);
    let latitude = if spawn.both_hemispheres { north.abs() } else { north };
    let longitude = 360 * x / map.grid.width - 180;
    let ([south, north], [west, east]) = (spawn.latitudes, spawn.longitudes);
    let has_longitude =
        if west <= east { (west..=east).contains(&longitude) } else { longitude >= west || longitude <= east };
    has_longitude && (south..=north).contains(&latitude)
}

fn is_due(world: &World, spawn: &Spawn) -> bool {
    let is_known = |tech| world.tech_knowers[tech].meets(world.living);
    let is_its_time = match (spawn.tech, spawn.obsolete_tech) {
        (None, None) => (spawn.years[0]..=spawn.years[1]).contains(&world.year),
        (first, last) => first.is_none_or(is_known) && !last.is_some_and(is_known),
    };
    let is_barred =
        spawn.is_barbarian && !world.rules.units[spawn.unit].animal && world.settings.has(GameOption::NoBarbarians);
    is_its_time && !is_barred && spawn.rate_percent > 0 && (spawn.turns > 0 || spawn.global_turns > 0)
}

fn owned_percents(world: &World) -> Table<AreaId, Option<i32>> {
    let percent = |id: AreaId| 100 * world.map.owned_tiles[id] / world.map.areas[id].tiles.len().max(1) as i32;
    let mut percents: Table<AreaId, _> =
        world.map.areas.iter().map(|(id, area)| area.water.then(|| percent(id))).collect();
    for area in world.living.iter().flat_map(|player| world.cities_of(player)).map(|city| world.area_of(city)) {
        percents[area] = Some(percent(area));
    }
    percents
}

fn has_room(world: &World, spawn: &Spawn, tile: TileId) -> bool {
    let map = &world.map;
    let surface = &map.surface[tile];
    let kind = &world.rules.units[spawn.unit];
    let is_free = map.first_unit[tile].is_none()
        && surface.city.is_none()
        && (surface.owner.is_none() || !(spawn.neutral_only || kind.animal))
        && !map.land[tile].is_impassable(world.rules, surface.feature);
    let area = map.land[tile].area;
    let is_sparse = |units: usize, tiles: usize, each: i32| (units as i32) < (tiles as i32 / each.max(1)).max(1);
    let nearby = || map.grid.within(tile, NEARBY).filter(|&near| map.land[near].area == area);
    let alike_nearby = || nearby().flat_map(|near| world.units_at(near)).filter(|it| it.kind == spawn.unit).count();
    let fits_area = |each: i32, counts: &dyn Fn(&Unit) -> bool| {
        let there =
            world.units_of(world.players.barbarians()).filter(|it| map.land[it.tile].area == area && counts(it));
        each <= 0 || is_sparse(there.count(), map.areas[area].tiles.len(), each)
    };
    is_free
        && suits(map, spawn, tile)
        && is_sparse(alike_nearby(), nearby().count(), spawn.tiles_nearby)
        && fits_area(spawn.tiles_for_type, &|it| it.kind == spawn.unit)
        && fits_area(spawn.tiles_for_all, &|it| world.rules.units[it.kind].faction == kind.faction)
}

/// The factions share the barbarians' seat, so their fights are settled here, by the odds alone.
fn prey_on_one_another(world: &mut World) {
    let barbarians = world.players.barbarians();
    let formulas = world.formulas(barbarians);
    let dice = world.dice(Draw::Predation, 0);
    let mut dead: Vec<UnitId> = Vec::new();
    for hunter in world.units_of(barbarians).filter(|it| world.rules.units[it.kind].attacks()) {
        let kind = &world.rules.units[hunter.kind];
        let mut dice = dice.about(hunter.serial as usize);
        let hunger = formulas.animal_attack_percent(kind, hunter.level, hunter.hit_points);
        if kind.faction.is_none() || dead.contains(&hunter.id) || !dice.chance(hunger) {
            continue;
        }
        let is_prey = |unit: &&Unit| {
            let other = &world.rules.units[unit.kind];
            let is_foreign = other.faction.is_some_and(|_| other.faction != kind.faction);
            unit.owner == barbarians && is_foreign && other.domain == kind.domain && !dead.contains(&unit.id)
        };
        let mut beside = world.map.grid.neighbours(hunter.tile).flat_map(|near| world.units_at(near));
        if let Some(prey) = beside.find(is_prey) {
            let wins = !world.rules.units[prey.kind].fights()
                || odds::duel(world, hunter, prey).attacker_wins(hunter.hit_points, prey.hit_points, 0) * 1000.0
                    > dice.below(1000).into();
            dead.push(if wins { prey.id } else { hunter.id });
        }
    }
    dead.into_iter().for_each(|unit| roster::kill_unit(world, unit));
}
