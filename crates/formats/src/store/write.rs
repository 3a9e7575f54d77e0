//! Writing one file whole or not at all.

use super::unwritable;
use regent_rules::Fault;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tempfile::{Builder, NamedTempFile};

pub const STAGED_PREFIX: &str = ".regent-new-";

/// A file's new content, on disk beside it and with the permissions of `model`. Dropping it leaves nothing behind.
fn stage(
    path: &Path,
    pieces: impl IntoIterator<Item = io::Result<impl AsRef<[u8]>>>,
    model: &Path,
) -> Result<NamedTempFile, Fault> {
    let stage = || -> io::Result<NamedTempFile> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let prefix = format!("{STAGED_PREFIX}{:016x}-", regent_rules::stable_hash(&name));
        remove_abandoned(folder, &prefix);
        // A temporary file is private by default; this one is to be an ordinary file.
        let mut content = Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
        // Some network file systems have no locks, which is no reason not to write.
        let _ = content.as_file().try_lock();
        if let Ok(old) = model.metadata() {
            content.as_file().set_permissions(old.permissions())?;
        }
        pieces.into_iter().try_for_each(|piece| content.write_all(piece?.as_ref()))?;
        content.as_file().sync_all()?;
        Ok(content)
    };
    stage().map_err(|error| unwritable(path, error))
}

/// Removes what a killed process staged for the same file. A living one holds a lock on its own.
fn remove_abandoned(folder: &Path, prefix: &str) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let is_staged = entry.file_name().to_string_lossy().starts_with(prefix);
        let is_free = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_staged && entry.file_type().is_ok_and(|it| it.is_file()) && is_free() {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A link in the file's place is replaced, not followed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write_pieces(path, [Ok(bytes)])
}

/// For a file that is too large to be put together in memory.
pub fn write_pieces(path: &Path, pieces: impl IntoIterator<Item = io::Result<impl AsRef<[u8]>>>) -> Result<(), Fault> {
    stage(path, pieces, path)?.persist(path).map(drop).map_err(|failed| unwritable(path, failed.error))
}

/// Writes a file that is to take the place of `model` later, and so has its permissions.
pub fn write_like(path: &Path, bytes: &[u8], model: &Path) -> Result<(), Fault> {
    stage(path, [Ok(bytes)], model)?.persist(path).map(drop).map_err(|failed| unwritable(path, failed.error))
}

/// Writes a file unless there is one, and says whether it did.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<bool, Fault> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match stage(path, [Ok(bytes)], path)?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(failed) => Err(unwritable(path, failed.error)),
    }
}
