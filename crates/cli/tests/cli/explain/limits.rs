//! Questions that have no answer, and answers that are not exact.

use super::toy;
use crate::common::{assert_has, column, folder_with, regent, regent_in, shared};
use serde_json::{Value, json};

const OWN_FIELDS: &str = "format = 1\nextends = \"civ4\"\n\
    [level.HANDICAP_DEITY]\niAIStudyPercent = 80\nPortrait = \"Art/Deity.dds\"\nMotto = \"TXT_KEY_MOTTO\"\n\
    [level.HANDICAP_PRINCE]\niAIStudyPercent = 0\n\
    [era.ERA_CLASSICAL]\niStudyModifier = 15\n\
    [leader.LEADER_GANDHI]\niPiety = 3\n\
    [define]\nTECH_COST_PER_CITY = 0\nKITE_SPEED = 4\n";

fn on_mod(question: &str) -> (Value, String) {
    let folder = folder_with(&[("mine.toml", OWN_FIELDS)]);
    let arguments: Vec<&str> = question.split(' ').chain(["--rules", "mine.toml"]).collect();
    let document = regent_in(folder.path(), &[&arguments[..], &["--json"]].concat()).json();
    (document, regent_in(folder.path(), &arguments).text())
}

#[track_caller]
fn assert_left_out(question: &str, keys: &[&str]) {
    let (document, text) = on_mod(question);
    assert_eq!(column(&document["left_out"], "key"), json!(keys));
    assert_eq!(document["kind"], if keys.is_empty() { "exact" } else { "approximate" });
    assert_eq!(text.to_lowercase().contains("exact"), keys.is_empty(), "{text}");
    assert_has(&text, &keys.iter().map(|key| key.split_once('.').unwrap().1).collect::<Vec<_>>());
}

#[test]
fn a_mods_own_field_on_the_chain_makes_the_answer_approximate() {
    assert_left_out("explain tech_cost tech=farming player=ai level=deity", &["HANDICAP_DEITY.iAIStudyPercent"]);
    let classical = "explain tech_cost tech=farming --set TECH_FARMING.Era=ERA_CLASSICAL";
    assert_left_out(classical, &["ERA_CLASSICAL.iStudyModifier"]);
    assert_left_out("explain tech_cost tech=farming --set define.TECH_COST_PER_CITY=2", &["define.TECH_COST_PER_CITY"]);
    assert_left_out("levels deity", &["HANDICAP_DEITY.iAIStudyPercent", "ERA_CLASSICAL.iStudyModifier"]);
    assert_left_out("leaders gandhi", &["LEADER_GANDHI.iPiety"]);
}

#[test]
fn an_answer_that_no_such_field_touches_stays_exact() {
    assert_left_out("explain tech_cost tech=farming level=prince", &[]);
    assert_left_out("explain year_at_turn turn=9 level=deity", &[]);
    assert_left_out("explain tech_cost tech=farming --set TECH_FARMING.iAdvancedStartCost=70", &[]);
}

#[test]
fn a_stock_define_counts_for_the_rules_that_it_changes() {
    let calendar = "--set define.STANDARD_CALENDAR=CALENDAR_WEEKS";
    assert_left_out(&format!("explain year_at_turn turn=9 {calendar}"), &["define.STANDARD_CALENDAR"]);
    assert_left_out(&format!("explain growth_threshold pop=2 {calendar}"), &[]);
}

#[test]
#[ignore = "needs the reference material"]
fn the_stock_games_answers_are_exact_and_those_of_advciv_name_its_fields() {
    let bts = shared("corpus/civ4-bts");
    let advciv = shared("corpus/civ4-advciv");
    let question = ["explain", "tech_cost", "tech=industrialism", "player=ai", "level=deity"];
    let text = regent(&[&question[..], &["--rules", &advciv, "--base", &bts]].concat()).text();
    assert_has(&text, &["Approximate", "iAIResearchPercent", "iTechCostModifier"]);
    let vox_populi = shared("corpus/civ5-merged/vp-5.1.4.sqlite");
    for question in [["tech_cost", "tech=writing"], ["unit_cost", "unit=warrior"]] {
        for rules in [&bts, &vox_populi] {
            let answer = regent(&[&["explain", "--json", "--rules", rules], &question[..]].concat()).json();
            assert_eq!(answer["kind"], "exact", "{answer}");
        }
    }
    for rules in [bts, vox_populi, shared("corpus/civ3/stock-conquests.biq"), "civ4".into(), "civ3".into(), "vp".into()]
    {
        for command in ["levels", "leaders"] {
            assert_eq!(regent(&[command, "--json", "--rules", &rules]).json()["kind"], "exact", "{command} {rules}");
        }
    }
}

#[test]
fn what_the_game_does_not_allow_has_no_price() {
    let refusals = [
        ("draft unit=giant", "UNIT_GIANT cannot be drafted"),
        ("upgrade_price from=giant to=pike", "no such upgrade"),
        ("upgrade_price from=pike to=pike", "no such upgrade"),
        ("unit_cost unit=pike --set UNIT_PIKE.iCost=-1", "UNIT_PIKE cannot be built"),
        ("upgrade_price from=pike to=giant --set UNIT_GIANT.iCost=-1", "UNIT_GIANT cannot be built"),
        ("unit_cost unit=giant owned=2", "at most 1"),
        ("tech_cost tech=knots --set TECH_KNOTS.bDisable=1", "TECH_KNOTS cannot be researched"),
        ("tech_value tech=knots --set TECH_KNOTS.bTrade=0", "TECH_KNOTS cannot be traded"),
    ];
    refusals.into_iter().for_each(|(question, cause)| toy(question).refuses(&[cause]));
    let chain = "upgrade_price from=wagon to=giant --set UNIT_WAGON.UnitClassUpgrades=UNITCLASS_PIKE";
    assert!(toy(chain).text().starts_with("upgrade_price = "));
}

#[test]
fn a_state_that_no_game_can_be_in_is_refused() {
    let refusals = [
        ("growth_threshold pop=2 start_era=noon era=dawn", "never in ERA_DAWN"),
        ("growth_threshold pop=2 player=city_state", "no city-states"),
        ("unit_upkeep units=3 military_units=4 total_pop=5 cities=1", "military_units=4 is more than units=3"),
        ("civic_upkeep civic=levy total_pop=2 cities=3", "cities=3 is more than total_pop=2"),
        ("city_maintenance_x100 pop=1 cities=2 distance=9 max_distance=8", "distance=9 is more than max_distance=8"),
        ("city_maintenance_x100 pop=1 cities=2 distance=1 fellow_colonies=2", "must be below cities=2"),
        ("holy_city_score pop=1 roll=5000", "FOUND_RELIGION_CITY_RAND"),
    ];
    refusals.into_iter().for_each(|(question, cause)| toy(question).refuses(&[cause]));
}

#[test]
fn a_chop_gives_at_most_the_features_hammers() {
    let chop = |percent| toy(&format!("chop_hammers --json --set define.BASE_FEATURE_PRODUCTION_PERCENT={percent}"));
    assert_eq!(chop(150).json()["values"], chop(100).json()["values"]);
    assert_ne!(chop(90).json()["values"], chop(100).json()["values"]);
}

#[test]
fn a_fitted_formula_is_not_exact() {
    assert_eq!(regent(&["explain", "markup", "aggression=0", "--json"]).json()["kind"], "approximate");
}

#[test]
fn an_upgrade_to_a_cheaper_unit_costs_the_base_price() {
    let question = "upgrade_price from=giant to=pike --set UNIT_GIANT.UnitClassUpgrades=UNITCLASS_PIKE";
    assert!(toy(question).text().starts_with("upgrade_price = 12\n"));
}
