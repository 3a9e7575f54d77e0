//! Edits to Civilization V's rules come back as a script of SQL.

use super::{game_with, level_names};
use crate::support::*;
use regent_formats::Recipe;
use regent_formats::edit::{Destination, Insertion, Proposal, RowsEdit, plan};
use regent_rules::CalendarSpan;
use regent_rules::source::{Edit, Kind};

#[test]
fn edits_come_back_as_sql_that_finds_its_layers() {
    let files = game_with(&[]);
    let path = |name| files.path().join(name).display().to_string();
    let recipe = Recipe { bases: vec![path("game")], ..Recipe::new(path("mods")) };
    let edits = vec![
        Edit { key: "HANDICAP_TYRANT.AITrainPercent".into(), old: 7, new: 60 },
        Edit { key: "HANDICAP_DUKE.AITrainPercent".into(), old: 100, new: 80 },
    ];
    let level = Insertion { name: "HANDICAP_DUKE".into(), after: "HANDICAP_PRINCE".into() };
    let proposal = Proposal::new(&recipe, &recipe.load().unwrap(), edits, true).with_level(Some(level));
    let destination = Destination { backups: path("run/backup").into(), overlay: path("run/calibrated.toml").into() };
    assert_eq!(proposal.apply(&recipe, &destination).unwrap().rules, path("run/calibrated.sql"));
    for layers in
        [&["run/calibrated.sql"][..], &["game", "run/calibrated.sql"], &["game", "mods", "run/calibrated.sql"]]
    {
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
    let destination = Destination { backups: files.path().join("backup"), overlay: files.path().join("b.sql") };
    Proposal::new(&recipe, &source, Vec::new(), true).with_rows(vec![rows]).apply(&recipe, &destination).unwrap();
    assert_eq!(value(&files.load(&["b.sql"]).unwrap(), "GAMESPEED_QUICK.GameTurnInfos"), "240:300");
    let edit = Edit { key: format!("{}.iCost", source.table(Kind::Tech)[0].name), old: 1, new: 2 };
    assert_says(&[plan(&source, &[edit]).unwrap_err()], &["part of the built-in content"]);
}
