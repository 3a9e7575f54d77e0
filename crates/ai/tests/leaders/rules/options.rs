//! The game options that switch war, trade and personalities.

use crate::prelude::*;

#[test]
fn always_peace_bars_every_war_and_plan() {
    let setup = setup().leader(ai(), "iMaxWarRand=1 iMaxWarDistantPowerRatio=100");
    let mut play = setup.option(GameOption::AlwaysPeace).start();
    assert_eq!(play.send(human(), Command::DeclareWar(ai())), Err(Refusal("the game has no wars")));
    assert!(play.propose(human(), ai(), purchase(Item::WarOn(third()))).is_err());
    assert_eq!(play.war_plan(6), None);
}

#[test]
fn always_war_sets_each_ai_against_the_human_for_good() {
    let mut play = setup().option(GameOption::AlwaysWar).start();
    assert!(play.at_war(human(), ai()) && play.at_war(human(), third()) && !play.at_war(ai(), third()));
    assert_eq!(play.propose(human(), ai(), Deal::treaty(Treaty::Peace)), Err(Refusal("this war cannot end")));
}

#[test]
fn aggressive_ai_counts_its_power_a_third_higher() {
    let setup = setup().leader(ai(), "iMaxWarRand=1 iMaxWarDistantPowerRatio=55");
    let plans = |setup: Setup| setup.start().war_plan(6).is_some();
    assert_eq!([plans(setup.clone()), plans(setup.option(GameOption::AggressiveAi))], [false, true]);
}

#[test]
fn no_tech_trading_bars_even_a_gift() {
    let mut play = setup().knows(human(), "POETRY").option(GameOption::NoTechTrading).start();
    let gift = gift(play.tech_item("poetry"));
    assert_eq!(play.propose(human(), ai(), gift), Err(Refusal("that tech cannot be traded")));
}

#[test]
fn random_personalities_gives_another_leaders_answers_and_keeps_the_face() {
    let setup = setup().with("leader.MapRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    let setup = setup.leader(ai(), "MapRefuseAttitudeThreshold=NONE");
    assert!(setup.start().sells(Item::Map));
    let drawn = [1, 2, 3].map(|seed| {
        let mut play = setup.clone().option(GameOption::RandomPersonalities).seed(seed).start();
        let Player { leader, personality, .. } = *play.player(ai());
        assert_eq!(leader, play.rules.leaders.find("LEADER_AI").unwrap());
        assert_eq!(play.sells(Item::Map), personality == leader);
        personality
    });
    assert!(drawn.iter().any(|&it| it != drawn[0]), "the seed decides the draw");
}

#[test]
fn under_random_personalities_the_threshold_for_demands_moves_too() {
    let bullies = "leader.ContactRands= leader.DemandTributeAttitudeThreshold=ATTITUDE_FRIENDLY";
    let setup = setup().with(bullies).leader(human(), "DemandTributeAttitudeThreshold=NONE").power(ai(), 1200);
    let demands = |setup: Setup| setup.players(2).start().contacts(Contact::DemandTribute, 1);
    assert_eq!(demands(setup.clone()), 0);
    // Now and then the human draws its own.
    assert!((1..=3).any(|seed| demands(setup.clone().option(GameOption::RandomPersonalities).seed(seed)) == 1));
}
