//! Edits that the games cannot show, and a last turn before the first.

use crate::common::{assert_has, unwrapped};
use crate::desk::Desk;
use serde_json::{Value, json};

const MORE: &str = r#"
[level.HANDICAP_HARSH]
iResearchPercent = 150
[speed.GAMESPEED_BRISK]
iCulturePercent = 100
[define]
SHIP_BLOCKADE_RANGE = 3
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("more.toml", format!("format = 1\nextends = \"techs.toml\"\n{MORE}"));
    desk
}

fn keys(answer: &Value) -> Vec<&str> {
    answer["unplayed_edits"].as_array().unwrap().iter().map(|it| it["key"].as_str().unwrap()).collect()
}

#[test]
fn an_edit_that_cannot_show_is_named_first_with_the_reason() {
    let desk = desk();
    let edits = [
        ("GAMESPEED_BRISK.iCulturePercent", "no rule of the real game reads it"),
        ("define.SHIP_BLOCKADE_RANGE", "privateers and blockades"),
        ("ERA_NOON.iResearchPercent", "only in a game that starts in its era"),
        ("HANDICAP_HARSH.iResearchPercent", "--level HANDICAP_HARSH"),
        ("TECH_LAMPS.iCost", "2 games went exactly the same"),
    ];
    for (number, (key, why)) in edits.into_iter().enumerate() {
        for command in ["simulate --set", "compare --change"] {
            let out = format!("{number}-{}", &command[..3]);
            let line = format!("{command} {key}=77 --rules more.toml --level mild --games 2 --turns 25 --out {out}");
            let sentence = format!("The edit to {key} cannot show");
            let text = unwrapped(&desk.regent(&line).text());
            assert!(text.starts_with(&sentence) && text.contains(why), "{text}");
            assert_has(&desk.text(&format!("{out}/report.html")), &[&sentence, why]);
            let answer: Value = serde_json::from_str(&desk.text(&format!("{out}/result.json"))).unwrap();
            assert_eq!(keys(&answer), [key]);
        }
        assert_has(&desk.text(&format!("{number}-com/summary.md")), &["### Regent: The edit cannot show", key]);
    }
}

#[test]
fn a_calibration_names_such_an_override_too() {
    let answer = desk()
        .regent("calibrate --rules more.toml --target noon=30 --games 2 --set define.SHIP_BLOCKADE_RANGE=7 --json");
    assert_eq!(keys(&answer.document()), ["define.SHIP_BLOCKADE_RANGE"]);
}

#[test]
fn an_edit_that_shows_is_not_named() {
    let desk = desk();
    let settings = "--set TECH_KNOTS.iCost=20 --set ERA_DAWN.iResearchPercent=200 --set TECH_LAMPS.iCost=9000";
    let answer = desk.regent(&format!("simulate --rules more.toml --games 2 --turns 25 {settings} --json")).json();
    assert_eq!(keys(&answer), ["TECH_LAMPS.iCost"]);
    let harsh = "--rules more.toml --games 2 --level harsh --json --change HANDICAP_HARSH.iResearchPercent=300";
    assert_eq!(desk.regent(&format!("compare {harsh}")).json()["unplayed_edits"], json!([]));
}

#[test]
fn a_last_turn_that_is_not_after_the_start_is_refused() {
    let desk = Desk::new();
    let later = "--rules techs.toml --games 1 --set define.STANDARD_ERA=ERA_NOON --set ERA_NOON.iStartPercent=25";
    desk.regent(&format!("simulate {later} --turns 30")).refuses(&["ERA_NOON", "starts on turn 30"]);
    assert!(!desk.path("regent-run").exists());
    assert_ne!(desk.regent(&format!("simulate {later} --turns 31")).status, Some(2));
}
