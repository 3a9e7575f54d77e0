//! Nukes, meltdowns and warming.

use crate::scene::*;

/// Every roll is at its mean or is certain, but for those on buildings and land, which never come up.
const NO_LUCK: &str = "define.INITIAL_CITY_POPULATION=20 define.NUKE_POPULATION_DEATH_BASE=49 \
                       define.NUKE_POPULATION_DEATH_RAND_1=0 define.NUKE_POPULATION_DEATH_RAND_2=0 \
                       define.NUKE_UNIT_DAMAGE_BASE=59 define.NUKE_UNIT_DAMAGE_RAND_1=0 \
                       define.NUKE_UNIT_DAMAGE_RAND_2=0 define.NUKE_BUILDING_DESTRUCTION_PROB=0 \
                       define.NUKE_FALLOUT_PROB=0";

fn armed(rules: &str) -> Scene {
    scene(NO_LUCK)
        .with(rules)
        .units(human(), "STRIKER:1,WARHEAD:2,FIELD_WARHEAD:1")
        .units(ai(), "GUARD:1,WORKER:1,BOMBER:1,WARHEAD:1")
}

fn at_war(scene: Scene) -> (Play, TileId) {
    let mut play = scene.start();
    let city = play.capital(ai()).tile;
    let striker = play.first(human(), "striker");
    play.confront(striker, city);
    play.enter(striker, play.capital(human()).tile);
    (play, city)
}

fn launch(play: &mut Play, kind: &str, tile: TileId) -> Result<(), Refusal> {
    let nuke = play.first(human(), kind);
    play.act(nuke, UnitCommand::Fly(Flight::Nuke(tile)))?;
    play.audit();
    assert!(play.living(nuke).is_none());
    Ok(())
}

fn nuked(scene: Scene) -> Play {
    let (mut play, city) = at_war(scene);
    launch(&mut play, "warhead", city).unwrap();
    play
}

#[test]
fn a_nuke_lands_neither_beside_itself_nor_past_its_range_nor_on_anyone_at_peace() {
    let mut play = armed("UNIT_FIELD_WARHEAD.iAirRange=2").players(3).units(third(), "GUARD:1").start();
    let [home, city] = [human(), ai()].map(|player| play.capital(player).tile);
    let beside = |play: &Play, tile| play.view(human()).grid().neighbours(tile).next().unwrap();
    let (at_peace, out_of_reach) =
        (Refusal("it would hit a player who is at peace"), Refusal("that is too near or too far"));
    assert_eq!(launch(&mut play.fork(), "warhead", beside(&play, home)), Err(out_of_reach));
    assert_eq!(launch(&mut play, "warhead", city), Err(at_peace));
    play.confront(play.first(human(), "striker"), city);
    assert_eq!(launch(&mut play, "field_warhead", city), Err(out_of_reach));
    assert_eq!(launch(&mut play, "striker", city), Err(Refusal("the unit is no nuke")));
    assert_eq!(launch(&mut play.fork(), "warhead", city), Ok(()));
    play.call_on(play.first(third(), "guard"), ai());
    assert_eq!(launch(&mut play, "warhead", city), Err(at_peace));
}

#[test]
fn it_kills_citizens_hurts_those_who_fight_and_kills_others_from_60() {
    let toll = |rules| {
        let play = nuked(armed(rules));
        (
            play.capital(ai()).population,
            ["guard", "bomber", "worker", "warhead"].map(|kind| play.health(ai(), kind).first().copied().unwrap_or(0)),
        )
    };
    assert_eq!(toll(""), (11, [41, 41, 100, 100]));
    assert_eq!(toll("define.NUKE_UNIT_DAMAGE_BASE=60"), (11, [40, 40, 0, 100]));
    assert_eq!(toll("define.NUKE_UNIT_DAMAGE_BASE=60 BUILDING_HALL.iNukeModifier=-50"), (16, [70, 70, 100, 100]));
    assert_eq!(toll("define.NUKE_UNIT_DAMAGE_BASE=100 define.NUKE_POPULATION_DEATH_BASE=100"), (1, [0, 0, 0, 100]));
}

#[test]
fn the_stock_rolls_take_30_to_128_from_each_unit() {
    let mut play = nuked(
        armed("define.NUKE_UNIT_DAMAGE_BASE=30 define.NUKE_UNIT_DAMAGE_RAND_1=50 define.NUKE_UNIT_DAMAGE_RAND_2=50")
            .units(ai(), "GUARD:60"),
    );
    let left = play.health(ai(), "guard");
    assert!((42..58).contains(&left.len()) && left[0] < 10 && (50..=70).contains(left.last().unwrap()), "{left:?}");
    play.wait(1);
}

#[test]
fn it_destroys_the_buildings_that_are_not_immune_and_a_lost_shelter_shelters_no_more() {
    let rules =
        "define.NUKE_BUILDING_DESTRUCTION_PROB=100 BUILDING_TOWER.bNukeImmune=1 BUILDING_HALL.iNukeModifier=-50";
    let mut play = nuked(armed(rules).owns(ai(), "TOWER"));
    assert_eq!(["palace", "tower", "hall"].map(|it| play.stands_in(it, play.capital(ai()))), [true, true, false]);
    let city = play.capital(ai()).tile;
    launch(&mut play, "warhead", city).unwrap();
    assert_eq!(play.capital(ai()).population, 16 - 7);
}

#[test]
fn fallout_covers_the_open_land_of_the_square_and_takes_its_improvements() {
    let (mut play, city) = at_war(armed("define.NUKE_FALLOUT_PROB=100"));
    let fort = play.fortify(ai(), Some(ai()));
    launch(&mut play, "warhead", city).unwrap();
    let grid = play.view(human()).grid();
    let is_fouled = |tile| play.truth(tile).feature == play.rules.features.find("fallout").ok();
    assert!(grid.tiles().all(|tile| is_fouled(tile) == (grid.step_distance(city, tile) == 1 && play.is_open(tile))));
    assert_eq!((is_fouled(fort), play.truth(fort).improvement), (true, None));
    play.check_save();
}

#[test]
fn both_sides_grow_weary_and_the_victim_and_its_friends_remember() {
    let grudges = |attitude| {
        let scene = armed(&format!("leader.iBaseAttitude={attitude}")).players(3).units(third(), "GUARD:1");
        let (mut play, city) = at_war(scene);
        let envoy = play.first(third(), "guard");
        play.call_on(envoy, ai());
        play.enter(envoy, play.capital(third()).tile);
        launch(&mut play, "warhead", city).unwrap();
        let (ours, theirs) = (play.relation(human(), ai()), play.relation(ai(), human()));
        assert_eq!([ours.weariness, theirs.weariness, ours.success], [1200, 300, 10]);
        [theirs.memories[Memory::NukedUs], play.relation(third(), human()).memories[Memory::NukedFriend]]
    };
    assert_eq!([20, -20].map(grudges), [[1, 1], [1, 0]]);
}

#[test]
fn a_team_is_one_victim() {
    let (mut play, city) = at_war(armed("").players(3).teams(&[1, 2]).units(third(), "GUARD:1"));
    play.call_on(play.first(third(), "guard"), ai());
    launch(&mut play, "warhead", city).unwrap();
    let felt = |it| {
        let (ours, theirs) = (play.relation(human(), it), play.relation(it, human()));
        [theirs.weariness, theirs.memories[Memory::NukedUs], ours.success]
    };
    assert_eq!([ai(), third()].map(felt), [[300, 1, 10]; 2]);
    assert_eq!([ai(), third()].map(|it| play.relation(human(), it).weariness).iter().sum::<i32>(), 1200);
}

#[test]
fn a_project_allows_nukes_to_everyone_and_another_shoots_down_those_that_do_not_evade() {
    let rules = "YIELD_PRODUCTION.iMinCity=1000 project.TechPrereq= UNIT_FIELD_WARHEAD.PrereqTech= \
                 PROJECT_SKY_SHIELD.iNukeInterception=100 UNIT_FIELD_WARHEAD.iEvasionProbability=100 \
                 UNIT_FIELD_WARHEAD.iAirRange=100";
    let (mut play, city) = at_war(armed(rules));
    assert!(!play.can_order(human(), "field_warhead"));
    for project in ["desert_trials", "sky_shield"] {
        play.produce(play.capital(ai()).id, project);
        play.wait(1);
    }
    assert!(play.can_order(human(), "field_warhead"));
    launch(&mut play, "warhead", city).unwrap();
    assert_eq!((play.capital(ai()).population, play.relation(ai(), human()).weariness), (20, 0));
    launch(&mut play, "field_warhead", city).unwrap();
    assert_eq!(play.capital(ai()).population, 11);
}

#[test]
fn a_building_that_blows_up_is_lost_and_hits_its_city_as_a_nuke_would() {
    let play = armed("BUILDING_TOWER.iNukeExplosionRand=1 BUILDING_TOWER.bNukeImmune=1").owns(ai(), "TOWER").start();
    let city = play.capital(ai());
    assert_eq!((play.stands_in("tower", city), city.population, play.game.world().explosions), (false, 11, 1));
    assert_eq!(play.capital(human()).population, 20);
}

type Cover = (TerrainId, Option<FeatureId>);

/// Each land tile's terrain and feature, before and after the first turn.
fn warmed(scene: Scene) -> (Play, Vec<[Cover; 2]>) {
    let scene = scene.with(
        "define.GLOBAL_WARMING_PROB=100 define.GLOBAL_WARMING_FOREST=0 TERRAIN_GRASS.Yields=2,0,0 \
         TERRAIN_PLAINS.Yields=1,0,0",
    );
    let [before, after] = [scene.unsettled(), scene.start()];
    let open = after.view(human()).grid().tiles().filter(|&tile| after.is_open(tile));
    let changes = open.map(|tile| [&before, &after].map(|play| (play.land(tile).terrain, play.truth(tile).feature)));
    let changes = changes.filter(|[before, after]| before != after).collect();
    (after, changes)
}

#[test]
fn buildings_unhealth_takes_features_and_then_turns_land_that_yields_over_one_to_desert() {
    // There are two cities, so a try takes a fortieth of the tiles from each.
    let tiles = scene("").unsettled().view(human()).grid().tiles().len();
    let polluted = |unhealth| scene(&format!("BUILDING_HALL.iHealth=-{unhealth} BUILDING_HALL.bBuildingOnlyHealthy=1"));
    let (play, changes) = warmed(polluted(50 * tiles / 40));
    let [grass, desert] = ["grass", "desert"].map(|name| play.rules.terrains.find(name).unwrap());
    let cleared = changes.iter().filter(|[before, after]| before.0 == after.0 && after.1.is_none()).count();
    let parched = changes.iter().filter(|[before, after]| before.0 == grass && *after == (desert, None)).count();
    assert!(cleared > 0 && parched > 0 && cleared + parched == changes.len() && changes.len() <= 50, "{changes:?}");
    assert!(warmed(polluted((tiles - 1) / 40)).1.is_empty());
}

#[test]
fn explosions_warm_the_world_too_but_leave_the_fallout() {
    let rules = "BUILDING_HALL.iNukeExplosionRand=1 define.NUKE_FALLOUT_PROB=100 \
                 define.GLOBAL_WARMING_NUKE_WEIGHT=20000 FEATURE_FALLOUT.iDisappearance=0";
    let (play, changes) = warmed(scene(rules));
    let grid = play.view(human()).grid();
    let fallout = play.rules.features.find("fallout").ok();
    let hit = [human(), ai()]
        .into_iter()
        .flat_map(|it| grid.neighbours(play.capital(it).tile))
        .filter(|&it| play.is_open(it));
    assert!(hit.into_iter().all(|tile| play.truth(tile).feature == fallout));
    assert!(changes.iter().filter(|[_, after]| after.1.is_none()).count() > 20);
}
