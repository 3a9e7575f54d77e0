//! A person's corporations, spies, aircraft, votes, teams and later starts.

use crate::common::{column, list};
use crate::site::Site;
use serde_json::{Value, json};

const TEAMMATE: usize = 1;
const RIVAL: usize = 2;

/// A game on its second turn, in which the person and a teammate face one rival and each has a capital.
struct Table {
    site: Site,
    /// By seat.
    capitals: Vec<Value>,
}

impl Table {
    fn new() -> Self {
        let site = Site::with(&[concat!("--rules=", env!("CARGO_MANIFEST_DIR"), "/../web/tests/late.toml").into()]);
        let setup = json!({
            "world": "duel", "map": "pangaea", "players": 3, "teams": [2], "seed": 3, "turns": 30,
            "leaders": ["gandhi", "alexander", "victoria"], "options": ["no-barbarians", "no-goody-huts"],
        });
        site.post("games", setup.clone());
        // The fog hides the cities, but a replay of the same seed has them in the same places.
        let cities = site.post("replay/1", json!({ "new": setup }))["scene"]["cities"].take();
        let capital = |seat| list(&cities).iter().find(|city| city["owner"] == seat).unwrap()["tile"].clone();
        let table = Self { capitals: (0..3).map(capital).collect(), site };
        table.choose(&table.unit("Settler"), "Found city");
        table.end_turn();
        table
    }

    fn get(&self, route: &str) -> Value {
        self.site.get(format!("games/game/{route}").trim_end_matches('/'))
    }

    fn send(&self, command: &Value) -> Value {
        self.site.post("games/game/commands", command.clone())
    }

    fn end_turn(&self) -> Value {
        self.site.post("games/game/end-turn", json!({}))
    }

    /// The id of one that has moves left.
    fn unit(&self, name: &str) -> Value {
        let kind = list(&self.get("catalogue")["units"]).iter().position(|unit| unit["name"] == name).expect(name);
        let units = self.get("")["units"].take();
        list(&units).iter().find(|unit| unit["kind"] == kind && unit["moves"] != 0).expect(name)["id"].clone()
    }

    fn choice(&self, unit: &Value, label: &str) -> Value {
        labelled(&self.get(&format!("units/{unit}"))["choices"], label)
    }

    fn choose(&self, unit: &Value, label: &str) -> Value {
        self.send(&self.choice(unit, label)["command"])
    }

    fn flight(&self, unit: &Value, label: &str, tile: &Value) -> Value {
        labelled(&self.get(&format!("units/{unit}/path/{tile}"))["flights"], label)
    }

    fn visit_rival(&self, name: &str) -> Value {
        let unit = self.unit(name);
        self.send(&json!({ "standing": [unit, { "go_to": self.capitals[RIVAL] }] }));
        unit
    }
}

#[track_caller]
fn labelled(choices: &Value, label: &str) -> Value {
    let found = list(choices).iter().find(|choice| choice["label"] == label);
    found.unwrap_or_else(|| panic!("no {label} in {choices}")).clone()
}

fn news(state: &Value, kind: &str) -> Value {
    list(&state["events"]).iter().filter(|event| event["kind"] == kind).map(|event| event["text"].clone()).collect()
}

#[test]
fn a_corporation_is_founded_and_spread_for_the_price_that_is_shown() {
    let table = Table::new();
    let state = table.choose(&table.unit("Tycoon"), "Found Salters");
    assert_eq!(news(&state, "corporation"), json!(["Gandhi founds Salters"]));
    let branches = table.get(&format!("cities/{}", state["cities"][0]["id"]))["corporations"].take();
    assert!(branches[0].as_str().unwrap().starts_with("Salters (+"), "{branches}");
    assert_eq!(table.choice(&table.unit("Peddler"), "Spread Salters")["refusal"], "the city has that corporation");

    let peddler = table.visit_rival("Peddler");
    assert_eq!(table.choice(&peddler, "Spread Salters")["detail"], "100 gold, 100% to succeed");
    let gold = table.get("")["empire"]["gold"].as_i64().unwrap();
    let state = table.choose(&peddler, "Spread Salters");
    assert_eq!((&state["outcome"]["mission"], &state["empire"]["gold"]), (&json!("done"), &json!(gold - 100)));
}

#[test]
fn points_are_weighted_won_and_spent() {
    let table = Table::new();
    let agent = table.visit_rival("Agent");
    let mole = table.visit_rival("Mole");
    table.end_turn();
    table.send(&json!({ "spy_weight": [RIVAL, 7] }));
    let dossiers = table.get("espionage");
    assert_eq!((column(&dossiers, "id"), column(&dossiers, "weight")), (json!([RIVAL]), json!([7])));
    assert_eq!(dossiers[0]["research"], Value::Null);
    for command in [json!([RIVAL, 100]), json!([TEAMMATE, 1])] {
        assert_eq!(table.site.try_post("games/game/commands", json!({ "spy_weight": command })).0, 409);
    }

    table.choose(&mole, "Infiltrate");
    let before = table.get("espionage")[0].take();
    assert!(before["points"].as_i64() >= Some(3000) && before["research"].is_string(), "{before}");
    let missions = table.get(&format!("units/{agent}"))["spy_missions"].take();
    assert_eq!(labelled(&missions, "Revolt")["refusal"], "there are too few espionage points");
    let poison = labelled(&missions, "Poison Water");
    let state = table.send(&poison["command"]);
    assert_eq!(state["outcome"]["mission"], "done");
    assert_eq!(news(&state, "spy")[0], "A spy of Gandhi acts against Victoria: Poison Water");
    let spent = before["points"].as_i64().unwrap() - table.get("espionage")[0]["points"].as_i64().unwrap();
    assert_eq!(poison["detail"], format!("{spent} points, 0% to be caught first"));
}

#[test]
fn each_flight_is_offered_at_a_tile_or_refused_with_the_reason() {
    let table = Table::new();
    let [home, friend, foe] = &table.capitals[..] else { panic!() };
    let kite = table.unit("Kite");
    let kinds = column(&table.get(&format!("units/{kite}"))["flights"], "kind");
    assert_eq!(kinds, json!(["strike", "bomb", "rebase", "recon"]));
    let state = table.choose(&kite, "Intercept");
    assert!(!list(&state["awaiting"]).contains(&json!({ "kind": "unit", "id": kite })));
    assert_eq!(table.flight(&kite, "Strike", foe)["refusal"], "that tile is not in sight");
    table.send(&table.flight(&kite, "Scout", foe)["command"]);

    let comet = table.unit("Comet");
    assert_eq!(table.flight(&comet, "Nuke", foe)["refusal"], "it would hit a player who is at peace");
    table.visit_rival("Mole");
    table.send(&json!({ "declare_war": RIVAL }));
    let strike = table.flight(&table.unit("Kite"), "Strike", foe);
    assert!(strike["detail"].as_str().unwrap().ends_with("No interceptor is in sight."), "{strike}");
    let state = table.send(&strike["command"]);
    assert_eq!(state["outcome"]["text"], "Your Kite gets through");
    assert!(list(&state["scene"]["units"]).iter().any(|it| it["tile"] == *foe && it["hit_points"] != 100));
    let state = table.send(&table.flight(&comet, "Nuke", foe)["command"]);
    assert_eq!(news(&state, "nuke"), json!(["A nuke of Gandhi explodes"]));

    let tile_of =
        |state: Value, id: &Value| list(&state["units"]).iter().find(|it| it["id"] == *id).unwrap()["tile"].clone();
    table.end_turn();
    for (name, label) in [("Kite", "Rebase"), ("Champion", "Airlift")] {
        let unit = table.unit(name);
        assert!(table.flight(&unit, label, home)["refusal"].is_string());
        assert_eq!(tile_of(table.send(&table.flight(&unit, label, friend)["command"]), &unit), *friend);
    }
    let jumper = table.unit("Jumper");
    assert_eq!(table.flight(&jumper, "Paradrop", foe)["refusal"], "that is out of its range");
    let mut beside = [-1, 1].into_iter().map(|step| json!(home.as_i64().unwrap() + step));
    let zone = beside.find(|tile| table.flight(&jumper, "Paradrop", tile)["refusal"].is_null()).unwrap();
    assert_eq!(tile_of(table.send(&table.flight(&jumper, "Paradrop", &zone)["command"]), &jumper), zone);
}

#[test]
fn the_person_is_elected_and_puts_a_resolution_to_the_vote() {
    let table = Table::new();
    assert_eq!(table.get("assemblies"), json!([]));
    table.choose(&table.unit("Tycoon"), "Build Forum");
    let next_business = || {
        let is_asked = |state: Value| list(&state["awaiting"]).iter().any(|it| it["kind"] == "vote");
        assert!((0..4).any(|_| is_asked(table.end_turn())));
        table.get("assemblies")[0].take()
    };
    table.send(&labelled(&next_business()["vote"]["choices"], "Gandhi")["command"]);
    assert_eq!(table.get("assemblies")[0]["vote"]["cast"], "Gandhi");

    let forum = next_business();
    assert_eq!(forum["chair"], "Gandhi");
    table.send(&labelled(&forum["agenda"], "Common Coin")["command"]);
    let vote = table.get("assemblies")[0]["vote"].take();
    assert_eq!(column(&vote["choices"], "label"), json!(["Yes", "No", "Abstain"]));
    table.send(&labelled(&vote["choices"], "Yes")["command"]);
    assert_eq!(next_business()["laws"], json!(["Common Coin"]));
    assert_eq!(news(&table.get(""), "vote"), json!(["Speaker: Gandhi is elected", "Common Coin: it passes"]));
}

#[test]
fn teams_and_a_later_start_outlast_a_restart() {
    let mut site = Site::new();
    let setup = json!({ "world": "duel", "players": 3, "teams": [2], "start_era": "medieval", "seed": 1 });
    let first = site.post("games", setup)["scene"]["turn"].take();
    assert!(first.as_i64() > Some(0));
    site.restart();
    let state = site.get("games/game");
    assert_eq!((&state["scene"]["turn"], &state["empire"]["era"]), (&first, &json!(2)));
    assert_eq!((&state["rivals"][0]["id"], &state["rivals"][0]["teammate"]), (&json!(TEAMMATE), &json!(true)));
    assert!(site.get("saves")[0]["table"].as_str().unwrap().contains("teams of 2, Medieval start"));
    for bad in [json!({ "players": 3, "teams": [2, 2] }), json!({ "start_era": "medieval", "turns": 5 })] {
        assert_eq!(site.try_post("games", bad).0, 400);
    }
}

#[test]
fn a_replay_gives_each_turns_choices_apart_from_its_events() {
    let site = Site::new();
    let game = json!({ "new": { "world": "duel", "players": 2, "seed": 1, "turns": 4 } });
    assert!(list(&site.post("replay", game.clone())["events"]).iter().all(|event| event["kind"] != "choice"));
    let choices = site.post("replay/1", game)["choices"].take();
    let is_build = |choice: &&Value| choice["text"].as_str().unwrap().ends_with("(production)");
    let build = list(&choices).iter().find(is_build).unwrap();
    assert!(build["reason"].is_string() && build["tile"].is_number(), "{build}");
    assert!(list(&choices).iter().all(|choice| choice["turn"] == 0));
}
