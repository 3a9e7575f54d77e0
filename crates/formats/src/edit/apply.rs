//! Writing edits into the files: all of them or none, with a backup, and checked by loading the result.

use super::landing::{Landing, back_up};
use super::{Insertion, RowsEdit, plan_with_level, plan_with_rows, takes_sql};
use crate::Recipe;
use crate::store;
use regent_rules::source::{Edit, SourceFile};
use regent_rules::{Fault, Source, compile};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_128;

/// Edits, and the files that they were worked out on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    format: u32,
    pub confirmed: bool,
    pub recipe: Recipe,
    pub edits: Vec<Edit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<RowsEdit>,
    /// A new level, to which some of the edits are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Insertion>,
    files: Vec<Stamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    file: String,
    hash: String,
}

/// Where `apply` puts what has no place among the rules' own files.
pub struct Destination {
    /// A new numbered folder in this one takes the files as they were.
    pub backups: PathBuf,
    /// The file that takes the edits to a built-in or, ending in `.sql`, to Civ5's files.
    pub overlay: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Applied {
    /// What to give as `--rules` from now on.
    pub rules: String,
    /// Empty if the files held the edits already.
    pub files: Vec<PathBuf>,
    pub backup: Option<PathBuf>,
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

impl Proposal {
    const FORMAT: u32 = 1;

    pub fn new(recipe: &Recipe, source: &Source, edits: Vec<Edit>, confirmed: bool) -> Self {
        let stamp = |file: &SourceFile| Stamp { file: file.relative.clone(), hash: hash(file) };
        let files = source.files.iter().map(stamp).collect();
        Self { format: Self::FORMAT, confirmed, recipe: recipe.absolute(), edits, rows: Vec::new(), level: None, files }
    }

    pub fn with_rows(self, rows: Vec<RowsEdit>) -> Self {
        Self { rows, ..self }
    }

    pub fn with_level(self, level: Option<Insertion>) -> Self {
        Self { level, ..self }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        store::read_json(path, Self::FORMAT)
    }

    /// Edits the rules that `recipe` loads: the proposal's own, or a copy of them.
    pub fn apply(&self, recipe: &Recipe, destination: &Destination) -> Result<Applied, ApplyError> {
        let source = recipe.load()?;
        let mut applied = Applied { rules: recipe.rules.clone(), files: Vec::new(), backup: None };
        let is_made = |edit: &Edit| source.get(&edit.key).is_ok_and(|node| node.text.parse() == Ok(edit.new));
        let has_level = self.level.iter().all(|level| level.is_in(&source));
        if has_level && self.edits.iter().all(is_made) && self.rows.iter().all(|rows| rows.is_in(&source)) {
            return Ok(applied);
        }
        self.refuse_changed_files(&source)?;
        let mut edited = source.clone();
        self.level.iter().try_for_each(|level| level.set(&mut edited))?;
        let mut edited = edited.edited(&self.edits)?;
        self.rows.iter().for_each(|rows| rows.set(&mut edited));
        let expected = compile(&edited).map_err(ApplyError::Refused)?.rules.fingerprint();
        let changes = match &self.level {
            Some(level) => plan_with_level(&source, &self.edits, Some(level))?,
            None => plan_with_rows(&source, &self.edits, &self.rows)?,
        };
        let landing = match source.layers.last().filter(|top| top.root.is_some() && !takes_sql(&source)) {
            Some(top) => Landing::in_layer(&source, top, changes)?,
            None => {
                let given = &destination.overlay;
                let overlay = if takes_sql(&source) { given.with_extension("sql") } else { given.clone() };
                applied.rules = overlay.display().to_string();
                Landing::in_file(overlay, changes)?
            }
        };
        applied.backup = back_up(&destination.backups, landing.changes())?;
        if let Err(fault) = landing.write() {
            return Err(ApplyError::Refused([fault].into_iter().chain(landing.put_back().err()).collect()));
        }
        if let Err(mut faults) = check(&Recipe { rules: applied.rules.clone(), ..recipe.clone() }, expected) {
            faults.extend(landing.put_back().err());
            return Err(ApplyError::CheckFailed(faults));
        }
        applied.files = landing.paths();
        Ok(applied)
    }

    /// Files are matched by content, so that a copy may have another name.
    fn refuse_changed_files(&self, source: &Source) -> Result<(), ApplyError> {
        let hashes: Vec<String> = source.files.iter().map(hash).collect();
        let files = source.files.iter().zip(&hashes);
        let changed = files.filter(|(_, hash)| !self.files.iter().any(|stamp| stamp.hash == **hash));
        let mut faults: Vec<Fault> = changed
            .map(|(file, _)| Fault::new("has changed since the run").in_file(source.file_name(file), None))
            .collect();
        if faults.is_empty() {
            let gone = self.files.iter().filter(|stamp| !hashes.contains(&stamp.hash));
            faults.extend(gone.map(|stamp| Fault::new("was read by the run and is gone").in_file(&stamp.file, None)));
        }
        let Some(last) = faults.last_mut() else { return Ok(()) };
        last.hint = Some("calibrate again; if no value has changed, the games already played are used".into());
        Err(ApplyError::Refused(faults))
    }
}

fn hash(file: &SourceFile) -> String {
    format!("{:032x}", xxh3_128(&file.bytes))
}

fn check(recipe: &Recipe, expected: u64) -> Result<(), Vec<Fault>> {
    let source = recipe.load().map_err(|fault| vec![fault])?;
    if compile(&source)?.rules.fingerprint() == expected {
        return Ok(());
    }
    Err(vec![Fault::new("the edited files do not load as the rules that were played").in_file(&recipe.rules, None)])
}
