//! What a player may not know stays on the server.

use crate::common::list;
use crate::site::Site;
use serde_json::{Value, json};

fn tile(thing: &Value) -> usize {
    thing["tile"].as_u64().unwrap() as usize
}

#[test]
fn a_player_is_sent_nothing_that_the_fog_hides() {
    let site = Site::new();
    let setup = json!({ "world": "small", "players": 6, "seed": 4, "turns": 60 });
    site.post("games", setup.clone());
    let state = site.hand_over(50);
    // A seat that is handed over plays the stand-in's game, so its replay is the truth.
    let seen = &state["scene"];
    let truth = &site.post("replay/50", json!({ "new": setup }))["scene"];
    let sight = list(&seen["tiles"]["sight"]);
    assert!([0, 1, 2].iter().all(|level| sight.contains(&json!(level))));
    for (name, column) in seen["tiles"].as_object().unwrap() {
        let mut unseen = list(column).iter().zip(sight).filter(|(_, sight)| **sight == 0);
        assert!(unseen.all(|(value, _)| value.is_null() || value == 0), "{name}");
    }
    let in_sight =
        |scene: &Value| list(&scene["units"]).iter().filter(|unit| sight[tile(unit)] == 2).cloned().collect::<Vec<_>>();
    assert_eq!(list(&seen["units"]), in_sight(truth));
    assert!(list(&seen["cities"]).iter().all(|city| sight[tile(city)] == 2 || city["population"].is_null()));
    let hidden_bonus = |tile: usize| sight[tile] == 2 && seen["tiles"]["bonus"][tile] != truth["tiles"]["bonus"][tile];
    assert!((0..sight.len()).any(hidden_bonus), "a resource needs its tech");

    let strangers: Vec<_> = list(&truth["players"])
        .iter()
        .filter(|it| list(&seen["players"]).iter().all(|known| known["id"] != it["id"]))
        .collect();
    assert!(!strangers.is_empty() && !state.to_string().contains("\"seed\""));
    for stranger in strangers.iter().filter(|it| it["role"] == "ai") {
        assert!(!state.to_string().contains(stranger["name"].as_str().unwrap()), "{stranger}");
        assert_eq!(site.try_get(&format!("games/game/leaders/{}", stranger["id"])).0, 404);
    }
    for city in list(&truth["cities"]).iter().filter(|city| city["owner"] != 0) {
        assert_eq!(site.try_get(&format!("games/game/cities/{}", city["id"])).0, 404);
    }
    assert_eq!(site.try_get("games/game/ending").0, 409);
}
