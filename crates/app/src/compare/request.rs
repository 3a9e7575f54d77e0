//! What a comparison is asked.

use crate::batch::{BatchRequest, EngineRequest};
use std::path::PathBuf;

pub const USUAL_PRECISION: f64 = 3.0;

pub struct CompareRequest {
    /// The baseline: a path, a built-in or a git revision. Without one it is the batch's own rules.
    pub against: Option<String>,
    /// Each `KEY=VALUE`, of the rules or of the game setup.
    pub changes: Vec<String>,
    /// `KEY=A,B,C`.
    pub sweep: Option<String>,
    /// Limits on the changes, as `--fail-if` takes them.
    pub checks: Vec<String>,
    /// The most pairs of games for each variant.
    pub games: Option<u64>,
    /// In percent of an arrival.
    pub precision: f64,
    pub until: Option<String>,
    /// Where the summary for a pull request goes, beside the copy in the run's folder.
    pub markdown_file: Option<PathBuf>,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
}

impl CompareRequest {
    /// Tries changes on Regent's own engine, with no checks.
    pub fn of_changes(changes: Vec<String>, games: u64, batch: BatchRequest) -> Self {
        Self {
            against: None,
            changes,
            sweep: None,
            checks: Vec::new(),
            games: Some(games),
            precision: USUAL_PRECISION,
            until: None,
            markdown_file: None,
            batch,
            engine: EngineRequest::default(),
        }
    }
}
