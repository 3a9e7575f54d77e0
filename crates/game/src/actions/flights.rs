//! What aircraft, nukes and paratroopers are sent to do.

use crate::actions::{movement, pillage};
use crate::conquest::nukes;
use crate::events;
use crate::map::sight;
use crate::refusal::{Check, Refusal, require};
use crate::systems::combat::{air, bombard, city_defense};
use crate::systems::{hangars, raids};
use crate::units::mover::Mover;
use crate::units::roster;
use regent_rules::{Ability, Domain, Improvement, Raid, Stat};
use regent_world::{Draw, Event, Lookout, PlayerId, Surface, TileId, Unit, UnitId, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    /// To a city of the team, or a ship with room.
    Rebase(TileId),
    /// It intercepts until it is given another order.
    Patrol,
    Recon(TileId),
    Strike(TileId),
    /// A city's defences, or an improvement.
    Bomb(TileId),
    Raid(TileId, Raid),
    Nuke(TileId),
    Paradrop(TileId),
    Airlift(TileId),
}

fn destination(flight: Flight) -> Option<TileId> {
    match flight {
        Flight::Patrol => None,
        Flight::Rebase(tile)
        | Flight::Recon(tile)
        | Flight::Strike(tile)
        | Flight::Bomb(tile)
        | Flight::Raid(tile, _)
        | Flight::Nuke(tile)
        | Flight::Paradrop(tile)
        | Flight::Airlift(tile) => Some(tile),
    }
}

pub fn check_flight(world: &World, unit: &Unit, flight: Flight) -> Check {
    require(destination(flight).is_none_or(|tile| world.map.land.get(tile).is_some()), "there is no such tile")?;
    let kind = &world.rules.units[unit.kind];
    let range = unit.abilities.get(Ability::AirRange);
    let distance = |tile| world.map.grid.distance(unit.tile, tile);
    let is_aircraft = || require(kind.domain == Domain::Air && range > 0, "the unit is no aircraft");
    let reaches = |tile| is_aircraft().and(require(distance(tile) <= range, "that is out of its range"));
    let sees = |tile| require(world.map.watchers[tile].contains(unit.owner), "that tile is not in sight");
    let own_city = |tile| world.city_at(tile).filter(|city| world.players.team(unit.owner).contains(city.owner));
    match flight {
        Flight::Rebase(tile) => {
            let has_room = own_city(tile).is_some_and(|city| hangars::has_room(world, city, kind))
                || movement::berth(world, unit, tile).is_some();
            is_aircraft().and(require(tile != unit.tile && has_room, "there is no room for it there"))
        }
        Flight::Patrol => is_aircraft()
            .and(require(unit.abilities.has(Ability::Interception) && !unit.moved, "the unit cannot intercept")),
        Flight::Recon(tile) => reaches(tile).and(require(!kind.air.dies_in_use, "the unit would not come back")),
        Flight::Strike(tile) => {
            reaches(tile).and(sees(tile))?;
            require(air::strike_target(world, unit, tile).is_some(), "there is nobody there whom it could hurt")
        }
        Flight::Bomb(tile) => reaches(tile).and(require(
            kind.air.bomb_rate > 0 && seems_worth_bombing(world, unit.owner, tile),
            "there is nothing to bomb",
        )),
        Flight::Raid(tile, raid) => {
            reaches(tile)
                .and(require(kind.air.bomb_rate > 0 && kind.air.raids.contains(&raid), "it flies no such raid"))?;
            let seen = &world.players[unit.owner].knowledge.surface[tile];
            require(seen.city.is_some() && has_target(world, unit.owner, seen), "no enemy city is there")
        }
        Flight::Nuke(tile) => {
            let blast = kind.air.blast.ok_or(Refusal("the unit is no nuke"))?;
            require(distance(tile) > blast && (range <= 0 || distance(tile) <= range), "that is too near or too far")?;
            let victims = nukes::victims(world, unit.owner, tile, blast);
            require(
                victims.minus(world.players[unit.owner].enemies).is_empty(),
                "it would hit a player who is at peace",
            )
        }
        Flight::Paradrop(tile) => {
            require(
                !unit.moved && own_city(unit.tile).is_some(),
                "a drop starts in a friendly city, with all its moves",
            )?;
            require(tile != unit.tile && distance(tile) <= kind.air.drop_range, "that is out of its range")
                .and(sees(tile))?;
            let enemies = world.players[unit.owner].enemies;
            let surface = &world.map.surface[tile];
            let is_held =
                world.map.occupants[tile].meets(enemies) || (surface.city.is_some() && enemies.holds(surface.owner));
            require(!is_held && Mover::new(world, unit).can_enter(tile, surface), "the unit cannot land there")
        }
        Flight::Airlift(tile) => {
            let has_flight =
                own_city(unit.tile).is_some_and(|city| city.stores.airlifts < city.effects()[Stat::Airlift]);
            require(kind.domain == Domain::Land && !unit.moved && has_flight, "the unit cannot be flown out of here")?;
            require(tile != unit.tile && own_city(tile).is_some(), "an airlift goes to another city of the team")
        }
    }
}

/// Whether the surface has an enemy's city, or an enemy's improvement that bombs can harm.
fn has_target(world: &World, player: PlayerId, surface: &Surface) -> bool {
    let can_harm = |it: &Improvement| !it.permanent && it.bomb_defense >= 0;
    world.players[player].enemies.holds(surface.owner)
        && (surface.city.is_some() || surface.improvement.is_some_and(|it| can_harm(&world.rules.improvements[it])))
}

/// It goes by what the player remembers, so that a refusal tells nothing of a tile in the fog.
fn seems_worth_bombing(world: &World, player: PlayerId, tile: TileId) -> bool {
    let in_sight = world.city_at(tile).filter(|_| world.map.watchers[tile].contains(player));
    has_target(world, player, &world.players[player].knowledge.surface[tile])
        && in_sight.is_none_or(|city| city_defense::city_defense(world.rules, city, false) > 0)
}

pub fn fly(world: &mut World, id: UnitId, flight: Flight) {
    let Unit { owner, kind, tile: from, .. } = world.units[id];
    if flight == Flight::Patrol {
        world.units[id].patrols = true;
        return;
    }
    let is_drop = matches!(flight, Flight::Paradrop(_));
    roster::spend_moves(&mut world.units, id, if is_drop { world.rules.defines.move_points / 2 } else { i32::MAX });
    match flight {
        Flight::Rebase(tile) => {
            return movement::arrive(world, id, tile, movement::berth(world, &world.units[id], tile));
        }
        Flight::Airlift(tile) => {
            world.map.surface[from].city.into_iter().for_each(|city| world.cities[city].stores.airlifts += 1);
            return movement::arrive(world, id, tile, None);
        }
        Flight::Paradrop(tile) => {
            world.units[id].attacked = true;
            air::intercept(world, id, tile);
            if world.units[id].alive {
                movement::arrive(world, id, tile, None);
            }
            return;
        }
        Flight::Nuke(tile) => return nukes::launch(world, id, tile),
        Flight::Recon(tile) => sight::add_lookout(
            world,
            owner,
            Lookout { tile, range: world.rules.defines.air.recon_range, is_flight: true },
        ),
        Flight::Strike(tile) | Flight::Bomb(tile) | Flight::Raid(tile, _) if !air::intercept(world, id, tile) => {
            events::emit(world, Event::AirRaid { player: owner, tile });
            let city = world.city_at(tile).filter(|city| world.players.at_war(owner, city.owner)).map(|city| city.id);
            match flight {
                Flight::Strike(_) => air::strike(world, id, tile),
                Flight::Raid(_, raid) => city.into_iter().for_each(|city| raids::raid(world, id, city, raid)),
                _ => bomb(world, id, tile),
            }
        }
        _ => {}
    }
    if world.rules.units[kind].air.dies_in_use && world.units[id].alive {
        roster::kill_unit(world, id);
    }
}

fn bomb(world: &mut World, id: UnitId, tile: TileId) {
    let unit = &world.units[id];
    let rate = world.rules.units[unit.kind].air.bomb_rate * unit.hit_points / world.rules.defines.hit_points;
    let surface = world.map.surface[tile];
    if !has_target(world, unit.owner, &surface) {
        return;
    }
    if let Some(city) = surface.city {
        return bombard::wear_down(world, city, rate);
    }
    let mut dice = world.dice(Draw::Bombing, unit.serial as usize);
    if surface.improvement.is_some_and(|it| dice.below(rate) >= dice.below(world.rules.improvements[it].bomb_defense)) {
        pillage::wreck(world, tile);
    }
}
