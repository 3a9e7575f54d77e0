//! Games on the engine, and what may go wrong in them.

use super::installation::{ENTRY_POINTS, PROGRAM, RULES, desk, real, watched};
use crate::common::{assert_has, command_after, list};
use crate::desk::Desk;
use crate::waiting::{is_gone, wait_until};
use serde_json::{Value, json};
use std::process::Stdio;

fn games(desk: &Desk, run: &str) -> Vec<Value> {
    desk.text(&format!("{run}/games.jsonl")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn nothing_is_left(desk: &Desk) -> bool {
    desk.path("tmp").read_dir().unwrap().next().is_none() && desk.files("pids").keys().all(|id| is_gone(id))
}

#[test]
#[ignore = "needs python3"]
fn a_game_is_played_as_asked_on_a_copy_and_the_same_seed_gives_the_same_record() {
    let desk = desk();
    // The mod's own Python starts from a file beside it.
    let own = "from pathlib import Path\nanswer = (Path(__file__).parents[2] / 'Config/init.xml').read_text()[3:-4]\n";
    desk.write(&format!("mod/{ENTRY_POINTS}"), format!("{own}def onEvent(arguments):\n\treturn answer"));
    desk.write("mod/Assets/Config/init.xml", "<a>the mod heard it</a>");
    let untouched = || ["civ", "mod", "engine"].map(|folder| desk.files(folder));
    let before = untouched();
    let line =
        "simulate --json --games 2 --players 3 --level harsh --turns 30 --option choose-religions --victories none";
    let answer = real(&desk, &format!("{line} --out one")).json();
    real(&desk, &format!("{line} --out two --threads 1")).json();
    assert!(desk.read("one/games.jsonl") == desk.read("two/games.jsonl"));
    assert!(untouched() == before && nothing_is_left(&desk));
    assert_eq!((&answer["kind"], &answer["table"]["human_seats"]), (&json!("observed"), &json!(0)));
    assert_eq!(answer.get("model_error"), None);
    assert!(answer["charges"]["checked"].as_u64().unwrap() > 20 && answer["charges"]["differences"] == json!([]));

    let game = &games(&desk, "one")[0];
    assert_eq!((&game["turns"], list(&game["players"]).len(), &game["city_turns"]), (&json!(30), 3, &json!(90)));
    assert_eq!(game["players"][0]["history"]["turn"], json!([0, 10, 20]));
    assert_eq!(game["players"][0]["holdings"]["20"], json!({ "UNITCLASS_WAGON": 2 }));
    assert_eq!(game["players"][0]["deeds"]["religions"], 1);
    let war = ["attacker", "defender", "start", "end"].map(|key| game["wars"][0][key].as_i64().unwrap());
    assert_eq!(war, [1, 0, 5, 9]);
    desk.regent("replay one").refuses(&["civ4", "cannot replay"]);
}

#[test]
#[ignore = "needs python3"]
fn a_game_that_stops_at_an_era_is_the_start_of_the_whole_game() {
    let desk = desk();
    real(&desk, "simulate --games 1 --out whole").text();
    real(&desk, "simulate --games 1 --until noon --out short").text();
    let [whole, short] = ["whole", "short"].map(|run| games(&desk, run).remove(0));
    let arrivals = |game: &Value| [0, 1].map(|seat| game["players"][seat]["era_turns"]["ERA_NOON"].as_i64().unwrap());
    assert_eq!(arrivals(&short), arrivals(&whole));
    assert_eq!(short["turns"], arrivals(&short).iter().max().unwrap() + 1);
    assert_eq!((&whole["victory"], &short["victory"]), (&json!("conquest"), &Value::Null));
}

#[test]
#[ignore = "needs python3"]
fn a_crash_a_hang_an_ignored_setting_and_a_cut_record_each_lose_one_game() {
    let desk = desk();
    let line = format!("simulate --json --games 6 --level harsh --time-limit 5 {RULES} --engine civ4 {PROGRAM}");
    let run = desk.regent_after(&watched("2:crash 3:hang 4:ignore 5:cut"), &line);
    let answer = run.document();
    assert_eq!((run.status, &answer["games"]), (Some(1), &json!(2)));
    let causes =
        ["a made-up crash", "time limit", "its level was HANDICAP_MILD, not HANDICAP_HARSH", "cut off at turn 11"];
    for ((seed, cause), lost) in (2..).zip(causes).zip(list(&answer["lost"])) {
        assert_eq!(lost["seed"], seed);
        assert_has(lost["cause"].as_str().unwrap(), &[cause]);
    }
    assert!(desk.files("pids").len() == 6 && nothing_is_left(&desk));
}

#[test]
#[ignore = "needs python3"]
fn a_killed_regent_leaves_nothing_behind_and_resumes() {
    let desk = desk();
    let line = format!("calibrate --target noon=30 --tolerance 20 --threads 1 {RULES} --confirm-with civ4 {PROGRAM}");
    let mut regent = command_after(&watched("3:hang"));
    regent.args(line.split(' ')).current_dir(desk.path("")).stdout(Stdio::null()).stderr(Stdio::null());
    let mut regent = regent.spawn().unwrap();
    wait_until("the third game has begun", || desk.files("pids").len() == 3);
    regent.kill().unwrap();
    regent.wait().unwrap();
    wait_until("nothing is left", || nothing_is_left(&desk));
    let resumed = desk.regent(&line);
    assert_has(&resumed.err, &["Resuming regent-run, which holds 2 games"]);
    assert_eq!(resumed.status, Some(0), "{}", resumed.out);
}

#[test]
#[ignore = "needs python3"]
fn levels_and_leaders_are_measured() {
    let desk = desk();
    let ladder = real(&desk, "levels --measure --games 3 --json").json();
    let noon = |level: usize| ladder["pace"][level]["eras"][0]["arrival"]["estimate"].as_f64().unwrap();
    assert!(noon(1) < 0.7 * noon(0), "{ladder}");
    real(&desk, "levels --ablate harsh").refuses(&["no player with a human's handicaps"]);

    // The two lead one civilization, which the engine would draw only once.
    let tournament = real(&desk, "leaders --measure --leaders heron,crane --games 2 --json").json();
    for leader in list(&tournament["leaders"]) {
        assert_eq!((&leader["games"], &leader["techs_traded"]["estimate"]), (&json!(2), &Value::Null));
    }
}

#[test]
fn what_this_engine_cannot_play_is_refused_before_any_game() {
    let desk = desk();
    real(&desk, "simulate --human-seats 1").refuses(&["no player with a human's handicaps"]);
    real(&desk, "simulate --players 3 --teams 2").refuses(&["cannot play teams"]);
    desk.regent(&format!("simulate {RULES} --engine civ4")).refuses(&["--engine-path"]);
    desk.regent(&format!("simulate {RULES} {PROGRAM}")).refuses(&["--engine civ4"]);
    desk.regent(&format!("simulate --engine civ4 {PROGRAM}")).refuses(&["installed Beyond the Sword", "--base"]);
    real(&desk, "simulate --players 18 --set WORLDSIZE_ISLE.iGridWidth=40").refuses(&["room for 17 AIs"]);
    desk.regent(&format!("calibrate --target noon=30 --base civ --engine civ4 {PROGRAM}")).refuses(&["never written"]);
    desk.write("mod/Assets/cvgamecoredll.DLL", "");
    real(&desk, "simulate").refuses(&["a DLL of its own", "regent recorder"]);
    assert!(desk.files("pids").is_empty() && !desk.path("regent-run").exists());
}
