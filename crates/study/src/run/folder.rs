//! Finds and locks the folder for a run. A folder never takes the games of two studies.

use super::manifest::Manifest;
use crate::files;
use regent_formats::store::{refuse_link, unwritable};
use regent_rules::Fault;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub enum Folder {
    /// This one, or a refusal.
    Exactly(PathBuf),
    /// The one of `NAME`, `NAME-2`, `NAME-3` and so on that holds the same study, or else the first that is free.
    Numbered(PathBuf),
}

pub struct Claim {
    pub path: PathBuf,
    pub manifest: Manifest,
    /// The system releases it when the process ends, however that happens.
    pub _lock: File,
}

impl Folder {
    /// The first of `NAME`, `NAME-2` and so on that does not exist.
    pub(crate) fn first_free(first: &Path) -> PathBuf {
        (1..).map(|number| numbered(first, number)).find(|path| !path.exists()).unwrap_or_else(|| first.into())
    }

    pub(super) fn claim(&self, wanted: Manifest) -> Result<Claim, Fault> {
        let path = match self {
            Self::Exactly(path) => path.clone(),
            Self::Numbered(first) => choose(first, &wanted),
        };
        // Before the lock, so that a refused folder is left untouched; and after it, in case of a race.
        earlier_run(&path, &wanted)?;
        let lock = lock(&path)?;
        let manifest = earlier_run(&path, &wanted)?.unwrap_or(wanted);
        manifest.write(&path)?;
        Ok(Claim { path, manifest, _lock: lock })
    }
}

fn choose(first: &Path, wanted: &Manifest) -> PathBuf {
    /// How far past a deleted folder an earlier run is still found.
    const SEARCHED: u32 = 1000;
    let mut paths = (1..=SEARCHED).map(|number| numbered(first, number));
    paths.find(|path| matches!(earlier_run(path, wanted), Ok(Some(_)))).unwrap_or_else(|| Folder::first_free(first))
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 { first.to_owned() } else { format!("{}-{number}", first.display()).into() }
}

/// The manifest of the same study if the folder holds one, and a fault if it holds anything that would be overwritten.
fn earlier_run(path: &Path, wanted: &Manifest) -> Result<Option<Manifest>, Fault> {
    let refusal = |cause: String| Err(Fault::new(cause).in_file(path.display(), None).hint("name another with --out"));
    if path.join(files::MANIFEST).exists() {
        let found = Manifest::read(path)?;
        return match found.difference(wanted) {
            Some(difference) => refusal(format!("this folder holds a run with {difference}")),
            None => Ok(Some(found)),
        };
    }
    match files::WRITTEN.iter().find(|name| path.join(name).exists()) {
        Some(name) => refusal(format!("this folder holds a {name} that is not from a run")),
        None if path.exists() && !path.is_dir() => refusal("this is a file, not a folder".into()),
        None => Ok(None),
    }
}

fn lock(path: &Path) -> Result<File, Fault> {
    refuse_link(&path.join(files::LOCK))?;
    let file = fs::create_dir_all(path).and_then(|()| File::create(path.join(files::LOCK)));
    let file = file.map_err(|error| unwritable(path, error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(Fault::new("another run is using this folder").in_file(path.display(), None))
        }
        // Some network file systems have no locks, which is no reason not to play.
        _ => Ok(file),
    }
}
