//! What a run keeps of Vox Populi's periodic bonus.

use crate::common::kept_games;
use crate::desk::Desk;
use serde_json::Value;

const SHORT: &str = "simulate --json --rules vp --world duel --players 3 --turns 150 --games 3";
const LOG: &str = "regent-run/DifficultyHandicapLog.csv";

#[test]
fn the_log_the_records_and_the_report_tell_of_the_same_payments() {
    let desk = Desk::new();
    let answer = desk.regent(&format!("{SHORT} --level deity")).json();
    let game: Value = kept_games(&desk.path("regent-run")).remove(0);
    let values =
        |object: &Value| object.as_object().into_iter().flat_map(|it| it.values().cloned()).collect::<Vec<_>>();
    let eras = game["players"].as_array().unwrap().iter().flat_map(|player| values(&player["income"]));
    let paid: Vec<Value> = eras.flat_map(|era| values(&era["bonus"])).collect();

    let log = desk.text(LOG);
    let amount = |line: &str| line.split_once("Bonus (")?.1.split_once(' ')?.0.parse::<i64>().ok();
    let amounts: Vec<i64> = log.lines().filter_map(amount).collect();
    assert_eq!(amounts[0], 114, "{log}");
    assert_eq!(amounts.len() as i64, paid.iter().map(|it| it["events"].as_i64().unwrap()).sum::<i64>());
    assert_eq!(amounts.iter().sum::<i64>(), paid.iter().map(|it| it["yields"]["gold"].as_i64().unwrap()).sum::<i64>());

    let gold = |row: &Value| {
        let shares = row["shares"].as_array().unwrap();
        shares.iter().find(|share| share[0] == "gold").unwrap()[1]["estimate"].as_f64().unwrap()
    };
    let bonus = &answer["periodic_bonus"];
    let of_triggers: f64 = bonus["triggers"].as_array().unwrap().iter().map(gold).sum();
    assert!(of_triggers > 0.0 && (of_triggers - gold(&bonus["total"])).abs() < 0.01, "{bonus}");
    assert_eq!(bonus["eras"][0]["era"], "ERA_ANCIENT");
    let report = desk.text("regent-run/report.html");
    assert!(["The periodic bonus", "Found city", "Ancient"].iter().all(|part| report.contains(part)));
    assert_eq!(desk.regent(&format!("replay regent-run --json --seed {}", game["seed"])).json()["same"], true);
}

#[test]
fn another_games_run_has_no_log_and_no_shares() {
    let desk = Desk::new();
    let answer = desk.regent("simulate --json --world duel --players 2 --turns 20 --games 1").json();
    assert!(answer["periodic_bonus"].is_null() && !desk.path(LOG).exists());
}
