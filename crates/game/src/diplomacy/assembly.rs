//! Elections in the assemblies that wonders open: for a chair, who can then call a vote on the diplomatic victory.
//! Votes are weighed by population.

use crate::opinion::attitude;
use crate::relations::memories;
use crate::teams;
use regent_rules::formula::{percent, raised};
use regent_rules::{Attitude, Ballot, Id, Memory};
use regent_world::{Draw, PlayerId, Session, World};

/// Each member, its votes and its choice.
type Poll = Vec<(PlayerId, i32, Option<PlayerId>)>;

pub fn hold_meetings(world: &mut World) {
    for (id, assembly) in world.rules.assemblies.iter() {
        let Some(mut session) = world.sessions[id].filter(|it| it.next_meeting <= world.turn && is_sitting(world, it))
        else {
            continue;
        };
        let interval = percent(assembly.interval, world.formulas(world.active).speed.victory_delay_percent);
        session.next_meeting = world.turn.saturating_add(interval.max(1));
        let chair = session.chair.filter(|&chair| session.term > 0 && world.living.contains(chair));
        match (chair, assembly.chair) {
            (None, Some(ballot)) => {
                let poll = poll(world, &session, ballot, Attitude::Pleased);
                session.chair = winner(&poll, ballot);
                session.term = world.rules.defines.chair_term;
                remember_votes(world, &session, ballot, &poll);
            }
            _ => {
                session.term -= 1;
                // The real chair picks a motion at random. Of the others, which are not played, about half are in order.
                let is_called = world.dice(Draw::Motion, id.index()).one_in((assembly.motions + 1) / 2);
                let elected =
                    assembly.victory.filter(|_| is_called).and_then(|ballot| elect_victor(world, &session, ballot));
                world.elected = world.elected.or(elected.filter(|&victor| chair.is_none_or(|chair| chair == victor)));
            }
        }
        world.sessions[id] = Some(session);
    }
}

fn is_sitting(world: &World, session: &Session) -> bool {
    let city = &world.cities[session.city];
    let building = &world.rules.buildings[session.building];
    city.alive
        && city.has(building.class)
        && world.living.contains(city.owner)
        && !world.players[city.owner].is_obsolete(building)
}

fn votes(world: &World, session: &Session, ballot: Ballot, player: PlayerId) -> i32 {
    let Some(religion) = session.religion else { return world.players[player].population };
    let faithful = world.cities_of(player).filter(|city| city.religions.contains(religion)).map(|city| city.population);
    let is_state = world.players[player].state_religion() == Some(religion);
    raised(faithful.sum(), if is_state { ballot.state_religion_modifier } else { 0 })
}

fn candidates(world: &World, session: &Session, ballot: Ballot) -> impl Iterator<Item = PlayerId> + Clone + use<> {
    let host = world.cities[session.city].owner;
    let may_stand =
        |&player: &PlayerId| session.religion.is_none() || world.players[player].state_religion() == session.religion;
    let others = world.living.minus(world.players.team(host)).iter().filter(may_stand);
    [Some(host), others.max_by_key(|&player| votes(world, session, ballot, player))].into_iter().flatten()
}

/// A member votes for its own bloc, else for the candidate it likes best if it likes one enough, else abstains.
fn poll(world: &World, session: &Session, ballot: Ballot, enough: Attitude) -> Poll {
    let candidates = candidates(world, session, ballot);
    let choice = |voter: PlayerId| {
        let pledged = world.players[voter].intent.ballot.filter(|&it| candidates.clone().any(|other| other == it));
        let own = candidates
            .clone()
            .filter(|&it| teams::bloc(&world.players, voter).contains(it))
            .min_by_key(|&it| it != voter);
        let met = candidates.clone().filter(|&it| world.players[voter].met.contains(it));
        let liked =
            || met.map(|it| (attitude::regard(world, voter, it), it)).max().filter(|it| Attitude::of(it.0) >= enough);
        pledged.or(own).or_else(|| liked().map(|(_, candidate)| candidate))
    };
    let members = world.living.iter().map(|voter| (voter, votes(world, session, ballot, voter), choice(voter)));
    members.filter(|&(_, votes, _)| votes > 0).collect()
}

fn remember_votes(world: &mut World, session: &Session, ballot: Ballot, poll: &Poll) {
    for candidate in candidates(world, session, ballot) {
        for &(voter, _, choice) in poll.iter().filter(|(voter, ..)| *voter != candidate) {
            let memory = choice.map(|it| if it == candidate { Memory::VotedForUs } else { Memory::VotedAgainstUs });
            memory.into_iter().for_each(|memory| memories::remember(&mut world.players, candidate, voter, memory));
        }
    }
}

/// Every player must be a member, and the winner must need others' votes.
fn elect_victor(world: &World, session: &Session, ballot: Ballot) -> Option<PlayerId> {
    let poll = poll(world, session, ballot, Attitude::Friendly);
    let victor = winner(&poll, ballot).filter(|_| poll.len() == world.living.len())?;
    let alone: Poll = poll.iter().map(|&(voter, votes, _)| (voter, votes, Some(voter))).collect();
    (winner(&alone, ballot) != Some(victor)).then_some(victor)
}

fn winner(poll: &Poll, ballot: Ballot) -> Option<PlayerId> {
    let tally = |candidate| poll.iter().filter(|it| it.2 == Some(candidate)).map(|it| i64::from(it.1)).sum::<i64>();
    let all: i64 = poll.iter().map(|it| i64::from(it.1)).sum();
    let best = poll.iter().filter_map(|it| it.2).max_by_key(|&candidate| tally(candidate))?;
    (poll.len() as i32 >= ballot.min_voters && 100 * tally(best) >= all * i64::from(ballot.threshold)).then_some(best)
}
