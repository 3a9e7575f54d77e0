//! Food, the granary, health and anger.

use crate::play::*;

fn size_and_food<const TURNS: usize>(play: &mut Play, city: CityId) -> [(i32, i32); TURNS] {
    play.track(|play| (play.city(city).population, play.city(city).food()))
}

#[test]
fn a_city_grows_at_20_plus_2_a_citizen_and_keeps_the_excess() {
    let (mut play, city) = Play::with_capital("YIELD_FOOD.iMinCity=9");
    assert_eq!(size_and_food(&mut play, city), [(1, 9), (1, 18), (2, 5), (2, 14), (2, 23), (3, 8)]);
}

#[test]
fn a_granary_keeps_half_the_threshold_and_growth_does_not_empty_it() {
    let (mut play, city) = Play::with_capital("YIELD_FOOD.iMinCity=11 BUILDING_HALL.iFoodKept=50");
    assert_eq!(size_and_food(&mut play, city), [(1, 11), (2, 11), (2, 22), (3, 21), (4, 19)]);
}

#[test]
fn a_new_granary_keeps_only_the_food_gathered_since() {
    let (mut play, city) =
        Play::with_capital("YIELD_FOOD.iMinCity=5 YIELD_PRODUCTION.iMinCity=25 BUILDING_TOWER.iFoodKept=50");
    play.produce(city, "tower");
    play.pass(4);
    assert_eq!(size_and_food(&mut play, city), [(2, 25 - 22 + 5)]);
}

#[test]
fn starvation_takes_a_citizen_a_turn_but_never_the_last() {
    let (mut play, city) =
        Play::with_capital("define.INITIAL_CITY_POPULATION=3 define.FOOD_CONSUMPTION_PER_POPULATION=2");
    assert_eq!(size_and_food(&mut play, city), [(2, 0), (1, 0), (1, 0)]);
}

#[test]
fn each_point_of_unhealth_beyond_health_eats_one_food() {
    let (mut play, city) =
        Play::with_capital("YIELD_FOOD.iMinCity=9 define.INITIAL_CITY_POPULATION=5 level.iHealthBonus=2");
    assert_eq!(size_and_food(&mut play, city), [(5, 6)]);
}

#[test]
fn a_worker_stops_growth_and_takes_the_food_with_no_multiplier() {
    let (mut play, city) =
        Play::with_capital("YIELD_FOOD.iMinCity=5 YIELD_PRODUCTION.iMinCity=3 BUILDING_HALL.YieldModifiers=0,100");
    play.produce(city, "worker");
    assert_eq!(size_and_food(&mut play, city), [(1, 0), (1, 0)]);
    assert_eq!(play.hammers(city, "worker"), 2 * (6 + 5));
}

#[test]
fn angry_citizens_do_not_work_and_a_garrison_calms_some() {
    let hammers = |units| {
        let rules = "terrain.Yields=0,1 SPECIALIST_LABORER.Yields=0,1 define.INITIAL_CITY_POPULATION=6 \
                     level.iHappyBonus=5 define.NO_MILITARY_PERCENT_ANGER=334";
        let (play, city) = Play::with_capital(&format!("{rules} {}", army(units)));
        play.city(city).output.yields[Yield::Production]
    };
    // The centre gives one. Crowding angers 6, and no garrison 2 more.
    assert_eq!([hammers("SETTLER:1,GUARD:1"), hammers("SETTLER:1")], [1 + 5, 1 + 3]);
}

#[test]
fn a_rivals_civic_angers_those_who_do_not_run_it() {
    let rules = "define.INITIAL_CITY_POPULATION=10 CIVIC_DYNASTY.TechPrereq= CIVIC_DYNASTY.iCivicPercentAnger=400";
    let (mut play, city) = Play::with_capital(rules);
    let theirs = play.found(ai());
    play.send(ai(), Command::Revolution(vec![play.rules.civics.find("dynasty").unwrap()])).unwrap();
    play.pass(3);
    assert_eq!([city, theirs].map(|city| play.city(city).output.happiness), [50 - 14, 50 - 10]);
}
