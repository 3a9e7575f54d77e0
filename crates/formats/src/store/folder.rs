//! What a folder holds, in an order and under names that do not depend on the file system.

use regent_rules::Fault;
use std::path::{Component, Path, PathBuf};

pub const MOST_DEPTH: usize = 12;

/// Far above the limit on files that are read. It stops a walk through links that lead in circles.
const MOST_ENTRIES: usize = 500_000;

/// A folder's names in order, so that nothing depends on the file system's. Anything but a folder has none.
pub fn entries(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

pub fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    entries(folder).iter().find(|own| own.eq_ignore_ascii_case(name)).map(|own| folder.join(own))
}

/// The paths from the root of all its files.
pub fn files_under(root: &Path) -> Result<Vec<String>, Fault> {
    let (mut waiting, mut files, mut seen) = (entries(root), Vec::new(), 0);
    while let Some(path) = waiting.pop() {
        if root.join(&path).is_file() {
            files.push(path);
        } else if path.matches('/').count() < MOST_DEPTH {
            waiting.extend(entries(&root.join(&path)).into_iter().map(|name| format!("{path}/{name}")));
        }
        seen += 1;
        check_count(root, seen + waiting.len())?;
    }
    files.sort();
    Ok(files)
}

pub fn check_count(root: &Path, entries: usize) -> Result<(), Fault> {
    let cause = || format!("is over the limit of {MOST_ENTRIES} files and folders");
    if entries > MOST_ENTRIES { Err(Fault::new(cause()).in_file(root.display(), None)) } else { Ok(()) }
}

/// Whether a path from a folder cannot lead out of it, links aside.
pub fn stays_inside(relative: &Path) -> bool {
    relative.components().all(|part| matches!(part, Component::Normal(_)))
}
