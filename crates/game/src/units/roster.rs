//! A unit's birth, its place on the map and in the lists, and its end.

use crate::events;
use crate::map::{contact, sight};
use crate::units::mover;
use regent_rules::{
    Change, Domain, Effects, Id, Keyed, MovementSystem, PromotionId, Ruleset, Table, UnitClassId, UnitTypeId,
};
use regent_world::{Event, Map, PlayerId, Players, TileId, Unit, UnitId, World};

pub fn create_of_class(world: &mut World, owner: PlayerId, class: UnitClassId, tile: TileId) -> Option<UnitId> {
    let kind = world.rules.civs[world.players[owner].civ].units[class]?;
    can_stand(world.rules, &world.map, kind, tile).then(|| create_unit(world, owner, kind, tile))
}

/// Whether the tile suits the unit's domain, with no ship to carry it.
pub fn can_stand(rules: &Ruleset, map: &Map, kind: UnitTypeId, tile: TileId) -> bool {
    match (rules.units[kind].domain, map.land[tile].is_water()) {
        (Domain::Sea, water) => water || map.surface[tile].city.is_some(),
        (Domain::Air, _) => map.surface[tile].city.is_some(),
        (Domain::Land, water) => !water || rules.systems.movement == MovementSystem::Zones,
    }
}

/// A unit that is not yet in any list.
pub fn new_unit(world: &World, id: UnitId, owner: PlayerId, kind: UnitTypeId, tile: TileId) -> Unit {
    Unit {
        id,
        serial: world.units_made,
        alive: true,
        owner,
        kind,
        tile,
        carrier: None,
        load: 0,
        hit_points: world.rules.defines.hit_points,
        moves: 0,
        moved: false,
        attacked: false,
        patrols: false,
        intercepted: false,
        fortified_turns: 0,
        job: None,
        sermons: 0,
        experience: 0,
        level: 1,
        promotions: Vec::new(),
        abilities: world.rules.units[kind].abilities.general,
        sight: 0,
        next: None,
        previous: None,
        roster_place: world.players[owner].units.len() as u32,
    }
}

pub fn create_unit(world: &mut World, owner: PlayerId, kind: UnitTypeId, tile: TileId) -> UnitId {
    let unit_type = &world.rules.units[kind];
    let id = world.free_unit_slots.pop().unwrap_or(UnitId::new(world.units.len()));
    let unit = new_unit(world, id, owner, kind, tile);
    if id.index() == world.units.len() {
        world.units.push(unit);
    } else {
        world.units[id] = unit;
    }
    world.units_made += 1;
    if unit_type.domain == Domain::Land {
        world.best_land_strength = world.best_land_strength.max(unit_type.combat.strength);
    }
    world.unit_classes_made[unit_type.class] += 1;
    world.players[owner].units.push(id);
    count_unit(world.rules, &mut world.players, &world.units, id, 1);
    enter_tile(world, id, tile);
    grant_free_promotions(world, id);
    world.units[id].moves = mover::full_moves(world, &world.units[id]);
    sight::look_again(world, id, tile);
    if unit_type.combat_class.is_some() {
        world.units[id].experience = world.formulas(owner).free_experience();
    }
    if unit_type.great_person.is_great() {
        events::emit(world, Event::GreatPersonBorn { player: owner, unit: kind });
    }
    id
}

pub fn create_units(world: &mut World, player: PlayerId, kind: Option<UnitTypeId>, count: i32, tile: TileId) {
    for kind in (0..count).filter_map(|_| kind) {
        create_unit(world, player, kind, tile);
    }
}

pub fn count_unit(rules: &Ruleset, players: &mut Players, units: &Table<UnitId, Unit>, id: UnitId, sign: i32) {
    let kind = &rules.units[units[id].kind];
    let owner = &mut players[units[id].owner];
    owner.unit_counts[kind.class] += sign;
    owner.unit_power += sign * kind.power;
}

/// Its cargo drowns with it at sea, and steps ashore in port.
pub fn kill_unit(world: &mut World, id: UnitId) {
    let tile = world.units[id].tile;
    while let Some(cargo) = first_cargo(world, id) {
        if can_stand(world.rules, &world.map, world.units[cargo].kind, tile) {
            set_carrier(world, cargo, None)
        } else {
            kill_unit(world, cargo)
        }
    }
    world.units[id].alive = false;
    set_carrier(world, id, None);
    leave_tile(world, id);
    count_unit(world.rules, &mut world.players, &world.units, id, -1);
    let place = world.units[id].roster_place;
    let roster = &mut world.players[world.units[id].owner].units;
    roster.swap_remove(place as usize);
    if let Some(&moved) = roster.get(place as usize) {
        world.units[moved].roster_place = place;
    }
    world.free_unit_slots.push(id);
}

/// Ends a unit that has done what it was for.
pub fn use_up(world: &mut World, id: UnitId) {
    let Unit { owner: player, kind: unit, .. } = world.units[id];
    kill_unit(world, id);
    if world.rules.units[unit].great_person.is_born {
        events::emit(world, Event::GreatPersonSpent { player, unit });
    }
}

fn enter_tile(world: &mut World, id: UnitId, tile: TileId) {
    let next = world.map.first_unit[tile].replace(id);
    let unit = &mut world.units[id];
    unit.tile = tile;
    unit.next = next;
    unit.previous = None;
    let owner = unit.owner;
    if let Some(next) = next {
        world.units[next].previous = Some(id);
    }
    if !world.rules.units[world.units[id].kind].is_hidden {
        world.map.occupants[tile].set(owner, true);
        contact::meet_all(world, owner, world.map.watchers[tile]);
    }
}

fn leave_tile(world: &mut World, id: UnitId) {
    let Unit { tile, next, previous, owner, .. } = world.units[id];
    match previous {
        Some(previous) => world.units[previous].next = next,
        None => world.map.first_unit[tile] = next,
    }
    if let Some(next) = next {
        world.units[next].previous = previous;
    }
    let still_there = world.units_at(tile).any(|unit| unit.owner == owner && !world.rules.units[unit.kind].is_hidden);
    world.map.occupants[tile].set(owner, still_there);
}

pub fn spend_moves(units: &mut Table<UnitId, Unit>, id: UnitId, points: i32) {
    let unit = &mut units[id];
    unit.moves = unit.moves.saturating_sub(points).max(0);
    unit.moved = true;
    unit.patrols = false;
    unit.job = None;
}

/// Puts a unit, with its cargo, on a tile.
pub fn place_unit(world: &mut World, id: UnitId, tile: TileId) {
    let from = world.units[id].tile;
    for _ in 0..world.units[id].load {
        if let Some(cargo) = first_cargo(world, id) {
            place_unit(world, cargo, tile);
        }
    }
    leave_tile(world, id);
    enter_tile(world, id, tile);
    world.units[id].fortified_turns = 0;
    sight::look_again(world, id, from);
}

fn first_cargo(world: &World, id: UnitId) -> Option<UnitId> {
    let ship = &world.units[id];
    (ship.load > 0).then(|| world.units_at(ship.tile).find(|unit| unit.carrier == Some(id)).map(|unit| unit.id))?
}

pub fn set_carrier(world: &mut World, id: UnitId, carrier: Option<UnitId>) {
    let before = std::mem::replace(&mut world.units[id].carrier, carrier);
    before.into_iter().for_each(|ship| world.units[ship].load -= 1);
    carrier.into_iter().for_each(|ship| world.units[ship].load += 1);
    if before != carrier || !world.units[id].alive {
        sight::look_again(world, id, world.units[id].tile);
    }
}

pub fn grant_promotion(world: &mut World, id: UnitId, promotion: PromotionId) {
    let unit = &mut world.units[id];
    if !unit.promotions.contains(&promotion) {
        unit.promotions.push(promotion);
        unit.abilities.add(&world.rules.promotions[promotion].abilities.general);
        sight::look_again(world, id, world.units[id].tile);
    }
}

/// Gives a player's units the promotions of effects that it has just gained.
pub fn review_promotions(world: &mut World, player: PlayerId, gained: &Effects) {
    if gained.all().iter().any(|effect| matches!(effect.change, Change::Keyed(Keyed::EmpirePromotion(_)))) {
        world.for_each_unit(player, grant_free_promotions);
    }
}

/// Those of its type and of its owner's effects.
pub fn grant_free_promotions(world: &mut World, id: UnitId) {
    let owner = world.units[id].owner;
    let kind = &world.rules.units[world.units[id].kind];
    kind.free_promotions.iter().for_each(|&promotion| grant_promotion(world, id, promotion));
    for index in 0..world.players[owner].effects().keyed.len() {
        let due = match world.players[owner].effects().keyed[index].0 {
            Keyed::CombatClassPromotion(class, promotion) if kind.is_of(class) => promotion,
            Keyed::UnitClassPromotion(class, promotion) if kind.class == class => promotion,
            Keyed::EmpirePromotion(promotion)
                if world.rules.promotions[promotion].befits(world.units[id].kind, kind) =>
            {
                promotion
            }
            _ => continue,
        };
        grant_promotion(world, id, due);
    }
}
