//! Files on disk: read within a limit, and written whole or not at all.

pub(crate) mod folder;
mod guard;
pub mod history;
mod json;
mod read;
mod text;
pub(crate) mod transaction;
mod write;

pub(crate) use guard::{inside, split_at_existing};
pub use guard::{lock_folder, refuse_link, refuse_read_only};
pub use json::{MOST_JSON_BYTES, parse_json, read_json, write_json};
pub(crate) use read::Allowance;
pub use read::{MOST_FILE_BYTES, mebibytes, read};
pub use text::read_text;
pub(crate) use text::{read_text_bytes, refuse_binary};
pub(crate) use write::write_like;
pub use write::{STAGED_PREFIX, write, write_new, write_pieces};

use regent_rules::Fault;
use std::fmt::Display;
use std::path::Path;

pub fn unreadable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be read: {error}")).in_file(path.display(), None)
}

pub fn unwritable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be written: {error}")).in_file(path.display(), None)
}
