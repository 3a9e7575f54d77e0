//! Declaring war and making peace, bloc against bloc.

use crate::map::{contact, network};
use crate::opinion::attitude;
use crate::refusal::{Check, require};
use crate::relations::{hostility, memories};
use crate::systems::{influence, war_score};
use crate::treaties::agreements;
use crate::units::eviction;
use crate::{events, teams};
use regent_rules::{Attitude, Bond, Memory, WarKind};
use regent_world::{Event, GameOption, PlayerId, PlayerSet, Reason, Tie, War, World};

/// Under Always War, every player that has met a human is at war with it.
pub fn enforce_endless_wars(world: &mut World, player: PlayerId) {
    for other in world.players[player].met.iter() {
        if hostility::is_endless_war(&world.settings, &world.players, player, other)
            && !world.players.at_war(player, other)
            && !teams::bloc(&world.players, player).contains(other)
        {
            declare_war(world, player, other, Reason::new("the game is Always War"));
        }
    }
}

/// A war that the player's own controller declares.
pub fn start_war(world: &mut World, player: PlayerId, target: PlayerId) {
    let plan = world.players[player].intent.plan.as_ref().filter(|plan| plan.victim == target);
    let reason = plan.map_or(Reason::new("it chose to, with no plan"), |plan| plan.reason.clone());
    declare_war(world, player, target, reason);
}

pub fn declare_war(world: &mut World, attacker: PlayerId, defender: PlayerId, reason: Reason) {
    let attackers = teams::bloc(&world.players, attacker);
    let victims = teams::bloc(&world.players, defender);
    let defenders = teams::protectors(&world.players, defender).minus(attackers).minus(world.players[attacker].enemies);
    let plan = world.players[attacker].intent.plan.take().filter(|plan| plan.victim == defender);
    let unplanned = if world.foes(defender).is_empty() { WarKind::Limited } else { WarKind::Dogpile };
    let kind = plan.map_or(unplanned, |plan| plan.kind);
    resent_war(world, attacker, defender);
    war_score::note_declaration(world.rules, &mut world.players, attacker);
    for member in attackers.joined(defenders).iter() {
        world.players[member].pacts.iter().for_each(|partner| agreements::untie(world, member, partner, Tie::Pact));
    }
    defenders.iter().for_each(|member| world.players[member].intent.plan = None);
    let brought_in = attackers.joined(defenders).without(attacker).without(defender);
    events::emit(
        world,
        Event::WarDeclared(War { attacker, defender, start: world.turn, end: None, kind, brought_in, reason }),
    );
    set_wars(world, attackers, defenders, true);
    victims.iter().for_each(|victim| world.players[attacker].relations[victim].chosen_war = Some(kind));
}

fn resent_war(world: &mut World, attacker: PlayerId, defender: PlayerId) {
    let watchers = world.players[attacker].met.shared(world.players[defender].met).minus(world.players.team(defender));
    for watcher in watchers.minus(teams::bloc(&world.players, attacker)).iter() {
        if !world.players.at_war(watcher, defender)
            && attitude::team_attitude(world, watcher, defender) >= Attitude::Pleased
        {
            memories::remember(&mut world.players, watcher, attacker, Memory::DeclaredWarOnFriend);
        }
    }
    world
        .players
        .team(defender)
        .iter()
        .for_each(|victim| memories::remember(&mut world.players, victim, attacker, Memory::DeclaredWar));
}

pub fn make_peace(world: &mut World, one: PlayerId, other: PlayerId) {
    set_wars(world, teams::bloc(&world.players, one), teams::bloc(&world.players, other), false);
}

pub fn sign_treaty(world: &mut World, one: PlayerId, other: PlayerId) {
    let until = world.turn.saturating_add(world.rules.defines.peace_treaty_length);
    for (one, other) in teams::bloc(&world.players, one).pairs_with(teams::bloc(&world.players, other)) {
        contact::for_both(&mut world.players, one, other, |side, other| side.relations[other].treaty_until = until);
    }
}

/// Puts each of one set at war, or at peace, with each of the other.
pub fn set_wars(world: &mut World, ones: PlayerSet, others: PlayerSet, at_war: bool) {
    let turn = world.turn;
    let mut changed = PlayerSet::default();
    for (one, other) in ones.pairs_with(others) {
        if world.players.at_war(one, other) == at_war {
            continue;
        }
        changed = changed.with(one).with(other);
        war_score::note_war_or_peace(world, one, other, at_war);
        if at_war {
            contact::meet_all(world, one, PlayerSet::of(other));
            // Closing the borders sends each side's units home before the fighting starts.
            agreements::cut_ties(world, one, other);
            eviction::evict_all(world, one, other);
        }
        contact::for_both(&mut world.players, one, other, |side, other| {
            side.enemies.set(other, at_war);
            side.intent.plan.take_if(|plan| plan.victim == other);
            let relation = &mut side.relations[other];
            relation.changed = Some(turn);
            relation.success = 0;
            relation.chosen_war = None;
            relation.counters[Bond::AtWar] = 0;
            relation.counters[Bond::AtPeace] = 0;
            relation.counters[Bond::SharedWar] *= i32::from(!at_war);
        });
        if !at_war {
            events::emit(world, Event::PeaceMade { one, other });
        }
        eviction::evict_all(world, one, other);
    }
    network::update_networks_among(world, changed);
}

/// A city-state holds no talks, and grants peace when it is asked.
pub fn check_city_state_war(world: &World, id: PlayerId, other: PlayerId, at_war: bool) -> Check {
    influence::check_city_state(world, id, other)?;
    require(!at_war || !world.settings.has(GameOption::AlwaysPeace), "the game has no wars")?;
    require(
        world.players.at_war(id, other) != at_war,
        if at_war { "they are already at war" } else { "they are not at war" },
    )
}

pub fn set_city_state_war(world: &mut World, id: PlayerId, other: PlayerId, at_war: bool) {
    if at_war {
        war_score::note_declaration(world.rules, &mut world.players, id);
    }
    set_wars(world, PlayerSet::of(id), PlayerSet::of(other), at_war);
}
