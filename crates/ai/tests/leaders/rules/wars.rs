//! Who is drawn into a war, and who can be hired for one.

use crate::prelude::*;

#[test]
fn war_cancels_the_deals_between_the_two() {
    let mut play = setup().start();
    play.sign(human(), ai(), Treaty::OpenBorders).agree(human(), ai(), gift(Item::GoldPerTurn(5)));
    play.sign(human(), third(), Treaty::OpenBorders).declare(human(), ai());
    assert_eq!([human(), ai()].map(|player| play.view(player).agreements().count()), [1, 0]);
    assert_eq!(play.player(ai()).deal_gold, 0);
}

#[test]
fn the_victims_pact_joins_the_war_the_attackers_does_not_and_both_end() {
    let mut play = setup().players(4).start();
    play.sign(human(), fourth(), Treaty::Pact).sign(ai(), third(), Treaty::Pact).declare(human(), ai());
    assert_eq!([play.at_war(third(), human()), play.at_war(fourth(), ai())], [true, false]);
    assert!(play.game.seats().all(|player| player.pacts.is_empty()));
    assert_eq!(play.game.chronicle().wars[0].brought_in, PlayerSet::of(third()));
}

#[test]
fn a_partner_that_is_drawn_in_brings_no_pact_of_its_own_and_loses_it() {
    let mut play = setup().players(4).start();
    play.sign(ai(), third(), Treaty::Pact).sign(third(), fourth(), Treaty::Pact).declare(human(), ai());
    assert!(!play.at_war(fourth(), human()) && play.player(fourth()).pacts.is_empty());
}

#[test]
fn a_cancelled_pact_binds_nobody_and_none_is_signed_in_a_war() {
    let mut play = setup().start();
    play.sign(ai(), third(), Treaty::Pact).wait(10).cancel(third()).unwrap();
    assert!(!play.declare(human(), ai()).at_war(third(), human()));
    let refusal = Refusal("a pact needs two free players at peace");
    assert_eq!(play.propose(ai(), third(), Deal::treaty(Treaty::Pact)), Err(refusal));
}

#[test]
fn a_pact_deters_a_war() {
    let setup = setup().leader(ai(), "iMaxWarRand=1 iMaxWarDistantPowerRatio=100");
    assert!(setup.start().war_plan(6).is_some());
    assert_eq!(setup.start().sign(human(), third(), Treaty::Pact).war_plan(6), None);
}

#[test]
fn a_planned_war_is_declared_by_an_army_at_the_border() {
    let setup = setup().players(2).units(ai(), "SETTLER:1,STRIKER:40").with("UNIT_STRIKER.bRivalTerritory=0");
    let mut play = setup.leader(ai(), "iMaxWarRand=1 iMaxWarDistantPowerRatio=100").cities(human(), 5).start();
    let wars = &play.let_ai_play(30).game.chronicle().wars;
    assert_eq!(wars.first().map(|war| (war.attacker, war.defender, war.kind)), Some((ai(), human(), WarKind::Total)));
}

fn mercenary() -> Setup {
    setup().players(4).power(ai(), 1200).leader(ai(), "DeclareWarThemRefuseAttitudeThreshold=ATTITUDE_FRIENDLY")
}

#[test]
fn a_war_is_hired_at_its_price_and_the_target_blames_both() {
    let mut play = mercenary().start();
    let job = Item::WarOn(third());
    let price = play.view(human()).rival(ai()).unwrap().us().values(job) / 2;
    let answers = [price - 1, price].map(|gold| play.ask(human(), Deal::swap([Item::Gold(gold)], [job])));
    assert_eq!((answers, play.at_war(ai(), third())), ([Err(Grounds::NotEnough), Ok(())], true));
    let memories = |of| play.player(third()).relations[of].memories;
    assert_eq!([memories(ai())[Memory::DeclaredWar], memories(human())[Memory::HiredWarAlly]], [1, 1]);
}

#[test]
fn a_leader_is_not_hired_against_the_stronger_nor_while_it_has_a_war_or_a_plan() {
    let hires = |play: &mut Play| play.ask(human(), purchase(Item::WarOn(third())));
    let strong_target = mercenary().power(third(), 1300);
    assert_eq!(hires(&mut strong_target.start()), Err(Grounds::TheyAreStrong));
    assert_eq!(hires(strong_target.start().declare(human(), third())), Ok(()));
    assert_eq!(hires(mercenary().start().declare(ai(), fourth())), Err(Grounds::TooManyWars));
    let mut play = mercenary().start();
    let plan = WarPlan { victim: fourth(), kind: WarKind::Total, reason: Reason::default() };
    play.send(ai(), Command::Intend(Intent { plan: Some(plan), ..Intent::default() })).unwrap();
    assert_eq!(hires(&mut play), Err(Grounds::TooManyWars));
}
