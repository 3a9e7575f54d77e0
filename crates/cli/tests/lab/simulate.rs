//! Batches on Regent's own engine.

use crate::common::{assert_has, command, number, unwrapped};
use crate::desk::Desk;
use serde_json::{Value, json};
use std::process::Stdio;
use std::time::{Duration, Instant};

const SHORT: &str = "simulate --world duel --players 3 --turns 120";

#[test]
fn arrivals_follow_from_the_costs_and_have_their_dates() {
    let desk = Desk::new();
    let answer = desk.regent("simulate --json --rules techs.toml --games 24").json();
    assert_eq!(
        (&answer["kind"], &answer["games"], &answer["folder"]),
        (&json!("simulated"), &json!(24), &json!("regent-run"))
    );
    // 200 and 500 beakers at 10 a turn, the first of which is turn 0; a turn is 20 years from 900 BC.
    for (era, (turn, date)) in answer["eras"].as_array().unwrap().iter().zip([(19.0, "520 BC"), (49.0, "80 AD")]) {
        assert_eq!((&era["arrival"]["estimate"], &era["date"]), (&json!(turn), &json!(date)));
    }
    let kept: Value = serde_json::from_str(&desk.text("regent-run/result.json")).unwrap();
    assert_eq!(kept["eras"], answer["eras"]);
    assert!(desk.text("regent-run/summary.csv").contains("1,rules,arrival,ERA_NOON,24,19.0,19.0,19.0,520 BC"));
}

#[test]
fn the_text_says_what_kind_of_answer_it_is_and_where_the_report_lies() {
    let text = Desk::new().regent(&format!("{SHORT} --games 4 --who first")).text();
    assert_has(
        &text,
        &[
            "Simulated: 4 games of civ4",
            "Beyond the Sword's formulas",
            "first player",
            "Classical",
            "not reached",
            "report.html",
        ],
    );
    assert!(text.starts_with("The median turn of arrival"), "{text}");
}

#[test]
fn one_thread_and_two_write_the_same_files() {
    let desk = Desk::new();
    for threads in [1, 2] {
        desk.regent(&format!("{SHORT} --games 8 --threads {threads} --out run-{threads}")).text();
    }
    assert_eq!(desk.text("run-1/games.jsonl").lines().count(), 8);
    assert!(desk.files("run-1") == desk.files("run-2"));
}

#[test]
fn a_killed_batch_keeps_its_games_and_the_same_command_ends_it() {
    let desk = Desk::new();
    let line = format!("{SHORT} --threads 2 --games");
    let kept = || desk.games_so_far("regent-run");
    let endless = format!("{line} 100000");
    let mut batch = command(&endless.split(' ').collect::<Vec<_>>());
    let mut batch = batch.current_dir(desk.path(".")).stderr(Stdio::null()).spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(120);
    while kept() < 3 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
    }
    batch.kill().and_then(|()| batch.wait()).unwrap();
    let survivors = kept();
    assert!(survivors >= 3);

    // One thread may have run far ahead of the other.
    let journal = desk.text("regent-run/games.jsonl");
    let seeds = journal.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()?["seed"].as_u64());
    let games = seeds.max().unwrap() + 2;
    let resumed = desk.regent(&format!("{line} {games}"));
    assert!(resumed.err.contains(&format!("Resuming regent-run, which holds {survivors} games")), "{resumed:?}");
    desk.regent(&format!("{line} {games} --out unbroken")).text();
    assert!(desk.files("regent-run") == desk.files("unbroken"));
}

#[test]
fn stopping_at_an_era_leaves_its_arrival_as_it_was() {
    let desk = Desk::new();
    let [whole, stopped] = ["", "--until classical"]
        .map(|flag| desk.regent(&format!("simulate --json --world duel --turns 200 --games 6 {flag}")).json());
    assert!(whole["eras"][0]["arrival"]["estimate"].is_number());
    assert_eq!(whole["eras"][0], stopped["eras"][0]);
    assert!(number(&stopped["turns"]["estimate"]) < number(&whole["turns"]["estimate"]));
}

#[test]
fn a_game_replays_after_its_rules_are_gone() {
    let desk = Desk::new();
    desk.write("mine.toml", "format = 1\nextends = \"civ4\"\n[define]\nBASE_RESEARCH_RATE = 9\n");
    desk.regent(&format!("{SHORT} --rules mine.toml --set define.MIN_CITY_RANGE=3 --games 2 --out run")).text();
    std::fs::remove_file(desk.path("mine.toml")).unwrap();
    let answer = desk.regent("replay run --seed 2 --json").json();
    assert_eq!((&answer["kept"], &answer["kept"]["seed"]), (&answer["replayed"], &json!(2)));
    desk.regent("replay run --seed 3").refuses(&["no game with seed 3", "from 1 to 2"]);
}

#[test]
fn a_replay_reads_only_its_own_game_wherever_that_stands() {
    let desk = Desk::new();
    desk.regent("simulate --rules techs.toml --games 4 --seed 5 --out run").text();
    let journal = desk.text("run/games.jsonl");
    let lines: Vec<&str> = journal.lines().collect();
    // The first game is gone, and one that would be refused if it were read lies in the way.
    let unreadable = r#"{"seed": 7, "players": "none"}"#;
    desk.write("run/games.jsonl", [unreadable, lines[3], lines[1], ""].join("\n"));
    for (flag, seed) in [("--seed 8", 8), ("--seed 6", 6), ("", 6)] {
        assert_eq!(desk.regent(&format!("replay run --json {flag}")).json()["replayed"]["seed"], seed);
    }
    desk.regent("replay run --seed 5").refuses(&["no game with seed 5", "from 6 to 8"]);
    desk.regent("replay run --seed 7").refuses(&["games.jsonl:1", "delete the line"]);
}

#[test]
fn teams_and_a_later_start_come_from_flags_or_the_project_and_are_replayed() {
    let desk = Desk::new();
    let game = "simulate --games 1 --world duel --turns 230 --json";
    let table = desk.regent(&format!("{game} --teams 2,2 --start-era renaissance --out flags")).json()["table"].take();
    assert_eq!(json!([&table["teams"], &table["players"], &table["start_era"]]), json!([[2, 2], 4, "ERA_RENAISSANCE"]));
    let record: Value = serde_json::from_str(&desk.text("flags/games.jsonl")).unwrap();
    assert_eq!(record["players"][0]["tech_turns"], record["players"][1]["tech_turns"]);
    assert_eq!(desk.regent("replay flags --json").json()["same"], true);
    desk.regent("simulate --players 3 --teams 2,2").refuses(&["the teams have 4 players"]);

    desk.write("regent.toml", "format = 1\n[table]\nteams = [2, 2]\nstart_era = 'renaissance'");
    assert_eq!(desk.regent(&format!("{game} --out project")).json()["table"], table);
}

#[test]
fn the_models_error_stands_beside_the_arrivals() {
    let desk = Desk::new();
    let line = "simulate --games 2 --turns 5 --world tiny --players 2";
    let text = unwrapped(&desk.regent(&format!("{line} --out civ4")).text());
    let error = serde_json::from_str::<Value>(&desk.text("civ4/result.json")).unwrap()["model_error"].take();
    let sentence = error["text"].as_str().unwrap();
    assert_has(sentence, &[&format!("typically {}% off", number(&error["arrivals"]["typical_percent"]))]);
    assert_has(&text, &[sentence]);
    assert_has(&desk.text("civ4/report.html"), &[sentence]);

    let error = desk.regent(&format!("{line} --rules civ3 --out civ3 --json")).json()["model_error"].take();
    assert!(error["arrivals"].is_null() && error["text"].as_str().unwrap().contains("not known"), "{error}");
}
