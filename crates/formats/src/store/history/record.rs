//! The list of what one `apply` wrote.

use crate::store::{self, inside};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_128;

pub const FORMAT: u32 = 1;

/// A record may have come with a stranger's mod, so its paths are never used unchecked.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    /// What was written, in words.
    pub edits: String,
    /// A hash of where the rules were.
    pub rules: String,
    pub files: Vec<Written>,
    /// Those that were added, each after its parent.
    pub folders: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct Written {
    pub path: PathBuf,
    /// The hash of the old content. An added file has none.
    pub before: Option<String>,
    pub after: String,
    /// A copy in a run's folder. It goes with the rest if it is still there, and never stops an undo.
    pub is_backup: bool,
}

/// What a written file holds at present.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Old,
    New,
    Edited,
}

impl Written {
    pub fn content(&self, folder: &Path) -> Result<Content, Fault> {
        let found = hash_of(&inside(folder, &self.path)?)?;
        Ok(match found {
            _ if found == self.before => Content::Old,
            Some(hash) if hash == self.after => Content::New,
            _ if self.is_backup => Content::Old,
            _ => Content::Edited,
        })
    }
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

/// `None` if there is no such file.
pub fn hash_of(path: &Path) -> Result<Option<String>, Fault> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    // A Civ3 file is written expanded, which may take it past the limit for a file of rules.
    store::read(path, 4 * store::MOST_FILE_BYTES).map(|bytes| Some(hash(&bytes)))
}
