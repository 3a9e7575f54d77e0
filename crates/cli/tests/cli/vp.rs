//! The built-in `vp` against Vox Populi's own numbers.

use crate::common::{csv_rows, regent, shared};
use crate::toy::TOY;
use serde_json::Value;
use std::collections::BTreeMap;

fn rows(table: &str) -> Vec<BTreeMap<String, String>> {
    csv_rows(&shared(table))
}

fn explain(question: &str) -> Value {
    regent(&["explain", "--json", "--rules", "vp"].into_iter().chain(question.split(' ')).collect::<Vec<_>>()).json()
}

#[test]
#[ignore = "needs the reference material"]
fn every_worked_case_of_the_bonus_holds() {
    let cases = rows("tables/vox-populi-bonus-cases.csv");
    for case in cases {
        let inputs = ["level", "era", "speed", "event", "cities", "speed_percent"];
        let answer = explain(&format!("periodic_bonus {}", inputs.map(|it| format!("{it}={}", case[it])).join(" ")));
        for gain in ["food_per_city", "production_per_city", "gold", "golden_age_points", "science", "culture"] {
            assert_eq!(answer["values"][gain].to_string(), case[gain], "{gain} of {case:?}");
        }
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_levels_are_those_of_the_table_of_2020() {
    let mut checked = 0;
    for row in rows("tables/vox-populi-2020.csv") {
        let is_value = |(column, value): &(&String, &String)| {
            !["field", "applies_to"].contains(&column.as_str()) && !value.is_empty()
        };
        for (level, value) in row.iter().filter(is_value) {
            let level = if level == "ai" { "AI_DEFAULT".into() } else { level.to_uppercase() };
            let key = format!("HANDICAP_{level}.{}", row["field"]);
            assert_eq!(regent(&["inspect", "--rules", "vp", "--get", &key]).text().trim(), value, "{key}");
            checked += 1;
        }
    }
    assert!(checked > 8 * 50, "{checked}");
}

#[test]
fn the_ais_discount_deepens_with_each_era() {
    let cost = |era| {
        explain(&format!("unit_cost unit=clubman player=ai level=deity era={era} --set UNIT_CLUBMAN.iCost=200"))["values"]["value"].clone()
    };
    assert_eq!(["ancient", "classical", "industrial", "future"].map(cost), [140, 126, 84, 42]);
}

#[test]
fn its_rules_need_no_flag_and_refuse_another_games_files() {
    assert!(regent(&["explain", "specialist_threshold"]).text().starts_with("specialist_threshold = 150\n"));
    regent(&["explain", "periodic_bonus", "event=era", "--rules", TOY])
        .refuses(&["no rule among Beyond the Sword's formulas"]);
    regent(&["explain", "periodic_bonus", "event=wander"]).refuses(&["wonder"]);
    regent(&["explain", "periodic_bonus", "event=era", "era=8"]).refuses(&["era"]);
}

#[test]
fn the_built_in_loads_without_a_warning_or_an_error() {
    assert_eq!(regent(&["inspect", "--rules", "vp", "--json"]).json()["warnings"], Value::Array(Vec::new()));
    regent(&["inspect", "--rules", "vp", "--check"]).text();
}

#[test]
fn an_edit_to_the_ais_unhappiness_is_dead_on_a_level_and_not_on_its_own_row() {
    let is_dead = |row| {
        let edit = format!("HANDICAP_{row}.AIUnhappinessPercent=-20");
        regent(&["inspect", "--rules", "vp", "--check", "--set", &edit]).text().contains("dead-field")
    };
    assert_eq!(["DEITY", "AI_DEFAULT"].map(is_dead), [true, false]);
}
