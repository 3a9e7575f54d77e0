//! What Caveman2Cosmos adds to cities: crime, the spread of culture, and what they may build.

use crate::caveman_combat::game;
use crate::scene::*;

/// A capital of two, with smoke enough to bring out an elite every turn that there is room for one.
const UNDERWORLD: &str = "define.INITIAL_CITY_POPULATION=2 YIELD_FOOD.iMinCity=4 PROPERTY_SMOKE.iAIWeight=-1 \
     BUILDING_HALL.PropertySpawnProperty=PROPERTY_SMOKE BUILDING_HALL.PropertySpawnUnitClass=UNITCLASS_ELITE \
     UNIT_ELITE.PrereqTech= UNIT_ELITE.iCombat=1";

fn settled(overrides: &str, options: &[&str]) -> (Play, CityId) {
    let mut play = game(&format!("{} {overrides}", army("SETTLER:1,GUARD:1")), options);
    let city = play.found(human());
    play.pass(1);
    (play, city)
}

/// The criminals of the capital after each of 60 turns.
fn criminals(overrides: &str) -> [Vec<(UnitTypeId, bool)>; 60] {
    let (mut play, city) = settled(&format!("{UNDERWORLD} {overrides}"), &[]);
    let seen = play.track(|play| play.city(city).criminals.clone());
    play.check_save();
    seen
}

#[test]
fn a_harmful_property_brings_out_criminals_who_stay_hidden_without_police() {
    let seen = criminals("");
    assert!(!seen[59].is_empty() && seen.is_sorted_by_key(Vec::len), "{seen:?}");
    assert!(seen.iter().flatten().all(|&(_, is_wanted)| !is_wanted));
    assert!(criminals("UNIT_ELITE.PrereqTech=TECH_DRILL").iter().all(Vec::is_empty));
}

#[test]
fn an_officer_finds_out_and_arrests_a_criminal_that_is_not_too_insidious() {
    let has_arrest = |overrides: &str| !criminals(overrides).is_sorted_by_key(Vec::len);
    let cases = [
        "UNIT_GUARD.iInvestigation=1000",
        "UNIT_GUARD.iInvestigation=1000 UNIT_ELITE.iInsidiousness=1000",
        "BUILDING_HALL.iInvestigation=1000",
    ];
    assert_eq!(cases.map(has_arrest), [true, false, false]);
}

#[test]
fn a_wholesome_property_brings_out_units_for_the_citys_owner() {
    let (mut play, city) = settled(&format!("{UNDERWORLD} PROPERTY_SMOKE.iAIWeight=1"), &[]);
    play.pass(60);
    assert!(play.city(city).criminals.is_empty() && !play.units(human(), "elite").is_empty());
}

#[test]
fn under_realistic_spread_hard_ground_holds_culture_back() {
    let owned = |options: &[&str]| {
        let rules = "BUILDING_HALL.CommerceChanges=0,0,30 terrain.iCultureDistance=1 bonus.iPlacementOrder=-1";
        let (play, city) = settled(rules, options);
        let near = play.view(human()).grid().within(play.city(city).tile, 2);
        near.filter(|&tile| play.owner(tile) == Some(human())).count()
    };
    assert_eq!(owned(&[]), 21);
    assert!((9..21).contains(&owned(&["realistic-culture-spread"])));
}

#[test]
fn a_citys_culture_limits_its_wonders() {
    let may = |limit: i32, options: &[&str]| {
        settled(&format!("culture_level.iMaxWorldWonders={limit}"), options).0.can_order(human(), "marvel")
    };
    assert_eq!([may(1, &[]), may(0, &[]), may(0, &["unlimited-wonders"])], [true, false, true]);
}

#[test]
fn a_unit_is_obsolete_once_one_that_ousts_it_can_be_trained() {
    let may = |class| {
        settled(&format!("UNIT_STRIKER.ForceObsoleteUnitClasses=UNITCLASS_{class}"), &[])
            .0
            .can_order(human(), "striker")
    };
    assert_eq!(["HERO", "GUARD"].map(may), [true, false]);
}

#[test]
fn a_feature_stays_under_a_city_until_the_city_outgrows_it() {
    let stays = |size: i32| {
        let woods = "FEATURE_FOREST.bNoCity=0 FEATURE_FOREST.iAppearance=3000";
        let mut play = game(&format!("{woods} feature.iPopDestroys={size} define.INITIAL_CITY_POPULATION=2"), &[]);
        let forest = play.rules.features.find("forest").ok();
        play.go(play.first(human(), "settler"), |play, tile| play.truth(tile).feature == forest);
        let city = play.found(human());
        play.pass(1);
        play.truth(play.city(city).tile).feature.is_some()
    };
    assert_eq!([0, 2, 5, -1].map(stays), [false, false, true, true]);
}

#[test]
fn some_units_upgrade_outside_the_borders() {
    let may = |overrides: &str| {
        let (mut play, _) = settled(&format!("UNIT_ELITE.PrereqTech= level.iGold=5000 {overrides}"), &[]);
        let guard = play.first(human(), "guard");
        play.go(guard, |play, tile| play.owner(tile).is_none());
        play.may(guard, UnitCommand::Upgrade(play.rules.units.find("elite").unwrap())).is_ok()
    };
    assert_eq!(["", "UNIT_GUARD.bUpgradeAnywhere=1", "civic.bUpgradeAnywhere=1"].map(may), [false, true, true]);
}

#[test]
fn a_unit_may_shun_the_speed_ups_that_hold_for_its_whole_kind() {
    let hammers = |shuns: i32| {
        let rules = "YIELD_PRODUCTION.iMinCity=10 BUILDING_HALL.iMilitaryProductionModifier=50";
        let (play, city) = settled(
            &format!("{rules} UNIT_STRIKER.bMilitaryProduction=1 UNIT_STRIKER.bNoNonTypeProdMods={shuns}"),
            &[],
        );
        play.view(human()).hammer_rate(play.city(city), play.order("striker"))
    };
    assert_eq!([0, 1].map(hammers), [15, 10]);
}

#[test]
fn a_unit_is_of_the_combat_class_for_its_era() {
    let is_of = |overrides: &str| {
        let rules = game(&format!("UNIT_STRIKER.PrereqTech=TECH_ATLAS {overrides}"), &[]).rules;
        let striker = &rules.units[rules.units.find("striker").unwrap()];
        striker.sub_classes.len()
    };
    let plain = "UNIT_STRIKER.Combat=NONE";
    assert_eq!([is_of(plain), is_of(&format!("{plain} UNITCOMBAT_MELEE.EraType=ERA_ANCIENT"))], [0, 1]);
}

#[test]
fn two_improvements_of_a_kind_keep_their_distance() {
    let may = |spacing: i32| {
        let forts =
            "UNIT_WORKER.Builds=BUILD_FORT BUILD_FORT.PrereqTech= BUILD_FORT.FeatureStructs= BUILD_FORT.iTime=1";
        let mut play = game(&format!("{} {forts} IMPROVEMENT_FORT.iUnique={spacing}", army("SETTLER:1,WORKER:1")), &[]);
        play.found(human());
        let first = play.fortify(human(), None);
        play.pass(1);
        let worker = play.first(human(), "worker");
        play.go(worker, |play, tile| play.is_open(tile) && (1..=2).contains(&play.distance(first, tile)));
        play.may(worker, play.fort()).is_ok()
    };
    assert_eq!([0, 3].map(may), [true, false]);
}
