//! What a batch comes to.

use regent_rules::Fault;
use regent_study::engine::LostGame;
use regent_study::findings::Findings;
use serde::{Serialize, Serializer};
use std::path::{Path, PathBuf};

/// A `result.json`, and the folder that it was written to.
#[derive(Serialize)]
pub struct Written<T> {
    #[serde(flatten)]
    pub result: T,
    #[serde(serialize_with = "as_displayed")]
    pub folder: PathBuf,
}

/// A path need not be valid Unicode, which JSON must be.
fn as_displayed<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Played {
    Run(Box<Written<Findings>>),
    /// A share of a run's games, which has no findings until it is merged.
    Shard {
        shard: String,
        games: usize,
        lost: Vec<LostGame>,
    },
}

impl Played {
    /// Whether a calibration was confirmed, a comparison passed its checks, or any other run lost no game.
    pub fn is_success(&self) -> bool {
        let Self::Run(run) = self else { return true };
        let findings = &run.result;
        let tuning = findings.ladder.as_ref().and_then(|ladder| ladder.tuning.as_ref());
        match (&findings.calibration, tuning, &findings.comparison) {
            _ if findings.absurd.is_some() => false,
            (Some(calibration), ..) => calibration.confirmed,
            (_, Some(tuning), _) => tuning.confirmed,
            (.., Some(comparison)) => !comparison.failed,
            _ => findings.lost.is_empty(),
        }
    }

    /// For a caller that has no use for a shard, or for games that give no forecast because they are absurd.
    pub fn into_run(self) -> Result<Written<Findings>, Fault> {
        match self {
            Self::Run(run) => match &run.result.absurd {
                Some(absurdity) => Err(Fault::new(absurdity.describe())),
                None => Ok(*run),
            },
            Self::Shard { .. } => Err(Fault::new("--shard plays only a part of the games, and gives no answer")),
        }
    }
}
