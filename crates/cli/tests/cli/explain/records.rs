//! One record in words, and the search among the rules.

use super::{QUESTIONS, ask};
use crate::common::{assert_has, column, line_of, regent, shared};
use serde_json::{Value, json};

fn sheet(rules: &str, question: &str) -> Value {
    ask(rules, &format!("record --json {question}")).json()["values"]["record"].clone()
}

#[track_caller]
fn fact<'s>(sheet: &'s Value, section: &str, text: &str) -> &'s Value {
    sheet[section]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["text"] == text)
        .unwrap_or_else(|| panic!("{text}: {sheet:#}"))
}

#[test]
fn each_fact_has_its_field_and_line_and_unplayed_fields_are_named() {
    let dyke = sheet(QUESTIONS, "type=dyke");
    let file = std::fs::read_to_string(QUESTIONS).unwrap();
    let facts = [
        ("costs", "75 production, before scaling", "iCost = 75"),
        ("does", "+38% city defence from walls", "iDefense = 38"),
        ("does", "+2 happiness, in the whole empire", "iGlobalHappiness = 2"),
        ("does", "+3 health with Salt", "BonusHealthChanges = "),
        ("not_played", "advanced start", "iAdvancedStartCost = 60"),
    ];
    for (section, text, stated) in facts {
        let fact = fact(&dyke, section, text);
        assert_eq!(fact["key"], format!("BUILDING_DYKE.{}", stated.split(' ').next().unwrap()));
        assert_eq!(fact["line"], line_of(&file, stated));
    }
    assert_eq!(dyke["cost"], ask(QUESTIONS, "building_cost building=dyke --json").json()["values"]["value"]);
    assert_has(
        &ask(QUESTIONS, "record type=dyke").text(),
        &["Dyke: the building BUILDING_DYKE", "Not played", "questions.toml:"],
    );
}

#[test]
fn a_tech_has_what_other_records_say_of_it() {
    let forges = sheet(QUESTIONS, "type=forges");
    assert_eq!(fact(&forges, "does", "is needed for the unit Pike")["key"], "UNIT_PIKE.PrereqTech");
    assert_eq!(fact(&forges, "does", "connects Salt")["key"], "BONUS_SALT.TechCityTrade");
    assert_eq!(fact(&forges, "does", "leads to Stirrups")["key"], "TECH_STIRRUPS.OrPreReqs");
    assert_eq!(column(&sheet(QUESTIONS, "type=stirrups")["needs"], "text"), json!(["Knots or Forges"]));
}

#[test]
fn an_override_shows_with_its_place() {
    let rider = sheet(QUESTIONS, "type=rider --set UNIT_RIDER.iCombat=12");
    assert_eq!(fact(&rider, "does", "strength 12")["file"], "--set");
    assert_eq!(fact(&rider, "does", "+17% against Foot units")["key"], "UNIT_RIDER.UnitCombatMods");
}

#[test]
fn other_games_records_come_under_their_own_fields() {
    let swordsman = sheet(super::CIV3, "type=swordsman");
    assert!(fact(&swordsman, "does", "attack 3")["key"].as_str().unwrap().ends_with(".attack"));
    let granary = sheet("vp", "type=granary");
    assert_eq!(fact(&granary, "does", "1 gold of maintenance a turn")["key"], "BUILDING_GRANARY.GoldMaintenance");
}

#[test]
fn a_name_that_is_no_such_record_is_refused() {
    ask(QUESTIONS, "record type=dykes").refuses(&["unknown type", "did you mean BUILDING_DYKE?"]);
    ask(QUESTIONS, "record type=LEADER_BOAR").refuses(&["of the kind leader"]);
    ask(QUESTIONS, "record type=dyke table=unit").refuses(&["unknown unit"]);
    ask(QUESTIONS, "record type=").refuses(&["unknown type"]);
}

#[test]
#[ignore = "needs the reference material"]
fn a_large_mods_facts_have_their_fields_too() {
    let arguments = ["--rules", &shared("corpus/civ4-c2c"), "--base", &shared("corpus/civ4-bts")];
    let answer = regent(&[&["explain", "record", "type=BUILDING_GRANARY", "--json"], &arguments[..]].concat()).json();
    let granary = &answer["values"]["record"];
    assert_eq!(fact(granary, "needs", "the tech Pottery")["key"], "BUILDING_GRANARY.PrereqTech");
    assert_has(&granary["costs"].to_string(), &["nothing in a new city, given "]);
    assert_eq!(fact(granary, "not_played", "switched off")["key"], "BUILDING_GRANARY.iDCMAirbombMission");
    assert_eq!(answer["kind"], "approximate");
}

#[test]
fn the_topics_fit_one_screen() {
    for rules in ["civ4", "civ3", "vp"] {
        let text = regent(&["explain", "--rules", rules]).text();
        assert!(text.lines().count() <= 30 && text.lines().all(|line| line.len() <= 120), "{text}");
    }
}

#[test]
fn a_word_finds_its_rules_with_the_best_first() {
    let found = |words: &str| column(&ask("civ4", &format!("--json {words}")).json()["rules"], "name");
    let firsts = [
        ("whip", "hurry_cost"),
        ("Chopping", "chop_hammers"),
        ("tribute", "war_tribute"),
        ("peace", "end_war_value"),
        ("bulb", "discovery_beakers"),
        ("vassal", "capitulation"),
        ("golden age", "wonder_golden_age"),
    ];
    firsts.into_iter().for_each(|(words, rule)| assert_eq!(found(words)[0], rule, "{words}"));
    assert_eq!(found("all"), column(&regent(&["explain", "--json"]).json()["rules"], "name"));
    assert_has(&ask("civ4", "whip").text(), &["hurry_cost: ", "hammers_left"]);
    ask("civ4", "xyzzy").refuses(&["no rule has to do with it"]);
    ask("civ4", "whip pop=3").refuses(&["unknown rule"]);
}
