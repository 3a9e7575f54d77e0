//! The faults of a file that cannot be read or written.

use regent_rules::Fault;
use std::fmt::Display;
use std::path::Path;

pub fn unreadable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be read: {error}"))
        .in_file(path.display(), None)
        .hint("check the path, and that you may read it")
}

pub fn unwritable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be written: {error}"))
        .in_file(path.display(), None)
        .hint("check the path, that you may write there, and that the disk has room")
}
