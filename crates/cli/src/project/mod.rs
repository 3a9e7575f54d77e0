//! `regent.toml`: a mod's usual flags, kept in a file.
//!
//! Each setting stands for a flag and reaches a command as that flag, so the two cannot come to differ in meaning.

mod blame;
mod file;
mod keys;
mod supply;

pub use blame::blame;
pub use keys::{FORMAT, Key, Section, Shape, TARGET};
pub use supply::{ProjectFlags, ProjectFolder};

use regent_formats::Recipe;
use regent_rules::Place;
use std::path::Path;

pub const FILE_NAME: &str = "regent.toml";

/// One value of the file, as its flag takes it. A list gives one for each item.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: &'static Key,
    pub value: String,
    pub place: Place,
}

impl Setting {
    pub fn flag(&self) -> String {
        format!("--{}={}", self.key.flag, self.value)
    }
}

pub fn is_builtin(name: &str) -> bool {
    Recipe::new(name).is_builtin()
}

fn are_same_rules(one: &str, other: &str) -> bool {
    match is_builtin(one) || is_builtin(other) {
        true => one == other,
        false => {
            Path::new(one).canonicalize().is_ok_and(|one| Path::new(other).canonicalize().is_ok_and(|it| it == one))
        }
    }
}
