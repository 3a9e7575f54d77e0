//! Births, and what great people are spent on.

use crate::play::*;

const HALL_OF_ARTISTS: &str =
    "BUILDING_HALL.iGreatPeopleRateChange=40 BUILDING_HALL.GreatPeopleUnitClass=UNITCLASS_GREAT_ARTIST";

fn artists(play: &Play) -> usize {
    play.units(human(), "great_artist").len()
}

#[test]
fn each_birth_costs_100_more_and_the_excess_is_kept() {
    let (mut play, _) = Play::with_capital(HALL_OF_ARTISTS);
    assert_eq!(play.track(artists), [0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3]);
}

#[test]
fn a_golden_age_doubles_the_points() {
    let (mut play, _) = Play::with_capital(&format!("{HALL_OF_ARTISTS} {}", army("SETTLER:1,GREAT_MERCHANT:1")));
    play.act(play.first(human(), "great_merchant"), UnitCommand::Give(Mission::GoldenAge)).unwrap();
    assert_eq!(play.track(artists), [0, 1, 1, 2]);
}

#[test]
fn a_second_birth_in_one_turn_needs_the_raised_threshold() {
    let (mut play, _) = Play::with_capital(&format!(
        "BUILDING_TOWER.FreeStartEra=ERA_ANCIENT {} {}",
        HALL_OF_ARTISTS.replace("HALL", "TOWER").replace("40", "100"),
        army("SETTLER:2")
    ));
    play.found_where(human(), |_, _| true);
    assert_eq!(play.track(artists), [1, 2]);
}

#[test]
fn a_great_person_from_a_tech_leaves_the_threshold_alone() {
    let (mut play, _) = Play::with_capital(&format!(
        "{HALL_OF_ARTISTS} TECH_DRILL.iCost=1 TECH_DRILL.FirstFreeUnitClass=UNITCLASS_GREAT_ARTIST"
    ));
    play.research(human(), "drill");
    assert_eq!(play.track(artists), [1, 1, 2]);
}

fn spend(rules: &str, gift: impl Fn(&Play) -> Mission) -> (Play, CityId) {
    let (mut play, city) =
        Play::with_capital(&format!("define.INITIAL_CITY_POPULATION=4 {} {rules}", army("SETTLER:1,GREAT_ENGINEER:1")));
    play.produce(city, "tower");
    play.act(play.first(human(), "great_engineer"), UnitCommand::Give(gift(&play))).unwrap();
    assert_eq!(play.player(human()).units, []);
    (play, city)
}

#[test]
fn a_discovery_grows_with_population_and_has_no_overflow() {
    let discover = |cost| {
        let rules = format!(
            "tech.Flavors= TECH_DRILL.Flavors=FLAVOR_PRODUCTION:1 TECH_DRILL.iCost={cost} \
             UNIT_GREAT_ENGINEER.iBaseDiscover=500 UNIT_GREAT_ENGINEER.iDiscoverMultiplier=3"
        );
        let (play, _) = spend(&rules, |_| Mission::Discover);
        let me = play.player(human());
        let drill = play.tech("drill");
        (me.techs.contains(drill), me.beakers[drill], me.research_overflow)
    };
    assert_eq!([discover(1000), discover(100)], [(false, 512, 0), (true, 0, 0)]);
}

#[test]
fn an_engineer_hurries_a_building_or_settles() {
    let rules = "BUILDING_TOWER.iCost=999 UNIT_GREAT_ENGINEER.iBaseHurry=400 UNIT_GREAT_ENGINEER.iHurryMultiplier=20 \
                 SPECIALIST_GREAT_ENGINEER.Yields=0,3";
    let (play, city) = spend(rules, |_| Mission::Hurry);
    assert_eq!(play.hammers(city, "tower"), 480);
    let (mut play, city) = spend(rules, |play| {
        Mission::Join(play.rules.units[play.rules.units.find("great_engineer").unwrap()].great_person.joins_as[0])
    });
    assert_eq!(play.track(|play| play.hammers(city, "tower")), [3, 6]);
}

#[test]
fn a_great_work_moves_the_borders_at_once() {
    let (play, city) = spend("UNIT_GREAT_ENGINEER.iGreatWorkCulture=500", |_| Mission::GreatWork);
    assert_eq!((play.city(city).culture[0], play.city(city).reach), (500 * 100, 4));
    assert!(play.player(human()).land > 21);
}
