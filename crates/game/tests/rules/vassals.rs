//! What a master and its vassal share: score, trade and tiles. And what a captor keeps.

use crate::scene::*;

const NO_SCORE: &str = "define.SCORE_POPULATION_FACTOR=0 define.SCORE_LAND_FACTOR=0 define.SCORE_TECH_FACTOR=0 \
                        define.SCORE_WONDER_FACTOR=0 level.iHealthBonus=200 level.iHappyBonus=200";

/// Each player's score before and after the last of them submits to the human.
fn scores<const PLAYERS: usize>(scene: Scene) -> (Play, [[i32; PLAYERS]; 2]) {
    let mut play = scene.players(PLAYERS).units(human(), "GUARD:1").start();
    let vassal = PlayerId::new(PLAYERS - 1);
    let scores = |play: &Play| std::array::from_fn(|seat| play.game.score(PlayerId::new(seat)));
    play.call_on(play.first(human(), "guard"), vassal);
    let before = scores(&play);
    play.submit(vassal, human());
    let after = scores(&play);
    (play, [before, after])
}

#[test]
fn a_vassal_scores_half_its_people_and_its_masters_team_shares_the_other_half() {
    let rules =
        "define.SCORE_POPULATION_FACTOR=1 define.INITIAL_CITY_POPULATION=41 BUILDING_MARVEL.iGlobalPopulationChange=59";
    let scene = scene(NO_SCORE).with(rules).owns(human(), "MARVEL");
    assert_eq!(scores(scene.clone()).1, [[100, 41], [120, 20]]);
    assert_eq!(scores(scene.teams(&[2])).1, [[100, 41, 41], [110, 51, 20]]);
}

#[test]
fn land_is_scored_likewise_and_techs_are_not_shared() {
    let (play, [_, after]) = scores::<2>(
        scene(NO_SCORE).with("define.SCORE_LAND_FACTOR=100000 define.OWNERSHIP_SCORE_DURATION_THRESHOLD=0"),
    );
    let [master, vassal] = [human(), ai()].map(|player| play.player(player).land);
    let all = play.game.world().map.land_tiles.len() as i32;
    assert_eq!(after, [master + vassal / 2, vassal / 2].map(|tiles| 100_000 * tiles / all));
    let (_, [before, after]) =
        scores::<2>(scene(NO_SCORE).with("define.SCORE_TECH_FACTOR=100000").knows(ai(), "DRILL"));
    assert!(before == after && 0 < after[0] && after[0] < after[1], "{before:?} {after:?}");
}

/// The human takes the AI's capital, which has a world wonder and a national one.
fn conquest(scene: Scene) -> (Play, CityId, i32) {
    let rules = "define.SCORE_WONDER_FACTOR=100000 define.INITIAL_CITY_POPULATION=3 BUILDING_MARVEL.iConquestProb=100 \
                 BUILDING_TOWER.iConquestProb=100 BUILDINGCLASS_TOWER.iMaxPlayerInstances=1";
    let mut play = scene.with(rules).units(human(), "STRIKER:1").owns(ai(), "MARVEL,TOWER").start();
    let &City { id, tile, .. } = play.capital(ai());
    let before = play.game.score(human());
    play.attack(play.first(human(), "striker"), tile);
    play.audit();
    (play, id, before)
}

#[test]
fn captured_wonders_score_for_their_holder_and_a_national_one_survives_under_its_limit() {
    let (play, city, with_a_palace) = conquest(scene(NO_SCORE));
    assert_eq!((play.stands_in("tower", play.city(city)), play.game.score(human()) / 3), (true, with_a_palace));
    let (play, city, _) = conquest(scene(NO_SCORE).owns(human(), "TOWER"));
    assert_eq!(["marvel", "tower"].map(|it| play.stands_in(it, play.city(city))), [true, false]);
}

#[test]
fn a_ban_on_foreign_trade_spares_the_routes_of_a_master_and_its_vassal() {
    let rules = "define.INITIAL_TRADE_ROUTES=1 CIVIC_BARTER.bNoForeignTrade=1";
    let mut play = scene(rules).coastal().units(human(), "GUARD:1").start();
    let routes = |play: &Play| [human(), ai()].map(|player| play.capital(player).trade_routes);
    play.call_on(play.first(human(), "guard"), ai());
    play.agree(human(), ai(), Deal::treaty(Treaty::OpenBorders));
    assert_eq!(play.watch(routes), [[0, 0]]);
    play.submit(ai(), human());
    assert_eq!(play.watch(routes), [[1, 1]]);
}

#[test]
fn a_master_takes_its_vassals_tiles_that_its_own_city_reaches_and_could_work() {
    let scene = scene("BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,200").owns(ai(), "MARVEL");
    let mut play = scene.unsettled();
    let capital = play.found(human());
    play.found_from(ai(), capital, 3);
    play.wait(3);
    let centre = play.city(capital).tile;
    let vassals_tiles = |play: &Play| {
        let theirs = play.view(human()).grid().tiles().filter(|&tile| play.truth(tile).owner == Some(ai()));
        [1, 2].map(|ring| theirs.clone().filter(|&tile| play.distance(centre, tile) == ring).count())
    };
    let [near, far] = vassals_tiles(&play);
    assert!(near > 0 && far > 0);
    play.submit(ai(), human());
    assert_eq!(play.watch(vassals_tiles), [[0, far]; 2]);
    let bond = play.view(ai()).agreements().find(|it| it.tie == Tie::Vassalage).unwrap().serial;
    play.send(ai(), Command::Cancel(bond)).unwrap();
    assert_eq!(play.watch(vassals_tiles), [[near, far]]);
}
