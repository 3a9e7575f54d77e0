//! Takes back the last `apply`.

use crate::problem::Problem;
use regent_formats::store::history::{self, Refusal, Search, TakenBack};
use regent_rules::Fault;
use regent_study::record::files;
use regent_study::run::Folder;
use std::path::{Path, PathBuf};

pub struct UndoRequest {
    /// Only the applies to these rules count.
    pub rules: Option<String>,
    /// The folders in which applies were run.
    pub search_in: Vec<PathBuf>,
}

/// The answer goes to `tell` before the apply is forgotten. A caller that is killed without it can thus repeat the
/// request, and not take back a second apply.
pub fn undo(request: UndoRequest, tell: impl FnOnce(&TakenBack) -> Result<(), Fault>) -> Result<(), Problem> {
    let is_a_run = |folder: &PathBuf| folder.join(files::EDITS).exists();
    let later_names = |run: &Path| Folder::numbered_beside(run).into_iter().filter(is_a_run).collect();
    let search = Search { folders: request.search_in, rules: request.rules.as_deref(), later_names: &later_names };
    history::undo(&search, tell).map_err(|Refusal(faults)| faults.into())
}
