//! One player's side of its relations with another.

use crate::ids::PlayerId;
use crate::reason::Reason;
use regent_rules::formula::Ledger;
use regent_rules::{Bond, Memory, WarKind};
use std::hash::Hash;

const LAND_TARGET_TILES: i32 = 8;

#[derive(Clone, Debug, Hash)]
pub struct Relation {
    pub met_turns: i32,
    /// The turn on which their last war began or ended.
    pub changed: Option<i32>,
    /// Neither may declare war before this turn.
    pub treaty_until: i32,
    /// The kind of the present war, if this player chose it.
    pub chosen_war: Option<WarKind>,
    /// This player's success in the present war.
    pub success: i32,
    /// In hundredths of a point.
    pub weariness: i32,
    pub counters: [i32; Bond::COUNT],
    pub memories: [i32; Memory::COUNT],
    /// What this player has had from the other, and what the other has passed to this player's worst enemy.
    pub received: Ledger,
    pub to_worst_enemy: Ledger,
    pub gold_paid: i32,
    /// The last turn on which the other refused this player's demand.
    pub rebuked_on: Option<i32>,
    pub frontier: Frontier,
    pub spying: Spying,
}

impl Default for Relation {
    fn default() -> Self {
        Self {
            met_turns: 0,
            changed: None,
            treaty_until: 0,
            chosen_war: None,
            success: 0,
            weariness: 0,
            counters: [0; Bond::COUNT],
            memories: [0; Memory::COUNT],
            received: Ledger::default(),
            to_worst_enemy: Ledger::default(),
            gold_paid: 0,
            rebuked_on: None,
            frontier: Frontier::default(),
            spying: Spying::default(),
        }
    }
}

/// One player's espionage against another.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Spying {
    pub points: i32,
    /// Its share of new points.
    pub weight: i32,
    /// For these turns the other's missions cost that percent.
    pub counter_turns: i32,
    pub counter_percent: i32,
}

/// Where another player lies, as of the last survey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frontier {
    /// Its land tiles that touch this player's land.
    pub border_tiles: i32,
    /// Its tiles within this player's cities' radii.
    pub stolen_tiles: i32,
    /// It has a city on a landmass that holds this player's capital or three of its cities.
    pub on_homeland: bool,
    pub on_capitals_landmass: bool,
}

impl Frontier {
    pub fn is_land_target(&self) -> bool {
        self.on_homeland && self.border_tiles >= LAND_TARGET_TILES
    }
}

/// What a controller has in mind. No rival sees it, but it colours the leader's answers, as in the real game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Intent {
    pub plan: Option<WarPlan>,
    /// It is set on an early rush.
    pub dagger: bool,
    pub avoids_science: bool,
    /// Whom it votes for, when that is not left to its attitudes.
    pub ballot: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WarPlan {
    pub victim: PlayerId,
    pub kind: WarKind,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Vassalage {
    pub master: PlayerId,
    pub capitulated: bool,
    pub land_at_signing: i32,
    pub master_land_at_signing: i32,
}

/// What one player keeps about another.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Stance {
    /// With a city-state, in hundredths.
    pub influence: i32,
    /// The other's warmonger score.
    pub warmonger: i32,
    /// The influence that its tourism has won over the other's culture.
    pub tourism: i64,
    /// What its great diplomats have added to the point at which a city-state's influence rests, and its embassy's votes.
    pub resting: i32,
    pub embassy: i32,
    /// The worth that it has lost to the other in the present war, and when that began or a city last fell in it.
    pub lost: i32,
    pub last_blow: i32,
}
