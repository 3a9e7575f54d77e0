//! Which folder a run takes, which run `apply` takes, and what neither may overwrite or give away.

use crate::common::{Run, assert_has, command, contents};
use crate::desk::{Desk, MOD, TARGETS, TECHS, new_costs, tech_file};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::process::Stdio;

const SLOWER_STILL: &str = "--target noon=40 --target dusk=95 --tolerance 10";
const COMPARE: &str = "compare --rules techs.toml --change TECH_SAILS.iCost=220 --games 2";

fn calibrate(desk: &Desk, flags: &str) -> Value {
    desk.regent(&format!("calibrate --json {MOD} {flags}")).json()
}

#[test]
fn the_usual_folder_holds_the_newest_calibration_and_the_older_run_is_kept() {
    let desk = Desk::new();
    calibrate(&desk, TARGETS);
    desk.regent("apply regent-run").text();
    let older = desk.files("regent-run");
    let newer = calibrate(&desk, SLOWER_STILL);
    desk.regent(&format!("simulate {MOD} --games 1")).text();
    desk.regent("apply regent-run").text();
    assert_eq!(newer["folder"], "regent-run");
    assert!(desk.read(&format!("mod/{TECHS}")) == tech_file(new_costs(&newer)));
    assert!(desk.files("regent-run-2") == older);
}

#[test]
fn a_calibration_that_is_resumed_becomes_the_newest() {
    let desk = Desk::new();
    let first = calibrate(&desk, TARGETS);
    calibrate(&desk, SLOWER_STILL);
    assert_has(&desk.regent(&format!("calibrate {MOD} {TARGETS}")).err, &["Resuming regent-run,"]);
    assert_eq!(desk.regent("apply --json").json()["edits"], first["edits"]);
}

#[test]
fn rules_that_lie_in_the_usual_folder_stay_there_and_undo_follows_a_run_that_moved() {
    let desk = Desk::new();
    let fit = |flags: &str| desk.regent(&format!("calendar --fit {flags}")).text();
    fit("--length 600");
    desk.regent("apply regent-run").text();
    let overlay = desk.read("regent-run/calibrated.toml");
    fit("--length 700 --rules regent-run/calibrated.toml");
    desk.regent("apply regent-run").text();
    assert!(desk.read("regent-run/calibrated.toml") != overlay);
    desk.regent("undo").text();
    fit("--length 800");
    assert!(desk.read("regent-run-3/calibrated.toml") == overlay);
    desk.regent("undo").text();
    assert!(!desk.path("regent-run-3/calibrated.toml").exists());
}

#[test]
fn apply_with_no_folder_takes_the_newest_calibration_and_no_other_kind_of_run() {
    let desk = Desk::new();
    desk.regent("apply").refuses(&["no calibration here"]);
    calibrate(&desk, TARGETS);
    let newer = calibrate(&desk, &format!("{SLOWER_STILL} --out runs/later"));
    desk.regent(&format!("simulate {MOD} --games 1")).text();
    assert_eq!(desk.regent("apply --json").json()["run"], json!("runs/later"));
    assert!(desk.read(&format!("mod/{TECHS}")) == tech_file(new_costs(&newer)));
}

#[test]
fn apply_with_no_folder_does_not_reach_past_a_newer_calibration_without_edits() {
    let desk = Desk::new();
    calibrate(&desk, &format!("{TARGETS} --out older"));
    let original = desk.files("mod");
    let present = calibrate(&desk, "--target noon=19 --tolerance 20");
    assert_eq!(present["edits"], json!([]));
    assert_has(&desk.regent("apply").text(), &["regent-run has no edits", "regent apply older"]);
    for unwritten in ["edits.json", "result.json"] {
        std::fs::remove_file(desk.path(&format!("regent-run/{unwritten}"))).unwrap();
        desk.regent("apply").refuses(&["regent-run", "is the newest calibration", "regent apply older"]);
    }
    assert!(desk.files("mod") == original);
}

#[test]
fn commands_that_start_at_once_take_a_folder_each() {
    let desk = Desk::new();
    desk.write("seen.csv", "era,turn\nnoon,20\n");
    let start = |line: String| {
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let lines = (1..=4).flat_map(|seed| [format!("simulate --games 3 --seed {seed}"), "observe seen.csv".into()]);
    let started: Vec<_> = lines.map(|line| start(format!("{line} --rules techs.toml --json"))).collect();
    let answers = started.into_iter().map(|child| Run::from(child.wait_with_output().unwrap()).json());
    let folders: BTreeSet<String> = answers.map(|answer| answer["folder"].to_string()).collect();
    assert_eq!(folders.len(), 8, "{folders:?}");
}

#[test]
fn a_folder_with_the_users_files_under_a_runs_names_is_refused() {
    for name in ["rules-1.json", "rules-12.txt", "Report.html"] {
        let desk = Desk::new();
        desk.write("seen.csv", "era,turn\nnoon,20\n");
        desk.write(&format!("mine/{name}"), "mine");
        let before = contents(&desk.path(""));
        let fit = "calendar --rules techs.toml --fit --end-year dawn=100 --end-year noon=507";
        for line in [COMPARE, "simulate --engine command", "observe seen.csv --rules techs.toml", fit] {
            let program = if line.contains("command") { "-- false" } else { "" };
            desk.regent(&format!("{line} --out mine {program}")).refuses(&["mine", name]);
        }
        assert!(contents(&desk.path("")) == before);
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_fails_removes_only_what_it_wrote() {
    let desk = Desk::new();
    desk.write("mine/.lock", "mine");
    desk.write("knobs.ini", "cost = 5\n");
    std::fs::create_dir(desk.path("empty")).unwrap();
    calibrate(&desk, TARGETS);
    let before = contents(&desk.path(""));
    for line in
        ["simulate --out mine", "simulate --out empty", "simulate --out new", "calibrate --knob cost --target iron=9"]
    {
        desk.regent(&format!("{line} --engine command --rules knobs.ini -- false")).refuses(&["could not be played"]);
        assert!(contents(&desk.path("")) == before, "{line}");
    }
}

#[test]
fn markdown_replaces_only_what_regent_wrote() {
    let desk = Desk::new();
    let rules = desk.text("techs.toml");
    desk.regent(&format!("{COMPARE} --markdown techs.toml")).refuses(&["techs.toml", "Regent did not write"]);
    assert!(desk.text("techs.toml") == rules && !desk.path("regent-run").exists());
    desk.regent(&format!("{COMPARE} --markdown regent-run/rules.json")).refuses(&["Regent did not write"]);
    desk.write("note.md", "");
    for _ in 0..2 {
        desk.regent(&format!("{COMPARE} --markdown note.md")).text();
    }
    desk.write("note.md", desk.text("note.md") + "\nMy own words.\n");
    desk.regent(&format!("{COMPARE} --markdown note.md")).refuses(&["note.md"]);
}

#[test]
fn git_sees_nothing_of_a_run_or_of_the_history_and_all_of_the_users_files() {
    let desk = Desk::new();
    desk.git("", "init --quiet");
    desk.write("shared/mine.txt", "mine");
    desk.git("", "add .");
    desk.write("shared/later.txt", "mine");
    calibrate(&desk, TARGETS);
    desk.regent("apply").text();
    desk.regent(&format!("{COMPARE} --out shared")).text();
    let listed = std::process::Command::new("git")
        .args(["ls-files", "--others", "--exclude-standard"])
        .current_dir(desk.path(""))
        .output();
    assert_eq!(Run::from(listed.unwrap()).text(), "shared/later.txt\n");
}

#[test]
fn what_is_made_to_be_shared_does_not_say_where_the_files_lie() {
    let desk = Desk::new();
    desk.copy("mod", "R&D_/old");
    desk.write("seen.csv", "era,turn\nnoon,20\n");
    std::fs::create_dir(desk.path("elsewhere")).unwrap();
    let top = desk.path("").components().as_path().display().to_string();
    let rules = format!("--rules {top}/mod --base {top}/isle.toml");
    let lines = [
        format!("simulate --games 1 {rules}"),
        format!("compare --against {top}/R&D_/old --games 1 {rules}"),
        format!("observe {top}/seen.csv {rules}"),
        format!("calendar --fit --end-year dawn=100 --end-year noon=507 --rules {top}/techs.toml"),
    ];
    for (number, line) in lines.iter().enumerate() {
        let line = format!("{line} --out {number}");
        crate::common::regent_in(&desk.path("elsewhere"), &line.split(' ').collect::<Vec<_>>()).text();
    }
    let shared =
        desk.files("elsewhere").into_iter().filter(|(name, _)| name.ends_with(".html") || name.ends_with(".md"));
    let own_name = desk.path("").file_name().unwrap().to_string_lossy().into_owned();
    let pages: Vec<(String, String)> = shared.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect();
    assert_eq!(pages.len(), 5);
    for (name, page) in pages {
        assert!(!page.contains(&own_name) && (page.contains("mod") || page.contains("techs.toml")), "{name}");
    }
}

#[test]
fn a_name_from_the_files_is_no_markup() {
    let desk = Desk::new();
    desk.write("_a&b_.toml", desk.read("techs.toml"));
    let levels = desk.regent("levels --markdown --rules _a&b_.toml").text();
    let summary = desk.regent("compare --markdown --games 1 --rules techs.toml --against _a&b_.toml").text();
    for text in [levels, summary] {
        assert_has(&text, &[r"\_a\&b\_.toml"]);
    }
}
