//! The Congress's founding, its stages, its proposals and its votes.

use super::votes::{votes, votes_to_win};
use crate::empire::effects;
use crate::events;
use crate::refusal::{Check, Refusal, require};
use crate::systems::influence;
use regent_rules::formula::percent;
use regent_rules::{Id, ResolutionId, StageId, Stat, tally};
use regent_world::{Congress, Event, Law, PlayerId, Proposal, VictoryKind, World, WorldEffort};
use std::cmp::Reverse;

/// The members, from the one with the most votes.
fn by_votes(world: &World) -> Vec<PlayerId> {
    let mut members: Vec<PlayerId> = world.living.iter().collect();
    members.sort_by_cached_key(|&member| Reverse(votes(world, member)));
    members
}

pub fn run_congress(world: &mut World) {
    if world.rules.stages.is_empty() {
        return;
    }
    let Some(congress) = &world.congress else { return found_congress(world) };
    if world.turn < congress.next_session {
        return;
    }
    if congress.elects_winner {
        elect_winner(world)
    } else {
        count_proposals(world)
    }
    call_session(world);
}

/// By the first who has the tech and has met everyone.
fn found_congress(world: &mut World) {
    let can_found = |&id: &PlayerId| {
        let player = &world.players[id];
        player.effects().has(Stat::OpensCongress) && world.living.minus(player.met).without(id).is_empty()
    };
    let Some(host) = world.living.iter().find(can_found).filter(|_| world.living.len() > 1) else { return };
    world.congress = Some(Congress {
        stage: StageId::new(0),
        host,
        next_session: world.turn,
        elects_winner: false,
        proposers: Vec::new(),
        proposals: Vec::new(),
        laws: Vec::new(),
        efforts: Vec::new(),
        extra_votes: Vec::new(),
    });
    call_session(world);
}

fn has_begun(world: &World, congress: &Congress, id: StageId) -> bool {
    let rules = world.rules;
    let stage = &rules.stages[id];
    let eras = || world.living.iter().map(|member| world.players[member].era);
    stage
        .era
        .is_none_or(|era| 2 * eras().filter(|&it| it >= era).count() >= world.living.len() || eras().any(|it| it > era))
        && stage.needs_building.is_none_or(|building| world.buildings_made[rules.buildings[building].class] > 0)
        && (!stage.needs_world_ideology
            || congress.laws.iter().any(|law| rules.resolutions[law.resolution].ideology_votes != 0))
}

/// A new stage elects a new host. The host and those with the most votes propose.
fn call_session(world: &mut World) {
    let Some(congress) = &world.congress else { return };
    let stage = world
        .rules
        .stages
        .ids()
        .rfind(|&it| it > congress.stage && has_begun(world, congress, it))
        .unwrap_or(congress.stage);
    let mut members = by_votes(world);
    let is_kept = stage == congress.stage && world.living.contains(congress.host);
    let host = members.first().copied().filter(|_| !is_kept).unwrap_or(congress.host);
    members.sort_by_key(|&member| member != host);
    let rules = &world.rules.stages[stage];
    let elects_winner =
        rules.elects_winner && !congress.elects_winner && world.settings.victories.contains(&VictoryKind::Diplomatic);
    members.truncate(if elects_winner { 0 } else { world.rules.defines.economy.proposers as usize });
    let next_session = world.turn + percent(rules.turns, world.formulas(host).speed.congress_percent).max(2);
    world.congress =
        world.congress.take().map(|it| Congress { stage, host, next_session, elects_winner, proposers: members, ..it });
}

/// Each member votes for itself. If nobody wins, the two who lead gain votes.
fn elect_winner(world: &mut World) {
    let members = by_votes(world);
    world.elected = members.first().copied().filter(|&leader| votes(world, leader) >= votes_to_win(world));
    if let Some(congress) = &mut world.congress {
        let gained = world.rules.stages[congress.stage].consolation;
        members.into_iter().take(2).for_each(|member| *tally(&mut congress.extra_votes, member) += gained);
    }
}

/// A resolution that is in force is repealed by passing it again.
fn count_proposals(world: &mut World) {
    let rules = world.rules;
    let Some(congress) = &mut world.congress else { return };
    let mut passed = std::mem::take(&mut congress.proposals);
    passed.retain(|proposal| proposal.votes.iter().map(|&(_, votes)| votes).sum::<i32>() > 0);
    for Proposal { law, .. } in &passed {
        let kind = &rules.resolutions[law.resolution];
        match (kind.project, congress.laws.iter().position(|it| it.resolution == law.resolution)) {
            (Some(project), _) => {
                congress.efforts.push(WorldEffort { project, hammers: Vec::new(), rewards: Vec::new() })
            }
            (None, Some(place)) => _ = congress.laws.remove(place),
            (None, None) => congress.laws.extend(kind.cuts_influence_to.is_none().then_some(*law)),
        }
    }
    let cuts = passed.iter().filter_map(|it| rules.resolutions[it.law.resolution].cuts_influence_to);
    cuts.for_each(|most| influence::cut_all(world, most));
    world.living.iter().for_each(|member| effects::refresh_empire(world, member));
    for Proposal { law, proposer, .. } in passed {
        events::emit(world, Event::ResolutionPassed { proposer, resolution: law.resolution });
    }
}

pub fn check_proposal(world: &World, id: PlayerId, resolution: ResolutionId) -> Check {
    let congress = world
        .congress
        .as_ref()
        .filter(|it| it.proposers.contains(&id))
        .ok_or(Refusal("the player may not propose now"))?;
    let kind = world
        .rules
        .resolutions
        .get(resolution)
        .filter(|it| it.is_played())
        .ok_or(Refusal("that resolution is not played"))?;
    let player = &world.players[id];
    require(congress.proposals.iter().all(|it| it.law.resolution != resolution), "that is already proposed")?;
    require(kind.tech.is_none_or(|tech| world.tech_knowers[tech].meets(world.living)), "no member has its tech")?;
    require(kind.ideology_votes == 0 || player.ideology(world.rules).is_some(), "the player has no ideology")?;
    require(kind.religion_votes == 0 || player.faith.is_some(), "the player has no religion")?;
    let is_open = |project| congress.efforts.iter().all(|it| it.project != project);
    require(kind.project.is_none_or(is_open), "that project has been begun")
}

pub fn propose(world: &mut World, proposer: PlayerId, resolution: ResolutionId) {
    let player = &world.players[proposer];
    let law = Law { resolution, ideology: player.ideology(world.rules), religion: player.faith };
    if let Some(congress) = &mut world.congress {
        congress.proposers.retain(|&other| other != proposer);
        congress.proposals.push(Proposal { law, proposer, votes: Vec::new() });
    }
}

/// Those that the member has yet to give.
pub fn votes_left(world: &World, id: PlayerId) -> i32 {
    let given = world.congress.iter().flat_map(|it| &it.proposals).flat_map(|it| &it.votes).filter(|it| it.0 == id);
    votes(world, id) - given.map(|it| it.1.abs()).sum::<i32>()
}

pub fn check_votes(world: &World, id: PlayerId, proposal: usize, count: i32) -> Check {
    require(world.congress.as_ref().is_some_and(|it| proposal < it.proposals.len()), "there is no such proposal")?;
    require(count != 0 && count.saturating_abs() <= votes_left(world, id), "the player has too few votes left")
}

pub fn give_votes(world: &mut World, id: PlayerId, proposal: usize, count: i32) {
    world.congress.iter_mut().for_each(|congress| *tally(&mut congress.proposals[proposal].votes, id) += count);
}
