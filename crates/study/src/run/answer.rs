//! The files that hold an answer and its edits, in a run's folder or in one like it.

use crate::experiment::Experiment;
use crate::record::files;
use regent_formats::store;
use regent_rules::Fault;
use regent_rules::source::Edit;
use std::path::Path;

pub(crate) fn write_answer(
    folder: &Path,
    answer: &impl serde::Serialize,
    csv: Result<Vec<u8>, csv::Error>,
    report: &str,
) -> Result<(), Fault> {
    let summary = folder.join(files::SUMMARY);
    store::write(&summary, &csv.map_err(|error| store::unwritable(&summary, error))?)?;
    store::write_json(&folder.join(files::RESULT), answer)?;
    store::write(&folder.join(files::REPORT), report.as_bytes())
}

pub(crate) fn write_edits(
    folder: &Path,
    experiment: &dyn Experiment,
    edits: &[Edit],
    confirmed: bool,
) -> Result<(), Fault> {
    write_patch(folder, &experiment.propose(&folder.join(files::EDITS), edits, confirmed)?)
}

pub(crate) fn write_patch(folder: &Path, patch: &[u8]) -> Result<(), Fault> {
    let path = folder.join(files::PATCH);
    match (patch.is_empty(), path.exists()) {
        (false, _) => store::write(&path, patch),
        (true, true) => std::fs::remove_file(&path).map_err(|error| store::unwritable(&path, error)),
        (true, false) => Ok(()),
    }
}
