//! A person's commands in a game.

use crate::common::list;
use crate::site::Site;
use serde_json::{Value, json};

#[test]
fn a_bad_command_is_refused_and_changes_nothing() {
    let site = Site::new();
    site.duel("civ4");
    let state = site.hand_over(90);
    let unit = &state["units"][0]["id"];
    let city = &state["cities"][0]["id"];
    let rival = &state["rivals"][0]["id"];
    let deal = |item: Value| json!({ "propose": { "to": rival, "deal": { "give": [item], "get": [] } } });
    let commands = [
        json!("nonesuch"),
        json!({ "unit": [unit, { "move": 60_000 }] }),
        json!({ "unit": [unit, { "move": 0 }] }),
        json!({ "unit": [900_000, "disband"] }),
        json!({ "unit": [unit, { "work": 999 }] }),
        json!({ "unit": [unit, { "board": 900_000 }] }),
        json!({ "unit": [unit, { "give": { "lead": 900_000 } }] }),
        json!({ "standing": [unit, { "go_to": 60_000 }] }),
        json!({ "city": [city, { "produce": { "building": 9000 } }] }),
        json!({ "city": [900_000, "raze"] }),
        json!({ "research": -1 }),
        json!({ "sliders": [i32::MAX, i32::MAX, 2, 100] }),
        json!({ "declare_war": 0 }),
        json!({ "declare_war": 200 }),
        json!({ "answer": { "offer": 900_000, "accept": true } }),
        json!({ "vp": { "adopt": 0 } }),
        deal(json!({ "gold": -5 })),
        deal(json!({ "city": 900_000 })),
    ];
    for command in commands {
        let (status, answer) = site.try_post("games/game/commands", command.clone());
        assert!(matches!(status, 400 | 409) && answer["error"].is_string(), "{command}: {status} {answer}");
    }
    assert!(site.get("games/game") == state);
}

#[test]
fn a_go_to_arrives_on_the_turn_that_its_path_says() {
    let site = Site::new();
    site.duel("civ4");
    site.hand_over(12);
    let state = site.post("games/game/end-turn", json!({}));
    let unit = list(&state["units"]).iter().find(|it| it["tile"] != state["cities"][0]["tile"]).unwrap();
    let home = &state["cities"][0]["tile"];
    let way = site.get(&format!("games/game/units/{}/path/{home}", unit["id"]));
    let turns = list(&way["steps"]).last().unwrap()["turn"].as_u64().unwrap();
    let mut state = site.post("games/game/commands", json!({ "standing": [unit["id"], { "go_to": home }] }));
    for _ in 0..turns {
        state = site.post("games/game/end-turn", json!({}));
    }
    let arrived = list(&state["units"]).iter().find(|it| it["id"] == unit["id"]).unwrap();
    assert!(turns > 1 && arrived["tile"] == *home && arrived["standing"].is_null(), "{turns} {arrived}");
}

#[test]
fn a_leaders_offer_waits_for_the_persons_answer() {
    let site = Site::new();
    site.post(
        "games",
        json!({ "world": "duel", "map": "pangaea", "players": 5, "seed": 5, "options": ["always-peace"] }),
    );
    site.hand_over(120);
    site.post("games/game/commands", json!({ "help": { "units": true, "cities": true, "research": true } }));
    let mut turns = std::iter::repeat_with(|| site.post("games/game/end-turn", json!({})));
    let state = turns.find(|state| !list(&state["offers"]).is_empty()).unwrap();
    let serial = &state["offers"][0]["serial"];
    assert_eq!(state["awaiting"][0], json!({ "kind": "offer", "id": serial }));
    let after = site.post("games/game/commands", json!({ "answer": { "offer": serial, "accept": true } }));
    assert_eq!(list(&after["events"]).last().unwrap()["kind"], "deal");
    assert!(list(&after["offers"]).iter().all(|offer| offer["serial"] != *serial));
}

/// A bot that takes a choice from each list that it is offered, with the AI playing in between.
#[test]
fn whatever_is_offered_can_be_done() {
    for rules in ["civ4", "civ3", "vp"] {
        let site = Site::new();
        let mut taken = 0;
        site.duel(rules);
        site.post("games/game/commands", json!({ "help": { "units": true, "cities": true, "research": true } }));
        for _ in 0..3 {
            let state = site.hand_over(35);
            let routes = |kind, route| {
                list(&state[kind]).iter().take(4).map(move |it| format!("games/game/{route}/{}", it["id"]))
            };
            let lists = routes("units", "units").chain(routes("cities", "cities")).chain(routes("rivals", "leaders"));
            for route in lists.chain(["games/game/government".into()]) {
                let details = site.get(&route);
                let open: Vec<_> = list(&details["choices"]).iter().filter(|it| it["refusal"].is_null()).collect();
                if let Some(choice) = open.get(taken % open.len().max(1)) {
                    site.post("games/game/commands", choice["command"].clone());
                    taken += 1;
                }
            }
            site.post("games/game/end-turn", json!({}));
        }
        assert!(taken >= 8, "{rules}: {taken}");
    }
}
