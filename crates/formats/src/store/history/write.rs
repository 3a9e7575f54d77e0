//! Changing several files as one step that can be undone.

use super::entry::{BEFORE, Entry, State, has_empty_history, remove_history};
use super::record::{FORMAT, Record, Written, hash, hash_of};
use super::{is_mod, recover_locked, rules_id};
use crate::store::{self, inside, lock_folder, unreadable, unwritable};
use regent_rules::Fault;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

/// The folder of the new contents, until they are moved into place.
const AFTER: &str = "after";

pub struct Change<'b> {
    /// From the folder that is written to.
    pub path: PathBuf,
    pub before: Option<&'b [u8]>,
    pub after: &'b [u8],
    pub is_backup: bool,
}

/// What `undo` needs to find an apply, and to name it.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// The folder in which the command was given.
    pub here: &'a Path,
    pub rules: &'a str,
    pub edits: &'a str,
}

/// An apply whose files are in place.
pub struct Kept {
    entry: Entry,
    link: Option<Entry>,
    _lock: Option<fs::File>,
}

/// Writes all the changes, or none. `folder` is a canonical path.
pub fn write(folder: &Path, changes: &[Change], origin: Origin) -> Result<Kept, Vec<Fault>> {
    let mut kept = Kept::plan(folder, changes, origin.here).map_err(|fault| vec![fault])?;
    match kept.write(changes, origin) {
        Ok(()) => Ok(kept),
        Err(fault) => Err([fault].into_iter().chain(kept.take_back().err()).collect()),
    }
}

impl Kept {
    fn plan(folder: &Path, changes: &[Change], here: &Path) -> Result<Self, Fault> {
        let lock = lock_folder(folder);
        recover_locked(folder)?;
        for change in changes {
            let path = inside(folder, &change.path)?;
            if hash_of(&path)? != change.before.map(hash) {
                let fault = Fault::new("has changed since it was read").hint("give the command again");
                return Err(fault.in_file(path.display(), None));
            }
            store::refuse_read_only(&path)?;
        }
        let here = here.canonicalize().map_err(|error| unreadable(here, error))?;
        let earlier = [folder, &here].map(Entry::list).concat();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64);
        let id = earlier.iter().map(|entry| entry.id.saturating_add(1)).fold(now, u64::max);
        // A killed undo is over once the user has gone on to something else.
        earlier.iter().filter(|entry| entry.is_undone()).for_each(|entry| drop(entry.remove()));
        let is_found_anyway = here == folder || (here.starts_with(folder) && is_mod(folder));
        Ok(Self {
            entry: Entry { folder: folder.into(), id, state: State::Applying },
            link: (!is_found_anyway).then_some(Entry { folder: here, id, state: State::Link }),
            _lock: lock,
        })
    }

    fn write(&mut self, changes: &[Change], origin: Origin) -> Result<(), Fault> {
        let folder = self.entry.folder.clone();
        self.entry.create()?;
        // A working folder that cannot be written to is no reason not to edit the mod.
        if let Some(link) = self.link.take_if(|link| link.create().and_then(|()| link.write_link(&folder)).is_err()) {
            discard(&link)?;
        }
        let staging = self.entry.path().join(AFTER);
        let staged = |number: usize| staging.join(number.to_string());
        for (number, change) in changes.iter().enumerate() {
            let model = inside(&folder, &change.path)?;
            if let Some(before) = change.before {
                store::write_like(&self.entry.copy_of(&change.path)?, before, &model)?;
            }
            store::write_like(&staged(number), change.after, &model)?;
        }
        self.entry.write_record(&record(&folder, changes, origin))?;
        for (number, change) in changes.iter().enumerate() {
            let path = inside(&folder, &change.path)?;
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::rename(staged(number), &path)).map_err(|error| unwritable(&path, error))?;
        }
        fs::remove_dir(&staging).map_err(|error| unwritable(&staging, error))?;
        self.entry.enter(State::Applied)
    }

    /// The folder of the files as they were, if any was replaced.
    pub fn copies(&self) -> Option<PathBuf> {
        Some(self.entry.path().join(BEFORE)).filter(|copies| copies.exists())
    }

    /// Leaves no trace of the apply.
    pub fn take_back(mut self) -> Result<(), Fault> {
        if let Some(record) = self.entry.record()? {
            self.entry.restore(&record)?;
        }
        discard(&self.entry)?;
        self.link.iter().try_for_each(discard)
    }
}

/// Removes as much of an entry as was made.
fn discard(entry: &Entry) -> Result<(), Fault> {
    if entry.path().exists() {
        entry.remove()
    } else if has_empty_history(&entry.folder) {
        remove_history(&entry.folder)
    } else {
        Ok(())
    }
}

fn record(folder: &Path, changes: &[Change], origin: Origin) -> Record {
    let written = |change: &Change| Written {
        path: change.path.clone(),
        before: change.before.map(hash),
        after: hash(change.after),
        is_backup: change.is_backup,
    };
    let parents = changes.iter().flat_map(|change| change.path.ancestors().skip(1));
    let mut folders: Vec<PathBuf> = parents.filter(|parent| !folder.join(parent).exists()).map(Into::into).collect();
    folders.sort();
    folders.dedup();
    let files = changes.iter().map(written).collect();
    Record { format: FORMAT, edits: origin.edits.into(), rules: rules_id(origin.rules), files, folders }
}
