//! The whip, buying, the chop and the draft.

use crate::play::*;

fn building_a_tower(population: i32) -> (Play, CityId) {
    let (mut play, city) = Play::with_capital(&format!(
        "define.INITIAL_CITY_POPULATION={population} CIVIC_CHIEFDOM.Hurrys=HURRY_POPULATION,HURRY_GOLD level.iGold=225 \
         BUILDING_TOWER.iCost=50 YIELD_PRODUCTION.iMinCity=1"
    ));
    play.produce(city, "tower");
    (play, city)
}

fn hurry(play: &mut Play, city: CityId, way: &str) -> Result<(), Refusal> {
    play.govern(city, CityCommand::Hurry(play.rules.hurries.find(way).unwrap()))
}

#[test]
fn a_whipped_citizen_gives_30_hammers_and_only_20_to_an_order_not_begun() {
    let whipped_after = |turns| {
        let (mut play, city) = building_a_tower(6);
        play.pass(turns);
        hurry(&mut play, city, "population").unwrap();
        (play.city(city).population, play.hammers(city, "tower"))
    };
    assert_eq!([0, 1].map(whipped_after), [(3, 60), (4, 61)]);
}

#[test]
fn the_whip_needs_its_civic_and_takes_at_most_half_the_city() {
    let (mut play, city) = building_a_tower(5);
    assert_eq!(hurry(&mut play, city, "population"), Err(Refusal("the city is too small")));
    let (mut play, city) = Play::with_capital("define.INITIAL_CITY_POPULATION=20");
    play.produce(city, "tower");
    assert_eq!(hurry(&mut play, city, "population"), Err(Refusal("the civics do not allow that")));
}

#[test]
fn the_whip_angers_one_citizen_for_ten_turns() {
    let (mut play, city) = building_a_tower(6);
    hurry(&mut play, city, "population").unwrap();
    play.pass(9);
    assert_eq!(play.track(|play| play.city(city).output.happiness), [50 - 3 - 1, 50 - 3]);
}

#[test]
fn gold_buys_hammers_at_three_each_and_angers_nobody() {
    let (mut play, city) = building_a_tower(1);
    hurry(&mut play, city, "gold").unwrap();
    assert_eq!((play.player(human()).gold, play.hammers(city, "tower"), play.city(city).anger_turns()), (0, 50, 0));
}

/// The tower's hammers after each turn of felling a forest at that distance from the city.
fn chop(distance: i32, more: &str) -> [i32; 4] {
    let forests = "FEATURE_FOREST.iAppearance=10000 FEATURE_FOREST.YieldChanges=1";
    let (mut play, city) = Play::with_capital(&format!("{forests} {} {more}", army("SETTLER:1,WORKER:1")));
    let worker = play.first(human(), "worker");
    let forest = play.rules.features.find("forest").ok();
    play.produce(city, "tower");
    let tile = play.go(worker, |play, tile| {
        play.distance(play.city(city).tile, tile) == distance && play.view(human()).surface(tile).feature == forest
    });
    play.act(worker, UnitCommand::Work(play.rules.builds.find("fell").unwrap())).unwrap();
    let hammers = play.track(|play| play.hammers(city, "tower"));
    assert_eq!(play.view(human()).surface(tile).feature, None);
    hammers
}

#[test]
fn a_chop_gives_two_thirds_of_30_and_takes_the_citys_modifiers() {
    assert_eq!(chop(1, ""), [0, 0, 20, 20]);
    assert_eq!(chop(1, "BUILDING_HALL.YieldModifiers=0,50"), [0, 0, 30, 30]);
    assert_eq!(chop(1, "TECH_ATLAS.iFeatureProductionModifier=50"), [0, 0, 30, 30]);
}

#[test]
fn a_chop_gives_less_outside_the_borders_and_less_again_far_away() {
    assert_eq!([chop(2, "")[3], chop(4, "")[3]], [13, 8]);
}

fn drafting(population: i32) -> Play {
    Play::new(&format!(
        "define.INITIAL_CITY_POPULATION={population} CIVIC_CHIEFDOM.iMaxConscript=2 BUILDING_HALL.iExperience=5 \
         UNIT_GUARD.iConscription=99 UNIT_GUARD.iCost=130 speed.iTrainPercent=300 {}",
        army("SETTLER:3")
    ))
}

#[test]
fn a_draft_takes_a_citizen_for_each_60_of_unscaled_cost_and_gives_half_the_experience() {
    let mut play = drafting(7);
    let city = play.found(human());
    play.govern(city, CityCommand::Draft).unwrap();
    assert_eq!(play.unit(play.first(human(), "guard")).experience, 2);
    let city = play.city(city);
    assert_eq!((city.population, city.output.happiness, city.anger_turns()), (5, 50 - 5 - 3, 10));
}

#[test]
fn a_draft_must_leave_five_citizens() {
    let mut play = drafting(6);
    let city = play.found(human());
    assert_eq!(play.govern(city, CityCommand::Draft), Err(Refusal("the city is too small")));
}

#[test]
fn each_turn_a_city_drafts_once_and_a_player_as_often_as_its_civics_say() {
    let mut play = drafting(12);
    let [one, two, three] = [(); 3].map(|()| play.found_where(human(), |_, _| true));
    let mut drafts = |cities: [CityId; 4]| {
        let allowed = cities.map(|city| play.govern(city, CityCommand::Draft).is_ok());
        play.pass(1);
        allowed
    };
    assert_eq!(drafts([one, one, two, three]), [true, false, true, false]);
    assert_eq!(drafts([three, one, one, two]), [true, true, false, false]);
}
