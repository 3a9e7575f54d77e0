//! A game that begins in a later era.

use crate::scene::*;

fn renaissance(rules: &str) -> Scene {
    scene("ERA_RENAISSANCE.iStartPercent=37").with(rules).start_era("renaissance")
}

#[test]
fn the_first_turn_is_the_eras_share_of_the_calendar_and_only_that_eras_percentages_apply() {
    let rules = "TECH_CALCULUS.iCost=1000 TECH_CHEMISTRY.iCost=1000 TECH_CHEMISTRY.Era=ERA_MODERN";
    let play = renaissance(rules).knows(human(), "AVIATION").unsettled();
    let view = play.view(human());
    assert_eq!((view.turn(), view.formulas().game_length() - view.turn()), (185, 315));
    assert_eq!(["calculus", "chemistry"].map(|tech| view.tech_cost(play.tech(tech))), [700, 700]);
}

#[test]
fn the_game_lasts_the_rest_of_the_calendar() {
    let mut play = renaissance("speed.GameTurnInfos=12:10 ERA_RENAISSANCE.iStartPercent=70").start();
    assert_eq!((play.game.turn(), play.watch(|play| play.game.outcome())), (8, [None, Some(Outcome::Stopped)]));
}

#[test]
fn every_earlier_tech_is_known_with_no_prize() {
    let play = renaissance("TECH_DRILL.iFirstFreeTechs=1 TECH_DRILL.FirstFreeUnitClass=UNITCLASS_GREAT_ARTIST").start();
    let (me, era) = (play.player(human()), play.rules.eras.find("renaissance").unwrap());
    assert!(play.rules.techs.iter().all(|(id, tech)| me.techs.contains(id) == (tech.era < era)));
    assert_eq!((me.era, me.free_techs, play.units(human(), "great_artist").len()), (era, 0, 0));
}

#[test]
fn settlers_are_multiplied_and_other_units_and_gold_add_up() {
    let rules =
        "level.iAIStartingUnitMultiplier=1 level.iAIStartingWorkerUnits=2 level.iStartingWorkerUnits=3 level.iGold=7";
    let play = renaissance(rules).unsettled();
    let kit = |it| (play.units(it, "settler").len(), play.units(it, "worker").len(), play.player(it).gold);
    assert_eq!([human(), ai()].map(kit), [(2, 1 + 3, 107), (3, 1 + 3 + 2, 107)]);
}

#[test]
fn a_new_city_has_the_eras_people_and_the_free_buildings_that_it_could_build() {
    let rules = "building.FreeStartEra= BUILDING_TOWER.FreeStartEra=ERA_MEDIEVAL \
                 BUILDING_MARVEL.FreeStartEra=ERA_INDUSTRIAL BUILDING_DUGOUTS.FreeStartEra=ERA_MEDIEVAL";
    let mut play = renaissance(rules).start();
    let second = play.found_where(human(), |_, _| true);
    let city = play.city(second);
    assert_eq!(
        (city.population, ["tower", "marvel", "dugouts"].map(|it| play.stands_in(it, city))),
        (2, [true, false, false])
    );
}

#[test]
fn a_settlers_price_has_two_fifths_of_the_free_buildings_less_what_a_trait_saves() {
    let rules = "building.FreeStartEra= BUILDING_TOWER.FreeStartEra=ERA_MEDIEVAL \
                 BUILDING_TOWER.ProductionTraits=TRAIT_DEVOUT:100 LEADER_SALADIN.Traits=TRAIT_DEVOUT";
    let play = renaissance(rules).unsettled();
    // The city is 67, its citizens 28 and 31, and the tower 90.
    assert_eq!(
        [human(), ai()].map(|it| play.view(it).order_cost(play.order("settler"))),
        [Some(126 + 36), Some(126 + 18)]
    );
}

fn religions(play: &Play) -> Vec<usize> {
    [human(), ai()].into_iter().flat_map(|it| play.view(it).cities()).map(|city| city.religions.len()).collect()
}

#[test]
fn earlier_religions_are_dealt_from_the_fifth_turn_to_cities_that_are_not_yet_holy() {
    let mut play = renaissance("define.RELIGION_SPREAD_RAND=1000000000").start();
    play.wait(3);
    assert_eq!(play.watch(religions), [[0, 0], [1, 1], [1, 1]]);
    play.found_where(human(), |_, _| true);
    assert_eq!(play.watch(religions), [[1, 1, 1]]);
}

#[test]
fn a_religion_whose_tech_was_given_goes_to_the_knower_with_the_fewest_and_brings_no_missionary() {
    let scene = scene("define.RELIGION_SPREAD_RAND=1000000000 TECH_DRILL.iCost=1 RELIGION_ISLAM.TechPrereq=TECH_DRILL");
    let mut play = scene.knows(human(), "WRITTEN_LAW").knows(ai(), "WRITTEN_LAW").start();
    play.research(human(), "drill");
    play.wait(5);
    assert_eq!((religions(&play), play.view(ai()).holds_holy_city(play.religion("confucianism"))), (vec![1, 1], true));
    assert_eq!((play.units(human(), "islamic_missionary").len(), play.player(ai()).units.len()), (1, 0));
}

#[test]
fn inflation_stops_at_the_turns_that_there_are_to_play() {
    let rules = "speed.GameTurnInfos=12:100 ERA_RENAISSANCE.iStartPercent=90 speed.iInflationOffset=0 \
                 speed.iInflationPercent=100 level.iInflationPercent=100 level.iUnitCostPercent=100 \
                 level.iFreeUnits=20 UNIT_GUARD.iExtraCost=50 level.iGold=1000 \
                 ERA_RENAISSANCE.iStartingDefenseUnits=0 ERA_RENAISSANCE.iStartingExploreUnits=0";
    let scene = renaissance(rules).units(human(), "GUARD:1");
    // The two guards cost 100. Turn 91 counts as 46 turns of inflation, or as the 10 of the whole game.
    let expenses = [scene.clone().victory(VictoryKind::Time), scene].map(|it| it.start().view(human()).expenses());
    assert_eq!(expenses, [110, 156]);
}

#[test]
fn raiders_wait_for_turns_played() {
    let rules = "level.iUnownedTilesPerBarbarianUnit=20 level.iBarbarianCreationTurnsElapsed=3";
    let mut play = renaissance(rules).start();
    for player in [human(), ai()] {
        play.found_where(player, |_, _| true);
    }
    assert_eq!(play.watch(|play| play.player(play.barbarians()).units.len().min(1)), [0, 0, 1]);
}

#[test]
fn a_hut_teaches_nothing_until_ten_turns_have_been_played() {
    let rules = "IMPROVEMENT_HUT.iTilesPerGoody=20 level.Goodies=GOODY_LORE";
    let start = scene(rules).start_era("classical").units(human(), "GUARD:1").start();
    let learnt = |turns_played: i32| {
        let mut play = start.fork();
        play.wait(turns_played - 1);
        let guard = play.first(human(), "guard");
        play.go(guard, |play, tile| play.truth(tile).improvement.is_some());
        play.unit(guard).experience
    };
    assert_eq!([9, 10].map(learnt), [0, 5]);
}

/// Plays until the barbarians have a city, and returns the turns that have been played.
fn first_barbarian_city(play: &mut Play) -> i32 {
    [human(), ai()].into_iter().for_each(|it| _ = play.found_where(it, |_, _| true));
    (2..20).find(|_| play.watch(|play| play.player(play.barbarians()).cities.is_empty()) == [false]).unwrap()
}

const WILDS: &str = "level.iBarbarianCityCreationProb=100 level.iBarbarianCityCreationTurnsElapsed=10 \
                     level.iUnownedTilesPerBarbarianCity=10 era.iStartingUnitMultiplier=3";

#[test]
fn barbarian_cities_wait_for_turns_played_and_fewer_by_the_era() {
    let turns = |era| first_barbarian_city(&mut scene(WILDS).start_era(era).start());
    assert_eq!(["ancient", "classical"].map(turns), [1 + 10, 1 + 10 / 2]);
}

#[test]
fn a_barbarian_city_that_revolts_loses_its_defenders() {
    let rules = "level.iBarbarianCityCreationTurnsElapsed=0 define.REVOLT_TEST_PROB=100 level.iBarbarianDefenders=2 \
                 UNIT_GREAT_ARTIST.iGreatWorkCulture=4000 define.BASE_REVOLT_FREE_UNITS=0";
    let mainland_only = "level.iUnownedTilesPerBarbarianCity=60";
    let mut play = scene(WILDS).with(rules).with(mainland_only).units(human(), "GREAT_ARTIST:1").start();
    first_barbarian_city(&mut play);
    let tile = play.view(play.barbarians()).cities().next().unwrap().tile;
    let defenders: Vec<u32> = play.view(play.barbarians()).units_at(tile).map(|unit| unit.serial).collect();
    let neighbour = play.found_where(human(), |play, site| play.distance(site, tile) <= 4);
    let artist = play.first(human(), "great_artist");
    play.enter(artist, play.city(neighbour).tile);
    play.must(artist, UnitCommand::Give(Mission::GreatWork));
    play.wait(1);
    assert_eq!((play.truth(tile).owner, defenders.len()), (Some(human()), 2));
    assert!(play.view(play.barbarians()).units().all(|unit| !defenders.contains(&unit.serial)));
}

#[test]
fn a_later_start_is_evened_out_with_the_resources_of_its_time() {
    // No resource is dealt with the map, so each that there is was put by a start.
    let placed = |era| {
        let rules = "bonus.iPlacementOrder=-1 bonus.bNormalize=1 bonus.YieldChanges=1,1,0 bonus.TechReveal= \
                     bonus.TechCityTrade=TECH_CALCULUS TECH_CALCULUS.Era=ERA_RENAISSANCE";
        let play = scene(rules).start_era(era).unsettled();
        play.game.world().map.tiles.values().any(|tile| tile.bonus.is_some())
    };
    assert_eq!(["ancient", "medieval", "renaissance"].map(placed), [false, false, true]);
}
