//! `regent tune`, on short games of the built-in rules.

use crate::balance::SHORT;
use crate::common::assert_has;
use crate::desk::Desk;
use serde_json::json;

/// The Stele multiplies a city's hammers by nine.
const OWN: &str =
    "format = 1\nextends = \"civ4\"\n[building.BUILDING_STELE]\nPrereqTech = \"NONE\"\nYieldModifiers = [0, 800, 0]\n";
const KEY: &str = "BUILDING_STELE.YieldModifiers.1";

#[test]
fn a_tuned_value_is_confirmed_on_fresh_games_and_applied_as_a_calibration_is() {
    let desk = Desk::new();
    desk.write("own.toml", OWN);
    let line = format!("tune {KEY} --like palisade --rules own.toml {SHORT} --tolerance 8 --out run");
    let short = desk.regent(&format!("{line} --games 100"));
    assert!(short.status == Some(1) && short.out.contains("The games ran out"), "{short:?}");
    let answer = desk.regent(&format!("{line} --json")).json();
    let value = answer["tuned"]["value"].as_i64().unwrap();
    assert_eq!(
        (&answer["confirmed"], &answer["edits"]),
        (&json!(true), &json!([{"key": KEY, "old": 800, "new": value}]))
    );
    let tried = answer["tuned"]["tried"].as_array().unwrap();
    let (last, earlier) = tried.split_last().unwrap();
    assert!(value < 400 && tried[0]["gap"]["low"].as_f64() > Some(8.0), "{tried:?}");
    assert!(last["gap"]["low"].as_f64() >= Some(-8.0) && last["gap"]["high"].as_f64() <= Some(8.0), "{last}");
    assert_eq!(last["first_seed"], 1 + earlier.iter().map(|it| it["pairs"].as_u64().unwrap()).sum::<u64>());
    assert_has(&desk.text("run/report.html"), &["Confirmed", "The values tried"]);
    assert_eq!(desk.regent("replay run --seed 60 --side 1 --json").json()["same"], true);
    desk.regent("apply").text();
    assert_eq!(desk.text("own.toml"), OWN.replace("800", &value.to_string()));
}

#[test]
fn a_value_given_by_set_is_where_the_search_begins() {
    let line =
        format!("tune UNIT_LEGIONARY.iCombat --set UNIT_LEGIONARY.iCombat=40 --worth -2% {SHORT} --games 4 --json");
    let tuned = &Desk::new().regent(&line).document()["tuned"];
    assert_eq!((&tuned["old"], &tuned["tried"][0]["value"]), (&json!(8), &json!(40)));
}

#[test]
fn what_cannot_be_tuned_is_refused_before_any_game() {
    let desk = Desk::new();
    let refusals = [
        ("UNIT_LEGIONARY.iComabt --worth 1", "iCombat"),
        ("UNIT_LEGIONARY.BonusType --worth 1", "only a whole number"),
        ("UNIT_LEGIONARY --worth 1", "TYPE.field"),
        ("HANDICAP_NOBLE.iResearchPercent --worth 1", "no worth to tune"),
        ("UNIT_LEGIONARY.iCombat --like granary", "unknown unit"),
        ("UNIT_LEGIONARY.iCombat --like legionary", "the very thing"),
        ("UNIT_LEGIONARY.iCombat --like hoplite --shard 1/2", "cannot be split"),
    ];
    refusals.into_iter().for_each(|(line, cause)| desk.regent(&format!("tune {line}")).refuses(&[cause]));
    assert!(!desk.path("regent-run").exists());
}
