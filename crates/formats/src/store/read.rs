//! Reading bytes, within the limits for one file and for a ruleset.

use super::unreadable;
use regent_rules::Fault;
use std::path::Path;

pub const MOST_FILE_BYTES: u64 = 64 << 20;

/// A limit as a message gives it.
pub fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", bytes >> 20)
}

/// A file that is too large, or that may never end, is refused unread.
pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let refusal = |cause: String| Err(Fault::new(cause).in_file(path.display(), None));
    match path.metadata().map_err(|error| unreadable(path, error))? {
        file if !file.is_file() => refusal("is not a plain file".into()),
        file if file.len() > most_bytes => {
            refusal(format!("is over the limit of {} for one file", mebibytes(most_bytes)))
        }
        _ => std::fs::read(path).map_err(|error| unreadable(path, error)),
    }
}

/// Counts the files of one ruleset, before any is read.
#[derive(Default)]
pub struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    const MOST_FILES: usize = 20_000;
    const MOST_BYTES: u64 = 512 << 20;

    /// Gives the file's size.
    pub fn admit(&mut self, path: &Path) -> Result<u64, Fault> {
        self.files += 1;
        // One that is over the limit by itself is refused as that, when it is read.
        let size = path.metadata().map_or(0, |file| file.len().min(MOST_FILE_BYTES));
        self.bytes += size;
        let limit = if self.files > Self::MOST_FILES {
            format!("{} files", Self::MOST_FILES)
        } else if self.bytes > Self::MOST_BYTES {
            mebibytes(Self::MOST_BYTES)
        } else {
            return Ok(size);
        };
        let cause = format!("with this file the rules are over the limit of {limit} in all");
        Err(Fault::new(cause).in_file(path.display(), None))
    }
}
