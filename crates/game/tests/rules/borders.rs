//! Culture on tiles, and revolts.

use crate::play::*;

fn tiles_of(play: &Play, player: PlayerId) -> Vec<TileId> {
    play.view(player).grid().tiles().filter(|&tile| play.owner(tile) == Some(player)).collect()
}

#[test]
fn a_city_claims_9_tiles_and_21_from_ten_culture() {
    let (mut play, _) = Play::with_capital("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,4");
    assert_eq!(play.track(|play| tiles_of(play, human()).len()), [9, 9, 21, 21]);
}

#[test]
fn no_city_stands_within_two_tiles_of_another() {
    let (mut play, city) = Play::with_capital(&army("SETTLER:2"));
    let settler = play.first(human(), "settler");
    let centre = play.city(city).tile;
    play.go(settler, |play, tile| {
        play.distance(tile, centre) == 2 && play.view(human()).surface(tile).feature.is_none()
    });
    assert_eq!(play.act(settler, UnitCommand::Found), Err(Refusal("another city is too close")));
}

/// Only the human's capital makes culture, and the AI's one city stands three tiles from it.
fn neighbours(culture: i32, options: &[GameOption], more: &str) -> (Play, CityId) {
    let rules = format!(
        "BUILDING_MARVEL.FreeStartEra=ERA_ANCIENT BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,{culture} {more}"
    );
    let mut play = Play::at(&rules, |settings| (settings.options, settings.victories) = (options.into(), Vec::new()));
    let capital = play.found(human());
    let theirs = play.found_from(ai(), capital, 3);
    (play, theirs)
}

#[test]
fn a_tile_goes_to_the_most_culture_in_reach_but_a_city_keeps_its_own() {
    let (mut play, theirs) = neighbours(5, &[], "define.REVOLT_TEST_PROB=0");
    let ours = play.capital(human()).tile;
    let before = tiles_of(&play, ai());
    for (turns, reach) in [(3, 2), (20, 3)] {
        play.pass(turns);
        let keeps = |&tile: &TileId| play.distance(ours, tile) > reach || tile == play.city(theirs).tile;
        let kept: Vec<TileId> = before.iter().copied().filter(keeps).collect();
        assert!(kept.len() < before.len());
        assert_eq!(tiles_of(&play, ai()), kept);
    }
}

/// Whether the AI's city resists within 60 turns, and whether it then goes over.
fn under_pressure(options: &[GameOption], garrison: i32) -> (bool, bool) {
    let rules =
        format!("define.REVOLT_TEST_PROB=100 UNIT_GUARD.iCultureGarrison={garrison} {}", army("SETTLER:1,GUARD:1"));
    let (mut play, theirs) = neighbours(200, options, &rules);
    play.go(play.first(ai(), "guard"), |play, tile| tile == play.city(theirs).tile);
    let history: [_; 60] = play.track(|play| (play.city(theirs).resistance > 0, play.city(theirs).owner == human()));
    (history.iter().any(|&(resists, flipped)| resists && !flipped), history[59].1)
}

#[test]
fn a_first_revolt_brings_resistance_and_a_later_one_flips_the_city() {
    assert_eq!(under_pressure(&[], 0), (true, true));
    assert_eq!(under_pressure(&[GameOption::NoCityFlipping], 0), (true, false));
    assert_eq!(under_pressure(&[], 100), (false, false));
}
