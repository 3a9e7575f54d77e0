//! A run's games, played again turn by turn.

use crate::common::list;
use crate::site::Site;
use serde_json::{Value, json};

fn subject(site: &Site, game: &Value) -> Value {
    let side = game["side"].as_u64().unwrap_or(0);
    json!({ "kept": { "run": site.get("runs")[0]["id"], "side": side, "seed": game["seed"].to_string() } })
}

#[test]
fn a_replay_of_any_kind_of_run_ends_on_the_batchs_hash() {
    let runs = [
        "simulate --games=2 --until=classical",
        "compare --games=2 --turns=40 --change=TECH_WRITING.iCost=20",
        "leaders --measure --games=2 --turns=40 --players=2 --leaders=gandhi,victoria",
    ];
    for run in runs {
        let site = Site::new();
        for game in site.run(&format!("{run} --world=duel")) {
            assert_eq!(
                site.post(&format!("replay/{}", game["turns"]), subject(&site, &game))["hash"],
                game["hash"],
                "{run}"
            );
        }
    }
}

#[test]
fn a_turn_looks_the_same_from_either_side() {
    let site = Site::new();
    let subject = json!({ "new": { "world": "duel", "seed": 2, "turns": 60 } });
    let frames = [37, 60, 38, 37, 0, 37].map(|turn| site.post(&format!("replay/{turn}"), subject.clone()));
    assert!(frames[0] == frames[3] && frames[0] == frames[5] && frames[0]["hash"] != frames[2]["hash"]);
    assert_eq!(site.try_post("replay/61", subject.clone()).0, 404);
    assert_eq!(site.try_post("replay/1?fog=40", subject).0, 404);
}

#[test]
fn the_feed_says_which_difficulty_bonus_was_paid() {
    let setup = json!({ "rules": "vp", "level": "deity", "world": "duel", "seed": 2, "turns": 60 });
    let outline = Site::new().post("replay", json!({ "new": setup }));
    let bonus = list(&outline["events"]).iter().find(|event| event["kind"] == "bonus").unwrap();
    assert!(
        bonus["reason"].as_str().unwrap().starts_with("it was set off by") && bonus["terms"] != json!({}),
        "{bonus}"
    );
}

#[test]
fn a_game_that_ends_otherwise_is_not_passed_off_as_the_kept_one() {
    let site = Site::new();
    let mut game = site.run("simulate --games=1 --world=duel --turns=10").remove(0);
    game["hash"] = "0000000000000000".into();
    std::fs::write(site.path("run/games.jsonl"), format!("{game}\n")).unwrap();
    let (status, answer) = site.try_post("replay", subject(&site, &game));
    assert!(status == 409 && answer["error"].as_str().unwrap().contains("cannot be replayed"), "{answer}");
}
