//! When players enter an era.

use crate::experiment::Experiment;
use crate::record::GameRecord;
use crate::setup::MeasuredSeats;
use crate::stats::{self, Confidence, Estimate, Wait};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub era: String,
    /// The median turn.
    pub arrival: Estimate,
    /// The calendar's date on that turn.
    pub date: Option<String>,
    pub spread: Spread,
    /// The shares of the players that arrived, were eliminated first, and were still waiting when their game stopped.
    pub arrived: f64,
    pub eliminated: f64,
    pub waiting: f64,
}

/// The turns by which 10%, 25%, 75% and 90% of the players had arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub p10: Option<f64>,
    pub p25: Option<f64>,
    pub p75: Option<f64>,
    pub p90: Option<f64>,
}

impl Arrival {
    pub(crate) fn measure(sample: Sample, era: String) -> Self {
        let Sample { games, experiment, who, confidence } = sample;
        let curve = who.survival(games, &era);
        let arrival = curve.median(confidence).rounded();
        let by = |share| curve.quantile(share).map(stats::rounded);
        let waits: Vec<Wait> = games.iter().flat_map(|game| who.waits(game, &era)).collect();
        let arrived = waits.iter().filter(|wait| wait.arrived).count();
        let players = games.iter().flat_map(|game| who.players(game)).filter(|_| who != MeasuredSeats::First);
        let eliminated = players.filter(|one| one.eliminated.is_some() && !one.era_turns.contains_key(&era)).count();
        let share = |count: usize| stats::rounded(count as f64 / waits.len().max(1) as f64);
        Self {
            date: arrival.estimate.and_then(|turn| experiment.date(turn)),
            spread: Spread { p10: by(0.1), p25: by(0.25), p75: by(0.75), p90: by(0.9) },
            arrived: share(arrived),
            eliminated: share(eliminated),
            waiting: share(waits.len() - arrived - eliminated),
            era,
            arrival,
        }
    }
}

/// Games on one ruleset, and how they are to be read.
#[derive(Clone, Copy)]
pub struct Sample<'s> {
    pub games: &'s [&'s GameRecord],
    pub experiment: &'s dyn Experiment,
    pub who: MeasuredSeats,
    /// For the arrivals, by which a calibration decides when to stop.
    pub confidence: Confidence,
}
