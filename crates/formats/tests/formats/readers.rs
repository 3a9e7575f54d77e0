//! Each reader as a function of bytes, for the property tests and for the fuzz targets in `fuzz/`.
//!
//! A reader may refuse its input. It may not panic, and what it reads it must be able to edit and to keep.

use crate::files::Files;
use regent_formats::knobs::{Dialect, KnobFile};
use regent_formats::typed::{self, TableFile};
use regent_formats::{edit, logs, snapshot, text};
use regent_rules::source::{Edit, Kind};
use regent_rules::{Fault, Source, compile};
use std::path::Path;

const GAME: &str = include_str!("samples/native/game.toml");
const CIV5_FILE: &str = "game/Assets/Gameplay/XML/Levels.xml";
const CIV5_GAME: &[u8] = include_bytes!("samples/civ5_xml/levels.xml");

/// Says whether the input was accepted. Its samples are in the folder of its name.
pub type Reader = fn(&[u8]) -> bool;

pub const READERS: [(&str, Reader); 11] = [
    ("biq", biq),
    ("civ4_xml", civ4_xml),
    ("civ5_modinfo", civ5_modinfo),
    ("civ5_sql", civ5_sql),
    ("civ5_xml", civ5_xml),
    ("knobs", knobs),
    ("log", log),
    ("native", native),
    ("overrides", overrides),
    ("snapshot", kept_rules),
    ("table", table),
];

fn exercise(source: Result<Source, Fault>) -> bool {
    let Ok(source) = source else { return false };
    let records = [Kind::Define, Kind::Level, Kind::Tech].into_iter().filter_map(|kind| source.table(kind).last());
    for (record, field) in records.flat_map(|record| record.children.iter().take(4).map(move |it| (record, it))) {
        let Ok(old) = field.text.parse() else { continue };
        let planned = edit::plan(&source, &[Edit { key: format!("{}.{}", record.name, field.name), old, new: 7 }]);
        edit::unified_diff(&source, &planned.unwrap_or_default());
    }
    snapshot::to_bytes(&source).unwrap();
    drop(compile(&source));
    true
}

fn biq(bytes: &[u8]) -> bool {
    exercise(Files::new(&[("rules.biq", bytes)]).load(&["rules.biq"]))
}

/// The bytes are the file of techs or of defines, and then a module that merges into it.
fn civ4_xml(bytes: &[u8]) -> bool {
    let is_of_defines = text::decode(bytes).contains("<Define>");
    let name = if is_of_defines { "GlobalDefines.xml" } else { "CIV4TechInfos.xml" };
    let main = format!("mod/Assets/XML/{}{name}", if is_of_defines { "" } else { "Technologies/" });
    let control = "<R><DefaultConfiguration>A</DefaultConfiguration><ConfigurationInfos><C><Type>A</Type><Modules>\
        <M><Directory>m</Directory><bLoad>1</bLoad></M></Modules></C></ConfigurationInfos></R>";
    let folder = Files::new(&[
        ("game.toml", GAME.as_bytes()),
        (&main, bytes),
        (&format!("mod/Assets/Modules/m/M_{name}"), bytes),
        ("mod/Assets/Modules/MLF_CIV4ModularLoadingControls.xml", control.as_bytes()),
    ]);
    exercise(folder.load(&["game.toml", "mod"]))
}

/// Over small rules of their own, since the built-in takes long to read.
fn civ5(name: &str, bytes: &[u8], layers: &[&str]) -> bool {
    let base = GAME.replace("format = 1", "format = 1\nprofile = \"vp-2020\"");
    let files = [("vp.toml", base.as_bytes()), (CIV5_FILE, CIV5_GAME), (name, bytes)];
    exercise(Files::new(&files).load(&[&["vp.toml", "game"], layers].concat()))
}

fn civ5_modinfo(bytes: &[u8]) -> bool {
    civ5("mod.modinfo", bytes, &["mod.modinfo"])
}

/// The text may name no other layer, which could be any file of this machine.
fn civ5_sql(bytes: &[u8]) -> bool {
    !text::decode(bytes).contains("Regent base") && civ5("mod.sql", bytes, &["mod.sql"])
}

fn civ5_xml(bytes: &[u8]) -> bool {
    civ5(CIV5_FILE, bytes, &[])
}

fn knobs(bytes: &[u8]) -> bool {
    let folder = Files::new(&[("values", bytes)]);
    let edit = |dialect| {
        let file = KnobFile::read(&folder.path().join("values"), dialect).ok()?;
        for key in file.values().into_keys().take(3).chain(["added".into(), "rulesetdir".into()]) {
            let Ok(edited) = file.edited(&[Edit { key: key.clone(), old: 0, new: 7 }]) else { continue };
            assert_eq!(edited.get(&key), Some("7"), "{key} in {:?}", edited.text);
            edited.bytes();
        }
        Some(())
    };
    [Dialect::Pairs, Dialect::Freeciv].map(edit) == [Some(()); 2]
}

fn log(bytes: &[u8]) -> bool {
    struct Dotted;
    impl logs::table::Vocabulary for Dotted {
        fn is_key(&self, heading: &str) -> bool {
            heading.contains('.')
        }

        fn is_era(&self, heading: &str) -> bool {
            heading == "noon"
        }
    }
    match logs::read(&Files::new(&[("log", bytes)]).path().join("log")) {
        Ok(logs::Log::Table(file)) => logs::table::games(&file, &Dotted).is_ok(),
        log => log.is_ok(),
    }
}

/// The text may extend no other file, which could be any of this machine.
fn native(bytes: &[u8]) -> bool {
    !text::decode(bytes).contains("extends") && exercise(Files::new(&[("rules.toml", bytes)]).load(&["rules.toml"]))
}

/// `KEY=VALUE` on each line.
fn overrides(bytes: &[u8]) -> bool {
    static RULES: std::sync::OnceLock<Source> = std::sync::OnceLock::new();
    let load = || Files::new(&[("game.toml", GAME.as_bytes())]).load(&["game.toml"]).unwrap();
    let mut source = RULES.get_or_init(load).clone();
    let text = text::decode(bytes);
    let mut settings = text.lines().filter_map(|line| line.split_once('='));
    let all_hold =
        settings.all(|(key, value)| source.set(key, value).is_ok() && source.get(key).map(|it| it.display()).is_ok());
    exercise(Ok(source)) && all_hold
}

fn kept_rules(bytes: &[u8]) -> bool {
    snapshot::from_bytes(bytes, Path::new("rules.json")).is_ok_and(|source| compile(&source).is_ok())
}

fn table(bytes: &[u8]) -> bool {
    let Ok(file) = TableFile::read(&Files::new(&[("table", bytes)]).path().join("table")) else { return false };
    assert!(file.loose_rows(10).unwrap_or_default().iter().all(|(_, row)| !row.cells.is_empty()));
    let Ok(Some(sheet)) = file.sheet(|cells| cells.len() > 2) else { return false };
    for cell in sheet.rows.iter().flat_map(|row| &row.cells) {
        assert!(typed::quantity(cell).into_iter().chain(typed::decimal(cell)).all(f64::is_finite), "{cell}");
        assert!(typed::marked_year(cell).is_none_or(|year| typed::year(cell) == Ok(year)), "{cell}");
    }
    true
}
