//! Slips in overrides and options are refused by name, before anything is played.

use crate::common::{Run, folder_with, regent_in};
use serde_json::json;

fn run(line: &str) -> Run {
    let folder = folder_with(&[("game.ini", "growth = 100\n[tech]\ncost = 100\n")]);
    regent_in(folder.path(), &line.split(' ').collect::<Vec<_>>())
}

#[test]
fn an_override_that_says_nothing_is_refused() {
    run("inspect --set TECH_WRITING.iCost=").refuses(&["TECH_WRITING.iCost", "takes a number"]);
    run("inspect --set TECH_WRITING.iHealth=").refuses(&["TECH_WRITING.iHealth", "whole number"]);
    run("inspect --set TECH_WRITING.iCost=NONE").refuses(&["TECH_WRITING.iCost", "whole number"]);
    run("inspect --set TERRAIN_GRASS.Yields=1,,2").refuses(&["TERRAIN_GRASS.Yields", "empty item"]);
    run("compare --sweep TECH_WRITING.iCost=100,200,").refuses(&["TECH_WRITING.iCost", "is empty"]);
    assert_eq!(run("inspect --set HANDICAP_DEITY.AIFreeTechs= --get HANDICAP_DEITY.AIFreeTechs").text(), "\n");
}

#[test]
fn a_misspelt_word_is_refused() {
    run("inspect --set UNIT_WORKER.DefaultUnitAI=UNITAI_ATACK")
        .refuses(&["UNITAI_ATACK", "did you mean UNITAI_ATTACK?"]);
    run("inspect --set LEADER_GANDHI.UnitAIWeightModifiers=UNITAI_EXPLOR:5").refuses(&["UNITAI_EXPLOR\""]);
    run("inspect --set define.STANDARD_CLIMATE=CLIMATE_TEMPERAT").refuses(&["unknown climate"]);
    run("inspect --set UNIT_WORKER.DefaultUnitAI=UNITAI_ICBM").text();
}

#[test]
fn a_misspelt_knob_is_refused() {
    let program = "--engine command -- no-such-program";
    run(&format!("simulate --rules game.ini --set grwoth=5 {program}")).refuses(&["game.ini", "did you mean growth?"]);
    run(&format!("compare --rules game.ini --change cost=5 {program}")).refuses(&["no value \"cost\""]);
    run(&format!("compare --set growth=5 --change grwoth=6 {program}")).refuses(&["did you mean growth?"]);
    run(&format!("simulate --rules game.ini --set growth= {program}")).refuses(&["growth", "takes a number"]);
    run(&format!("simulate --rules game.ini {program} --growth={{grwoth}}")).refuses(&["did you mean {growth}?"]);
}

#[test]
fn every_stock_option_is_known_and_all_but_advanced_start_are_played() {
    let options = "no_city_razing,no_city_flipping,flipping_after_conquest,no_barbarians,raging_barbarians,\
        aggressive_ai,lead_any_civ,random_personalities,pick_religion,no_tech_trading,no_tech_brokering,\
        permanent_alliances,always_war,one_city_challenge,no_changing_war_peace,new_random_seed,lock_mods,\
        complete_kills,no_vassal_states,no_goody_huts,no_events,GAMEOPTION_NO_ESPIONAGE";
    let played = run(&format!("simulate --json --games 1 --turns 2 --world duel --option {options}")).document();
    assert_eq!(played["table"]["options"].as_array().unwrap().len(), 22);
    run("inspect --option advanced-start").text();
    run("simulate --option advanced-start").refuses(&["cannot play advanced-start"]);
}

#[test]
fn an_option_that_the_mod_has_on_by_default_is_played_until_it_is_switched_off() {
    let table = "<A><B><GameOptionInfo><Type>GAMEOPTION_NO_ESPIONAGE</Type><bDefault>1</bDefault></GameOptionInfo>\
        <GameOptionInfo><Type>GAMEOPTION_KITES</Type><bDefault>1</bDefault></GameOptionInfo></B></A>";
    let folder = folder_with(&[("mod/Assets/XML/GameInfo/CIV4GameOptionInfos.xml", table)]);
    let options = |option: &str| {
        let line =
            format!("simulate --base civ4 --rules mod --json --games 1 --turns 2 --world duel --option {option}");
        regent_in(folder.path(), &line.split(' ').collect::<Vec<_>>()).document()["table"]["options"].clone()
    };
    assert_eq!(options("no-events"), json!(["no-events", "no-espionage"]));
    assert_eq!(options("no-espionage=off"), json!([]));
}
