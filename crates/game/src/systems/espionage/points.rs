//! Each team's points against each other team.

use crate::map::contact;
use crate::refusal::{Check, require};
use regent_rules::formula::dealt;
use regent_world::{PlayerId, PlayerSet, Players, World};

pub const MOST_WEIGHT: i32 = 99;

/// Adds to the points that each of one team holds against each of another.
pub fn add_points(players: &mut Players, player: PlayerId, target: PlayerId, amount: i32) {
    for (member, target) in players.team(player).pairs_with(players.team(target)) {
        let points = &mut players[member].relations[target].spying.points;
        *points = points.saturating_add(amount).max(0);
    }
}

/// All the points that the player's team has ever made.
pub fn spending(players: &Players, player: PlayerId) -> i64 {
    players.team(player).iter().map(|member| players[member].slider_points).sum::<i64>().max(0)
}

/// Shares a turn's points among the teams met, by their weights. What is left goes point by point to the heaviest.
pub fn share_out(world: &mut World, id: PlayerId, points: i32) {
    let players = &mut world.players;
    let met = players[id].met.minus(players.team(id));
    let targets = met.iter().filter(|&other| players.team(other).iter().next() == Some(other)).collect::<PlayerSet>();
    if points <= 0 || targets.is_empty() || world.rules.spy_missions.is_empty() {
        return;
    }
    let weight = |players: &Players, other| i64::from(players.relation(id, other).spying.weight);
    let total: i64 = targets.iter().map(|other| weight(players, other)).sum();
    let share = |players: &Players, other| (i64::from(points) * weight(players, other) / total.max(1)) as i32;
    let most = targets.iter().map(|other| weight(players, other)).max();
    let heaviest: PlayerSet = targets.iter().filter(|&other| Some(weight(players, other)) == most).collect();
    let left = points - targets.iter().map(|other| share(players, other)).sum::<i32>();
    let mut places = 0..;
    for other in targets.iter() {
        let extra = heaviest.contains(other).then(|| dealt(left, heaviest.len() as i32, places.next().unwrap_or(0)));
        let amount = share(players, other) + extra.unwrap_or(0);
        add_points(players, id, other, amount);
    }
}

pub fn check_weight(players: &Players, id: PlayerId, other: PlayerId, weight: i32) -> Check {
    contact::check_met(players, id, other)?;
    require(!players.team(id).contains(other), "nobody spies on a teammate")?;
    require((0..=MOST_WEIGHT).contains(&weight), "a weight must be from 0 to 99")
}

pub fn set_weight(players: &mut Players, id: PlayerId, other: PlayerId, weight: i32) {
    players.team(other).iter().for_each(|member| players[id].relations[member].spying.weight = weight);
}

pub fn count_down_counters(world: &mut World, id: PlayerId) {
    for relation in world.players[id].relations.values_mut() {
        relation.spying.counter_turns = (relation.spying.counter_turns - 1).max(0);
    }
}
