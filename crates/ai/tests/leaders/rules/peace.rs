//! The ways out of a war, but for capitulation.

use crate::prelude::*;

#[test]
fn a_treaty_bars_war_for_ten_turns_and_a_ceasefire_does_not() {
    for (treaty, expected) in [(Treaty::Peace, [false, false, true]), (Treaty::Ceasefire, [true; 3])] {
        let mut play = setup().start();
        play.declare(human(), ai()).sign(human(), ai(), treaty);
        let war = Command::DeclareWar(ai());
        assert_eq!([0, 9, 1].map(|turns| play.wait(turns).view(human()).check(&war).is_ok()), expected);
        assert_eq!(play.game.chronicle().wars[0].end, Some(5));
    }
}

#[test]
fn a_leader_that_chose_the_war_is_silent_twice_as_long() {
    let mut play = setup().leader(ai(), "iRefuseToTalkWarThreshold=5").start();
    play.declare(ai(), human());
    let answers = [9, 1].map(|turns| play.wait(turns).ask(human(), Deal::treaty(Treaty::Ceasefire)).err());
    assert_eq!(answers[0], Some(Grounds::Silent));
    assert_ne!(answers[1], Some(Grounds::Silent));
}

#[test]
fn the_side_that_wants_peace_more_pays_the_gap() {
    // 108 x 3010/4010 and 108 x 1010/4010, down to 80 and 20: a gap of 30 gold.
    let peace = |give, get| Deal { treaty: Some(Treaty::Peace), ..Deal::swap(give, get) };
    let mut play = setup().power(ai(), 3000).start();
    play.declare(human(), ai());
    assert_eq!([29, 30].map(|gold| play.ask(human(), peace(Some(Item::Gold(gold)), None)).is_ok()), [false, true]);
    let mut play = setup().power(human(), 3000).leader(ai(), "iMaxGoldTradePercent=1000").start();
    play.declare(human(), ai());
    assert_eq!([31, 30].map(|gold| play.ask(human(), peace(None, Some(Item::Gold(gold)))).is_ok()), [false, true]);
    assert_eq!((play.player(human()).gold, play.at_war(human(), ai())), (10_030, false));
}

#[test]
fn after_ten_turns_a_weak_ai_buys_peace_from_a_strong_one() {
    let setup = setup().power(third(), 3000);
    let mut play = setup.leader(ai(), "ContactRands.CONTACT_PEACE_TREATY=1 iMaxGoldTradePercent=1000").start();
    assert!(play.declare(third(), ai()).wait(10).let_ai_play(1).at_war(ai(), third()));
    assert!(!play.let_ai_play(2).at_war(ai(), third()));
    assert!(play.player(third()).gold > 10_000);
}

#[test]
fn a_stale_war_between_ais_ends_with_no_talk_and_no_treaty() {
    let setup = setup().leader(ai(), "iMakePeaceRand=1").leader(third(), "iRefuseToTalkWarThreshold=100");
    let mut play = setup.start();
    assert!(play.declare(ai(), third()).wait(30).let_ai_play(1).at_war(ai(), third()));
    assert!(!play.let_ai_play(1).at_war(ai(), third()));
    assert_eq!(play.view(ai()).check(&Command::DeclareWar(third())), Ok(()));
}

#[test]
fn a_dogpile_ends_early_once_its_victim_has_no_other_enemy() {
    let mut play = setup().leader(ai(), "iMakePeaceRand=1").start();
    assert!(play.declare(human(), third()).declare(ai(), third()).wait(21).let_ai_play(1).at_war(ai(), third()));
    assert!(!play.sign(human(), third(), Treaty::Peace).let_ai_play(1).at_war(ai(), third()));
}

#[test]
fn peace_between_two_ais_can_be_bought() {
    let mut play = setup().start();
    let peace = Item::PeaceWith(third());
    assert_eq!(
        play.declare(ai(), third()).ask(human(), Deal::swap([Item::Gold(10)], [peace])),
        Err(Grounds::NotEnough)
    );
    assert!(play.sells(peace) && !play.at_war(ai(), third()));
    assert!(play.send(third(), Command::DeclareWar(ai())).is_err());
}

#[test]
fn peace_is_not_brokered_with_a_human_nor_by_the_loser_nor_by_one_far_larger_than_the_asker() {
    let answer =
        |setup: Setup, asker, enemy| setup.start().declare(enemy, ai()).ask(asker, purchase(Item::PeaceWith(enemy)));
    assert_eq!(answer(setup(), third(), human()), Err(Grounds::AskThem));
    assert_eq!(answer(setup().power(third(), 5000), human(), third()), Err(Grounds::AskThem));
    let vast = setup().cities(ai(), 9).leader(ai(), "Traits=TRAIT_BARDIC").with("TRAIT_BARDIC.CommerceChanges=0,0,30");
    assert_eq!(answer(vast, human(), third()), Err(Grounds::Victory));
}
