//! Folders that earlier versions wrote must open for ever. Never regenerate a sample: a new format adds one beside it.
//!
//! The samples are runs on the made-up game in `samples/rules`. Nothing here depends on how the engine plays today.

use crate::common::{assert_holds, column, regent};
use crate::desk::Desk;
use regent_formats::store::parse_json;
use regent_study::findings::Findings;
use regent_study::record::{GameRecord, files};
use regent_study::run::StoredRun;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const RUNS: [&str; 5] = ["calibration-1", "simulation-1", "tournament-1", "ladder-1", "ladder-tuning-1"];

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/samples").join(name)
}

fn stored(name: &str, file: &str) -> Value {
    parse_json(&std::fs::read(sample(name).join(file)).unwrap(), 1).unwrap()
}

#[test]
fn the_games_open_and_the_kept_rules_compile() {
    let run = StoredRun::read(&sample("calibration-1")).unwrap();
    let first = run.games().next().unwrap().unwrap();
    let last = run.games().last().unwrap().unwrap();
    assert_eq!((run.games().count(), first.players[1].era_turns["ERA_NOON"]), (26, 19));
    let cost = |game| run.rules(&game).unwrap().techs.values().next().unwrap().cost;
    assert_eq!([first, last].map(cost), [80, 125]);
}

#[test]
fn a_game_can_be_played_again_though_it_may_end_otherwise() {
    for name in RUNS {
        let run = regent(&["replay", "--json", sample(name).to_str().unwrap()]);
        let answer = run.document();
        assert_eq!((answer["replayed"]["seed"].as_u64(), run.status), (Some(1), Some((answer["same"] != true).into())));
    }
}

#[test]
fn the_results_open_and_give_their_summary_and_a_report() {
    for name in RUNS {
        let findings = Findings::read(&sample(name).join(files::RESULT)).unwrap();
        assert_eq!(findings.calibration.is_some(), name.starts_with("calibration"));
        assert_holds(&json!(findings), &stored(name, files::RESULT), name);
        assert!(regent_report::render(&findings).contains(if name.starts_with("ladder") { "Harsh" } else { "Noon" }));
        let table = |bytes: &[u8]| -> Vec<std::collections::BTreeMap<String, String>> {
            csv::Reader::from_reader(bytes).deserialize().map(Result::unwrap).collect()
        };
        let today = table(&findings.csv().unwrap());
        for row in table(&std::fs::read(sample(name).join(files::SUMMARY)).unwrap()) {
            assert!(today.iter().any(|new| row.iter().all(|(key, cell)| new.get(key) == Some(cell))), "{row:?}");
        }
    }
}

#[test]
fn the_edits_still_apply() {
    let desk = Desk::new();
    desk.copy(sample("calibration-1"), "run");
    desk.copy(sample("rules"), "original");
    desk.copy(sample("rules"), "rules");
    desk.regent("apply run --rules rules/techs.toml").text();
    assert!(desk.text("rules/techs.toml").contains("iCost = 125 }"));
    desk.assert_patch_agrees("original", "rules");
}

#[test]
fn a_ladder_keeps_the_level_of_each_game_and_a_tournament_its_seats() {
    let ladder = StoredRun::read(&sample("ladder-1")).unwrap();
    let level = |game| {
        let (rules, settings) = ladder.seated(&game).unwrap();
        rules.levels[settings.scale.level].name.clone()
    };
    let levels: Vec<String> = ladder.games().map(Result::unwrap).map(level).collect();
    assert_eq!(levels, ["HANDICAP_MILD", "HANDICAP_MILD", "HANDICAP_HARSH", "HANDICAP_HARSH"]);
    let tournament = StoredRun::read(&sample("tournament-1")).unwrap();
    let mut first_seats: Vec<String> = tournament.games().map(|game| game.unwrap().players[0].leader.clone()).collect();
    first_seats.sort_unstable();
    assert_eq!(first_seats, ["LEADER_HERON", "LEADER_OTTER"]);
}

#[test]
fn a_tuned_ladder_still_applies_with_its_new_level() {
    let desk = Desk::new();
    desk.copy(sample("ladder-tuning-1"), "run");
    desk.copy(sample("rules"), "rules");
    desk.regent("apply run --rules rules/ladder.toml").text();
    let levels = desk.regent("levels --json --rules rules/ladder.toml").json();
    assert_eq!(levels["levels"][2]["name"], "HANDICAP_DUKE");
    assert_eq!(desk.regent("inspect --rules rules/ladder.toml --get HANDICAP_DUKE.iResearchPercent").text(), "238\n");
}

#[test]
fn a_fitted_calendar_still_applies_and_its_folder_takes_another_fit() {
    let desk = Desk::new();
    desk.copy(sample("calendar-1"), "run");
    desk.copy(sample("rules"), "rules");
    let fit = "calendar --json --rules rules/techs.toml --fit --end-year dawn=100 --end-year noon=507 --out again";
    desk.copy(sample("calendar-1"), "again");
    assert_holds(&desk.regent(fit).json()["fit"], &stored("calendar-1", files::RESULT)["fit"], "fit");
    // The sample's summary is older than the column `format`.
    let lines = desk.text("run/summary.csv");
    let marked = lines.lines().zip(["format", "1", "1"]).map(|(line, format)| format!("{line},{format}\n"));
    assert_eq!(desk.text("again/summary.csv"), marked.collect::<String>());

    desk.regent("apply run --rules rules/techs.toml").text();
    let rows = &desk.regent("calendar --json --rules rules/techs.toml").json()["speeds"][0]["rows"];
    assert_eq!([column(rows, "turn"), column(rows, "year")], [json!([60, 120]), json!([100, 505])]);
}

#[test]
fn a_record_may_lack_optional_keys_and_have_unknown_ones() {
    let lines = std::fs::read_to_string(sample("records-1.jsonl")).unwrap();
    let games: Vec<GameRecord> = lines.lines().map(|line| parse_json(line.as_bytes(), 1).unwrap()).collect();
    let [full, least, later] = &games[..] else { panic!("three records") };
    assert_eq!((full.winner, full.wars[0].end, &full.players[0].history.power[..]), (Some(0), Some(14), &[4, 9][..]));
    assert_eq!((least.players[0].era_turns["ERA_NOON"], least.wars.len()), (12, 0));
    assert_eq!(later.players[0].history.cities, [1]);
}

#[test]
fn a_comparison_opens_with_the_rules_of_each_side() {
    let findings = Findings::read(&sample("comparison-1").join(files::RESULT)).unwrap();
    assert!(findings.comparison.as_ref().unwrap().markdown(&findings).contains("| TECH_SAILS.iCost | 120 | 220 |"));
    let run = StoredRun::read(&sample("comparison-1")).unwrap();
    let cost = |side| run.rules(&run.game(None, side).unwrap()).unwrap().techs.values().nth(1).unwrap().cost;
    assert_eq!([0, 1].map(cost), [120, 220]);
}

#[test]
fn a_round_of_real_games_still_counts_and_a_real_engines_edits_still_apply() {
    let desk = Desk::new();
    ["observed-1", "knobs-1", "rules"].into_iter().for_each(|name| desk.copy(sample(name), name));
    desk.regent("apply observed-1 --rules rules/techs.toml").text();
    let line = "calibrate --rules rules/techs.toml --target noon=40 --exponent 1 --observed observed-1 --out observed-1 --json";
    let answer = desk.regent(line).json();
    assert_eq!((answer["games"].as_u64(), answer["edits"].as_array().map(Vec::len)), (Some(2), Some(0)));
    desk.regent("apply knobs-1 --rules rules/tiny4x.ini").text();
    assert!(desk.text("rules/tiny4x.ini").contains("tech_cost = 175\n"));
}

#[cfg(unix)]
#[test]
fn a_shard_still_merges() {
    let desk = Desk::new();
    desk.copy(sample("shard-1"), ".");
    let merged = desk.regent("simulate --games 3 --merge . --json --engine command -- sh game.sh {seed}");
    assert!(!merged.err.contains("Played here"), "{}", merged.err);
    assert_eq!(merged.json()["turns"]["estimate"], 92.0);
}
