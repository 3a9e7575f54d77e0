//! Where planned changes go on the disk, and writing them there.

use super::civ5::mod_folder;
use super::{FileChange, takes_sql};
use crate::store::history::{self, Change, Origin};
use crate::store::{self, inside, split_at_existing};
use regent_rules::source::{Layer, Syntax};
use regent_rules::{Fault, Source};
use serde::Serialize;
use std::path::{Path, PathBuf};

/// Where `apply` puts what has no place among the rules' own files.
pub struct Places {
    /// The folder in which the command was given, and from which `undo` is to find it.
    pub here: Option<PathBuf>,
    /// A new numbered folder in this one takes the files as they were, if a run is applied.
    pub backups: Option<PathBuf>,
    /// The file that takes the edits to a built-in, or the folder or script that takes those to Civ5's files.
    pub overlay: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Applied {
    /// What to give as `--rules` from now on.
    pub rules: String,
    /// Empty if the files held the edits already.
    pub files: Vec<PathBuf>,
    /// Those of them that are new.
    pub added: Vec<PathBuf>,
    pub backup: Option<PathBuf>,
}

impl Applied {
    pub(crate) fn nothing(rules: &str) -> Self {
        Self { rules: rules.into(), files: Vec::new(), added: Vec::new(), backup: None }
    }
}

/// Either way the files are as they were, unless one of the faults says that a file could not be put back.
#[derive(Debug)]
pub enum ApplyError {
    Refused(Vec<Fault>),
    /// The written files did not load as the edited rules.
    CheckFailed(Vec<Fault>),
}

impl From<Fault> for ApplyError {
    fn from(fault: Fault) -> Self {
        Self::Refused(vec![fault])
    }
}

/// The changes that the files do not hold yet.
pub struct Landing {
    /// The canonical path of the folder that holds every file, and keeps the history.
    folder: PathBuf,
    writes: Vec<Write>,
    /// What loads the result.
    rules: String,
}

struct Write {
    /// As the user would name it.
    shown: PathBuf,
    /// From the landing's folder.
    path: PathBuf,
    change: FileChange,
}

impl Landing {
    /// In the top layer if that can be written, and otherwise in the overlay.
    pub fn of(source: &Source, places: &Places, changes: Vec<FileChange>) -> Result<Self, Fault> {
        match source.layers.last().filter(|top| top.root.is_some()) {
            _ if takes_sql(source) => Self::in_own_mod(source, &mod_folder::destination(&places.overlay), changes),
            Some(top) => Self::in_layer(source, top, changes),
            None => Self::in_file(&places.overlay, changes),
        }
    }

    fn in_own_mod(source: &Source, path: &Path, changes: Vec<FileChange>) -> Result<Self, Fault> {
        let changes = mod_folder::placed(source, path, changes);
        // The script is the first.
        if mod_folder::is_script(path) { Self::in_file(path, changes) } else { Self::in_folder(path, changes) }
    }

    fn in_layer(source: &Source, top: &Layer, changes: Vec<FileChange>) -> Result<Self, Fault> {
        let root = top.root.clone().unwrap_or_default();
        let own = source.files.last().filter(|file| source.is_on_top(file));
        if let Some(file) = own.filter(|file| file.syntax != Syntax::Civ4Xml) {
            return Self::in_file(&root.join(&file.relative), changes);
        }
        // The mod may lie one level down in the folder that was named, and that may be a link too.
        let given = Path::new(&top.name);
        inside(given, root.strip_prefix(given).unwrap_or(Path::new("")))?;
        Ok(Self { rules: top.name.clone(), ..Self::in_folder(&root, changes)? })
    }

    /// The user named this very file, so a link in its place is followed.
    pub fn in_file(file: &Path, changes: Vec<FileChange>) -> Result<Self, Fault> {
        let (folder, path) = recovered(file)?;
        let write = |change| Write { shown: file.into(), path: path.clone(), change };
        Self::new(folder, changes.into_iter().take(1).map(write).collect(), file)
    }

    /// The folder need not exist yet.
    pub fn in_folder(root: &Path, changes: Vec<FileChange>) -> Result<Self, Fault> {
        let (folder, way) = recovered(root)?;
        let write =
            |change: FileChange| Write { shown: root.join(&change.relative), path: way.join(&change.relative), change };
        Self::new(folder, changes.into_iter().map(write).collect(), root)
    }

    fn new(folder: PathBuf, planned: Vec<Write>, rules: &Path) -> Result<Self, Fault> {
        let mut writes = Vec::new();
        for write in planned {
            let path = inside(&folder, &write.path)?;
            if store::read(&path, write.change.after.len() as u64).is_ok_and(|now| now == write.change.after) {
                continue;
            }
            if write.change.before.is_none() && path.exists() {
                let fault = Fault::new("exists already, with other content").in_file(write.shown.display(), None);
                return Err(fault.hint("move it away, or name another place with --to"));
            }
            store::refuse_read_only(&write.shown)?;
            writes.push(write);
        }
        Ok(Self { folder, writes, rules: rules.display().to_string() })
    }

    /// Writes the files, and takes them back unless `check` passes on the rules that they make.
    ///
    /// `rules` are those that were edited, and `edits` says what was done to them.
    pub fn write(
        self,
        places: &Places,
        rules: &str,
        edits: &str,
        check: impl FnOnce(&str) -> Result<(), Vec<Fault>>,
    ) -> Result<Applied, ApplyError> {
        if self.writes.is_empty() {
            return Ok(Applied::nothing(&self.rules));
        }
        let replaces = self.writes.iter().any(|write| write.change.before.is_some());
        let backup = places.backups.as_deref().filter(|_| replaces).map(next_backup).transpose()?;
        let mut changes = backup.as_deref().map(|backup| self.back_up(backup)).transpose()?.unwrap_or_default();
        changes.extend(self.writes.iter().map(|write| Change {
            path: write.path.clone(),
            before: write.change.before.as_deref(),
            after: &write.change.after,
            is_backup: false,
        }));
        let origin = Origin { here: places.here.as_deref().unwrap_or(&self.folder), rules, edits };
        let kept = history::write(&self.folder, &changes, origin).map_err(ApplyError::Refused)?;
        if let Err(mut faults) = check(&self.rules) {
            faults.extend(kept.take_back().err());
            return Err(ApplyError::CheckFailed(faults));
        }
        let shown = |write: &Write| write.shown.clone();
        Ok(Applied {
            files: self.writes.iter().map(shown).collect(),
            added: self.writes.iter().filter(|write| write.change.before.is_none()).map(shown).collect(),
            backup: backup.or(kept.copies()),
            rules: self.rules,
        })
    }

    /// Copies the files as they are into a run's folder. If that lies in the mod, the copies are returned in place of
    /// being written, so that `undo` removes them too.
    fn back_up(&self, backup: &Path) -> Result<Vec<Change<'_>>, Fault> {
        let (existing, rest) = split_at_existing(backup)?;
        let way = existing.strip_prefix(&self.folder).ok().map(|way| way.join(rest));
        let mut copies = Vec::new();
        for FileChange { relative, before, .. } in self.writes.iter().map(|write| &write.change) {
            match (before, &way) {
                (None, _) => {}
                (Some(before), None) => store::write(&backup.join(relative), before)?,
                (Some(after), Some(way)) => {
                    copies.push(Change { path: way.join(relative), before: None, after, is_backup: true });
                }
            }
        }
        Ok(copies)
    }
}

/// As [`split_at_existing`], once what a killed apply left on the way there is gone.
fn recovered(path: &Path) -> Result<(PathBuf, PathBuf), Fault> {
    split_at_existing(path)?.0.ancestors().try_for_each(|folder| history::recover(folder).map(drop))?;
    split_at_existing(path)
}

fn next_backup(backups: &Path) -> Result<PathBuf, Fault> {
    store::refuse_link(backups)?;
    let mut folders = (1_u32..).map(|number| backups.join(number.to_string()));
    Ok(folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_else(|| backups.into()))
}
