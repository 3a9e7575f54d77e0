//! Where an improvement may stand, what it costs and yields, and how it grows. And two sums of a city's.

use crate::scene::*;

/// The tiles across the edges of this one along which a river runs.
fn far_banks(play: &Play, tile: TileId) -> Vec<TileId> {
    let grid = play.view(human()).grid();
    grid.sides(tile).filter(|&side| play.land(tile).crosses_river(grid.direction(tile, side).unwrap())).collect()
}

fn is_at_a_corner(play: &Play, tile: TileId) -> bool {
    play.is_open(tile) && play.land(tile).riverside() && far_banks(play, tile).is_empty()
}

#[test]
fn a_rivers_corner_is_enough_for_the_terrain_fresh_water_and_levees_but_not_for_an_improvement() {
    let rules = "terrain.RiverYieldChange=1,0,0 BUILDING_HALL.RiverPlotYieldChanges=0,1,0 \
                 IMPROVEMENT_FORT.RiverSideYieldChange=0,0,1";
    let play = scene(rules).start();
    let view = play.view(human());
    let corner = view.grid().tiles().find(|&tile| is_at_a_corner(&play, tile)).unwrap();
    let edge = view.grid().tiles().find(|&tile| play.is_open(tile) && !far_banks(&play, tile).is_empty()).unwrap();
    let fort = Surface { improvement: play.rules.improvements.find("fort").ok(), ..Surface::default() };
    let yields = [edge, corner].map(|tile| view.tile_yields(play.capital(human()), tile, &fort));
    assert_eq!((yields, play.land(corner).fresh_water), ([[1, 1, 1], [1, 1, 0]].map(Yields::of_tile), true));
}

#[test]
fn a_mill_needs_a_rivers_edge_with_no_mill_across_it() {
    let mut play = scene("IMPROVEMENT_FORT.bRequiresRiverSide=1").units(human(), "WORKER:2").unsettled();
    let workers = play.units(human(), "worker");
    play.go(workers[0], is_at_a_corner);
    assert!(play.may(workers[0], play.fort()).is_err());
    let bank = play.go(workers[0], |play, tile| {
        play.is_open(tile) && matches!(far_banks(play, tile)[..], [across] if play.is_open(across))
    });
    assert_eq!(play.may(workers[0], play.fort()), Ok(()));
    play.enter(workers[1], far_banks(&play, bank)[0]);
    play.must(workers[1], play.fort());
    assert!(play.may(workers[0], play.fort()).is_err());
}

#[test]
fn the_yield_that_an_improvement_needs_is_tested_with_the_feature_in_place() {
    let rules = "terrain.Yields=1,0,0 FEATURE_FOREST.YieldChanges=-1,0,0 IMPROVEMENT_FORT.PrereqNatureYields=1,0,0 \
                 BUILD_FORT.FeatureStructs.FEATURE_FOREST.bRemove=1 UNIT_WORKER.iWorkRate=1000";
    let mut play = scene(rules).units(human(), "WORKER:2").unsettled();
    let workers = play.units(human(), "worker");
    let forest = play.go(workers[0], |play, tile| play.truth(tile).feature == play.rules.features.find("forest").ok());
    play.enter(workers[1], forest);
    assert!(play.may(workers[0], play.fort()).is_err());
    play.must(workers[1], UnitCommand::Work(play.rules.builds.find("fell").unwrap()));
    assert_eq!(play.may(workers[0], play.fort()), Ok(()));
}

#[test]
fn an_improvement_grows_by_whole_points() {
    let turns = |modifier| {
        let rules = format!(
            "IMPROVEMENT_FORT.ImprovementUpgrade=IMPROVEMENT_BOROUGH IMPROVEMENT_FORT.iUpgradeTime=4 \
             IMPROVEMENT_FORT.YieldChanges=0,5,5 CIVIC_CHIEFDOM.iImprovementUpgradeRateModifier={modifier}"
        );
        let mut play = scene(&rules).units(human(), "WORKER:1").start();
        let tile = play.fortify(human(), Some(human()));
        let first = play.truth(tile).improvement;
        (1..=6).find(|_| play.watch(|play| play.truth(tile).improvement) != [first])
    };
    assert_eq!([50, 100, -1].map(turns), [Some(4), Some(2), None]);
}

#[test]
fn a_job_is_paid_for_once_with_inflation() {
    let rules = "BUILD_FORT.iCost=100 BUILD_FORT.iTime=300 level.iGold=111 level.iInflationPercent=100 \
                 speed.iInflationPercent=100 speed.iInflationOffset=10";
    let mut play = scene(rules).units(human(), "WORKER:2").start();
    let tile = play.fortify(human(), None);
    assert_eq!((play.player(human()).gold, play.truth(tile).improvement), (0, None));
    let helper = play.units(human(), "worker")[1];
    play.go(helper, |play, other| other != tile && play.is_open(other));
    assert!(play.may(helper, play.fort()).is_err());
    play.enter(helper, tile);
    play.must(helper, play.fort());
    assert_eq!(play.watch(|play| play.truth(tile).improvement.is_some()), [false, true]);
}

#[test]
fn an_orders_own_modifiers_are_floored_before_the_citys_is_added() {
    let rate = |domain| {
        let play = scene(&format!(
            "YIELD_PRODUCTION.iMinCity=100 BUILDING_HALL.YieldModifiers=0,50 \
             CIVIC_CHIEFDOM.iMilitaryProductionModifier=-30 \
             BUILDING_HALL.DomainProductionModifiers=DOMAIN_LAND:{domain}"
        ))
        .start();
        play.view(human()).hammer_rate(play.capital(human()), play.order("guard"))
    };
    assert_eq!([10, 50].map(rate), [150, 170]);
}

#[test]
fn a_building_that_ends_buildings_unhealth_leaves_that_of_their_resources() {
    let rules = "BUILDING_HALL.iHealth=-3 BUILDING_HALL.BonusHealthChanges=BONUS_COAL:-6 \
                 BUILDING_HALL.FreeBonus=BONUS_COAL BUILDING_HALL.iNumFreeBonuses=1 \
                 BUILDING_TOWER.bBuildingOnlyHealthy=1";
    let play = scene(rules).owns(ai(), "TOWER").start();
    assert_eq!([human(), ai()].map(|player| play.capital(player).output.health), [49 - 9, 49 - 6]);
}
