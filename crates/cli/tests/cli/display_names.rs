//! People see the names that a mod gives its records, and can type them. JSON keeps the types.

use crate::common::{Run, assert_has, folder_with, regent_in};
use std::path::Path;
use tempfile::TempDir;

const ERAS: &str = "[era.ERA_ANCIENT]\nDescription = \"Dawn\"\n[era.ERA_CLASSICAL]\nDescription = \"Ancient\"\n";

fn text_file(entries: &[(&str, &str)]) -> String {
    let entry = |(tag, languages): &(&str, &str)| format!("<TEXT><Tag>{tag}</Tag>{languages}</TEXT>\n");
    format!("<Civ4GameText>\n{}</Civ4GameText>\n", entries.iter().map(entry).collect::<String>())
}

/// Two mods over the built-in, of which the higher renames a level again.
fn mods() -> TempDir {
    let keys = "format = 1\nextends = \"civ4\"\n[level.HANDICAP_DEITY]\nDescription = \"TXT_KEY_HARD\"\n\
        [level.HANDICAP_PRINCE]\nDescription = \"TXT_KEY_MILD\"\n[level.HANDICAP_MONARCH]\nDescription = \"TXT_KEY_LOST\"\n\
        [era.ERA_CLASSICAL]\nDescription = \"TXT_KEY_BRONZE\"\n";
    let lower = text_file(&[
        ("TXT_KEY_HARD", "<English>Overruled</English>"),
        ("TXT_KEY_MILD", "<French><Text>Élève:Élèves</Text><Gender>Male</Gender></French>"),
        ("TXT_KEY_BRONZE", "<English>Bronze &amp; Iron</English>"),
    ]);
    let higher = text_file(&[("TXT_KEY_HARD", "<German>Gottkönig</German><English>[ICON_STAR]God-King</English>")]);
    folder_with(&[
        ("keys.toml", keys),
        ("lower/Assets/XML/Text/Z.xml", &lower),
        ("mod/Assets/XML/Text/A.xml", &higher),
        ("eras.toml", &format!("format = 1\nextends = \"civ4\"\n{ERAS}")),
    ])
}

fn on_mod(folder: &Path, arguments: &[&str]) -> Run {
    regent_in(folder, &[arguments, &["--base", "keys.toml", "--base", "lower", "--rules", "mod"]].concat())
}

#[test]
fn text_files_name_the_levels() {
    let folder = mods();
    let text = on_mod(folder.path(), &["levels"]).text();
    assert_has(&text, &["God-King", "Élève", "Monarch"]);
    assert!(!text.contains("Deity") && !text.contains("Overruled") && !text.contains("Élèves"), "{text}");
    for (typed, level) in [("god king", "HANDICAP_DEITY"), ("ÉLÈVE", "HANDICAP_PRINCE"), ("deity", "HANDICAP_DEITY")]
    {
        assert_eq!(on_mod(folder.path(), &["levels", typed, "--json"]).json()["levels"][0]["name"], level);
    }
}

#[test]
fn a_run_and_its_report_use_the_names() {
    let folder = mods();
    let table = ["--games", "1", "--turns", "3", "--world", "duel", "--level", "God-King", "--out", "run"];
    let text = on_mod(folder.path(), &[&["simulate", "--until", "Bronze & Iron"], &table[..]].concat()).text();
    assert_has(&text, &["God-King", "Bronze & Iron"]);
    let read = |name: &str| std::fs::read_to_string(folder.path().join("run").join(name)).unwrap();
    assert_has(&read("report.html"), &["God-King", "Bronze &amp; Iron"]);
    assert!(read("result.json").contains("HANDICAP_DEITY") && !read("result.json").contains("God-King"));
}

#[test]
fn a_name_that_fits_two_records_is_refused_unless_it_is_spelled_as_shown() {
    let folder = mods();
    let ask = |era: &str| {
        let question = ["explain", "growth_threshold", "pop=1", era, "--rules", "eras.toml", "--json"];
        regent_in(folder.path(), &question)
    };
    assert_eq!(ask("era=Ancient").json()["inputs"]["era"], "ERA_CLASSICAL");
    assert_eq!(ask("era=dawn").json()["inputs"]["era"], "ERA_ANCIENT");
    ask("era=ancient").refuses(&["ERA_ANCIENT", "ERA_CLASSICAL"]);
}

#[test]
fn a_copied_level_does_not_take_the_name_of_its_model() {
    let rules = "format = 1\nextends = \"civ4\"\n[level.HANDICAP_PRINCE]\nDescription = \"Duke\"\n\
        [level.HANDICAP_EARL]\ninsert_after = \"HANDICAP_PRINCE\"\n";
    let folder = folder_with(&[("mine.toml", rules)]);
    let text = regent_in(folder.path(), &["levels", "earl", "--rules", "mine.toml"]).text();
    assert!(text.contains("Earl") && !text.contains("Duke"), "{text}");
}
