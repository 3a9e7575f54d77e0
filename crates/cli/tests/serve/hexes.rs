//! A person's fights, faith and purchases under Vox Populi's systems.

use crate::common::{column, list};
use crate::site::Site;
use serde_json::{Value, json};

fn get(site: &Site, route: &str) -> Value {
    site.get(format!("games/game/{route}").trim_end_matches('/'))
}

fn send(site: &Site, command: &Value) -> Value {
    site.post("games/game/commands", command.clone())
}

fn end_turn(site: &Site) -> Value {
    site.post("games/game/end-turn", json!({}))
}

fn unit(site: &Site, name: &str) -> Option<Value> {
    let kind = list(&get(site, "catalogue")["units"]).iter().position(|unit| unit["name"] == name).expect(name);
    list(&get(site, "")["units"]).iter().find(|unit| unit["kind"] == kind).cloned()
}

fn choose(site: &Site, choices: &Value, label: &str) -> Value {
    let choice = list(choices).iter().find(|it| it["label"] == label);
    send(site, &choice.unwrap_or_else(|| panic!("no {label} in {choices}"))["command"])
}

fn awaited(state: &Value, kind: &str) -> Option<Value> {
    list(&state["awaiting"]).iter().find(|it| it["kind"] == kind).map(|it| it["id"].clone())
}

fn setup(options: &[&str]) -> Value {
    json!({ "world": "duel", "map": "pangaea", "players": 2, "seed": 4, "leaders": ["gandhi", "victoria"], "options": options })
}

/// On its second turn, with a capital.
fn settled(options: &[&str]) -> Site {
    let site = Site::with(&[concat!("--rules=", env!("CARGO_MANIFEST_DIR"), "/../web/tests/hexes.toml").into()]);
    site.post("games", setup(options));
    send(&site, &json!({ "unit": [unit(&site, "Settler").unwrap()["id"], "found"] }));
    end_turn(&site);
    site
}

#[test]
fn a_charge_at_a_city_is_forecast_and_told_as_damage() {
    let site = settled(&["no-barbarians"]);
    let mut short = setup(&["no-barbarians"]);
    short["turns"] = 2.into();
    let cities = site.post("replay/1", json!({ "new": short }))["scene"]["cities"].take();
    let goal = &list(&cities).iter().find(|city| city["owner"] == 1).unwrap()["tile"];
    let id = unit(&site, "Brawler").unwrap()["id"].clone();
    let way = || get(&site, &format!("units/{id}/path/{goal}"));
    while let [next, _, ..] = list(&way()["steps"]) {
        send(&site, &json!({ "unit": [id, { "move": next["tile"] }] }));
    }
    end_turn(&site);
    send(&site, &json!({ "declare_war": 1 }));
    while let [next, _, ..] = list(&way()["steps"]) {
        send(&site, &json!({ "unit": [id, { "move": next["tile"] }] }));
    }
    let way = way();
    assert!(way["odds"].is_null() && way["forecast"]["target"]["is_city"] == true, "{way}");
    let outcome = send(&site, &json!({ "unit": [id, { "move": goal }] }))["outcome"].take();
    let [foreseen, taken] = [&way["forecast"], &outcome].map(|it| it["taken"].as_i64().unwrap());
    assert!(outcome["dealt"].as_i64() > Some(0) && (foreseen - taken).abs() <= foreseen / 2, "{way} {outcome}");
    assert_eq!(unit(&site, "Brawler").unwrap()["hit_points"], 100 - taken);
}

#[test]
fn a_city_is_called_to_shoot_once_a_turn() {
    let site = settled(&["raging-barbarians"]);
    let city = (0..150).find_map(|_| awaited(&end_turn(&site), "shot")).expect("no enemy came near");
    let shot = get(&site, &format!("cities/{city}"))["shots"][0].take();
    let state = send(&site, &shot["choice"]["command"]);
    assert!(state["outcome"]["dealt"].as_i64() > Some(0) && awaited(&state, "shot").is_none(), "{}", state["outcome"]);
    assert_eq!(site.try_post("games/game/commands", shot["choice"]["command"].clone()).0, 409);
}

#[test]
fn beliefs_wait_for_the_player_and_a_prophet_founds_a_religion_whose_faith_buys_a_missionary() {
    let site = settled(&["no-barbarians"]);
    let choose_beliefs = || {
        while awaited(&get(&site, ""), "belief").is_some() {
            send(&site, &get(&site, "faith")[0]["choices"][0]["command"]);
        }
    };
    assert!((0..20).any(|_| awaited(&end_turn(&site), "belief").is_some()));
    assert!(awaited(&end_turn(&site), "belief").is_some());
    choose_beliefs();
    let prophet = (0..40).find_map(|_| {
        end_turn(&site);
        unit(&site, "Prophet")
    });
    end_turn(&site);
    choose(&site, &get(&site, &format!("units/{}", prophet.unwrap()["id"]))["choices"], "Found a religion");
    choose_beliefs();
    assert_eq!(list(&get(&site, "faith")[0]["lines"]).len(), 3);
    let city = format!("cities/{}", get(&site, "")["cities"][0]["id"]);
    assert!((0..40).any(|_| {
        end_turn(&site);
        list(&get(&site, &city)["for_faith"])
            .iter()
            .any(|it| it["label"] == "Buy Missionary" && it["refusal"].is_null())
    }));
    choose(&site, &get(&site, &city)["for_faith"], "Buy Missionary");
    let choices = get(&site, &format!("units/{}", unit(&site, "Missionary").unwrap()["id"]))["choices"].take();
    assert!(list(&column(&choices, "label")).contains(&json!("Preach")), "{choices}");
}
