//! The rule files of Civilization III: `.biq`, `.bix` and `.bic`, compressed or not.

mod decode;
mod frame;
mod insert;
mod layout;
mod patch;

pub use insert::with_level;
pub use patch::patched;

use crate::store::{self, MOST_FILE_BYTES};
use frame::Sections;
use regent_rules::source::{Kind, Layer, Profile, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::io::Read;
use std::path::Path;

const FIRST_CONQUESTS_VERSION: i32 = 12;
const MOST_RULE_RECORDS: usize = 65_000;
const MOST_RULE_BYTES: usize = 16 << 20;
const RULE_SECTIONS: [&str; 14] =
    ["BLDG", "CTZN", "DIFF", "ERAS", "EXPR", "GOOD", "GOVT", "RULE", "PRTO", "RACE", "TECH", "TFRM", "TERR", "WSIZ"];

/// By its extension, or by its first bytes.
pub fn is_rule_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut start = [0; 4];
    let starts_as_one = path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && matches!(&start, b"BICX" | b"BIC " | [0, 6, 0x84, 0x24]);
    starts_as_one || ["biq", "bix", "bic", "sav"].iter().any(|known| extension == *known)
}

pub fn read_file(source: &mut Source, path: &Path) -> Result<(), Fault> {
    let bytes = store::read(path, MOST_FILE_BYTES)?;
    let fault = |cause: String| Fault::new(cause).in_file(path.display(), None);
    let plain = frame::expand(&bytes).map_err(fault)?;
    let (sections, is_conquests) = open(&plain).map_err(fault)?;
    if sections.has("BLDG") {
        Kind::ALL.iter().for_each(|&kind| source.clear(kind));
    } else if source.profile != Profile::Civ3 || source.layers.is_empty() {
        let fault = fault("has no rules of its own, or is cut off before them".into());
        return Err(fault.hint("the game plays such a file by its stock rules: give those, conquests.biq, as --base"));
    }
    let decoded = decode::decode(&sections, source.files.len() as u32, is_conquests).map_err(fault)?;
    decoded.records.into_iter().for_each(|(kind, record)| source.merge(kind, record));
    source.texts.extend(decoded.titles);
    if sections.has("TILE") {
        source
            .assumptions
            .push("The file's map, cities and players are not read: games are played on generated maps".into());
    }
    source.profile = Profile::Civ3;
    source.layers.push(Layer { name: path.display().to_string(), root: Some(path.parent().unwrap_or(path).into()) });
    let relative = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    source.files.push(SourceFile {
        layer: source.layers.len() - 1,
        relative,
        syntax: Syntax::Biq,
        bytes: bytes[..].into(),
    });
    Ok(())
}

/// The sections, and whether they are of Conquests.
fn open(plain: &[u8]) -> Result<(Sections<'_>, bool), String> {
    const VERSION: std::ops::Range<usize> = 24..28;
    let version = plain.get(VERSION).and_then(|word| word.try_into().ok()).map(i32::from_le_bytes);
    let sections = Sections::cut(plain).map_err(|cause| match version {
        Some(version @ ..4) => {
            format!("is of version {version}, whose rules Regent cannot read: save it again in a later editor")
        }
        _ => cause,
    })?;
    if !sections.has("VER#") {
        return Err("is cut off: it has no header".into());
    }
    let rules = || RULE_SECTIONS.into_iter().chain(["GAME"]).flat_map(|tag| sections.records(tag));
    if rules().count() > MOST_RULE_RECORDS || rules().map(|body| body.length()).sum::<usize>() > MOST_RULE_BYTES {
        return Err(format!(
            "its rules are over the limit of {MOST_RULE_RECORDS} records or {} MiB",
            MOST_RULE_BYTES >> 20
        ));
    }
    // Every edition since version 4 writes its scenario's record after the rules and the map.
    let last = ["GAME"].into_iter().filter(|_| version >= Some(4));
    let mut needed = RULE_SECTIONS.into_iter().chain(last).filter(|_| sections.has("BLDG"));
    match needed.find(|tag| !sections.has(tag)) {
        Some(tag) => Err(format!("is cut off: it has rules, but no section {tag}")),
        None => Ok((sections, version >= Some(FIRST_CONQUESTS_VERSION))),
    }
}
