//! `compare` on the made-up game, where 10 beakers take a turn.

use crate::desk::{Desk, TECHS, tech_file};
use serde_json::{Value, json};

const DEARER: &str = "--rules techs.toml --change TECH_SAILS.iCost=220 --games 8";

fn change<'a>(answer: &'a Value, name: &str) -> &'a Value {
    answer["variants"][0]["changes"].as_array().unwrap().iter().find(|change| change["name"] == name).unwrap()
}

fn keys(answer: &Value) -> Vec<&str> {
    answer["variants"][0]["differences"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_moved(answer: &Value, era: &str, turns: f64) {
    let change = change(answer, era);
    let estimate = change["difference"]["estimate"].as_f64().unwrap();
    assert!(change["detected"] == true && (estimate - turns).abs() <= 1.5, "{change}");
}

#[test]
fn a_change_is_listed_measured_and_kept_for_replay() {
    let desk = Desk::new();
    let answer = desk.regent(&format!("compare {DEARER} --out run --json")).json();
    let difference = json!([{"key": "TECH_SAILS.iCost", "before": "120", "after": "220", "unplayed": null}]);
    assert_eq!((&answer["variants"][0]["differences"], &answer["games"]), (&difference, &json!(16)));
    assert_moved(&answer, "ERA_NOON", 10.0);
    assert!(desk.text("run/summary.csv").contains("change_in_arrival,ERA_NOON"));
    assert!(desk.text("run/report.html").contains("turns later"));
    desk.write("techs.toml", "gone");
    let noon = |side| {
        let replay = desk.regent(&format!("replay run --seed 3 --side {side} --json")).json();
        replay["replayed"]["players"][1]["era_turns"]["ERA_NOON"].as_i64().unwrap()
    };
    assert!(noon(1) > noon(0) + 7);
}

#[test]
fn the_text_and_the_markdown_say_what_changed_and_what_did_not() {
    let desk = Desk::new();
    let text = desk.regent(&format!("compare {DEARER} --markdown note.md")).text();
    assert!(
        text.contains("Noon arrives 10 turns later") && text.contains("Wars: no detectable change, within ±"),
        "{text}"
    );
    let markdown = desk.regent(&format!("compare {DEARER} --markdown")).text();
    assert!(
        markdown.contains("| TECH_SAILS.iCost | 120 | 220 |") && markdown.contains("- **Noon arrives 10"),
        "{markdown}"
    );
    assert_eq!([desk.text("note.md"), desk.text("regent-run/summary.md")], [markdown.clone(), markdown]);
}

#[test]
fn the_same_values_in_another_syntax_are_no_difference() {
    let desk = Desk::new();
    let answer = desk.regent("compare --rules mod --base isle.toml --against techs.toml --games 100 --json").json();
    assert_eq!(
        (keys(&answer).len(), &answer["settled"], &answer["variants"][0]["pairs"]),
        (0, &json!(true), &json!(25))
    );
}

#[test]
fn a_git_revision_is_the_baseline_and_the_working_files_are_left_alone() {
    let desk = Desk::new();
    for line in ["init -q", "add .", "-c user.name=Test -c user.email=test@example.invalid commit -qm first"] {
        desk.git("", line);
    }
    desk.write(&format!("mod/{TECHS}"), tech_file([80, 120, 130, 70]));
    desk.write("techs.toml", desk.text("techs.toml").replace("170", "70"));
    let before = [desk.files("mod"), desk.files(".git")];
    for rules in ["mod --base isle.toml", "techs.toml"] {
        let answer = desk.regent(&format!("compare --rules {rules} --against HEAD --games 8 --json")).json();
        assert_eq!(
            (keys(&answer), &change(&answer, "ERA_NOON")["detected"]),
            (vec!["TECH_LAMPS.iCost"], &json!(false))
        );
        assert_moved(&answer, "ERA_DUSK", -10.0);
    }
    assert!(before == [desk.files("mod"), desk.files(".git")]);
    desk.regent("compare --rules techs.toml --against v9").refuses(&["no revision \"v9\""]);
}

#[test]
fn a_game_option_or_the_table_can_be_the_change() {
    let desk = Desk::new();
    let answer =
        desk.regent("compare --rules techs.toml --change option=always-war --change turns=60 --games 4 --json").json();
    assert_eq!(keys(&answer), ["options", "turns"]);
    assert_eq!(change(&answer, "")["text"], "Games last 60 turns less (60 to 60)");
    let line = "compare --rules techs.toml --option always-war --change option.always-war=off --games 2 --json";
    assert_eq!(desk.regent(line).json()["variants"][0]["differences"][0]["before"], "always-war");
}

#[test]
fn a_sweep_gives_the_response_curve() {
    let desk = Desk::new();
    let line = "compare --rules techs.toml --sweep GAMESPEED_BRISK.iResearchPercent=50,100,200 --until noon --games 4";
    let answer = desk.regent(&format!("{line} --out run --json")).json();
    let curve = &answer["sweep"]["curves"][0];
    let turns: Vec<f64> =
        curve["arrivals"].as_array().unwrap().iter().map(|it| it["estimate"].as_f64().unwrap()).collect();
    assert!(
        turns.len() == 3 && turns.is_sorted() && (curve["exponent"].as_f64().unwrap() - 1.0).abs() < 0.1,
        "{curve}"
    );
    assert!(desk.text("run/report.html").contains("The turn of arrival by GAMESPEED_BRISK.iResearchPercent"));
}

#[test]
fn a_check_sets_the_exit_status_and_needs_no_new_games() {
    let desk = Desk::new();
    for (check, status) in [("noon>5", 1), ("changed", 1), ("noon>20", 0), ("noon<-1", 0), ("wars", 0)] {
        assert_eq!(
            desk.regent(&format!("compare {DEARER} --out run --fail-if {check}")).status,
            Some(status),
            "{check}"
        );
    }
    assert_eq!(desk.text("run/games.jsonl").lines().count(), 16);
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let desk = Desk::new();
    let cases = [
        ("", "--against"),
        ("--change TECH_SAIL.iCost=1", "did you mean TECH_SAILS"),
        ("--change TECH_SAILS.iCost", "has no value"),
        ("--change TECH_SAILS.iCost=many", "--change: TECH_SAILS.iCost: expected a whole number"),
        ("--sweep TECH_SAILS.iCos=1,2", "--sweep: TECH_SAILS.iCos: unknown field"),
        ("--change TECH_QQQQQQQQQQ.iCost=1", "write a type of the rules in use, such as TECH_"),
        ("--change option=agressive-ai", "aggressive-ai"),
        ("--change levle=mild", "did you mean level"),
        ("--sweep TECH_SAILS.iCost=1", "2 to 24 values"),
        ("--against nowhere", "no folder, file or built-in"),
        ("--change players=1 --fail-if noon>x", "no player has an AI's handicaps"),
        ("--change turns=9 --fail-if noon>x", "not a check"),
        ("--change turns=9 --fail-if midnight", "midnight"),
        ("--change turns=9 --fail-if wars --until noon", "only arrivals"),
    ];
    for (flags, message) in cases {
        desk.regent(&format!("compare --rules techs.toml {flags}")).refuses(&[message]);
    }
    assert!(!desk.path("regent-run").exists());
}
