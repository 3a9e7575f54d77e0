//! Adds the recorder to a Civ4 mod: one Python module, and two lines in the file through which every event passes.
//!
//! A mod's own event manager, and BUG's, are both behind that file, so the recorder needs to know neither.

use crate::edit::{Applied, ApplyError, FileChange, Landing, Places, in_own_case};
use crate::store::folder::{child, files_under};
use crate::store::{self, MOST_FILE_BYTES};
use crate::{civ4, text};
use regent_rules::{Fault, Source};
use std::path::{Path, PathBuf};

pub const MODULE: &str = include_str!("RegentRecorder.py");
/// Names the folder that the records go to.
pub const FOLDER_VARIABLE: &str = "REGENT_GAMES";

const MODULE_PATH: &str = "Assets/Python/RegentRecorder.py";
const ENTRY_POINTS_PATH: &str = "Assets/Python/EntryPoints/CvEventInterface.py";
/// For a mod whose game is not at hand.
const PLAIN_ENTRY_POINTS: &str = include_str!("CvEventInterface.py");
const HOOK: [&str; 3] = [
    "# Added by `regent recorder`, and removed by `regent undo`.",
    "import RegentRecorder",
    "onEvent = RegentRecorder.around(onEvent)",
];

/// Writes the recorder into the top layer, as `apply` writes edits.
pub fn install(source: &Source, rules: &str, places: &Places) -> Result<Applied, ApplyError> {
    Landing::of(source, places, changes(source)?)?.write(places, rules, "the recorder", |_| Ok(()))
}

pub(crate) fn changes(source: &Source) -> Result<Vec<FileChange>, Fault> {
    let folders = civ4::folders(source);
    let Some((&top, under)) = folders.split_last().filter(|_| civ4::is_folder_on_top(source)) else {
        let fault = Fault::new("the recorder is for a Civ4 mod's folder, and these rules are none");
        return Err(fault.hint("give the mod as --rules"));
    };
    let module = own_file(top, MODULE_PATH)?;
    let mut entry_points = own_file(top, ENTRY_POINTS_PATH)?;
    let mut path = top.join(&entry_points.relative);
    if entry_points.before.is_none() {
        entry_points.after = PLAIN_ENTRY_POINTS.into();
        for folder in under {
            if let Some(inherited) = find(folder, ENTRY_POINTS_PATH)? {
                path = folder.join(inherited);
                entry_points.after = store::read(&path, MOST_FILE_BYTES)?;
            }
        }
    }
    add_hook(&mut entry_points.after).map_err(|fault| fault.in_file(path.display(), None))?;
    Ok(vec![FileChange { after: MODULE.into(), ..module }, entry_points])
}

/// A module as the mod has it, unchanged; or an empty new one.
fn own_file(root: &Path, usual: &str) -> Result<FileChange, Fault> {
    let Some(relative) = find(root, usual)? else {
        return Ok(FileChange { relative: in_own_case(root, usual), before: None, after: Vec::new() });
    };
    let bytes = store::read(&root.join(&relative), MOST_FILE_BYTES)?;
    Ok(FileChange { relative, before: Some(bytes.as_slice().into()), after: bytes })
}

/// The game finds a module by its name alone, in any folder under `Python`.
fn find(root: &Path, usual: &str) -> Result<Option<String>, Fault> {
    if child(root, "assets").and_then(|assets| child(&assets, "python")).is_none() {
        return Ok(None);
    }
    let python = in_own_case(root, "Assets/Python");
    let name = |path: &str| PathBuf::from(path.to_lowercase()).file_name().map(ToOwned::to_owned);
    let found = files_under(&root.join(&python))?.into_iter().find(|file| name(file) == name(usual));
    Ok(found.map(|file| format!("{python}/{file}")))
}

fn add_hook(script: &mut Vec<u8>) -> Result<(), Fault> {
    let text = text::decode(script).into_owned();
    if text.lines().any(|line| line.trim_end() == HOOK[2]) {
        return Ok(());
    }
    if !text.contains("onEvent") {
        return Err(Fault::new("has no onEvent, through which the recorder would hear of the game's events"));
    }
    let end = text::line_end(&text);
    script.extend(format!("{end}{end}{}{end}", HOOK.join(end)).bytes());
    Ok(())
}
