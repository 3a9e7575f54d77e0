//! What a batch comes to.

use super::error::{Error, document};
use regent_study::findings::Findings;
use serde_json::Value;

/// A figure with its 95% interval. What the games cannot tell is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure.
    pub estimate: Option<f64>,
    /// The interval's lower end.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
}

/// When the AI seats enter an era.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrival {
    /// The era's type, such as `ERA_CLASSICAL`.
    pub era: String,
    /// The median turn.
    pub turn: Estimate,
}

/// A simulated answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// How many games were played. Any that failed is under `lost` in the JSON.
    pub games: usize,
    /// In the order of the eras.
    pub arrivals: Vec<Arrival>,
    /// The run's `result.json`, with the victories, the wars and all that the engine left out.
    pub json: Value,
}

/// A change to one number of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// As [`RulesBuilder::set`](super::RulesBuilder::set) takes it.
    pub key: String,
    /// The value in the rules.
    pub old: i64,
    /// The value to give it.
    pub new: i64,
}

/// The edits that a calibration found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Calibration {
    /// Whether every arrival's whole interval lay inside the tolerance, on fresh games.
    pub confirmed: bool,
    /// The confirmed edits, or else those that came nearest.
    pub edits: Vec<Edit>,
    /// The arrivals with those edits.
    pub arrivals: Vec<Arrival>,
    /// The run's `result.json`.
    pub json: Value,
}

impl Simulation {
    pub(super) fn new(findings: &Findings) -> Result<Self, Error> {
        Ok(Self { games: findings.games, arrivals: arrivals(findings), json: document(findings)? })
    }
}

impl Calibration {
    pub(super) fn new(findings: &Findings) -> Result<Self, Error> {
        let edits = findings.calibration.iter().flat_map(|found| &found.edits);
        Ok(Self {
            confirmed: findings.calibration.as_ref().is_some_and(|found| found.confirmed),
            edits: edits
                .map(|edit| Edit { key: edit.key.clone(), old: edit.old.into(), new: edit.new.into() })
                .collect(),
            arrivals: arrivals(findings),
            json: document(findings)?,
        })
    }
}

fn arrivals(findings: &Findings) -> Vec<Arrival> {
    let arrival = |own: &regent_study::analysis::Arrival| {
        let regent_study::stats::Estimate { estimate, low, high } = own.arrival;
        Arrival { era: own.era.clone(), turn: Estimate { estimate, low, high } }
    };
    findings.summary.eras.iter().map(arrival).collect()
}
