//! What released versions stored must open, whole.

use crate::common::{assert_holds, contents, kept_games, list, regent_in, shared, write_file};
use crate::site::Site;
use regent_study::findings::Findings;
use regent_study::run::StoredRun;
use serde_json::{Value, json};
use std::path::Path;

const RELEASE: &str = "released/2a8953a";

fn copy(part: &str, to: &Path) {
    for (name, bytes) in contents(Path::new(&shared(&format!("{RELEASE}/{part}")))) {
        bytes.into_iter().for_each(|bytes| write_file(&to.join(&name), bytes));
    }
}

fn json_file(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
#[ignore = "needs the reference material"]
fn every_save_opens_as_it_was_and_plays_on() {
    let site = Site::new();
    copy("saves", &site.path("regent-saves"));
    let lines = std::fs::read_to_string(shared(&format!("{RELEASE}/expected.jsonl"))).unwrap();
    assert_eq!(lines.lines().count(), contents(&site.path("regent-saves")).len());
    for line in lines.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let route = format!("games/{}", expected["save"].as_str().unwrap());
        let state = site.get(&route);
        for place in ["/scene/turn", "/empire/gold", "/empire/research", "/cities"] {
            let key = place.rsplit('/').next().unwrap();
            assert_holds(state.pointer(place).expect(place), &expected[key], &format!("{route}{place}"));
        }
        assert_eq!(list(&state["units"]).len(), expected["units"], "{route}");
        assert_eq!(site.post(&format!("{route}/hand-over"), json!({ "turns": 2 }))["scene"]["turn"], 162);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn every_run_is_read_whole_replayed_and_served() {
    for name in ["simulate-vp", "compare", "calibrate"] {
        let site = Site::new();
        let folder = site.path("run");
        copy(name, &folder);
        let findings = Findings::read(&folder.join("result.json")).unwrap();
        assert_holds(&json!(findings), &json_file(&folder.join("result.json")), name);
        let run = StoredRun::read(&folder).unwrap();
        let stored: Vec<Value> = kept_games(&folder);
        assert_holds(&json!(run.games().map(Result::unwrap).collect::<Vec<_>>()), &json!(stored), name);

        // Another version of the engine may end a game otherwise, which is status 1.
        let last = stored.last().unwrap();
        let side = format!("--side={}", last["side"].as_u64().unwrap_or(0));
        let replay = regent_in(&folder, &["replay", ".", "--json", &side, &format!("--seed={}", last["seed"])]);
        let answer = replay.document();
        assert_eq!(answer["replayed"]["seed"], last["seed"], "{name}");
        assert_eq!(replay.status, Some((answer["same"] != true).into()), "{name}");

        let id = site.get("runs")[0]["id"].clone();
        assert!(id.is_string(), "{name}");
        assert_eq!(list(&site.get(&format!("runs/{}", id.as_str().unwrap()))["games"]).len(), stored.len(), "{name}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_calibration_still_applies() {
    let folder = tempfile::TempDir::new().unwrap();
    copy("calibrate", &folder.path().join("run"));
    regent_in(folder.path(), &["apply", "run"]).text();
    let rules = regent_formats::load(folder.path().join("run/calibrated.toml").to_str().unwrap(), &[]).unwrap();
    let edits = json_file(&folder.path().join("run/edits.json"))["edits"].clone();
    assert!(!list(&edits).is_empty());
    for edit in list(&edits) {
        assert_eq!(rules.get(edit["key"].as_str().unwrap()).unwrap().text, edit["new"].to_string());
    }
}
