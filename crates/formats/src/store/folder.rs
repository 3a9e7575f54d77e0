//! What a folder holds, in an order and under names that do not depend on the file system.

use regent_rules::Fault;
use std::path::{Component, Path, PathBuf};

/// It also ends a walk through links that lead in circles.
const MOST_DEPTH: usize = 32;

/// Far above the limit on files that are read.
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
    let mut waiting = entries(root);
    let mut files = Vec::new();
    let mut seen = 0;
    while let Some(path) = waiting.pop() {
        check_depth(root, &path)?;
        if root.join(&path).is_file() {
            files.push(path);
        } else {
            waiting.extend(entries(&root.join(&path)).into_iter().map(|name| format!("{path}/{name}")));
        }
        seen += 1;
        check_count(root, seen + waiting.len())?;
    }
    files.sort();
    Ok(files)
}

pub fn check_depth(root: &Path, path: &str) -> Result<(), Fault> {
    if path.matches('/').count() <= MOST_DEPTH {
        return Ok(());
    }
    let fault = Fault::new(format!("lies deeper than the limit of {MOST_DEPTH} folders"));
    Err(fault.in_file(root.join(path).display(), None).hint("a link may lead in a circle"))
}

pub fn check_count(root: &Path, entries: usize) -> Result<(), Fault> {
    let cause = || format!("is over the limit of {MOST_ENTRIES} files and folders");
    if entries > MOST_ENTRIES { Err(Fault::new(cause()).in_file(root.display(), None)) } else { Ok(()) }
}

/// Whether a path from a folder cannot lead out of it, links aside.
pub fn stays_inside(relative: &Path) -> bool {
    relative.components().all(|part| matches!(part, Component::Normal(_)))
}
