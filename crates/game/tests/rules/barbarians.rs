//! When animals, barbarians and their cities appear, and how many. All of it comes from the game's level.

use crate::play::*;
use crate::wilds::{ANIMALS, RAIDERS, settled};

type Census = fn(&Play) -> usize;

const CITIES: &str = "HANDICAP_PRINCE.iBarbarianCityCreationProb=100 HANDICAP_PRINCE.iUnownedTilesPerBarbarianCity=30 \
                      HANDICAP_PRINCE.iBarbarianCityCreationTurnsElapsed=0";

fn count(play: &Play, counts: impl Fn(&UnitType) -> bool) -> usize {
    play.view(play.barbarians()).units().filter(|unit| counts(&play.rules.units[unit.kind])).count()
}

fn animals(play: &Play) -> usize {
    count(play, |unit| unit.animal)
}

fn raiders(play: &Play) -> usize {
    count(play, |unit| !unit.animal && unit.domain == Domain::Land)
}

fn pirates(play: &Play) -> usize {
    count(play, |unit| unit.domain == Domain::Sea)
}

fn cities(play: &Play) -> usize {
    play.player(play.barbarians()).cities.len()
}

/// The turn in whose world step the first one appears.
fn first_turn(rules: &str, present: Census) -> Option<usize> {
    settled(rules).track::<_, 20>(present).iter().position(|&count| count > 0)
}

fn after_20_turns(rules: &str, present: Census) -> usize {
    settled(rules).track::<_, 20>(present)[19]
}

#[test]
fn each_kind_waits_for_its_turn_which_the_speed_scales() {
    assert_eq!(first_turn(ANIMALS, animals), Some(5));
    let late_raiders = format!("{RAIDERS} HANDICAP_PRINCE.iBarbarianCreationTurnsElapsed=7");
    let late_cities = format!("{CITIES} HANDICAP_PRINCE.iBarbarianCityCreationTurnsElapsed=8");
    assert_eq!([first_turn(&late_raiders, raiders), first_turn(&late_cities, cities)], [Some(7), Some(8)]);
    let slow = |rules| format!("{rules} speed.iBarbPercent=200");
    assert_eq!(
        [first_turn(&slow(late_raiders), raiders), first_turn(&slow(late_cities), cities)],
        [Some(14), Some(16)]
    );
}

#[test]
fn more_tiles_for_each_means_fewer_of_them() {
    let kinds: [(&str, &str, Census); 4] = [
        (ANIMALS, "iUnownedTilesPerGameAnimal", animals),
        (RAIDERS, "iUnownedTilesPerBarbarianUnit", raiders),
        (RAIDERS, "iUnownedWaterTilesPerBarbarianUnit", pirates),
        (CITIES, "iUnownedTilesPerBarbarianCity", cities),
    ];
    for (rules, field, present) in kinds {
        let counts =
            [30, 100, 5000].map(|tiles| after_20_turns(&format!("{rules} HANDICAP_PRINCE.{field}={tiles}"), present));
        assert!(counts[0] > counts[1] && counts[1] > 0 && counts[2] == 0, "{field}: {counts:?}");
    }
}

#[test]
fn a_city_appears_by_the_levels_chance_with_the_levels_defenders() {
    assert_eq!(first_turn(&format!("{CITIES} HANDICAP_PRINCE.iBarbarianCityCreationProb=0"), cities), None);
    let mut play = settled(&format!("{CITIES} HANDICAP_PRINCE.iBarbarianDefenders=7"));
    assert_eq!(play.track(|play| (cities(play), raiders(play))), [(1, 7), (2, 14)]);
}

#[test]
fn animals_leave_one_a_turn_once_barbarians_come() {
    let mut play = settled(&format!("{ANIMALS} {RAIDERS} HANDICAP_PRINCE.iBarbarianCreationTurnsElapsed=10"));
    play.pass(10);
    let most = animals(&play);
    assert_eq!(play.track(animals), [most - 1, most - 2]);
}

#[test]
fn an_era_without_barbarian_units_keeps_its_animals() {
    let rules = format!("{ANIMALS} {RAIDERS} era.bNoBarbUnits=1");
    assert_eq!([first_turn(&rules, raiders), first_turn(&rules, animals)], [None, Some(5)]);
}

#[test]
fn none_come_before_the_players_have_settled() {
    let mut play = Play::new(&format!("{ANIMALS} {RAIDERS} {CITIES}"));
    play.found(human());
    play.pass(10);
    assert_eq!(play.player(play.barbarians()).units, []);
}
