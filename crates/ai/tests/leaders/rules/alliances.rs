//! Permanent alliances.

use crate::prelude::*;

fn allowed() -> Setup {
    setup().players(4).option(GameOption::PermanentAlliances)
}

#[test]
fn an_alliance_needs_the_option_and_the_tech() {
    let proposes = |setup: Setup| setup.start().propose(human(), ai(), Deal::treaty(Treaty::Alliance)).is_ok();
    let setups = [allowed(), setup(), allowed().with("TECH_ENVOYS.bPermanentAllianceTrading=0")];
    assert_eq!(setups.map(proposes), [true, false, false]);
}

#[test]
fn allies_need_forty_turns_together_and_at_most_half_the_worlds_power() {
    let answer = |power, turns| {
        let mut play = allowed().power(human(), power).start();
        play.sign(human(), ai(), Treaty::Pact).wait(turns).ask(human(), Deal::treaty(Treaty::Alliance))
    };
    let answers = [answer(1000, 39), answer(1000, 40), answer(1100, 40)];
    assert_eq!(answers, [Err(Grounds::NotAllied), Ok(()), Err(Grounds::YouAreStrong)]);
}

#[test]
fn allies_share_techs_and_wars_and_never_fight() {
    let mut play = allowed().knows(ai(), "POETRY").start();
    play.declare(ai(), third()).sign(human(), ai(), Treaty::Alliance);
    assert!(play.knows(human(), "poetry") && play.at_war(human(), third()));
    assert!(play.declare(fourth(), human()).at_war(ai(), fourth()));
    assert_eq!(play.send(human(), Command::DeclareWar(ai())), Err(Refusal("that is an ally or a vassal")));
    assert!(!play.sign(human(), third(), Treaty::Peace).at_war(ai(), third()));
}

#[test]
fn a_leader_would_rather_be_an_ally_than_a_vassal() {
    let setup = allowed().overlord(third()).power(fourth(), 20_000);
    let mut play = setup.leader(ai(), "ContactRands.CONTACT_PERMANENT_ALLIANCE=1").start();
    play.sign(ai(), third(), Treaty::Pact).wait(40).let_ai_play(1);
    assert_eq!((play.player(ai()).teammates.iter().collect(), play.master_of(ai())), (vec![third()], None));
}
