//! Files on disk: read within a limit, and written whole or not at all.

mod faults;
pub(crate) mod folder;
mod guard;
pub mod history;
mod json;
mod read;
mod text;
pub(crate) mod transaction;
mod write;

pub use faults::{unreadable, unwritable};

pub(crate) use guard::{inside, split_at_existing};
pub use guard::{lock_folder, refuse_link, refuse_read_only};
pub use json::{MOST_JSON_BYTES, parse_json, read_json, write_json};
pub(crate) use read::Allowance;
pub use read::{MOST_FILE_BYTES, mebibytes, read};
pub use text::read_text;
pub(crate) use text::{read_text_bytes, refuse_binary};
pub(crate) use write::write_like;
pub use write::{STAGED_PREFIX, write, write_new, write_pieces};
