//! Animals, and then units and cities, appear in the fog.

use crate::systems::barbarians::wilds;
use crate::systems::{founding, sites};
use crate::units::{roster, starting};
use regent_rules::formula::percent;
use regent_rules::{BarbarianHandicap, Domain, Id, Purpose, Table, UnitType};
use regent_world::{AreaId, Dice, Draw, GameOption, Map, TileId, World};

const PLACEMENT_TRIES: usize = 30;

const FIRST_ANIMAL_TURN: i32 = 5;

fn civilized_cities(world: &World) -> usize {
    world.living.iter().map(|player| world.players[player].cities.len()).sum()
}

fn unowned_tiles(map: &Map, area: AreaId) -> i32 {
    map.areas[area].tiles.len() as i32 - map.owned_tiles[area]
}

pub fn spawn_barbarians(world: &mut World) {
    let level = &world.rules.levels[world.settings.scale.level].barbarians;
    let era = &world.rules.eras[world.era()];
    let barbarians = world.players.barbarians();
    let players = world.living.len();
    let cities = civilized_cities(world);
    let raiders = !era.no_barbarian_units
        && cities >= 3 * players / 2
        && world.elapsed() >= world.formulas(barbarians).first_barbarian_turn();
    // Where a table says how animals spawn, it alone does.
    let is_stock = world.rules.spawns.is_empty();
    let animals = is_stock && !raiders && !era.no_animals && cities >= players && world.elapsed() >= FIRST_ANIMAL_TURN;
    let animal = world.players[barbarians].units.iter().find(|&&unit| world.rules.units[world.units[unit].kind].animal);
    if let Some(&animal) = animal.filter(|_| is_stock && (raiders || era.no_animals)) {
        roster::kill_unit(world, animal);
    }
    if !animals && !raiders {
        return;
    }
    let raging = if world.settings.has(GameOption::RagingBarbarians) { 2 } else { 1 };
    for area in world.map.areas.ids() {
        let (tiles_each, spread) = match (animals, world.map.areas[area].water) {
            (true, true) => continue,
            (true, false) => (level.tiles_per_animal, 5),
            (false, true) => (level.water_tiles_per_unit / raging, 4),
            (false, false) => (level.tiles_per_unit / raging, 4),
        };
        let wanted = if tiles_each > 0 { unowned_tiles(&world.map, area) / tiles_each } else { 0 };
        if wanted > 0 {
            let there = world.players[barbarians].units.iter().map(|&unit| &world.units[unit]).filter(|unit| {
                world.map.land[unit.tile].area == area && (is_stock || !world.rules.units[unit.kind].animal)
            });
            let lack = wanted - there.count() as i32;
            let mut dice = world.dice(Draw::BarbarianUnit, area.index());
            (0..if lack > 0 { lack / spread + 1 } else { 0 }).for_each(|_| spawn_one(world, area, animals, &mut dice));
        }
    }
}

fn spawn_one(world: &mut World, area: AreaId, animal: bool, dice: &mut Dice) {
    let rules = world.rules;
    let map = &world.map;
    let spacing = if animal { rules.defines.animal_spacing } else { rules.defines.barbarian_spacing };
    let is_free = |&tile: &TileId| {
        wilds::is_unseen(world, tile)
            && !map.land[tile].is_impassable(rules, map.surface[tile].feature)
            && (!map.land[tile].is_water() || map.land[tile].terrain == rules.geography.shallow)
            && !(animal && map.surface[tile].owner.is_some())
            && map.grid.within(tile, spacing).all(|near| map.occupants[near].is_empty())
    };
    let Some(tile) = (0..PLACEMENT_TRIES).filter_map(|_| dice.pick(&map.areas[area].tiles)).find(is_free) else {
        return;
    };
    let barbarians = &world.players[world.players.barbarians()];
    let domain = if map.areas[area].water { Domain::Sea } else { Domain::Land };
    let kind = if animal {
        let is_native = |unit: &UnitType| match map.surface[tile].feature {
            Some(feature) => unit.native_features.contains(&feature),
            None => unit.native_terrains.contains(&map.land[tile].terrain),
        };
        let roster = rules.civs[barbarians.civ].units.values().flatten().map(|&kind| (kind, &rules.units[kind]));
        dice.choose(
            roster.filter(|(_, unit)| unit.animal && unit.domain == domain && is_native(unit)).map(|(kind, _)| kind),
        )
    } else {
        dice.choose(
            barbarians
                .empire
                .unlocked
                .units
                .iter()
                .copied()
                .filter(|&kind| wilds::is_raider(world.rules, &world.players, &rules.units[kind], domain)),
        )
    };
    if let Some(kind) = kind {
        roster::create_unit(world, barbarians.id, kind, tile);
    }
}

pub fn found_barbarian_city(world: &mut World) {
    let level = &world.rules.levels[world.settings.scale.level].barbarians;
    let rules = world.rules;
    let map = &world.map;
    let barbarians = world.players.barbarians();
    let first_turn = percent(level.first_city_turn, world.formulas(barbarians).speed.barbarian_percent);
    let mut dice = world.dice(Draw::BarbarianCity, 0);
    if !dice.chance(level.city_percent)
        || level.tiles_per_city <= 0
        || rules.eras[world.era()].no_barbarian_cities
        || world.elapsed() < first_turn / (world.settings.scale.start_era.index() as i32 + 1)
        || civilized_cities(world) < 2 * world.living.len()
    {
        return;
    }
    let areas = map.areas.iter().filter(|&(id, area)| !area.water && wants_barbarian_city(world, id, level));
    let mut worths = Table::filled(map.land.len(), None);
    let mut tile_worth = |tile: TileId| {
        let yields = || map.land[tile].natural_yields(rules, map.surface[tile].feature, map.tiles[tile].bonus);
        *worths[tile].get_or_insert_with(|| yields().sum())
    };
    let mut worth = |site| {
        map.grid.city_tiles(site).filter(|&tile| map.surface[tile].owner.is_none()).map(&mut tile_worth).sum::<i32>()
    };
    let sites = areas.flat_map(|(_, area)| &area.tiles).copied();
    let open =
        sites.filter(|&site| wilds::is_unseen(world, site) && sites::check_site(world, barbarians, site).is_ok());
    let Some(site) = open.max_by_key(|&site| worth(site) + dice.below(12)) else { return };
    founding::found_city(world, barbarians, site);
    let defender = starting::best_starting_unit(world.rules, &world.players, barbarians, Purpose::DefendCities);
    roster::create_units(world, barbarians, defender, level.defenders, site);
}

fn wants_barbarian_city(world: &World, area: AreaId, level: &BarbarianHandicap) -> bool {
    let cities_of = |player| world.cities_of(player).filter(|city| world.area_of(city) == area).count() as i32;
    let wild = world.living.iter().all(|player| cities_of(player) == 0);
    cities_of(world.players.barbarians())
        < unowned_tiles(&world.map, area) * if wild { 3 } else { 1 } / level.tiles_per_city
}
