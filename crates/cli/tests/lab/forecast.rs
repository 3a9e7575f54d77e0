//! Where a simulation says nothing of the real game, it gives no answer.

use crate::common::{assert_has, shared};
use crate::desk::{Desk, MOD, TARGETS, TECHS, tech_text};
use serde_json::json;

/// The made-up mod, with a field of its own in each tech of these eras.
fn with_own_field(eras: &[&str]) -> Desk {
    let desk = Desk::new();
    let add = |text: String, era: &&str| {
        let tag = format!("<Era>ERA_{era}</Era>");
        text.replace(&tag, &format!("{tag}<iOmenYield>3</iOmenYield>"))
    };
    desk.write(&format!("mod/{TECHS}"), eras.iter().fold(tech_text([80, 120, 130, 170]), add));
    desk
}

#[test]
fn a_pace_that_rests_on_unplayed_fields_gets_no_patch() {
    let desk = with_own_field(&["NOON"]);
    let run = desk.regent(&format!("calibrate {MOD} {TARGETS} --out run"));
    assert_eq!(run.status, Some(1));
    assert_has(&run.out, &["2 of the 3 techs", "tech.iOmenYield", "regent calibrate --observed LOG --rules mod"]);
    assert_has(&desk.text("run/report.html"), &["No forecast", "tech.iOmenYield", "--observed"]);
    assert!(!desk.path("run/changes.patch").exists());

    let answer = desk.regent(&format!("calibrate {MOD} {TARGETS} --json")).document();
    let found = json!([answer["ending"], answer["edits"], answer["games"], answer["trust"]["pace_fields"]]);
    assert_eq!(found, json!(["no_forecast", [], 0, ["tech.iOmenYield"]]));
}

#[test]
fn fields_past_the_eras_in_question_do_not_count() {
    let desk = with_own_field(&["NOON", "DUSK"]);
    let answer = desk.regent(&format!("calibrate {MOD} --target noon=30 --tolerance 10 --json")).json();
    assert_eq!(answer["confirmed"], true);
}

#[test]
fn one_unplayed_field_counts_if_it_scales_research_by_much() {
    let desk = Desk::new();
    for (percent, status) in [(110, 0), (160, 1)] {
        let level = format!("[level.HANDICAP_MILD]\niAIResearchPercent = {percent}\n");
        desk.write("own.toml", format!("format = 1\nextends = \"techs.toml\"\n{level}"));
        let run = desk.regent(&format!("calibrate --rules own.toml {TARGETS}"));
        assert_eq!(run.status, Some(status), "{}", run.out);
    }
}

#[test]
fn a_ladder_is_not_tuned_on_rules_that_give_no_forecast() {
    let flags = "--set ERA_ANCIENT.iStartingUnitMultiplier=0 --even --field iAITrainPercent";
    let run = Desk::new().regent(&format!("calibrate --ladder --json {flags}"));
    let answer = run.document();
    assert_eq!((run.status, &answer["ending"], &answer["edits"]), (Some(1), &json!("no_forecast"), &json!([])));
}

#[test]
#[ignore = "needs the reference material"]
fn vox_populis_levels_alone_are_paced_by_their_speed_from_real_games() {
    let desk = Desk::new();
    let line =
        format!("calibrate --json --rules {} --target classical=90", shared("corpus/civ5-vp-2020/DifficultyMod.xml"));
    let run = desk.regent(&line);
    assert_eq!((run.status, &run.document()["ending"]), (Some(1), &json!("no_forecast")));
    desk.write("game.csv", "era,turn\nclassical,70\n");
    let edit = &desk.regent(&format!("{line} --observed game.csv")).json()["edits"][0];
    assert!(
        edit["key"] == "GAMESPEED_STANDARD.ResearchPercent" && edit["new"].as_i64() > edit["old"].as_i64(),
        "{edit}"
    );
}

#[test]
#[ignore = "needs the reference material"]
fn a_cost_in_vox_populis_database_is_edited_by_a_mod_that_loads() {
    let desk = Desk::new();
    let database = shared("corpus/civ5-merged/vp-5.1.4.sqlite");
    desk.regent(&format!("apply --rules {database} --set TECH_PHILOSOPHY.Cost=390 --to dearer")).text();
    assert_eq!(desk.regent("inspect --rules dearer --get TECH_PHILOSOPHY.Cost").text().trim(), "390");
}

#[test]
fn real_games_set_the_level_where_a_simulation_cannot() {
    let desk = with_own_field(&["DAWN"]);
    // The simulation arrives on turn 20, and would make the techs dearer.
    desk.write("games.csv", "era,turn\nnoon,45\n");
    let answer = desk.regent(&format!("calibrate {MOD} --target noon=30 --observed games.csv --json")).json();
    let edit = &answer["edits"][0];
    assert!(
        answer["targets"][0]["slope_from"] == "simulator" && edit["new"].as_i64() < edit["old"].as_i64(),
        "{answer}"
    );
}

#[test]
fn a_target_past_the_end_of_real_games_gets_no_edit() {
    let desk = Desk::new();
    desk.write("games.csv", "era,turn\nnoon,45\n");
    for method in ["--exponent 0.6", "--method ratio"] {
        let run = desk
            .regent(&format!("calibrate --rules techs.toml --target noon=300 --observed games.csv --json {method}"));
        let answer = run.document();
        assert_eq!((run.status, &answer["edits"]), (Some(1), &json!([])));
        assert_has(answer["targets"][0]["why"].as_str().unwrap(), &["games end on turn 120"]);
    }
}

#[test]
fn absurd_games_say_so_first_and_give_no_forecast() {
    let desk = Desk::new();
    let cases = [
        ("--set UNIT_WAGON.bFound=0", "no unit can found a city"),
        ("--set CIVILIZATION_MARSH.FreeUnitClasses=", "no player starts with a unit that can found"),
        ("--set TECH_KNOTS.bDisable=1", "most players never discover a tech"),
    ];
    for (setting, cause) in cases {
        for command in ["simulate --games 2", "calibrate --target noon=30", "levels --measure --games 2"] {
            let run = desk.regent(&format!("{command} --rules techs.toml {setting}"));
            assert_eq!(run.status, Some(1), "{command} {setting}: {}", run.err);
            assert!(run.out.starts_with("These games are absurd") && run.out.contains(cause), "{}", run.out);
        }
    }
    let run = desk.regent("compare --rules techs.toml --change UNIT_WAGON.bFound=0 --games 8 --json --out run");
    let answer = run.document();
    assert_eq!((run.status, &answer["absurd"]["side"], &answer["eras"]), (Some(1), &json!(1), &json!([])));
    assert_has(&desk.text("run/report.html"), &["These games are absurd"]);
}

#[test]
fn eras_that_pass_at_once_are_absurd_only_if_their_techs_are_free() {
    for (cost, sign) in [(0, json!("eras_at_once")), (1, json!(null))] {
        let costs = ["KNOTS", "SAILS", "CHARTS", "LAMPS"].map(|tech| format!("--set TECH_{tech}.iCost={cost}"));
        let run = Desk::new().regent(&format!("simulate --rules techs.toml --games 2 --json {}", costs.join(" ")));
        assert_eq!(run.document()["absurd"]["sign"], sign);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn caveman2cosmos_is_calibrated_by_simulation_or_from_real_games() {
    let desk = Desk::new();
    let rules = format!("--rules {} --base {}", shared("corpus/civ4-c2c"), shared("corpus/civ4-bts"));
    let run = desk.regent(&format!("calibrate --json {rules} --speed blitz --target medieval=300 --games 1"));
    assert_eq!(run.document()["ending"], "budget_spent");

    desk.write("game.csv", "era,turn\nsedentary,208\n");
    let flags = "--target sedentary=250 --observed game.csv --exponent 0.6";
    let edit = &desk.regent(&format!("calibrate --json {rules} {flags}")).json()["edits"][0];
    assert!(edit["key"] == "define.TECH_COST_MODIFIER" && edit["new"].as_i64() > Some(750), "{edit}");
}

#[test]
#[ignore = "needs the reference material"]
fn mods_that_keep_the_stock_economy_are_still_calibrated() {
    let desk = Desk::new();
    for name in ["kmod", "advciv", "dtm"] {
        let rules = format!("--rules {} --base {}", shared(&format!("corpus/civ4-{name}")), shared("corpus/civ4-bts"));
        let run = desk.regent(&format!("calibrate --json {rules} --target renaissance=250 --games 1"));
        assert_eq!(run.document()["ending"], "budget_spent", "{name}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn civ3_scenarios_without_their_cities_are_absurd() {
    let desk = Desk::new();
    for name in ["great-war.biq", "rfre-275bc-hard.biq", "test-of-time.bix"] {
        let rules = shared(&format!("corpus/civ3/{name}"));
        let run = desk.regent(&format!("simulate --rules {rules} --games 1 --turns 40"));
        assert!(run.status == Some(1) && run.out.starts_with("These games are absurd"), "{name}: {}", run.out);
    }
}
