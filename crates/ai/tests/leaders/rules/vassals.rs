//! Peace vassals and capitulation, what master and vassal owe each other, and breaking free.

use crate::prelude::*;

impl Play {
    #[track_caller]
    fn submit(&mut self, vassal: PlayerId, master: PlayerId) -> &mut Self {
        self.agree(vassal, master, gift(Item::Vassalage))
    }
}

#[test]
fn a_weak_ai_offers_itself_to_a_strong_and_large_one() {
    let master = |setup: Setup| setup.start().let_ai_play(1).master_of(ai());
    assert_eq!(master(setup().overlord(third())), Some(third()));
    assert_eq!(master(setup().overlord(third()).cities(third(), 1)), None);
    assert_eq!(master(setup().overlord(third()).power(third(), 2000)), None);
    assert_eq!(master(setup().overlord(third()).with("TECH_ENVOYS.bVassalTrading=0")), None);
    assert_eq!(master(setup().overlord(third()).option(GameOption::NoVassalStates)), None);
}

#[test]
fn a_human_is_never_an_ais_vassal() {
    let refusal = Refusal("a human is never an AI's vassal");
    assert_eq!(setup().start().propose(human(), ai(), gift(Item::Vassalage)), Err(refusal));
}

#[test]
fn a_master_takes_on_a_peace_vassals_wars_and_ends_a_capitulated_ones() {
    let wars_with_third = |play: &Play| [human(), ai()].map(|player| play.at_war(player, third()));
    assert_eq!(wars_with_third(setup().start().declare(third(), ai()).submit(ai(), human())), [true, true]);
    let mut play = setup().start();
    play.declare(third(), ai()).declare(human(), ai()).agree(human(), ai(), capitulation());
    assert_eq!((wars_with_third(&play), play.master_of(ai())), ([false, false], Some(human())));
}

#[test]
fn a_vassal_follows_its_master_in_war_and_peace_and_frees_its_own_vassals() {
    let mut play = setup().players(4).start();
    play.submit(fourth(), ai()).submit(ai(), human());
    assert_eq!(play.master_of(fourth()), None);
    assert_eq!(play.send(ai(), Command::DeclareWar(third())), Err(Refusal("a vassal starts no war")));
    assert!(play.declare(third(), ai()).at_war(human(), third()));
    assert_eq!(play.propose(ai(), third(), Deal::treaty(Treaty::Peace)), Err(Refusal("a vassal makes no peace")));
    assert!(!play.sign(human(), third(), Treaty::Peace).at_war(ai(), third()));
    assert!(play.wait(10).declare(human(), third()).at_war(ai(), third()));
}

#[test]
fn a_leader_will_not_submit_into_a_war_that_its_treaty_bars() {
    let setup = setup().overlord(human()).leader(ai(), "DeclareWarThemRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    let mut play = setup.start();
    play.declare(ai(), third()).sign(ai(), third(), Treaty::Peace).declare(human(), third());
    assert_eq!(play.ask(human(), purchase(Item::Vassalage)), Err(Grounds::Vassal));
    assert!(play.wait(10).sells(Item::Vassalage));
}

#[test]
fn an_ai_with_a_war_of_its_own_takes_no_vassal_that_brings_another() {
    let setup = setup().players(4).leader(ai(), "DeclareWarThemRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    let answer = |play: &mut Play| play.declare(human(), third()).ask(third(), gift(Item::Vassalage));
    assert_eq!(answer(&mut setup.start()), Ok(()));
    assert_eq!(answer(setup.start().declare(fourth(), ai())), Err(Grounds::TooManyWars));
}

#[test]
fn a_leader_capitulates_by_itself_once_it_has_lost_four_cities() {
    let offers_after = |losses| {
        let setup = setup().players(2).power(human(), 10_000).units(human(), "SETTLER:5,STRIKER:1").cities(ai(), 5);
        let mut play = setup.start();
        play.declare(human(), ai());
        for _ in 0..losses {
            play.storm(human(), play.location(ai()).tile);
        }
        play.wait(11).offers_to(human(), 1).into_iter().map(|offer| offer.deal).collect::<Vec<_>>()
    };
    assert_eq!([offers_after(3), offers_after(4)], [vec![], vec![capitulation().reversed()]]);
}

#[test]
fn a_master_gives_one_tech_a_turn_and_a_spare_resource_and_takes_one_that_it_lacks() {
    let setup = setup().knows(ai(), "POETRY RIDDLES DRILL").leader(ai(), "iTechTradeKnownPercent=100");
    let mut play = setup.supplies(ai(), "AMBER").supplies(third(), "MUSK").start();
    play.submit(third(), ai());
    let techs = |play: &Play| ["poetry", "riddles"].into_iter().filter(|tech| play.knows(third(), tech)).count();
    assert_eq!([(); 3].map(|()| techs(play.let_ai_play(1))), [1, 2, 2]);
    assert!(!play.knows(third(), "drill"), "it keeps a tech that too few know");
    let has = |player, name| play.player(player).available(play.rules.bonuses.find(name).unwrap());
    assert_eq!([has(third(), "amber"), has(ai(), "musk")], [1, 1]);
}

#[test]
fn a_vassal_refuses_its_master_no_tech_but_wants_its_price() {
    let setup = setup().knows(ai(), "POETRY").leader(ai(), "TechRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    let mut play = setup.start();
    let poetry = play.tech_item("poetry");
    play.submit(ai(), human());
    assert_eq!(play.ask(human(), Deal::swap([Item::Gold(10)], [poetry])), Err(Grounds::NotEnough));
    assert!(play.sells(poetry));
}

#[test]
fn a_sullen_vassal_refuses_a_dear_tribute_and_that_means_war() {
    let demand = |threshold: &str, master_power| {
        let setup = setup().supplies(ai(), "AMBER").power(human(), master_power);
        let mut play = setup.leader(ai(), &format!("VassalRefuseAttitudeThreshold={threshold}")).start();
        let amber = play.resource("amber");
        let answer = play.submit(ai(), human()).ask(human(), request(amber));
        (answer.is_ok(), play.at_war(human(), ai()), play.master_of(ai()))
    };
    assert_eq!(demand("ATTITUDE_FRIENDLY", 500), (false, true, None));
    assert_eq!(demand("ATTITUDE_FRIENDLY", 5000), (true, false, Some(human())));
    assert_eq!(demand("ATTITUDE_FURIOUS", 500), (true, false, Some(human())));
}

#[test]
fn a_peace_vassal_may_leave_after_ten_turns_and_a_master_never_frees_it() {
    let mut play = setup().overlord(human()).start();
    assert_eq!(play.submit(ai(), human()).wait(9).revolt(ai()), Err(Refusal("it is too soon to cancel")));
    assert_eq!(play.revolt(human()), Err(Refusal("a master cannot free its vassal")));
    assert_eq!((play.revolt(ai()), play.master_of(ai())), (Ok(()), None));
}

#[test]
fn a_capitulated_vassal_must_grow_to_half_its_master_or_lose_half_its_land() {
    let revolts = |cities, given_away| {
        let mut play = setup().cities(human(), 7).cities(ai(), cities).start();
        play.declare(human(), ai()).agree(human(), ai(), capitulation());
        for _ in 0..given_away {
            play.agree(ai(), third(), gift(Item::City(play.location(ai()).id)));
        }
        play.wait(10).revolt(ai()).is_ok()
    };
    assert_eq!([revolts(3, 0), revolts(7, 0), revolts(3, 2)], [false, true, true]);
}

#[test]
fn after_twenty_turns_a_vassal_leaves_an_ai_that_it_would_now_refuse_but_never_a_human() {
    let stays = |setup: Setup, master, turns| {
        setup.start().submit(ai(), master).wait(turns).let_ai_play(3).master_of(ai()).is_some()
    };
    assert_eq!([stays(setup(), third(), 16), stays(setup(), third(), 20)], [true, false]);
    assert!(stays(setup().overlord(third()), third(), 20) && stays(setup(), human(), 20));
}
