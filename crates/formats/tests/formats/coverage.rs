//! What Regent says that it makes of each field.

use crate::support::{assert_says, builtin, compiled, overlay, shared};
use regent_rules::coverage::{FieldCoverage, Status};
use regent_rules::source::Kind;
use regent_rules::{Compiled, Source};

#[track_caller]
fn find<'c>(compiled: &'c Compiled, table: Kind, field: &str) -> &'c FieldCoverage {
    compiled.coverage.iter().find(|it| it.table == table && it.field == field).expect(field)
}

fn with_status(compiled: &Compiled, status: Status) -> Vec<String> {
    let fields = compiled.coverage.iter().filter(|field| field.status == status);
    fields.map(|field| format!("{}.{}", field.table.name(), field.field)).collect()
}

fn beyond_the_sword() -> Source {
    regent_formats::load(&shared("corpus/civ4-bts"), &[]).unwrap()
}

#[test]
fn each_kind_of_field_gets_its_status() {
    let text = "[speed.GAMESPEED_EPIC]\niCulturePercent = 150\nDescription = \"Long\"\niTides = 2\n\
                [unit.UNIT_SCOUT]\nbAlwaysHostile = 1\nbHiddenNationality = 0\n";
    let compiled = compiled(&overlay(text).unwrap());
    let said = |table, field| {
        let found = find(&compiled, table, field);
        (found.status, found.is_left_out())
    };
    assert_eq!(said(Kind::Speed, "iResearchPercent"), (Status::Simulated, false));
    assert_eq!(said(Kind::Speed, "iCulturePercent"), (Status::Dead, false));
    assert_eq!(said(Kind::Speed, "Description"), (Status::Presentation, false));
    assert_eq!(said(Kind::Speed, "iTides"), (Status::Unknown, true));
    assert_eq!(said(Kind::Unit, "bAlwaysHostile"), (Status::ExactOnly, true));
    assert_eq!(said(Kind::Unit, "bHiddenNationality"), (Status::ExactOnly, false), "a zero leaves nothing out");
    assert_eq!(find(&compiled, Kind::Speed, "iResearchPercent").records, 4);
    assert_says(&compiled.warnings, &["mine.toml:6", "GAMESPEED_EPIC.iTides: unknown field"]);
}

#[test]
fn a_name_like_a_stock_one_or_in_the_wrong_table_is_unknown() {
    let compiled = compiled(&overlay("[tech.TECH_CARTS]\niNukeRange = 1\niSpyGlass = 1\n").unwrap());
    assert_eq!(with_status(&compiled, Status::Unknown), ["tech.iNukeRange", "tech.iSpyGlass"]);
}

#[test]
fn the_built_in_has_no_unknown_or_dead_field() {
    let compiled = compiled(&builtin());
    assert_eq!([Status::Unknown, Status::Dead].map(|status| with_status(&compiled, status)), [[""; 0]; 2]);
}

/// Takes each field of a status out of every record, and sees whether the tables that a game reads have changed.
fn changes_the_rules(source: &Source, compiled: &Compiled, goes: impl Fn(&FieldCoverage) -> bool) -> bool {
    let mut stripped = source.clone();
    for field in compiled.coverage.iter().filter(|field| goes(field)) {
        for record in source.table(field.table) {
            stripped.record_mut(&record.name).unwrap().children.retain(|child| child.name != field.field);
        }
    }
    regent_rules::compile(&stripped).map_or(true, |without| without.rules.fingerprint() != compiled.rules.fingerprint())
}

#[test]
fn every_simulated_field_of_a_level_reaches_the_rules() {
    let source = builtin();
    let compiled = compiled(&builtin());
    let fields = compiled.coverage.iter().filter(|it| it.table == Kind::Level && it.status == Status::Simulated);
    let fields: Vec<_> = fields.filter(|field| field.records > 0).collect();
    assert!(fields.len() > 45);
    for field in fields {
        assert!(changes_the_rules(&source, &compiled, |other| other == field), "{}", field.field);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn no_field_of_beyond_the_sword_is_unknown_and_no_dead_one_counts() {
    let source = beyond_the_sword();
    let compiled = compiled(&source);
    assert_eq!(with_status(&compiled, Status::Unknown), [""; 0]);
    assert!(with_status(&compiled, Status::Dead).contains(&"speed.iCulturePercent".into()));
    assert!(!changes_the_rules(&source, &compiled, |it| matches!(it.status, Status::Dead | Status::Presentation)));
}

#[test]
#[ignore = "needs the reference material"]
fn only_the_handicaps_of_systems_that_the_engine_lacks_are_left_out() {
    let compiled = compiled(&beyond_the_sword());
    let left_out = compiled.coverage.iter().filter(|field| field.table == Kind::Level && field.is_left_out());
    assert_eq!(
        left_out.map(|field| field.field.as_str()).collect::<Vec<_>>(),
        ["iAIAdvancedStartPercent", "iAdvancedStartPointsMod"]
    );
}
