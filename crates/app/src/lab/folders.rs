//! A folder's listing, from which a mod is chosen. A page cannot learn a path from the browser's own dialog.

use crate::problem::{Answer, Problem};
use crate::project::FILE_NAME;
use regent_formats::store::unreadable;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const MOST_ENTRIES: usize = 2000;
/// Of a folder's own entries, to tell whether it is a mod.
const MOST_LOOKED_AT: usize = 200;

fn kind_of_file(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_string_lossy().to_lowercase().as_str() {
        _ if path.ends_with(FILE_NAME) => Some("Regent project"),
        "biq" | "bix" | "bic" => Some("Civ3 rules"),
        "db" | "sqlite" | "sqlite3" => Some("Civ5 database"),
        "modinfo" | "civ5proj" => Some("Civ5 mod"),
        "sql" | "xml" => Some("Civ5 rules"),
        "toml" => Some("Regent rules"),
        _ => None,
    }
}

fn kind_of_folder(path: &Path) -> Option<&'static str> {
    let inner: Vec<PathBuf> = path.read_dir().ok()?.flatten().take(MOST_LOOKED_AT).map(|entry| entry.path()).collect();
    let holds = |kind| inner.iter().any(|path| kind_of_file(path) == Some(kind)).then_some(kind);
    let has_assets = inner.iter().any(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("assets")));
    holds("Regent project").or(holds("Civ5 mod")).or(has_assets.then_some("Mod or game"))
}

/// Its folders and rule files, by name alone. Without a path, the user's home.
pub fn list(path: Option<&str>) -> Answer {
    let folder = path.map(PathBuf::from).or_else(dirs::home_dir).unwrap_or_default();
    if !folder.is_absolute() {
        return Err(Problem::bad("give a folder's whole path"));
    }
    let entries = folder.read_dir().map_err(|error| unreadable(&folder, error))?.flatten();
    let mut paths: Vec<(bool, PathBuf)> = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| (entry.path().is_dir(), entry.path()))
        .filter(|(is_folder, path)| *is_folder || kind_of_file(path).is_some())
        .collect();
    paths.sort_by_cached_key(|(is_folder, path)| (!is_folder, path.to_string_lossy().to_lowercase()));
    let entry = |(is_folder, path): &(bool, PathBuf)| {
        json!({
            "name": path.file_name().unwrap_or_default().to_string_lossy(), "path": path.to_string_lossy(),
            "is_folder": is_folder, "kind": if *is_folder { kind_of_folder(path) } else { kind_of_file(path) },
        })
    };
    let drives =
        ('C'..='Z').map(|letter| format!("{letter}:\\")).filter(|drive| cfg!(windows) && Path::new(drive).is_dir());
    Ok(json!({
        "path": folder.to_string_lossy(), "kind": kind_of_folder(&folder),
        "parent": folder.parent().map(Path::to_string_lossy),
        "entries": paths.iter().take(MOST_ENTRIES).map(entry).collect::<Value>(),
        "more": paths.len().saturating_sub(MOST_ENTRIES),
        "drives": drives.collect::<Value>(),
    }))
}
