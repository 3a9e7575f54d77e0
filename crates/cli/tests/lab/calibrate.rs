//! Calibration on Regent's own engine.

use crate::desk::{Desk, TARGETS, new_costs};
use serde_json::{Value, json};

#[test]
fn the_edits_are_the_costs_that_the_targets_need() {
    let answer = Desk::new().calibrate("--rules techs.toml");
    assert_eq!(answer["confirmed"], true);
    assert_eq!((&answer["edits"][0]["key"], &answer["edits"][0]["old"]), (&json!("TECH_KNOTS.iCost"), &json!(80)));
    // Research is 10 beakers a turn.
    let [knots, sails, charts, lamps] = new_costs(&answer);
    assert!((280..=340).contains(&(knots + sails)) && (690..=830).contains(&(knots + sails + charts + lamps)));
}

#[test]
fn a_file_gives_the_same_targets_as_flags() {
    let desk = Desk::new();
    desk.write("targets.csv", "\u{feff}era,turn\r\n# late on purpose\r\n\"ERA_DUSK\",75\r\nNoon = 30\r\n");
    let from_file = desk.regent("calibrate --json --rules techs.toml --targets targets.csv --tolerance 10%").json();
    assert_eq!(from_file["edits"], desk.calibrate("--rules techs.toml")["edits"]);
}

#[test]
fn an_overridden_cost_is_left_alone() {
    let answer = Desk::new().calibrate("--rules techs.toml --set TECH_KNOTS.iCost=100");
    assert!(answer["confirmed"] == true && !answer["edits"].to_string().contains("TECH_KNOTS"));
}

#[test]
fn a_target_out_of_reach_exits_1_with_how_near_and_why() {
    let run = Desk::new().regent("calibrate --rules techs.toml --target noon=60 --turns 40");
    assert_eq!(run.status, Some(1));
    assert!(run.out.contains("Noon cannot arrive on turn 60: the games end by turn 40"), "{}", run.out);
}

#[test]
fn a_spent_budget_exits_1_and_apply_warns_of_it() {
    let desk = Desk::new();
    let run = desk.regent(&format!("calibrate --json --rules techs.toml --out run --games 30 {TARGETS}"));
    let answer: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.status, &answer["confirmed"], &answer["games"]), (Some(1), &json!(false), &json!(30)));
    assert!(desk.regent("apply run").err.contains("not confirmed"));
}

#[test]
fn the_report_is_one_offline_file_that_escapes_what_it_quotes() {
    let desk = Desk::new();
    desk.write("a&b.toml", desk.read("techs.toml"));
    desk.calibrate("--rules a&b.toml");
    let report = desk.text("run/report.html");
    for part in
        ["Confirmed", "Arrivals against targets", "Knots", "Growth", "What was not simulated", "a&amp;b", "<svg"]
    {
        assert!(report.contains(part), "no {part:?}");
    }
    for part in ["<script", "http:", "https:", "url(", "NaN", "a&b"] {
        assert!(!report.contains(part), "{part:?} is in the report");
    }
}
