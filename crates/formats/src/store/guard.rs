//! What must hold before a file is written.

use super::folder::stays_inside;
use super::{unreadable, unwritable};
use regent_rules::Fault;
use std::fs::File;
use std::path::{Path, PathBuf};

/// A path under `root`, with links followed. One that leads out may well lead to the base game.
pub fn inside(root: &Path, relative: &Path) -> Result<PathBuf, Fault> {
    let path = root.join(relative);
    if !stays_inside(relative) {
        return Err(Fault::new("leads out of the mod's folder").in_file(path.display(), None));
    }
    let nearest = path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(root);
    if !real(nearest)?.starts_with(real(root)?) {
        let fault = Fault::new("leads out of the mod's folder through a link").in_file(path.display(), None);
        return Err(fault.hint("replace the link with a copy"));
    }
    if path.is_symlink() { real(&path) } else { Ok(path) }
}

/// The canonical path of the nearest folder that exists, be it the path itself, and the way on from there.
pub fn split_at_existing(path: &Path) -> Result<(PathBuf, PathBuf), Fault> {
    let full = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(|error| unreadable(path, error))?;
    let folder = full.ancestors().find(|part| part.is_dir()).unwrap_or(&full);
    Ok((real(folder)?, full.strip_prefix(folder).unwrap_or(&full).into()))
}

fn real(path: &Path) -> Result<PathBuf, Fault> {
    path.canonicalize().map_err(|error| unreadable(path, error))
}

/// For what is opened in place or written into. A mod may bring a run's folder with it, and a link in that.
pub fn refuse_link(path: &Path) -> Result<(), Fault> {
    if path.is_symlink() { Err(unwritable(path, "it is a link").hint("delete the link")) } else { Ok(()) }
}

/// A file is replaced by a rename, which the system allows even if the file is read-only.
pub fn refuse_read_only(path: &Path) -> Result<(), Fault> {
    let Ok(file) = path.metadata() else { return Ok(()) };
    if file.permissions().readonly() {
        return Err(Fault::new("is read-only").in_file(path.display(), None).hint("make it writable first"));
    }
    File::options().write(true).open(path).map(drop).map_err(|error| unwritable(path, error))
}

/// Waits until no other Regent is changing the folder, and keeps them waiting until the result is dropped.
///
/// The lock is on the folder itself, so that it leaves no file behind. Windows and some network file systems have no
/// such lock, which is no reason not to work.
pub fn lock_folder(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|open| open.lock().is_ok())
}
