//! `regent explain`: tables of worked cases, the steps behind each answer, and inputs that make no sense.

mod cases;
mod fights;
mod limits;
mod records;

use crate::common::{Run, column, line_of, regent, shared};
use crate::toy::{COURT, TOY};
use cases::{Case, check_arithmetic, check_listed_values, check_table};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const TOY_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/toy-cases.csv");
const COURT_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/court-cases.csv");
const SAGA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/saga.toml");
const SAGA_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/saga-cases.csv");
const SEQUEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/sequel.toml");
const SEQUEL_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/sequel-cases.csv");
const CIV3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/civ3.toml");
const CIV3_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/civ3-cases.csv");
const VP_LATER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/vp-later.toml");
const VP_LATER_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/vp-later-cases.csv");
const VP_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/vp-cases.csv");
const QUESTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/questions.toml");
const QUESTION_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/questions-cases.csv");
/// Its answer is too long for a row of a table, so it has tests of its own.
const RECORD: &str = "record";
/// Each table of made-up cases, with its rules.
const MADE_UP: [(&str, &str); 5] =
    [(TOY_CASES, TOY), (COURT_CASES, COURT), (QUESTION_CASES, QUESTIONS), (SAGA_CASES, SAGA), (SEQUEL_CASES, SEQUEL)];

fn rule_names(rules: &str) -> Vec<String> {
    let catalogue = regent(&["explain", "--json", "--rules", rules]).json();
    let names: Vec<String> = serde_json::from_value(column(&catalogue["rules"], "name")).unwrap();
    assert!(!names.is_empty(), "{rules} lists no rule");
    names
}

fn ask(rules: &str, question: &str) -> Run {
    regent(&["explain", "--rules", rules].into_iter().chain(question.split_whitespace()).collect::<Vec<_>>())
}

fn toy(question: &str) -> Run {
    ask(TOY, question)
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_of_beyond_the_sword_holds() {
    check_table(&shared("tables/civ4-economy-cases.csv"), &shared("corpus/civ4-bts"));
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_of_its_leaders_holds() {
    check_listed_values(&shared("tables/civ4-leaders-cases.csv"), &shared("corpus/civ4-bts"));
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_of_its_players_questions_holds() {
    check_listed_values(&shared("tables/civ4-questions-cases.csv"), &shared("corpus/civ4-bts"));
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_of_civ3_holds_on_its_stock_file() {
    check_table(CIV3_CASES, &shared("corpus/civ3/stock-conquests.biq"));
}

#[test]
fn every_rule_of_civ3_has_a_case_that_holds() {
    check_table(CIV3_CASES, CIV3);
    let cases = Case::table(CIV3_CASES);
    for name in &rule_names("civ3") {
        let has_case = name == RECORD || cases.iter().any(|case| case.rule == *name);
        assert!(has_case, "{name}");
    }
}

#[test]
fn every_rule_of_vox_populi_has_a_case_that_holds() {
    check_table(VP_CASES, "vp");
    check_table(VP_LATER_CASES, VP_LATER);
    let cases =
        [VP_CASES, VP_LATER_CASES, TOY_CASES, COURT_CASES, SAGA_CASES, SEQUEL_CASES].into_iter().flat_map(Case::table);
    let with_cases: BTreeSet<String> = cases.map(|case| case.rule).chain([RECORD.into()]).collect();
    for name in &rule_names("vp") {
        assert!(with_cases.contains(name), "{name}");
    }
}

#[test]
fn a_rule_of_one_game_is_refused_under_another() {
    regent(&["explain", "inflation_percent", "--rules", "civ3"]).refuses(&["is no rule among Civ3's formulas"]);
    regent(&["explain", "optimal_cities", "--rules", TOY]).refuses(&["is no rule among Beyond the Sword's formulas"]);
}

#[test]
fn every_made_up_case_holds() {
    MADE_UP.into_iter().for_each(|(table, rules)| check_table(table, rules));
}

#[test]
fn every_listed_rule_has_a_made_up_case() {
    let catalogue = regent(&["explain", "--json"]).json();
    let listing = regent(&["explain"]).text();
    let with_cases: BTreeSet<String> =
        MADE_UP.iter().flat_map(|(table, _)| Case::table(table)).map(|case| case.rule).chain([RECORD.into()]).collect();
    let rules = catalogue["rules"].as_array().unwrap();
    assert_eq!(rules.len(), with_cases.len());
    for rule in rules {
        let name = rule["name"].as_str().unwrap();
        assert!(with_cases.contains(name) && listing.contains(name), "{name}");
    }
}

#[test]
fn the_text_gives_the_answer_its_kind_and_each_line() {
    let text = toy("tech_cost tech=knots --level harsh").text();
    let line = line_of(&std::fs::read_to_string(TOY).unwrap(), "iResearchPercent = 127");
    let step = text.lines().find(|row| row.contains("x 127%")).unwrap();
    assert!(text.starts_with("tech_cost = 860\nExact, by Beyond the Sword's formulas, for tech=TECH_KNOTS"), "{text}");
    assert!(step.contains("HANDICAP_HARSH.iResearchPercent = 127") && step.ends_with(&format!(" toy.toml:{line}")));
}

#[test]
fn an_override_changes_the_answer_and_is_named_as_its_source() {
    let answer = toy("drafts_per_turn civic=levy --set CIVIC_LEVY.iMaxConscript=10 --json").json();
    assert_eq!(answer["values"], json!({ "value": 14 }));
    assert_eq!((&answer["steps"][0]["file"], &answer["steps"][0]["line"]), (&json!("--set"), &Value::Null));
}

#[test]
fn a_field_that_the_files_lack_is_said_to_be_missing() {
    assert!(toy("first_barbarian_turn").text().contains("HANDICAP_MILD.iBarbarianCreationTurnsElapsed is not given"));
}

#[test]
fn a_slip_is_refused_with_the_nearest_name() {
    toy("tech_cots").refuses(&["unknown rule", "did you mean tech_cost?"]);
    toy("tech_cost tehc=knots").refuses(&["no input \"tehc\"", "did you mean tech?"]);
    toy("tech_cost tech=knits").refuses(&["unknown tech", "did you mean TECH_KNOTS?"]);
    toy("tech_cost tech=knots player=humna").refuses(&["did you mean human?"]);
    toy("tech_cost").refuses(&["needs tech="]);
    toy("tech_cost knots").refuses(&["write name=value"]);
    toy("year_at_turn turn=1 turn=2").refuses(&["given twice"]);
}

#[test]
fn a_number_that_no_game_has_is_refused() {
    toy("growth_threshold pop=0").refuses(&["pop must be a whole number from 1"]);
    toy("growth_threshold pop=1.5").refuses(&["not \"1.5\""]);
    toy("growth_threshold pop=99999999999999999999").refuses(&["whole number"]);
    toy("research_rate beakers=1 met_teams_knowing=4").refuses(&["more than teams_alive=3"]);
    toy("combat attacker_strength=1 defender_strength=1 defender_hp=61").refuses(&["MAX_HIT_POINTS"]);
    toy("inflation_percent turn=49 start_era=noon").refuses(&["no turn before 50"]);
}

#[test]
fn a_result_beyond_32_bits_is_refused_and_a_product_beyond_them_is_flagged() {
    toy("tech_cost tech=knots level=harsh --set TECH_KNOTS.iCost=2000000000").refuses(&[
        "toy.toml:",
        "HANDICAP_HARSH.iResearchPercent",
        "32-bit",
    ]);
    let run = toy("tech_cost tech=knots --set TECH_KNOTS.iCost=100000000");
    assert!(run.err.contains("the real game would overflow"), "{}", run.err);
    assert!(run.text().starts_with("tech_cost = 83833344\nApproximate"));
}

#[test]
fn no_extreme_input_or_field_panics_or_gives_steps_that_do_not_add_up() {
    let survives = |run: Run| match run.status {
        Some(0) => check_arithmetic(&run.json()),
        _ => run.refuses(&["error: "]),
    };
    let tables = MADE_UP.into_iter().chain([(VP_CASES, "vp")]);
    let cases = tables.flat_map(|(table, rules)| Case::table(table).into_iter().zip(std::iter::repeat(rules)));
    for (case, rules) in cases {
        let pairs: Vec<(&str, &str)> = case.inputs.split(';').filter_map(|pair| pair.split_once('=')).collect();
        for extreme in ["100000000", "1", "0"] {
            let swapped = |&(name, value): &(&str, &str)| {
                let is_free = value.parse::<i32>().is_ok_and(|number| !(0..=1).contains(&number));
                let is_capped = name.ends_with("_hp") || name.ends_with("strikes") || name.ends_with("percent");
                format!("{name}={}", if is_free && !is_capped { extreme } else { value })
            };
            let inputs = pairs.iter().map(swapped).collect::<Vec<_>>().join(";");
            survives(Case { inputs, rule: case.rule.clone(), expected: String::new() }.ask(rules, &[]));
        }
        let answer = case.ask(rules, &[]).json();
        let keys: BTreeSet<&str> =
            answer["steps"].as_array().unwrap().iter().filter_map(|step| step["key"].as_str()).collect();
        for extreme in [i32::MAX, i32::MIN, 0] {
            for key in &keys {
                let rows = [("GameTurnInfos", ".iMonthIncrement"), ("Flavors", ".FLAVOR_IRON")];
                let row = rows.iter().find(|(list, _)| key.contains(list)).map_or("", |(_, row)| row);
                survives(case.ask(rules, &["--set", &format!("{key}{row}={extreme}")]));
            }
        }
    }
}
