//! K-Mod and AdvCiv: how they are known, and what their arithmetic does.

use crate::common::{assert_has, csv_rows, regent, shared};
use crate::desk::{Desk, MOD};
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn on_corpus(name: &str, arguments: &[&str]) -> crate::common::Run {
    let (rules, base) = (shared(&format!("corpus/civ4-{name}")), shared("corpus/civ4-bts"));
    regent(&[arguments, &["--rules", &rules, "--base", &base]].concat())
}

#[test]
fn a_mod_with_k_mods_defines_gets_its_profile_unless_another_is_asked_for() {
    let desk = Desk::new();
    let profile = |flags| desk.regent(&format!("inspect --json {MOD} {flags}")).json()["profile"].clone();
    assert_eq!(profile(""), "bts");
    desk.write(
        "mod/Assets/XML/GlobalDefinesAlt.xml",
        "<Civ4Defines><Define><DefineName>RELIGION_SPREAD_DIVISOR_BASE</DefineName>\
         <iDefineIntVal>3</iDefineIntVal></Define></Civ4Defines>",
    );
    assert_eq!(["", "--profile bts", "--profile advciv"].map(profile), ["kmod", "bts", "advciv"]);
}

#[test]
fn each_profile_has_its_own_arithmetic() {
    let desk = Desk::new();
    let cases = [
        ("tech_cost tech=carts --set TECH_CARTS.iCost=103", [103, 105]),
        (
            "tech_cost tech=carts player=ai turn=100 --set TECH_CARTS.iCost=100 --set HANDICAP_NOBLE.iAIHandicapIncrementTurns=20",
            [0, 95],
        ),
        ("great_person_threshold born=1", [200, 195]),
        ("research_rate tech=carts beakers=99 --set ERA_ANCIENT.iTechCostModifier=10", [90, 100]),
    ];
    for (question, values) in cases {
        for (profile, value) in ["kmod", "advciv"].into_iter().zip(values).filter(|&(_, value)| value > 0) {
            let line = format!(
                "explain {question} level=noble world=standard --json --profile {profile} --set WORLDSIZE_STANDARD.iResearchPercent=100"
            );
            assert_eq!(desk.regent(&line).json()["values"]["value"], value, "{profile}: {question}");
        }
    }
    desk.regent("explain tech_cost tech=carts turn=100").refuses(&["only under AdvCiv's formulas"]);
    desk.regent("explain inflation_percent turn=100 --profile kmod").refuses(&["techs_known"]);
}

#[test]
fn an_ai_in_advciv_gains_as_the_game_goes_on() {
    let desk = Desk::new();
    let arrival = |turns: i32| {
        let flags = format!("--profile advciv --set HANDICAP_NOBLE.iAIHandicapIncrementTurns={turns} --level noble");
        let answer = desk.regent(&format!("simulate {flags} --world duel --games 6 --until medieval --json")).json();
        answer["eras"][1]["arrival"]["estimate"].as_f64().unwrap()
    };
    assert!(arrival(2) < 0.9 * arrival(0));
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_holds_under_the_profile_that_the_files_show() {
    let cases: Vec<BTreeMap<String, String>> = csv_rows(&shared("tables/kmod-advciv-cases.csv"));
    let is_wrong = |case: &BTreeMap<String, String>| {
        let answer = on_corpus(&case["profile"], &["explain", &case["rule"], &case["inputs"], "--json"]).json();
        let found = json!([answer["profile"], answer["values"]["value"].to_string()]);
        (found != json!([case["profile"], case["expected"]])).then(|| format!("{case:?} gives {found}"))
    };
    assert_eq!(cases.iter().filter_map(is_wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs the reference material"]
fn advcivs_levels_show_the_ais_research_and_its_gain_over_time() {
    let text = on_corpus("advciv", &["levels"]).text();
    assert_has(&text, &["The AI's own percent on techs", "Turns for each point off its costs"]);
    let cost = |turn| -> Value {
        on_corpus("advciv", &["explain", "unit_cost", "unit=tank;player=ai;level=deity", turn, "--json"]).json()["values"]["value"].clone()
    };
    assert!(cost("turn=300").as_i64() < cost("turn=10").as_i64());
}
