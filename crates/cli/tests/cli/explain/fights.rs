//! Fights by name. A modifier is checked against the same fight of bare strengths, with its percents added by hand.

use super::cases::check_arithmetic;
use super::{QUESTIONS, ask};
use crate::common::{assert_has, regent, shared};
use serde_json::{Value, json};

fn wins(question: &str) -> f64 {
    let answer = ask(QUESTIONS, &format!("combat --json {question}")).json();
    check_arithmetic(&answer);
    answer["values"]["attacker_wins"].as_f64().unwrap()
}

fn rider(more: &str) -> f64 {
    wins(&format!("attacker=rider defender=warden {more}"))
}

/// The rider has 17 against the warden.
fn bare(modifier: i32, more: &str) -> f64 {
    wins(&format!("attacker_strength=7 defender_strength=6 defender_modifier={} {more}", modifier - 17))
}

#[test]
fn the_ground_the_way_in_and_the_city_each_count() {
    let cases = [
        ("", 0),
        ("feature=pines hills=1", 33 + 20),
        ("from_ship=1", 45),
        ("fortify_turns=2", 8),
        ("river=1 attacker_promotions=sapper", 0),
        ("city=1", 11),
        ("culture=60 attacker_promotions=sapper", 11 + 22 - 26),
        ("culture=60 buildings=dyke city_defense=5", 11 + 38 + 5),
        ("culture=60 buildings=dyke --set UNIT_RIDER.bIgnoreBuildingDefense=1", 11 + 22),
        ("hills=1 fortify_turns=3 river=1 --set UNIT_WARDEN.bNoDefensiveBonus=1", 30),
        ("defender_promotions=grit defender_modifier=4", 24),
        ("barbarian=defender --set HANDICAP_MILD.iFreeWinsVsBarbs=5", -13),
    ];
    for (question, modifier) in cases {
        assert_eq!(rider(question), bare(modifier, ""), "{question}");
    }
    assert_eq!(rider("attacker_hp=31 defender_hp=44"), bare(0, "attacker_hp=31 defender_hp=44"));
    let at_sea = wins("attacker=raft defender=raft terrain=shoal");
    assert_eq!(at_sea, wins("attacker_strength=3 defender_strength=3 defender_modifier=9"));
}

#[test]
fn chances_of_first_strikes_count_with_each_roll() {
    let rolls =
        [0, 1, 2].map(|strikes| bare(33 + 14, &format!("attacker_first_strikes=1 defender_first_strikes={strikes}")));
    let question = "feature=pines defender_promotions=ambush attacker_first_strikes=1";
    assert!((rider(question) - rolls.iter().sum::<f64>() / 3.0).abs() < 2e-4, "{rolls:?}");
    assert_eq!(rider(&format!("{question} --set UNIT_RIDER.bFirstStrikeImmune=1")), rolls[0]);
}

#[test]
fn the_text_names_each_field_and_a_promotion_that_was_skipped() {
    let text = ask(QUESTIONS, "combat attacker=rider defender=warden feature=pines defender_promotions=ambush").text();
    let fields = ["FEATURE_PINES.iDefense = 33", "PROMOTION_AMBUSH.FeatureDefenses.FEATURE_PINES = 14"];
    assert_has(&text, &fields);
    assert_has(&text, &["- 17", "UNIT_RIDER.UnitCombatMods.UNITCOMBAT_FOOT = 17", "comes after PROMOTION_GRIT"]);
}

#[test]
fn a_fight_that_cannot_be_is_refused() {
    let refusals = [
        ("attacker=rider", "needs attacker= and defender="),
        ("attacker_strength=3", "defender_strength="),
        ("attacker=rider defender_strength=3", "attacker= does not go with a bare strength"),
        ("attacker=rider defender=raft", "both must be land units, or both ships"),
        ("attacker=sage defender=warden", "UNIT_SAGE cannot attack"),
        ("attacker=rider defender=sage", "without a fight"),
        ("attacker=warden defender=rider attacker_promotions=sapper", "cannot have PROMOTION_SAPPER"),
        ("attacker=rider defender=warden terrain=deep", "do not fight on TERRAIN_DEEP"),
        ("attacker=raft defender=raft hills=1", "ships fight at sea"),
        ("attacker=rider defender=warden city=1 feature=pines", "no feature"),
        ("attacker=rider defender=warden city=0 buildings=dyke", "needs a city"),
        ("attacker=rider defender=warden defender_hp=20 --set UNIT_RIDER.iCombatLimit=40", "20 hit points or fewer"),
        ("attacker=rider defender=warden --set UNIT_RIDER.iChanceFirstStrikes=30000", "at most 64 first strikes"),
        ("units=", "the table is empty"),
        ("units=sage", "UNIT_SAGE does not fight"),
    ];
    refusals.into_iter().for_each(|(question, cause)| ask(QUESTIONS, &format!("combat {question}")).refuses(&[cause]));
}

fn tables(question: &str) -> Value {
    ask(QUESTIONS, &format!("combat --json {question}")).json()["values"]["tables"].clone()
}

#[test]
fn an_era_has_the_units_in_service_in_it() {
    assert_eq!(tables("era=dawn")[0]["defenders"], json!(["UNIT_WARDEN", "UNIT_PIKE"]));
    assert_eq!(tables("era=noon")[0]["defenders"], json!(["UNIT_RIDER"]));
    assert_eq!(tables("era=noon")[1]["defenders"], json!(["UNIT_RAFT"]));
    let later_giant = "era=noon --set UNIT_GIANT.PrereqTech=TECH_STIRRUPS --set TECH_STIRRUPS.Era=ERA_DUSK";
    assert_eq!(tables(later_giant)[0]["defenders"], json!(["UNIT_WARDEN", "UNIT_PIKE"]));
    assert_eq!(tables("era=noon hills=1").as_array().unwrap().len(), 1);
}

#[test]
fn a_table_has_each_fights_odds_and_weighs_them_by_cost() {
    let rows = &tables(
        "units=rider,warden hills=1 --set UNIT_RIDER.iWithdrawalProb=50 --set define.MAX_WITHDRAWAL_PROBABILITY=90",
    )[0]["rows"];
    let odds = rider("hills=1");
    let share = 100.0 * odds / (100.0 * odds + 150.0 * (1.0 - odds) / 2.0);
    assert_eq!(rows[1][0]["attacker_wins"], odds);
    assert!((rows[1][0]["equal_hammers"].as_f64().unwrap() - share).abs() < 2e-4, "{rows}");
    assert_eq!(tables("units=warden")[0]["rows"], json!([[{ "attacker_wins": 0.5, "equal_hammers": 0.5 }]]));
    assert_has(&ask(QUESTIONS, "combat units=rider,warden").text(), &["one against one", "at equal hammers", "Warden"]);
}

#[test]
fn civ3s_ground_city_and_wounds_come_from_its_own_rules() {
    let percent = |more: &str| {
        let question = format!("combat --json attacker=swordsman defender=spearman {more}");
        ask(super::CIV3, &question).json()["values"]["value"].as_f64().unwrap()
    };
    assert_eq!(percent("terrain=meadow fortify_turns=1"), percent("defense_bonus=35"));
    assert_eq!(percent("hills=1 pop=7"), percent("defense_bonus=100"));
    assert_eq!(percent("attacker_rank=2 attacker_hp=3"), percent("attacker_rank=1"));
}

#[test]
fn each_built_in_has_a_table_that_agrees_with_its_single_fights() {
    for rules in ["civ4", "civ3", "vp"] {
        let answer = regent(&["explain", "combat", "era=1", "--json", "--rules", rules]).json();
        let table = &answer["values"]["tables"][0];
        let pair =
            ["attacker", "defender"].map(|side| format!("{side}={}", table[format!("{side}s")][1].as_str().unwrap()));
        let values = &ask(rules, &format!("combat --json {}", pair.join(" "))).json()["values"];
        assert_eq!(answer["kind"], "exact");
        if let Some(damage) = table["rows"][1][1]["damage"].as_array() {
            assert_eq!([&damage[0], &damage[1]], [&values["damage_to_defender"], &values["damage_to_attacker"]]);
            continue;
        }
        let alone = values["attacker_wins"].as_f64().unwrap_or_else(|| values["value"].as_f64().unwrap() / 100.0);
        assert!((table["rows"][1][1]["attacker_wins"].as_f64().unwrap() - alone).abs() < 1e-9, "{rules}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn a_stock_swordsman_meets_a_stock_archer_at_the_strengths_on_the_screen() {
    let question = "combat --json attacker=swordsman attacker_promotions=combat1,city_raider1 defender=archer \
                    defender_promotions=city_garrison1 hills=1 fortify_turns=5 culture=150";
    let values = &ask(&shared("corpus/civ4-bts"), question).json()["values"];
    assert_eq!((&values["attacker_strength"], &values["defender_strength"]), (&json!(6.6), &json!(7.65)));
}
