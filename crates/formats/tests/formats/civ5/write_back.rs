//! Edits to Civilization V's rules come back as a script of SQL.

use super::{game_with, level_names};
use crate::support::*;
use regent_formats::Recipe;
use regent_formats::edit::{Insertion, Places, Proposal, RowsEdit, plan, plan_with_level, set_values};
use regent_rules::CalendarSpan;
use regent_rules::source::{Edit, Kind};

#[test]
fn edits_come_back_as_a_mod_that_finds_its_layers() {
    let files = game_with(&[]);
    let path = |name| files.path().join(name).display().to_string();
    let recipe = Recipe { bases: vec![path("game")], ..Recipe::new(path("mods")) };
    let edits = vec![
        Edit { key: "HANDICAP_TYRANT.AITrainPercent".into(), old: 7, new: 60 },
        Edit { key: "HANDICAP_DUKE.AITrainPercent".into(), old: 100, new: 80 },
    ];
    let level = Insertion::new("HANDICAP_DUKE", "HANDICAP_PRINCE");
    let proposal = Proposal::new(&recipe, &recipe.load().unwrap(), edits, true).with_level(Some(level));
    let places = Places { here: None, backups: None, overlay: path("run/calibrated.toml").into() };
    assert_eq!(proposal.write(&recipe, &places).unwrap().rules, path("run/calibrated"));
    for layers in [&["run/calibrated"][..], &["game", "run/calibrated"], &["game", "mods", "run/calibrated"]] {
        let source = files.load(layers).unwrap();
        assert_eq!(level_names(&source), ["CHIEFTAIN", "PRINCE", "DUKE", "TYRANT", "AI_DEFAULT"]);
        assert_eq!(["TYRANT", "DUKE"].map(|it| value(&source, &format!("HANDICAP_{it}.AITrainPercent"))), ["60", "80"]);
        assert_eq!(source.warnings, []);
    }
}

#[test]
fn a_calendar_can_be_edited_and_the_built_in_content_cannot() {
    let files = Files::new(&[("a.sql", "")]);
    let recipe = Recipe::new(files.path().join("a.sql").display().to_string());
    let source = recipe.load().unwrap();
    let rows = RowsEdit { speed: "GAMESPEED_QUICK".into(), rows: vec![CalendarSpan::new(240, 0, 300)] };
    let places = Places { here: None, backups: None, overlay: files.path().join("b.sql") };
    Proposal::new(&recipe, &source, Vec::new(), true).with_rows(vec![rows]).write(&recipe, &places).unwrap();
    assert_eq!(value(&files.load(&["b.sql"]).unwrap(), "GAMESPEED_QUICK.GameTurnInfos"), "240:300");
    let edit = Edit { key: format!("{}.iCost", source.table(Kind::Tech)[0].name), old: 1, new: 2 };
    assert_says(&[plan(&source, &[edit]).unwrap_err()], &["part of the built-in content"]);
}

const BONUSES: &str = "ALTER TABLE HandicapInfos ADD UnitSupplyBase DEFAULT 4;
INSERT INTO HandicapInfo_AIFreeTechs VALUES ('HANDICAP_KING', 'TECH_KNOTS');
INSERT INTO HandicapInfo_AIDifficultyBonus VALUES
    ('HANDICAP_KING', 'ERA_ANCIENT', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 40),
    ('HANDICAP_EMPEROR', 'ERA_ANCIENT', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 100),
    ('HANDICAP_EMPEROR', 'ERA_MODERN', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 30);";

/// Writes the files that a level between King and Emperor adds to the rules.
fn insert_duke(files: &Files, rules: &str) {
    let level = Insertion::new("HANDICAP_GRAND_DUKE", "HANDICAP_KING");
    for change in plan_with_level(&files.load(&[rules]).unwrap(), &[], Some(&level)).unwrap() {
        regent_formats::store::write(&files.path().join(change.relative), &change.after).unwrap();
    }
}

fn amounts(source: &regent_rules::Source) -> [String; 2] {
    [0, 1].map(|row| value(source, &format!("HANDICAP_GRAND_DUKE.AIDifficultyBonus.{row}.Amount")))
}

#[test]
fn a_new_level_comes_as_a_mod_with_its_own_text_and_a_bonus_between_its_neighbours() {
    let probe = "UPDATE HandicapInfos SET
        Help = (SELECT Text FROM Language_en_US WHERE Tag = Help),
        Description = (SELECT Text FROM Language_en_US WHERE Tag = Description),
        Gold = (SELECT count(*) FROM HandicapInfo_AIFreeTechs WHERE HandicapType = Type);";
    let files = Files::new(&[("vp.sql", BONUSES), ("copy.sql", BONUSES), ("probe.sql", probe)]);
    insert_duke(&files, "vp.sql");
    for layers in [&["calibrated"][..], &["vp.sql", "calibrated"], &["copy.sql", "calibrated"]] {
        let source = files.load(layers).unwrap();
        assert_eq!(amounts(&source), ["70", "15"]);
        assert_eq!(source.warnings, []);
    }
    let probed = files.load(&["calibrated", "probe.sql"]).unwrap();
    assert_eq!(
        ["Description", "Help", "Gold"].map(|it| value(&probed, &format!("HANDICAP_GRAND_DUKE.{it}"))),
        ["Grand Duke", "Harder than King, and easier than Emperor.", "1"]
    );

    let read = |name: &str| std::fs::read_to_string(files.path().join("calibrated").join(name)).unwrap();
    let manifest = read("calibrated.modinfo");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let first_in =
        |list| manifest.descendants().find(|it| it.has_tag_name(list)).unwrap().first_element_child().unwrap();
    assert_eq!(first_in("Dependencies").attribute("id"), Some("8411a7a8-dad3-4622-a18e-fcc18324c799"));
    assert_eq!(first_in("Files").attribute("md5"), Some(&*format!("{:X}", md5::compute(read("calibrated.sql")))));
    assert!(uuid::Uuid::try_parse(manifest.root_element().attribute("id").unwrap()).is_ok());
}

#[test]
fn a_native_files_new_level_has_the_same_bonus_and_a_stored_one_keeps_its_copy() {
    let level = |name: &str, rows: &[(&str, i32)]| {
        let row = |(era, amount): &(&str, i32)| {
            format!(
                "{{ EraType = 'ERA_{era}', HistoricEventType = 'HISTORIC_EVENT_WON_WAR', YieldType = 'YIELD_GOLD', Amount = {amount} }},"
            )
        };
        format!(
            "[level.HANDICAP_{name}]\nUnitSupplyBase = 4\nAIDifficultyBonus = [{}]\n",
            rows.iter().map(row).collect::<String>()
        )
    };
    let levels = level("KING", &[("ANCIENT", 40)]) + &level("EMPEROR", &[("ANCIENT", 100), ("MODERN", 30)]);
    let files = Files::new(&[("a.toml", format!("format = 1\nextends = 'vp'\nprofile = 'vp-5'\n{levels}"))]);
    let mut copied = files.load(&["a.toml"]).unwrap();
    let stored: Insertion = serde_json::from_str(r#"{"name": "HANDICAP_DUKE", "after": "HANDICAP_KING"}"#).unwrap();
    stored.set(&mut copied).unwrap();
    assert_eq!(value(&copied, "HANDICAP_DUKE.AIDifficultyBonus"), value(&copied, "HANDICAP_KING.AIDifficultyBonus"));
    insert_duke(&files, "a.toml");
    assert_eq!(amounts(&files.load(&["a.toml"]).unwrap()), ["70", "15"]);
}

#[test]
fn typed_values_gather_in_one_mod() {
    let files =
        Files::new(&[("a.sql", "CREATE TABLE Resources(Type, Happiness); INSERT INTO Resources VALUES ('EELS', 1);")]);
    let places = Places { here: None, backups: None, overlay: files.path().join("My mod") };
    for setting in ["HANDICAP_DEITY.AITrainPercent=44", "EELS.Happiness=3"] {
        let rules = files.path().join("a.sql").display().to_string();
        set_values(&Recipe { overrides: vec![setting.into()], ..Recipe::new(rules) }, &places).unwrap();
    }
    let source = files.load(&["My mod"]).unwrap();
    assert_eq!(value(&source, "HANDICAP_DEITY.AITrainPercent"), "44");
    assert_eq!(source.real_value("EELS.Happiness").unwrap().text, "3");
    let read = |name: &str| std::fs::read_to_string(places.overlay.join(name)).unwrap();
    assert!(read("calibrated.modinfo").contains(&format!("{:X}", md5::compute(read("calibrated.sql")))));
}

#[test]
fn a_text_and_a_calendar_are_written_too() {
    let files =
        Files::new(&[("a.sql", "CREATE TABLE Resources(Type, Icon); INSERT INTO Resources VALUES ('EELS', 'x');")]);
    let places = Places { here: None, backups: None, overlay: files.path().join("b.sql") };
    let overrides = ["EELS.Icon=it's'); --", "GAMESPEED_QUICK.GameTurnInfos=240:100,12:50"].map(String::from).into();
    set_values(&Recipe { overrides, ..Recipe::new(files.path().join("a.sql").display().to_string()) }, &places)
        .unwrap();
    let source = files.load(&["b.sql"]).unwrap();
    assert_eq!(source.real_value("EELS.Icon").unwrap().text, "it's'); --");
    assert_eq!(value(&source, "GAMESPEED_QUICK.GameTurnInfos"), "240:100,12:50");
}
