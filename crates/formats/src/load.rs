//! Which reader takes each layer of a ruleset.

use crate::{biq, builtin, civ4, civ5, foreign, native};
use regent_rules::source::{Layer, Profile};
use regent_rules::{Fault, Source};
use std::path::Path;

const MOST_EXTENDS: usize = 16;

/// Reads a ruleset: a Civ4 folder, a Civ3 file, Civ5 files, a native file or a built-in's name, over `bases` of the same kinds, lowest first.
pub fn load(rules: &str, bases: &[String]) -> Result<Source, Fault> {
    load_as(rules, bases, None, &[])
}

/// The same under a profile that was asked for, and so is not detected, and with game options.
pub fn load_as(rules: &str, bases: &[String], profile: Option<Profile>, options: &[String]) -> Result<Source, Fault> {
    let mut source = Source::default();
    source.profile = profile.unwrap_or_default();
    let layers: Vec<&str> = bases.iter().map(String::as_str).chain([rules]).collect();
    read_layers(&mut source, &layers, Path::new(""), 0)?;
    source.profile = profile.unwrap_or(source.profile);
    source.choose_replacements(options);
    Ok(source)
}

/// `depth` counts the `extends` that led here, and `from` is the folder that relative paths start in.
fn read_layers(source: &mut Source, layers: &[&str], from: &Path, depth: usize) -> Result<(), Fault> {
    for name in layers.iter().filter(|name| builtin::files(name).is_none()) {
        foreign::refuse(&from.join(name))?;
    }
    let is_civ5 = |name: &str| builtin::files(name).is_none() && civ5::is_layer(&from.join(name));
    let is_folder = |name: &str| builtin::files(name).is_none() && from.join(name).is_dir() && !is_civ5(name);
    // A Civ4 mod's file replaces the whole file under it, so neighbouring folders are read as one stack.
    for group in layers.chunk_by(|a, b| (is_folder(a) && is_folder(b)) || (is_civ5(a) && is_civ5(b))) {
        let paths: Vec<_> = group.iter().map(|name| from.join(name)).collect();
        let name = group[0];
        let path = from.join(group[0]);
        if builtin::files(name).is_some() {
            native::read_builtin(source, name)?;
        } else if is_folder(name) {
            civ4::read(source, &paths)?;
        } else if is_civ5(name) {
            civ5::read(source, &paths)?;
        } else if path.exists() && biq::is_rule_file(&path) {
            biq::read_file(source, &path)?;
        } else if path.exists() {
            read_native(source, &path, depth)?;
        } else {
            return Err(missing(&path));
        }
    }
    Ok(())
}

/// A native file, over the ruleset that it extends.
fn read_native(source: &mut Source, path: &Path, depth: usize) -> Result<(), Fault> {
    let file = native::Parsed::read(path)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    if let Some(base) = file.extends()? {
        if depth >= MOST_EXTENDS {
            let cause = format!("more than {MOST_EXTENDS} rulesets extend one another: is this a cycle?");
            return Err(file.extends_fault(&cause));
        }
        if builtin::files(base).is_none() && !folder.join(base).exists() {
            let hint = missing(&folder.join(base)).hint;
            return Err(Fault { hint, ..file.extends_fault(&format!("extends \"{base}\", which does not exist")) });
        }
        read_layers(source, &[base], folder, depth + 1)?;
    }
    source.layers.push(Layer { name: path.display().to_string(), root: Some(folder.into()) });
    file.add_to(source, &path.file_name().unwrap_or_default().to_string_lossy())
}

fn missing(path: &Path) -> Fault {
    let fault = Fault::new("no such folder, file or built-in ruleset").in_file(path.display(), None);
    let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
    let siblings = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = siblings.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    let given = path.file_name().unwrap_or_default().to_string_lossy();
    match regent_rules::nearest(&given, builtin::names().chain(names.iter().map(String::as_str))) {
        Some(name) => fault.hint(format!("did you mean {name}?")),
        None => fault.hint(format!(
            "give the path of a game's or mod's files, or a built-in: {}",
            builtin::names().collect::<Vec<_>>().join(", ")
        )),
    }
}
