//! The bodies that hold votes, and what they vote on.

use crate::effect::Effects;
use crate::ids::{CivicId, MotionId};
use crate::yields::Yields;
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct Assembly {
    /// The turns between meetings, at the standard speed.
    pub interval: i32,
    /// Only followers of its founder's religion have votes.
    pub is_religious: bool,
    /// What each building of its religion yields while it sits.
    pub building_yields: Yields,
    pub motions: Vec<MotionId>,
}

#[derive(Clone, Debug, Hash)]
pub struct Motion {
    pub name: String,
    pub kind: MotionKind,
    /// The percent of all votes that carries it.
    pub threshold: i32,
    pub min_voters: i32,
    pub suffrage: Suffrage,
    /// The extra votes of a member whose state religion is the assembly's, in percent.
    pub state_religion_modifier: i32,
    /// What a law does for everyone, and the civics that it imposes.
    pub effects: Effects,
    pub civics: Vec<CivicId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MotionKind {
    Chair,
    Victory,
    /// It holds until it is voted down.
    Law,
    OpenBorders,
    Pact,
    Peace,
    Embargo,
    War,
    AssignCity,
}

impl MotionKind {
    pub fn is_election(self) -> bool {
        matches!(self, Self::Chair | Self::Victory)
    }
}

/// What gives a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suffrage {
    Citizens,
    Cities,
    Players,
}
