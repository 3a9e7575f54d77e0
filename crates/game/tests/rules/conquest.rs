//! Capture, resistance and razing.

use crate::play::*;

/// The human takes the AI's unguarded capital on turn 25. The AI has a second city, and its striker is there.
fn capture(rules: &str, options: &[GameOption]) -> (Play, CityId) {
    let rules = format!(
        "define.INITIAL_CITY_POPULATION=6 define.CAPTURE_GOLD_RAND1=0 define.CAPTURE_GOLD_RAND2=0 \
         define.REVOLT_TEST_PROB=0 YIELD_PRODUCTION.iMinCity=1 {} {rules}",
        army("SETTLER:2,STRIKER:1,WORKER:1")
    );
    let mut play = Play::at(&rules, |settings| settings.options = options.into());
    play.found(human());
    let capital = play.found(ai());
    let second = play.found_where(ai(), |_, _| true);
    play.go(play.first(ai(), "striker"), |play, tile| tile == play.city(second).tile);
    play.pass(25);
    play.attack(play.first(human(), "striker"), play.city(capital).tile);
    (play, capital)
}

fn has(play: &Play, city: CityId, building: &str) -> bool {
    play.city(city).has(play.rules.buildings[play.rules.buildings.find(building).unwrap()].class)
}

#[test]
fn capture_costs_a_citizen_and_brings_loot_workers_and_war_success() {
    let (play, city) = capture("", &[]);
    assert_eq!((play.city(city).owner, play.city(city).population), (human(), 5));
    assert_eq!(play.player(human()).gold, (20 + 10 * 6) * 25 / 50);
    assert_eq!([human(), ai()].map(|player| play.units(player, "worker").len()), [2, 0]);
    assert_eq!(play.player(human()).relations[ai()].success, 10 + 1);
}

#[test]
fn a_lost_capital_moves_and_buildings_survive_by_their_chance() {
    let keeps_hall = |rules| {
        let (play, city) = capture(rules, &[]);
        assert!(!has(&play, city, "palace") && has(&play, play.player(ai()).capital.unwrap(), "palace"));
        has(&play, city, "hall")
    };
    assert!(keeps_hall("BUILDING_HALL.iConquestProb=100"));
    assert!(!keeps_hall("BUILDING_HALL.iConquestProb=0"));
    assert!(!keeps_hall("BUILDING_HALL.iConquestProb=100 BUILDING_HALL.bNeverCapture=1"));
}

#[test]
fn resistance_lasts_three_turns_and_half_the_size_with_no_hammers_and_no_land() {
    let (mut play, city) = capture("", &[]);
    play.produce(city, "tower");
    let state = |play: &Play| (play.city(city).resistance, play.city(city).reach, play.hammers(city, "tower"));
    assert_eq!(play.track(state), [(4, 0, 0), (3, 0, 0), (2, 0, 0), (1, 0, 0), (0, 1, 0), (0, 1, 1)]);
}

#[test]
fn a_city_retaken_by_its_own_people_loses_nothing_more_and_cannot_be_razed() {
    let (mut play, city) = capture("BUILDING_PALACE.ObsoleteSafeCommerceChanges=0,0,1", &[]);
    let tile = play.city(city).tile;
    play.act(play.first(human(), "striker"), UnitCommand::Disband).unwrap();
    play.attack(play.first(ai(), "striker"), tile);
    assert_eq!((play.city(city).owner, play.city(city).population, play.city(city).resistance), (ai(), 5, 0));
    assert!(play.govern(city, CityCommand::Raze).is_err());
}

#[test]
fn a_foreign_city_may_be_razed_only_when_it_is_taken() {
    let razed_after = |turns, options: &[GameOption]| {
        let (mut play, city) = capture("", options);
        play.pass(turns);
        play.govern(city, CityCommand::Raze).is_ok() && play.player(human()).cities.len() == 1
    };
    assert!(razed_after(0, &[]));
    assert!(!razed_after(1, &[]));
    assert!(!razed_after(0, &[GameOption::NoCityRazing]));
}

#[test]
fn a_city_that_never_grew_is_razed_at_once() {
    let cities = |options| {
        let (play, _) = capture("define.INITIAL_CITY_POPULATION=1", options);
        [human(), ai()].map(|player| play.player(player).cities.len())
    };
    assert_eq!([cities(&[]), cities(&[GameOption::NoCityRazing])], [[1, 1], [2, 1]]);
}
