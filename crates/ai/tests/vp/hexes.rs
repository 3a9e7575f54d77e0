//! Moving, seeing and fighting on hexes.

use crate::setup::*;

/// The built-in's own ways, with rivers that stop no test's walk.
pub const HEXES: &str = "define.GRID_SYSTEM=hexes define.STACKING_SYSTEM=one-per-tile define.MOVEMENT_SYSTEM=zones
    define.BORDER_SYSTEM=tiles define.COMBAT_SYSTEM=damage define.RIVER_EXTRA_MOVEMENT=0";
const EVEN_ROLLS: &str =
    "define.ATTACK_SAME_STRENGTH_MIN_DAMAGE=3000 define.ATTACK_SAME_STRENGTH_POSSIBLE_EXTRA_DAMAGE=1
    define.RANGE_ATTACK_SAME_STRENGTH_MIN_DAMAGE=3000 define.RANGE_ATTACK_SAME_STRENGTH_POSSIBLE_EXTRA_DAMAGE=1";

fn armed(overrides: &str) -> Play {
    let units = army("SETTLER:1,STRIKER:1,GUARD:1");
    game(&format!("{HEXES} {EVEN_ROLLS} {units} {overrides}"))
}

/// Each step on land, with its direction.
fn steps(play: &Play) -> impl Iterator<Item = (TileId, usize, TileId)> {
    let grid = play.view(human()).grid();
    let all = grid.tiles().flat_map(|from| grid.steps(from).map(move |(direction, to)| (from, direction, to)));
    all.filter(|&(from, _, to)| !play.land(from).is_water() && !play.land(to).is_water())
}

fn is_wooded(play: &Play, tile: TileId) -> bool {
    play.game.world().map.surface[tile].feature == play.rules.features.find("forest").ok()
}

fn is_open(play: &Play, tile: TileId) -> bool {
    play.land(tile).relief == Relief::Flat && play.view(human()).surface(tile).feature.is_none()
}

#[test]
fn a_step_costs_its_ground_and_at_most_what_the_unit_has() {
    let play = armed("UNIT_STRIKER.iMoves=2 FEATURE_FOREST.iMovement=2 define.RIVER_EXTRA_MOVEMENT=10");
    let view = play.view(human());
    let mover = view.mover(play.unit(play.first(human(), "striker")));
    let cost = |over_river: bool, suits: &dyn Fn(TileId) -> bool| {
        let fits =
            |&(from, way, to): &(TileId, usize, TileId)| play.land(from).crosses_river(way) == over_river && suits(to);
        let (from, direction, to) = steps(&play).find(fits).unwrap();
        mover.cost((from, view.surface(from)), direction, (to, view.surface(to)))
    };
    assert_eq!(cost(false, &|to| is_open(&play, to)), 60);
    assert_eq!(cost(false, &|to| play.land(to).is_hills() && is_wooded(&play, to)), 120, "180, capped");
    assert_eq!(cost(true, &|to| is_open(&play, to)), 120, "a river ends the move");
}

#[test]
fn two_moves_go_three_tiles_on_a_road_of_forty() {
    let mut play = armed("ROUTE_ROAD.iMovement=40 ROUTE_ROAD.iFlatMovement=40 UNIT_STRIKER.iMoves=2");
    play.found(human());
    let view = play.view(human());
    let mover = view.mover(play.unit(play.first(human(), "striker")));
    let (from, direction, to) = steps(&play).find(|&(from, way, _)| !play.land(from).crosses_river(way)).unwrap();
    let road = Surface { route: play.rules.routes.ids().next(), ..Surface::default() };
    assert_eq!(mover.full_moves() / mover.cost((from, &road), direction, (to, &road)), 3);
}

#[test]
fn an_archer_shoots_over_woods_only_from_a_hill_and_never_over_a_wooded_one() {
    let play = armed("");
    let view = play.view(human());
    let lines = |from_hill: bool, over_hill: bool| {
        let suits = |&(from, _, over): &(TileId, usize, TileId)| {
            let reliefs = [from_hill, over_hill].map(|is_hill| if is_hill { Relief::Hills } else { Relief::Flat });
            [from, over].map(|tile| play.land(tile).relief) == reliefs && is_wooded(&play, over)
        };
        let beyond = |(from, way, over)| Some((from, view.grid().steps(over).find(|it| it.0 == way)?.1));
        let clear: Vec<bool> =
            steps(&play).filter(suits).filter_map(beyond).map(|(from, to)| view.has_line(from, to)).collect();
        assert!(clear.windows(2).all(|pair| pair[0] == pair[1]));
        clear[0]
    };
    assert_eq!([lines(false, false), lines(true, false), lines(true, true)], [false, true, false]);
}

#[test]
fn a_step_along_an_enemy_ends_the_move_and_one_away_does_not() {
    let mut play = armed("");
    let (striker, foe) = (play.first(human(), "striker"), play.unit(play.first(ai(), "guard")).tile);
    play.confront(striker, foe);
    let (view, unit) = (play.view(human()), play.unit(striker));
    let mover = view.mover(unit);
    let mut sides = 0;
    for (from, direction, to) in steps(&play).filter(|&(from, _, to)| from == unit.tile && !view.is_held(to)) {
        let is_flanked = view.grid().neighbours(to).any(|near| {
            view.has_enemy(near)
                && play.distance(near, from) == 1
                && view.units_at(near).any(|it| play.rules.units[it.kind].fights())
        });
        let cost = mover.cost((from, view.surface(from)), direction, (to, view.surface(to)));
        assert_eq!(cost >= unit.moves, is_flanked);
        sides |= 1 << usize::from(is_flanked);
    }
    assert_eq!(sides, 3);
}

#[test]
fn two_fighters_do_not_end_a_turn_on_one_tile() {
    let mut play = armed("");
    let (striker, guard) = (play.first(human(), "striker"), play.first(human(), "guard"));
    play.go(striker, |play, tile| tile == play.unit(guard).tile);
    play.pass(1);
    assert_eq!(play.distance(play.unit(striker).tile, play.unit(guard).tile), 1);
}

/// The rival's guard stands alone, far from its other units.
fn duel(overrides: &str) -> (Play, UnitId, UnitId) {
    let mut play = armed(overrides);
    let (striker, guard) = (play.first(human(), "striker"), play.first(ai(), "guard"));
    let home = play.unit(guard).tile;
    play.go(guard, |play, tile| play.distance(tile, home) == 5);
    play.confront(striker, play.unit(guard).tile);
    (play, striker, guard)
}

#[test]
fn a_charge_wounds_both_sides_once_and_a_shot_only_the_target() {
    let (mut play, striker, guard) = duel("UNIT_STRIKER.iCombat=16 UNIT_GUARD.iCombat=12");
    let target = play.unit(guard).tile;
    assert!(play.act(striker, UnitCommand::Shoot(target)).is_err());
    play.act(striker, UnitCommand::Move(target)).unwrap();
    assert_eq!([guard, striker].map(|id| 100 - play.unit(id).hit_points), [35, 25]);

    let (mut play, striker, guard) = duel("UNIT_STRIKER.RangedCombat=9 UNIT_GUARD.iCombat=8");
    let target = play.unit(guard).tile;
    assert!(play.act(striker, UnitCommand::Move(target)).is_err());
    play.act(striker, UnitCommand::Shoot(target)).unwrap();
    assert_eq!([guard, striker].map(|id| 100 - play.unit(id).hit_points), [31, 0]);
    assert!(play.act(striker, UnitCommand::Shoot(target)).is_err(), "once a turn");
}

#[test]
fn a_city_shoots_once_a_turn_and_falls_only_to_a_charge() {
    let mut play = armed("UNIT_GUARD.RangedCombat=500 UNIT_STRIKER.iCombat=20");
    let city = play.found(ai());
    let tile = play.city(city).tile;
    for kind in ["striker", "guard"] {
        play.act(play.first(ai(), kind), UnitCommand::Disband).unwrap();
    }
    let (striker, archer) = (play.first(human(), "striker"), play.first(human(), "guard"));
    let post = play.visit(striker, tile);
    play.go(archer, |play, near| play.distance(near, tile) == 1 && near != post);
    play.send(human(), Command::DeclareWar(ai())).unwrap();
    play.govern(city, CityCommand::Shoot(post)).unwrap();
    assert!(play.unit(striker).hit_points < 100 && play.govern(city, CityCommand::Shoot(post)).is_err());
    play.act(archer, UnitCommand::Shoot(tile)).unwrap();
    assert_eq!((play.city(city).owner, play.view(human()).city_might(tile).unwrap()[1]), (ai(), 1));
    play.act(striker, UnitCommand::Move(tile)).unwrap();
    assert_eq!(play.owner(tile), Some(human()));
}

#[test]
fn a_land_unit_embarks_with_its_tech_and_that_ends_its_move() {
    for (overrides, embarks) in [("", false), ("TECH_ATLAS.AllowsEmbarking=1", true)] {
        let mut play = armed(overrides);
        let striker = play.first(human(), "striker");
        let coast = |play: &Play, tile| play.view(human()).grid().neighbours(tile).find(|&it| play.land(it).is_water());
        let shore = play.go(striker, |play, tile| coast(play, tile).is_some());
        assert_eq!(play.act(striker, UnitCommand::Move(coast(&play, shore).unwrap())).is_ok(), embarks);
        assert_eq!(play.unit(striker).moves == 0, embarks);
    }
}

#[test]
fn culture_wins_one_tile_at_a_time_and_gold_buys_another() {
    let mut play = armed("BUILDING_HALL.CommerceChanges=0,0,10 level.Gold=60");
    let city = play.found(human());
    assert_eq!(play.track(|play| play.city(city).claims.len()), [7, 8, 8, 8, 8, 8, 9], "for 20, and then for 45");
    let (tile, price) = play.view(human()).tiles_for_sale(play.city(city)).min_by_key(|it| it.1).unwrap();
    play.govern(city, CityCommand::BuyTile(tile)).unwrap();
    assert_eq!((price, play.owner(tile)), (50, Some(human())));
}
