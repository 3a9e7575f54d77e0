//! Finds a game's or a mod's files, whatever their letter case.

use regent_rules::Fault;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const MOST_DEPTH: usize = 12;

pub struct Folder {
    /// The folder that holds `Assets`.
    pub root: PathBuf,
    pub layer: usize,
    /// The XML files not yet taken: their paths from the root, by the same in lower case.
    files: BTreeMap<String, String>,
}

impl Folder {
    /// Opens the folder that holds `Assets`: the given one, or the only such folder directly in it.
    pub fn open(given: &Path, layer: usize) -> Result<Self, Fault> {
        let assets = |folder: &Path| entries(folder).into_iter().filter(|name| name.eq_ignore_ascii_case("assets"));
        let holds_assets = |folder: &PathBuf| assets(folder).next().is_some();
        let mut roots: Vec<PathBuf> = Some(given.to_owned()).filter(holds_assets).into_iter().collect();
        if roots.is_empty() {
            roots = entries(given).iter().map(|name| given.join(name)).filter(holds_assets).collect();
        }
        let fault = |cause: &str| Fault::new(cause).in_file(given.display(), None);
        let root = match &roots[..] {
            [root] => root.clone(),
            [] => return Err(fault("has no Assets folder").hint("give a Civ4 game or mod folder, or a .toml ruleset")),
            [first, ..] => {
                return Err(fault("holds several mods").hint(format!("name one, such as {}", first.display())));
            }
        };
        let mut folder = Self { root: root.clone(), layer, files: BTreeMap::new() };
        assets(&root).for_each(|name| folder.list(&name, 0));
        Ok(folder)
    }

    fn list(&mut self, relative: &str, depth: usize) {
        for name in entries(&self.root.join(relative)) {
            let (path, lower) = (format!("{relative}/{name}"), name.to_lowercase());
            let holds_rules = depth > 0 || lower == "xml" || lower == "modules";
            if lower.ends_with(".xml") && !lower.ends_with("schema.xml") {
                self.files.insert(path.to_lowercase(), path);
            } else if holds_rules && depth < MOST_DEPTH {
                self.list(&path, depth + 1);
            }
        }
    }

    /// The real path of a table's file, which then counts as read.
    pub fn take(&mut self, table: &str) -> Option<String> {
        self.files.remove(&format!("assets/xml/{}.xml", table.to_lowercase()))
    }

    pub fn unread(&self) -> impl Iterator<Item = String> {
        self.files.values().map(|relative| self.root.join(relative).display().to_string())
    }
}

/// A folder's names in order, so that nothing depends on the file system's. Anything but a folder has none.
fn entries(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}
