//! One entry of a history, and its steps from state to state.

use super::record::{Content, FORMAT, Record, hash_of};
use crate::store::{self, folder::entries, inside, unwritable};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const HISTORY: &str = ".regent-undo";

/// It is written once the copies are whole, and before any file of the rules changes.
const RECORD: &str = "apply.json";
const LINK: &str = "link.json";
/// The folder of the files as they were.
pub const BEFORE: &str = "before";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Applying,
    Applied,
    Undoing,
    /// The files are as they were, and no `undo` has said so yet. The next one does only that.
    Undone,
    /// It stands for the entry with its id in another folder.
    Link,
    /// The same, and that entry is undone or gone.
    UndoneLink,
}

impl State {
    const ALL: [Self; 6] = [Self::Applying, Self::Applied, Self::Undoing, Self::Undone, Self::Link, Self::UndoneLink];

    fn name(self) -> &'static str {
        match self {
            Self::Applying => "applying",
            Self::Applied => "applied",
            Self::Undoing => "undoing",
            Self::Undone => "undone",
            Self::Link => "link",
            Self::UndoneLink => "undone-link",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Link {
    format: u32,
    folder: PathBuf,
}

#[derive(Clone)]
pub struct Entry {
    /// The folder whose history it is in.
    pub folder: PathBuf,
    /// The time in milliseconds, so that entries of several folders have an order.
    pub id: u64,
    pub state: State,
}

impl Entry {
    /// Oldest first.
    pub fn list(folder: &Path) -> Vec<Self> {
        let history = folder.join(HISTORY);
        let parse = |name: &String| {
            let (id, state) = name.split_once('.')?;
            let state = State::ALL.into_iter().find(|known| known.name() == state)?;
            Some(Self { folder: folder.into(), id: id.parse().ok()?, state })
        };
        let is_folder = |path: &Path| path.symlink_metadata().is_ok_and(|found| found.is_dir());
        let mut all: Vec<Self> = entries(&history).iter().filter_map(parse).collect();
        all.retain(|entry| is_folder(&history) && is_folder(&entry.path()));
        all.sort_by_key(|entry| entry.id);
        all
    }

    pub fn create(&self) -> Result<(), Fault> {
        store::refuse_link(&self.folder.join(HISTORY))?;
        fs::create_dir_all(self.path()).map_err(|error| unwritable(&self.path(), error))?;
        store::write(&self.path().join(".gitignore"), b"*\n")
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(HISTORY).join(format!("{}.{}", self.id, self.state.name()))
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.state, State::Applying | State::Undoing)
    }

    pub fn is_link(&self) -> bool {
        matches!(self.state, State::Link | State::UndoneLink)
    }

    pub fn is_undone(&self) -> bool {
        matches!(self.state, State::Undone | State::UndoneLink)
    }

    pub fn enter(&mut self, state: State) -> Result<(), Fault> {
        let next = Self { state, ..self.clone() };
        if state != self.state {
            fs::rename(self.path(), next.path()).map_err(|error| unwritable(&self.path(), error))?;
        }
        *self = next;
        Ok(())
    }

    /// An entry lacks its record only while it is being made or removed.
    pub fn record(&self) -> Result<Option<Record>, Fault> {
        let path = self.path().join(RECORD);
        (self.state == State::Applied || path.exists()).then(|| store::read_json(&path, FORMAT)).transpose()
    }

    pub fn write_record(&self, record: &Record) -> Result<(), Fault> {
        store::write_json(&self.path().join(RECORD), record)
    }

    pub fn linked_folder(&self) -> Result<Option<PathBuf>, Fault> {
        let path = self.path().join(LINK);
        path.exists().then(|| store::read_json(&path, FORMAT).map(|link: Link| link.folder)).transpose()
    }

    pub fn write_link(&self, folder: &Path) -> Result<(), Fault> {
        store::write_json(&self.path().join(LINK), &Link { format: FORMAT, folder: folder.into() })
    }

    /// Where the copy of a file as it was lies.
    pub fn copy_of(&self, file: &Path) -> Result<PathBuf, Fault> {
        inside(&self.path(), &Path::new(BEFORE).join(file))
    }

    pub fn recover(&mut self) -> Result<Recovery, Fault> {
        let Some(record) = self.record()? else {
            return self.enter(State::Undone).map(|()| Recovery::Restored);
        };
        let contents = record.files.iter().map(|file| file.content(&self.folder)).collect::<Result<Vec<_>, _>>()?;
        if contents.contains(&Content::Edited) {
            return self.enter(State::Applied).map(|()| Recovery::Edited);
        }
        if self.state == State::Applying && !contents.contains(&Content::Old) {
            return self.enter(State::Applied).map(|()| Recovery::Complete);
        }
        self.restore(&record).map(|()| Recovery::Restored)
    }

    /// Why the files cannot be put back without a loss, if they cannot.
    pub fn obstacles(&self, record: &Record) -> Result<Vec<Fault>, Fault> {
        let mut faults = Vec::new();
        for file in &record.files {
            let path = self.folder.join(&file.path);
            let copy = self.copy_of(&file.path)?;
            match file.content(&self.folder)? {
                Content::Old => {}
                Content::New if hash_of(&copy)? != file.before => {
                    let cause = format!("cannot be put back: its copy {} is damaged or gone", copy.display());
                    faults.push(Fault::new(cause).in_file(path.display(), None));
                }
                Content::New => faults.extend(store::refuse_read_only(&path).err()),
                Content::Edited => {
                    let way = match file.before {
                        Some(_) => format!("copy {} over it", copy.display()),
                        None => "delete it, as the apply added it".into(),
                    };
                    let fault = Fault::new("has been edited since the apply, so nothing was taken back");
                    let hint = format!("to undo all the same, save your edit elsewhere, {way}, and undo again");
                    faults.push(fault.in_file(path.display(), None).hint(hint));
                }
            }
        }
        Ok(faults)
    }

    /// Moves the copies back, which needs no room on the disk, and removes what was added.
    pub fn restore(&mut self, record: &Record) -> Result<(), Fault> {
        self.enter(State::Undoing)?;
        for file in record.files.iter().rev() {
            if file.content(&self.folder)? != Content::New {
                continue;
            }
            let path = inside(&self.folder, &file.path)?;
            let restored = match file.before {
                Some(_) => fs::rename(self.copy_of(&file.path)?, &path),
                None => fs::remove_file(&path),
            };
            restored.map_err(|error| unwritable(&path, error).hint("put this right, and run regent undo"))?;
        }
        for folder in record.folders.iter().rev() {
            // One in which the user has put a file stays.
            let _ = fs::remove_dir(inside(&self.folder, folder)?);
        }
        self.enter(State::Undone)
    }

    /// Removes all but its own folder, whose name tells a later command how far this one came.
    pub fn empty(&self) -> Result<(), Fault> {
        for path in entries(&self.path()).into_iter().rev().map(|name| self.path().join(name)) {
            let removed = if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.map_err(|error| unwritable(&path, error))?;
        }
        Ok(())
    }

    /// The history goes with its last entry.
    pub fn remove(&self) -> Result<(), Fault> {
        let history = self.folder.join(HISTORY);
        let is_last = entries(&history).len() == 1;
        self.empty()?;
        fs::remove_dir(self.path()).map_err(|error| unwritable(&self.path(), error))?;
        if is_last { remove_history(&self.folder) } else { Ok(()) }
    }
}

/// An empty history is what a command left that was killed just before its end, or just after its start.
pub fn has_empty_history(folder: &Path) -> bool {
    let history = folder.join(HISTORY);
    !history.is_symlink() && history.read_dir().is_ok_and(|mut names| names.next().is_none())
}

pub fn remove_history(folder: &Path) -> Result<(), Fault> {
    let history = folder.join(HISTORY);
    fs::remove_dir(&history).map_err(|error| unwritable(&history, error))
}

/// What became of an entry that a killed command left.
pub(super) enum Recovery {
    /// Every file had been written.
    Complete,
    Restored,
    /// The files were left alone, so that the user's edit is not lost.
    Edited,
}
