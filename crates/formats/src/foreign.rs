//! Files and folders that people give as rules by mistake, each named for what it is.

use crate::store::folder::{child, entries};
use crate::{biq, civ5};
use regent_rules::Fault;
use std::path::{Path, PathBuf};

const GIVE_THE_MOD: &str = "give the folder of the mod or game that it was made with";
const READ_GAMES: &str = "Regent reads Civilization III, Civilization IV, and Vox Populi for Civilization V";

/// Extensions, what such a file is, and what to do.
const FILES: &[(&str, &str, &str)] = &[
    ("civ4savedgame civwarlordssave civbeyondswordsave", "a saved game of Civilization IV", GIVE_THE_MOD),
    ("civ4worldbuildersave civwarlordswbsave civbeyondswordwbsave", "a WorldBuilder map", GIVE_THE_MOD),
    ("civ4replay civwarlordsreplay civbeyondswordreplay civ5replay", "a replay", GIVE_THE_MOD),
    ("civ5save", "a saved game of Civilization V", GIVE_THE_MOD),
    ("civ5map", "a map of Civilization V", GIVE_THE_MOD),
    ("regent", "a saved game of Regent", "open it from the page of `regent serve`"),
    ("civ5mod", "a packed mod of Civilization V (a 7-Zip archive)", "unpack it, and give the mod's folder"),
    ("zip 7z rar tar gz tgz bz2 xz", "an archive", "unpack it, and give the mod's folder"),
    ("civ5sln", "a ModBuddy solution", "give the .civ5proj file of the project"),
    ("fpk", "a pack of a mod's art", "give the mod's folder, the one that holds Assets"),
    ("dll", "a game's or a mod's DLL", "give the mod's folder"),
    ("exe msi", "a program or an installer", "give the folder of the installed game or mod"),
    ("colonizationsave colonizationwbsave", "a file of Civilization IV: Colonization", READ_GAMES),
    ("civ6save civ6proj civ6sln civ6map", "a file of Civilization VI", READ_GAMES),
    ("civbesave civbeproj civbemod", "a file of Beyond Earth", READ_GAMES),
];

/// Tables that Colonization has and Civilization IV lacks.
const COLONIZATION_TABLES: [[&str; 2]; 3] =
    [["Units", "CIV4ProfessionInfos.xml"], ["GameInfo", "CIV4FatherInfos.xml"], ["GameInfo", "CIV4EuropeInfo.xml"]];

pub fn refuse(path: &Path) -> Result<(), Fault> {
    let refusal = |cause: String, hint: &str| Err(Fault::new(cause).in_file(path.display(), None).hint(hint));
    if path.is_file() {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some((_, what, hint)) = FILES.iter().find(|(known, ..)| known.split(' ').any(|it| it == extension)) {
            return refusal(format!("is {what}, which Regent does not read as rules"), hint);
        }
    } else if is_colonization(path) {
        return refusal("is Civilization IV: Colonization or a mod of it, which is not supported".into(), READ_GAMES);
    } else if let Some(file) = loose_rule_file(path) {
        let cause = "is no mod: it has neither an Assets folder nor a .modinfo file";
        return refusal(cause.into(), &format!("name one of its files, such as {}", file.display()));
    }
    Ok(())
}

fn loose_rule_file(folder: &Path) -> Option<PathBuf> {
    if assets(folder).is_some() || civ5::is_layer(folder) {
        return None;
    }
    let mut files = entries(folder).into_iter().map(|name| folder.join(name)).filter(|it| it.is_file());
    files.find(|file| civ5::is_layer(file) || biq::is_rule_file(file))
}

/// A mod may lie one level down in the folder that was given.
fn assets(folder: &Path) -> Option<PathBuf> {
    child(folder, "Assets").or_else(|| entries(folder).iter().find_map(|name| child(&folder.join(name), "Assets")))
}

fn is_colonization(folder: &Path) -> bool {
    let Some(xml) = assets(folder).and_then(|assets| child(&assets, "XML")) else { return false };
    COLONIZATION_TABLES.iter().any(|[group, file]| child(&xml, group).and_then(|it| child(&it, file)).is_some())
}
