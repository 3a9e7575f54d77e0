//! One step of a calibration.

use crate::stats::Estimate;
use serde::{Deserialize, Serialize};

/// The games on one set of costs. `factors` and `arrivals` have an item for each target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub purpose: Purpose,
    pub first_seed: u64,
    pub games: u64,
    pub factors: Vec<f64>,
    pub arrivals: Vec<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Baseline,
    Probe,
    Confirmation,
}

impl Purpose {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Baseline => "before",
            Self::Probe => "a try",
            Self::Confirmation => "the check",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Baseline => "baseline",
            Self::Probe => "probe",
            Self::Confirmation => "confirmation",
        }
    }
}
