//! Asking for something free, and the words that come with it.

use crate::prelude::*;

fn generous() -> Setup {
    setup().leader(ai(), "iMaxGoldTradePercent=10000")
}

fn asks(setup: &Setup, gold: i32) -> Result<(), Grounds> {
    let mut play = setup.start();
    assert_eq!(play.player(ai()).relations[human()].met_turns, 4);
    play.ask(human(), request(Item::Gold(gold)))
}

#[test]
fn a_request_is_granted_below_a_limit_that_follows_power() {
    // In gold, (4 turns met + 50) x (the asker's power + 100) / (its own + 100).
    for (power, limit) in [(1000, 54), (2100, 108)] {
        let setup = generous().power(human(), power);
        assert_eq!([asks(&setup, limit - 1), asks(&setup, limit)], [Ok(()), Err(Grounds::TooMuch)]);
    }
}

#[test]
fn a_much_stronger_leader_grants_a_plea_but_no_demand() {
    let setup = generous().power(ai(), 1400);
    assert_eq!(asks(&setup, 10), Err(Grounds::WeAreStrong));
    assert_eq!(asks(&setup.leader(ai(), "iBaseAttitude=5"), 10), Ok(()));
}

#[test]
fn any_request_bars_the_next_and_only_a_demand_is_resented() {
    for (regard, demands) in [(0, 2), (5, 0)] {
        let mut play = generous().leader(ai(), &format!("iBaseAttitude={regard}")).start();
        let answers = [500, 10].map(|gold| play.ask(human(), request(Item::Gold(gold))));
        assert_eq!(answers, [Err(Grounds::TooMuch), Err(Grounds::AskedRecently)]);
        assert_eq!(play.player(ai()).relations[human()].memories[Memory::MadeDemand], demands);
    }
}

fn bully() -> Setup {
    let setup = setup().leader(human(), "DemandTributeAttitudeThreshold=ATTITUDE_CAUTIOUS");
    setup.leader(ai(), "ContactRands.CONTACT_DEMAND_TRIBUTE=1").power(ai(), 1200)
}

#[test]
fn meeting_a_demand_brings_a_treaty_of_ten_turns() {
    let mut by_human = generous().start();
    by_human.ask(human(), request(Item::Gold(10))).unwrap();
    let mut by_ai = bully().start();
    by_ai.watch_ai(1, |play| _ = play.reply(human(), true));
    for mut play in [by_human, by_ai] {
        assert_eq!(play.wait(9).send(human(), Command::DeclareWar(ai())), Err(Refusal("a peace treaty is in force")));
        assert!(play.wait(1).declare(human(), ai()).at_war(human(), ai()));
    }
}

#[test]
fn an_ai_demands_only_of_a_weaker_human() {
    let demands = |setup: Setup, of| setup.start().offers_to(of, 1).len();
    let setup = bully().leader(third(), "DemandTributeAttitudeThreshold=ATTITUDE_FRIENDLY");
    assert_eq!([human(), third()].map(|of| demands(setup.clone(), of)), [1, 0]);
    assert_eq!(demands(setup.power(human(), 1300), human()), 0);
}

#[test]
fn an_ai_brings_a_human_one_matter_a_turn() {
    let setup = setup().leader(ai(), "ContactRands.CONTACT_OPEN_BORDERS=1 ContactRands.CONTACT_DEFENSIVE_PACT=1");
    assert_eq!([human(), third()].map(|to| setup.start().offers_to(to, 1).len()), [1, 2]);
}

#[test]
fn a_stronger_leader_below_pleased_sometimes_boasts_of_a_unit_that_it_could_train() {
    let boasts = |power, regard: i32| {
        let setup = setup().power(ai(), power).with("unit.iCost=-1 UNIT_STRIKER.iCost=40");
        let mut play =
            setup.leader(ai(), &format!("iBaseAttitude={regard} ContactRands.CONTACT_OPEN_BORDERS=1")).start();
        let boast = Greeting::Boast(play.rules.units.find("striker").unwrap());
        play.offers_to(human(), 60).iter().filter(|offer| offer.greeting == boast).count()
    };
    assert!((6..=26).contains(&boasts(2000, 0)), "about one greeting in four");
    assert_eq!([boasts(500, 0), boasts(2000, 5)], [0, 0]);
}
