//! What every engine is given, and what it must do.

use crate::record::GameRecord;
use crate::setup::MeasuredSeats;
use regent_formats::knobs::KnobFile;
use regent_formats::{Installation, ModCopy};
use regent_game::Settings;
use regent_rules::{Compiled, Fault, Ruleset, Source, compile, stable_hash};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

/// When a game may stop before its end. Either condition is enough.
///
/// Both leave every arrival up to `turn` as it would be in the whole game, so neither moves a median before that turn.
/// Stopping once *most* players have arrived would: it takes the stragglers of fast games out of the sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stop<'a> {
    /// Once the arrival at this milestone of each living player that `who` counts is known.
    pub era: Option<&'a str>,
    pub who: MeasuredSeats,
    /// Once this many turns have been played, so that no straggler keeps a game running.
    pub turn: Option<i32>,
}

/// What one game is played on.
#[derive(Clone, Copy)]
pub enum Setup<'a> {
    Tables(&'a Ruleset, &'a Settings),
    /// For the real Civ4, which reads the files that the tables come from.
    Mod(&'a Ruleset, &'a Settings, &'a ModCopy),
    /// For a real engine, which has rules of its own.
    Knobs(&'a KnobFile),
}

impl<'a> Setup<'a> {
    pub fn tables(self) -> Result<(&'a Ruleset, &'a Settings), Fault> {
        match self {
            Self::Tables(rules, settings) | Self::Mod(rules, settings, _) => Ok((rules, settings)),
            Self::Knobs(_) => Err(Fault::new("this engine needs a ruleset")),
        }
    }

    /// The same with other tables and settings, if it has any.
    pub(crate) fn with_tables(self, rules: &'a Ruleset, settings: &'a Settings) -> Self {
        match self {
            Self::Tables(..) => Self::Tables(rules, settings),
            Self::Mod(.., copy) => Self::Mod(rules, settings, copy),
            Self::Knobs(_) => self,
        }
    }

    pub fn knobs(self) -> Result<&'a KnobFile, Fault> {
        let Self::Knobs(file) = self else { return Err(Fault::new("this engine needs a file of values")) };
        Ok(file)
    }

    pub fn rules_hash(self) -> String {
        let fingerprint = match self {
            Self::Tables(rules, _) => rules.fingerprint(),
            // The real game also plays the fields that Regent does not.
            Self::Mod(rules, _, copy) => stable_hash(&(rules.fingerprint(), copy)),
            Self::Knobs(file) => file.fingerprint(),
        };
        format!("{fingerprint:016x}")
    }
}

pub trait Engine: Sync {
    /// Goes into each record. Games of different signatures are never pooled.
    fn signature(&self) -> String;

    /// A fault that names a file is in the rules, and ends the batch. Any other loses one game.
    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault>;

    /// None for an engine that lives in this process alone.
    fn launch(&self) -> Option<Launch> {
        None
    }
}

/// How another machine starts the same engine.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Launch {
    Regent { reasons: bool },
    RegentWithHoldings,
    RegentWithUsage { types: Vec<String> },
    Freeciv { server: Option<PathBuf>, time_limit: Duration },
    Civ4 { program: PathBuf, game: Installation, time_limit: Duration },
    Command { line: Vec<String>, time_limit: Duration },
}

/// What a [`Setup`] borrows.
pub enum OwnedSetup {
    Tables(Box<Ruleset>, Settings),
    Mod(Box<Ruleset>, Settings, ModCopy),
    Knobs(KnobFile),
}

impl OwnedSetup {
    /// With a copy of the mod, for the real Civ4.
    pub(crate) fn of_rules(rules: Ruleset, settings: Settings, copy: Option<ModCopy>) -> Self {
        match copy {
            Some(copy) => Self::Mod(rules.into(), settings, copy),
            None => Self::Tables(rules.into(), settings),
        }
    }

    pub fn setup(&self) -> Setup<'_> {
        match self {
            Self::Tables(rules, settings) => Setup::Tables(rules, settings),
            Self::Mod(rules, settings, copy) => Setup::Mod(rules, settings, copy),
            Self::Knobs(file) => Setup::Knobs(file),
        }
    }
}

/// Rules that compiled once and were then edited or sent. Of several faults, the first is told.
pub(crate) fn recompile(source: &Source) -> Result<Compiled, Fault> {
    compile(source).map_err(|mut faults| faults.swap_remove(0))
}
