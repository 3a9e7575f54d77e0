//! The ranges and heights of sight that the files give.

use crate::scene::*;

/// The farthest ring of which the human's one unit sees every tile, and the farthest of which it sees any.
fn rings(rules: &str, stands: impl Fn(Land) -> bool) -> (i32, i32) {
    let mut play = scene(rules).civ(human(), "FreeUnitClasses=UNITCLASS_GUARD:1").unsettled();
    let from = play.go(play.first(human(), "guard"), |play, tile| stands(play.land(tile)));
    play.audit();
    let view = play.view(human());
    let steps = |seen| {
        view.grid().tiles().filter(move |&it| view.sees(it) == seen).map(|it| view.grid().step_distance(from, it))
    };
    (steps(false).min().unwrap() - 1, steps(true).max().unwrap())
}

fn is_flat(land: Land) -> bool {
    land.relief == Relief::Flat
}

#[test]
fn the_define_and_promotions_add_up_to_a_units_range() {
    let promoted = "UNIT_GUARD.FreePromotions=PROMOTION_LOOKOUT PROMOTION_LOOKOUT.iVisibilityChange=2";
    assert_eq!(rings("define.UNIT_VISIBILITY_RANGE=4", is_flat), (4, 4));
    assert_eq!(rings(&format!("define.UNIT_VISIBILITY_RANGE=4 {promoted}"), is_flat), (6, 6));
}

#[test]
fn a_unit_sees_a_tile_further_from_ground_that_is_higher_than_what_lies_between() {
    assert_eq!(rings("terrain.iSeeThrough=50", is_flat), (1, 1));
    assert_eq!(rings("terrain.iSeeThrough=50 terrain.iSeeFrom=60", is_flat), (2, 2));
    assert_eq!(rings("terrain.iSeeThrough=50 define.HILLS_SEE_FROM_CHANGE=60", |land| land.is_hills()), (2, 2));
    assert_eq!(rings("terrain.iSeeThrough=50 define.PEAK_SEE_FROM_CHANGE=60", |it| it.relief == Relief::Peak), (2, 2));
}
