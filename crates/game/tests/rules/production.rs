//! Hammers, overflow, and orders that are shelved or overtaken.

use crate::play::*;

/// Trains a guard of 40 after some idle turns. Returns what the next order starts with, and the gold.
fn overflow(hammers: i32, modifier: i32, idle_turns: i32) -> (i32, i32) {
    let (mut play, city) = Play::with_capital(&format!(
        "YIELD_PRODUCTION.iMinCity={hammers} BUILDING_HALL.iMilitaryProductionModifier={modifier} BUILDING_TOWER.iCost=999"
    ));
    play.pass(idle_turns);
    play.produce(city, "guard");
    while play.units(human(), "guard").is_empty() {
        play.pass(1);
    }
    play.produce(city, "tower");
    play.pass(1);
    (play.hammers(city, "tower") - hammers, play.player(human()).gold)
}

#[test]
fn overflow_goes_to_the_next_order_without_the_last_ones_modifier() {
    assert_eq!(overflow(30, 0, 0), (20, 0));
    assert_eq!(overflow(30, 100, 0), (10, 0));
}

#[test]
fn overflow_is_capped_at_the_cost_or_a_turns_output() {
    assert_eq!(overflow(10, 0, 9), (40, 0));
    assert_eq!(overflow(70, 0, 2), (70, 0));
}

#[test]
fn only_the_excess_that_an_orders_own_modifier_made_is_paid_in_gold() {
    assert_eq!(overflow(100, 100, 0), (80, 60));
}

#[test]
fn a_city_finishes_one_order_a_turn() {
    let (mut play, city) = Play::with_capital("YIELD_PRODUCTION.iMinCity=200");
    (0..2).for_each(|_| play.govern(city, CityCommand::Enqueue(play.order("guard"))).unwrap());
    assert_eq!(play.track(|play| play.units(human(), "guard").len()), [1, 2, 2]);
}

#[test]
fn hammers_in_a_wonder_finished_elsewhere_become_gold() {
    let (mut play, city) = Play::with_capital("YIELD_PRODUCTION.iMinCity=30 level.iAIWorldConstructPercent=50");
    play.produce(city, "marvel");
    let theirs = play.found(ai());
    play.produce(theirs, "marvel");
    assert_eq!(play.track(|play| play.player(human()).gold), [0, 0, 60]);
    assert_eq!((play.city(city).order(), play.hammers(city, "marvel")), (None, 0));
}

#[test]
fn a_unit_made_obsolete_by_this_turns_tech_becomes_its_upgrade() {
    let (mut play, city) = Play::with_capital("YIELD_PRODUCTION.iMinCity=25 YIELD_COMMERCE.iMinCity=60");
    play.produce(city, "guard");
    play.research(human(), "drill");
    play.pass(2);
    assert_eq!((play.city(city).order(), play.hammers(city, "elite")), (Some(play.order("elite")), 50));
    assert_eq!(play.units(human(), "guard"), []);
}

#[test]
fn only_a_humans_shelved_hammers_decay() {
    let shelved = |player| {
        let mut play = Play::new("YIELD_PRODUCTION.iMinCity=100 UNIT_GUARD.iCost=500 BUILDING_TOWER.iCost=9000");
        let city = play.found(player);
        play.produce(city, "guard");
        play.pass(1);
        play.produce(city, "tower");
        play.pass(9);
        play.track(|play| play.hammers(city, "guard"))
    };
    assert_eq!([human(), ai()].map(shelved), [[100, 98, 96], [100; 3]]);
}

#[test]
fn only_an_ais_first_city_starts_with_hammers() {
    let started_with = |player| {
        let mut play = Play::new(&format!("define.INITIAL_AI_CITY_PRODUCTION=10 {}", army("SETTLER:2")));
        let cities = [play.found(player), play.found_where(player, |_, _| true)];
        cities.iter().for_each(|&city| play.produce(city, "tower"));
        play.pass(1);
        cities.map(|city| play.hammers(city, "tower"))
    };
    assert_eq!([human(), ai()].map(started_with), [[0, 0], [10, 0]]);
}

#[test]
fn the_governor_gives_up_jobs_that_would_leave_no_production() {
    let (mut play, city) = Play::with_capital(
        "YIELD_PRODUCTION.iMinCity=3 SPECIALIST_ARTIST.Yields=4,-1,0 BUILDING_HALL.iFreeSpecialist=6 \
         BUILDING_HALL.SpecialistCounts=SPECIALIST_ARTIST:20 BUILDING_TOWER.iCost=999",
    );
    play.produce(city, "tower");
    // Two of the six free specialists can be artists.
    assert_eq!(play.track(|play| play.hammers(city, "tower")), [1, 2, 3]);
}
