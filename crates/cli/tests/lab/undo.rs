//! `undo`, also after a kill.

use crate::common::{Run, assert_has, contents, regent_in, write_file};
use crate::desk::{Desk, MOD, TARGETS, TECHS};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const UPPER: &str = "--rules upper --base isle.toml --base mod";
const DEFINES: &str = "upper/Assets/XML/GlobalDefinesAlt.xml";

/// A mod with no XML of its own, and its calibration.
fn mod_that_gains_files() -> Desk {
    let desk = Desk::new();
    desk.write("upper/Assets/readme.txt", "a mod that leaves the techs alone");
    desk.calibrate(UPPER);
    desk
}

fn second_apply() -> String {
    format!("apply {UPPER} --set TECH_KNOTS.iCost=33 --set define.START_YEAR=-800")
}

fn within(desk: &Desk, folder: &str, line: &str) -> Run {
    regent_in(&desk.path(folder), &line.split_whitespace().collect::<Vec<_>>())
}

#[test]
fn two_undos_take_back_two_applies_wherever_they_are_given() {
    let desk = mod_that_gains_files();
    desk.write("elsewhere/note.txt", "");
    let original = contents(&desk.path("upper"));
    for (folder, undo) in
        [("upper", "undo"), ("upper/Assets", "undo"), ("elsewhere", "undo --rules ../upper"), ("", "undo")]
    {
        desk.regent("apply run").text();
        let between = desk.read(&format!("upper/{TECHS}"));
        desk.regent(&second_apply()).text();
        let first = within(&desk, folder, &format!("{undo} --json")).json();
        assert_eq!((&first["left"], &first["interrupted"]), (&json!(1), &json!(false)), "{folder}");
        assert!(first["removed"][0].as_str().unwrap().ends_with("GlobalDefinesAlt.xml"));
        assert!(desk.read(&format!("upper/{TECHS}")) == between && !desk.path(DEFINES).exists());
        assert_has(&within(&desk, folder, undo).text(), &["4 edits", "Removed", "No earlier apply"]);
        assert!(contents(&desk.path("upper")) == original, "{folder}");
        within(&desk, folder, undo).refuses(&["no apply to take back"]);
    }
    assert!(!desk.path(".regent-undo").exists());
}

#[test]
fn a_run_within_the_mod_loses_its_backup_too() {
    let desk = Desk::new();
    desk.regent("init mod --base isle.toml").text();
    within(&desk, "mod", &format!("calibrate {TARGETS}")).text();
    let original = contents(&desk.path("mod"));
    within(&desk, "mod", "apply").text();
    assert!(Some(desk.read(&format!("mod/regent-run/backup/1/{TECHS}"))) == original[TECHS]);
    within(&desk, "mod", "undo").text();
    assert!(contents(&desk.path("mod")) == original);
}

#[test]
fn a_file_that_was_edited_since_stops_the_undo_and_nothing_is_lost() {
    for edited in [DEFINES.to_owned(), format!("upper/{TECHS}")] {
        let desk = mod_that_gains_files();
        desk.regent("apply run").text();
        desk.regent(&second_apply()).text();
        let written = desk.read(&edited);
        desk.write(&edited, [&written[..], b"<!-- mine -->"].concat());
        let before = contents(&desk.path(""));
        desk.regent("undo").refuses(&[&edited, "has been edited since"]);
        assert!(contents(&desk.path("")) == before);
        desk.write(&edited, written);
        desk.regent("undo").text();
    }
}

#[test]
fn a_file_that_the_user_put_in_an_added_folder_stays() {
    let desk = mod_that_gains_files();
    desk.regent("apply run").text();
    desk.write("upper/Assets/XML/mine.txt", "mine");
    desk.regent("undo").text();
    let left: Vec<String> = contents(&desk.path("upper")).into_keys().collect();
    assert_eq!(left, ["Assets", "Assets/XML", "Assets/XML/mine.txt", "Assets/readme.txt"]);
}

#[test]
fn every_kind_of_rules_is_put_back() {
    let desk = Desk::new();
    desk.write("game/rules.ini", "cost = 5 ; dear\r\n");
    desk.write("game/start.serv", "set sciencebox 10\nstart\n");
    let original = contents(&desk.path(""));
    let applies = [
        "--rules techs.toml --set TECH_SAILS.iCost=7",
        "--rules civ4 --set TECH_WRITING.iCost=200",
        "--rules civ4 --set TECH_FARMING.iCost=20",
        "--rules civ3 --set define.food_per_citizen=3 --to new/folder/mine.toml",
        "--rules game/rules.ini --engine command --set cost=6",
        "--rules game/start.serv --set sciencebox=20",
    ];
    let mut states = Vec::new();
    for apply in applies {
        states.push(rules_in(&desk.path("")));
        desk.regent(&format!("apply {apply}")).text();
        assert!(states.last() != Some(&rules_in(&desk.path(""))), "{apply}");
    }
    for state in states.iter().rev() {
        desk.regent("undo").text();
        assert!(&rules_in(&desk.path("")) == state);
    }
    assert!(contents(&desk.path("")) == original);
}

#[test]
fn with_rules_only_an_apply_to_those_is_taken_back() {
    let desk = Desk::new();
    let original = desk.text("techs.toml");
    desk.write("other.toml", &original);
    desk.regent("apply --rules techs.toml --set TECH_SAILS.iCost=7").text();
    desk.regent("apply --rules other.toml --set TECH_SAILS.iCost=8").text();
    desk.regent("undo --rules techs.toml").text();
    assert!(desk.text("techs.toml") == original && desk.text("other.toml").contains("iCost = 8,"));
    desk.regent("undo --rules techs.toml").refuses(&["techs.toml", "no apply"]);
}

#[test]
fn a_copy_that_is_gone_is_not_passed_over_in_silence() {
    let desk = Desk::new();
    desk.calibrate(MOD);
    desk.copy("mod", "copy");
    desk.regent("apply run").text();
    desk.regent("apply run --rules copy").text();
    let applied = desk.read(&format!("mod/{TECHS}"));
    fs::remove_dir_all(desk.path("copy")).unwrap();
    desk.regent("undo").refuses(&["copy", "is gone"]);
    assert!(desk.read(&format!("mod/{TECHS}")) == applied);
    assert_has(&desk.regent("undo").text(), &["Restored"]);
}

#[test]
fn a_history_that_came_with_a_mod_reaches_nothing_outside() {
    let desk = Desk::new();
    desk.regent(&format!("apply {MOD} --set TECH_KNOTS.iCost=33")).text();
    let (name, record) =
        contents(&desk.path("mod")).into_iter().find(|(name, _)| name.ends_with("apply.json")).unwrap();
    desk.write(&format!("mod/{name}"), String::from_utf8(record.unwrap()).unwrap().replace(TECHS, "../techs.toml"));
    let before = contents(&desk.path(""));
    desk.regent("undo").refuses(&["leads out of the mod"]);
    assert!(contents(&desk.path("")) == before);
}

/// All but the history and the backups.
fn rules_in(folder: &Path) -> BTreeMap<String, Option<Vec<u8>>> {
    let mut all = contents(folder);
    all.retain(|name, _| !name.contains(".regent-undo") && !name.contains("backup"));
    all
}

/// Gives a command as often as it can be killed: once before each call that changes the disk or prints. The folder
/// is as it was each time, and `then` goes on from the kill.
fn at_every_kill_point(desk: &Desk, folder: &str, line: &str, then: impl Fn(&str)) {
    let before = contents(&desk.path(""));
    let mut kills = 0;
    for call in ["mkdir", "mkdirat", "rename", "renameat", "renameat2", "unlink", "unlinkat", "rmdir", "write"] {
        for number in 1.. {
            let traced = std::process::Command::new("strace")
                .args(["-qq", "-o", "/dev/null", "-e", &format!("inject=?{call}:signal=KILL:when={number}")])
                .arg(env!("CARGO_BIN_EXE_regent"))
                .args(line.split_whitespace())
                .current_dir(desk.path(folder))
                .output();
            let run: Run = traced.expect("this test needs strace").into();
            let was_killed = run.status.is_none();
            if was_killed {
                kills += 1;
                then(&format!("{line}, killed at {call} {number}"));
            } else {
                run.text();
            }
            fs::remove_dir_all(desk.path("")).unwrap();
            for (name, bytes) in &before {
                let path = desk.path(name);
                bytes.as_ref().map_or_else(|| fs::create_dir_all(&path).unwrap(), |bytes| write_file(&path, bytes));
            }
            if !was_killed {
                break;
            }
        }
    }
    assert!(kills >= 8, "{line} was killed only {kills} times");
}

/// Two applies and two undos, each of which is killed at each point and given again.
fn assert_survives_kills(desk: &Desk, folder: &str, applies: [&str; 2]) {
    let lines = [applies[0], applies[1], "undo", "undo"];
    let mut after = Vec::new();
    for line in lines {
        within(desk, folder, line).text();
        after.push(rules_in(&desk.path("")));
    }
    let outside_runs = || {
        let mut all = contents(&desk.path(""));
        all.retain(|name, _| !name.starts_with("run/backup"));
        all
    };
    let original = outside_runs();
    assert!(original.keys().all(|name| !name.contains(".regent-")));
    for (step, line) in lines.into_iter().enumerate() {
        at_every_kill_point(desk, folder, line, |kill| {
            for (line, expected) in lines.iter().zip(&after).skip(step) {
                let run = within(desk, folder, line);
                assert!(run.status == Some(0) && rules_in(&desk.path("")) == *expected, "{kill}, then {line}: {run:?}");
            }
            assert!(outside_runs() == original, "{kill}: {:?}", outside_runs().keys());
        });
        within(desk, folder, line).text();
    }
}

#[test]
#[ignore = "needs strace"]
fn a_killed_command_that_is_given_again_counts_once() {
    assert_survives_kills(&mod_that_gains_files(), "", ["apply run", &second_apply()]);
}

#[test]
#[ignore = "needs strace"]
fn the_same_holds_within_the_mod() {
    let desk = Desk::new();
    desk.regent("init mod --base isle.toml").text();
    within(&desk, "mod", &format!("calibrate {TARGETS}")).text();
    assert_survives_kills(&desk, "mod", ["apply", "apply --set define.START_YEAR=-800"]);
}

#[test]
#[ignore = "needs strace"]
fn the_same_holds_for_single_files() {
    let desk = Desk::new();
    let applies =
        ["apply --rules techs.toml --set TECH_SAILS.iCost=7", "apply --rules techs.toml --set TECH_SAILS.iCost=8"];
    assert_survives_kills(&desk, "", applies);
}

#[test]
#[ignore = "needs strace"]
fn after_a_kill_other_commands_see_all_of_an_apply_or_none() {
    let desk = mod_that_gains_files();
    desk.regent("apply run").text();
    let values = || {
        ["TECH_KNOTS.iCost", "define.START_YEAR"].map(|key| desk.regent(&format!("inspect {UPPER} --get {key}")).text())
    };
    let old = values();
    for line in [second_apply(), "undo".into()] {
        at_every_kill_point(&desk, "", &line, |kill| {
            let seen = values();
            assert!(seen == old || seen == ["33\n", "-800\n"], "{kill}: {seen:?}");
            if line == "undo" {
                desk.regent("undo").text();
                assert!(values() == old, "{kill}");
            }
        });
        desk.regent(&line).text();
    }
}
