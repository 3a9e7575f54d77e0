//! Writing edits into the files: all of them or none, with a backup, and checked by loading the result.

use super::landing::{Applied, ApplyError, Landing, Places};
use super::{Insertion, RowsEdit, plan_with_level, plan_with_rows};
use crate::Recipe;
use crate::store;
use regent_rules::source::{Edit, SourceFile};
use regent_rules::{Fault, Source, compile};
use serde::{Deserialize, Serialize};
use std::path::Path;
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
    pub fn write(&self, recipe: &Recipe, places: &Places) -> Result<Applied, ApplyError> {
        let source = recipe.load()?;
        let is_made = |edit: &Edit| source.get(&edit.key).is_ok_and(|node| node.text.parse() == Ok(edit.new));
        let has_level = self.level.iter().all(|level| level.is_in(&source));
        if has_level && self.edits.iter().all(is_made) && self.rows.iter().all(|rows| rows.is_in(&source)) {
            return Ok(Applied::nothing(&recipe.rules));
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
        Landing::of(&source, places, changes)?.write(places, &recipe.rules, &self.describe(), |rules| {
            check(&Recipe { rules: rules.into(), ..recipe.clone() }, expected).map(drop)
        })
    }

    pub fn has_edits(&self) -> bool {
        !self.edits.is_empty() || !self.rows.is_empty() || self.level.is_some()
    }

    /// `48 edits`, or `1 new level and 9 edits`.
    pub fn describe(&self) -> String {
        let counts =
            [(self.level.iter().len(), "new level"), (self.edits.len(), "edit"), (self.rows.len(), "calendar")];
        let parts = counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
        parts.collect::<Vec<_>>().join(" and ")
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

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Loads the written files, which must make the rules with that fingerprint.
pub(super) fn check(recipe: &Recipe, expected: u64) -> Result<Source, Vec<Fault>> {
    let source = recipe.load().map_err(|fault| vec![fault])?;
    if compile(&source)?.rules.fingerprint() == expected {
        return Ok(source);
    }
    Err(vec![other_rules(&recipe.rules)])
}

pub(super) fn other_rules(rules: &str) -> Fault {
    Fault::new("would not load with the new values, so the files were left as they were").in_file(rules, None)
}
