//! What a unit or a border does to a barbarian camp.

use crate::map::surface;
use crate::systems::influence;
use regent_rules::BarbarianSystem;
use regent_world::{PlayerId, TileId, World};

const CAMP_GOLD: i32 = 25;

/// A city-state is glad to see a camp go within this many steps.
const NEIGHBOURHOOD: i32 = 4;

pub fn take_camp(world: &mut World, player: PlayerId, tile: TileId) {
    let is_camp = world.rules.systems.barbarians == BarbarianSystem::Hordes
        && world.map.surface[tile].improvement == world.rules.standard.camp;
    if is_camp && player != world.players.barbarians() {
        surface::alter(world, tile, |surface| surface.improvement = None);
        world.players[player].add_gold(CAMP_GOLD);
    }
}

pub fn rouse_camp(world: &mut World, tile: TileId) {
    if let Some(camp) = world.camps.iter_mut().find(|camp| camp.tile == tile) {
        camp.timer = (camp.timer / 2 - 1).max(0);
    }
}

/// A unit that enters a camp is paid for it. A border that reaches one only drives it off.
pub fn clear_camp(world: &mut World, player: PlayerId, tile: TileId, by_unit: bool) {
    let is_camp = world.rules.systems.barbarians == BarbarianSystem::Camps
        && world.map.surface[tile].improvement == world.rules.standard.camp;
    if !is_camp || player == world.players.barbarians() {
        return;
    }
    surface::alter(world, tile, |surface| surface.improvement = None);
    world.cleared_camps.push((tile, world.turn));
    if !by_unit {
        return;
    }
    let formulas = world.formulas(player);
    world.players[player].add_gold(formulas.camp_gold());
    for other in world.city_states.iter() {
        if world.cities_of(other).any(|city| world.map.grid.step_distance(city.tile, tile) <= NEIGHBOURHOOD) {
            influence::add_influence(
                &mut world.players,
                player,
                other,
                formulas.rules.defines.city_states.favor_influence,
            );
        }
    }
}
