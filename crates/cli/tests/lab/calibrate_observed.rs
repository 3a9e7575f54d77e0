//! `calibrate --observed`, on the figures by which Caveman2Cosmos was tuned and on made-up logs.

use crate::desk::Desk;
use serde_json::{Value, json};

const GLOBALS: [&str; 4] =
    ["TECH_COST_MODIFIER", "UNIT_PRODUCTION_PERCENT", "UNIT_PRODUCTION_PERCENT_SM", "BUILDING_PRODUCTION_PERCENT"];
const C2C: &str = "calibrate --rules c2c.toml --profile c2c-2019 --json";

/// A game of 2,000 turns whose first era is left with 81 to 100 techs, and has these globals.
fn c2c([tech, build, size_matters]: [i64; 3]) -> Desk {
    let desk = Desk::new();
    let values =
        GLOBALS.iter().zip([tech, build, size_matters, build]).map(|(key, value)| format!("{key} = {value}\n"));
    let mut rules = format!("format = 1\nextends = \"isle.toml\"\n[define]\n{}", values.collect::<String>());
    rules += "TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER = 100\n";
    rules += "[speed.GAMESPEED_BRISK]\nGameTurnInfos = [{ iMonthIncrement = 12, iTurnsPerIncrement = 2000 }]\n[tech]\n";
    for number in 1..=99 {
        let needs = if number > 1 { format!("\"TECH_{}\"", number - 1) } else { String::new() };
        rules += &format!("TECH_{number} = {{ Era = \"ERA_DAWN\", iCost = 10, AndPreReqs = [{needs}] }}\n");
    }
    desk.write("c2c.toml", rules + "TECH_GATE = { Era = \"ERA_NOON\", iCost = 10, AndPreReqs = [\"TECH_80\"] }\n");
    desk
}

fn advise(desk: &Desk, table: &str, flags: &str) -> Value {
    desk.write("games.csv", table);
    desk.regent(&format!("{C2C} --observed games.csv {flags}")).json()
}

fn new_values(answer: &Value) -> Vec<i64> {
    answer["edits"].as_array().unwrap().iter().map(|edit| edit["new"].as_i64().unwrap()).collect()
}

#[test]
fn the_hand_method_gives_the_four_computed_rounds() {
    let rounds = [
        ([400, 70, 50], "8.25%,100", 1.339, [535, 90, 65]),
        ([500, 85, 60], "7.5%,81", 1.193, [595, 100, 70]),
        ([600, 100, 70], "8.4%,", 1.190, [715, 115, 80]),
        ([600, 100, 70], "9.2%,", 1.087, [650, 110, 75]),
    ];
    for (old, seen, factor, [tech, build, size_matters]) in rounds {
        let answer = advise(&c2c(old), &format!("era,turn,techs\nnoon,{seen}\n"), "--target noon=10% --method ratio");
        assert_eq!(
            (new_values(&answer), &answer["confirmed"]),
            (vec![tech, build, size_matters, build], &json!(false))
        );
        assert!((answer["targets"][0]["factor"]["estimate"].as_f64().unwrap() - factor).abs() < 0.001, "{answer}");
    }
}

#[test]
fn the_three_valid_rounds_give_the_published_exponent_and_cost() {
    let table = "game,era,turn,techs,TECH_COST_MODIFIER\n1,noon,8.25%,100,400\n2,noon,7.5%,81,500\n4,noon,9.2%,,600\n";
    let answer = advise(&c2c([600, 100, 70]), table, "--target noon=200 --exponent 0.51");
    assert!((answer["targets"][0]["observed_exponent"].as_f64().unwrap() - 0.51).abs() < 0.01, "{answer}");
    assert!((705..=710).contains(&new_values(&answer)[0]), "{answer}");
    assert!(answer["notes"].to_string().contains("2 of 3 games") && answer["notes"].to_string().contains("90.5 techs"));
}

#[test]
fn the_seven_turns_of_one_game_do_not_give_three_percent() {
    let rows = [191, 207, 208, 209, 216, 225].map(|turn| format!("ai,noon,{turn}\n")).concat();
    let table = format!("role,era,turn\n{rows}human,noon,228\n");
    let answer = advise(&c2c([600, 100, 70]), &table, "--target noon=200 --tolerance 3 --exponent 0.6");
    let figure = |key: &str| answer["targets"][0]["before"][key].as_f64().unwrap();
    assert!((figure("estimate") - 208.5).abs() < 0.5 && figure("low") < 160.0 && figure("high") > 270.0, "{answer}");
    assert!(answer["confirmed"] == false && answer["further_games"].as_u64().unwrap() > 80, "{answer}");
}

/// A log in which two AIs make 20 beakers a turn, and each tech takes so many turns.
fn research_log(turns_a_tech: i32) -> String {
    let mut log = String::new();
    for (turn, id) in (0..=81 * turns_a_tech).flat_map(|turn| [(turn, 1), (turn, 2)]) {
        log += &format!("Player {id} (Realm {id}) setTurnActive for turn {turn}\n");
        log += &format!("Realm {id} stats for turn {turn}:\n    Total science output: 20\n");
        if turn > 0 && turn % turns_a_tech == 0 {
            let tech =
                Some(turn / turns_a_tech).filter(|&number| number <= 80).map_or("Gate".into(), |it| it.to_string());
            log += &format!("    Team {id} (Realm {id}) acquires tech {tech}\n");
        }
    }
    log
}

#[test]
fn a_game_whose_research_shows_older_costs_is_noticed_and_left_out() {
    // With the base rate a turn brings 30 beakers, and the files charge 120 a tech.
    let desk = c2c([1200, 100, 70]);
    desk.write("saved.log", research_log(4));
    desk.write("unsaved.log", research_log(3));
    let line = format!("{C2C} --target noon=400 --exponent 0.6 --observed unsaved.log");
    desk.regent(&line).refuses(&["unsaved.log is left out", "75% of the beakers"]);
    let answer = desk.regent(&format!("{line} saved.log")).json();
    assert_eq!(
        json!([answer["games"], answer["targets"][0]["games"], answer["by_game"][1]["doubts"]]),
        json!([2, 1, []])
    );
    assert_eq!(desk.regent(&format!("{line} saved.log --keep-doubtful")).json()["targets"][0]["games"], 2);
}

#[test]
fn the_simulator_gives_the_slope_and_a_rounds_folder_remembers_its_values() {
    let desk = Desk::new();
    let round = |number: u32, turn: u32, earlier: &str| {
        desk.write(&format!("{number}.csv"), format!("era,turn\nnoon,{turn}\n"));
        let line = format!(
            "calibrate --rules techs.toml --target noon=60 --observed {number}.csv {earlier} --out round{number}"
        );
        desk.regent(&format!("{line} --json")).json()
    };
    // In the made-up game arrival is proportional to cost, which no prior says.
    let first = round(1, 40, "");
    assert!(
        first["targets"][0]["slope_from"] == "simulator" && (170..=185).contains(&new_values(&first)[1]),
        "{first}"
    );
    assert!(
        desk.text("round1/changes.patch").contains("iCost = 120")
            && desk.text("round1/report.html").contains("The next values")
    );
    desk.regent("apply round1").text();
    let second = round(2, 60, "round1");
    assert_eq!(json!([second["targets"][0]["games"], second["edits"], second["confirmed"]]), json!([2, [], false]));
}

#[test]
fn games_that_say_nothing_of_a_target_are_refused() {
    let desk = Desk::new();
    for (table, message) in
        [("era,turn\ndusk,50\n", "no game dates Noon"), ("role,era,turn\nhuman,noon,50\n", "see --who")]
    {
        desk.write("games.csv", table);
        desk.regent("calibrate --rules techs.toml --target noon=60 --observed games.csv").refuses(&[message]);
    }
    desk.regent("calibrate --rules techs.toml --target noon=60 --method ratio").refuses(&["--observed"]);
}
