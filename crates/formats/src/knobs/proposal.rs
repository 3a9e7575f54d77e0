//! Edits to a file of knobs: as a patch, and written into the file.

use super::{Dialect, KnobFile};
use crate::edit::{Applied, FileChange, back_up, unified_diff};
use crate::store;
use regent_rules::source::Edit;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnobProposal {
    format: u32,
    pub confirmed: bool,
    dialect: Dialect,
    pub file: Option<PathBuf>,
    /// Of the file that the edits were worked out on, and of what it names.
    hash: String,
    pub overrides: Vec<String>,
    pub edits: Vec<Edit>,
}

impl KnobFile {
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Fault> {
        let mut file = self.clone();
        edits.iter().try_for_each(|edit| file.set(&edit.key, &edit.new.to_string()))?;
        Ok(file)
    }

    /// Empty if there is no file, or no edit.
    pub fn patch(&self, edits: &[Edit]) -> Result<Vec<u8>, Fault> {
        let change = self.path.as_deref().filter(|_| !edits.is_empty()).map(|path| self.change(path, edits));
        Ok(unified_diff(&Source::default(), change.transpose()?.as_slice()))
    }

    fn change(&self, path: &Path, edits: &[Edit]) -> Result<FileChange, Fault> {
        let relative = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(FileChange { relative, before: Some(self.original.clone()), after: self.edited(edits)?.bytes() })
    }
}

impl KnobProposal {
    const FORMAT: u32 = 1;

    pub fn new(file: &KnobFile, overrides: Vec<String>, edits: Vec<Edit>, confirmed: bool) -> Self {
        let path = file.path.as_deref().map(|path| std::path::absolute(path).unwrap_or(path.into()));
        Self { format: Self::FORMAT, confirmed, dialect: file.dialect, file: path, hash: hash(file), overrides, edits }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        store::read_json(path, Self::FORMAT)
    }

    /// Edits the proposal's own file, or a copy of it.
    pub fn apply(&self, copy: Option<&Path>, backups: &Path) -> Result<Applied, Fault> {
        let no_file = || Fault::new("these values came from --set, so there is no file to edit");
        let path = copy.or(self.file.as_deref()).ok_or_else(no_file)?;
        let file = KnobFile::read(path, self.dialect)?;
        let mut applied = Applied { rules: path.display().to_string(), files: Vec::new(), backup: None };
        if self.edits.iter().all(|edit| file.get(&edit.key) == Some(&edit.new.to_string())) {
            return Ok(applied);
        }
        if hash(&file) != self.hash {
            return Err(Fault::new("has changed since the run").in_file(path.display(), None).hint("calibrate again"));
        }
        let real = path.canonicalize().map_err(|error| store::unreadable(path, error))?;
        let change = file.change(path, &self.edits)?;
        applied.backup = back_up(backups, [&change])?;
        store::write(&real, &change.after)?;
        applied.files.push(path.into());
        Ok(applied)
    }
}

fn hash(file: &KnobFile) -> String {
    format!("{:016x}", file.fingerprint())
}
