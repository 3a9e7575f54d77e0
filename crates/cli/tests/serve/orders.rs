//! The queue, the citizens, stacks and goals, and what the screens say of them.

use crate::common::{column, list};
use crate::site::Site;
use serde_json::{Value, json};

fn order(site: &Site, command: Value) -> Value {
    site.post("games/game/commands", command)
}

fn end_turn(site: &Site) -> Value {
    site.post("games/game/end-turn", json!({}))
}

fn named<'a>(items: &'a Value, name: &str) -> &'a Value {
    list(items).iter().find(|it| it["name"] == name).unwrap_or_else(|| panic!("no {name} in {}", column(items, "name")))
}

/// Returns the capital's details.
fn settle(site: &Site, rules: &str) -> Value {
    site.duel(rules);
    site.get(&format!("games/game/cities/{}", order(site, json!({ "unit": [0, "found"] }))["cities"][0]["id"]))
}

#[test]
fn killing_the_server_in_mid_turn_loses_no_order() {
    let mut site = Site::new();
    let city = settle(&site, "civ4");
    order(&site, json!({ "city": [city["summary"]["id"], { "produce": city["orders"][0]["order"] }] }));
    order(&site, json!({ "research_goal": 30 }));
    let unit = site.get("games/game")["units"][0]["id"].clone();
    order(&site, json!({ "standing": [unit, "sentry"] }));
    let state = site.get("games/game");
    assert_eq!([&state["scene"]["turn"], &state["units"][0]["standing"]], [&json!(0), &json!("sentry")]);
    for _ in 0..2 {
        site.restart();
        assert!(site.get("games/game") == state);
    }
}

#[test]
fn the_queue_takes_a_building_once() {
    let site = Site::new();
    let city = settle(&site, "civ4");
    let [barracks, warrior] = ["Barracks", "Clubman"].map(|name| named(&city["orders"], name));
    assert!(barracks["about"].as_str().unwrap().contains("experience"), "{barracks}");
    let enqueue =
        |it: &Value| site.try_post("games/game/commands", json!({ "city": [0, { "enqueue": it["order"] }] })).0;
    assert_eq!([barracks, warrior, barracks, warrior].map(enqueue), [200, 200, 409, 200]);
}

#[test]
fn a_civ3_settler_says_that_its_city_is_too_small() {
    let site = Site::new();
    let city = settle(&site, "civ3");
    let state = order(&site, json!({ "city": [0, { "produce": named(&city["orders"], "Settler")["order"] }] }));
    let settler = &state["cities"][0]["queue"][0];
    assert!(settler["turns"].is_null() && settler["obstacle"].as_str().unwrap().contains("too small"), "{settler}");
}

#[test]
fn a_distant_tech_stays_the_goal_until_it_is_learnt() {
    let site = Site::new();
    settle(&site, "civ4");
    let techs = site.get("games/game/catalogue")["techs"].clone();
    let goal = list(&techs).iter().position(|it| it["name"] == "Writing").unwrap();
    let mut state = order(&site, json!({ "research_goal": goal }));
    let mut steps = Vec::new();
    while let Some(tech) = state["empire"]["research"]["tech"].as_u64() {
        steps.push(tech as usize);
        state = end_turn(&site);
    }
    steps.dedup();
    assert!(steps.len() > 1 && steps.last() == Some(&goal), "{steps:?}");
}

#[test]
fn a_city_under_vox_populi_shows_its_needs_and_a_city_state_its_terms() {
    let site = Site::new();
    site.duel("vp");
    let state = site.hand_over(90);
    let city = site.get(&format!("games/game/cities/{}", state["cities"][0]["id"]));
    assert!(list(&city["needs"]).len() >= 4 && list(&city["needs"]).iter().any(|it| it["median"].as_f64() > Some(0.0)));
    let groups = site.get("games/game/government")["groups"].to_string();
    for words in ["influence", "it is a friend, and gives your capital", "the ally of whoever has most"] {
        assert!(groups.contains(words), "{groups}");
    }
}

#[test]
fn effects_are_told_in_the_words_of_the_command_line() {
    for rules in ["civ4", "civ3"] {
        let site = Site::new();
        site.duel(rules);
        let government = site.get("games/game/government");
        for category in list(&government["categories"]) {
            let texts = column(&category["civics"], "about");
            let told: Vec<&str> = list(&texts).iter().filter_map(Value::as_str).filter(|it| !it.is_empty()).collect();
            assert_eq!(told.iter().collect::<std::collections::BTreeSet<_>>().len(), told.len(), "{texts}");
            assert!(!told.iter().any(|text| text.contains("+1 no ") || text.contains("+10 free units")), "{texts}");
        }
    }
    let site = Site::new();
    site.duel("civ4");
    let techs = site.get("games/game/catalogue")["techs"].clone();
    let smelting = list(&techs).iter().position(|it| it["name"] == "Copper Smelting").unwrap();
    let lines = site.get(&format!("games/game/techs/{smelting}"));
    assert!(["Copper", "Forest"].iter().all(|word| lines.to_string().contains(word)), "{lines}");
    let printed = crate::common::regent(&["explain", "record", "type=TECH_COPPER_SMELTING"]).text().to_lowercase();
    assert!(
        list(&lines).iter().all(|line| printed.contains(&line.as_str().unwrap().to_lowercase())),
        "{lines}\n{printed}"
    );
}

#[test]
fn a_city_that_is_given_away_is_no_conquest() {
    let site = Site::new();
    site.post(
        "games",
        json!({ "world": "duel", "map": "pangaea", "players": 3, "seed": 5, "options": ["always-peace"] }),
    );
    let rival = site.hand_over(110)["rivals"][0]["id"].clone();
    let wares = site.get(&format!("games/game/leaders/{rival}"));
    let cities = list(&wares["ours"]["items"]).iter().filter(|it| !it["item"]["city"].is_null());
    let give =
        |it: &Value| order(&site, json!({ "propose": { "to": rival, "deal": { "give": [it["item"]], "get": [] } } }));
    let state = cities.map(give).find(|state| state["outcome"]["accepted"] == true).unwrap();
    let kinds = column(&state["events"], "kind");
    assert!(list(&kinds).contains(&json!("cession")) && !list(&kinds).contains(&json!("conquest")), "{kinds}");
}
