//! `regent explain`: tables of worked cases, the steps behind each answer, and inputs that make no sense.

use crate::program::{COURT, Run, TOY, line_of, regent, shared};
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
const VP_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/vp-cases.csv");
/// Each table of made-up cases, with its rules.
const MADE_UP: [(&str, &str); 4] = [(TOY_CASES, TOY), (COURT_CASES, COURT), (SAGA_CASES, SAGA), (SEQUEL_CASES, SEQUEL)];

#[derive(serde::Deserialize)]
struct Case {
    rule: String,
    inputs: String,
    expected: String,
}

impl Case {
    fn table(path: &str) -> Vec<Self> {
        let cases: Vec<Self> = csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect();
        assert!(!cases.is_empty(), "{path} has no cases");
        cases
    }

    fn ask(&self, rules: &str, more: &[&str]) -> Run {
        let inputs: Vec<&str> = self.inputs.split(';').collect();
        regent(&[&["explain", &self.rule, "--json", "--rules", rules], &inputs[..], more].concat())
    }

    fn values(&self) -> Value {
        let pairs = self.expected.split(';').map(|pair| pair.split_once('=').unwrap_or(("value", pair)));
        Value::Object(pairs.map(|(name, text)| (name.into(), text.parse().unwrap_or(text.into()))).collect())
    }
}

fn toy(question: &str) -> Run {
    regent(&["explain", "--rules", TOY].into_iter().chain(question.split(' ')).collect::<Vec<_>>())
}

/// Every case gives its values, by steps that add up and that quote the lines they name.
fn check_table(table: &str, rules: &str) {
    let mut wrong = Vec::new();
    for case in Case::table(table) {
        let answer = case.ask(rules, &[]).json();
        if answer["values"] != case.values() {
            wrong.push(format!("{} {}: {} is not {}", case.rule, case.inputs, answer["values"], case.expected));
        }
        check_arithmetic(&answer);
        answer["steps"].as_array().unwrap().iter().filter(|step| !step["key"].is_null()).for_each(check_citation);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn check_arithmetic(answer: &Value) {
    let mut number = 0;
    for step in answer["steps"].as_array().unwrap() {
        let operand = step["operand"].as_i64().unwrap();
        number = match step["operation"].as_str().unwrap() {
            "start" => operand,
            "percent" => number * operand / 100,
            "plus" => number + operand,
            "minus" => number - operand,
            "times" => number * operand,
            "over" => number / operand.max(1),
            "at_least" => number.max(operand),
            "at_most" => number.min(operand),
            "subtotal" => number,
            other => panic!("unknown operation {other}"),
        };
        assert_eq!(step["result"], number, "{step} of {}", answer["rule"]);
    }
    // A tech's value is followed by its price in gold.
    // A share is worked out from the last steps, and is none of them.
    let is_last = |value: &&Value| answer["rule"] != "tech_value" && !value.is_f64();
    if let Some(value) = answer["values"].get("value").filter(is_last) {
        assert_eq!(*value, number, "the last step of {} is not its answer", answer["rule"]);
    }
}

fn check_citation(step: &Value) {
    let file = step["file"].as_str().unwrap();
    if file.ends_with(".biq") || file.starts_with("built-in") {
        return assert!(step["stated"].is_string() && step["line"].is_null() == file.ends_with(".biq"), "{step}");
    }
    let bytes = std::fs::read(file).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let line = text.lines().nth(step["line"].as_u64().unwrap() as usize - 1).unwrap();
    let stated = step["stated"].as_str().unwrap_or_else(|| panic!("{step} names no field of the files"));
    // In XML, a row of a calendar and a leader's flavors stand under their opening tags.
    let opens_list = ["<GameTurnInfo>", "<Flavors>"].iter().any(|tag| line.contains(tag));
    let is_there = opens_list || stated.split([',', ':']).all(|part| line.contains(part));
    assert!(is_there, "{step} points at {line:?}");
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_worked_case_of_beyond_the_sword_holds() {
    check_table(&shared("tables/civ4-economy-cases.csv"), &shared("corpus/civ4-bts"));
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_worked_case_of_its_leaders_holds() {
    check_table(&shared("tables/civ4-leaders-cases.csv"), &shared("corpus/civ4-bts"));
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_worked_case_of_civ3_holds_on_its_stock_file() {
    check_table(CIV3_CASES, &shared("corpus/civ3/stock-conquests.biq"));
}

#[test]
fn every_rule_of_civ3_has_a_case_that_holds_and_a_row_in_its_manual() {
    check_table(CIV3_CASES, CIV3);
    let (manual, cases) = (include_str!("../../../../docs/civ3.md"), Case::table(CIV3_CASES));
    for rule in regent(&["explain", "--json", "--rules", "civ3"]).json()["rules"].as_array().unwrap() {
        let name = rule["name"].as_str().unwrap();
        assert!(cases.iter().any(|case| case.rule == name) && manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn every_rule_of_vox_populi_has_a_case_that_holds_and_a_row_in_the_manual() {
    check_table(VP_CASES, "vp");
    let manual = include_str!("../../../../docs/explain.md");
    let cases = [VP_CASES, TOY_CASES, COURT_CASES, SAGA_CASES, SEQUEL_CASES].into_iter().flat_map(Case::table);
    let with_cases: BTreeSet<String> = cases.map(|case| case.rule).collect();
    for rule in regent(&["explain", "--json", "--rules", "vp"]).json()["rules"].as_array().unwrap() {
        let name = rule["name"].as_str().unwrap();
        assert!(with_cases.contains(name) && manual.contains(&format!("| `{name}` |")), "{name}");
    }
}

#[test]
fn a_rule_of_one_game_is_refused_under_another() {
    regent(&["explain", "inflation_percent", "--rules", "civ3"]).refuses(&["is no rule of the profile civ3"]);
    regent(&["explain", "optimal_cities", "--rules", TOY]).refuses(&["is no rule of the profile bts"]);
}

#[test]
fn every_made_up_case_holds() {
    MADE_UP.into_iter().for_each(|(table, rules)| check_table(table, rules));
}

#[test]
fn every_listed_rule_has_a_made_up_case_and_a_row_in_the_manual() {
    let catalogue = regent(&["explain", "--json"]).json();
    let (manual, listing) = (include_str!("../../../../docs/explain.md"), regent(&["explain"]).text());
    let with_cases: BTreeSet<String> =
        MADE_UP.iter().flat_map(|(table, _)| Case::table(table)).map(|case| case.rule).collect();
    let rules = catalogue["rules"].as_array().unwrap();
    assert_eq!(rules.len(), with_cases.len());
    for rule in rules {
        let name = rule["name"].as_str().unwrap();
        assert!(with_cases.contains(name) && listing.contains(name), "{name}");
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{name}` |"))).expect(name);
        for input in rule["inputs"].as_array().unwrap().iter().filter(|input| input["default"].is_null()) {
            assert!(row.contains(&format!("`{}`", input["name"].as_str().unwrap())), "{input} is not in {row}");
        }
    }
}

#[test]
fn the_text_gives_the_answer_its_kind_and_each_line() {
    let text = toy("tech_cost tech=knots --level harsh").text();
    let line = line_of(&std::fs::read_to_string(TOY).unwrap(), "iResearchPercent = 127");
    let step = text.lines().find(|row| row.contains("x 127%")).unwrap();
    assert!(text.starts_with("tech_cost = 860\nExact, under the profile bts, for tech=TECH_KNOTS"), "{text}");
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
    assert!(run.text().starts_with("tech_cost = 83833344\n"));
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
