//! Simulated answers that the engine confirms. Its players research faster than Regent's.

use super::installation::{PROGRAM, RULES, desk, real};
use crate::common::{assert_has, list};
use serde_json::Value;

fn turn(interval: &Value) -> f64 {
    interval["estimate"].as_f64().unwrap()
}

#[test]
#[ignore = "needs python3"]
fn the_patch_hits_in_the_real_game_and_not_in_the_simulation() {
    let desk = desk();
    let line = format!("calibrate --json --target noon=30 --tolerance 10 {RULES} --confirm-with civ4 {PROGRAM}");
    let run = desk.regent(&line);
    assert_has(&run.err, &["This takes about", "real games", "minute"]);
    let answer = run.json();
    assert!(answer["kind"] == "observed" && answer["confirmed"] == true && answer["games"].as_u64().unwrap() < 100);
    let target = &answer["targets"][0];
    assert!(turn(&target["simulated"]["after"]) > 33.0, "{target}");
    assert_has(&desk.text("regent-run/report.html"), &["Simulated beside real"]);

    desk.regent("apply").text();
    let fresh = real(&desk, "simulate --json --games 20 --seed 9000 --until noon").json();
    assert!((turn(&fresh["eras"][0]["arrival"]) - 30.0).abs() <= 3.0, "{}", fresh["eras"]);
}

#[test]
#[ignore = "needs python3"]
fn a_comparison_shows_the_simulated_change_beside_the_real_one() {
    let desk = desk();
    let line =
        format!("compare --change TECH_SAILS.iCost=320 --until noon --games 8 {RULES} --confirm-with civ4 {PROGRAM}");
    let run = desk.regent(&format!("{line} --json"));
    assert_has(&run.err, &["at most 16 real games"]);
    let answer = run.json();
    let [real, simulated] =
        ["changes", "simulated"].map(|key| turn(&list(&answer["variants"][0][key])[0]["difference"]));
    assert!((13.0..19.0).contains(&real) && simulated > real, "{real} {simulated}");
    assert_has(&desk.regent(&line).text(), &["Observed: 16 games", "Simulated change"]);
}
