//! Changing several files under one folder as one step.
//!
//! Every new content is staged beside its file. Then a list of the moves is written into the folder, and that is the
//! step: until the list is there nothing has changed, and once it is, whoever next opens the folder can make the moves
//! that are left. They need no room on the disk.

use super::folder::stays_inside;
use super::write::{STAGED_PREFIX, Staged};
use super::{read_json, unreadable, unwritable, write_json};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const LIST: &str = ".regent-applying.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct List {
    format: u32,
    moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct Move {
    /// From the folder.
    file: PathBuf,
    /// The name of the file beside it that is to replace it. Without one it is to be removed.
    staged: Option<String>,
}

/// Gives each file, by its path from `root`, its new content, or removes it if it has none.
pub fn commit(root: &Path, files: &[(&str, Option<&[u8]>)]) -> Result<(), Fault> {
    let (mut staged, mut moves) = (Vec::new(), Vec::new());
    for &(file, content) in files {
        let new = content.map(|bytes| Staged::new(&inside(root, Path::new(file))?, bytes)).transpose()?;
        let name = new.as_ref().and_then(|new| Some(new.content.path().file_name()?.to_string_lossy().into_owned()));
        moves.push(Move { file: file.into(), staged: name });
        staged.extend(new);
    }
    write_json(&root.join(LIST), &List { format: FORMAT, moves })?;
    for Staged { content, path } in staged {
        content.keep().map_err(|failed| unwritable(&path, failed.error))?;
    }
    finish(root).map(drop)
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

/// Forgets the moves that are left, so that another commit can undo those that were made.
pub fn abandon(root: &Path) {
    let path = root.join(LIST);
    let moves = read_json(&path, FORMAT).map_or(Vec::new(), |list: List| list.moves);
    let staged = moves.iter().filter_map(|step| step.paths(root).ok()?.1);
    // What cannot be removed is replaced by the next commit.
    [path].into_iter().chain(staged).for_each(|file| drop(fs::remove_file(file)));
}

impl Move {
    /// The file, and what is to replace it. The list may have come with a mod, so it is not trusted.
    fn paths(&self, root: &Path) -> Result<(PathBuf, Option<PathBuf>), Fault> {
        let file = inside(root, &self.file)?;
        let is_staged = |name: &str| name.starts_with(STAGED_PREFIX) && !name.contains(['/', '\\']);
        match &self.staged {
            Some(name) if !is_staged(name) => Err(unreadable(&root.join(LIST), format!("{name} is no staged file"))),
            name => Ok((file.clone(), name.as_ref().map(|name| file.with_file_name(name)))),
        }
    }

    fn make(&self, root: &Path) -> Result<(), Fault> {
        match self.paths(root)? {
            (file, Some(staged)) => unless_gone(&file, fs::rename(staged, &file)),
            (file, None) => unless_gone(&file, fs::remove_file(&file)),
        }
    }
}

/// What is gone has been dealt with, by the process that was killed or by another that is finishing too.
fn unless_gone(path: &Path, outcome: std::io::Result<()>) -> Result<(), Fault> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(unwritable(path, error)) })
}

/// A path under `root`, with links followed. One that leads out may well lead to the base game.
pub fn inside(root: &Path, relative: &Path) -> Result<PathBuf, Fault> {
    let path = root.join(relative);
    let real = |path: &Path| path.canonicalize().map_err(|error| unreadable(path, error));
    if !stays_inside(relative) {
        return Err(Fault::new("leads out of the mod's folder").in_file(path.display(), None));
    }
    let nearest = path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(root);
    if !real(nearest)?.starts_with(real(root)?) {
        let fault = Fault::new("leads out of the mod's folder through a link").in_file(path.display(), None);
        return Err(fault.hint("replace the link with a copy"));
    }
    if path.is_symlink() { real(&path) } else { Ok(path) }
}
