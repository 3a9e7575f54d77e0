//! What a player knows of the assemblies. Others' ballots are secret until they are counted.

use super::View;
use crate::diplomacy::assembly::{members, resolutions, voting};
use regent_rules::{AssemblyId, BuildingId, CivicCategoryId, CivicId, MotionId, lookup};
use regent_world::{Ballot, Business, PlayerId, PlayerSet, Resolution, Session};

impl<'a> View<'a, '_> {
    /// The assemblies that sit.
    pub fn assemblies(self) -> impl Iterator<Item = AssemblyId> + 'a {
        self.world.sessions.iter().filter(|(_, session)| session.is_some()).map(|(id, _)| id)
    }

    fn session(self, assembly: AssemblyId) -> Option<&'a Session> {
        self.world.sessions.get(assembly)?.as_ref()
    }

    /// The wonder that opened it.
    pub fn seat_of_assembly(self, assembly: AssemblyId) -> Option<BuildingId> {
        Some(self.session(assembly)?.building)
    }

    pub fn chair(self, assembly: AssemblyId) -> Option<PlayerId> {
        self.session(assembly)?.chair
    }

    pub fn laws(self, assembly: AssemblyId) -> &'a [MotionId] {
        self.session(assembly).map_or(&[], |session| &session.laws)
    }

    /// Those of them that the player has met, and itself.
    pub fn voting_members(self, assembly: AssemblyId) -> PlayerSet {
        let members = self.session(assembly).map(|session| members::voting_members(self.world, session));
        members.unwrap_or_default().shared(self.me.met.with(self.me.id))
    }

    /// What the player may put to the vote now. It is empty for anyone but the chair, and between meetings.
    pub fn agenda(self, assembly: AssemblyId) -> Vec<Resolution> {
        let is_due = self
            .session(assembly)
            .is_some_and(|it| it.chair == Some(self.me.id) && it.business == Some(Business::Agenda));
        if is_due { resolutions::open_resolutions(self.world, assembly) } else { Vec::new() }
    }

    /// The resolution that is being voted on, and the player's own ballot if it has cast one.
    pub fn vote(self, assembly: AssemblyId) -> Option<(Resolution, Option<Ballot>)> {
        match self.session(assembly)?.business.as_ref()? {
            Business::Vote { resolution, ballots, .. } => Some((*resolution, lookup(ballots, self.me.id))),
            Business::Agenda => None,
        }
    }

    /// The ballots that it could cast now.
    pub fn ballots(self, assembly: AssemblyId) -> Vec<Ballot> {
        self.session(assembly).map(|session| voting::choices(self.world, self.me.id, session)).unwrap_or_default()
    }

    /// Its own votes on a motion, and those that carry it.
    pub fn votes(self, assembly: AssemblyId, motion: MotionId) -> Option<(i32, i32)> {
        let session = self.session(assembly)?;
        let motion = self.world.rules.motions.get(motion)?;
        Some((
            members::votes(self.world, session, motion, self.me.id),
            members::votes_needed(self.world, session, motion),
        ))
    }

    pub fn imposed_civic(self, category: CivicCategoryId) -> Option<CivicId> {
        self.world.imposed_civic(category)
    }
}
