//! Finishes or takes back a write that was cut off.

use super::entry::Recovery;
use super::entry::{Entry, State};
use crate::store::lock_folder;
use regent_rules::Fault;
use std::path::Path;

/// Brings a folder's files to a whole state after a killed command, and says what became of them.
pub(crate) fn recover(folder: &Path) -> Result<Option<Fault>, Fault> {
    if !Entry::list(folder).iter().any(Entry::is_unfinished) {
        return Ok(None);
    }
    // The command may still be at work.
    let _lock = lock_folder(folder);
    recover_locked(folder)
}

pub(super) fn recover_locked(folder: &Path) -> Result<Option<Fault>, Fault> {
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
