//! What each `apply` replaced, kept so that `undo` can put it back.
//!
//! The history lies in the folder that was written to, as `.regent-undo/ID.STATE`. Each such entry has a list of the
//! files and a copy of each as it was. An entry changes state by a rename, so a killed command leaves it in a state
//! from which the next command can go on. The folder in which `apply` was run gets a link to the entry.

mod entry;
mod record;
mod undo;
mod write;

pub use undo::{Refusal, Search, TakenBack, undo};
pub(crate) use write::{Change, Origin, write};

use crate::store::{folder, lock_folder};
use entry::{Entry, State};
use regent_rules::Fault;
use std::path::Path;

const HISTORY: &str = ".regent-undo";

/// Brings a folder's files to a whole state after a killed command, and says what became of them.
pub(crate) fn recover(folder: &Path) -> Result<Option<Fault>, Fault> {
    if !Entry::list(folder).iter().any(Entry::is_unfinished) {
        return Ok(None);
    }
    // The command may still be at work.
    let _lock = lock_folder(folder);
    recover_locked(folder)
}

fn recover_locked(folder: &Path) -> Result<Option<Fault>, Fault> {
    let mut warning = None;
    for mut entry in Entry::list(folder).into_iter().rev().filter(Entry::is_unfinished) {
        let was_apply = entry.state == State::Applying;
        let cause = match (entry.recover()?, was_apply) {
            (Recovery::Complete, _) => continue,
            (Recovery::Restored, true) => "an apply was cut short here, and has been taken back",
            (Recovery::Restored, false) => "an undo was cut short here, and has now been finished",
            (Recovery::Edited, _) => "an apply or undo was cut short here, and one of its files has been edited since",
        };
        warning = Some(Fault::new(cause).in_file(folder.display(), None));
    }
    Ok(warning)
}

/// What became of an entry that a killed command left.
enum Recovery {
    /// Every file had been written.
    Complete,
    Restored,
    /// The files were left alone, so that the user's edit is not lost.
    Edited,
}

/// Whether it is a Civ4 mod's own folder, which `undo` finds from any folder within it.
fn is_mod(folder: &Path) -> bool {
    folder::child(folder, "assets").is_some()
}

/// Names rules in a record without giving away where they lie.
fn rules_id(rules: &str) -> String {
    let real = Path::new(rules).canonicalize().ok();
    record::hash(real.as_ref().map_or(rules.as_bytes(), |path| path.as_os_str().as_encoded_bytes()))
}
