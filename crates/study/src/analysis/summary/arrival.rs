//! When players enter an era.

use crate::experiment::Experiment;
use crate::record::{GameRecord, Games};
use crate::setup::MeasuredSeats;
use crate::stats::{self, Confidence, Estimate, Waits};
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

/// What the games so far say of one era.
pub(super) struct ArrivalTally {
    era: String,
    waits: Waits,
    eliminated: usize,
}

impl ArrivalTally {
    pub fn new(era: String) -> Self {
        Self { era, waits: Waits::default(), eliminated: 0 }
    }

    pub fn add(&mut self, game: &GameRecord, who: MeasuredSeats) {
        self.waits.add(&who.waits(game, &self.era));
        let players = who.players(game).filter(|_| who != MeasuredSeats::First);
        self.eliminated +=
            players.filter(|it| it.eliminated.is_some() && !it.era_turns.contains_key(&self.era)).count();
    }

    pub fn finish(self, sample: Sample) -> Arrival {
        let Self { era, waits, eliminated } = self;
        let curve = waits.survival();
        let arrival = curve.median(sample.confidence).rounded();
        let by = |share| curve.quantile(share).map(stats::rounded);
        let players = waits.all().count();
        let arrived = waits.all().filter(|wait| wait.arrived).count();
        let share = |count: usize| stats::rounded(count as f64 / players.max(1) as f64);
        Arrival {
            date: arrival.estimate.and_then(|turn| sample.experiment.date(turn)),
            spread: Spread { p10: by(0.1), p25: by(0.25), p75: by(0.75), p90: by(0.9) },
            arrived: share(arrived),
            eliminated: share(eliminated),
            waiting: share(players - arrived - eliminated),
            era,
            arrival,
        }
    }
}

/// Games on one ruleset, and how they are to be read.
#[derive(Clone, Copy)]
pub struct Sample<'s> {
    pub games: &'s Games<'s>,
    pub experiment: &'s dyn Experiment,
    pub who: MeasuredSeats,
    /// For the arrivals, by which a calibration decides when to stop.
    pub confidence: Confidence,
}
