//! The files of a stack of folders as the game sees them: of two with one path, that of the higher folder.

use super::{folder, installation};
use crate::store::{history, transaction};
use regent_rules::source::Layer;
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Entry {
    pub layer: usize,
    /// The path from the layer's root, as it is spelled on disk.
    pub relative: String,
    pub path: PathBuf,
    /// The path from `Assets`, in lower case.
    pub key: String,
}

impl Entry {
    pub fn folder(&self) -> &str {
        self.key.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn name(&self) -> &str {
        self.key.rsplit('/').next().unwrap_or_default()
    }

    /// Orders files as Windows lists them: by name in upper case, folder by folder.
    pub fn rank(&self) -> Vec<String> {
        self.key.split('/').map(str::to_uppercase).collect()
    }
}

pub struct Stack {
    /// Every copy of each path, lowest first.
    copies: BTreeMap<String, Vec<Entry>>,
    /// The highest layer that is the game's own and no mod.
    pub game: Option<usize>,
    /// The first layer that was named and not found.
    pub first_given: usize,
}

impl Stack {
    /// Adds the folders to the source's layers, and under the lowest of all the games that it lies in.
    pub fn open(source: &mut Source, given: &[PathBuf]) -> Result<Self, Fault> {
        let roots = given.iter().map(|given| folder::root(given)).collect::<Result<Vec<_>, _>>()?;
        let lowest = source.layers.len();
        let found = if lowest == 0 { installation::layers_under(&roots[0]) } else { Vec::new() };
        let first_given = lowest + found.len();
        let game = match roots.iter().rposition(|root| installation::is_expansion(root)) {
            Some(index) => Some(first_given + index),
            None => (lowest == 0).then(|| found.len().saturating_sub(1)),
        };
        let mut copies: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for (name, root) in found.iter().chain(given).zip(found.iter().chain(&roots)) {
            if transaction::finish(root)? {
                let cause = "an apply was cut short here, and has now been finished";
                source.warnings.push(Fault::new(cause).in_file(root.display(), None));
            }
            source.warnings.extend(history::recover(root)?);
            let layer = source.layers.len();
            source.layers.push(Layer { name: name.display().to_string(), root: Some(root.clone()) });
            for relative in folder::xml_files(root)? {
                let key = relative.split_once('/').unwrap_or_default().1.to_lowercase();
                let entry = Entry { layer, path: root.join(&relative), relative, key: key.clone() };
                copies.entry(key).or_default().push(entry);
            }
        }
        Ok(Self { copies, game, first_given })
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.copies.get(key)?.last()
    }

    /// The game's own copy of a file, whatever the mods put over it.
    pub fn of_the_game(&self, key: &str) -> Option<&Entry> {
        self.copies.get(key)?.iter().rfind(|entry| Some(entry.layer) <= self.game)
    }

    /// The files in a folder and its subfolders, in the order of [`Entry::rank`].
    pub fn under(&self, folder: &str) -> Vec<&Entry> {
        let start = format!("{folder}/");
        let copies = self.copies.range(start.clone()..).take_while(|(key, _)| key.starts_with(&start));
        let mut entries: Vec<&Entry> = copies.filter_map(|(_, copies)| copies.last()).collect();
        entries.sort_by_cached_key(|entry| entry.rank());
        entries
    }

    /// The files directly in a folder.
    pub fn within(&self, folder: &str) -> Vec<&Entry> {
        self.under(folder).into_iter().filter(|entry| entry.folder() == folder).collect()
    }

    /// Every copy of every file, the replaced ones too.
    pub fn all_copies(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.copies.values().flatten()
    }
}
