//! A run: games on demand, each played once and kept in the run's folder.
//!
//! Game i has seed S + i, whichever variant of the rules it is played on. What a command asks for depends only on the
//! study and on the games so far. So resuming needs no saved state: the command starts over, and is handed the kept
//! games until it asks for a new one.

mod absurdity;
mod answer;
mod folder;
mod journal;
mod level;
mod manifest;
mod newest;
mod onlooker;
mod round;
mod runner;
mod shard;
mod stored;

pub use absurdity::Absurdity;
pub(crate) use answer::{write_answer, write_edits, write_patch};
pub use folder::Folder;
pub(crate) use folder::{FolderRequest, rules_of};
pub use level::StoredLevel;
pub use newest::{calibrations_under, last_written};
pub use onlooker::{Onlooker, SoFar};
pub use round::{Purpose, Round};
pub use runner::{Progress, Run, Variant};
pub use shard::Shard;
pub use stored::StoredRun;
