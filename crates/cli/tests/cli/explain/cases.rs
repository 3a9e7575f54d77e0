//! Holds `regent explain` to a table of worked cases.

use crate::common::{Run, csv_rows, regent};
use serde_json::Value;

#[derive(serde::Deserialize)]
pub struct Case {
    pub rule: String,
    pub inputs: String,
    pub expected: String,
}

impl Case {
    pub fn table(path: &str) -> Vec<Self> {
        csv_rows(path)
    }

    pub fn ask(&self, rules: &str, more: &[&str]) -> Run {
        let inputs: Vec<&str> = self.inputs.split(';').collect();
        regent(&[&["explain", &self.rule, "--json", "--rules", rules], &inputs[..], more].concat())
    }

    fn values(&self) -> Value {
        let pairs = self.expected.split(';').map(|pair| pair.split_once('=').unwrap_or(("value", pair)));
        Value::Object(pairs.map(|(name, text)| (name.into(), text.parse().unwrap_or(text.into()))).collect())
    }
}

/// Every case gives its values, by steps that add up and that quote the lines they name.
pub fn check_table(table: &str, rules: &str) {
    check(table, rules, |values, expected| values == expected);
}

/// The same for a table whose cases list only some of their rule's values.
pub fn check_listed_values(table: &str, rules: &str) {
    check(table, rules, |values, expected| expected.as_object().unwrap().iter().all(|(name, it)| values[name] == *it));
}

fn check(table: &str, rules: &str, agrees: fn(&Value, &Value) -> bool) {
    let mut wrong = Vec::new();
    for case in Case::table(table) {
        let answer = case.ask(rules, &[]).json();
        if !agrees(&answer["values"], &case.values()) {
            wrong.push(format!("{} {}: {} is not {}", case.rule, case.inputs, answer["values"], case.expected));
        }
        check_arithmetic(&answer);
        answer["steps"].as_array().unwrap().iter().filter(|step| !step["key"].is_null()).for_each(check_citation);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub fn check_arithmetic(answer: &Value) {
    let mut number = 0;
    for step in answer["steps"].as_array().unwrap() {
        let operand = step["operand"].as_i64().unwrap();
        number = match step["operation"].as_str().unwrap() {
            "start" => operand,
            "percent" => number * operand / 100,
            "fraction" => (number * operand + 1024) / 2048,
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
