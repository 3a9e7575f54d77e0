//! Writing edits into the files: all of them or none, with a backup, and checked by loading the result.

use super::{FileChange, Insertion, RowsEdit, plan_with_level, plan_with_rows, takes_sql};
use crate::Recipe;
use crate::store::{self, Staged};
use regent_rules::source::{Edit, SourceFile, Syntax};
use regent_rules::{Fault, Source, compile};
use serde::{Deserialize, Serialize};
use std::fs;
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
        let paths = match source.layers.last().and_then(|top| top.root.as_ref()).filter(|_| !takes_sql(&source)) {
            Some(root) => changes.iter().map(|change| place(&source, root, change)).collect::<Result<_, _>>()?,
            None => {
                let given = &destination.overlay;
                let overlay = if takes_sql(&source) { given.with_extension("sql") } else { given.clone() };
                applied.rules = overlay.display().to_string();
                vec![overlay]
            }
        };
        let mut writes: Vec<(PathBuf, FileChange)> = paths.into_iter().zip(changes).collect();
        writes.retain(|(path, change)| fs::read(path).ok().as_ref() != Some(&change.after));
        if let Some((path, _)) = writes.iter().find(|(path, change)| change.before.is_none() && path.exists()) {
            let fault = Fault::new("exists already, with other content").in_file(path.display(), None);
            return Err(fault.hint("move it away, or name another file with --to").into());
        }

        let staged = writes.iter().map(|(path, change)| Staged::new(path, &change.after));
        let staged = staged.collect::<Result<Vec<_>, _>>()?;
        applied.backup = back_up(&destination.backups, &writes)?;
        if let Err(fault) = staged.into_iter().try_for_each(Staged::commit) {
            return Err(ApplyError::Refused(put_back(&writes, vec![fault])));
        }
        if let Err(faults) = check(&Recipe { rules: applied.rules.clone(), ..recipe.clone() }, expected) {
            return Err(ApplyError::CheckFailed(put_back(&writes, faults)));
        }
        applied.files = writes.into_iter().map(|(path, _)| path).collect();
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

/// Where a change is written, with links followed. A link out of a mod may well lead to the base game.
fn place(source: &Source, root: &Path, change: &FileChange) -> Result<PathBuf, Fault> {
    let path = root.join(&change.relative);
    let real = |path: &Path| path.canonicalize().map_err(|error| store::unreadable(path, error));
    let is_folder = source.files.last().is_some_and(|file| file.syntax == Syntax::Civ4Xml);
    let nearest = path.ancestors().find(|part| part.exists()).unwrap_or(root);
    if is_folder && !real(nearest)?.starts_with(real(root)?) {
        let fault = Fault::new("leads out of the mod's folder through a link").in_file(path.display(), None);
        return Err(fault.hint("replace the link with a copy"));
    }
    if path.is_symlink() { real(&path) } else { Ok(path) }
}

pub fn back_up(backups: &Path, writes: &[(PathBuf, FileChange)]) -> Result<Option<PathBuf>, Fault> {
    let mut folders = (1_u32..).map(|number| backups.join(number.to_string()));
    let folder = folders.find(|folder| !folder.exists()).unwrap_or_else(|| backups.into());
    for (_, change) in writes {
        change.before.iter().try_for_each(|before| store::write(&folder.join(&change.relative), before))?;
    }
    Ok(folder.exists().then_some(folder))
}

fn check(recipe: &Recipe, expected: u64) -> Result<(), Vec<Fault>> {
    let source = recipe.load().map_err(|fault| vec![fault])?;
    if compile(&source)?.rules.fingerprint() == expected {
        return Ok(());
    }
    Err(vec![Fault::new("the edited files do not load as the rules that were played").in_file(&recipe.rules, None)])
}

/// Undoes the writes, and adds to `faults` any that cannot be undone.
fn put_back(writes: &[(PathBuf, FileChange)], mut faults: Vec<Fault>) -> Vec<Fault> {
    for (path, change) in writes.iter().filter(|(path, change)| fs::read(path).is_ok_and(|now| now == change.after)) {
        let undone = match &change.before {
            Some(before) => store::write(path, before),
            None => fs::remove_file(path).map_err(|error| store::unwritable(path, error)),
        };
        faults.extend(undone.err().map(|fault| fault.hint("it could not be put back: see the run's backup folder")));
    }
    faults
}
