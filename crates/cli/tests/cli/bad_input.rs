//! Bad input gets status 2, its file, line and cause, and the nearest valid name. Nothing is written.

use crate::common::{contents, folder_with, regent_in};
use crate::toy::{TECH_FILE, TOY, tech_xml};

const PLAYING: &[&[&str]] = &[&["bench"], &["simulate"]];
const READING: &[&[&str]] = &[&["inspect"], &["inspect", "--json"], &["explain", "game_length"]];

#[track_caller]
fn check(commands: &[&[&str]], files: &[(&str, &str)], flags: &[&str], message: &[&str]) {
    let folder = folder_with(files);
    let before = contents(folder.path());
    for command in commands {
        regent_in(folder.path(), &[command, flags].concat()).refuses(message);
        assert_eq!(contents(folder.path()), before, "{command:?} wrote something");
    }
}

#[track_caller]
fn bad_rules(files: &[(&str, &str)], flags: &[&str], message: &[&str]) {
    check(&[READING, PLAYING].concat(), files, flags, message);
}

#[track_caller]
fn bad_overlay(text: &str, message: &[&str]) {
    bad_rules(&[("mine.toml", &format!("format = 1\nextends = \"civ4\"\n{text}"))], &["--rules", "mine.toml"], message);
}

#[track_caller]
fn bad_tech(fields: &str, message: &[&str]) {
    bad_rules(&[(TECH_FILE, &tech_xml(fields))], &["--rules", "mod", "--base", TOY], message);
}

#[track_caller]
fn bad_table(flags: &str, message: &[&str]) {
    check(PLAYING, &[], &flags.split(' ').collect::<Vec<_>>(), message);
}

#[test]
fn a_missing_folder_is_refused() {
    bad_rules(&[("my-mod/notes.txt", "")], &["--rules", "my-mdo"], &["my-mdo: no such folder", "did you mean my-mod?"]);
    bad_rules(&[], &["--base", "nowhere/at/all"], &["nowhere/at/all: no such folder"]);
    bad_rules(&[], &["--rules", "civ44"], &["did you mean civ4?"]);
}

#[test]
fn a_folder_that_is_not_a_whole_game_is_refused() {
    bad_rules(&[("mod/notes.txt", "")], &["--rules", "mod"], &["mod: ", "Assets"]);
    bad_rules(&[(TECH_FILE, &tech_xml(""))], &["--rules", "mod"], &["mod: ", "missing", "--base"]);
}

#[test]
fn broken_xml_is_refused() {
    bad_tech("<iCost>5</iCots>", &["CIV4TechInfos.xml:6: ", "iCots", "     6 | <iCost>5</iCots>"]);
    bad_tech("<iCost>many</iCost>", &["CIV4TechInfos.xml:6: TECH_SAILS.iCost", "whole number", "\"many\""]);
    bad_tech("<iCost>99999999999</iCost>", &["CIV4TechInfos.xml:6: ", "32 bits"]);
    bad_rules(&[(TECH_FILE, "")], &["--rules", "mod", "--base", TOY], &["CIV4TechInfos.xml:1: "]);
}

#[test]
fn broken_toml_is_refused() {
    bad_overlay("[define]\nSTART_YEAR = = 3\n", &["mine.toml:4: broken TOML", "     4 | START_YEAR = = 3"]);
    bad_overlay("[tehc.TECH_NEW]\n", &["mine.toml:3: unknown table", "did you mean tech?"]);
    bad_overlay("[tech.TECH_NEW]\nEra = \"ERA_ANCEINT\"\n", &["mine.toml:4: ", "did you mean ERA_ANCIENT?"]);
    bad_overlay("[define]\nSTART_YEAR = 1.5\n", &["mine.toml:4: define.START_YEAR", "whole number"]);
    bad_rules(
        &[("mine.toml", "format = 1\nextends = \"mine.toml\"\n")],
        &["--rules", "mine.toml"],
        &["mine.toml:2: ", "cycle"],
    );
}

#[test]
fn a_quoted_line_is_cut_short_and_has_no_control_characters() {
    let folder = folder_with(&[("mine.toml", &format!("format = 1\n\u{1b}[2J{}\n", "x".repeat(5000)))]);
    let run = regent_in(folder.path(), &["inspect", "--rules", "mine.toml"]);
    assert!(run.err.len() < 500 && !run.err.contains('\u{1b}'), "{:?}", run.err);
    run.refuses(&["mine.toml:2: ", "xxx..."]);
}

#[test]
fn all_faults_are_counted_and_the_first_twenty_shown() {
    let techs: String = (0..30).map(|n| format!("[tech.TECH_{n}]\nEra = \"ERA_ANCIENT\"\niCost = \"?\"\n")).collect();
    bad_overlay(&techs, &["TECH_0.iCost", "TECH_19.iCost", "and 10 more, of 30 errors"]);
}

#[test]
fn a_bad_override_is_refused() {
    let bad = |setting, message: &[&str]| bad_rules(&[], &["--set", setting], &[&["--set: "], message].concat());
    bad("HANDICAP_DEITY.iAITrainPercent", &["write KEY=VALUE"]);
    bad("iCost=3", &["write TYPE.field"]);
    bad("HANDICAP_DIETY.iAITrainPercent=70", &["did you mean HANDICAP_DEITY?"]);
    bad("HANDICAP_DEITY.iAITrainPercnt=70", &["did you mean iAITrainPercent?"]);
    bad("HANDICAP_DEITY.iAITrainPercent=fast", &["whole number", "\"fast\""]);
    bad("define.AI_HANDICAP=HANDICAP_NOBEL", &["did you mean HANDICAP_NOBLE?"]);
    bad("define.MAX_HIT_POINTS=0", &["must be from 1"]);
}

#[test]
fn an_unknown_name_is_refused() {
    bad_rules(&[], &["--profile", "bst"], &["unknown profile", "did you mean bts?"]);
    check(&[&["explain", "game_length"]], &[], &["--level", "diety"], &["did you mean HANDICAP_DEITY?"]);
    bad_table("--level diety", &["unknown level \"diety\"", "did you mean HANDICAP_DEITY?"]);
    bad_table("--level impossible", &["valid: ", "HANDICAP_NOBLE"]);
    bad_table("--speed marathn", &["did you mean GAMESPEED_MARATHON?"]);
    bad_table("--world hug", &["did you mean WORLDSIZE_HUGE?"]);
    bad_table("--map pangea", &["did you mean pangaea?"]);
    bad_table("--leaders gandhi,ceaser", &["unknown leader \"ceaser\""]);
    bad_table("--leaders ghandi", &["did you mean LEADER_GANDHI?"]);
    bad_table("--option agressive-ai", &["did you mean aggressive-ai?"]);
    bad_table("--victories space,cultur", &["did you mean culture?"]);
    bad_table("--levle deity", &["--level"]);
}

#[test]
fn an_absurd_number_is_refused() {
    bad_table("--players 0", &["players, not 0"]);
    bad_table("--players 18446744073709551615", &["has room for 1 to"]);
    bad_table("--players 2 --human-seats 3", &["3 players cannot have a human's handicaps in a game of 2"]);
    bad_table("--turns 0", &["--turns"]);
    bad_table("--turns 99999999999", &["--turns"]);
    bad_table("--games 1e9", &["--games"]);
    bad_table("--set WORLDSIZE_STANDARD.iGridWidth=2000000000", &["WORLDSIZE_STANDARD", "at most"]);
    check(&[&["bench"]], &[], &["--threads", "0"], &["--threads"]);
    check(&[&["bench"]], &[], &["--games", "0"], &["--games"]);
}
