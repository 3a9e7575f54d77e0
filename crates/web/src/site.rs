//! What the routes share.

use crate::cache::Cache;
use crate::comparisons::Comparisons;
use regent_app::batch::Reports;
use regent_app::live::Rulesets;
use regent_app::live::play::Session;
use regent_app::live::watch::Replay;
use std::path::PathBuf;

/// Beside the rules, all that the server may read or write.
pub struct Folders {
    /// Each is a run's folder, or holds some.
    pub runs: Vec<PathBuf>,
    pub saves: PathBuf,
    /// For the runs that it starts.
    pub out: PathBuf,
}

pub struct Site {
    pub port: u16,
    pub reports: Reports,
    pub folders: Folders,
    pub rulesets: Rulesets,
    pub games: Cache<Session>,
    pub replays: Cache<Replay>,
    pub comparisons: Comparisons,
}

impl Folders {
    /// Where runs are looked for.
    pub(crate) fn with_runs(&self) -> Vec<PathBuf> {
        self.runs.iter().chain([&self.out]).cloned().collect()
    }
}
