//! `regent.toml`: a mod's usual flags, kept in a file.
//!
//! Each setting stands for a flag and reaches a command as that flag, so the two cannot come to differ in meaning.

mod blame;
mod file;
mod keys;
mod setting;

pub use blame::blame;
pub use file::read_project;
pub use keys::{DECLARATION, FORMAT, Key, Section, Shape, TARGET};
pub use setting::{FILE_NAME, Setting, are_same_rules, check_path, is_builtin, nearest_project};
