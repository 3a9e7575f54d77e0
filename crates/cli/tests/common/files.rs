//! Writes the files that the program is given, and reads those that it leaves.

use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub fn write_file(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// A new folder with the given files, each a path in it and a text.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(relative, text)| write_file(&folder.path().join(relative), text));
    folder
}

/// Every file and folder under `folder`, by its path from there. Only a file has bytes.
pub fn contents(folder: &Path) -> BTreeMap<String, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let path = entry.path();
        if path.is_dir() {
            all.extend(contents(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        }
        all.insert(name, (!path.is_dir()).then(|| fs::read(path).unwrap()));
    }
    all
}

/// The rows of a CSV file, which must have some.
pub fn csv_rows<T: DeserializeOwned>(path: &str) -> Vec<T> {
    let rows: Vec<T> = csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty(), "{path} has no rows");
    rows
}

/// The games that a run has kept in its folder.
pub fn kept_games<T: DeserializeOwned>(run: &Path) -> Vec<T> {
    let games = fs::read_to_string(run.join("games.jsonl")).unwrap();
    games.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
