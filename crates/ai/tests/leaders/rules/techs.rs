//! The price of a tech, and the refusals that no field of a leader sets.

use crate::prelude::*;

#[test]
fn a_human_pays_the_whole_value_and_an_ai_two_thirds() {
    // One of the buyer's two rivals knows it: 100 x 3/2 + 50/2 = 175, down to 170, at 2 points a coin.
    for (buyer, least) in [(human(), 85), (third(), 57)] {
        let mut play = setup().knows(ai(), "POETRY").start();
        let poetry = play.tech_item("poetry");
        let answers = [least - 1, least].map(|gold| play.ask(buyer, Deal::swap([Item::Gold(gold)], [poetry])));
        assert_eq!(answers, [Err(Grounds::NotEnough), Ok(())]);
        assert!(play.knows(buyer, "poetry"));
    }
}

#[test]
fn two_ais_swap_techs_by_themselves() {
    let setup = setup().knows(ai(), "POETRY").knows(third(), "RIDDLES");
    let mut play = setup.leader(ai(), "ContactRands.CONTACT_TRADE_TECH=1").start();
    assert!(play.let_ai_play(1).knows(ai(), "riddles") && play.knows(third(), "poetry"));
}

#[test]
fn a_friend_is_sold_a_monopoly_but_not_the_tech_of_a_wonder_under_way() {
    let setup = setup().knows(ai(), "DRILL").with("BUILDING_MARVEL.PrereqTech=TECH_DRILL");
    let answer = |regard: i32, order| {
        let mut play =
            setup.clone().leader(ai(), &format!("iTechTradeKnownPercent=100 iBaseAttitude={regard}")).start();
        play.produce(play.capital(ai()).id, order);
        play.ask(human(), purchase(play.tech_item("drill")))
    };
    let answers = [answer(5, "tower"), answer(20, "tower"), answer(20, "marvel")];
    assert_eq!(answers, [Err(Grounds::Monopoly), Ok(()), Err(Grounds::Building)]);
}

#[test]
fn a_tech_from_a_deal_is_passed_on_only_next_turn_and_never_without_brokering() {
    let passes_on = |setup: Setup| {
        let mut play = setup.knows(ai(), "POETRY").start();
        let poetry = play.tech_item("poetry");
        play.agree(human(), ai(), purchase(poetry));
        [0, 1].map(|turns| play.wait(turns).propose(human(), third(), gift(poetry)).is_ok())
    };
    assert_eq!(passes_on(setup()), [false, true]);
    assert_eq!(passes_on(setup().option(GameOption::NoTechBrokering)), [false, false]);
}
