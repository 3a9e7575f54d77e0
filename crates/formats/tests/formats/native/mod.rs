//! The native format.

mod overrides;

use crate::support::*;
use regent_rules::*;

const SAMPLE: &str = include_str!("../fixtures/format-1.toml");

fn load(bytes: impl AsRef<[u8]>) -> Result<Source, Fault> {
    Files::new(&[("mine.toml", bytes)]).load(&["mine.toml"])
}

#[test]
fn a_file_of_format_1_keeps_its_meaning() {
    let Compiled { rules, warnings, .. } = compiled(&load(SAMPLE).unwrap());
    let [rope, keels, tar] = ["rope", "keels", "tar"].map(|name| rules.techs.find(name).unwrap());
    let calendar = |speed: &Speed| speed.calendar.iter().map(|it| (it.months_per_turn, it.turns)).collect::<Vec<_>>();
    assert_eq!(warnings, []);
    assert_eq!(rules.defines.start_year, -1200);
    assert_eq!(rules.levels[rules.standard.level].free_techs, [rope]);
    assert_eq!(rules.speeds.values().map(calendar).collect::<Vec<_>>(), [vec![(120, 80), (12, 45)], vec![(240, 60)]]);
    assert_eq!(rules.worlds[rules.standard.world].grid_width, 8);
    assert_eq!(rules.terrains[rules.geography.lush].ground.yields, Yields::of_tile([2, 1, 0]));
    let (_, burning) = rules.builds[BuildId::new(0)].clearings[0];
    assert_eq!((burning.tech, burning.work, burning.hammers, burning.removes), (Some(tar), 150, 12, true));

    let techs = rules.techs.values().map(|tech| (tech.cost, tech.era.index(), tech.tradable));
    assert_eq!(techs.collect::<Vec<_>>(), [(40, 0, false), (310, 1, true), (75, 0, false)]);
    assert_eq!((&rules.techs[keels].needs_all, &rules.techs[tar].needs_one), (&vec![rope, tar], &vec![rope]));
    let flavors = |tech: TechId| [0, 1].map(|flavor| lookup(&rules.techs[tech].flavors.0, FlavorId::new(flavor)));
    assert_eq!([rope, keels, tar].map(flavors), [[None, None], [Some(9), Some(1)], [Some(5), Some(1)]]);
}

#[test]
fn every_value_knows_its_file_line_and_bytes() {
    let source = load(SAMPLE).unwrap();
    assert_place(&source, "TECH_KEELS.iCost", "mine.toml:72");
    assert_place(&source, "TECH_KEELS.Flavors.FLAVOR_SEA", "mine.toml:75");
    assert_place(&source, "TECH_KEELS.Flavors.FLAVOR_HEARTH", "mine.toml:69");
    assert_place(&source, "GAMESPEED_STEADY.GameTurnInfos.1.iTurnsPerIncrement", "mine.toml:35");
    assert_eq!(bytes_of(&source, "define.START_YEAR"), b"-1_200");
    assert_eq!(bytes_of(&source, "BUILD_BURN.FeatureStructs.FEATURE_GORSE.iTime"), b"150");
    let builtin = builtin();
    assert!(builtin.place(builtin.get("TECH_CARTS.iCost").unwrap()).file.starts_with("built-in civ4/"));
}

#[test]
fn encodings_and_line_ends_change_no_value_and_no_place() {
    let expected = compiled(&load(SAMPLE).unwrap()).rules.fingerprint();
    let saved = [
        format!("\u{feff}{SAMPLE}").into_bytes(),
        SAMPLE.replace('\n', "\r\n").into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into_owned(),
    ];
    for bytes in saved {
        let source = load(bytes).unwrap();
        assert_eq!(compiled(&source).rules.fingerprint(), expected);
        assert_eq!(value(&source, "TECH_ROPE.Description"), "Tau och tåg");
        assert_place(&source, "TECH_KEELS.iCost", "mine.toml:72");
        assert_eq!(bytes_of(&source, "TECH_KEELS.iCost"), b"310");
    }
}

#[test]
fn a_file_changes_only_what_it_names_in_the_rules_that_it_extends() {
    let middle = "format = 1\nextends = \"../base.toml\"\n[tech.TECH_KEELS]\niCost = 1\nAndPreReqs = [\"TECH_TAR\"]\n";
    let top = "format = 1\nextends = \"mods/middle.toml\"\n[tech.TECH_KEELS]\niCost = 2\nFlavors.FLAVOR_HEARTH = 7\n\
               [tech.TECH_TAR]\nFlavors = []\n[tech.TECH_CHARTS]\nEra = \"ERA_SAIL\"\niCost = 3\n";
    let files = Files::new(&[("base.toml", SAMPLE), ("mods/middle.toml", middle), ("top.toml", top)]);
    let source = files.load(&["top.toml"]).unwrap();
    assert_place(&source, "TECH_KEELS.iCost", "top.toml:4");
    assert_place(&source, "TECH_KEELS.AndPreReqs", "middle.toml:5");
    assert_place(&source, "TECH_KEELS.Era", "base.toml:67");
    assert_eq!(value(&source, "TECH_KEELS.AndPreReqs"), "TECH_TAR", "a list replaces a list");
    assert_eq!(value(&source, "TECH_KEELS.Flavors"), "FLAVOR_SEA:9,FLAVOR_HEARTH:7", "a table merges by key");
    assert_eq!(value(&source, "TECH_TAR.Flavors"), "");
    let rules = compiled(&source).rules;
    let techs = rules.techs.values().map(|tech| (tech.cost, tech.tradable));
    assert_eq!(techs.collect::<Vec<_>>(), [(40, false), (2, true), (75, false), (3, false)], "defaults stay in a file");
}

#[test]
fn a_slip_in_a_name_is_pointed_out() {
    let warnings = |text| compiled(&overlay(text).unwrap()).warnings;
    assert_says(&warnings("[tech.TECH_CARTS]\niCots = 5\n"), &["mine.toml:4", "did you mean iCost?"]);
    assert_says(&warnings("[level.HANDICAP_DIETY]\niGold = 5\n"), &["mine.toml:3", "did you mean HANDICAP_DEITY?"]);
    let in_entry = "[build.BUILD_MINE]\nFeatureStructs.FEATURE_FOREST = { iTiem = 5 }\n";
    assert_says(&warnings(in_entry), &["mine.toml:4", "did you mean iTime?"]);
    assert_refused(overlay("[tech.TECH_CARTS]\nOrPreReqs = [\"TECH_FARMNG\"]\n"), &["mine.toml:4", "TECH_FARMING?"]);
}

#[test]
fn a_bad_header_is_refused() {
    assert_refused(load(""), &["mine.toml:1", "no format version"]);
    assert_refused(load("\nformat = 2\n"), &["mine.toml:2", "format 1 only"]);
    assert_refused(load("format = \"1\"\n"), &["mine.toml:1", "without quotes"]);
    assert_refused(load("format = 1\nextends = \"civ5\"\n"), &["mine.toml:2", "does not exist", "civ4"]);
    assert_refused(load("format = 1\nextends = 4\n"), &["mine.toml:2", "a name or a path"]);
    assert_refused(load("format = 1\nprofile = \"bst\"\n"), &["mine.toml:2", "did you mean bts?"]);
    assert_refused(load("format = 1\n"), &["mine.toml", "only part of a game", "extends"]);
}

#[test]
fn broken_toml_gives_its_line_and_cause() {
    let bad_field = |line: &str, cause: &str| {
        assert_refused(overlay(&format!("[tech.TECH_CARTS]\n{line}\n")), &["mine.toml:4", cause]);
    };
    bad_field("Era = ERA_ANCIENT", "must be quoted");
    bad_field("[tech.TECH_CARTS]", "duplicate key");
    bad_field("iCost =\u{a0}5", "U+00A0: write a plain space");
    bad_field("iCost = \u{2212}5", "write a plain minus");
    bad_field("Era = \u{201c}ERA_ANCIENT\u{201d}", "write a straight quote");
    bad_field("iCost = 1.250", "whole number");
    bad_field("iCost = [5]", "found a list");
    bad_field("iCost = 3000000000", "32 bits");
    bad_field("Era = \"NONE\"", "must name a known era");
    assert_refused(overlay("tech = 5\n"), &["mine.toml:3", "must be a table"]);
    assert_refused(overlay("[unit.TECH_CARTS]\n"), &["mine.toml:3", "already names a record of [tech]"]);
    assert_refused(overlay("[tech.\"A B\"]\n"), &["mine.toml:3", "cannot name a record"]);
    assert_refused(overlay("[tech.TECH_DEFAULTS]\niCost = 5\n"), &["mine.toml:4", "cannot have a default"]);
}
