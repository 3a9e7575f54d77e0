//! Antiquity sites, which a player can see and dig once it can train a unit that digs.

use crate::events;
use crate::map::surface;
use crate::refusal::{Check, require};
use crate::systems::works;
use crate::units::roster;
use regent_rules::{Ruleset, Stat, WorkKind};
use regent_world::{Draw, Event, Player, Site, TileId, Unit, UnitId, World};

pub fn bury_antiquities(world: &mut World) {
    let defines = &world.rules.defines;
    let mut dice = world.dice(Draw::Dig, 0);
    let each = |_| {
        defines.archaeology.least_digs + dice.below(defines.archaeology.most_digs - defines.archaeology.least_digs + 1)
    };
    let count: i32 = world.living.iter().map(each).sum();
    let map = &world.map;
    let is_fit = |tile: &TileId| {
        map.surface[*tile].city.is_none() && !map.land[*tile].is_impassable(world.rules, map.surface[*tile].feature)
    };
    let mut tiles: Vec<TileId> = map.land_tiles.iter().copied().filter(is_fit).collect();
    dice.shuffle(&mut tiles);
    world.dig_sites = tiles.into_iter().take(count.max(0) as usize).map(|tile| Site { tile, work: 0 }).collect();
}

pub fn knows_of_digs(rules: &Ruleset, player: &Player) -> bool {
    player.unlocked_units().iter().any(|&unit| rules.units[unit].digs)
}

pub fn check_dig(world: &World, unit: &Unit) -> Check {
    require(world.rules.units[unit.kind].digs, "the unit cannot dig")?;
    require(unit.moves > 0 && unit.carrier.is_none(), "the unit has no moves left")?;
    require(world.dig_sites.iter().any(|site| site.tile == unit.tile), "there is no site here")
}

/// A turn's work. The find is a landmark of the city whose land it is, or else an artifact for the capital.
pub fn dig(world: &mut World, id: UnitId) {
    const PLAIN_RATE: i32 = 100;
    let owner = world.units[id].owner;
    let tile = world.units[id].tile;
    let formulas = world.formulas(owner);
    let modifier = world.players[owner].effects()[Stat::WorkerSpeed];
    let Some(place) = world.dig_sites.iter().position(|site| site.tile == tile) else { return };
    roster::spend_moves(&mut world.units, id, i32::MAX);
    let work = &mut world.dig_sites[place].work;
    *work = work.saturating_add(formulas.work_rate(PLAIN_RATE, modifier));
    if *work < formulas.work_needed(formulas.rules.defines.archaeology.dig_work, 0) {
        return;
    }
    world.dig_sites.remove(place);
    roster::kill_unit(world, id);
    let local = world.map.tiles[tile].assigned.filter(|&city| world.cities[city].owner == owner);
    if world.rules.systems.tourism {
        let landmark =
            world.rules.standard.landmark.filter(|_| local.is_some() && world.map.surface[tile].city.is_none());
        if !works::add_work(world, owner, WorkKind::Artifact) && landmark.is_some() {
            surface::alter(world, tile, |surface| surface.improvement = landmark);
        }
    } else if let Some(keeper) = local.or(world.players[owner].capital) {
        world.cities[keeper].finds += 1;
        world.mark_stale(Some(keeper));
    }
    events::emit(world, Event::SiteDug { player: owner });
}
