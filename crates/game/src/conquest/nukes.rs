//! Nukes, and buildings that blow up.

use crate::events;
use crate::map::surface;
use crate::opinion::attitude;
use crate::relations::memories;
use crate::systems::city::{output, population};
use crate::systems::combat::air;
use crate::systems::production::completion;
use crate::systems::weariness;
use crate::units::roster;
use regent_rules::formula::WarDeed;
use regent_rules::formula::raised;
use regent_rules::{Attitude, Building, BuildingId, Id, Memory, Stat};
use regent_world::{CityId, Dice, Draw, Event, PlayerId, PlayerSet, Surface, TileId, UnitId, World};

const MELTDOWN_BLAST: i32 = 1;

/// The players outside the attacker's team who have land or units under the blast.
pub fn victims(world: &World, attacker: PlayerId, tile: TileId, blast: i32) -> PlayerSet {
    let present = |tile: TileId| world.map.surface[tile].owner.into_iter().chain(world.map.occupants[tile].iter());
    world.map.grid.within(tile, blast).flat_map(present).collect::<PlayerSet>().minus(world.players.team(attacker))
}

pub fn launch(world: &mut World, id: UnitId, tile: TileId) {
    let rules = world.rules;
    let nuke = &world.units[id];
    let player = nuke.owner;
    let blast = rules.units[nuke.kind].air.blast.unwrap_or(0);
    let victims = victims(world, player, tile, blast);
    let defense =
        victims.iter().map(|victim| world.players[victim].effects()[Stat::NukeInterception]).max().unwrap_or(0);
    let shot_down = world.formulas(player).nuke_interception_percent(defense, air::evasion_percent(rules, nuke));
    let mut dice = world.dice(Draw::Nuke, nuke.serial as usize);
    roster::kill_unit(world, id);
    if dice.chance(shot_down) {
        return events::emit(world, Event::NukeShotDown { player, tile });
    }
    resent(world, player, victims.shared(world.living));
    explode(world, Some(player), tile, blast, &mut dice);
}

fn resent(world: &mut World, attacker: PlayerId, victims: PlayerSet) {
    let defines = &world.rules.defines.nukes;
    let victims = victims.iter().fold(victims, |all, victim| all.joined(world.players.team(victim)));
    for victim in victims.iter() {
        memories::remember(&mut world.players, victim, attacker, Memory::NukedUs);
        // A team is one victim, however many of its members are hit.
        if world.players.team(victim).iter().next() != Some(victim) {
            continue;
        }
        weariness::add_weariness(&mut world.players, victim, attacker, 100 * defines.victim_weariness);
        weariness::add_weariness(&mut world.players, attacker, victim, 100 * defines.attacker_weariness);
        weariness::add_success(world, attacker, victim, WarDeed::Nuke);
    }
    for watcher in world.living.minus(victims).minus(world.players.team(attacker)).iter() {
        let mut known = victims.shared(world.players[watcher].met).iter();
        if known.any(|victim| attitude::team_attitude(world, watcher, victim) >= Attitude::Cautious) {
            memories::remember(&mut world.players, watcher, attacker, Memory::NukedFriend);
        }
    }
}

fn explode(world: &mut World, player: Option<PlayerId>, centre: TileId, blast: i32, dice: &mut Dice) {
    let rules = world.rules;
    world.explosions += 1;
    events::emit(world, Event::NukeExploded { player, tile: centre });
    for tile in world.map.grid.within(centre, blast).collect::<Vec<_>>() {
        let Surface { city, feature, .. } = world.map.surface[tile];
        let land = &world.map.land[tile];
        let is_open = city.is_none() && !land.is_water() && !land.is_impassable(rules, feature);
        if is_open
            && feature.is_none_or(|it| !rules.features[it].nuke_immune)
            && dice.chance(rules.defines.nukes.fallout_percent)
        {
            surface::alter(world, tile, |surface| {
                (surface.feature, surface.improvement) = (rules.standard.fallout.or(feature), None)
            });
        }
        let shelter = city.map_or(0, |city| world.cities[city].effects()[Stat::NukeDamage]);
        world.for_each_unit_at(tile, |world, unit| burn_unit(world, unit, shelter, dice));
        city.into_iter().for_each(|city| burn_city(world, city, shelter, dice));
    }
}

fn burn_unit(world: &mut World, id: UnitId, shelter: i32, dice: &mut Dice) {
    let defines = &world.rules.defines.nukes;
    let unit = &mut world.units[id];
    let kind = &world.rules.units[unit.kind];
    let damage =
        raised(defines.unit_damage + dice.below(defines.unit_rand_1) + dice.below(defines.unit_rand_2), shelter).max(0);
    let is_armed = kind.fights() || kind.air.strength > 0;
    match kind.air.nuke_immune {
        true => {}
        false if damage >= if is_armed { unit.hit_points } else { defines.civilian_death } => {
            roster::kill_unit(world, id)
        }
        false if is_armed => unit.hit_points -= damage,
        false => {}
    }
}

fn burn_city(world: &mut World, id: CityId, shelter: i32, dice: &mut Dice) {
    let rules = world.rules;
    let defines = &rules.defines.nukes;
    let city = &world.cities[id];
    let deaths = world.formulas(city.owner).nuke_deaths(
        city.population,
        dice.below(defines.death_rand_1) + dice.below(defines.death_rand_2),
        shelter,
    );
    let left = city.population - deaths;
    let frail = city.buildings().filter(|&it| !rules.buildings[it].nuke_immune && !rules.buildings[it].capital);
    let lost: Vec<BuildingId> = frail.filter(|_| dice.chance(defines.building_percent)).collect();
    lost.into_iter().for_each(|building| completion::demolish(world, id, building));
    population::set_population(&mut world.players, &mut world.cities, id, left);
    output::update_city(world, id);
}

pub fn risk_meltdown(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    if !city.effects().has(Stat::MeltdownRisk) {
        return;
    }
    let tile = city.tile;
    let mut dice = world.dice(Draw::Meltdown, tile.index());
    let blows_up = |it: &Building, dice: &mut Dice| it.meltdown_one_in > 0 && dice.one_in(it.meltdown_one_in);
    let lost = city.buildings().find(|&it| blows_up(&world.rules.buildings[it], &mut dice));
    if let Some(building) = lost {
        completion::demolish(world, id, building);
        explode(world, None, tile, MELTDOWN_BLAST, &mut dice);
    }
}
