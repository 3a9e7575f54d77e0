//! What kind of Civilization V layer a path is.

use crate::store::folder::{child, entries};
use crate::store::{MOST_FILE_BYTES, read_text};
use crate::text;
use regent_rules::Fault;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Starts a comment by which an SQL file names a layer under it.
pub const BASE_LINE: &str = "-- Regent base: ";

pub enum Form {
    Game,
    /// Their `.modinfo` files.
    Mods(Vec<PathBuf>),
    Database(PathBuf),
    GameData(PathBuf),
    Script,
}

pub fn is_layer(path: &Path) -> bool {
    form(path).is_some()
}

fn form(path: &Path) -> Option<Form> {
    if path.is_dir() {
        return folder_form(path);
    }
    let mut start = Vec::new();
    std::fs::File::open(Some(path).filter(|it| it.is_file())?).ok()?.take(1 << 16).read_to_end(&mut start).ok()?;
    match extension(path).as_str() {
        _ if start.starts_with(b"SQLite format 3") => Some(Form::Database(path.into())),
        "db" | "sqlite" | "sqlite3" => Some(Form::Database(path.into())),
        "sql" => Some(Form::Script),
        "modinfo" => Some(Form::Mods(vec![path.into()])),
        "xml" if text::decode(&start).contains("<GameData") => Some(Form::GameData(path.into())),
        _ => None,
    }
}

fn folder_form(folder: &Path) -> Option<Form> {
    let within = |parts: &[&str]| parts.iter().try_fold(folder.to_owned(), |path, part| child(&path, part));
    let paths = |folder: &Path| entries(folder).iter().map(|name| folder.join(name)).collect::<Vec<_>>();
    let manifests =
        |folder: &Path| paths(folder).into_iter().filter(|it| extension(it) == "modinfo").collect::<Vec<_>>();
    if within(&["Assets", "Gameplay", "XML"]).is_some() && manifests(folder).is_empty() {
        return Some(Form::Game);
    }
    if let Some(file) = within(&["cache", "Civ5DebugDatabase.db"]).or_else(|| within(&["Civ5DebugDatabase.db"])) {
        return Some(Form::Database(file));
    }
    if let Some(dump) = within(&["Override", "CIV5Units.xml"]) {
        return Some(Form::GameData(dump));
    }
    let mut found = manifests(folder);
    if found.is_empty() {
        found = paths(folder).iter().flat_map(|it| manifests(it)).collect();
    }
    (!found.is_empty()).then_some(Form::Mods(found))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The layers, and before an SQL file those that it names and that were not given.
pub fn resolve(given: &[PathBuf]) -> Result<Vec<(PathBuf, Form)>, Fault> {
    let mut layers: Vec<(PathBuf, Form)> = Vec::new();
    for path in given {
        let own = form(path).ok_or_else(|| Fault::new("cannot be read").in_file(path.display(), None))?;
        let text = if matches!(own, Form::Script) { read_text(path, MOST_FILE_BYTES)? } else { String::new() };
        let had_base = !layers.is_empty();
        for (line, name) in (1..).zip(text.lines()).filter_map(|(at, it)| Some((at, it.strip_prefix(BASE_LINE)?))) {
            let base = path.with_file_name("").join(name.trim());
            let real = base.canonicalize().ok();
            let holds_it = |(other, form): &(PathBuf, Form)| match form {
                Form::Mods(manifests) => manifests.iter().any(|it| it.with_file_name(".").canonicalize().ok() == real),
                _ => other.canonicalize().ok() == real,
            };
            match form(&base) {
                Some(form) if !layers.iter().any(holds_it) => layers.push((base, form)),
                None if !had_base => {
                    let fault = Fault::new(format!("was written over {}, which is not there", name.trim()));
                    return Err(fault.in_file(path.display(), Some(line)).hint("give the rules under it as --base"));
                }
                _ => {}
            }
        }
        layers.push((path.clone(), own));
    }
    Ok(layers)
}
