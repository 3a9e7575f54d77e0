//! Who sits in an assembly, and with how many votes.

use regent_rules::formula::{percent, raised};
use regent_rules::{Motion, Suffrage};
use regent_world::{Player, PlayerId, PlayerSet, Session, World};

pub fn votes(world: &World, session: &Session, motion: &Motion, player: PlayerId) -> i32 {
    let cities = world.cities_of(player).filter(|city| city.religions.allows(session.religion));
    let votes = match motion.suffrage {
        Suffrage::Citizens => cities.map(|city| city.population).sum(),
        Suffrage::Cities => cities.count() as i32,
        Suffrage::Players => i32::from(cities.count() > 0),
    };
    let is_state = session.religion.is_some() && world.players[player].state_religion() == session.religion;
    raised(votes, if is_state { motion.state_religion_modifier } else { 0 })
}

pub fn voting_members(world: &World, session: &Session) -> PlayerSet {
    let has_vote =
        |player: &Player| session.religion.map_or(!player.cities.is_empty(), |it| player.religion_counts[it] > 0);
    world.living.iter().filter(|&player| has_vote(&world.players[player])).collect()
}

/// They have the assembly's religion as their state's, and have not defied it.
pub fn full_members(world: &World, session: &Session) -> PlayerSet {
    let is_faithful =
        |&player: &PlayerId| session.religion.is_none() || world.players[player].state_religion() == session.religion;
    voting_members(world, session).minus(session.defiers).iter().filter(is_faithful).collect()
}

/// The holder of the wonder, and the largest full member outside its team.
pub fn candidates(world: &World, session: &Session, motion: &Motion) -> PlayerSet {
    let host = world.cities[session.city].owner;
    let others = full_members(world, session).minus(world.players.team(host)).iter();
    let largest = others.max_by_key(|&player| votes(world, session, motion, player));
    largest.into_iter().chain([host]).collect::<PlayerSet>().shared(world.living)
}

/// The votes that carry a motion. Those who abstain count against it.
pub fn votes_needed(world: &World, session: &Session, motion: &Motion) -> i32 {
    let all = voting_members(world, session).iter().map(|player| votes(world, session, motion, player));
    percent(all.fold(0, i32::saturating_add), motion.threshold).max(1)
}
