//! Fights and sieges. A modifier is checked by finding the plain strength that gives the same odds.

use crate::arena::*;
use crate::play::*;
use regent_game::arena::{Arena, Battlefield, Contender, Defenses};

/// Returns the game after the attack, the striker, and the guards' hit points, lowest first.
fn fight(rules: &str) -> (Play, UnitId, Vec<i32>) {
    let (mut play, striker, target) = face_off(rules, in_the_open);
    play.act(striker, UnitCommand::Move(target)).unwrap();
    let mut guards: Vec<i32> = play.units(ai(), "guard").iter().map(|&guard| play.unit(guard).hit_points).collect();
    guards.sort();
    (play, striker, guards)
}

#[test]
fn equals_are_even_and_the_odds_fall_as_the_defender_gains() {
    let odds = [50, 80, 100, 110, 125, 140, 150, 200].map(odds_against);
    assert!((49..=50).contains(&odds[2]) && odds.is_sorted_by(|better, worse| better > worse), "{odds:?}");
}

#[test]
fn hills_add_a_quarter_unless_the_unit_takes_no_cover() {
    let on_hills = |play: &mut Play| _ = play.go(play.first(ai(), "guard"), |play, tile| play.land(tile).is_hills());
    assert_eq!(odds("define.HILLS_EXTRA_DEFENSE=25", on_hills), odds_against(125));
    assert_eq!(odds("define.HILLS_EXTRA_DEFENSE=25 UNIT_GUARD.bNoDefensiveBonus=1", on_hills), odds_against(100));
}

#[test]
fn fortifying_adds_five_a_turn_up_to_25() {
    let (mut play, striker, target) = face_off("define.FORTIFY_MODIFIER_PER_TURN=5", in_the_open);
    play.pass(1);
    assert_eq!(play.track(|play| play.odds(striker, target)), [110, 115, 120, 125, 125].map(odds_against));
}

#[test]
fn attacking_over_a_river_adds_a_quarter_to_the_defender() {
    let riverside = |play: &mut Play| _ = play.go(play.first(ai(), "guard"), |play, tile| play.land(tile).riverside());
    let (mut play, striker, target) = face_off("define.RIVER_ATTACK_MODIFIER=-25", riverside);
    for (crosses, strength) in [(true, 125), (false, 100)] {
        play.go(striker, |play, tile| {
            let direction = play.view(human()).grid().direction(tile, target);
            direction.is_some_and(|direction| play.land(tile).crosses_river(direction) == crosses)
        });
        assert_eq!(play.odds(striker, target), odds_against(strength));
    }
}

#[test]
fn a_city_defends_with_the_better_of_walls_and_culture() {
    let cultured = |play: &mut Play| {
        play.found(ai());
        play.pass(1);
    };
    let walls = |more| odds(&format!("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,10 {more}"), cultured);
    assert_eq!(walls("BUILDING_HALL.iDefense=10"), odds_against(120));
    assert_eq!(walls("BUILDING_HALL.iDefense=50"), odds_against(150));
    assert_eq!(walls("BUILDING_HALL.iDefense=50 UNIT_STRIKER.bIgnoreBuildingDefense=1"), odds_against(120));
}

#[test]
fn the_attackers_bonuses_come_off_the_defenders() {
    assert_eq!(odds("UNIT_GUARD.iCityDefense=50 UNIT_STRIKER.iCityAttack=10", in_a_city), odds_against(140));
    assert_eq!(odds("UNIT_GUARD.iCityDefense=50 UNIT_STRIKER.iCityAttack=10", in_the_open), odds_against(100));
    assert_eq!(odds("UNIT_STRIKER.UnitCombatMods=UNITCOMBAT_MELEE:25", in_the_open), odds_against(80));
}

#[test]
fn a_kill_brings_war_success_and_experience_and_a_unit_attacks_once_a_turn() {
    let (mut play, striker, guards) = fight("UNIT_STRIKER.iFirstStrikes=200");
    let target = play.unit(play.first(ai(), "guard")).tile;
    let unit = play.unit(striker);
    assert_eq!((guards, unit.hit_points, unit.experience), (vec![100, 100], 100, 4));
    assert_eq!(play.player(human()).relations[ai()].success, 4);
    assert_eq!(play.act(striker, UnitCommand::Move(target)), Err(Refusal("the unit has attacked this turn")));

    let (play, striker, _) = fight("UNIT_GUARD.iFirstStrikes=200");
    assert!(play.living(striker).is_none());
    assert_eq!(play.view(ai()).units().map(|unit| unit.experience).max(), Some(2));
    assert_eq!(play.player(ai()).relations[human()].success, 3);
}

#[test]
fn immunity_cancels_first_strikes() {
    assert!(odds("UNIT_GUARD.iFirstStrikes=2", in_the_open) < odds_against(100));
    assert_eq!(odds("UNIT_GUARD.iFirstStrikes=2 UNIT_STRIKER.bFirstStrikeImmune=1", in_the_open), odds_against(100));
}

#[test]
fn an_attacker_about_to_die_may_withdraw() {
    let (play, striker, guards) =
        fight("UNIT_GUARD.iFirstStrikes=200 UNIT_STRIKER.iWithdrawalProb=100 define.MAX_WITHDRAWAL_PROBABILITY=100");
    assert_eq!((guards, play.unit(striker).hit_points, play.unit(striker).experience), (vec![100; 3], 20, 1));
}

#[test]
fn a_siege_engine_stops_at_its_limit_and_wounds_the_stack() {
    let siege = "UNIT_STRIKER.iFirstStrikes=200 UNIT_STRIKER.iCombatLimit=75 UNIT_STRIKER.iCollateralDamage=100";
    let wounds = |victims, limit| {
        let more =
            format!("UNIT_STRIKER.iCollateralDamageMaxUnits={victims} UNIT_STRIKER.iCollateralDamageLimit={limit}");
        let (play, striker, guards) = fight(&format!("{siege} {more}"));
        assert_eq!(play.unit(striker).experience, 1);
        guards
    };
    assert_eq!([wounds(1, 50), wounds(5, 50), wounds(5, 4)], [[25, 90, 100], [25, 90, 90], [25, 96, 96]]);
}

#[test]
fn a_unit_that_rests_heals_by_where_it_stands() {
    let healed = |prepare: fn(&mut Play)| {
        let rules = format!("{INVINCIBLE} UNIT_STRIKER.iCombatLimit=75 {}", army("SETTLER:1,STRIKER:1,GUARD:1"));
        let (mut play, striker, target) = face_off(&rules, prepare);
        play.act(striker, UnitCommand::Move(target)).unwrap();
        play.pass(1);
        play.unit(play.first(ai(), "guard")).hit_points - 25
    };
    let at_home = |play: &mut Play| {
        let city = play.found(ai());
        play.visit(play.first(ai(), "guard"), play.city(city).tile);
        play.pass(2);
    };
    assert_eq!([healed(in_a_city), healed(at_home), healed(in_the_open)], [20, 15, 10]);
}

#[test]
fn bombardment_wears_the_walls_down_and_they_mend_when_it_stops() {
    let (mut play, striker, target) = face_off("BUILDING_HALL.iDefense=100 UNIT_STRIKER.iBombardRate=25", in_a_city);
    for _ in 0..3 {
        play.act(striker, UnitCommand::Bombard).unwrap();
        assert!(play.act(striker, UnitCommand::Bombard).is_err());
        play.pass(1);
    }
    assert_eq!(play.odds(striker, target), odds_against(125));
    assert_eq!(play.track(|play| play.odds(striker, target)), [130, 135].map(odds_against));
}

#[test]
fn experience_against_a_civilization_brings_a_great_general() {
    let generals = |threshold| {
        let rules = format!("UNIT_STRIKER.iFirstStrikes=200 define.GREAT_GENERALS_THRESHOLD={threshold}");
        let (mut play, striker, target) = face_off(&rules, |play| _ = play.found(human()));
        play.act(striker, UnitCommand::Move(target)).unwrap();
        play.pass(1);
        play.units(human(), "great_general").len()
    };
    assert_eq!([generals(4), generals(5)], [1, 0]);
}

#[test]
fn a_staged_fight_has_the_odds_of_the_same_fight_in_a_game() {
    let rules = "UNIT_GUARD.iCityDefense=40 UNIT_GUARD.iFirstStrikes=1 UNIT_STRIKER.iCityAttack=15 \
                 BUILDING_HALL.iDefense=30 UNIT_GUARD.iCombat=70";
    let (play, striker, target) = face_off(rules, in_a_city);
    let side = |name| Contender { kind: play.rules.units.find(name).unwrap(), health: 100, ..Contender::default() };
    let staged = |city| {
        let field = Battlefield { city, ..Battlefield::default() };
        let arena = Arena::new(play.rules, play.game.settings().scale, play.player(human()).role, &field);
        (100.0 * arena.fight(&side("striker"), &side("guard")).attacker_wins().unwrap()) as i32
    };
    let city = Defenses { buildings: vec![play.rules.buildings.find("hall").unwrap()], ..Defenses::default() };
    assert_eq!(staged(Some(city)), play.odds(striker, target));
    assert!(staged(None) > play.odds(striker, target));
}
