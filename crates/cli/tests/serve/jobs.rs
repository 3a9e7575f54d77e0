//! Jobs that wait, stop, and outlive the server.

use crate::common::{column, kept_games, number};
use crate::site::Site;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

fn simulation(site: &Site, name: &str, games: u32) -> String {
    let flags = json!({ "games": games, "world": "duel", "turns": 80, "threads": 1 });
    let job = site.post("lab/jobs", json!({ "rules": "civ4", "job": "simulate", "name": name, "flags": flags }));
    format!("lab/jobs/{}", job["id"])
}

fn until(site: &Site, route: &str, holds: impl Fn(&Value) -> bool) -> Value {
    let began = Instant::now();
    loop {
        let job = site.get(route);
        if holds(&job) {
            return job;
        }
        assert!(began.elapsed() < Duration::from_secs(300) && job["state"] != "failed", "{job}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_job_waits_until_the_one_before_it_is_stopped() {
    let site = Site::new();
    let (first, second) = (simulation(&site, "long", 100_000), simulation(&site, "short", 1));
    until(&site, &first, |job| number(&job["played"]) > 0.0);
    assert_eq!(column(&site.get("lab/jobs"), "state"), json!(["running", "waiting"]));
    site.post(&format!("{first}/stop"), json!({}));
    until(&site, &second, |job| job["state"] == "done");
    assert_eq!(site.get(&first)["state"], "stopped");
    let finished = |name: &str| {
        crate::common::list(&site.get("runs")).iter().find(|run| run["name"] == name).unwrap()["finished"].clone()
    };
    assert_eq!([finished("long"), finished("short")], [false, true]);
}

#[test]
fn killing_the_server_loses_no_finished_game() {
    let mut site = Site::new();
    let route = simulation(&site, "killed", 100_000);
    let shown = number(&until(&site, &route, |job| number(&job["played"]) >= 5.0)["played"]) as usize;
    site.restart();
    assert_eq!(site.get(&route)["state"], "interrupted");
    let file = site.path("regent-runs/killed/games.jsonl");
    let text = std::fs::read_to_string(&file).unwrap();
    let whole_lines = &text[..=text.rfind('\n').unwrap()];
    let kept = whole_lines.lines().count();
    assert!(kept >= shown, "{kept} of {shown}");

    site.post(&format!("{route}/resume"), json!({}));
    until(&site, &route, |job| number(&job["played"]) as usize >= kept + 2);
    site.post(&format!("{route}/stop"), json!({}));
    until(&site, &route, |job| job["state"] == "stopped");
    assert!(std::fs::read_to_string(&file).unwrap().starts_with(whole_lines));
    let seeds: Vec<_> =
        kept_games::<Value>(&site.path("regent-runs/killed")).iter().map(|it| it["seed"].as_u64().unwrap()).collect();
    assert!(seeds.len() > kept && seeds == Vec::from_iter(1..=seeds.len() as u64), "{seeds:?}");
}

#[test]
fn a_bad_number_is_refused_in_plain_words() {
    let site = Site::new();
    let comparison = |value: Value, games: i32| json!({ "changes": { "TECH_WRITING.iCost": value }, "games": games });
    for (body, words) in [(comparison(json!(1), -3), "whole number"), (comparison(json!(1.5), 2), "whole number")] {
        let (status, answer) = site.try_post("comparisons", body);
        let error = answer["error"].as_str().unwrap();
        assert!(status == 400 && error.contains(words) && !error.contains("column"), "{answer}");
    }
}
