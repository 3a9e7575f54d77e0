//! One step: a march, a voyage, a boarding, an attack or a capture.

use crate::conquest::capture;
use crate::refusal::{Check, require};
use crate::systems::barbarians::hordes;
use crate::systems::combat::{exchange, fight, odds};
use crate::systems::finds::{clearing, huts};
use crate::systems::{founding, weariness};
use crate::units::mover::Mover;
use crate::units::{eviction, roster, stacking};
use regent_rules::formula::WarDeed;
use regent_rules::{Ability, CombatSystem, Domain, MovementSystem, Ruleset};
use regent_world::{PlayerId, TileId, Unit, UnitId, World};

pub fn check_move(world: &World, unit: &Unit, to: TileId) -> Check {
    let kind = &world.rules.units[unit.kind];
    let mover = Mover::new(world, unit);
    let enemies = world.players[unit.owner].enemies;
    require(world.map.grid.direction(unit.tile, to).is_some(), "a unit moves one tile at a time")?;
    require(kind.domain != Domain::Air, "an aircraft does not move by steps")?;
    let surface = &world.map.surface[to];
    let is_charge = world.rules.systems.combat == CombatSystem::Damage && exchange::has_opponent(world, unit.owner, to);
    if is_charge {
        exchange::check_charge(world, unit, to)?;
        return require(surface.city.is_some() || mover.can_enter(to, surface), "the unit cannot enter that tile");
    }
    if !stacking::has_room(world, unit, to) && !world.map.occupants[to].meets(enemies) {
        require(step_cost(world, unit, to) < unit.moves, "the unit could not move on from that tile, which is taken")?;
    }
    if kind.domain == Domain::Land
        && world.map.land[to].is_water()
        && world.rules.systems.movement == MovementSystem::Ships
    {
        return require(berth(world, unit, to).is_some(), "no ship there has room");
    }
    require(mover.can_enter(to, surface), "the unit cannot enter that tile")?;
    let enemy_city = surface.city.is_some() && enemies.holds(surface.owner);
    if kind.is_hidden || (!enemy_city && !world.map.occupants[to].meets(enemies)) {
        return Ok(());
    }
    require(kind.attacks(), "the unit cannot attack")?;
    require(!(enemy_city && unit.abilities.has(Ability::Blends)), "the unit cannot attack a city")?;
    if world.rules.systems.combat == CombatSystem::Damage {
        return Ok(());
    }
    let Some(defender) = odds::best_defender(world, unit, to) else {
        return require(!kind.combat.cannot_capture, "the unit cannot capture");
    };
    require(!unit.attacked || unit.abilities.has(Ability::Blitz), "the unit has attacked this turn")?;
    require(odds::can_hurt(world.rules, unit, defender), "the unit can do no more damage there")
}

fn step_cost(world: &World, unit: &Unit, to: TileId) -> i32 {
    let direction = world.map.grid.direction(unit.tile, to).unwrap_or(0);
    Mover::new(world, unit).cost((unit.tile, &world.map.surface[unit.tile]), direction, (to, &world.map.surface[to]))
}

pub fn move_unit(world: &mut World, id: UnitId, to: TileId) {
    if world.rules.systems.combat == CombatSystem::Damage && exchange::has_opponent(world, world.units[id].owner, to) {
        let has_won = exchange::attack(world, id, to);
        let has_rest = |world: &World| {
            world.map.surface[to].city.is_none() && exchange::has_opponent(world, world.units[id].owner, to)
        };
        if has_won && !has_rest(world) {
            arrive(world, id, to, None);
        }
        return;
    }
    let unit = &world.units[id];
    let cost = step_cost(world, unit, to);
    let defender =
        odds::best_defender(world, unit, to).filter(|_| !world.rules.units[unit.kind].is_hidden).map(|it| it.id);
    let berth = berth(world, unit, to).filter(|_| !roster::can_stand(world.rules, &world.map, unit.kind, to));
    let attack_cost = if defender.is_some() { world.rules.defines.move_points } else { 0 };
    roster::spend_moves(&mut world.units, id, cost.max(attack_cost));
    if let Some(defender) = defender {
        fight::fight(world, id, defender);
        let unit = &world.units[id];
        let has_prey =
            world.map.surface[to].city.is_some() || world.map.occupants[to].meets(world.players[unit.owner].enemies);
        if !unit.alive
            || odds::best_defender(world, unit, to).is_some()
            || (has_prey && world.rules.units[unit.kind].combat.cannot_capture)
        {
            return;
        }
    }
    arrive(world, id, to, berth);
}

pub fn arrive(world: &mut World, id: UnitId, tile: TileId, berth: Option<UnitId>) {
    let is_hidden = world.rules.units[world.units[id].kind].is_hidden;
    if hordes::plunder(world, id, tile) {
        return;
    }
    let owner = world.units[id].owner;
    if !is_hidden && world.map.occupants[tile].meets(world.players[owner].enemies) {
        overrun(world, owner, tile);
    }
    roster::set_carrier(world, id, None);
    roster::place_unit(world, id, tile);
    if berth.is_some() {
        roster::set_carrier(world, id, berth);
    }
    match world.map.surface[tile].city {
        _ if is_hidden => {}
        Some(city) if world.players.at_war(owner, world.cities[city].owner) => {
            capture::capture_city(world, city, owner)
        }
        _ => {
            if huts::open_hut(world, owner, tile, Some(id)) {
                founding::found_city(world, owner, tile);
            }
        }
    }
    clearing::take_camp(world, owner, tile);
}

/// Takes or destroys the enemies on a tile that has no defender.
fn overrun(world: &mut World, captor: PlayerId, tile: TileId) {
    let defines = &world.rules.defines;
    let mut captives = Vec::new();
    world.for_each_unit_at(tile, |world, id| {
        let loser = world.units[id].owner;
        let kind = world.units[id].kind;
        let slips_away = world.units[id].abilities.has(Ability::Blends) && world.map.surface[tile].city.is_some();
        if world.players.at_war(captor, loser) && slips_away {
            eviction::evict(world, id);
        } else if world.players.at_war(captor, loser) && !world.rules.units[kind].is_hidden {
            captives.extend(world.rules.units[kind].captured_as.filter(|_| captor != world.players.barbarians()));
            weariness::add_success(world, captor, loser, WarDeed::UnitCaptured);
            weariness::weary(&world.map, &mut world.players, loser, captor, tile, defines.weariness_unit_lost);
            weariness::weary(&world.map, &mut world.players, captor, loser, tile, defines.weariness_unit_captured);
            roster::kill_unit(world, id);
        }
    });
    for class in captives {
        if let Some(captive) = roster::create_of_class(world, captor, class, tile) {
            world.units[captive].moves = 0;
        }
    }
}

pub fn has_room(rules: &Ruleset, ship: &Unit, cargo: &Unit) -> bool {
    let fits = ship.owner == cargo.owner
        && ship.load < ship.abilities.get(Ability::Cargo)
        && cargo.load == 0
        && ship.carrier.is_none();
    fits && ship.id != cargo.id && rules.units[ship.kind].carries(&rules.units[cargo.kind])
}

pub fn berth(world: &World, unit: &Unit, tile: TileId) -> Option<UnitId> {
    world.map.land[tile]
        .is_water()
        .then(|| world.units_at(tile).find(|ship| has_room(world.rules, ship, unit)).map(|ship| ship.id))?
}
