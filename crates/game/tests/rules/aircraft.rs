//! Strikes, interception, bombing, and the ways to move by air.

use crate::scene::*;

/// Aircraft reach across the map, and a guard is a 20 with +50% in its city.
const SKIES: &str = "UNIT_BOMBER.iAirRange=100 UNIT_BIPLANE.iAirRange=100 UNIT_FLYING_BOMB.iAirRange=100 \
                     UNIT_PARACHUTIST.iDropRange=100 UNIT_GUARD.iCombat=20 UNIT_GUARD.iCityDefense=50";

/// The human is at war, and its striker watches the AI's capital.
fn raid(rules: &str, own: &str, theirs: &str) -> (Play, TileId) {
    let mut play = scene(SKIES).with(rules).units(human(), &format!("STRIKER:1,{own}")).units(ai(), theirs).start();
    let city = play.capital(ai()).tile;
    play.confront(play.first(human(), "striker"), city);
    (play, city)
}

/// Sends the first of the human's units of that kind that has moves left.
fn fly(play: &mut Play, kind: &str, flight: Flight) -> Result<UnitId, Refusal> {
    if play.game.active() != human() {
        play.wait(1);
    }
    let unit = play.units(human(), kind).into_iter().find(|&unit| play.unit(unit).moves > 0).expect(kind);
    play.act(unit, UnitCommand::Fly(flight))?;
    play.audit();
    Ok(unit)
}

fn patrol(play: &mut Play) -> UnitId {
    let fighter = play.first(ai(), "biplane");
    play.must(fighter, UnitCommand::Fly(Flight::Patrol));
    fighter
}

#[test]
fn strikes_stop_at_their_limit_and_do_the_striker_no_harm() {
    let (mut play, city) = raid("", "BOMBER:4", "GUARD:1");
    let left = [(); 3].map(|()| fly(&mut play, "bomber", Flight::Strike(city)).map(|_| play.health(ai(), "guard")[0]));
    assert_eq!((left, play.health(human(), "bomber")), ([Ok(78), Ok(56), Ok(50)], vec![100; 4]));
    assert_eq!(
        fly(&mut play, "bomber", Flight::Strike(city)),
        Err(Refusal("there is nobody there whom it could hurt"))
    );
}

#[test]
fn a_bunker_halves_the_strike_and_its_collateral_and_promotions_of_strength_count_twice() {
    let wounds = |rules| {
        let (mut play, city) = raid(rules, "BOMBER:1", "GUARD:2");
        fly(&mut play, "bomber", Flight::Strike(city)).unwrap();
        play.health(ai(), "guard")
    };
    let ace = "UNIT_BOMBER.FreePromotions=PROMOTION_ACE PROMOTION_ACE.iCombatPercent=25";
    assert_eq!(["", "BUILDING_HALL.iAirModifier=-50", ace].map(wounds), [[78, 92], [89, 96], [74, 92]]);
}

#[test]
fn a_mission_needs_its_range_and_a_strike_needs_sight_and_a_war() {
    let scene = scene(SKIES).with("UNIT_BIPLANE.iAirRange=2").units(ai(), "GUARD:1");
    let mut play = scene.units(human(), "STRIKER:1,BOMBER:1,BIPLANE:1").start();
    let (home, city) = (play.capital(human()).tile, play.capital(ai()).tile);
    assert_eq!(fly(&mut play, "bomber", Flight::Strike(city)), Err(Refusal("that tile is not in sight")));
    play.call_on(play.first(human(), "striker"), ai());
    assert!(fly(&mut play, "bomber", Flight::Strike(city)).is_err());
    play.send(human(), Command::DeclareWar(ai())).unwrap();
    assert_eq!(fly(&mut play, "biplane", Flight::Strike(city)), Err(Refusal("that is out of its range")));
    assert_eq!(fly(&mut play, "striker", Flight::Strike(city)), Err(Refusal("the unit is no aircraft")));
    assert_eq!(fly(&mut play, "bomber", Flight::Strike(TileId::new(60_000))), Err(Refusal("there is no such tile")));
    let beside = play.view(human()).grid().neighbours(home).next().unwrap();
    assert!(play.may(play.first(human(), "bomber"), UnitCommand::Move(beside)).is_err());
    assert!(fly(&mut play, "bomber", Flight::Strike(city)).is_ok());
}

#[test]
fn a_fighter_on_patrol_stops_one_mission_a_turn() {
    let (mut play, city) =
        raid("UNIT_BOMBER.iAirCombat=100000 UNIT_BOMBER.iAirCombatLimit=100", "BOMBER:2", "GUARD:1,BIPLANE:1");
    let mut unguarded = play.fork();
    fly(&mut unguarded, "bomber", Flight::Strike(city)).unwrap();
    assert_eq!((unguarded.health(ai(), "guard"), unguarded.health(ai(), "biplane")), (vec![11], vec![100]));
    patrol(&mut play);
    play.check_save();
    fly(&mut play, "bomber", Flight::Strike(city)).unwrap();
    // The bomber wins all five rounds, and deals the least that an aircraft can.
    assert_eq!((play.health(ai(), "guard"), play.health(ai(), "biplane")), (vec![100], vec![50]));
    fly(&mut play, "bomber", Flight::Strike(city)).unwrap();
    assert_eq!((play.health(ai(), "guard"), play.health(ai(), "biplane")), (vec![11], vec![50]));
}

/// How many of the bombers would each be intercepted, if it flew first.
fn interceptions(play: &Play, city: TileId, check: impl Fn(&Play, UnitId)) -> usize {
    let is_stopped = |&bomber: &UnitId| {
        let mut after = play.fork();
        after.act(bomber, UnitCommand::Fly(Flight::Strike(city))).unwrap();
        let is_stopped = after.health(ai(), "guard") == play.health(ai(), "guard");
        if is_stopped {
            check(&after, bomber);
        }
        is_stopped
    };
    play.units(human(), "bomber").into_iter().filter(is_stopped).count()
}

#[test]
fn a_hurt_fighter_intercepts_less_often() {
    let rules = "UNIT_BOMBER.iAirCombat=100000 define.CITY_HEAL_RATE=0";
    let (mut play, city) = raid(rules, "BOMBER:40", "GUARD:1,BIPLANE:1");
    patrol(&mut play);
    play.wait(1);
    assert_eq!(interceptions(&play, city, |_, _| {}), 40);
    fly(&mut play, "bomber", Flight::Strike(city)).unwrap();
    play.wait(1);
    assert_eq!(play.health(ai(), "biplane"), [50]);
    assert!((12..=28).contains(&interceptions(&play, city, |_, _| {})));
}

#[test]
fn a_land_unit_intercepts_by_its_chance_within_its_range_and_is_never_hurt() {
    let rules = "UNIT_GUARD.iCombat=100 UNIT_BOMBER.iCollateralDamage=0";
    let (mut play, city) = raid(rules, "BOMBER:40", "GUARD:1,FLAK:1");
    let stopped = interceptions(&play, city, |play, bomber| {
        assert_eq!((play.living(bomber).map_or(0, |it| it.hit_points) % 20, play.health(ai(), "flak")), (0, vec![100]));
    });
    assert!((9..=24).contains(&stopped), "{stopped} of 40");
    play.go(play.first(ai(), "flak"), |play, tile| play.distance(tile, city) == 2);
    play.wait(1);
    assert_eq!(interceptions(&play, city, |_, _| {}), 0);
}

#[test]
fn the_likeliest_interceptor_answers_and_may_shoot_the_attacker_down_unless_that_evades() {
    let (mut play, city) = raid("UNIT_BIPLANE.iAirCombat=100000", "BOMBER:1,FLYING_BOMB:1", "GUARD:1,BIPLANE:1,FLAK:1");
    let fighter = patrol(&mut play);
    let missile = fly(&mut play, "flying_bomb", Flight::Strike(city)).unwrap();
    assert_eq!((play.living(missile).is_some(), play.health(ai(), "guard")), (false, vec![68]));
    assert!(!play.unit(fighter).intercepted);
    let bomber = fly(&mut play, "bomber", Flight::Strike(city)).unwrap();
    assert_eq!((play.living(bomber).is_some(), play.unit(fighter).experience), (false, 1));
    assert!(!play.unit(play.first(ai(), "flak")).intercepted);
}

#[test]
fn a_strike_with_no_limit_kills() {
    let (mut play, city) = raid("UNIT_GUARD.iCombat=1", "FLYING_BOMB:2", "GUARD:1");
    let left =
        [(); 2].map(|()| fly(&mut play, "flying_bomb", Flight::Strike(city)).map(|_| play.health(ai(), "guard")));
    assert_eq!(left, [Ok(vec![20]), Ok(vec![])]);
}

#[test]
fn bombs_take_their_rate_by_the_bombers_health_off_a_citys_defence_whatever_its_walls() {
    let rules = "BUILDING_HALL.iDefense=100 BUILDING_HALL.iBombardDefense=100 UNIT_BIPLANE.iAirCombat=100000 \
                 define.INTERCEPTION_MAX_ROUNDS=1 define.CITY_HEAL_RATE=0";
    let (mut play, city) = raid(rules, "BOMBER:1", "GUARD:1,BIPLANE:1");
    let defense_after_bombs = |play: &Play| {
        let mut play = play.fork();
        fly(&mut play, "bomber", Flight::Bomb(city)).unwrap();
        play.view(human()).city_defense(city, false).unwrap()
    };
    assert_eq!(defense_after_bombs(&play), 84);
    let fighter = patrol(&mut play);
    fly(&mut play, "bomber", Flight::Bomb(city)).unwrap();
    assert_eq!((play.view(human()).city_defense(city, false), play.health(human(), "bomber")), (Some(100), vec![50]));
    play.must(fighter, UnitCommand::Fly(Flight::Recon(city)));
    assert_eq!(defense_after_bombs(&play), 92);
}

#[test]
fn an_improvement_is_bombed_by_a_roll_against_its_defence() {
    let survives = |defense| {
        let (mut play, _) = raid(&format!("IMPROVEMENT_FORT.iAirBombDefense={defense}"), "BOMBER:1", "WORKER:1");
        let fort = play.fortify(ai(), Some(ai()));
        play.visit(play.first(human(), "striker"), fort);
        fly(&mut play, "bomber", Flight::Bomb(fort)).map(|_| play.truth(fort).improvement.is_some())
    };
    assert_eq!([0, 100_000, -1].map(survives), [Ok(false), Ok(true), Err(Refusal("there is nothing to bomb"))]);
}

#[test]
fn a_bombers_orders_tell_nothing_of_a_tile_in_the_fog() {
    let (mut play, city) = raid("", "BOMBER:1", "WORKER:1");
    assert!(fly(&mut play, "bomber", Flight::Bomb(city)).is_err(), "it is seen to have no defence");
    play.enter(play.first(human(), "striker"), play.capital(human()).tile);
    let fort = play.fortify(ai(), Some(ai()));
    assert_eq!(fly(&mut play, "bomber", Flight::Bomb(fort)), Err(Refusal("there is nothing to bomb")));
    assert!(fly(&mut play, "bomber", Flight::Bomb(city)).is_ok());
}

#[test]
fn reconnaissance_shows_five_tiles_around_until_the_next_turn() {
    let mut play = scene(SKIES).units(human(), "BIPLANE:1").start();
    let city = play.capital(ai()).tile;
    let grid = play.view(human()).grid().clone();
    let unseen: Vec<TileId> = grid.tiles().filter(|&tile| !play.view(human()).sees(tile)).collect();
    fly(&mut play, "biplane", Flight::Recon(city)).unwrap();
    assert!(unseen.iter().all(|&tile| play.view(human()).sees(tile) == (grid.step_distance(city, tile) <= 5)));
    assert!(play.player(human()).met.contains(ai()));
    play.check_save();
    assert_eq!(play.watch(|play| play.view(human()).sees(city)), [false]);
}

#[test]
fn a_city_holds_four_aircraft_and_its_buildings_more_and_a_full_one_still_upgrades_them() {
    let rules = "UNIT_BOMBER.PrereqTech= UNIT_JET.PrereqTech= UNIT_JET.BonusType= BUILDING_TOWER.iAirUnitCapacity=1 \
                 level.iGold=1000";
    let scene = scene(rules).with(&army("SETTLER:2,BOMBER:3,BIPLANE:1")).owns(ai(), "TOWER");
    let mut play = scene.start();
    assert_eq!([human(), ai()].map(|player| play.can_order(player, "bomber")), [false, true]);
    let [home, theirs] = [human(), ai()].map(|player| play.capital(player).tile);
    play.must(play.first(human(), "biplane"), UnitCommand::Upgrade(play.rules.units.find("jet").unwrap()));
    let second = play.found_where(human(), |_, _| true);
    let base = play.city(second).tile;
    assert_eq!(fly(&mut play, "bomber", Flight::Rebase(theirs)), Err(Refusal("there is no room for it there")));
    let bomber = fly(&mut play, "bomber", Flight::Rebase(base)).unwrap();
    assert_eq!((play.unit(bomber).tile, play.can_order(human(), "bomber")), (base, true));
    play.wait(1);
    play.must(bomber, UnitCommand::Fly(Flight::Rebase(home)));
    assert!(!play.can_order(human(), "bomber"));
}

#[test]
fn aircraft_do_not_defend_and_are_lost_with_their_city() {
    let (mut play, city) = raid("define.INITIAL_CITY_POPULATION=3", "BOMBER:1", "SETTLER:2,BIPLANE:2");
    play.found_where(ai(), |_, _| true);
    play.must(play.first(human(), "striker"), UnitCommand::Move(city));
    assert_eq!((play.truth(city).owner, play.units(ai(), "biplane").len()), (Some(human()), 0));
}

#[test]
fn a_carrier_takes_as_many_as_it_has_room_for_and_they_sink_with_it() {
    let rules = "UNIT_FLATTOP.PrereqTech= UNIT_FLATTOP.iCost=1 YIELD_PRODUCTION.iMinCity=1 UNIT_BIPLANE.PrereqTech= \
                 UNIT_BIPLANE.iCost=1";
    let mut play = scene(rules).coastal().start();
    let port = play.capital(human()).id;
    for order in ["flattop", "biplane", "biplane", "biplane"] {
        play.govern(port, CityCommand::Enqueue(play.order(order))).unwrap();
    }
    play.wait(4);
    let carrier = play.first(human(), "flattop");
    let sea = play.go(carrier, |play, tile| play.land(tile).is_water());
    assert_eq!([(); 3].map(|()| fly(&mut play, "biplane", Flight::Rebase(sea)).is_ok()), [true, true, false]);
    let further = play.go(carrier, |play, tile| play.distance(tile, sea) == 3);
    assert_eq!(play.view(human()).units_at(further).count(), 3);
    play.must(carrier, UnitCommand::Disband);
    assert_eq!(play.units(human(), "biplane").len(), 1);
}

#[test]
fn a_paradrop_costs_half_a_move_and_the_turns_attack_and_can_be_intercepted() {
    let (mut play, city) = raid("UNIT_BIPLANE.iAirCombat=100000", "PARACHUTIST:1", "GUARD:1,BIPLANE:1");
    let zone = play.unit(play.first(human(), "striker")).tile;
    assert_eq!(fly(&mut play, "parachutist", Flight::Paradrop(city)), Err(Refusal("the unit cannot land there")));
    let mut unopposed = play.fork();
    let trooper = fly(&mut unopposed, "parachutist", Flight::Paradrop(zone)).unwrap();
    assert_eq!((unopposed.unit(trooper).tile, play.unit(trooper).moves - unopposed.unit(trooper).moves), (zone, 30));
    assert_eq!(unopposed.may(trooper, UnitCommand::Move(city)), Err(Refusal("the unit has attacked this turn")));
    unopposed.wait(1);
    assert!(fly(&mut unopposed, "parachutist", Flight::Paradrop(play.capital(human()).tile)).is_err(), "not in a city");
    patrol(&mut play);
    fly(&mut play, "parachutist", Flight::Paradrop(zone)).unwrap();
    assert!(play.living(trooper).is_none());
}

#[test]
fn a_city_airlifts_as_many_units_a_turn_as_its_buildings_allow() {
    let mut play = scene("BUILDING_HALL.iAirlift=1").units(human(), "SETTLER:2,GUARD:2").start();
    let second = play.found_where(human(), |_, _| true);
    let lift = UnitCommand::Fly(Flight::Airlift(play.city(second).tile));
    let guards = play.units(human(), "guard");
    assert!(play.may(guards[0], UnitCommand::Fly(Flight::Airlift(play.capital(ai()).tile))).is_err());
    play.must(guards[0], lift);
    assert_eq!((play.unit(guards[0]).tile, play.may(guards[1], lift).is_ok()), (play.city(second).tile, false));
    assert_eq!(play.watch(|play| play.may(guards[1], lift)), [Ok(())]);
}
