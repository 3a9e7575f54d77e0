//! What Caveman2Cosmos adds to the attack and defence of cities.

use crate::arena::INVINCIBLE;
use crate::caveman_combat::game;
use crate::scene::*;
use regent_rules::Raid;

const GUNS: &str = "define.DCM_RANGE_BOMBARD=1 UNITCOMBAT_MELEE.iDCMBombRangeBase=1 UNIT_STRIKER.iDCMBombAccuracy=100 \
                    UNIT_STRIKER.iRBombardDamage=100 UNIT_STRIKER.iRBombardDamageLimit=15 \
                    UNIT_STRIKER.iRBombardDamageMaxUnits=2";

/// The human's striker beside the AI's capital and its three guards, at war.
fn siege(overrides: &str) -> (Play, UnitId, TileId) {
    let mut play = game(&format!("{} {overrides}", army("SETTLER:1,STRIKER:1,GUARD:3")), &[]);
    [human(), ai()].into_iter().for_each(|player| _ = play.found(player));
    play.must(play.first(ai(), "striker"), UnitCommand::Disband);
    let (striker, city) = (play.first(human(), "striker"), play.capital(ai()).tile);
    play.confront(striker, city);
    (play, striker, city)
}

#[test]
fn a_ranged_bombardment_wounds_several_up_to_its_limit_once_a_turn() {
    let (mut play, striker, city) = siege(&format!("{GUNS} UNIT_STRIKER.iRBombardDamageLimit=4"));
    play.must(striker, UnitCommand::Shoot(city));
    assert_eq!((play.health(ai(), "guard"), play.unit(striker).hit_points), (vec![96, 96, 100], 100));
    assert_eq!(play.may(striker, UnitCommand::Shoot(city)), Err(Refusal("the unit has attacked this turn")));
    play.check_save();
}

#[test]
fn a_ranged_bombardment_can_miss_and_needs_its_define() {
    let (mut play, striker, city) = siege(&format!("{GUNS} UNIT_STRIKER.iDCMBombAccuracy=-1"));
    play.must(striker, UnitCommand::Shoot(city));
    assert_eq!(play.health(ai(), "guard"), [100; 3]);
    let (play, striker, city) = siege(&format!("{GUNS} define.DCM_RANGE_BOMBARD=0"));
    assert!(play.may(striker, UnitCommand::Shoot(city)).is_err());
}

#[test]
fn a_raid_razes_a_building_of_its_sort_and_needs_its_define() {
    let raid = |overrides: &str| {
        let (mut play, _, city) = siege(&format!(
            "UNIT_ELITE.Domain=DOMAIN_AIR UNIT_ELITE.iAirRange=100 UNIT_ELITE.iAirCombat=10 UNIT_ELITE.iBombRate=5 \
             UNIT_ELITE.bDCMAirBomb3=1 UNIT_ELITE.PrereqTech= YIELD_PRODUCTION.iMinCity=1000 define.DCM_AIR_BOMBING=1 {overrides}"
        ));
        play.produce(play.capital(human()).id, "elite");
        play.pass(1);
        let flight = UnitCommand::Fly(Flight::Raid(city, Raid::Factories));
        play.act(play.first(human(), "elite"), flight).ok().map(|()| play.stands_in("hall", play.capital(ai())))
    };
    let cases =
        ["BUILDING_HALL.iDCMAirbombMission=3", "BUILDING_HALL.iDCMAirbombMission=2", "define.DCM_AIR_BOMBING=0"];
    assert_eq!(cases.map(raid), [Some(false), Some(true), None]);
}

#[test]
fn a_trap_wounds_an_attacker_of_its_classes() {
    let left = |victims: &str| {
        let trap = "BUILDING_HALL.iDamageAttackerChance=100 BUILDING_HALL.iDamageToAttacker=30";
        let (mut play, striker, city) = siege(&format!("{INVINCIBLE} {trap} BUILDING_HALL.{victims}"));
        play.must(striker, UnitCommand::Move(city));
        play.unit(striker).hit_points
    };
    let [melee, naval] = ["MELEE", "NAVAL"].map(|it| format!("MayDamageAttackingUnitCombatTypes=UNITCOMBAT_{it}"));
    assert_eq!(["bDamageAllAttackers=1", &melee, &naval].map(left), [70, 70, 100]);
}

#[test]
fn a_building_wears_down_the_enemies_beside_its_city_and_kills_none() {
    let lowest = |share: i32| {
        let (mut play, striker, _) = siege(&format!("BUILDING_HALL.iAdjacentDamagePercent={share}"));
        play.track::<_, 16>(|play| play.unit(striker).hit_points).into_iter().min().unwrap()
    };
    assert_eq!([0, 100].map(lowest), [100, 1]);
}

#[test]
fn bombardment_stops_at_the_least_defence() {
    let (mut play, striker, city) =
        siege("BUILDING_HALL.iDefense=50 BUILDING_HALL.iMinDefense=20 UNIT_STRIKER.iBombardRate=100");
    play.must(striker, UnitCommand::Bombard);
    play.pass(1);
    assert!(play.may(striker, UnitCommand::Bombard).is_err());
    let (walled, striker_there, _) = siege("BUILDING_HALL.iDefense=20");
    assert_eq!(play.odds(striker, city), walled.odds(striker_there, city));
}

#[test]
fn units_that_blend_in_neither_hold_a_city_nor_fall_with_it() {
    let (mut play, striker, city) =
        siege(&format!("{} UNIT_GUARD.bBlendIntoCity=1", army("SETTLER:2,STRIKER:1,GUARD:2,ELITE:1")));
    play.found_where(ai(), |_, _| true);
    play.must(striker, UnitCommand::Move(city));
    assert_eq!((play.unit(striker).tile, play.health(ai(), "guard")), (city, vec![100; 2]));
}
