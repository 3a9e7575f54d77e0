//! Edits to a file of knobs: as a patch, and written into the file.

use super::{Dialect, KnobFile};
use crate::edit::{Applied, ApplyError, FileChange, Landing, Places, SetValue, counted, unified_diff};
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
        let edited = self.edited(edits)?;
        let change = self.path.as_deref().filter(|_| !edits.is_empty()).map(|path| self.change(path, &edited));
        Ok(unified_diff(&Source::default(), change.as_slice()))
    }

    /// Writes values, each `KEY=VALUE`, into the file.
    pub fn set_values(&self, settings: &[String], places: &Places) -> Result<(Vec<SetValue>, Applied), ApplyError> {
        let edited = self.overridden(settings)?;
        let old = self.values();
        let changed = edited.values().into_iter().filter(|(key, new)| old.get(key) != Some(new));
        let value =
            |(key, new): (String, &str)| SetValue { old: old.get(&key).map(|&it| it.into()), new: new.into(), key };
        Ok((changed.map(value).collect(), self.write(&edited, places, &settings.join(" "))?))
    }

    fn write(&self, edited: &Self, places: &Places, edits: &str) -> Result<Applied, ApplyError> {
        let path = self.path.as_deref().ok_or_else(no_file)?;
        let landing = Landing::in_file(path, vec![self.change(path, edited)])?;
        landing.write(places, &path.display().to_string(), edits, |_| {
            let written = Self::read(path, self.dialect).map_err(|fault| vec![fault])?;
            let fault =
                || Fault::new("cannot hold the new values, and was left as it was").in_file(path.display(), None);
            if written.values() == edited.values() { Ok(()) } else { Err(vec![fault()]) }
        })
    }

    fn change(&self, path: &Path, edited: &Self) -> FileChange {
        let relative = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        FileChange { relative, before: Some(self.original.clone()), after: edited.bytes() }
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
    pub fn apply(&self, copy: Option<&Path>, places: &Places) -> Result<Applied, ApplyError> {
        let path = copy.or(self.file.as_deref()).ok_or_else(no_file)?;
        let file = KnobFile::read(path, self.dialect)?;
        if self.edits.iter().all(|edit| file.get(&edit.key) == Some(&edit.new.to_string())) {
            return Ok(Applied::nothing(&path.display().to_string()));
        }
        if hash(&file) != self.hash {
            let fault = Fault::new("has changed since the run").in_file(path.display(), None);
            return Err(fault.hint("calibrate again").into());
        }
        file.write(&file.edited(&self.edits)?, places, &self.describe())
    }

    pub fn describe(&self) -> String {
        counted(self.edits.len(), "edit")
    }
}

fn no_file() -> Fault {
    Fault::new("these values came from --set, so there is no file to edit")
}

fn hash(file: &KnobFile) -> String {
    format!("{:016x}", file.fingerprint())
}
