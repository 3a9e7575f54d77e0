//! Camps, their hordes, and what barbarians do to a city. The real rates are unknown, so these are Regent's.

use crate::map::surface;
use crate::systems::barbarians::wilds;
use crate::units::roster;
use regent_rules::{BarbarianSystem, Id, UnitTypeId};
use regent_world::{Draw, Surface, TileId, UnitId, World};

const WILD_TILES_PER_CAMP: usize = 80;

const CAMP_SPACING: i32 = 4;

/// A camp sends out a unit one turn in this many, while there are under `UNITS_PER_CAMP` for each.
const SPAWN_ODDS: i32 = 12;

const UNITS_PER_CAMP: usize = 3;

const HORDE: i32 = 8;

pub fn tend_horde_camps(world: &mut World) {
    for tile in std::mem::take(&mut world.horde_camps) {
        match world.map.surface[tile] {
            Surface { improvement, .. } if improvement != world.rules.standard.camp => {}
            Surface { owner: Some(_), .. } => surface::alter(world, tile, |surface| surface.improvement = None),
            _ => world.horde_camps.push(tile),
        }
    }
    pitch_horde_camp(world);
    let raiders = world.rules.standard.horde;
    let is_uprising = has_second_entered_era(world);
    let knows =
        |kind: &UnitTypeId| world.rules.units[*kind].needs.techs.iter().all(|&it| world.tech_knowers[it].len() > 1);
    let usual = raiders.advanced.filter(knows).or(raiders.basic);
    let has_room = world.players[world.players.barbarians()].units.len() < UNITS_PER_CAMP * world.horde_camps.len();
    for tile in world.horde_camps.clone() {
        let mut dice = world.dice(Draw::BarbarianUnit, tile.index());
        if is_uprising {
            (0..HORDE).for_each(|_| raise_unit(world, raiders.advanced, tile));
        } else if has_room && dice.one_in(SPAWN_ODDS) {
            let is_open_water =
                |&near: &TileId| world.map.land[near].is_water() && world.map.occupants[near].is_empty();
            match world.map.grid.neighbours(tile).find(is_open_water).filter(|_| dice.one_in(4)) {
                Some(water) => raise_unit(world, raiders.sea, water),
                None => raise_unit(world, usual, tile),
            }
        }
    }
}

fn raise_unit(world: &mut World, kind: Option<UnitTypeId>, tile: TileId) {
    let is_free = world.map.occupants[tile].without(world.players.barbarians()).is_empty();
    if let Some(kind) = kind.filter(|&kind| is_free && roster::can_stand(world.rules, &world.map, kind, tile)) {
        roster::create_unit(world, world.players.barbarians(), kind, tile);
    }
}

/// Camps start once there are two cities for each civilization.
fn pitch_horde_camp(world: &mut World) {
    let map = &world.map;
    let players = world.living.iter().map(|player| &world.players[player]);
    let (cities, owned) = players.fold((0, 0), |sum, it| (sum.0 + it.cities.len(), sum.1 + it.land as usize));
    let has_room = world.horde_camps.len() < map.land_tiles.len().saturating_sub(owned) / WILD_TILES_PER_CAMP;
    let is_wild = |&tile: &TileId| {
        Surface { feature: None, ..map.surface[tile] } == Surface::default()
            && wilds::is_unseen(world, tile)
            && !map.land[tile].is_impassable(world.rules, map.surface[tile].feature)
            && world.horde_camps.iter().all(|&camp| map.grid.distance(camp, tile) >= CAMP_SPACING)
    };
    let site = world.dice(Draw::BarbarianCity, 0).pick(&map.land_tiles);
    if let Some(tile) = site.filter(|_| has_room && cities >= 2 * world.living.len()).filter(is_wild) {
        surface::alter(world, tile, |surface| surface.improvement = world.rules.standard.camp);
        world.horde_camps.push(tile);
        raise_unit(world, world.rules.standard.horde.basic, tile);
    }
}

/// Whether this turn saw the second civilization enter some era.
fn has_second_entered_era(world: &World) -> bool {
    let mut later_eras = world.rules.eras.ids().filter(|&era| era > world.settings.scale.start_era);
    later_eras.any(|era| {
        let entries = || world.chronicle.era_turns.values().filter_map(move |turns| turns[era]);
        entries().filter(|&turn| turn < world.turn).count() < 2 && entries().count() >= 2
    })
}

/// A barbarian who gets into a city makes off with its share of the treasury. Returns whether that happened.
pub fn plunder(world: &mut World, unit: UnitId, tile: TileId) -> bool {
    let is_raider = world.rules.systems.barbarians == BarbarianSystem::Hordes
        && world.units[unit].owner == world.players.barbarians();
    let Some(victim) = world.city_at(tile).map(|city| city.owner).filter(|_| is_raider) else { return false };
    let victim = &mut world.players[victim];
    victim.gold -= victim.gold / victim.cities.len().max(1) as i32;
    roster::kill_unit(world, unit);
    true
}
