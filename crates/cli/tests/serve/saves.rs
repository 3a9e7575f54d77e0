//! Saving and resuming a game.

use crate::common::list;
use crate::site::{Site, agent, smallest};
use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use serde_json::{Value, json};
use std::fs;
use std::io::{Read, Write};
use std::mem::discriminant;

fn unpack(bytes: &[u8]) -> Vec<Value> {
    let mut text = String::new();
    MultiGzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pack(lines: &[Value]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    lines.iter().for_each(|line| packer.write_all(format!("{line}\n").as_bytes()).unwrap());
    packer.finish().unwrap()
}

fn autosave(site: &Site) -> Vec<u8> {
    fs::read(site.path("regent-saves/game.regent")).unwrap()
}

#[test]
fn a_game_that_is_resumed_again_and_again_equals_the_batchs_which_was_never_saved() {
    for rules in ["civ4", "civ3", "vp"] {
        let mut site = Site::new();
        let table = format!("--world={} --map=pangaea --players=3 --seed=5 --turns=130", smallest(rules));
        let batch = site.run(&format!("simulate --rules={rules} --games=1 {table}"));
        let mut state = site.duel(rules);
        while state["over"] == false {
            site.restart();
            state = site.hand_over(33);
        }
        let ending = site.get("games/game/ending");
        assert_eq!([&ending["record"]["hash"], &ending["stand_in"]["hash"]], [&batch[0]["hash"]; 2], "{rules}");
        assert_eq!(ending["record"]["players"], batch[0]["players"], "{rules}");
    }
}

#[test]
fn a_save_in_the_middle_of_a_persons_turn_resumes_with_its_standing_orders() {
    let play = |restarts: bool| {
        let mut site = Site::new();
        site.duel("civ4");
        let state = site.hand_over(70);
        site.post("games/game/commands", json!({ "help": { "cities": true, "research": true } }));
        for unit in list(&state["units"]) {
            site.post("games/game/commands", json!({ "standing": [unit["id"], "automate"] }));
        }
        if restarts {
            site.post("games/game/save", json!({}));
            site.restart();
        }
        let turns = [(); 4].map(|()| site.post("games/game/end-turn", json!({})));
        assert_ne!(turns[3]["units"], state["units"]);
        unpack(&autosave(&site))
    };
    assert!(play(true) == play(false), "the whole state, what the AIs remember and the person's standing orders");
}

#[test]
fn a_damaged_save_or_a_newer_one_is_refused_with_the_reason() {
    let site = Site::new();
    site.duel("civ4");
    site.hand_over(5);
    let good = autosave(&site);
    let lines = unpack(&autosave(&site));
    let edited = |line: usize, pointer: &str, value: Value| {
        let mut lines = lines.clone();
        *lines[line].pointer_mut(pointer).unwrap() = value;
        pack(&lines)
    };
    let in_game = |pointer: &str, value| edited(2, &format!("/table/game/{pointer}"), value);
    let mut flipped = good.clone();
    flipped[good.len() - 6] ^= 1;
    let living = list(&lines[2]["table"]["game"]["units"]).iter().position(|unit| unit["alive"] == true).unwrap();
    let cases = [
        (flipped, "checksum"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (pack(&lines[..2]), "ends early"),
        (b"not a save".to_vec(), "damaged"),
        (Vec::new(), "damaged"),
        (edited(0, "/format", json!(3)), "newer Regent"),
        (edited(0, "/table/level", json!("nonesuch")), "unknown"),
        (in_game("units/0/kind", json!(9000)), "UnitTypeId 9000 is out of range"),
        (in_game("units/0/tile", json!(60_000)), "TileId 60000 is out of range"),
        (in_game("active", json!(300)), "out of range"),
        (in_game("players/0/beakers", json!([])), "a table by TechId"),
        (in_game("players/0/met", json!(1u64 << 50)), "a set of players"),
        (in_game(&format!("units/{living}/next"), json!(living)), "a tile's units"),
        (in_game("map/grid/width", json!(-1)), "no map has that size"),
    ];
    for (bytes, reason) in cases {
        fs::write(site.path("regent-saves/bad.regent"), bytes).unwrap();
        let (status, answer) = site.try_post("saves/bad/load", json!({}));
        assert!(status == 400 && answer["error"].as_str().unwrap().contains(reason), "{reason}: {status} {answer}");
        assert_eq!(list(&site.get("saves")).len(), 2);
    }
}

/// The samples are never made again: they stand for the saves that people have.
#[test]
fn a_save_of_each_format_opens_whole_and_plays_on() {
    let site = Site::new();
    fs::create_dir(site.path("regent-saves")).unwrap();
    let samples: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/samples")).unwrap().collect();
    assert!(samples.len() >= 3);
    for sample in samples {
        let bytes = fs::read(sample.unwrap().path()).unwrap();
        fs::write(site.path("regent-saves/sample.regent"), &bytes).unwrap();
        let state = site.post("saves/sample/load", json!({}));
        let id = state["id"].as_str().unwrap();
        let kept = &unpack(&bytes)[2];
        let again = fs::read(site.path(&format!("regent-saves/{id}.regent"))).unwrap();
        assert_kept(kept, &unpack(&again)[2], "");
        let turn = kept["table"]["game"]["turn"].as_i64().unwrap();
        assert_eq!(site.post(&format!("games/{id}/hand-over"), json!({ "turns": 10 }))["scene"]["turn"], turn + 10);
    }
}

#[test]
fn a_permanent_alliance_of_format_1_becomes_a_team() {
    let site = Site::new();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/serve/samples/format-1-civ4.regent");
    let mut lines = unpack(&fs::read(sample).unwrap());
    for (seat, ally) in [(0, 2), (2, 0)] {
        lines[2]["table"]["game"]["players"][seat]["ally"] = ally.into();
    }
    fs::create_dir(site.path("regent-saves")).unwrap();
    fs::write(site.path("regent-saves/allies.regent"), pack(&lines)).unwrap();
    let rivals = site.post("saves/allies/load", json!({}))["rivals"].take();
    let teammates: Vec<&Value> = list(&rivals).iter().filter(|it| it["teammate"] == true).map(|it| &it["id"]).collect();
    assert_eq!(teammates, [2]);
}

const COUNTED: [&str; 2] = ["bonus_tiles", "route_tiles"];

/// Later releases may add to what was saved, and work a city's effects, a unit's abilities and the counts of resources
/// and routes out anew. They may move a value to another key of the same object, but lose none.
fn assert_kept(before: &Value, after: &Value, place: &str) {
    // Format 1's `camps` are the `horde_camps` of later ones.
    let stays = |name: &str| {
        name != "camps" && !before[name].is_null() && discriminant(&before[name]) == discriminant(&after[name])
    };
    match (before, after) {
        (Value::Object(old), Value::Object(new)) => {
            let mut arrived: Vec<_> = new.iter().filter(|(name, _)| !stays(name)).flat_map(|it| leaves(it.1)).collect();
            for (name, field) in old {
                let is_summed = ["perks", "abilities"].contains(&name.as_str()) && place.ends_with("units");
                let is_counted = COUNTED.contains(&name.as_str());
                if is_summed || is_counted || (name == "standing" && place.contains("cities")) {
                    continue;
                } else if stays(name) {
                    assert_kept(field, &after[name], &format!("{place}/{name}"));
                    continue;
                }
                for leaf in leaves(field) {
                    let found = arrived.iter().position(|other| *other == leaf);
                    arrived.swap_remove(found.unwrap_or_else(|| panic!("{place}/{name} lost {leaf}")));
                }
            }
        }
        (Value::Array(items), _) => {
            items.iter().enumerate().for_each(|(index, item)| assert_kept(item, &after[index], place))
        }
        _ => assert_eq!(before, after, "{place}"),
    }
}

/// The values that say something.
fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) => {
            fields.iter().filter(|it| !COUNTED.contains(&it.0.as_str())).flat_map(|it| leaves(it.1)).collect()
        }
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        _ if value.is_null() || *value == 0 => Vec::new(),
        _ => vec![value],
    }
}

#[test]
fn a_save_that_expands_past_the_limit_is_refused() {
    let site = Site::new();
    site.duel("civ4");
    let bomb = [autosave(&site), pack(&[" ".repeat(1 << 20).into()]).repeat(257)].concat();
    fs::write(site.path("regent-saves/big.regent"), bomb).unwrap();
    let (status, answer) = site.try_post("saves/big/load", json!({}));
    assert!(status == 400 && answer["error"].as_str().unwrap().contains("limit of 256 MiB"), "{answer}");
}

/// A limit on the size of files kills the server in the middle of a save or, with that signal ignored, fails the write.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_leaves_the_last_save_and_no_other() {
    let mut site = Site::new();
    site.duel("civ4");
    let turn = site.hand_over(5)["scene"]["turn"].clone();
    let saved = autosave(&site);
    site.restart_after("trap '' XFSZ; ulimit -f 8");
    assert_eq!(site.try_post("games/game/save", json!({})).0, 500);
    site.restart_after("ulimit -c 0; ulimit -f 8");
    assert!(agent().post(format!("{}api/games/game/hand-over", site.url)).send("{\"turns\": 1}").is_err());
    site.restart();
    assert!(autosave(&site) == saved && list(&site.get("saves")).len() == 1);
    assert_eq!(site.get("games/game")["scene"]["turn"], turn);
    assert_eq!(site.path("regent-saves").read_dir().unwrap().count(), 2, "the kill left what it was staging");
    site.hand_over(1);
    assert_eq!(site.path("regent-saves").read_dir().unwrap().count(), 1);
}
