//! Elections in the assemblies that wonders open: for a chair, who can then call a vote on the diplomatic victory.
//!
//! Votes are weighed by population. The candidates are the wonder's owner and the member with the most votes.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Session {
    city: CityId,
    building: BuildingId,
    religion: Option<ReligionId>,
    chair: Option<PlayerId>,
    /// The meetings that the chair has left.
    term: i32,
    next_meeting: i32,
}

/// Each member, its votes and its choice.
type Poll = Vec<(PlayerId, i32, Option<PlayerId>)>;

impl Game<'_> {
    pub(crate) fn open_assembly(&mut self, city: CityId, building: BuildingId) {
        if let Some(id) = self.rules.buildings[building].assembly {
            let faith = self.players[self.cities[city].owner].state_religion();
            let religion = faith.filter(|_| self.rules.assemblies[id].is_religious);
            self.sessions[id] =
                Some(Session { city, building, religion, chair: None, term: 0, next_meeting: self.turn + 1 });
        }
    }

    pub(crate) fn hold_meetings(&mut self) {
        for (id, assembly) in self.rules.assemblies.iter() {
            let Some(mut session) = self.sessions[id].filter(|it| it.next_meeting <= self.turn && self.is_sitting(it))
            else {
                continue;
            };
            let interval = percent(assembly.interval, self.formulas(self.active).speed.victory_delay_percent);
            session.next_meeting = self.turn.saturating_add(interval.max(1));
            let chair = session.chair.filter(|&chair| session.term > 0 && self.living.contains(chair));
            match (chair, assembly.chair) {
                (None, Some(ballot)) => {
                    let poll = self.poll(&session, ballot, Attitude::Pleased);
                    session.chair = winner(&poll, ballot);
                    session.term = self.rules.defines.chair_term;
                    self.remember_votes(&session, ballot, &poll);
                }
                _ => {
                    session.term -= 1;
                    // The real chair picks a motion at random. Of the others, which are not played, about half are in order.
                    let is_called = self.dice(Draw::Motion, id.index()).one_in((assembly.motions + 1) / 2);
                    let elected =
                        assembly.victory.filter(|_| is_called).and_then(|ballot| self.elect_victor(&session, ballot));
                    self.elected = self.elected.or(elected.filter(|&victor| chair.is_none_or(|chair| chair == victor)));
                }
            }
            self.sessions[id] = Some(session);
        }
    }

    fn is_sitting(&self, session: &Session) -> bool {
        let city = &self.cities[session.city];
        let building = &self.rules.buildings[session.building];
        city.alive
            && city.has(building.class)
            && self.living.contains(city.owner)
            && !self.players[city.owner].is_obsolete(building)
    }

    fn votes(&self, session: &Session, ballot: Ballot, player: PlayerId) -> i32 {
        let Some(religion) = session.religion else { return self.players[player].population };
        let faithful =
            self.cities_of(player).filter(|city| city.religions.contains(religion)).map(|city| city.population);
        let is_state = self.players[player].state_religion() == Some(religion);
        raised(faithful.sum(), if is_state { ballot.state_religion_modifier } else { 0 })
    }

    fn candidates(&self, session: &Session, ballot: Ballot) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        let host = self.cities[session.city].owner;
        let may_stand = |&player: &PlayerId| {
            session.religion.is_none() || self.players[player].state_religion() == session.religion
        };
        let others = self.living.minus(self.team(host)).iter().filter(may_stand);
        [Some(host), others.max_by_key(|&player| self.votes(session, ballot, player))].into_iter().flatten()
    }

    /// A member votes for its own bloc, else for the candidate it likes best if it likes one enough, else abstains.
    fn poll(&self, session: &Session, ballot: Ballot, enough: Attitude) -> Poll {
        let candidates = self.candidates(session, ballot);
        let choice = |voter: PlayerId| {
            let pledged = self.players[voter].intent.ballot.filter(|&it| candidates.clone().any(|other| other == it));
            let own = candidates.clone().filter(|&it| self.bloc(voter).contains(it)).min_by_key(|&it| it != voter);
            let met = candidates.clone().filter(|&it| self.players[voter].met.contains(it));
            let liked = || met.map(|it| (self.regard(voter, it), it)).max().filter(|it| Attitude::of(it.0) >= enough);
            pledged.or(own).or_else(|| liked().map(|(_, candidate)| candidate))
        };
        let members = self.living.iter().map(|voter| (voter, self.votes(session, ballot, voter), choice(voter)));
        members.filter(|&(_, votes, _)| votes > 0).collect()
    }

    fn remember_votes(&mut self, session: &Session, ballot: Ballot, poll: &Poll) {
        for candidate in self.candidates(session, ballot) {
            for &(voter, _, choice) in poll.iter().filter(|(voter, ..)| *voter != candidate) {
                let memory = choice.map(|it| if it == candidate { Memory::VotedForUs } else { Memory::VotedAgainstUs });
                memory.into_iter().for_each(|memory| self.remember(candidate, voter, memory));
            }
        }
    }

    /// Every player must be a member, and the winner must need others' votes.
    fn elect_victor(&self, session: &Session, ballot: Ballot) -> Option<PlayerId> {
        let poll = self.poll(session, ballot, Attitude::Friendly);
        let victor = winner(&poll, ballot).filter(|_| poll.len() == self.living.len())?;
        let alone: Poll = poll.iter().map(|&(voter, votes, _)| (voter, votes, Some(voter))).collect();
        (winner(&alone, ballot) != Some(victor)).then_some(victor)
    }
}

fn winner(poll: &Poll, ballot: Ballot) -> Option<PlayerId> {
    let tally = |candidate| poll.iter().filter(|it| it.2 == Some(candidate)).map(|it| i64::from(it.1)).sum::<i64>();
    let all: i64 = poll.iter().map(|it| i64::from(it.1)).sum();
    let best = poll.iter().filter_map(|it| it.2).max_by_key(|&candidate| tally(candidate))?;
    (poll.len() as i32 >= ballot.min_voters && 100 * tally(best) >= all * i64::from(ballot.threshold)).then_some(best)
}
