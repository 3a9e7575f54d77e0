//! The real game and mods.

use crate::support::*;
use regent_rules::Source;
use regent_rules::source::{Kind, Node, Profile};

const MERGED: &str = "corpus/civ5-merged/vp-5.1.4.sqlite";

fn read(rules: &str, bases: &[&str]) -> Source {
    regent_formats::load(&shared(rules), &bases.iter().map(|base| shared(base)).collect::<Vec<_>>()).unwrap()
}

/// Every value of a table, but for the ids, which depend on the order of the core's files.
fn values(records: &[Node]) -> std::collections::BTreeSet<String> {
    let fields = records.iter().flat_map(|record| record.children.iter().map(move |field| (record, field)));
    let fields = fields.filter(|(_, field)| field.name != "ID" && !field.display().is_empty());
    fields.map(|(record, field)| format!("{}.{} = {}", record.name, field.name, field.display())).collect()
}

#[test]
#[ignore = "needs the reference material"]
fn the_mods_over_the_game_give_the_merged_database() {
    let built = read("corpus/civ5-vp-5.1.4", &["corpus/civ5-bnw"]);
    let merged = read(MERGED, &[]);
    assert_eq!((built.profile, &built.warnings[..]), (Profile::Vp5, &[][..]));
    let bonuses = built.table(Kind::Level).iter().filter_map(|level| level.child("AIDifficultyBonus"));
    assert_eq!(bonuses.map(|list| list.children.len()).sum::<usize>(), 1680);
    for &kind in Kind::ALL {
        let [ours, theirs] = [&built, &merged].map(|source| values(source.real_table(kind)));
        // The snapshot holds `<UnitType/>` as empty text, so it kept rows that the mod deletes as NULL.
        let differing = ours
            .symmetric_difference(&theirs)
            .filter(|it| !it.starts_with("CIVILIZATION_BARBARIAN.UnitClassOverrides"));
        assert_eq!(differing.take(10).collect::<Vec<_>>(), [""; 0], "{kind:?}");
    }
    let counts = [Kind::Level, Kind::Tech, Kind::Building, Kind::Unit, Kind::Policy, Kind::Leader];
    assert_eq!(counts.map(|kind| built.real_table(kind).len()), [9, 82, 267, 215, 116, 44]);
    assert_eq!(compiled(&built).rules.techs.values().count(), 82);
}

#[test]
#[ignore = "needs the reference material"]
fn the_difficulty_file_of_2020_differs_from_the_built_in_in_one_column() {
    let built_in = values(regent_formats::load("vp", &[]).unwrap().table(Kind::Level));
    for bases in [&[][..], &["corpus/civ5-bnw"]] {
        let source = read("corpus/civ5-vp-2020/DifficultyMod.xml", bases);
        assert_eq!(compiled(&source).warnings, []);
        let own = values(source.table(Kind::Level));
        let differing: Vec<&String> = built_in.difference(&own).collect();
        assert!(differing.len() >= 8 && differing.iter().all(|it| it.contains("AIDeclareWarProb")), "{differing:?}");
    }
    assert_says(&compiled(&read("corpus/civ5-vp-2018/DifficultyMod.xml", &[])).warnings, &["before 2020"]);
}

#[test]
#[ignore = "needs the reference material"]
fn a_cut_damaged_or_foreign_database_is_refused() {
    let whole = std::fs::read(shared(MERGED)).unwrap();
    let refusal =
        |bytes: &[u8], cause| assert_refused(Files::new(&[("a.db", bytes)]).load(&["a.db"]), &["a.db", cause]);
    for length in [50, 4096, whole.len() / 2, whole.len() - 1] {
        refusal(&whole[..length], "cut off");
    }
    let mut damaged = whole.clone();
    damaged[whole.len() / 2..].fill(0xee);
    refusal(&damaged, "damaged");
    let mut foreign = whole.clone();
    for at in (0..whole.len()).filter(|&at| whole[at..].starts_with(b"HandicapInfos")) {
        foreign[at] = b'X';
    }
    refusal(&foreign, "no table HandicapInfos");
}
