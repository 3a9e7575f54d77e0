//! An assembly that a wonder has opened, and what lies before it.

use crate::ids::{CityId, PlayerId, PlayerSet};
use regent_rules::{BuildingId, MotionId, ReligionId};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct Session {
    pub city: CityId,
    pub building: BuildingId,
    pub religion: Option<ReligionId>,
    pub chair: Option<PlayerId>,
    /// The meetings that the chair has left.
    pub term: i32,
    pub next_meeting: i32,
    pub business: Option<Business>,
    /// The laws in force.
    pub laws: Vec<MotionId>,
    /// Those who have defied a resolution, and not since voted for one that passed.
    pub defiers: PlayerSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Business {
    /// The chair may put a resolution, on its next turn.
    Agenda,
    /// The ballots are counted at the end of the turn `closes`.
    Vote { resolution: Resolution, closes: i32, ballots: Vec<(PlayerId, Ballot)> },
}

/// A motion, with whom or what it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Resolution {
    pub motion: MotionId,
    /// The player that it is aimed at, or that would get the city.
    pub player: Option<PlayerId>,
    pub city: Option<CityId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ballot {
    Candidate(PlayerId),
    Yes,
    No,
    Abstain,
    Defy,
}
