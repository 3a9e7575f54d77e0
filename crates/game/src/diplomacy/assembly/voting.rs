//! Putting a resolution, casting a ballot, and the count.

use crate::diplomacy::assembly::{members, resolutions};
use crate::empire::effects;
use crate::opinion::attitude;
use crate::refusal::{Check, Refusal, require};
use crate::relations::memories;
use crate::systems::government::civics;
use crate::{events, teams};
use regent_rules::{AssemblyId, Attitude, Memory, Motion, MotionKind, ReligionId, lookup};
use regent_world::{Ballot, Business, Event, PlayerId, PlayerSet, Resolution, Session, World};

fn session<'w>(world: &'w World, assembly: AssemblyId) -> Result<&'w Session, Refusal> {
    world.sessions.get(assembly).and_then(Option::as_ref).ok_or(Refusal("no such assembly sits"))
}

pub fn check_motion(world: &World, player: PlayerId, assembly: AssemblyId, resolution: Resolution) -> Check {
    let session = session(world, assembly)?;
    require(
        session.chair == Some(player) && session.business == Some(Business::Agenda),
        "only the chair puts a resolution, at a meeting",
    )?;
    require(resolutions::open_resolutions(world, assembly).contains(&resolution), "that resolution is not open")
}

/// Every member has its next turn to vote.
pub fn open_vote(world: &mut World, assembly: AssemblyId, resolution: Resolution) {
    if let Some(session) = &mut world.sessions[assembly] {
        session.business = Some(Business::Vote { resolution, closes: world.turn + 1, ballots: Vec::new() });
    }
}

/// The ballots that the player could cast now.
pub fn choices(world: &World, player: PlayerId, session: &Session) -> Vec<Ballot> {
    let Some(Business::Vote { resolution, .. }) = session.business else { return Vec::new() };
    let motion = &world.rules.motions[resolution.motion];
    let voters = members::voting_members(world, session);
    if !voters.contains(player) {
        return Vec::new();
    }
    if motion.kind.is_election() {
        return members::candidates(world, session, motion)
            .iter()
            .map(Ballot::Candidate)
            .chain([Ballot::Abstain])
            .collect();
    }
    let may_defy =
        !world.players.team(player).holds(session.chair) && resolutions::binds(world, voters, resolution, player);
    [Ballot::Yes, Ballot::No, Ballot::Abstain].into_iter().chain(may_defy.then_some(Ballot::Defy)).collect()
}

pub fn check_ballot(world: &World, player: PlayerId, assembly: AssemblyId, ballot: Ballot) -> Check {
    require(choices(world, player, session(world, assembly)?).contains(&ballot), "the player cannot cast that ballot")
}

pub fn cast(world: &mut World, player: PlayerId, assembly: AssemblyId, ballot: Ballot) {
    if let Some(Session { business: Some(Business::Vote { ballots, .. }), .. }) = &mut world.sessions[assembly] {
        ballots.retain(|&(voter, _)| voter != player);
        ballots.push((player, ballot));
    }
}

/// A leader votes for its own bloc, else for the candidate it likes best if it likes one enough.
pub fn favorite(world: &World, session: &Session, motion: &Motion, voter: PlayerId) -> Ballot {
    let candidates = members::candidates(world, session, motion);
    let enough = if motion.kind == MotionKind::Victory { Attitude::Friendly } else { Attitude::Pleased };
    let pledged = world.players[voter].intent.ballot.filter(|&it| candidates.contains(it));
    let own = candidates.shared(teams::bloc(&world.players, voter)).iter().min_by_key(|&it| it != voter);
    let met = candidates.shared(world.players[voter].met).iter();
    let liked =
        || met.map(|it| (attitude::regard(world, voter, it), it)).max().filter(|it| Attitude::of(it.0) >= enough);
    pledged.or(own).or_else(|| liked().map(|(_, candidate)| candidate)).map_or(Ballot::Abstain, Ballot::Candidate)
}

/// A member who has cast no ballot follows its leader in an election, and otherwise abstains.
pub fn count(
    world: &mut World,
    id: AssemblyId,
    mut session: Session,
    resolution: Resolution,
    cast: &[(PlayerId, Ballot)],
) {
    let motion = &world.rules.motions[resolution.motion];
    let voters = members::voting_members(world, &session);
    let unspoken =
        |voter| if motion.kind.is_election() { favorite(world, &session, motion, voter) } else { Ballot::Abstain };
    let ballots: Vec<(PlayerId, Ballot)> =
        voters.iter().map(|voter| (voter, lookup(cast, voter).unwrap_or_else(|| unspoken(voter)))).collect();
    let who = |ballot| ballots.iter().filter(|it| it.1 == ballot).map(|it| it.0).collect::<PlayerSet>();
    let tally = |ballot| who(ballot).iter().map(|voter| members::votes(world, &session, motion, voter)).sum::<i32>();
    let carries = |ballot| tally(ballot) >= members::votes_needed(world, &session, motion);
    let candidates = members::candidates(world, &session, motion);
    let leader = candidates.iter().max_by_key(|&it| tally(Ballot::Candidate(it)));
    let elected = leader.filter(|&it| carries(Ballot::Candidate(it)));
    let defiers = if carries(Ballot::Yes) { who(Ballot::Defy) } else { PlayerSet::default() };
    let passed = elected.is_some() || (carries(Ballot::Yes) && defiers.is_empty());
    let assenters = if passed { who(Ballot::Yes) } else { PlayerSet::default() };
    session.defiers = session.defiers.minus(assenters).joined(defiers);
    defiers.iter().for_each(|defier| anger_cities(world, defier, session.religion));
    match motion.kind {
        MotionKind::Chair => {
            (session.chair, session.term) = (elected, world.rules.defines.chair_term.max(0));
            remember_votes(world, candidates, &ballots);
        }
        MotionKind::Victory => world.elected = world.elected.or(elected),
        MotionKind::Law => {
            session.laws.retain(|&law| law != resolution.motion);
            session.laws.extend(passed.then_some(resolution.motion));
        }
        _ => {}
    }
    world.sessions[id] = Some(session);
    events::emit(world, Event::VoteHeld { resolution, passed, elected });
    for player in world.living.iter() {
        civics::obey_laws(world, player);
        effects::refresh_empire(world, player);
    }
    if passed && !motion.kind.is_election() && motion.kind != MotionKind::Law {
        resolutions::enact(world, voters, resolution);
    }
}

fn anger_cities(world: &mut World, defier: PlayerId, religion: Option<ReligionId>) {
    let turns = world.formulas(defier).defiance_anger_turns();
    world.for_each_city(defier, |world, id| {
        let city = &mut world.cities[id];
        let shared_by = if religion.is_some() { city.religions.len() as i32 } else { 1 };
        if city.religions.allows(religion) {
            city.stores.defiance_timer = city.stores.defiance_timer.saturating_add((turns / shared_by).max(1));
        }
    });
}

fn remember_votes(world: &mut World, candidates: PlayerSet, ballots: &[(PlayerId, Ballot)]) {
    for candidate in candidates.iter() {
        for &(voter, ballot) in
            ballots.iter().filter(|&&(voter, ballot)| voter != candidate && ballot != Ballot::Abstain)
        {
            let memory =
                if ballot == Ballot::Candidate(candidate) { Memory::VotedForUs } else { Memory::VotedAgainstUs };
            memories::remember(&mut world.players, candidate, voter, memory);
        }
    }
}
