//! Real rule files against their decoded values.

use super::{edit, load};
use crate::support::{compiled, shared, value};
use regent_formats::edit::plan;
use regent_rules::Source;
use regent_rules::source::{Kind, Node};

/// The count and the cost sum of a file's techs, buildings and units.
type Sums = [(usize, i32); 3];

/// Each file with its AI's level.
const FILES: [(&str, usize, Sums); 5] = [
    ("stock-conquests.biq", 2, [(83, 9258), (83, 2793), (124, 7085)]),
    ("will-to-power.biq", 3, [(83, 14079), (83, 2786), (124, 10155)]),
    ("rfre-275bc-hard.biq", 2, [(80, 46481), (191, 2865), (142, 11485)]),
    ("great-war.biq", 0, [(84, 41220), (83, 2653), (164, 12140)]),
    ("test-of-time.bix", 5, [(84, 20502), (79, 11530), (188, 5385)]),
];

fn file(name: &str) -> Source {
    regent_formats::load(&shared(&format!("corpus/civ3/{name}")), &[]).unwrap()
}

/// Holds each row of a table of levels against the rules that its `file` column names, or against the built-in.
fn check_levels(table: &str) {
    let mut rows = csv::Reader::from_path(shared(table)).unwrap();
    let header = rows.headers().unwrap().clone();
    let first = header.iter().position(|column| column == "index").unwrap();
    for row in rows.records().map(Result::unwrap) {
        let source = if first > 0 { file(&row[0]) } else { regent_formats::load("civ3", &[]).unwrap() };
        let level = &source.table(Kind::Level)[row[first].parse::<usize>().unwrap()];
        let letters = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric(), "");
        assert_eq!(letters(&level.name), letters(&row[first + 1]));
        for (column, expected) in header.iter().zip(&row).skip(first + 2) {
            assert_eq!(level.child(column).unwrap().text, expected, "{row:?}: {column}");
        }
    }
}

#[test]
#[ignore = "needs the reference material"]
fn every_level_of_every_file_and_of_the_built_in_equals_its_table() {
    check_levels("corpus/civ3/expected.csv");
    check_levels("tables/civ3-levels.csv");
}

#[test]
#[ignore = "needs the reference material"]
fn counts_and_cost_sums_are_those_decoded_apart() {
    for (name, ai_level, sums) in FILES {
        let source = file(name);
        let cost = |record: &Node| record.child("cost").unwrap().text.parse::<i32>().unwrap();
        let sum = |kind| (source.table(kind).len(), source.table(kind).iter().map(cost).sum());
        assert_eq!([Kind::Tech, Kind::Building, Kind::Unit].map(sum), sums, "{name}");
        assert_eq!(value(&source, "define.ai_level"), source.table(Kind::Level)[ai_level].name, "{name}");
        assert_eq!(compiled(&source).warnings, [], "{name}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn every_cost_of_every_file_can_be_written_back() {
    for (name, ..) in FILES {
        let source = file(name);
        let records = [Kind::Tech, Kind::Building, Kind::Unit].into_iter().flat_map(|kind| source.table(kind));
        let edits: Vec<_> =
            records.zip(1..).map(|(it, new)| edit(&source, &format!("{}.cost", it.name), new)).collect();
        let after = load(&plan(&source, &edits).unwrap()[0].after).unwrap();
        assert_eq!(compiled(&after).rules.fingerprint(), compiled(&source.edited(&edits).unwrap()).rules.fingerprint());
        let undone: Vec<_> = edits.iter().map(|it| edit(&after, &it.key, it.old)).collect();
        let unchanged = plan(&source, &[edit(&source, &edits[0].key, edits[0].old)]).unwrap();
        assert!(plan(&after, &undone).unwrap()[0].after == unchanged[0].after, "{name}: other bytes changed");
    }
}
