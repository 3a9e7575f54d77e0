//! Leaders that develop, what their traits do, and the trading of units.

use crate::caveman_combat::game;
use crate::scene::*;
use regent_rules::LeaderGrowth;

const DEVELOPING: &str = "GAMEOPTION_LEADERHEAD_LEVELUPS";

fn traits_after(turns: i32, overrides: &str, options: &[&str]) -> Vec<String> {
    let mut play = game(&format!("leader.Traits= BUILDING_HALL.CommerceChanges=0,0,4000 {overrides}"), options);
    play.found(human());
    play.pass(turns);
    play.check_save();
    play.player(human()).traits(play.rules).map(|it| play.rules.traits[it].name.clone()).collect()
}

#[test]
fn each_level_of_a_leader_takes_more_culture_in_whole_millions_from_the_first() {
    let growth = LeaderGrowth { base: 1000, first_factor: 11 };
    assert_eq!([0, 1, 2, 3].map(|level| growth.threshold(level, 100)), [11_000, 110_000, 990_000, 7_000_000]);
    assert_eq!(growth.threshold(0, 50), 5500);
}

#[test]
fn a_developing_leader_gains_a_trait_at_its_first_level() {
    assert_eq!(traits_after(2, "", &[DEVELOPING]), [""; 0]);
    assert_eq!(traits_after(3, "", &[DEVELOPING]), ["TRAIT_CLEVER1"]);
    assert_eq!(traits_after(2, "speed.iTraitGainPercent=50", &[DEVELOPING]), ["TRAIT_CLEVER1"]);
    assert_eq!(traits_after(3, "", &[]), [""; 0]);
}

#[test]
fn a_leader_gains_no_trait_whose_tech_it_lacks() {
    assert_eq!(traits_after(3, "TRAIT_CLEVER1.PrereqTech=TECH_DRILL", &[DEVELOPING]), [""; 0]);
}

#[test]
fn a_trait_raises_the_experience_of_the_capitals_recruits() {
    let experience = |percent: i32| {
        let rules = "YIELD_PRODUCTION.iMinCity=1000 BUILDING_HALL.iExperience=4 leader.Traits=TRAIT_CLEVER";
        let mut play = game(&format!("{rules} TRAIT_CLEVER.iCapitalXPModifier={percent}"), &[]);
        let city = play.found(human());
        play.produce(city, "striker");
        play.pass(1);
        play.unit(play.first(human(), "striker")).experience
    };
    assert_eq!(experience(50) * 2, experience(0) * 3);
    assert!(experience(0) > 0);
}

#[test]
fn a_unit_that_is_traded_appears_in_its_buyers_capital() {
    let sale = |options: &[&str]| {
        let rules = "TECH_ATLAS.TerrainTrades=TERRAIN_COAST,TERRAIN_OCEAN UNIT_GUARD.bMilitaryTrade=1";
        let mut play = game(&format!("{} {rules}", army("SETTLER:1,STRIKER:1,GUARD:1")), options);
        [human(), ai()].into_iter().for_each(|player| _ = play.found_where(player, Play::is_port));
        let guard = play.first(human(), "guard");
        play.enter(guard, play.capital(human()).tile);
        play.call_on(play.first(human(), "striker"), ai());
        play.pass(1);
        (play, Deal::swap([Item::Unit(guard)], []))
    };
    let (mut play, deal) = sale(&["advanced-diplomacy"]);
    play.agree(human(), ai(), deal);
    let bought = *play.units(ai(), "guard").last().unwrap();
    assert_eq!([human(), ai()].map(|it| play.units(it, "guard").len()), [0, 2]);
    assert_eq!(play.unit(bought).tile, play.capital(ai()).tile);

    let (mut play, deal) = sale(&[]);
    let refusal = play.send(human(), Command::Propose { to: ai(), deal, contact: None });
    assert_eq!(refusal, Err(Refusal("such a unit cannot be traded")));
}
