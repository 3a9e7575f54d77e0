//! `regent explain trade`: that what it says would close a deal does.

use crate::common::{Run, assert_has, regent};
use crate::toy::COURT;
use serde_json::Value;

fn ask(inputs: &str) -> Run {
    let fixed = ["explain", "trade", "leader=boar", "third_parties=7", "best_land_strength=12", "--rules", COURT];
    regent(&fixed.into_iter().chain(inputs.split(' ')).collect::<Vec<_>>())
}

fn values(inputs: &str) -> Value {
    ask(&format!("{inputs} --json")).json()["values"].take()
}

#[test]
fn the_gold_that_it_names_closes_the_deal_and_a_coin_less_does_not() {
    for trouble in [0, 1] {
        let deal = format!("attitude=friendly ask=knots offer=forges trouble={trouble}");
        let gold = values(&deal)["gold"].as_i64().unwrap();
        let results = [gold - 1, gold].map(|gold| values(&format!("{deal} offer_gold={gold}"))["result"].take());
        assert_eq!(results, ["OFFERS_TOO_LITTLE", "accepts"]);
    }
}

#[test]
fn each_refusal_comes_in_the_games_order_and_the_remedy_names_them_all() {
    let deal = "ask=forges offer_gold=9000";
    let remedy =
        values(&format!("{deal} attitude=cautious worst_enemy=1 received=11 building=forges"))["remedy"].take();
    assert_has(
        remedy.as_str().unwrap(),
        &["worst enemy", "reach Pleased", "at most 10 techs", "known to 3 of the 7", "needs Forges"],
    );
    for (inputs, result) in [
        ("attitude=cautious worst_enemy=1", "DENIAL_WORST_ENEMY"),
        ("attitude=cautious received=11", "DENIAL_ATTITUDE"),
        ("attitude=pleased received=11", "DENIAL_TECH_WHORE"),
        ("attitude=pleased received=11 both_behind=1", "DENIAL_TECH_MONOPOLY"),
        ("attitude=pleased received=10 knowing=forges:2", "DENIAL_TECH_MONOPOLY"),
        ("attitude=pleased received=10 knowing=forges:3", "accepts"),
        ("attitude=friendly received=11", "accepts"),
        ("attitude=friendly building=forges", "DENIAL_MYSTERY"),
        ("attitude=friendly ask_gold=1", "DENIAL_JOKING"),
        ("attitude=friendly offer=omens", "NOT_TRADABLE"),
    ] {
        assert_eq!(values(&format!("{deal} {inputs}"))["result"], result, "{inputs}");
    }
    assert_eq!(values("attitude=friendly offer=knots ask_gold=90 gold_available=80")["result"], "ASKS_TOO_MUCH");
}

#[test]
fn a_trade_that_cannot_be_is_refused() {
    ask("attitude=plesed ask=knots").refuses(&["did you mean Pleased?"]);
    ask("attitude=pleased").refuses(&["give ask= or offer="]);
    ask("attitude=pleased ask=knots offer=knots").refuses(&["both asked and offered"]);
    ask("attitude=pleased ask=knots knowing=knots:8").refuses(&["more than third_parties=7"]);
    ask("attitude=pleased ask=knots knowing=knots").refuses(&["NAME:COUNT"]);
}
