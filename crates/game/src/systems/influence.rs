//! A civilization's influence with city-states, and what it brings.

use crate::empire::effects;
use crate::refusal::{Check, require};
use crate::units::{roster, starting};
use regent_rules::formula::{Role, percent, raised};
use regent_rules::{Ability, Gain, Gains, Id, Purpose, Stat};
use regent_world::{City, PlayerId, PlayerSet, Players, Unit, World};

/// One in this many loses its friends' regard faster.
const HOSTILE_ONE_IN: usize = 5;

const GIFTS: [Gain; 4] = [Gain::Culture, Gain::Food, Gain::Gold, Gain::Science];

/// A living city-state whose city the player has seen.
pub fn check_city_state(world: &World, id: PlayerId, other: PlayerId) -> Check {
    let stands = world.players.get(other).is_some_and(|it| it.role == Role::CityState && it.alive);
    let is_seen = |city: &City| world.players[id].knowledge.surface[city.tile].city.is_some();
    require(stands && world.cities_of(other).any(is_seen), "the player knows no such city-state")
}

pub fn envoy_price(world: &World, id: PlayerId) -> i32 {
    let formulas = world.formulas(id);
    percent(
        formulas.rules.defines.city_states.envoy_gold * (world.players[id].era.index() as i32 + 1),
        formulas.speed.gold_percent,
    )
    .max(0)
}

pub fn add_influence(players: &mut Players, id: PlayerId, city_state: PlayerId, points: i32) {
    let influence = &mut players[id].stances[city_state].influence;
    *influence = influence.saturating_add(100 * points);
}

pub fn cut_all(world: &mut World, most: i32) {
    for member in world.living.iter() {
        for city_state in world.city_states.iter() {
            let influence = &mut world.players[member].stances[city_state].influence;
            *influence = (*influence).min(100 * most);
        }
    }
}

pub fn influence(players: &Players, id: PlayerId, city_state: PlayerId) -> i32 {
    players[id].stances[city_state].influence / 100
}

/// The major with the most influence, if that is enough.
pub fn ally_of(world: &World, city_state: PlayerId) -> Option<PlayerId> {
    let best = world.living.iter().max_by_key(|&major| world.players[major].stances[city_state].influence)?;
    (influence(&world.players, best, city_state) >= world.rules.defines.city_states.ally_influence).then_some(best)
}

/// Influence fades. A friend's capital gets a city-state's own yield each turn, and its ally's twice as much.
pub fn tend_influence(world: &mut World, id: PlayerId) {
    if !world.rules.systems.city_states || !world.living.contains(id) {
        return;
    }
    if !world.rules.city_state_kinds.is_empty() {
        return tend_friendships(world, id);
    }
    let defines = &world.rules.defines;
    let mut tribute = Gains::default();
    let each = gift_size(world, id);
    for (place, other) in world.city_states.iter().enumerate() {
        let is_hostile = place % HOSTILE_ONE_IN == HOSTILE_ONE_IN - 1;
        let drop =
            if is_hostile { defines.city_states.hostile_influence_drop } else { defines.city_states.influence_drop };
        let is_lost = !world.players[other].alive || world.players.at_war(id, other);
        let points = &mut world.players[id].stances[other].influence;
        *points = if is_lost { 0 } else { points.saturating_add(drop).max(0) };
        if !is_lost && influence(&world.players, id, other) >= defines.city_states.friend_influence.max(1) {
            tribute[GIFTS[place % GIFTS.len()]] += each * (1 + i64::from(ally_of(world, other) == Some(id)));
        }
    }
    if std::mem::replace(&mut world.players[id].tribute, tribute) != tribute {
        world.mark_stale(world.players[id].capital);
    }
}

/// Influence moves toward its resting point. Friends and allies have the effects of the city-state's kind.
fn tend_friendships(world: &mut World, id: PlayerId) {
    const FOR_SHARED_RELIGION: i32 = -25;
    let formulas = world.formulas(id);
    let [resting, decay] = [Stat::RestingInfluence, Stat::InfluenceDecay].map(|stat| world.national_effects(id)[stat]);
    let (mut friends, mut allies) = (PlayerSet::default(), PlayerSet::default());
    for (place, other) in world.city_states.iter().enumerate() {
        let faith = world.players[id].faith;
        let shares_religion = faith.is_some() && world.cities_of(other).any(|city| city.congregation.majority == faith);
        let is_lost = !world.players[other].alive || world.players.at_war(id, other);
        let stance = &mut world.players[id].stances[other];
        let resting = 100 * (stance.resting + resting * i32::from(shares_religion));
        let is_hostile = place % HOSTILE_ONE_IN == HOSTILE_ONE_IN - 1;
        let loss = formulas.influence_loss(
            stance.influence,
            is_hostile,
            decay + FOR_SHARED_RELIGION * i32::from(shares_religion),
        );
        stance.influence = match stance.influence {
            _ if is_lost => 0,
            points if points < resting => resting.min(points + 100),
            points => resting.max(points - loss),
        };
        let is_friend = stance.influence / 100 >= formulas.rules.defines.city_states.friend_influence.max(1);
        friends.set(other, is_friend);
        allies.set(other, is_friend && ally_of(world, other) == Some(id));
        let turns = world.kind_of_city_state(other).and_then(|kind| kind.unit_turns).filter(|_| is_friend);
        if let Some((_, capital)) = turns
            .filter(|it| (world.turn + other.index() as i32) % it[usize::from(allies.contains(other))] == 0)
            .zip(world.capital_tile(id))
        {
            let soldier = starting::best_starting_unit(world.rules, &world.players, id, Purpose::Attack);
            roster::create_units(world, id, soldier, 1, capital);
        }
    }
    let player = &mut world.players[id];
    if (player.friends, player.allies) != (friends, allies) {
        (player.friends, player.allies) = (friends, allies);
        effects::refresh_empire(world, id);
    }
}

/// The influence that a diplomat would win.
pub fn mission_influence(world: &World, unit: &Unit) -> i32 {
    let by_era =
        world.rules.units[unit.kind].great_person.influence_per_era * world.players[unit.owner].era.index() as i32;
    raised(unit.abilities.get(Ability::Diplomacy) + by_era, world.national_effects(unit.owner)[Stat::MissionInfluence])
}

/// The city-state on whose land the unit stands, if it could carry out a mission there.
pub fn host_of(world: &World, unit: &Unit) -> Option<PlayerId> {
    let host = world.map.surface[unit.tile].owner.filter(|&host| world.city_states.contains(host));
    host.filter(|&host| {
        !world.players.at_war(unit.owner, host)
            && world.living.contains(unit.owner)
            && mission_influence(world, unit) > 0
    })
}

pub fn court(world: &mut World, unit: &Unit) {
    let Some(host) = host_of(world, unit) else { return };
    let points = mission_influence(world, unit);
    add_influence(&mut world.players, unit.owner, host, points);
    world.players[unit.owner].stances[host].resting += world.rules.units[unit.kind].great_person.resting_influence;
}

pub fn has_embassy(world: &World, city_state: PlayerId) -> bool {
    world.living.iter().any(|major| world.players[major].stances[city_state].embassy > 0)
}

pub fn check_envoy(world: &World, id: PlayerId, other: PlayerId) -> Check {
    require(world.rules.defines.city_states.envoy_influence > 0, "only diplomats win influence")?;
    check_city_state(world, id, other)?;
    require(!world.players.at_war(id, other), "they are at war")?;
    require(world.players[id].gold >= envoy_price(world, id), "there is too little gold")
}

pub fn send_envoy(world: &mut World, id: PlayerId, other: PlayerId) {
    let price = envoy_price(world, id);
    world.players[id].add_gold(-price);
    add_influence(&mut world.players, id, other, world.rules.defines.city_states.envoy_influence);
}

/// What the city-state gives a friend's capital each turn.
pub fn gift_of(world: &World, id: PlayerId, city_state: PlayerId) -> (Gain, i64) {
    let place = world.city_states.iter().position(|other| other == city_state).unwrap_or(0);
    (GIFTS[place % GIFTS.len()], gift_size(world, id))
}

fn gift_size(world: &World, id: PlayerId) -> i64 {
    i64::from(world.rules.defines.city_states.tribute) * (world.players[id].era.index() as i64 + 1)
}
