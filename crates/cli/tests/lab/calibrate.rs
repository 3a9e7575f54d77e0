//! Calibration on Regent's own engine.

use crate::common::assert_has;
use crate::desk::{Desk, TARGETS, new_costs};
use serde_json::json;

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
fn the_report_lists_the_edits_of_civ3_too() {
    let desk = Desk::new();
    let run = desk.regent("calibrate --rules civ3 --world tiny --target medieval=240 --games 30 --out run --json");
    let answer = run.document();
    let report = desk.text("run/report.html");
    let edits = answer["edits"].as_array().unwrap();
    assert!(!edits.is_empty() && edits.iter().all(|edit| report.contains(&format!("<li title={}>", edit["key"]))));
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
    let answer = run.document();
    assert_eq!((run.status, &answer["confirmed"], &answer["games"]), (Some(1), &json!(false), &json!(30)));
    assert!(desk.regent("apply run").err.contains("not confirmed"));
}

#[test]
fn the_report_is_one_offline_file_that_escapes_what_it_quotes() {
    let desk = Desk::new();
    desk.write("a&b.toml", desk.read("techs.toml"));
    desk.calibrate("--rules a&b.toml");
    let report = desk.text("run/report.html");
    assert_has(
        &report,
        &["Confirmed", "Arrivals against targets", "Knots", "Growth", "What was not simulated", "a&amp;b", "<svg"],
    );
    for part in ["<script", "http:", "https:", "url(", "NaN", "a&b"] {
        assert!(!report.contains(part), "{part:?} is in the report");
    }
}

#[test]
fn the_calendar_gives_the_turns_on_which_its_years_come() {
    // A turn takes 20 years from 900 BC.
    let years = "--set ERA_DAWN.iEndYear=-300 --set ERA_NOON.iEndYear=600";
    let desk = Desk::new();
    let answer =
        desk.regent(&format!("calibrate --json --rules techs.toml {years} --targets calendar --tolerance 10")).json();
    assert_eq!((&answer["targets"][0]["era"], &answer["targets"][1]["target"]), (&json!("ERA_NOON"), &json!(75.0)));
    assert_eq!(answer["edits"], desk.calibrate("--rules techs.toml")["edits"]);
    desk.regent("calibrate --rules techs.toml --targets calendar --turns 9").refuses(&["ends no era"]);
}

#[test]
fn caveman2cosmos_moves_its_globals_for_the_first_era_and_each_later_eras_own_percentages() {
    let desk = Desk::new();
    let era = "iResearchPercent = 100\niTrainPercent = 100\niConstructPercent = 100";
    desk.write(
        "saga.toml",
        format!(
            "format = 1\nextends = \"techs.toml\"\nprofile = \"c2c-2019\"\n[define]\nTECH_COST_MODIFIER = 100\n\
             TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER = 100\nUNIT_PRODUCTION_PERCENT = 100\nPROJECT_PRODUCTION_PERCENT = 100\n\
             [era.ERA_NOON]\n{era}\n[era.ERA_DUSK]\n{era}\n[tech.TECH_SAILS]\niCost = 10\n\
             [tech.TECH_CHARTS]\niCost = 60\n[tech.TECH_LAMPS]\niCost = 10\n"
        ),
    );
    let answer = desk.calibrate("--rules saga.toml");
    let edits = answer["edits"].as_array().unwrap();
    let keys: Vec<&str> = edits.iter().map(|edit| edit["key"].as_str().unwrap()).collect();
    let builds = ["define.UNIT_PRODUCTION_PERCENT", "ERA_NOON.iTrainPercent", "ERA_NOON.iConstructPercent"];
    assert_eq!(
        (&keys[..2], &keys[2..]),
        (&["define.TECH_COST_MODIFIER", "ERA_NOON.iResearchPercent"][..], &builds[..])
    );
    let [global, production] = [0, 2].map(|index| edits[index]["new"].as_f64().unwrap());
    assert!(global % 5.0 == 0.0 && (production - (100.0 + 0.9 * (global - 100.0))).abs() <= 5.0, "{edits:?}");
    desk.regent("apply run").text();
    assert!(desk.text("saga.toml").contains(&format!("TECH_COST_MODIFIER = {global}\n")));
}
