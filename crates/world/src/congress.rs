//! The World Congress, and what lies before it.

use crate::ids::PlayerId;
use regent_rules::{PolicyBranchId, ReligionId, ResolutionId, StageId, WorldProjectId};

#[derive(Clone, Debug, Hash)]
pub struct Congress {
    pub stage: StageId,
    pub host: PlayerId,
    pub next_session: i32,
    /// The next session votes on a winner, and on nothing else.
    pub elects_winner: bool,
    /// Those who may still propose for the next session.
    pub proposers: Vec<PlayerId>,
    pub proposals: Vec<Proposal>,
    pub laws: Vec<Law>,
    pub efforts: Vec<WorldEffort>,
    /// Those that the runners-up of the votes on a winner have gained.
    pub extra_votes: Vec<(PlayerId, i32)>,
}

#[derive(Clone, Debug, Hash)]
pub struct Proposal {
    pub law: Law,
    pub proposer: PlayerId,
    /// Against it, they are below 0.
    pub votes: Vec<(PlayerId, i32)>,
}

/// A resolution, with the ideology and the religion of its proposer.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Law {
    pub resolution: ResolutionId,
    pub ideology: Option<PolicyBranchId>,
    pub religion: Option<ReligionId>,
}

/// The members' work on a world project.
#[derive(Clone, Debug, Hash)]
pub struct WorldEffort {
    pub project: WorldProjectId,
    pub hammers: Vec<(PlayerId, i32)>,
    /// How many of its rewards each member has won. It is empty until the project is done.
    pub rewards: Vec<(PlayerId, i32)>,
}
