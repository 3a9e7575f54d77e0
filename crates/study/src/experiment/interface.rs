//! What a run needs to know of its rules, whether Regent plays them or a real engine does.

use super::goal::Goal;
use super::job::Job;
use super::left_out::LeftOut;
use super::levers::Levers;
use super::model_error::ModelError;
use super::unplayed::Unplayed;
use crate::engine::OwnedSetup;
use crate::record::Games;
use crate::setup::SetupNames;
use regent_formats::Recipe;
use regent_rules::source::Edit;
use regent_rules::trust::{Level, Trust};
use regent_rules::{Fault, Source};
use std::path::Path;

/// All that batches, comparisons and calibrations need to know of a game. A *milestone* is whatever its players
/// arrive at: for rules that Regent reads, an era.
pub trait Experiment: Sync {
    fn job(&self) -> &Job;

    fn seed(&self) -> u64;

    fn recipe(&self) -> &Recipe;

    fn rules_hash(&self) -> String;

    /// `None` for a real engine, whose setup is in its own rules.
    fn setup(&self) -> Option<SetupNames>;

    fn reliability(&self) -> Reliability;

    /// The overrides that no game on these rules and this setup can show.
    fn unplayed_overrides(&self) -> Vec<Unplayed> {
        Vec::new()
    }

    /// The milestones to report, in order, up to the one at which the games were stopped.
    fn milestones(&self, games: &Games, until: Option<&str>) -> Vec<String>;

    fn victories(&self, games: &Games) -> Vec<String>;

    fn tells_wars(&self, games: &Games) -> bool;

    fn date(&self, turn: f64) -> Option<String>;

    /// The turn by which every game has ended, if that is known beforehand.
    fn last_turn(&self) -> Option<i32> {
        None
    }

    /// The key and the value of a percentage that scales the price of every tech.
    fn research_percent(&self) -> Option<(String, i32)> {
        None
    }

    /// A real engine's values that are whole numbers.
    fn knob_values(&self) -> Vec<(String, i32)> {
        Vec::new()
    }

    /// Fails if the values are not in files that could take the edits.
    fn levers(&self, goal: &Goal) -> Result<Levers, Fault>;

    fn source(&self) -> Result<&Source, Fault> {
        Err(Fault::new("a real engine's rules have no records"))
    }

    fn edited(&self, edits: &[Edit]) -> Result<OwnedSetup, Fault>;

    /// Copies the rules into a run's folder, unless they are there.
    fn keep(&self, folder: &Path, side: usize) -> Result<(), Fault>;

    /// Writes what `apply` needs, and returns the patch.
    fn propose(&self, path: &Path, edits: &[Edit], confirmed: bool) -> Result<Vec<u8>, Fault>;
}

/// What kind of answer an experiment's games give.
pub struct Reliability {
    pub kind: &'static str,
    pub profile: &'static str,
    pub not_simulated: Vec<LeftOut>,
    pub trust: Option<Trust>,
    pub model_error: Option<ModelError>,
}

impl Reliability {
    pub fn is_observed(&self) -> bool {
        self.kind == "observed"
    }

    pub fn is_forecast(&self) -> bool {
        self.trust.as_ref().is_none_or(|trust| trust.level < Level::Unreliable)
    }
}
