//! What kind of Civilization V layer a path is.

use super::manifest::{EXTENSIONS, Mod};
use super::tables::BONUS_LISTS;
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
    /// Their `.modinfo` files or ModBuddy projects.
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
        known if EXTENSIONS.contains(&known) => Some(Form::Mods(vec![path.into()])),
        "xml" if text::decode(&start).contains("<GameData") => Some(Form::GameData(path.into())),
        _ => None,
    }
}

fn folder_form(folder: &Path) -> Option<Form> {
    let within = |parts: &[&str]| parts.iter().try_fold(folder.to_owned(), |path, part| child(&path, part));
    let paths = |folder: &Path| entries(folder).iter().map(|name| folder.join(name)).collect::<Vec<_>>();
    let manifests = |folder: &Path| {
        let of_kind = |kind| paths(folder).into_iter().filter(|it| extension(it) == kind).collect::<Vec<_>>();
        EXTENSIONS.into_iter().map(of_kind).find(|found| !found.is_empty()).unwrap_or_default()
    };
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

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A layer as a script names it. The script may be shipped, so `~` stands for the user's home.
pub fn base_name(layer: &str) -> String {
    let path = std::path::absolute(layer).unwrap_or_else(|_| layer.into());
    let in_home = std::env::home_dir().and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    in_home.unwrap_or(path).display().to_string().replace(['\n', '\r'], " ")
}

fn base_path(script: &Path, name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(within), Some(home)) => home.join(within),
        _ => script.with_file_name("").join(name),
    }
}

/// The script that may name the layers under this one: the file itself, or a mod's only one.
fn script(path: &Path, form: &Form) -> Result<Option<PathBuf>, Fault> {
    let manifest = match form {
        Form::Script => return Ok(Some(path.into())),
        Form::Mods(manifests) if manifests.len() == 1 => Mod::read(&manifests[0])?,
        _ => return Ok(None),
    };
    Ok(match &manifest.files()?.0[..] {
        [only] if extension(Path::new(only)) == "sql" => Some(manifest.root.join(only)),
        _ => None,
    })
}

/// The layers, and before a script those that it names and that were not given.
pub fn resolve(given: &[PathBuf]) -> Result<Vec<(PathBuf, Form)>, Fault> {
    let mut layers: Vec<(PathBuf, Form)> = Vec::new();
    for path in given {
        let own = form(path).ok_or_else(|| Fault::new("cannot be read").in_file(path.display(), None))?;
        if let Some(script) = script(path, &own)? {
            add_bases(&mut layers, &script)?;
        }
        layers.push((path.clone(), own));
        if let Some(script) = bonus_script(&layers).filter(|it| !given.iter().any(|other| same_file(other, it))) {
            layers.push((script, Form::Script));
        }
    }
    Ok(layers)
}

/// Vox Populi 5 computes the bonus rows of `DifficultyChanges.xml` in the script of that name beside it. Without the
/// game under it, the file needs that script.
fn bonus_script(layers: &[(PathBuf, Form)]) -> Option<PathBuf> {
    let [(path, Form::GameData(_))] = layers else { return None };
    let script = path.with_extension("sql");
    read_text(&script, MOST_FILE_BYTES).ok()?.contains(BONUS_LISTS[0].1).then_some(script)
}

pub fn same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn add_bases(layers: &mut Vec<(PathBuf, Form)>, script: &Path) -> Result<(), Fault> {
    // Rules that were given may be another copy of those that the script names, and then they take their place.
    if !layers.is_empty() && !names_all(layers, script)? {
        return Ok(());
    }
    let had_base = !layers.is_empty();
    for (line, name) in base_names(script)? {
        let base = base_path(script, &name);
        match form(&base) {
            Some(form) if !layers.iter().any(|layer| holds(layer, &base)) => layers.push((base, form)),
            None if !had_base => {
                let fault = Fault::new(format!("was written over {name}, which is not there"));
                return Err(fault.in_file(script.display(), Some(line)).hint("give the rules under it as --base"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Each with its line.
fn base_names(script: &Path) -> Result<Vec<(u32, String)>, Fault> {
    let text = read_text(script, MOST_FILE_BYTES)?;
    Ok((1..).zip(text.lines()).filter_map(|(at, it)| Some((at, it.strip_prefix(BASE_LINE)?.trim().into()))).collect())
}

fn names_all(layers: &[(PathBuf, Form)], script: &Path) -> Result<bool, Fault> {
    let bases: Vec<PathBuf> = base_names(script)?.iter().map(|(_, name)| base_path(script, name)).collect();
    Ok(layers.iter().all(|layer| bases.iter().any(|base| holds(layer, base))))
}

fn holds((path, form): &(PathBuf, Form), base: &Path) -> bool {
    let is_base = |path: &Path| same_file(path, base);
    match form {
        Form::Mods(manifests) => manifests.iter().any(|it| is_base(&it.with_file_name("."))),
        Form::Database(file) | Form::GameData(file) => is_base(file),
        Form::Game | Form::Script => is_base(path),
    }
}
