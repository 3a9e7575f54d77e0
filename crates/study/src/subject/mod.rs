//! What a run plays: rules that Regent reads, or the knobs of a real engine.

mod knobs;
mod ruled;

pub use knobs::KnobStudy;
pub use ruled::Study;

use crate::levers::Levers;
use crate::{GameRecord, Goal, Job, LeftOut, Rotation, Setup, TableNames, Unplayed};
use regent_formats::Recipe;
use regent_formats::knobs::KnobFile;
use regent_game::Settings;
use regent_rules::source::Edit;
use regent_rules::trust::{Level, Trust};
use regent_rules::{Compiled, Fault, Ruleset, Source, compile};
use std::path::Path;

/// All that batches, comparisons and calibrations need to know of a game. A *milestone* is whatever its players
/// arrive at: for rules that Regent reads, an era.
pub trait Subject: Sync {
    fn job(&self) -> &Job;

    fn seed(&self) -> u64;

    fn recipe(&self) -> &Recipe;

    fn rules_hash(&self) -> String;

    /// A real engine's table is among its knobs.
    fn table(&self) -> Option<TableNames>;

    fn rotation(&self) -> Result<Option<Rotation>, Fault> {
        Ok(None)
    }

    fn standing(&self) -> Standing;

    /// Those that the rules and the table say no game can show.
    fn unplayed_overrides(&self) -> Vec<Unplayed> {
        Vec::new()
    }

    /// The milestones to report, in order, up to the one at which the games were stopped.
    fn milestones(&self, games: &[&GameRecord], until: Option<&str>) -> Vec<String>;

    fn victories(&self, games: &[&GameRecord]) -> Vec<String>;

    fn tells_wars(&self, games: &[&GameRecord]) -> bool;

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

    fn edited(&self, edits: &[Edit]) -> Result<Playable, Fault>;

    /// Copies the rules into a run's folder, unless they are there.
    fn keep(&self, folder: &Path, side: usize) -> Result<(), Fault>;

    /// Writes what `apply` needs, and returns the patch.
    fn propose(&self, path: &Path, edits: &[Edit], confirmed: bool) -> Result<Vec<u8>, Fault>;
}

/// What kind of answer a subject's games give.
pub struct Standing {
    pub kind: &'static str,
    pub profile: &'static str,
    pub not_simulated: Vec<LeftOut>,
    pub trust: Option<Trust>,
}

impl Standing {
    pub fn is_forecast(&self) -> bool {
        self.trust.as_ref().is_none_or(|trust| trust.level < Level::Unreliable)
    }
}

/// What a [`Setup`] borrows.
pub enum Playable {
    Tables(Box<Ruleset>, Settings),
    Knobs(KnobFile),
}

impl Playable {
    pub fn setup(&self) -> Setup<'_> {
        match self {
            Self::Tables(rules, settings) => Setup::Tables(rules, settings),
            Self::Knobs(file) => Setup::Knobs(file),
        }
    }
}

/// Rules that compiled once and were then edited or sent. Of several faults, the first is told.
pub(crate) fn recompile(source: &Source) -> Result<Compiled, Fault> {
    compile(source).map_err(|mut faults| faults.swap_remove(0))
}
