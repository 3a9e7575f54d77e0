//! What each `apply` replaced, kept so that `undo` can put it back.
//!
//! The history lies in the folder that was written to, as `.regent-undo/ID.STATE`. Each such entry has a list of the
//! files and a copy of each as it was. An entry changes state by a rename, so a killed command leaves it in a state
//! from which the next command can go on. The folder in which `apply` was run gets a link to the entry.

mod entry;
mod identity;
mod record;
mod recovery;
mod undo;
mod write;

use identity::{is_mod, rules_id};

pub(crate) use recovery::recover;
use recovery::recover_locked;

pub use undo::{Refusal, Search, TakenBack, undo};
pub(crate) use write::{Change, Origin, write};
