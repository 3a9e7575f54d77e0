//! The user's own settings and recent mods, in the system's folder for such files. No mod can bring either.

use regent_formats::store;
use regent_formats::typed::MOST_BYTES;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const SETTINGS: &str = "settings.toml";
const RECENT: &str = "recent.json";
const MOST_RECENT: usize = 12;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The program that runs the real Civ4.
    pub engine_path: Option<PathBuf>,
    #[serde(skip)]
    folder: Option<PathBuf>,
}

/// A mod as it was opened.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recent {
    pub id: String,
    pub name: String,
    pub path: String,
    pub bases: Vec<String>,
}

/// Where runs and saves go when Regent was started with no working folder of the user's choosing.
pub fn desktop_folder() -> PathBuf {
    dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().join("Regent")
}

impl Settings {
    pub fn read() -> Result<Self, Fault> {
        let own = Self { folder: dirs::config_dir().map(|folder| folder.join("regent")), ..Self::default() };
        let Some(path) = own.file().filter(|path| path.exists()) else { return Ok(own) };
        let read: Self = toml_edit::de::from_str(&store::read_text(&path, MOST_BYTES)?)
            .map_err(|error| Fault::new(error.message()).in_file(path.display(), None))?;
        Ok(Self { folder: own.folder, ..read })
    }

    pub(super) fn file(&self) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(SETTINGS))
    }

    /// The latest first. A list that cannot be read counts as empty.
    pub(super) fn recent(&self) -> Vec<Recent> {
        let bytes = self.folder.as_ref().and_then(|folder| store::read(&folder.join(RECENT), MOST_BYTES).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Takes the mod with that id out of the list, and puts `first` at its head.
    pub(super) fn replace_recent(&self, id: &str, first: Option<Recent>) -> Result<(), Fault> {
        let others = self.recent().into_iter().filter(|other| other.id != id);
        let all: Vec<Recent> = first.into_iter().chain(others).take(MOST_RECENT).collect();
        self.folder.iter().try_for_each(|folder| store::write_json(&folder.join(RECENT), &all))
    }
}
