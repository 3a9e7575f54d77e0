//! The engine and the AI must play any mod, so they may know no type by name.

use regent_rules::source::Kind;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

#[test]
fn no_stock_type_is_named_in_the_game_or_the_ai() {
    let stock = regent_formats::load("civ4", &[]).unwrap();
    let records = Kind::ALL.iter().flat_map(|&kind| stock.table(kind));
    let prefixes: BTreeSet<&str> = records.filter_map(|record| Some(record.name.split_once('_')?.0)).collect();
    assert!(["LEADER", "TECH", "HANDICAP"].iter().all(|prefix| prefixes.contains(prefix)));

    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let [game, ai, rules] = ["game", "ai", "rules"].map(|name| sources(&crates.join(name).join("src")));
    // A constant such as TECH_ROLL only looks like a type.
    let declarations = game.iter().chain(&ai).chain(&rules).flat_map(|(_, text)| text.split("const ").skip(1));
    let constants: BTreeSet<&str> = declarations.filter_map(|rest| words(rest).next()).collect();
    let is_type = |word: &&str| {
        let is_stock = stock.record(word).is_some();
        word.split_once('_').is_some_and(|it| prefixes.contains(it.0) && (is_stock || !constants.contains(word)))
    };
    let named = game.iter().chain(&ai).flat_map(|(path, text)| words(text).filter(is_type).map(move |it| (path, it)));
    assert_eq!(named.collect::<Vec<_>>(), []);
}
