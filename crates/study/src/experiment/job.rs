//! What a study's games are for.

use super::goal::Goal;
use super::ladder_goal::LadderGoal;
use super::worth_goal::WorthGoal;
use crate::engine::{Engine, Regent, RegentWithReasons};
use crate::setup::{Lineup, MeasuredSeats, Seating, SetupNames};
use serde::{Deserialize, Serialize};

/// What the games are for, as far as that changes them. How many there are does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "lowercase")]
pub enum Job {
    Simulate {
        until: Option<String>,
        who: Option<MeasuredSeats>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        reasons: bool,
    },
    Calibrate(Goal),
    Compare {
        /// What is played on the same seeds as the run's own rules, which are the baseline.
        sides: Vec<StoredSide>,
        until: Option<String>,
        who: Option<MeasuredSeats>,
        /// For each edited thing that only some have, the leaders who can.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        owners: Vec<Vec<String>>,
    },
    /// A ranking of these types.
    Balance {
        types: Vec<String>,
    },
    Tune(WorthGoal),
    /// A tournament.
    Leaders {
        entrants: Vec<String>,
    },
    /// The ladder measured, or the fields of one level.
    Levels {
        ablated: Option<String>,
    },
    /// The ladder tuned.
    Ladder(LadderGoal),
}

impl Job {
    pub(crate) fn lineup(&self, first_seed: u64, side: usize) -> Option<Lineup> {
        let seating = match self {
            Self::Leaders { entrants } => Seating::Rotation(entrants.clone()),
            Self::Compare { owners, .. } if !owners.is_empty() => Seating::Owners(owners.clone()),
            Self::Balance { types } => Seating::Trial(types.clone()),
            Self::Tune(goal) => Seating::Trial(goal.types()),
            _ => return None,
        };
        Some(Lineup { seating, first_seed, side })
    }

    /// Whether sides 0 and 1 are the two games of a seed, on the same rules.
    pub(crate) fn is_trial(&self) -> bool {
        matches!(self, Self::Balance { .. } | Self::Tune(_))
    }

    pub fn goal(&self) -> Option<&Goal> {
        if let Self::Calibrate(goal) = self { Some(goal) } else { None }
    }

    pub fn engine(&self) -> &'static dyn Engine {
        if matches!(self, Self::Simulate { reasons: true, .. }) { &RegentWithReasons::MAIN } else { &Regent }
    }

    /// Whole games are the same games whoever is measured in them, so `who` counts only with `until`.
    pub fn simulate(until: Option<String>, who: MeasuredSeats, reasons: bool) -> Self {
        Self::Simulate { who: until.is_some().then_some(who), until, reasons }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSide {
    pub rules_hash: String,
    #[serde(rename = "table")]
    pub setup: Option<SetupNames>,
}

impl Job {
    pub fn proposes_edits(&self) -> bool {
        matches!(self, Self::Calibrate(_) | Self::Ladder(_) | Self::Tune(_))
    }
}
