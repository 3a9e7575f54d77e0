//! Finds the games under a mod that lies in an installation.

use super::folder::{folders, holds_assets};
use crate::store::folder::child;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The folders that the real game would fall back on from `root`, lowest first.
pub fn layers_under(root: &Path) -> Vec<PathBuf> {
    // A mod may be a link in the game's folder, or the path to it may lead through one.
    let spellings = [std::path::absolute(root), root.canonicalize()];
    spellings.iter().flatten().map(|root| under(root)).find(|layers| !layers.is_empty()).unwrap_or_default()
}

/// Whether the folder is an expansion of the game, and so no mod.
pub fn is_expansion(root: &Path) -> bool {
    root.canonicalize().is_ok_and(|root| is_beyond_the_sword(&root) || is_warlords(&root))
}

fn under(root: &Path) -> Vec<PathBuf> {
    // A repository in the folder of mods may hold its mod one level down.
    let mods = root.ancestors().skip(1).take(2).find(|folder| is_named(folder, "mods"));
    match mods.and_then(Path::parent).filter(|game| holds_assets(game)) {
        Some(game) => [under_game(game), vec![game.into()]].concat(),
        None => under_game(root),
    }
}

fn under_game(game: &Path) -> Vec<PathBuf> {
    let Some(original) = game.parent().filter(|_| is_beyond_the_sword(game) || is_warlords(game)) else {
        return Vec::new();
    };
    let warlords = child(original, "warlords").filter(|_| is_beyond_the_sword(game));
    [original.to_owned()].into_iter().chain(warlords).filter(|folder| holds_assets(folder)).collect()
}

fn is_beyond_the_sword(folder: &Path) -> bool {
    is_named(folder, "beyond the sword") || child(folder, "Civ4BeyondSword.exe").is_some()
}

fn is_warlords(folder: &Path) -> bool {
    is_named(folder, "warlords") || child(folder, "Civ4Warlords.exe").is_some()
}

fn is_named(folder: &Path, name: &str) -> bool {
    folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// An installed Beyond the Sword.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Installation {
    /// The expansion's own folder, in that of the original game.
    pub folder: PathBuf,
}

impl Installation {
    pub const EXPANSION: &str = "Beyond the Sword";

    /// The lowest layer of the rules that is Beyond the Sword.
    pub fn under(source: &Source) -> Result<Self, Fault> {
        let mut folders = folders(source).into_iter().filter_map(|folder| folder.canonicalize().ok());
        let found = folders.find(|folder| is_beyond_the_sword(folder));
        found.map(|folder| Self { folder }).ok_or_else(|| {
            Fault::new("the real game needs an installed Beyond the Sword, and these rules lie on none")
                .hint("give its folder as --base")
        })
    }

    /// The expansion's folder, if the one that is named is the original game's and holds it.
    pub fn expansion_in(given: &str) -> Option<String> {
        child(Path::new(given), Self::EXPANSION).map(|folder| folder.display().to_string())
    }

    pub(crate) fn has_layer(&self, folder: &Path) -> bool {
        let layers = [under_game(&self.folder), vec![self.folder.clone()]].concat();
        let real = folder.canonicalize().ok();
        layers.iter().any(|layer| layer.canonicalize().ok() == real)
    }
}
