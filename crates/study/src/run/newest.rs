//! Finds the runs that were to propose edits, for an `apply` that names none.

use super::manifest::Manifest;
use crate::record::files;
use regent_formats::store;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How many folders down a run is still found.
const DEPTH: usize = 3;

/// The calibrations and fitted calendars in and under the folders, newest first, whatever came of them.
pub fn calibrations_under(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    folders.iter().for_each(|folder| gather(folder, DEPTH, &mut found));
    found.sort_by_cached_key(|run| Reverse(last_written(run)));
    found
}

/// When a command last wrote the run. A run's files hold no time, so that equal runs have equal bytes.
pub fn last_written(run: &Path) -> Option<SystemTime> {
    let names = [files::MANIFEST, files::RESULT, files::EDITS];
    names.iter().filter_map(|name| run.join(name).metadata().ok()?.modified().ok()).max()
}

fn gather(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    if is_calibration(folder) {
        found.push(folder.strip_prefix(".").ok().filter(|rest| *rest != Path::new("")).unwrap_or(folder).into());
    }
    if depth == 0 {
        return;
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut inner: Vec<PathBuf> =
        shown.filter(|it| it.file_type().is_ok_and(|it| it.is_dir())).map(|it| it.path()).collect();
    inner.sort();
    inner.iter().for_each(|inner| gather(inner, depth - 1, found));
}

fn is_calibration(folder: &Path) -> bool {
    #[derive(Deserialize)]
    struct Answer {
        confirmed: Option<IgnoredAny>,
    }
    let has_result = folder.join(files::RESULT).exists();
    match Manifest::read(folder) {
        Ok(manifest) => manifest.job.proposes_edits(),
        Err(_) if has_result && folder.join(files::EDITS).exists() => true,
        Err(_) => {
            has_result
                && store::read_json(&folder.join(files::RESULT), 1).is_ok_and(|it: Answer| it.confirmed.is_some())
        }
    }
}
