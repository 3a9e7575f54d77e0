//! One value of a project file, and where such files are found.

use super::keys::{Key, Shape};
use regent_formats::Recipe;
use regent_rules::{Fault, Place};
use std::path::{Path, PathBuf};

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

pub fn are_same_rules(one: &str, other: &str) -> bool {
    match is_builtin(one) || is_builtin(other) {
        true => one == other,
        false => {
            Path::new(one).canonicalize().is_ok_and(|one| Path::new(other).canonicalize().is_ok_and(|it| it == one))
        }
    }
}

pub fn nearest_project() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let folder = here.ancestors().find(|folder| folder.join(FILE_NAME).is_file())?;
    Some(if folder == here { FILE_NAME.into() } else { folder.join(FILE_NAME) })
}

/// Only settings in use are checked, since a flag may override a folder that this computer lacks.
pub fn check_path(Setting { key, value, place }: &Setting) -> Result<(), Fault> {
    if key.shape != Shape::Path || is_builtin(value) || Path::new(value).exists() {
        return Ok(());
    }
    let fault = Fault::new(format!("{value} is no folder, file or built-in ruleset")).at(place.clone());
    Err(fault.hint(format!("a path starts in this file's folder, and --{} overrides it", key.flag)))
}
