//! `.regent-applying.json`, the list of moves that Regent 0.1 left in a mod when its `apply` was killed.

use super::write::STAGED_PREFIX;
use super::{inside, read_json, unreadable, unwritable};
use regent_rules::Fault;
use serde::Deserialize;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const LIST: &str = ".regent-applying.json";
const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct List {
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    /// From the folder.
    file: PathBuf,
    /// The name of the file beside it that is to replace it. Without one it is to be removed.
    staged: Option<String>,
}

/// Makes the moves that are left, and says whether there was a list of any.
pub fn finish(root: &Path) -> Result<bool, Fault> {
    let path = root.join(LIST);
    if !path.exists() {
        return Ok(false);
    }
    let list: List = read_json(&path, FORMAT)?;
    let moved = list.moves.iter().try_for_each(|step| step.make(root));
    moved.map_err(|fault| fault.hint("an apply is half done: the next command finishes it once this is put right"))?;
    unless_gone(&path, fs::remove_file(&path)).map(|()| true)
}

impl Move {
    /// The list may have come with a mod, so it is not trusted.
    fn make(&self, root: &Path) -> Result<(), Fault> {
        let file = inside(root, &self.file)?;
        let is_staged = |name: &str| name.starts_with(STAGED_PREFIX) && !name.contains(['/', '\\']);
        match &self.staged {
            Some(name) if !is_staged(name) => Err(unreadable(&root.join(LIST), format!("{name} is no staged file"))),
            Some(name) => unless_gone(&file, fs::rename(file.with_file_name(name), &file)),
            None => unless_gone(&file, fs::remove_file(&file)),
        }
    }
}

/// What is gone has been dealt with, by the process that was killed or by another that is finishing too.
fn unless_gone(path: &Path, outcome: std::io::Result<()>) -> Result<(), Fault> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(unwritable(path, error)) })
}
