//! Events, and decisions with their reasons.

use crate::deal::{Deal, Offer, Tie};
use crate::event::Event;
use crate::ids::{PlayerId, TileId};
use crate::reason::Reason;
use regent_rules::formula::Grounds;
use regent_rules::{TechId, WarKind};

/// Kept only for a game that someone means to read.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// Events alone cost far less to keep.
    pub keeps_decisions: bool,
    pub decisions: Vec<Entry>,
    /// Each with its turn.
    pub events: Vec<(i32, Event)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Research(TechId),
    WarPlan(PlayerId, WarKind),
    Deal(Offer),
    /// The deal is as the asker would have had it.
    Refusal {
        asker: PlayerId,
        deal: Deal,
        grounds: Grounds,
    },
    Cancellation(PlayerId, Tie),
    Colony(PlayerId),
    /// Any other choice: what it was about, the type or the name of what was chosen, and where.
    Choice {
        topic: &'static str,
        chosen: String,
        tile: Option<TileId>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub turn: i32,
    pub player: PlayerId,
    pub decision: Decision,
    pub reason: Reason,
}
