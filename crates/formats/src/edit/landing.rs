//! Where planned changes go on the disk, and writing them there and back.

use super::FileChange;
use crate::store::{self, transaction};
use regent_rules::source::{Layer, Syntax};
use regent_rules::{Fault, Source};
use std::fs;
use std::path::{Path, PathBuf};

/// The changes that the files do not hold yet.
pub struct Landing {
    /// The mod's folder, if the rules are one. Otherwise there is at most one file.
    root: Option<PathBuf>,
    writes: Vec<(PathBuf, FileChange)>,
}

impl Landing {
    pub fn in_layer(source: &Source, top: &Layer, changes: Vec<FileChange>) -> Result<Self, Fault> {
        let root = top.root.clone().unwrap_or_default();
        let own = source.files.last().filter(|file| source.is_on_top(file));
        if let Some(file) = own.filter(|file| file.syntax != Syntax::Civ4Xml) {
            // The user named this very file, so a link in its place is the user's.
            let path = root.join(&file.relative);
            let real = || path.canonicalize().map_err(|error| store::unreadable(&path, error));
            return Self::in_file(if path.is_symlink() { real()? } else { path }, changes);
        }
        // The mod may lie one level down in the folder that was named, and that may be a link too.
        let given = Path::new(&top.name);
        transaction::inside(given, root.strip_prefix(given).unwrap_or(Path::new("")))?;
        let placed = |change: FileChange| Ok((transaction::inside(&root, Path::new(&change.relative))?, change));
        let writes = changes.into_iter().map(placed).collect::<Result<_, Fault>>()?;
        Self::new(Some(root), writes)
    }

    pub fn in_file(path: PathBuf, changes: Vec<FileChange>) -> Result<Self, Fault> {
        Self::new(None, [path].into_iter().zip(changes).collect())
    }

    fn new(root: Option<PathBuf>, mut writes: Vec<(PathBuf, FileChange)>) -> Result<Self, Fault> {
        writes.retain(|(path, change)| !holds(path, change));
        if let Some((path, _)) = writes.iter().find(|(path, change)| change.before.is_none() && path.exists()) {
            let fault = Fault::new("exists already, with other content").in_file(path.display(), None);
            return Err(fault.hint("move it away, or name another file with --to"));
        }
        Ok(Self { root, writes })
    }

    pub fn changes(&self) -> impl Iterator<Item = &FileChange> {
        self.writes.iter().map(|(_, change)| change)
    }

    pub fn paths(self) -> Vec<PathBuf> {
        self.writes.into_iter().map(|(path, _)| path).collect()
    }

    pub fn write(&self) -> Result<(), Fault> {
        self.put(self.writes.iter().map(|write| (write, Some(&write.1.after[..]))).collect())
    }

    /// Undoes as much as was written.
    pub fn put_back(&self) -> Result<(), Fault> {
        self.root.iter().for_each(|root| transaction::abandon(root));
        let written = self.writes.iter().filter(|(path, change)| holds(path, change));
        let undone = self.put(written.map(|write| (write, write.1.before.as_deref())).collect());
        undone.map_err(|fault| fault.hint("it could not be put back: see the run's backup folder"))
    }

    fn put(&self, contents: Vec<Content>) -> Result<(), Fault> {
        match (&self.root, &contents[..]) {
            (_, []) => Ok(()),
            (Some(root), _) => {
                let files: Vec<_> = contents.iter().map(|((_, change), bytes)| (&*change.relative, *bytes)).collect();
                transaction::commit(root, &files)
            }
            (None, [((path, _), Some(bytes)), ..]) => store::write(path, bytes),
            (None, [((path, _), None), ..]) => fs::remove_file(path).map_err(|error| store::unwritable(path, error)),
        }
    }
}

/// What a file is to hold, if it is to be there.
type Content<'l> = (&'l (PathBuf, FileChange), Option<&'l [u8]>);

fn holds(path: &Path, change: &FileChange) -> bool {
    store::read(path, change.after.len() as u64).is_ok_and(|now| now == change.after)
}

/// Copies the files as they were into a new numbered folder, and returns that if any was there before.
pub fn back_up<'c>(
    backups: &Path,
    changes: impl IntoIterator<Item = &'c FileChange>,
) -> Result<Option<PathBuf>, Fault> {
    store::refuse_link(backups)?;
    let mut folders = (1_u32..).map(|number| backups.join(number.to_string()));
    let folder = folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_else(|| backups.into());
    for change in changes {
        change.before.iter().try_for_each(|before| store::write(&folder.join(&change.relative), before))?;
    }
    Ok(folder.exists().then_some(folder))
}
