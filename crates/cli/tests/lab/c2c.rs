//! Caveman2Cosmos's own files against the reference tables and the worked figures.

use crate::common::{assert_has, column, csv_rows, regent, shared};
use crate::desk::Desk;
use serde_json::{Value, json};
use std::collections::BTreeMap;

type Row = BTreeMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    csv_rows(&shared(&format!("tables/{name}.csv")))
}

fn c2c(line: &str) -> Value {
    let rules = shared("corpus/civ4-c2c");
    let base = shared("corpus/civ4-bts");
    regent(&line.split_whitespace().chain(["--json", "--rules", &rules, "--base", &base]).collect::<Vec<_>>()).json()
}

#[track_caller]
fn assert_cell(found: &Value, row: &Row, column: &str) {
    let is_same = found.as_f64().map_or(*found == *row[column], |number| row[column].parse() == Ok(number));
    assert!(is_same, "{column} is {found} for {row:?}");
}

fn of_speed<'a>(speeds: &'a Value, name: &str) -> &'a Value {
    let name = format!("GAMESPEED_{}", name.trim_start_matches("GAMESPEED_").to_uppercase());
    speeds.as_array().unwrap().iter().find(|speed| speed["speed"] == name).unwrap()
}

#[test]
#[ignore = "needs the reference material"]
fn every_era_count_and_calendar_row_holds() {
    let answer = c2c("calendar --route tribalism --turn 98 --turn 196 --turn 2001");
    let eras = table("pacing-c2c-eras");
    assert_eq!((answer["eras"].as_array().unwrap().len(), &answer["warnings"]), (eras.len(), &json!([])));
    for (index, row) in eras.iter().enumerate() {
        row.keys().for_each(|column| assert_cell(&answer["eras"][index][column], row, column));
    }
    for row in table("pacing-c2c-calendar") {
        let end = &of_speed(&answer["speeds"], &row["speed"])["rows"][row["row"].parse::<usize>().unwrap() - 1];
        ["turn", "tick", "year", "month", "day"]
            .iter()
            .for_each(|key| assert_cell(&end[key], &row, &format!("end_{key}")));
    }
    for row in table("pacing-speeds") {
        assert_cell(&of_speed(&answer["speeds"], &row["speed"])["turns"], &row, "turns");
    }
    assert_eq!(answer["routes"][0]["count"], 58);
    assert_eq!(column(&of_speed(&answer["speeds"], "normal")["dates"], "year"), json!([-50003, -12004, -200_000]));
}

#[test]
#[ignore = "needs the reference material"]
fn the_stock_games_counts_say_little() {
    let answer = regent(&["calendar", "--json", "--rules", &shared("corpus/civ4-bts")]).json();
    assert_eq!(column(&answer["eras"], "least_count"), json!([3, 6, 9, 21, 25, 35]));
    assert_eq!(column(&answer["eras"], "full_count"), json!([18, 32, 44, 59, 74, 89]));
    assert!(answer["warnings"][0].as_str().unwrap().contains("guessed by counting techs"));
}

#[test]
#[ignore = "needs the reference material"]
fn the_fitted_rows_are_the_tables_and_go_into_both_copies_of_each_speed() {
    let desk = Desk::new();
    let flags =
        format!("--checkpoints c2c --length c2c --split ancient=80:10000BC --out {}", desk.path("run").display());
    let answer = c2c(&format!("calendar --fit {flags}"));
    for row in table("pacing-calendar-fit") {
        let fitted =
            &of_speed(&answer["fit"]["speeds"], &row["speed"])["rows"][row["row"].parse::<usize>().unwrap() - 1];
        row.keys().filter(|column| *column != "speed").for_each(|column| assert_cell(&fitted[column], &row, column));
    }
    for (row, checkpoint) in table("pacing-checkpoints").iter().zip(&answer["checkpoints"].as_array().unwrap()[1..]) {
        [("era", "type"), ("year", "end_year"), ("share_pct", "end_share_pct")]
            .iter()
            .for_each(|(key, column)| assert_cell(&checkpoint[key], row, column));
    }
    let margin =
        |speed, at: usize| ["low", "high"].map(|end| of_speed(&answer["speeds"], speed)["targets"][at][end].clone());
    assert_eq!([margin("blitz", 1), margin("normal", 1), margin("blitz", 13)], [[90, 110], [180, 220], [900, 1100]]);

    desk.copy(shared("corpus/civ4-c2c"), "copy");
    let applied = desk.regent("apply run --json --rules copy").json();
    assert_eq!(applied["files"].as_array().unwrap().len(), 1);
    let text = String::from_utf8_lossy(&desk.read(applied["files"][0].as_str().unwrap())).into_owned();
    assert_eq!(text.matches("<iMonthIncrement>28500</iMonthIncrement>").count(), 2, "Blitz's first row, twice");
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
}

#[test]
#[ignore = "needs the reference material"]
fn every_tech_cost_holds() {
    let rows = table("pacing-c2c-tech-costs");
    let check = |row: &Row| {
        let [tech, speed, level, player, upscaled] =
            ["tech", "speed", "handicap", "control", "upscaled_research"].map(|key| &row[key]);
        let inputs = format!("tech={tech} speed={speed} level={level} player={player} upscaled_research={upscaled}");
        assert_cell(&c2c(&format!("explain tech_cost {inputs}"))["values"]["value"], row, "cost");
    };
    // Each case loads the whole mod.
    std::thread::scope(|scope| {
        rows.chunks(rows.len().div_ceil(2)).for_each(|half| drop(scope.spawn(|| half.iter().for_each(check))))
    });
}

#[test]
#[ignore = "needs the reference material"]
fn the_worked_costs_hold() {
    let cases = [
        ("building_cost building=library player=ai level=deity era=classical", 126),
        ("unit_cost unit=archer player=ai level=deity era=sedentary", 46),
        ("unit_cost unit=archer level=noble upscaled_production=1", 133),
        ("tech_cost tech=sedentary_lifestyle player=ai level=deity --profile c2c-later", 555),
        ("tech_cost tech=sedentary_lifestyle level=noble year=-4000", 666),
        ("tech_cost tech=tribalism level=noble year=-4000", 102),
    ];
    for (question, cost) in cases {
        assert_eq!(c2c(&format!("explain {question} speed=normal"))["values"]["value"], cost, "{question}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn on_blitz_the_ai_passes_two_eras_with_hunters_myths_and_research_processes() {
    let desk = Desk::new();
    let answer = c2c(&format!(
        "simulate --speed blitz --world tiny --games 1 --until classical --out {}",
        desk.path("run").display()
    ));
    let [first, second] = [0, 1].map(|era| answer["eras"][era]["arrival"]["estimate"].as_f64().unwrap());
    assert!(first < second && !answer["not_simulated"].as_array().unwrap().is_empty());
    let choices = desk.regent("replay run --kind choice --json").json()["decisions"].to_string();
    assert_has(&choices, &["\"UNIT_TRACKER\"", "\"BUILDING_EARTH_MYTH\"", "\"PROCESS_RESEARCH_LESSER\""]);
}
