//! Transports.

use crate::arena::{INVINCIBLE, odds_against};
use crate::play::*;

/// The human's ferry, in port with two of its three guards aboard.
fn loaded(rules: &str) -> (Play, UnitId, Vec<UnitId>) {
    let mut play = Play::new(&format!("YIELD_PRODUCTION.iMinCity=1 {} {rules}", army("SETTLER:1,GUARD:3,STRIKER:1")));
    let ferry = play.launch_ferry(human());
    let guards = play.units(human(), "guard");
    guards[..2].iter().for_each(|&guard| play.board(guard, ferry).unwrap());
    (play, ferry, guards)
}

#[test]
fn a_ship_carries_as_many_as_it_has_room_for_and_lands_them() {
    let (mut play, ferry, guards) = loaded("");
    let port = play.unit(ferry).tile;
    assert_eq!(play.board(guards[2], ferry), Err(Refusal("no such ship here has room")));
    let beach = play.sail_to(ferry, |play, tile| play.distance(tile, port) == 5);
    let at_sea = play.unit(ferry).tile;
    assert_eq!([0, 1, 2].map(|guard| play.unit(guards[guard]).tile), [at_sea, at_sea, port]);
    play.act(guards[0], UnitCommand::Move(beach)).unwrap();
    assert_eq!((play.unit(guards[0]).carrier, play.unit(guards[0]).moves, play.unit(ferry).load), (None, 0, 1));
    play.pass(1);
    play.act(guards[0], UnitCommand::Move(at_sea)).unwrap();
    assert_eq!(play.unit(guards[0]).carrier, Some(ferry));
}

#[test]
fn land_units_do_not_swim_and_ships_do_not_walk() {
    let (mut play, ferry, guards) = loaded("");
    let port = play.unit(ferry).tile;
    let beside = |water| play.view(human()).grid().neighbours(port).find(|&tile| play.land(tile).is_water() == water);
    let sea = beside(true).unwrap();
    let land = beside(false).unwrap();
    assert_eq!(play.act(guards[0], UnitCommand::Move(sea)), Err(Refusal("no ship there has room")));
    assert_eq!(play.act(ferry, UnitCommand::Move(land)), Err(Refusal("the unit cannot enter that tile")));
}

#[test]
fn a_coastal_ship_needs_a_tech_to_enter_the_ocean() {
    let enters = |tech| {
        let rules =
            format!("UNIT_FERRY.TerrainImpassables=TERRAIN_OCEAN UNIT_FERRY.TerrainPassableTechs.TERRAIN_OCEAN={tech}");
        let (mut play, ferry, _) = loaded(&rules);
        let ocean_beside = |play: &Play, tile| {
            let mut beside = play.view(human()).grid().neighbours(tile);
            beside.find(|&it| play.land(it).terrain == play.rules.geography.deep && play.owner(it).is_none())
        };
        let coast = play.go(ferry, |play, tile| ocean_beside(play, tile).is_some());
        play.act(ferry, UnitCommand::Move(ocean_beside(&play, coast).unwrap())).is_ok()
    };
    assert_eq!(["TECH_DRILL", "TECH_ATLAS"].map(enters), [false, true]);
}

#[test]
fn an_attack_from_the_sea_adds_half_to_the_defender() {
    let (mut play, ferry, guards) = loaded("");
    let sea = play.land(play.unit(ferry).tile).shore;
    let target =
        play.go(play.first(ai(), "guard"), |play, tile| play.land(tile).shore == sea && play.owner(tile).is_none());
    play.sail_to(ferry, |_, tile| tile == target);
    play.confront(guards[0], target);
    assert_eq!(play.odds(guards[0], target), odds_against(150));
}

#[test]
fn cargo_sinks_with_its_ship_and_adds_no_war_success() {
    let (mut play, ferry, _) = loaded("UNIT_FERRY.UnitClassAttackMods=UNITCLASS_FERRY:100000");
    let hunter = play.launch_ferry(ai());
    let target = play.go(ferry, |play, tile| play.land(tile).is_water());
    play.attack(hunter, target);
    assert_eq!((play.units(human(), "ferry").len(), play.units(human(), "guard").len()), (0, 1));
    assert_eq!(play.player(ai()).relations[human()].success, 4);
}

#[test]
fn a_ship_in_port_does_not_defend_the_city_and_is_lost_with_it() {
    let mut play = Play::new(&format!("{INVINCIBLE} YIELD_PRODUCTION.iMinCity=1 {}", army("SETTLER:2,STRIKER:1")));
    play.found(human());
    let ferry = play.launch_ferry(human());
    let striker = play.first(ai(), "striker");
    play.attack(striker, play.unit(ferry).tile);
    assert_eq!((play.units(human(), "ferry").len(), play.player(human()).cities.len()), (0, 1));
    assert_eq!(play.unit(striker).experience, 0);
}

#[test]
fn a_unit_that_attacks_from_a_ship_cannot_withdraw() {
    let (mut play, ferry, guards) =
        loaded("UNIT_STRIKER.iFirstStrikes=200 UNIT_GUARD.iWithdrawalProb=100 define.MAX_WITHDRAWAL_PROBABILITY=100");
    let sea = play.land(play.unit(ferry).tile).shore;
    let target =
        play.go(play.first(ai(), "striker"), |play, tile| play.land(tile).shore == sea && play.owner(tile).is_none());
    play.sail_to(ferry, |_, tile| tile == target);
    let survives = [guards[0], guards[2]].map(|guard| {
        play.attack(guard, target);
        play.living(guard).is_some()
    });
    assert_eq!(survives, [false, true]);
}
