//! What the real game needs of a mod, held in memory, so that each game can have a copy of its own.

use crate::civ4::{Installation, Stack, folders, is_expansion, is_folder_on_top};
use crate::edit::{self, FileChange};
use crate::store::folder::{child, files_under};
use crate::store::{self, MOST_FILE_BYTES, unwritable};
use crate::{Recipe, recorder, text};
use regent_rules::source::{Profile, Syntax};
use regent_rules::trust::Trust;
use regent_rules::{Fault, Source, compile, stable_hash};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// As the engine spells them. BUG starts from `Config`.
const FOLDERS: [&str; 5] = ["Assets/Python", "Assets/Config", TABLES, "PrivateMaps", "PublicMaps"];
const TABLES: &str = "Assets/xml";
const TEXTS: &str = "Assets/xml/text";

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct ModCopy {
    /// The XML, scripts and maps of every layer above the installed game, by path from the mod's folder.
    files: BTreeMap<String, Vec<u8>>,
    /// Of every rule file that was read, the installed game's too.
    rule_files: u64,
    /// Each `KEY=VALUE`. They are written into the copy.
    pub overrides: Vec<String>,
}

/// What one game's copy gets beyond the mod's own files and overrides.
pub struct GameEdits {
    /// The fingerprint of the rules that the copy must load as, before the edits below.
    pub fingerprint: u64,
    /// Civilizations to add, each a name and the civilization that it copies.
    pub twins: Vec<(String, String)>,
    pub overrides: Vec<String>,
}

impl ModCopy {
    pub fn read(source: &Source, overrides: &[String], game: &Installation) -> Result<Self, Fault> {
        let mods: Vec<&Path> = folders(source).into_iter().filter(|folder| !game.has_layer(folder)).collect();
        check_playable(source, &mods)?;
        let mut files = BTreeMap::new();
        for folder in mods {
            for (relative, path) in scripts_and_tables(folder)? {
                files.retain(|earlier: &String, _| !earlier.eq_ignore_ascii_case(&relative));
                files.insert(relative, store::read(&path, MOST_FILE_BYTES)?);
            }
        }
        let rule_files = stable_hash(&source.files.iter().map(|file| &file.bytes).collect::<Vec<_>>());
        Ok(Self { files, rule_files, overrides: overrides.into() })
    }

    /// A hash of each Python file, by its path.
    pub fn scripts(&self) -> BTreeMap<String, String> {
        let scripts = self.files.iter().filter(|(path, _)| has_extension(path, "py"));
        scripts.map(|(path, bytes)| (path.clone(), format!("{:08x}", stable_hash(bytes) as u32))).collect()
    }

    /// Writes the mod into an empty folder, with its edits and the recorder. Returns its records.
    pub fn write(&self, root: &Path, game: &Installation, edits: &GameEdits) -> Result<Source, Fault> {
        for folder in FOLDERS.iter().chain(&[TEXTS]) {
            fs::create_dir_all(root.join(folder)).map_err(|error| unwritable(root, error))?;
        }
        self.files.iter().try_for_each(|(relative, bytes)| put(&root.join(relative), bytes))?;
        let recipe =
            Recipe { bases: vec![game.folder.display().to_string()], ..Recipe::new(root.display().to_string()) };
        let change = |changes: Vec<FileChange>| {
            changes.iter().try_for_each(|change| put(&root.join(&change.relative), &change.after))?;
            recipe.load()
        };
        let mut source = recipe.load()?;
        if !self.overrides.is_empty() {
            source = change(edit::plan_overrides(&source, &self.overrides)?)?;
        }
        if !compile(&source).is_ok_and(|compiled| compiled.rules.fingerprint() == edits.fingerprint) {
            let fault = Fault::new("does not give the rules of this run, with the mod over it");
            return Err(fault.in_file(game.folder.display(), None).hint("were its files edited during the run?"));
        }
        for (name, model) in &edits.twins {
            source = change(vec![edit::plan_twin(&source, root, model, name)?])?;
        }
        source = change([edit::plan_overrides(&source, &edits.overrides)?, recorder::changes(&source)?].concat())?;
        write_in_ascii(root, game)?;
        Ok(source)
    }
}

fn check_playable(source: &Source, mods: &[&Path]) -> Result<(), Fault> {
    const RECORDER: &str = "regent recorder makes your own game write records, which regent observe reads";
    let top = source.layers.last().map_or("", |layer| &layer.name);
    let refusal = |cause: &str| Err(Fault::new(cause).in_file(top, None).hint(RECORDER));
    if !is_folder_on_top(source) || source.files.iter().any(|file| file.syntax != Syntax::Civ4Xml) {
        let fault = Fault::new("is not made of Civ4's own files alone, so the real game cannot load it");
        return Err(fault
            .in_file(top, None)
            .hint("give the mod's folder as --rules, and the installed game as --base"));
    }
    let has_dll = |root: &&Path| {
        let built = child(root, "assets").and_then(|assets| child(&assets, "CvGameCoreDLL.dll"));
        !is_expansion(root) && built.or_else(|| child(root, "CvGameCoreDLL")).is_some()
    };
    // Python cannot read the XML, so a field or a table that the game lacks is for a DLL that is kept elsewhere.
    let trust = compile(source).ok().map(|compiled| Trust::of(source, &compiled));
    let has_own_fields = trust.is_some_and(|trust| !trust.own_fields.is_empty() || !trust.own_tables.is_empty());
    if mods.iter().any(has_dll) || source.profile != Profile::default() || has_own_fields {
        return refusal("has a DLL of its own, which this engine would not load");
    }
    if source.files.iter().any(|file| file.relative.to_lowercase().starts_with("assets/modules/")) {
        return refusal("has modules, which this engine would not load");
    }
    Ok(())
}

/// Each file's path in the copy, and on the disk. Art and sound are left out, since nothing is shown.
fn scripts_and_tables(root: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let mut found = Vec::new();
    for own in FOLDERS {
        let Some(folder) = own.split('/').try_fold(root.to_owned(), |folder, name| child(&folder, name)) else {
            continue;
        };
        for file in files_under(&folder)? {
            // The engine lists `xml/text` in lower case. A script may open its own files as the mod spells them.
            let (way, name) = file.split_at(file.rfind('/').map_or(0, |slash| slash + 1));
            let way = if own == TABLES { way.to_lowercase() } else { way.into() };
            let is_for_scripts = !own.ends_with("Maps") && own != TABLES && !has_extension(name, "pyc");
            if is_for_scripts || has_extension(name, "xml") || has_extension(name, "py") {
                found.push((format!("{own}/{way}{name}"), folder.join(&file)));
            }
        }
    }
    Ok(found)
}

/// The engine aborts when it logs a name that is not ASCII. So the mod gets all the game's texts, and loses its accents.
fn write_in_ascii(root: &Path, game: &Installation) -> Result<(), Fault> {
    let stack = Stack::open(&mut Source::default(), &[game.folder.clone(), root.into()])?;
    for entry in stack.under("xml") {
        let is_own = entry.path.starts_with(root);
        let is_text = entry.key.starts_with("xml/text/");
        if !is_own && !is_text {
            continue;
        }
        let plain = in_ascii(&text::decode(&store::read(&entry.path, MOST_FILE_BYTES)?));
        if is_own {
            fs::remove_file(&entry.path).map_err(|error| unwritable(&entry.path, error))?;
        }
        // Texts are read in the order of their names, and a higher layer's must come later.
        let in_order = root.join(format!("{TEXTS}/{}_{}", entry.layer, entry.name()));
        put(if is_text { &in_order } else { &entry.path }, plain.as_bytes())?;
    }
    Ok(())
}

fn in_ascii(xml: &str) -> String {
    let mut parts = xml.trim_start_matches('\u{feff}').split("&#");
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let code = |digits: &str| match digits.strip_prefix('x') {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok(),
            None => digits.parse().ok(),
        };
        match part.split_once(';').filter(|(digits, _)| code(digits).is_some_and(|code| code > 127)) {
            Some((_, rest)) => plain.extend(["?", rest]),
            None => plain.extend(["&#", part]),
        }
    }
    if plain.is_ascii() { plain } else { plain.replace(|letter: char| !letter.is_ascii(), "?") }
}

fn has_extension(path: &str, extension: &str) -> bool {
    Path::new(path).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The copy is thrown away with its game, so it need not be written safely.
fn put(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| unwritable(path, error))
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_outside_ascii_go_however_they_are_written() {
        assert_eq!(super::in_ascii("Tôt &#233;t&#xE9; &#38; &amp; &#x;"), "T?t ?t? &#38; &amp; &#x;");
    }
}
