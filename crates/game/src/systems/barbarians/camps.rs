//! Camps that appear in the fog and send out units on a timer.

use crate::map::surface;
use crate::systems::barbarians::wilds;
use crate::units::roster;
use regent_rules::{Domain, HandicapField, Id};
use regent_world::{Camp, Dice, Draw, GameOption, TileId, World};

const PLACEMENT_TRIES: usize = 30;

/// A camp's own units are within this many steps.
const NEIGHBOURHOOD: i32 = 4;

/// The first camps are one in this many of those that the fog has room for.
const FIRST_SHARE: i32 = 3;

pub fn tend_camps(world: &mut World) {
    let rules = world.rules;
    let turn = world.turn;
    let surface = &world.map.surface;
    world.camps.retain(|camp| surface[camp.tile].improvement == rules.standard.camp);
    world.cleared_camps.retain(|&(_, when)| turn - when < rules.defines.camps.cleared_turns);
    if world.rules.eras[world.world_era()].no_barbarian_units {
        return;
    }
    (0..world.camps.len()).for_each(|place| run_camp(world, place));
    let interval = rules.defines.camps.camp_interval.max(1);
    if world.elapsed() > 0 && world.elapsed() % interval == 0 && rules.defines.camps.tiles_per_camp > 0 {
        let room = world.map.land_tiles.iter().filter(|&&tile| wilds::is_unseen(world, tile)).count() as i32
            / rules.defines.camps.tiles_per_camp;
        let due = if world.elapsed() == interval { room / FIRST_SHARE } else { 1 }.max(1);
        let mut dice = world.dice(Draw::Camp, 1);
        (0..due.min(room - world.camps.len() as i32)).for_each(|_| pitch_camp(world, &mut dice));
    }
}

fn suits_camp(world: &World, tile: TileId) -> bool {
    let map = &world.map;
    let defines = &world.rules.defines;
    let surface = &world.map.surface[tile];
    let is_within = |other, steps| map.grid.step_distance(tile, other) < steps;
    let mut capitals = world.living.iter().filter_map(|player| world.capital_tile(player));
    wilds::is_unseen(world, tile)
        && (surface.owner, surface.improvement) == (None, None)
        && map.occupants[tile].is_empty()
        && !map.land[tile].is_impassable(world.rules, surface.feature)
        && !capitals.any(|capital| is_within(capital, defines.camps.camp_from_capital))
        && !world.camps.iter().any(|camp| is_within(camp.tile, defines.camps.camp_from_camp))
        && !world.cleared_camps.iter().any(|&(cleared, _)| is_within(cleared, 2))
}

/// It comes with one guard.
fn pitch_camp(world: &mut World, dice: &mut Dice) {
    let mut tries = (0..PLACEMENT_TRIES).filter_map(|_| dice.pick(&world.map.land_tiles));
    let Some(tile) = tries.find(|&tile| suits_camp(world, tile)) else { return };
    let camp = world.rules.standard.camp;
    surface::alter(world, tile, |surface| surface.improvement = camp);
    let timer = camp_timer(world, 0, dice);
    world.camps.push(Camp { tile, timer, spawned: 0 });
    spawn_raider(world, tile, Domain::Land, dice);
}

fn camp_timer(world: &World, spawned: i32, dice: &mut Dice) -> i32 {
    let formulas = world.formulas(world.players.barbarians());
    let turns = formulas.camp_timer(dice.below(formulas.rules.defines.camps.spawn_delay_roll + 1), spawned);
    if world.settings.has(GameOption::RagingBarbarians) { turns / 2 } else { turns }
}

fn run_camp(world: &mut World, place: usize) {
    let defines = &world.rules.defines;
    let camp = &mut world.camps[place];
    camp.timer = (camp.timer - 1).max(0);
    let Camp { tile, timer, spawned } = *camp;
    let map = &world.map;
    let barbarians = world.players.barbarians();
    if timer > 0 || world.elapsed() < defines.camps.first_spawn_turn {
        return;
    }
    let mut dice = world.dice(Draw::BarbarianUnit, tile.index());
    world.camps[place].timer = camp_timer(world, spawned + 1, &mut dice);
    let near = world.units_of(barbarians).filter(|unit| map.grid.step_distance(unit.tile, tile) <= NEIGHBOURHOOD);
    if near.count() as i32 >= defines.camps.most_near_camp || !map.occupants[tile].without(barbarians).is_empty() {
        return;
    }
    let is_open_sea = |&near: &TileId| {
        let land = &map.land[near];
        let surface = &map.surface[near];
        let is_clear = map.occupants[near].is_empty() && surface.owner.is_none();
        land.is_water() && !land.lake && is_clear && !land.is_impassable(world.rules, surface.feature)
    };
    let berth = map.grid.neighbours(tile).find(is_open_sea).filter(|_| dice.chance(defines.camps.camp_ship_percent));
    let has_spawned = berth.is_some_and(|berth| spawn_raider(world, berth, Domain::Sea, &mut dice))
        || spawn_raider(world, tile, Domain::Land, &mut dice);
    world.camps[place].spawned += i32::from(has_spawned);
}

/// The stronger of two that the barbarians could field. Returns whether there is any.
fn spawn_raider(world: &mut World, tile: TileId, domain: Domain, dice: &mut Dice) -> bool {
    let barbarians = world.players.barbarians();
    let units = &world.rules.units;
    let known = world.players[barbarians].unlocked_units().iter().copied();
    let raiders = known.filter(|&kind| {
        wilds::is_raider(world.rules, &world.players, &units[kind], domain) && units[kind].needs.further.is_empty()
    });
    let drawn = [(); 2].map(|()| dice.choose(raiders.clone()));
    let kind = drawn.into_iter().flatten().max_by_key(|&kind| units[kind].combat.strength);
    kind.map(|kind| roster::create_unit(world, barbarians, kind, tile)).is_some()
}

pub fn roll_release_turn(world: &mut World) {
    let wild = world.formulas(world.players.barbarians());
    let roll = world.dice(Draw::Camp, 0).below(2 * wild.rules.defines.camps.release_roll + 1)
        - wild.rules.defines.camps.release_roll.max(0);
    world.release_turn = wild.handicap(HandicapField::ReleaseTurn) + roll;
}
