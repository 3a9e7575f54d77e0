//! Wording and text formats that the terminal, the report and the browser share.

pub mod markdown;
mod private_paths;
pub mod spreadsheet;
pub mod terminal;
pub mod words;

pub use private_paths::without_folders;
