//! Anarchy and golden ages.

use crate::play::*;

/// A revolution to Dynasty costs (1 + 5) x 50%: three turns.
const SLOW_REVOLUTION: &str = "CIVIC_DYNASTY.TechPrereq= CIVIC_DYNASTY.iAnarchyLength=5";

fn adopt(play: &mut Play, civic: &str) -> Result<(), Refusal> {
    play.send(human(), Command::Revolution(vec![play.rules.civics.find(civic).unwrap()]))
}

fn start_golden_age(play: &mut Play, great_person: &str) -> Result<(), Refusal> {
    play.act(play.first(human(), great_person), UnitCommand::Give(Mission::GoldenAge))
}

#[test]
fn in_anarchy_nothing_is_made_and_nothing_is_paid() {
    let (mut play, city) = Play::with_capital(&format!(
        "{SLOW_REVOLUTION} yield.iMinCity=4 level.iGold=50 level.iUnitCostPercent=100 {}",
        army("SETTLER:1,GUARD:6")
    ));
    play.produce(city, "tower");
    adopt(&mut play, "dynasty").unwrap();
    let stores = |play: &Play| {
        let me = play.player(human());
        [play.city(city).food(), play.hammers(city, "tower"), me.research_overflow, me.gold]
    };
    assert_eq!(play.track(stores), [[0, 0, 0, 50], [0, 0, 0, 50], [0, 0, 0, 50], [4, 4, 5, 48]]);
}

#[test]
fn the_next_revolution_waits_five_turns_after_the_anarchy() {
    let (mut play, _) = Play::with_capital(SLOW_REVOLUTION);
    adopt(&mut play, "dynasty").unwrap();
    play.pass(3 + 4);
    assert_eq!(adopt(&mut play, "chiefdom"), Err(Refusal("it is too soon for another revolution")));
    play.pass(1);
    assert_eq!(adopt(&mut play, "chiefdom"), Ok(()));
}

#[test]
fn anarchy_grows_with_cities_and_speed_and_a_trait_or_a_building_can_end_it() {
    let anarchy = |more: &str| {
        let (mut play, _) = Play::with_capital(&format!("{SLOW_REVOLUTION} {more}"));
        adopt(&mut play, "dynasty").unwrap();
        play.player(human()).anarchy_turns
    };
    assert_eq!(anarchy("world.iNumCitiesAnarchyPercent=200"), 4);
    assert_eq!(anarchy("speed.iAnarchyPercent=200"), 6);
    assert_eq!(anarchy("speed.iAnarchyPercent=1"), 1);
    assert_eq!(anarchy("leader.Traits=TRAIT_DEVOUT"), 0);
    assert_eq!(anarchy("BUILDING_HALL.iAnarchyModifier=-100"), 0);
}

#[test]
fn a_golden_age_adds_one_where_there_is_one_for_eight_turns_and_has_no_anarchy() {
    let rules = format!("{SLOW_REVOLUTION} YIELD_PRODUCTION.iMinCity=1 {}", army("SETTLER:1,GREAT_ARTIST:1"));
    let (mut play, city) = Play::with_capital(&rules);
    play.produce(city, "tower");
    start_golden_age(&mut play, "great_artist").unwrap();
    adopt(&mut play, "dynasty").unwrap();
    play.pass(6);
    assert_eq!(play.city(city).output.yields, Yields::of_tile([0, 2, 0]));
    assert_eq!(play.track(|play| play.hammers(city, "tower")), [14, 16, 17]);
}

#[test]
fn the_second_golden_age_takes_two_great_people_of_different_kinds() {
    let second = |units| {
        let (mut play, _) = Play::with_capital(&army(units));
        start_golden_age(&mut play, "great_artist").unwrap();
        (start_golden_age(&mut play, "great_artist").is_ok(), play.player(human()).units.len())
    };
    assert_eq!(second("SETTLER:1,GREAT_ARTIST:3"), (false, 2));
    assert_eq!(second("SETTLER:1,GREAT_ARTIST:3,GREAT_MERCHANT:1"), (true, 1));
}

#[test]
fn a_wonders_golden_age_starts_in_the_middle_of_the_city_list() {
    let mut play = Play::new(&format!(
        "YIELD_PRODUCTION.iMinCity=5 BUILDING_MARVEL.iCost=5 BUILDING_MARVEL.bGoldenAge=1 {}",
        army("SETTLER:3")
    ));
    let cities = ["tower", "marvel", "tower"].map(|order| {
        let city = play.found_where(human(), |_, _| true);
        play.produce(city, order);
        city
    });
    play.pass(1);
    assert_eq!(cities.map(|city| play.hammers(city, "tower")), [5, 0, 6]);
    assert_eq!(play.player(human()).golden_turns, 8);
}
