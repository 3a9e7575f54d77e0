//! Who defends a tile, what shelters it, and who else is hurt.

use crate::scene::*;

/// The human's striker is beside the AI's stack, at war.
fn facing(scene: Scene, stack: &str) -> (Play, UnitId, TileId) {
    let mut play = scene.units(human(), "STRIKER:1").units(ai(), stack).start();
    let striker = play.first(human(), "striker");
    let target = play.unit(play.first(ai(), "guard")).tile;
    play.confront(striker, target);
    (play, striker, target)
}

fn in_the_open(rules: &str) -> Scene {
    scene(rules).nomad(ai())
}

fn attacked(scene: Scene, stack: &str) -> Play {
    let (mut play, striker, target) = facing(scene, stack);
    play.must(striker, UnitCommand::Move(target));
    play
}

fn defender(play: &Play, attacker: UnitId, target: TileId) -> &'static str {
    let attacker = play.unit(attacker);
    let odds = play.view(attacker.owner).odds(attacker, target).unwrap();
    &play.rules.units[play.unit(odds.defender).kind].name["UNIT_".len()..]
}

/// Of a guard, an elite and a hero, who is unique in the world.
fn chosen(scene: Scene) -> &'static str {
    let (play, striker, target) = facing(scene, "GUARD:1,ELITE:1,HERO:1");
    defender(&play, striker, target)
}

#[test]
fn a_barrage_promotion_multiplies_the_damage_but_gives_none_to_a_unit_without_a_blow() {
    let wounds = |strength, percent| {
        let rules = format!(
            "UNIT_GUARD.iCombat=6 UNIT_STRIKER.iCombat={strength} UNIT_STRIKER.iCollateralDamage={percent} \
             UNIT_STRIKER.iFirstStrikes=200 UNIT_STRIKER.iCombatLimit=75 UNIT_STRIKER.iCollateralDamageLimit=50 \
             UNIT_STRIKER.iCollateralDamageMaxUnits=5 UNIT_STRIKER.FreePromotions=PROMOTION_VOLLEY_1 \
             PROMOTION_VOLLEY_1.iCollateralDamageChange=100"
        );
        attacked(in_the_open(&rules), "GUARD:2").health(ai(), "guard")
    };
    assert_eq!([wounds(5, 100), wounds(5, 0), wounds(5, 10)], [[25, 82], [25, 100], [25, 100]]);
}

#[test]
fn a_world_unit_defends_at_half_its_strength() {
    let best = |hero| chosen(in_the_open(&format!("UNIT_ELITE.iCombat=90 UNIT_HERO.iCombat={hero}")));
    assert_eq!([199, 201].map(best), ["GUARD", "HERO"]);
}

#[test]
fn first_strikes_and_immunity_to_the_attackers_make_a_better_defender() {
    let cases = [
        "UNIT_ELITE.iFirstStrikes=1",
        "UNIT_ELITE.iChanceFirstStrikes=1",
        "UNIT_ELITE.iFirstStrikes=1 UNIT_STRIKER.bFirstStrikeImmune=1",
        "UNIT_ELITE.bFirstStrikeImmune=1 UNIT_STRIKER.iFirstStrikes=1",
    ];
    let best = |case| chosen(in_the_open(&format!("UNIT_ELITE.iCombat=87 {case}")));
    assert_eq!(cases.map(best), ["ELITE", "GUARD", "GUARD", "ELITE"]);
}

#[test]
fn a_ship_holds_back_by_the_worth_of_its_cargo() {
    let rules = "YIELD_PRODUCTION.iMinCity=1 UNIT_FERRY.iAsset=2 UNIT_GUARD.iAsset=1 UNIT_LONGBOAT.PrereqTech= \
                 UNIT_LONGBOAT.iCost=1 UNIT_LONGBOAT.iCombat=60 UNIT_LONGBOAT.iCargo=0";
    let mut play = scene(rules).coastal().units(human(), "GUARD:2").units(ai(), "STRIKER:1").start();
    let &City { id: port, tile, .. } = play.capital(human());
    let ships = ["ferry", "longboat"].map(|ship| {
        play.produce(port, ship);
        play.wait(1);
        play.first(human(), ship)
    });
    let guards = play.units(human(), "guard");
    guards.iter().for_each(|&guard| play.enter(guard, tile));
    let has_beach = |play: &Play, sea| play.view(ai()).grid().neighbours(sea).any(|it| play.is_open(it));
    let sea =
        play.go(ships[0], |play, it| play.land(it).is_water() && play.distance(it, tile) == 1 && has_beach(play, it));
    play.enter(ships[1], sea);
    let striker = play.first(ai(), "striker");
    play.confront(striker, sea);
    let defenders = [0, 1].map(|place| {
        play.must(guards[place], UnitCommand::Move(sea));
        defender(&play, striker, sea)
    });
    assert_eq!(defenders, ["FERRY", "LONGBOAT"]);
}

const WEAKLINGS: &str = "UNIT_ELITE.iCombat=10 UNIT_ELITE.Combat=UNITCOMBAT_SIEGE UNIT_HERO.iCombat=40";

#[test]
fn an_attacker_picks_its_targets_outside_cities() {
    let by_class = "UNIT_STRIKER.UnitClassTargets=UNITCLASS_ELITE";
    assert_eq!(chosen(in_the_open(WEAKLINGS).with(by_class)), "ELITE");
    assert_eq!(chosen(in_the_open(WEAKLINGS).with("UNIT_STRIKER.UnitCombatTargets=UNITCOMBAT_SIEGE")), "ELITE");
    assert_eq!(chosen(scene(WEAKLINGS).with(by_class)), "GUARD");
}

#[test]
fn a_unit_that_names_the_attacker_defends_first_anywhere_and_ranks_with_a_target() {
    assert_eq!(chosen(scene(WEAKLINGS).with("UNIT_ELITE.UnitClassDefenders=UNITCLASS_STRIKER")), "ELITE");
    let both = "UNIT_HERO.UnitCombatDefenders=UNITCOMBAT_MELEE UNIT_STRIKER.UnitClassTargets=UNITCLASS_ELITE";
    assert_eq!(chosen(in_the_open(WEAKLINGS).with(both)), "HERO");
}

/// A strength of 10 against 8 deals 22 a round.
const RIDER: &str = "UNIT_STRIKER.iCombat=10 UNIT_GUARD.iCombat=8 UNIT_ELITE.iCombat=1 \
    UNIT_STRIKER.FlankingStrikes=UNITCLASS_ELITE:100 UNIT_STRIKER.iCollateralDamageLimit=100 \
    UNIT_STRIKER.iCollateralDamageMaxUnits=100 define.MAX_WITHDRAWAL_PROBABILITY=100";
const WINS: &str = "UNIT_STRIKER.iFirstStrikes=200";

/// The hit points of those of 40 elites that are hurt, and how many are dead.
fn flanked(scene: Scene) -> (Vec<i32>, usize) {
    let play = attacked(scene, "GUARD:2,ELITE:40");
    assert_eq!(play.health(ai(), "guard").last(), Some(&100));
    let elites = play.health(ai(), "elite");
    (elites.iter().copied().filter(|&left| left < 100).collect(), 40 - elites.len())
}

#[test]
fn a_winner_flanks_about_as_often_as_it_wins_a_round_and_as_hard() {
    let (hurt, _) = flanked(in_the_open(RIDER).with(WINS));
    assert!((14..=31).contains(&hurt.len()) && hurt.iter().all(|&left| left == 78), "{hurt:?}");
}

#[test]
fn flanking_has_a_limit_of_units_and_of_damage_and_can_kill() {
    let two = |more| flanked(in_the_open(RIDER).with(WINS).with("UNIT_STRIKER.iCollateralDamageMaxUnits=2").with(more));
    assert_eq!(two("UNIT_STRIKER.iCollateralDamageLimit=10"), (vec![90, 90], 0));
    assert_eq!(two("UNIT_STRIKER.FlankingStrikes=UNITCLASS_ELITE:500"), (vec![], 2));
}

#[test]
fn one_who_withdraws_flanks_too_but_no_loser_and_nobody_at_a_city() {
    let loses = || in_the_open(RIDER).with("UNIT_GUARD.iFirstStrikes=200");
    assert_eq!(flanked(loses().with("UNIT_STRIKER.iWithdrawalProb=100")), (vec![78; 40], 0));
    assert_eq!([flanked(loses()), flanked(scene(RIDER).with(WINS))], [(vec![], 0), (vec![], 0)]);
}

#[test]
fn a_fort_on_unowned_land_stops_flanking_and_chosen_targets() {
    let scene = in_the_open(RIDER).with(WINS).with("UNIT_STRIKER.UnitClassTargets=UNITCLASS_ELITE");
    let (mut play, striker, target) = facing(scene, "GUARD:1,ELITE:12,WORKER:1");
    assert_eq!(defender(&play, striker, target), "ELITE");
    assert_eq!(play.fortify(ai(), None), target);
    assert_eq!(defender(&play, striker, target), "GUARD");
    play.must(striker, UnitCommand::Move(target));
    assert_eq!((play.health(ai(), "guard"), play.health(ai(), "elite")), (vec![], vec![100; 12]));
}

/// Of the AI's two guards in the third's land, one is in a fort. Returns whether that one has the fort's 30% and its
/// own 20% for cities, less the attacker's 10%, and how much each heals.
fn as_guests(teams: &[usize], bond: impl Fn(&mut Play)) -> (bool, [i32; 2]) {
    let rules =
        "UNIT_GUARD.iCityDefense=20 UNIT_STRIKER.iCityAttack=10 UNIT_ELITE.iCombat=100000 UNIT_ELITE.iCombatLimit=75";
    let scene = scene(rules).players(3).teams(teams).units(human(), "STRIKER:1,ELITE:2").units(ai(), "GUARD:2");
    let mut play = scene.units(third(), "WORKER:1").start();
    let fort = play.fortify(third(), Some(third()));
    let guards = play.units(ai(), "guard");
    play.enter(guards[0], fort);
    let field = play.go(guards[1], |play, tile| play.is_open(tile) && play.truth(tile).owner == Some(third()));
    bond(&mut play);
    play.wait(2);
    let striker = play.first(human(), "striker");
    play.confront(striker, fort);
    let odds = play.odds(striker, fort);
    assert!([0, 40].map(|modifier| play.odds_at(modifier)).contains(&odds), "{odds}");
    for (elite, target) in play.units(human(), "elite").into_iter().zip([fort, field]) {
        play.attack(elite, target);
    }
    play.wait(1);
    (odds == play.odds_at(40), [0, 1].map(|place| play.unit(guards[place]).hit_points - 25))
}

#[test]
fn forts_and_quick_healing_are_for_the_team_its_vassals_and_its_master() {
    assert_eq!(as_guests(&[], |_| {}), (false, [10, 10]));
    assert_eq!(as_guests(&[1, 2], |_| {}), (true, [20, 15]));
    assert_eq!(as_guests(&[], |play| play.submit(third(), ai())), (true, [20, 15]));
    assert_eq!(as_guests(&[], |play| play.submit(ai(), third())), (true, [20, 15]));
}

#[test]
fn a_revolt_takes_half_of_what_each_defender_has_left() {
    let rules =
        "define.MAX_HIT_POINTS=75 define.REVOLT_TEST_PROB=100 BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,200";
    let mut play = scene(rules).owns(human(), "MARVEL").units(ai(), "GUARD:2,WORKER:1").unsettled();
    let capital = play.found(human());
    let theirs = play.found_from(ai(), capital, 3);
    for unit in play.player(ai()).units.clone() {
        play.enter(unit, play.city(theirs).tile);
    }
    let revolts = (0..30).any(|_| play.watch(|play| play.city(theirs).resistance > 0) == [true]);
    assert_eq!((revolts, play.health(ai(), "guard"), play.health(ai(), "worker")), (true, vec![38, 38], vec![75]));
}

#[test]
fn home_ground_is_the_tile_fought_over_wherever_the_attacker_stands() {
    let scene = scene(WINS).with("BUILDING_HALL.iDomesticGreatGeneralRateModifier=100");
    let start = scene.units(human(), "STRIKER:1").units(ai(), "GUARD:1").start();
    let points = |from: Option<PlayerId>, at: Option<PlayerId>| {
        let mut play = start.fork();
        let is_of = |play: &Play, tile, owner| play.is_open(tile) && play.truth(tile).owner == owner;
        let target = play.go(play.first(ai(), "guard"), |play, tile| {
            is_of(play, tile, at) && play.view(ai()).grid().neighbours(tile).any(|near| is_of(play, near, from))
        });
        let striker = play.first(human(), "striker");
        play.go(striker, |play, tile| play.distance(tile, target) == 1 && is_of(play, tile, from));
        play.attack(striker, target);
        play.player(human()).combat_experience
    };
    assert_eq!([points(Some(human()), None), points(None, Some(human()))], [4, 8]);
}

#[test]
fn a_general_mostly_appears_in_the_city_that_ranks_higher() {
    let rules = "define.GREAT_GENERALS_THRESHOLD=4 define.GREAT_GENERALS_THRESHOLD_INCREASE=0 \
                 define.GREAT_GENERALS_THRESHOLD_INCREASE_TEAM=0 yield.iMinCity=1 BUILDING_HALL.YieldChanges=-1,-1,-1";
    let mut play = scene(rules).with(WINS).units(human(), "SETTLER:2,STRIKER:1").units(ai(), "GUARD:17").start();
    let second = play.found_where(human(), |_, _| true);
    for _ in 0..16 {
        play.game.end_turn();
        play.wait(1);
        play.attack(play.first(human(), "striker"), play.capital(ai()).tile);
    }
    let generals = play.units(human(), "great_general");
    let in_second = generals.iter().filter(|&&it| play.unit(it).tile == play.city(second).tile).count();
    // Three ranks ahead, it loses only to one of the four pairs of rolls.
    assert!(generals.len() == 16 && (9..16).contains(&in_second), "{in_second} of {}", generals.len());
}
