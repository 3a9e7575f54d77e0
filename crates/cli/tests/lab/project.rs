//! `regent init`, and commands that go by a project file.

use crate::common::{Run, line_of, regent_in, windows_1252};
use crate::desk::{Desk, TECHS, tech_file};
use serde_json::json;

const START: &str = "format = 1\nrules = \"techs.toml\"\n";

fn within(desk: &Desk, folder: &str, line: &str) -> Run {
    regent_in(&desk.path(folder), &line.split(' ').collect::<Vec<_>>())
}

fn with_project(rest: &str) -> Desk {
    let desk = Desk::new();
    desk.write("regent.toml", format!("{START}{rest}"));
    desk
}

#[test]
fn after_init_a_mod_is_calibrated_without_flags_and_from_any_of_its_folders() {
    let desk = Desk::new();
    desk.regent("init mod --base isle.toml --target noon=30 --target dusk=75 --players 3").text();
    let file = desk.text("mod/regent.toml");
    for line in ["rules = \".\"", "base = [\"../isle.toml\"]", "profile = \"bts\"", "players = 3", "ERA_NOON = 30"] {
        assert!(file.lines().any(|own| own == line), "no {line} in:\n{file}");
    }
    let by_flags = desk.calibrate("--rules mod --base isle.toml --players 3");
    let by_file = within(&desk, "mod/Assets/XML", "calibrate --tolerance 10 --json").json();
    assert_eq!((&by_file["edits"], &by_file["table"]), (&by_flags["edits"], &by_flags["table"]));
    within(&desk, "mod", "apply Assets/XML/regent-run").text();
    assert_eq!(desk.read(&format!("mod/{TECHS}")), tech_file(crate::desk::new_costs(&by_file)));
}

#[test]
fn every_line_that_init_suggests_can_be_used() {
    for rules in ["civ4", "civ3", "vp"] {
        let desk = Desk::new();
        desk.regent(&format!("init --rules {rules}")).text();
        let hash = |line: &str| desk.regent(line).json()["rules_hash"].clone();
        assert_eq!(hash("inspect --json"), hash(&format!("inspect --json --no-project --rules {rules}")));
        let file = desk.text("regent.toml");
        let used = file.lines().map(|line| line.strip_prefix("# ").filter(|it| it.contains(" = ")).unwrap_or(line));
        desk.write("regent.toml", used.collect::<Vec<_>>().join("\n"));
        let run = desk.regent("calibrate --games 1 --world tiny --players 2 --target medieval=150");
        assert_eq!(run.status, Some(1), "{rules}: {}", run.err);
    }
}

#[test]
fn init_finds_a_folders_one_rule_file_and_writes_over_nothing() {
    let desk = Desk::new();
    desk.regent("init").refuses(&["several rule files", "--rules"]);
    desk.regent("init mod").refuses(&["--base"]);
    assert!(!desk.path("regent.toml").exists() && !desk.path("mod/regent.toml").exists());
    desk.write("één/Mine.TOML", "format = 1\nextends = \"../techs.toml\"\n");
    desk.regent("init één").text();
    assert!(desk.text("één/regent.toml").contains("\nrules = \"Mine.TOML\"\n"));
    desk.write("één/regent.toml", "mine");
    desk.regent("init één").refuses(&["exists already"]);
    assert_eq!(desk.text("één/regent.toml"), "mine");
}

#[test]
fn a_finding_is_marked_by_removing_its_comment_sign() {
    let desk = Desk::new();
    desk.write(&format!("mod/{TECHS}"), tech_file([0, 120, 130, 170]));
    desk.regent("init --rules mod --base isle.toml").text();
    let intended = || desk.regent("inspect --check --json").json()["intended"].clone();
    assert_eq!(intended(), 0);
    let file = desk.text("regent.toml").replace("# \"free-tech", "\"free-tech");
    desk.write("regent.toml", &file);
    assert_eq!(intended(), 1);
    desk.write(&format!("mod/{TECHS}"), tech_file([80, 120, 130, 170]));
    let place = format!("regent.toml:{}: free-tech:TECH_KNOTS matches no finding", line_of(&file, "free-tech"));
    assert!(desk.regent("inspect --check").err.contains(&place));
}

#[test]
fn flags_replace_settings_or_add_to_lists() {
    let desk = with_project(
        "set = ['TECH_KNOTS.iCost=1', 'TECH_SAILS.iCost=2']\n[table]\nplayers = 3\nturns = 9\noptions = ['always-peace']",
    );
    let table = &desk.regent("--json simulate --games 1 --players 2 --option no-barbarians").json()["table"];
    assert_eq!((&table["players"], &table["turns"]), (&json!(2), &json!(9)));
    assert_eq!(table["options"], json!(["always-peace", "no-barbarians"]));
    let cost = |tech: &str| desk.regent(&format!("inspect --get TECH_{tech}.iCost --set TECH_KNOTS.iCost=7")).text();
    assert_eq!([cost("KNOTS"), cost("SAILS")], ["7\n", "2\n"]);
}

#[test]
fn other_rules_set_the_file_aside_unless_it_is_named() {
    let desk = with_project("set = 'TECH_KNOTS.iCost=1'");
    let cost = |flags: &str| desk.regent(&format!("inspect --get TECH_KNOTS.iCost {flags}")).text();
    assert_eq!(cost("--rules ./techs.toml"), "1\n");
    assert_eq!(cost("--rules mod --base isle.toml"), "80\n");
    assert_eq!(cost("--rules mod --base isle.toml --project ."), "1\n");
    assert_eq!(cost("--rules techs.toml --no-project"), "80\n");
}

#[test]
fn a_command_leaves_out_the_settings_that_would_narrow_it() {
    let desk = Desk::new();
    let table = "level = 'deity'\nspeed = 'quick'\nleaders = ['gandhi']\nhuman_seats = 0\nwho = 'first'";
    desk.write("regent.toml", format!("format = 1\n[table]\n{table}\n[targets]\nclassical = 90"));
    for (command, list) in [("levels", "levels"), ("leaders", "leaders"), ("calendar", "speeds")] {
        assert!(desk.regent(&format!("{command} --json")).json()[list].as_array().unwrap().len() > 3, "{command}");
    }
    assert_eq!(desk.regent("explain tech_cost tech=writing --json").json()["inputs"]["level"], "HANDICAP_DEITY");
    let ladder = desk.regent("calibrate --ladder --games 36 --world duel --turns 5");
    assert_eq!(ladder.status, Some(1), "{}", ladder.err);
}

#[test]
fn a_fault_in_the_file_has_its_line_and_cause() {
    let cases = [
        ("[table]\nlevl = 'mild'", "did you mean level?"),
        ("# a comment\nlevel = 'mild'", "belongs under [table]"),
        ("[targets]\nnoon = true", "must be a number"),
        ("[table]\nplayers = '3'", "whole number"),
        ("[table]\nturns = 0", "0 is not in 1.."),
        ("[table]\nlevel = 'wild'", "unknown level"),
        ("[table]\nmap = 'donut'", "donut"),
        ("[table]\nwho = 'me'", "\"me\""),
        ("[table]\noptions = ['always-pease']", "did you mean always-peace?"),
        ("leaders = []", "belongs under [table]"),
        ("profile = 'civ9'", "unknown profile"),
        ("set = ['TECH_KNOTS.iCost=1',\n'TECH_KNOTS.iCots=1']", "iCost"),
        ("set = ['TECH_NOTS.iCost=1']", "TECH_KNOTS"),
        ("base = 'nowhere'", "no folder, file or built-in"),
        ("base = \"C:\\Games\\Civ4\"", "single quotes"),
        ("base = \"C:\\temp\"", "single quotes"),
        ("[targets]\nnoon = 30\ndusk = 20", "out of order"),
        ("[targets]\nnoon = 30\nnight = 90", "unknown era"),
        ("[calibration]\ntolerance = 500", "from 0.1 to 50"),
    ];
    for (text, cause) in cases {
        let place = format!("regent.toml:{}:", START.lines().count() + text.lines().count());
        with_project(text).regent("calibrate").refuses(&[&place, cause]);
    }
    let desk = with_project("[table]\nlevel = 'mild'");
    assert!(!desk.regent("simulate --speed slow").err.contains("regent.toml"), "the flag is at fault");
    for (text, cause) in [("", "no format version"), ("format = 2", "format 1 only")] {
        desk.write("regent.toml", text);
        desk.regent("inspect").refuses(&["regent.toml:1:", cause]);
    }
}

#[test]
fn the_file_reads_as_windows_editors_save_it() {
    let desk = Desk::new();
    desk.copy("mod", "mes mods/été");
    let text = "format = 1\r\nRules = 'mes mods\\été'\r\nbase = \"isle.toml\"\r\nset = ['TECH_KNOTS.iCost=5']\r\n";
    let wide = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    let narrow = windows_1252(text);
    for bytes in [format!("\u{feff}{text}").into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), narrow] {
        desk.write("regent.toml", bytes);
        assert_eq!(desk.regent("inspect --get TECH_KNOTS.iCost").text(), "5\n");
    }
}

#[test]
fn the_sample_of_format_1_still_means_what_it_did() {
    let desk = Desk::new();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/samples/project-1");
    let run = regent_in(&desk.path(""), &["calibrate", "--games", "2", "--json", "--project", sample]);
    let answer = run.document();
    let table = json!({
        "level": "HANDICAP_MILD", "speed": "GAMESPEED_BRISK", "world": "WORLDSIZE_ISLE", "start_era": "ERA_DAWN",
        "map": "pangaea", "players": 3, "human_seats": 2, "leaders": ["LEADER_HERON"], "options": ["no-barbarians"],
        "victories": [], "turns": 110,
    });
    assert_eq!(answer["table"], table);
    let rest = ["overrides", "who", "tolerance", "build_share"].map(|key| &answer[key]);
    assert_eq!(json!(rest), json!([["TECH_KNOTS.iCost=90"], "first", 12.5, 0.5]));
    assert_eq!([&answer["targets"][0]["target"], &answer["targets"][1]["target"]], [30.0, 72.0]);
}

#[test]
fn an_answer_says_when_it_is_for_the_sample_rules() {
    let desk = Desk::new();
    assert!(desk.regent("inspect --check").err.contains("made-up sample rules"));
    assert!(!desk.regent("inspect --check --rules civ4").err.contains("made-up sample rules"));
    assert!(!with_project("").regent("inspect --check").err.contains("made-up sample rules"));
}

#[test]
fn a_slip_in_the_flags_is_told_what_to_type() {
    let desk = Desk::new();
    desk.write("Mod/Assets/notes.txt", "");
    let cases = [
        ("simulate --difficulty deity", "did you mean --level?"),
        ("simulate --map huge", "--world huge"),
        ("inspect --base Beyond the Sword", "double quotes"),
        ("inspect Mod", "--rules \"Mod\""),
        ("inspect --rules Mod/Assets", "the folder above it"),
        ("calibrate --target medieval 170", "--target medieval=170"),
        ("calibrate medieval=170", "--target medieval=170"),
        ("calibrate --target monarch=25%", "--ladder"),
        ("compare --set TECH_WRITING.iCost=400", "write --change"),
        ("balance", "--kind units"),
        ("observe Mod", "regent recorder"),
    ];
    cases.iter().for_each(|(line, advice)| desk.regent(line).refuses(&[advice]));
}
