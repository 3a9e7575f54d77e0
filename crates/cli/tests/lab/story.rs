//! The reasons in a game's record, and `replay`'s telling of them.

use crate::common::list;
use crate::desk::Desk;
use serde_json::Value;

const GAME: &str = "simulate --games 1 --world tiny --players 5 --map pangaea --level deity --turns 260 \
    --option aggressive-ai,random-personalities";

fn play(desk: &Desk, flags: &str, folder: &str) -> Value {
    desk.regent(&format!("{GAME} {flags} --out {folder}")).text();
    serde_json::from_str(&desk.text(&format!("{folder}/games.jsonl"))).unwrap()
}

#[test]
fn keeping_reasons_changes_no_game_and_gives_each_decision_its_terms() {
    let desk = Desk::new();
    let plain = play(&desk, "", "plain");
    let mut full = play(&desk, "--reasons", "full");
    let decisions = full.as_object_mut().unwrap().shift_remove("decisions").unwrap();
    assert_eq!(plain, full);
    for kind in ["research", "war_plan", "war", "refusal"] {
        let mut own = list(&decisions).iter().filter(|decision| decision["kind"] == kind);
        assert!(own.any(|it| it["terms"].as_object().unwrap().len() > 1), "no {kind} has terms");
    }
    assert!(list(&decisions).iter().all(|decision| decision["reason"] != ""));
    assert!(list(&decisions).is_sorted_by_key(|decision| decision["turn"].as_i64()));
    assert!(list(&plain["wars"]).iter().all(|war| war["kind"].is_string() && war["reason"].is_string()));
    assert!(list(&plain["players"]).iter().any(|player| player["personality"].is_string()));

    let items = list(&decisions)
        .iter()
        .filter(|decision| decision["kind"] == "deal")
        .flat_map(|deal| ["gives", "gets"].into_iter().filter_map(|side| deal[side].as_array()).flatten());
    let traded = items.filter(|item| item["name"].as_str().is_some_and(|name| name.starts_with("TECH_"))).count();
    let total = |deed| list(&plain["players"]).iter().map(|it| it["deeds"][deed].as_u64().unwrap()).sum::<u64>();
    assert!(traded > 0 && [total("techs_given"), total("techs_received")] == [traded as u64; 2], "{traded}");

    assert_eq!(desk.regent("replay plain --story --json").json()["decisions"], decisions);
    desk.regent(&format!("{GAME} --reasons --out plain")).refuses(&["--reasons"]);
}

#[test]
fn a_story_can_be_narrowed_to_a_kind_and_a_player() {
    let desk = Desk::new();
    let game = play(&desk, "--reasons --leaders gandhi", "run");
    let is_wanted = |it: &&Value| it["kind"] == "research" && it["player"] == 0;
    let wanted: Vec<Value> = list(&game["decisions"]).iter().filter(is_wanted).cloned().collect();
    for player in ["gandhi", "0"] {
        let story = desk.regent(&format!("replay run --kind research --player {player} --json")).json();
        assert_eq!(list(&story["decisions"]), wanted);
    }
    let text = desk.regent("replay run --kind research --player gandhi").text();
    assert!(text.matches("  Gandhi researches ").count() == wanted.len() && text.contains("flavor = "), "{text}");
    desk.regent("replay run --kind reserch").refuses(&["did you mean research?"]);
    desk.regent("replay run --player ghandi").refuses(&["did you mean LEADER_GANDHI?"]);
}

#[test]
fn everyday_choices_are_told_only_on_request() {
    let desk = Desk::new();
    desk.regent("simulate --games 1 --world duel --players 2 --turns 50 --reasons --out run").text();
    let told = |flags: &str| desk.regent(&format!("replay run {flags} --json")).json()["decisions"].take();
    assert!(list(&told("--story")).iter().all(|decision| decision["kind"] != "choice"));
    let choices = told("--kind choice");
    let builds: Vec<Value> = list(&choices).iter().filter(|it| it["topic"] == "production").cloned().collect();
    assert!(builds.len() < list(&choices).len() && builds.iter().any(|it| it["terms"]["score"].is_number()));
    assert_eq!(list(&told("--topic production")), builds);
    assert!(desk.regent("replay run --topic production").text().contains(" chooses Worker (production): "));
    desk.regent("replay run --topic weather").refuses(&["its topics are", "production"]);
}
