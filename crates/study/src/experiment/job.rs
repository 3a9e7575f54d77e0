//! What a study's games are for.

use super::goal::Goal;
use super::ladder_goal::LadderGoal;
use crate::engine::{Engine, Regent, RegentWithReasons};
use crate::setup::{MeasuredSeats, Rotation, SetupNames};
use regent_game::Settings;
use regent_rules::{Fault, Ruleset};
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
    },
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
    pub fn rotation(&self, rules: &Ruleset, settings: &Settings, seed: u64) -> Result<Option<Rotation>, Fault> {
        let Self::Leaders { entrants } = self else { return Ok(None) };
        Rotation::new(rules, settings, entrants, seed).map(Some)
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
    pub(crate) fn proposes_edits(&self) -> bool {
        matches!(self, Self::Calibrate(_) | Self::Ladder(_))
    }
}
