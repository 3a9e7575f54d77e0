//! What the tests of reading share.

pub mod xml;

use regent_rules::{Compiled, Fault, Source};

pub use crate::files::Files;
pub use crate::reference::shared;

pub const CORPUS_MODS: [&str; 7] =
    ["civ4-vanilla", "civ4-kmod", "civ4-advciv", "civ4-dtm", "civ4-greek-world", "civ4-master-of-mana", "civ4-c2c"];

/// A folder of the corpus, over Beyond the Sword.
pub fn corpus_mod(name: &str) -> Source {
    regent_formats::load(&shared(&format!("corpus/{name}")), &[shared("corpus/civ4-bts")]).unwrap()
}

pub fn builtin() -> Source {
    regent_formats::load("civ4", &[]).unwrap()
}

/// The built-in under a file `mine.toml`, whose third line is the first of `text`.
pub fn overlay(text: &str) -> Result<Source, Fault> {
    Files::new(&[("mine.toml", format!("format = 1\nextends = \"civ4\"\n{text}"))]).load(&["mine.toml"])
}

#[track_caller]
pub fn compiled(source: &Source) -> Compiled {
    regent_rules::compile(source).unwrap()
}

#[track_caller]
pub fn value(source: &Source, key: &str) -> String {
    source.get(key).unwrap().display()
}

/// The end of a value's path from its layer, and its line.
#[track_caller]
pub fn assert_place(source: &Source, key: &str, place: &str) {
    let found = source.place(source.get(key).unwrap()).to_string().replace('\\', "/");
    assert!(found.ends_with(place), "{key} is at {found}, not {place}");
}

/// The bytes that a patch would replace.
#[track_caller]
pub fn bytes_of<'s>(source: &'s Source, key: &str) -> &'s [u8] {
    let loc = source.get(key).unwrap().loc;
    &source.files[loc.file as usize].bytes[loc.span()]
}

#[track_caller]
pub fn assert_says(faults: &[Fault], parts: &[&str]) {
    let said: Vec<String> = faults.iter().map(Fault::to_string).collect();
    assert!(said.iter().any(|fault| parts.iter().all(|part| fault.contains(part))), "no {parts:?} in {said:#?}");
}

/// Checks that reading or compiling fails, with one fault that has every part.
#[track_caller]
pub fn assert_refused(read: Result<Source, Fault>, parts: &[&str]) {
    let faults =
        read.map_or_else(|fault| vec![fault], |source| regent_rules::compile(&source).err().unwrap_or_default());
    assert_says(&faults, parts);
}
