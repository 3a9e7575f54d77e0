//! Fights that are one exchange of damage: melee, shots from afar, and the shots of cities.

use super::strength::{self, Part};
use super::{experience, odds};
use crate::events;
use crate::refusal::{Check, require};
use crate::systems::finds::clearing;
use crate::systems::{war_score, weariness};
use crate::units::roster;
use regent_rules::formula::{Role, WarDeed};
use regent_rules::{Ability, CombatSystem, Domain, Id, Stat};
use regent_world::{City, CityId, Draw, Event, PlayerId, TileId, Unit, UnitId, World};

/// What an attack comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// A city has none.
    pub defender: Option<UnitId>,
    pub dealt: i32,
    pub taken: i32,
    /// The hit points that the target has before it.
    pub health: i32,
}

fn enemy_city<'w>(world: &'w World, player: PlayerId, tile: TileId) -> Option<&'w City> {
    world.city_at(tile).filter(|city| world.players.at_war(player, city.owner))
}

/// The strongest fighter, and for a shot any enemy.
fn defender<'w>(world: &'w World, player: PlayerId, tile: TileId, is_ranged: bool) -> Option<&'w Unit> {
    let enemies = world.players[player].enemies;
    let units = world.map.occupants[tile].meets(enemies).then(|| world.units_at(tile))?;
    let strength = |unit: &Unit| world.rules.units[unit.kind].combat.strength;
    let units = units.filter(|unit| enemies.contains(unit.owner) && (is_ranged || strength(unit) > 0));
    units.max_by_key(|unit| (!strength::is_embarked(world, unit), strength(unit) * unit.hit_points, unit.serial))
}

fn shot_at(world: &World, strength: i32, foe: Option<&Unit>, unit: &Unit, roll: i32) -> i32 {
    match world.rules.units[unit.kind].fights() {
        true => {
            let defense =
                strength::unit_strength(world, &Part { unit, foe, tile: unit.tile, attacks: false, is_ranged: true });
            world.formulas(unit.owner).damage(strength, defense, true, roll)
        }
        false => world.rules.defines.damage.civilian_damage,
    }
}

/// `roll` gives a number below the one that it is given. `None` where nothing would fight.
fn exchange(world: &World, unit: &Unit, tile: TileId, mut roll: impl FnMut(i32) -> i32) -> Option<Exchange> {
    let is_ranged = world.rules.units[unit.kind].shoots();
    let formulas = world.formulas(unit.owner);
    let city = enemy_city(world, unit.owner, tile);
    let foe = if city.is_some() { None } else { Some(defender(world, unit.owner, tile, is_ranged)?) };
    let attack = strength::unit_strength(world, &Part { unit, foe, tile, attacks: true, is_ranged });
    let die = formulas.damage_die(is_ranged);
    let (defense, health) = match (city, foe) {
        (Some(city), _) => (strength::city_strength(world, city), strength::city_health(world, city)),
        (_, Some(foe)) if is_ranged => {
            let dealt = shot_at(world, attack, Some(unit), foe, roll(die));
            return Some(Exchange { defender: Some(foe.id), dealt, taken: 0, health: foe.hit_points });
        }
        (_, foe) => (
            strength::unit_strength(world, &Part { unit: foe?, foe: Some(unit), tile, attacks: false, is_ranged }),
            foe?.hit_points,
        ),
    };
    let reduction = city.map_or(0, |city| city.effects()[Stat::DamageReduction]);
    let dealt = (formulas.damage(attack, defense, is_ranged, roll(die)) - reduction).max(0);
    let taken = if is_ranged { 0 } else { formulas.damage(defense, attack, false, roll(die)) };
    Some(Exchange { defender: foe.map(|foe| foe.id), dealt, taken, health })
}

/// With both rolls at their mean.
pub fn forecast(world: &World, unit: &Unit, tile: TileId) -> Option<Exchange> {
    exchange(world, unit, tile, |sides| sides / 2)
}

pub fn has_opponent(world: &World, player: PlayerId, tile: TileId) -> bool {
    enemy_city(world, player, tile).is_some() || defender(world, player, tile, false).is_some()
}

fn check_fresh(unit: &Unit) -> Check {
    require(!unit.attacked || unit.abilities.has(Ability::Blitz), "the unit has attacked this turn")
}

/// For a step onto a tile that [`has_opponent`].
pub fn check_charge(world: &World, unit: &Unit, tile: TileId) -> Check {
    let kind = &world.rules.units[unit.kind];
    require(kind.attacks() && !kind.shoots(), "the unit cannot attack hand to hand")?;
    let is_ashore = !world.map.land[tile].is_water();
    let can_reach =
        if kind.domain == Domain::Sea { !is_ashore || world.map.surface[tile].city.is_some() } else { is_ashore };
    require(can_reach, "the unit cannot attack there")?;
    check_fresh(unit)
}

fn check_aim(world: &World, player: PlayerId, [from, tile]: [TileId; 2], range: i32, is_indirect: bool) -> Check {
    require(world.rules.systems.combat == CombatSystem::Damage, "nothing shoots in this game")?;
    require(
        world.map.land.get(tile).is_some() && world.map.watchers[tile].contains(player),
        "that tile is not in sight",
    )?;
    require(world.map.grid.step_distance(from, tile) <= range, "that is out of range")?;
    require(is_indirect || world.map.has_line(world.rules, from, tile), "something is in the way")
}

pub fn check_shot(world: &World, unit: &Unit, tile: TileId) -> Check {
    let kind = &world.rules.units[unit.kind];
    require(kind.shoots() && unit.carrier.is_none() && !strength::is_embarked(world, unit), "the unit cannot shoot")?;
    check_fresh(unit)?;
    let is_indirect = unit.abilities.has(Ability::IndirectFire) || kind.domain == Domain::Air;
    check_aim(world, unit.owner, [unit.tile, tile], unit.abilities.get(Ability::Range), is_indirect)?;
    require(
        enemy_city(world, unit.owner, tile).is_some() || defender(world, unit.owner, tile, true).is_some(),
        "no enemy is there",
    )
}

/// Returns whether the attacker lives and has cleared the way.
pub fn attack(world: &mut World, id: UnitId, tile: TileId) -> bool {
    let unit = &world.units[id];
    let mut dice = world.dice(Draw::Combat, tile.index()).about(unit.serial as usize).about(unit.moves as usize);
    let Some(Exchange { defender, mut dealt, mut taken, health }) =
        exchange(world, unit, tile, |sides| dice.below(sides))
    else {
        return true;
    };
    let is_ranged = world.rules.units[unit.kind].shoots();
    let (owner, own) = (unit.owner, unit.hit_points);
    let keeps_moves =
        !unit.attacked && (unit.abilities.has(Ability::MovesAfterAttack) || unit.abilities.has(Ability::Blitz));
    let can_capture =
        !is_ranged && !world.rules.units[unit.kind].combat.cannot_capture && owner != world.players.barbarians();
    roster::spend_moves(&mut world.units, id, if keeps_moves { world.rules.defines.move_points } else { i32::MAX });
    world.units[id].attacked = true;
    let has_fallen = match (defender, world.map.surface[tile].city) {
        (Some(defender), _) => {
            // If both would die, the one with less damage in all keeps a point.
            if dealt >= health && taken >= own {
                if dealt - health >= taken - own { taken = own - 1 } else { dealt = health - 1 }
            }
            learn(world, defender, owner, tile, false, is_ranged);
            dealt >= health
        }
        (None, Some(city)) => hit_city(world, city, owner, dealt) && can_capture,
        (None, None) => false,
    };
    let foe = defender.map(|it| world.units[it].owner).or(world.map.surface[tile].owner).unwrap_or(owner);
    learn(world, id, foe, tile, true, is_ranged);
    defender.into_iter().for_each(|defender| wound(world, defender, owner, dealt));
    wound(world, id, foe, if has_fallen { taken.min(own - 1) } else { taken });
    let unit = &mut world.units[id];
    if has_fallen && defender.is_some() {
        unit.hit_points =
            (unit.hit_points + unit.abilities.get(Ability::HealsOnKill).max(0)).min(world.rules.defines.hit_points);
    }
    clearing::rouse_camp(world, tile);
    has_fallen && !is_ranged
}

/// The garrison takes its share. Returns whether the rest has brought the city down.
fn hit_city(world: &mut World, id: CityId, attacker: PlayerId, damage: i32) -> bool {
    let city = &world.cities[id];
    let (whole, health) = (strength::city_hit_points(world, city), strength::city_health(world, city));
    let garrison = strength::garrison(world, city).map(|unit| unit.id);
    let absorbed = garrison.map_or(0, |_| world.formulas(city.owner).garrison_share(damage, whole));
    let city = &mut world.cities[id];
    city.defense_damage = (city.defense_damage + damage - absorbed).min(whole - 1);
    city.bombarded = true;
    garrison.into_iter().for_each(|unit| wound(world, unit, attacker, absorbed));
    damage - absorbed >= health
}

fn learn(world: &mut World, id: UnitId, foe: PlayerId, tile: TileId, attacks: bool, is_ranged: bool) {
    let defines = &world.rules.defines.experience;
    let unit = &world.units[id];
    let plain = match (is_ranged, attacks) {
        (true, _) => defines.ranged_experience,
        (false, true) => defines.attack_experience,
        (false, false) => defines.defense_experience,
    };
    let gained = world.formulas(unit.owner).combat_experience(plain, world.players[foe].role == Role::Human);
    let gained = regent_rules::formula::raised(gained, world.national_effects(unit.owner)[Stat::CombatExperience]);
    experience::gain(world, id, (foe, false), tile, gained);
}

fn wound(world: &mut World, id: UnitId, winner: PlayerId, damage: i32) {
    world.units[id].hit_points -= damage;
    let Unit { owner: loser, kind, tile, hit_points, .. } = world.units[id];
    if hit_points <= 0 {
        war_score::note_unit_lost(world.rules, &mut world.players, &world.units, id, winner);
        weariness::add_success(world, winner, loser, WarDeed::AttackWon);
        weariness::weary(
            &world.map,
            &mut world.players,
            loser,
            winner,
            tile,
            world.rules.defines.weariness_died_defending,
        );
        events::emit(world, Event::UnitKilled { winner, loser, unit: kind });
        roster::kill_unit(world, id);
    }
}

pub fn strike_range(city: &City) -> i32 {
    1 + city.effects()[Stat::StrikeRange]
}

pub fn check_city_shot(world: &World, city: &City, tile: TileId) -> Check {
    require(!city.stores.has_struck && city.resistance == 0, "the city cannot shoot again this turn")?;
    check_aim(world, city.owner, [city.tile, tile], strike_range(city), city.effects().has(Stat::IndirectStrike))?;
    require(
        world.map.surface[tile].city.is_none() && defender(world, city.owner, tile, true).is_some(),
        "no enemy is there",
    )
}

pub fn city_forecast(world: &World, city: &City, tile: TileId, roll: i32) -> Option<Exchange> {
    let unit = defender(world, city.owner, tile, true)?;
    let dealt = shot_at(world, strength::strike_strength(world, city), None, unit, roll);
    Some(Exchange { defender: Some(unit.id), dealt, taken: 0, health: unit.hit_points })
}

pub fn city_shot(world: &mut World, id: CityId, tile: TileId) {
    let city = &world.cities[id];
    let owner = city.owner;
    let roll =
        world.dice(Draw::Combat, tile.index()).about(city.tile.index()).below(world.formulas(owner).damage_die(true));
    if let Some(Exchange { defender: Some(unit), dealt, .. }) = city_forecast(world, city, tile, roll) {
        wound(world, unit, owner, dealt);
    }
    world.cities[id].stores.has_struck = true;
}

/// The forecast as a chance, for those who think in odds: the share of the damage that the target takes.
pub fn as_odds(world: &World, unit: &Unit, tile: TileId) -> Option<odds::Odds> {
    let Exchange { defender, dealt, taken, health } = forecast(world, unit, tile)?;
    let win_percent = match () {
        _ if taken >= unit.hit_points => 0,
        _ if dealt >= health => 100,
        _ => 100 * dealt / (dealt + taken).max(1),
    };
    Some(odds::Odds { defender: defender?, win_percent })
}
