//! One game's or mod's folder, whatever the letter case of its names.

use crate::store::folder::{check_count, check_depth, child, entries};
use crate::store::{MOST_FILE_BYTES, read_text};
use regent_rules::source::Layer;
use regent_rules::{Fault, Source};
use std::path::{Path, PathBuf};

/// The folder that holds `Assets`: the given one, or the only such folder directly in it.
pub fn root(given: &Path) -> Result<PathBuf, Fault> {
    if holds_assets(given) {
        return Ok(given.into());
    }
    let roots: Vec<PathBuf> =
        entries(given).iter().map(|name| given.join(name)).filter(|it| holds_assets(it)).collect();
    let fault = |cause: &str| Fault::new(cause).in_file(given.display(), None);
    match &roots[..] {
        [root] => Ok(root.clone()),
        [] if given.file_name().is_some_and(|name| name.eq_ignore_ascii_case("assets")) => {
            Err(fault("is a mod's Assets folder").hint("give the folder above it"))
        }
        [] => Err(fault("has no Assets folder").hint("give a Civ4 or Civ5 game or mod folder, or a .toml ruleset")),
        [first, ..] => Err(fault("holds several mods").hint(format!("name one, such as {}", first.display()))),
    }
}

pub fn holds_assets(folder: &Path) -> bool {
    child(folder, "assets").is_some()
}

/// The paths from the root of the XML files under `Assets/XML` and `Assets/Modules`, but for schemas.
pub fn xml_files(root: &Path) -> Result<Vec<String>, Fault> {
    let assets = entries(root).into_iter().filter(|name| name.eq_ignore_ascii_case("assets"));
    let mut folders: Vec<String> = assets.collect();
    let mut files = Vec::new();
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        for name in entries(&root.join(&folder)) {
            let path = format!("{folder}/{name}");
            let lower = name.to_lowercase();
            check_depth(root, &path)?;
            let holds_rules = folder.contains('/') || lower == "xml" || lower == "modules";
            if !lower.ends_with(".xml") && holds_rules {
                folders.push(path);
            } else if lower.ends_with(".xml") && !lower.ends_with("schema.xml") {
                files.push(path);
            }
            seen += 1;
        }
        check_count(root, seen)?;
    }
    files.sort();
    Ok(files)
}

/// What the mod's `.ini` says of `ModularLoading`, if it has one that does. The one named as the folder comes first.
pub fn modular_loading(root: &Path) -> Option<bool> {
    let own = root.canonicalize().ok()?.file_name()?.to_string_lossy().to_lowercase() + ".ini";
    let mut names: Vec<String> = entries(root).into_iter().filter(|it| it.to_lowercase().ends_with(".ini")).collect();
    names.sort_by_key(|name| name.to_lowercase() != own);
    names.iter().find_map(|name| {
        let text = read_text(&root.join(name), MOST_FILE_BYTES).ok()?;
        let mut settings = text.lines().filter_map(|line| line.split(';').next()?.split_once('='));
        settings.find(|(key, _)| key.trim().eq_ignore_ascii_case("ModularLoading")).map(|(_, on)| on.trim() != "0")
    })
}

/// The layers of the rules that are Civ4 folders, lowest first.
pub fn folders(source: &Source) -> Vec<&Path> {
    let is_folder = |layer: &&Layer| Path::new(&layer.name).is_dir();
    let roots = source.layers.iter().filter(is_folder).filter_map(|layer| layer.root.as_deref());
    roots.filter(|root| holds_assets(root)).collect()
}

/// Whether the rules' top layer is a Civ4 folder.
pub fn is_folder_on_top(source: &Source) -> bool {
    let top = source.layers.last().filter(|top| Path::new(&top.name).is_dir());
    top.and_then(|top| top.root.as_deref()).is_some_and(holds_assets)
}
