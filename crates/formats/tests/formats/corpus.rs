//! Real mods, against facts that were computed from their files by another program.

use crate::support::*;
use regent_rules::Source;
use regent_rules::source::{Kind, Profile};
use std::collections::BTreeMap;

fn fact(source: &Source, fact: &str) -> String {
    let count = |kind| source.table(kind).len().to_string();
    let normal = |measure: fn(i64, i64) -> i64| -> i64 {
        let rows = &source.get("GAMESPEED_NORMAL.GameTurnInfos").unwrap().children;
        let number = |row: &regent_rules::source::Node, tag| row.child(tag).unwrap().text.parse().unwrap();
        rows.iter().map(|row| measure(number(row, "iMonthIncrement"), number(row, "iTurnsPerIncrement"))).sum()
    };
    let start = || value(source, "define.START_YEAR").parse::<i64>().unwrap();
    match fact {
        "techs" => count(Kind::Tech),
        "eras" => count(Kind::Era),
        "leaders" => count(Kind::Leader),
        "handicaps" => count(Kind::Level),
        "speeds" => count(Kind::Speed),
        "units" => count(Kind::Unit),
        "buildings" => count(Kind::Building),
        "yields" => count(Kind::Yield),
        "commerces" => count(Kind::Commerce),
        "normal_turns" => normal(|_, turns| turns).to_string(),
        "start_year" => start().to_string(),
        "normal_end_year" => (start() + normal(|months, turns| months * turns) / 12).to_string(),
        "order.handicaps" => source.table(Kind::Level).iter().map(|it| &*it.name).collect::<Vec<_>>().join(" "),
        _ => match fact.strip_prefix("exists.") {
            Some(name) => u8::from(source.record(name).is_some()).to_string(),
            None => compiled(source).reading(source.get(fact).unwrap()),
        },
    }
}

#[test]
#[ignore = "needs the reference material"]
fn every_expected_fact_holds() {
    let mut sources = BTreeMap::new();
    let mut table = csv::Reader::from_path(shared("tables/civ4-import-expected.csv")).unwrap();
    for row in table.records().map(Result::unwrap) {
        let source = sources.entry(row[0].to_owned()).or_insert_with(|| corpus_mod(&row[0]));
        assert_eq!(fact(source, &row[1]), row[2], "{} {}", &row[0], &row[1]);
    }
    assert_eq!(sources.len(), 6);
}

#[test]
#[ignore = "needs the reference material"]
fn every_mod_compiles_under_its_profile() {
    for name in CORPUS_MODS {
        let expected = match name {
            "civ4-c2c" => Profile::C2c2019,
            "civ4-kmod" => Profile::KMod,
            "civ4-advciv" => Profile::AdvCiv,
            _ => Profile::Bts,
        };
        assert_eq!(compiled(&corpus_mod(name)).rules.profile, expected, "{name}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn caveman2cosmos_has_its_modules_merges_and_replacements() {
    let mut source = corpus_mod("civ4-c2c");
    let kinds = [Kind::Tech, Kind::Era, Kind::Speed, Kind::Level];
    assert_eq!(kinds.map(|kind| source.table(kind).len()), [946, 14, 9, 9]);
    // 17 more leaders and one more unit are named only by records that depend on their own type.
    assert_eq!([Kind::Leader, Kind::Unit].map(|kind| source.table(kind).len()), [119, 2077]);
    assert_eq!(value(&source, "BUILDING_OMAN_EMBASSY.iCost"), "100");
    assert_eq!(value(&source, "GAMESPEED_ETERNITY.iTrainPercent"), "1000");
    source.choose_replacements(&["GAMEOPTION_UPSCALED_BUILDING_AND_UNIT_COSTS"]);
    assert_eq!(value(&source, "GAMESPEED_ETERNITY.iTrainPercent"), "1400");
}
