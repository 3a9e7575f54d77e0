//! Growth, mood, settlers and tiles.

use super::*;

/// Cities grow by a citizen a turn, and everyone is content.
const FERTILE: &str = "terrain.food=70 level.content_citizens=50 terrain.shields=200 civic.pays_upkeep=0";

fn dry_town(overrides: &str) -> (Play, CityId) {
    let mut play = game(overrides);
    let town = play.found_where(human(), |play, tile| !play.land(tile).fresh_water);
    (play, town)
}

#[test]
fn a_town_needs_water_to_become_a_city_and_a_hospital_to_go_on() {
    let (mut play, town) = dry_town(FERTILE);
    let size_after = |play: &mut Play| play.track::<_, 9>(|play| play.city(town).population)[8];
    assert_eq!(size_after(&mut play), 6);
    play.build(town, "cistern");
    assert_eq!(size_after(&mut play), 12);
    play.build(town, "infirmary");
    assert!(size_after(&mut play) > 12);
}

#[test]
fn a_granary_keeps_half_of_the_box_and_nothing_else_is_carried_over() {
    let (mut play, town) = dry_town(&format!("{FERTILE} terrain.food=9"));
    play.pass(3);
    assert_eq!((play.city(town).population, play.city(town).food()), (2, 0));
    play.build(town, "storehouse");
    play.pass(1);
    assert_eq!((play.city(town).population, play.city(town).food()), (3, 10));
    play.produce(town, "royal_granaries");
    assert_eq!(play.hammers(town, "royal_granaries"), 0);
}

#[test]
fn a_settler_waits_for_the_people_that_it_takes() {
    let (mut play, town) = dry_town("terrain.shields=30");
    assert_eq!(play.build(town, "settler"), 20);
    assert_eq!((play.city(town).population, play.units(human(), "settler").len()), (1, 1));
}

#[test]
fn a_city_left_to_riot_makes_nothing_until_police_come() {
    let mut play = game_with("level.content_citizens=0", 1, with_units("clubman", 1));
    let guard = play.first(human(), "clubman");
    let town = play.found(human());
    let home = play.city(town).tile;
    play.go(guard, |_, tile| tile != home);
    play.govern(town, CityCommand::SetFocus(Focus { yields: Yields::of_tile([10, 8, 5]), ..Focus::default() }))
        .unwrap();
    play.produce(town, "rampart");
    let state = |play: &Play| (play.city(town).output.disorder, play.hammers(town, "rampart"), play.city(town).food());
    assert_eq!(play.track(state), [(true, 0, 0); 2]);
    play.go(guard, |_, tile| tile == home);
    assert_eq!(play.track(state), [(false, 2, 2)]);
}

#[test]
fn luxury_spending_sends_an_entertainer_back_to_work() {
    let (mut play, town) = dry_town("level.content_citizens=0");
    assert_eq!(play.city(town).output.happiness, -1);
    play.send(human(), Command::SetSliders(Yields::default().with(Yield::Luxury, 100))).unwrap();
    play.pass(1);
    assert_eq!(play.city(town).specialists.values().sum::<i32>(), 0);
}

#[test]
fn a_government_takes_from_large_yields_or_adds_to_commerce() {
    let (mut play, town) = dry_town("terrain.shields=3 GOVT_Chiefdom.tile_penalty=1 civilization.traits=religious");
    assert_eq!(play.city(town).output.yields, Yields::of_tile([4, 4, 4]));
    play.revolt(human(), "commonwealth");
    assert_eq!(play.track(|play| play.player(human()).anarchy_turns), [0]);
    play.pass(1);
    assert_eq!(play.city(town).output.yields, Yields::of_tile([4, 6, 7]));
}

#[test]
fn a_trait_halves_a_buildings_cost_and_a_barracks_makes_veterans() {
    let (mut play, town) = dry_town("terrain.shields=5 civilization.traits=militaristic");
    assert_eq!([play.build(town, "clubman"), play.build(town, "drill_yard"), play.build(town, "clubman")], [1, 2, 1]);
    let ranks: Vec<i32> = play.units(human(), "clubman").into_iter().map(|unit| play.unit(unit).level).collect();
    assert_eq!((ranks, play.view(human()).expenses()), (vec![1, 2], 1));
}
