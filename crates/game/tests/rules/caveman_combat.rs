//! What Caveman2Cosmos adds to fights, to healing and to the ways of animals.

use crate::arena::INVINCIBLE;
use crate::caveman::CAVEMAN;
use crate::scene::*;
use regent_rules::formula::tapered;

const FIGHT_OR_FLIGHT: &str = "GAMEOPTION_FIGHT_OR_FLIGHT";

pub fn game(overrides: &str, options: &[&str]) -> Play {
    let mut source = overridden(CAVEMAN.clone(), overrides);
    source.choose_replacements(options);
    Play::on(&source, 1, |_, _| {})
}

/// The human's striker beside the AI's guard, at war.
fn face_off(overrides: &str, options: &[&str]) -> (Play, UnitId, TileId) {
    let mut play = game(&format!("{} {overrides}", army("SETTLER:1,STRIKER:1,GUARD:1,MEDIC:1")), options);
    play.act(play.first(ai(), "striker"), UnitCommand::Disband).unwrap();
    let striker = play.first(human(), "striker");
    let target = play.unit(play.first(ai(), "guard")).tile;
    play.confront(striker, target);
    (play, striker, target)
}

fn fight(overrides: &str, options: &[&str]) -> (Play, UnitId) {
    let (mut play, striker, target) = face_off(overrides, options);
    play.act(striker, UnitCommand::Move(target)).unwrap();
    (play, striker)
}

#[test]
fn a_beaten_defender_is_taken_captive_by_the_chance_less_its_resistance() {
    let captives =
        |overrides: &str| fight(&format!("{INVINCIBLE} {overrides}"), &[]).0.units(human(), "captive_military");
    let sure = "UNIT_STRIKER.iCaptureProbabilityModifier=60 civic.iNationalCaptureProbabilityModifier=40";
    let resisted = format!("{sure} UNIT_GUARD.iCaptureResistanceModifier=1000");
    assert_eq!(["", sure, &resisted].map(|it| captives(it).len()), [0, 1, 0]);
}

#[test]
fn a_chance_to_withdraw_tapers_above_a_half() {
    assert_eq!([0, 50, 60, 100, 120, 1000].map(tapered), [0, 50, 55, 75, 80, 97]);
}

#[test]
fn under_fight_or_flight_a_unit_withdraws_early_unless_it_is_pursued() {
    let hit_points = |overrides: &str| {
        let rules =
            "UNIT_GUARD.iFirstStrikes=200 UNIT_STRIKER.iWithdrawalProb=100 define.MAX_WITHDRAWAL_PROBABILITY=100";
        let (play, striker) = fight(&format!("{rules} {overrides}"), &[FIGHT_OR_FLIGHT]);
        play.living(striker).map(|it| it.hit_points)
    };
    let cases = ["", "UNIT_STRIKER.iEarlyWithdraw=50", "UNIT_GUARD.iPursuit=100"];
    assert_eq!(cases.map(hit_points), [Some(20), Some(60), None]);
}

#[test]
fn a_bonus_to_attack_or_to_defend_counts_only_on_its_side() {
    let odds = |overrides| {
        let (play, striker, target) = face_off(overrides, &[]);
        play.odds(striker, target)
    };
    assert_eq!(odds("UNIT_GUARD.iDefenseCombatModifier=25"), odds("UNIT_GUARD.iCombat=125"));
    assert_eq!(odds("UNIT_GUARD.iAttackCombatModifier=25"), odds(""));
    assert!(odds("UNIT_STRIKER.iAttackCombatModifier=25") > odds(""));
}

#[test]
fn a_medic_tends_the_classes_that_it_knows_while_it_has_room() {
    let healed = |overrides: &str| {
        let (mut play, _) = fight(&format!("{INVINCIBLE} UNIT_STRIKER.iCombatLimit=75 {overrides}"), &[]);
        play.pass(1);
        play.unit(play.first(ai(), "guard")).hit_points - 25
    };
    let known = "UNITCOMBAT_MELEE.bHealsAs=1";
    let busy = format!("{known} UNIT_MEDIC.iNumHealSupport=0");
    assert_eq!(["", known, &busy, "UNIT_GUARD.iSelfHealModifier=3"].map(healed), [10, 17, 10, 13]);
}

#[test]
fn a_win_can_bring_a_turns_healing() {
    let hit_points = |overrides: &str| {
        let rules = "UNIT_GUARD.iFirstStrikes=30 UNIT_STRIKER.iCombat=400";
        let (play, striker) = fight(&format!("{rules} {overrides}"), &[]);
        play.unit(striker).hit_points
    };
    assert_eq!(hit_points("UNIT_STRIKER.iVictoryHeal=100"), hit_points("") + 10);
}

#[test]
fn an_animal_enters_borders_only_if_its_kind_does() {
    let enters = |overrides: &str, options: &[&str]| {
        let mut play = game(&format!("SPAWN_ELK.iTurns=20 {overrides}"), options);
        let city = play.found(human());
        play.pass(3);
        let view = play.view(play.barbarians());
        let mover = view.mover(play.unit(play.first(play.barbarians(), "elk")));
        let centre = play.city(city).tile;
        let field = view.grid().neighbours(centre).find(|&it| play.land(it).relief == Relief::Flat).unwrap();
        let farm = Surface { improvement: play.rules.improvements.find("farm").ok(), ..play.truth(field) };
        [(field, play.truth(field)), (field, farm), (centre, play.truth(centre))]
            .map(|(at, it)| mover.can_enter(at, &it))
    };
    assert_eq!(enters("", &[]), [false; 3]);
    assert_eq!(enters("UNIT_ELK.iAnimalIgnoresBorders=1", &[]), [true, false, false]);
    assert_eq!(enters("UNIT_ELK.iAnimalIgnoresBorders=2", &[]), [true, true, false]);
    assert_eq!(enters("UNIT_ELK.iAnimalIgnoresBorders=2", &["GAMEOPTION_ANIMALS_STAY_OUT"]), [false; 3]);
}

#[test]
fn an_animal_attacks_by_its_aggression_and_less_when_wounded() {
    let play = game("UNIT_LYNX.iAggression=9 level.iAnimalAttackProb=80", &[]);
    let lynx = &play.rules.units[play.rules.units.find("lynx").unwrap()];
    let formulas = play.view(human()).formulas();
    assert_eq!([100, 50].map(|hit_points| formulas.animal_attack_percent(lynx, 1, hit_points)), [70, 30]);
}

#[test]
fn a_leader_minds_the_others_civics_and_traits() {
    let rules = "CIVIC_CHIEFDOM.CivicAttitudeChanges=CIVIC_CHIEFDOM:-2 leader.Traits=TRAIT_CLEVER \
        TRAIT_CLEVER.iAttitudeModifier=1";
    let (play, ..) = face_off(rules, &[]);
    let feelings = play.view(ai()).rival(human()).unwrap().us().feelings();
    assert!(
        feelings.contains(&("their civics", -2)) && feelings.contains(&("their leader's traits", 1)),
        "{feelings:?}"
    );
}

#[test]
fn a_promotion_can_add_to_the_strength_itself() {
    let odds = |overrides| {
        let (play, striker, target) = face_off(overrides, &[]);
        play.odds(striker, target)
    };
    let promoted = "UNIT_GUARD.FreePromotions=PROMOTION_TRACKING PROMOTION_TRACKING.iStrengthChange=25";
    assert_eq!(odds(promoted), odds("UNIT_GUARD.iCombat=125"));
}

#[test]
fn a_friend_opposite_the_attacker_weakens_the_defender_up_to_a_limit() {
    let odds = |overrides: &str, options: &[&str]| {
        let rules = "define.SAD_FACTOR_1=10 define.SAD_FACTOR_2=20 define.SAD_FACTOR_3=30 define.SAD_FACTOR_4=40 \
                     define.SAD_MAX_MODIFIER=60";
        let (mut play, striker, target) = face_off(&format!("{rules} {overrides}"), options);
        let front = play.unit(striker).tile;
        let grid = play.view(human()).grid();
        let way = grid.direction(front, target);
        let (_, behind) = grid.steps(target).find(|&(side, _)| Some(side) == way).unwrap();
        play.go(play.first(human(), "guard"), |_, tile| tile == behind);
        (play.odds(striker, target), play)
    };
    let (plain, play) = odds("", &[]);
    let cases = ["", "define.SAD_MAX_MODIFIER=15", "UNIT_STRIKER.iLunge=50", "UNIT_GUARD.iDynamicDefense=75"];
    assert_eq!(cases.map(|it| odds(it, &["sad"]).0), [-40, -15, -60, -10].map(|it| play.odds_at(it)));
    assert_eq!(plain, play.odds_at(0));
}
