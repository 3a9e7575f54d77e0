//! Each kind of deal, what it hands over, and how it ends.

use crate::prelude::*;

fn gold(play: &Play) -> [i32; 2] {
    [human(), ai()].map(|player| play.player(player).gold)
}

fn amber(play: &Play) -> [i32; 2] {
    [human(), ai()].map(|player| play.player(player).available(play.rules.bonuses.find("amber").unwrap()))
}

#[test]
fn a_deal_changes_nothing_until_it_is_accepted_and_lapses_unanswered() {
    let mut play = setup().start();
    play.propose(human(), ai(), gift(Item::Gold(30))).unwrap();
    assert_eq!(gold(play.reply(ai(), false)), [10_000, 10_000]);
    play.propose(human(), ai(), gift(Item::Gold(30))).unwrap();
    assert_eq!((gold(play.wait(1)), play.game.awaited().len()), ([10_000, 10_000], 0));
    assert_eq!(gold(play.agree(human(), ai(), gift(Item::Gold(30)))), [9970, 10_030]);
}

#[test]
fn the_rules_bar_deals_that_cannot_be_kept() {
    let mut play = setup().start();
    let capital = play.capital(human()).id;
    let amber = play.resource("amber");
    let poetry = play.tech_item("poetry");
    for (deal, refusal) in [
        (Deal::default(), "the deal is empty"),
        (gift(Item::Gold(10_001)), "the player has no such sum to give"),
        (gift(Item::Gold(-5)), "the player has no such sum to give"),
        (gift(amber), "the player has none of that resource to give"),
        (gift(poetry), "that tech cannot be traded"),
        (gift(Item::City(capital)), "only a city other than the capital can be given"),
        (Deal::swap([Item::Gold(1), Item::Gold(2)], []), "an item is in the deal twice"),
        (Deal::swap([], [Item::GoldPerTurn(1), Item::GoldPerTurn(2)]), "an item is in the deal twice"),
        (request(Item::Embargo(third())), "they have nothing to cancel"),
        (Deal::treaty(Treaty::Peace), "enemies can only make peace, and only enemies can"),
    ] {
        assert_eq!(play.propose(human(), ai(), deal.clone()), Err(Refusal(refusal)), "{deal:?}");
    }
}

#[test]
fn each_kind_of_deal_needs_its_tech_on_one_side() {
    for (ability, deal) in [
        ("bGoldTrading", gift(Item::Gold(1))),
        ("bMapTrading", gift(Item::Map)),
        ("bOpenBordersTrading", Deal::treaty(Treaty::OpenBorders)),
        ("bDefensivePactTrading", Deal::treaty(Treaty::Pact)),
    ] {
        let moved = format!("TECH_ENVOYS.{ability}=0 TECH_POETRY.{ability}=1");
        let mut play = setup().with(&moved).knows(third(), "POETRY").start();
        assert_eq!([ai(), third()].map(|to| play.propose(human(), to, deal.clone()).is_ok()), [false, true]);
    }
}

#[test]
fn gold_a_turn_runs_for_ten_turns_before_it_can_be_cancelled() {
    let mut play = setup().start();
    play.agree(human(), ai(), gift(Item::GoldPerTurn(7)));
    assert_eq!(play.wait(9).cancel(human()), Err(Refusal("it is too soon to cancel")));
    play.wait(1).cancel(human()).unwrap();
    assert_eq!(gold(play.wait(3)), [9930, 10_070]);
}

#[test]
fn a_resource_passes_until_the_deal_is_cancelled_and_cannot_be_passed_on() {
    let mut play = setup().supplies(human(), "AMBER").start();
    let item = play.resource("amber");
    assert_eq!(amber(play.agree(human(), ai(), gift(item)).wait(10)), [1, 1]);
    assert!(play.capital(ai()).bonuses.contains(play.rules.bonuses.find("amber").unwrap()));
    assert!(play.propose(ai(), third(), gift(item)).is_err());
    play.cancel(ai()).unwrap();
    assert_eq!(amber(&play), [2, 0]);
}

#[test]
fn a_resource_needs_a_route_and_its_deal_ends_with_the_supply() {
    let setup = setup().supplies(human(), "AMBER").cities(human(), 2).units(third(), "SETTLER:1,STRIKER:1");
    let mut play = setup.clone().with("TECH_ENVOYS.TerrainTrades=").start();
    let item = play.resource("amber");
    let capital = play.capital(human()).tile;
    assert_eq!(play.propose(human(), ai(), gift(item)), Err(Refusal("no route joins the two capitals")));
    let mut play = setup.start();
    play.agree(human(), ai(), gift(item)).declare(third(), human()).storm(third(), capital).wait(1);
    assert_eq!((amber(&play), play.view(ai()).agreements().count()), ([0, 0], 0));
}

#[test]
fn a_map_a_city_a_civic_and_a_religion_can_each_be_given() {
    let setup = setup().civ(ai(), "FreeTechs=TECH_ENVOYS").cities(human(), 2).runs_council(human());
    let mut play = setup.knows(human(), "SUN").start();
    let city = play.location(human()).id;
    let council = play.council();
    let sun = play.religion("sun");
    let has = |play: &Play| {
        let view = play.view(ai());
        let ai = play.player(ai());
        let runs_council = ai.civics.values().any(|&civic| civic == Some(council));
        [
            view.revealed().len() == view.grid().tiles().len(),
            ai.cities.contains(&city),
            runs_council,
            ai.state_religion() == Some(sun),
        ]
    };
    assert_eq!(has(play.agree(human(), ai(), gift(Item::Map))), [true, false, false, false]);
    assert_eq!(has(play.agree(human(), ai(), gift(Item::City(city)))), [true, true, false, false]);
    play.convert(&[(human(), "sun")]);
    assert_eq!(has(play.agree(human(), ai(), purchase(Item::Civic(council))).wait(1)), [true, true, true, false]);
    assert_eq!(has(play.agree(human(), ai(), purchase(Item::Religion(sun)))), [true; 4]);
}

#[test]
fn open_borders_admit_units_until_cancelled_and_are_then_refused_for_a_while() {
    let mut play = setup().with("UNIT_STRIKER.bRivalTerritory=0").units(human(), "SETTLER:1,STRIKER:1").start();
    let striker = play.first(human(), "striker");
    let capital = play.capital(ai()).tile;
    play.sign(human(), ai(), Treaty::OpenBorders).visit(striker, capital);
    assert_eq!(play.owner(play.unit(striker).tile), Some(ai()));
    play.wait(10).cancel(human()).unwrap();
    assert_ne!(play.owner(play.unit(striker).tile), Some(ai()));
    assert_eq!(play.ask(human(), Deal::treaty(Treaty::OpenBorders)), Err(Grounds::RecentCancel));
}

#[test]
fn an_embargo_ends_the_deals_and_its_victim_stops_talking() {
    let mut play = setup().start();
    play.sign(ai(), third(), Treaty::OpenBorders).wait(10).agree(human(), third(), purchase(Item::Embargo(ai())));
    assert_eq!(play.view(ai()).agreements().count(), 0);
    assert_eq!(play.ask(third(), purchase(Item::Map)), Err(Grounds::Silent));
}

#[test]
fn a_worst_enemy_is_refused_everything_and_gold_cannot_buy_gold() {
    let mut play = setup().leader(ai(), "iBaseAttitude=-5 iMaxGoldTradePercent=1000").knows(ai(), "POETRY").start();
    for deal in [purchase(Item::Map), purchase(play.tech_item("poetry")), Deal::treaty(Treaty::OpenBorders)] {
        assert_eq!(play.ask(human(), deal), Err(Grounds::WorstEnemy));
    }
    assert_eq!(play.ask(human(), purchase(Item::Gold(10))), Err(Grounds::Joking));
    assert_eq!(play.ask(human(), gift(Item::Gold(10))), Ok(()));
}

#[test]
fn gifts_win_favour_and_gifts_to_a_worst_enemy_lose_it() {
    let attitude_after_gift_to = |receiver| {
        let mut play = setup().leader(third(), "iBasePeaceWeight=50").start();
        play.agree(human(), receiver, gift(FORTUNE)).game.team_attitude(ai(), human())
    };
    assert_eq!([ai(), third()].map(attitude_after_gift_to), [Attitude::Pleased, Attitude::Annoyed]);
}

/// Whether the deal still runs once the AI has had turns enough to review it.
fn keeps(play: &mut Play) -> bool {
    play.let_ai_play(3).view(ai()).agreements().count() == 1
}

#[test]
fn after_twenty_turns_an_ai_drops_a_treaty_that_it_would_refuse_an_ai_but_not_a_human() {
    let setup = setup().leader(ai(), "OpenBordersRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    let kept = |partner, turns| keeps(setup.start().sign(partner, ai(), Treaty::OpenBorders).wait(turns));
    assert_eq!([kept(third(), 16), kept(third(), 20), kept(human(), 20)], [true, false, true]);
}

#[test]
fn after_twenty_turns_an_ai_drops_a_trade_that_pays_it_too_little_only_with_a_human() {
    let kept = |partner, gold| {
        let mut play = setup().supplies(ai(), "AMBER").start();
        let deal = Deal::swap([Item::GoldPerTurn(gold)], [play.resource("amber")]);
        keeps(play.agree(partner, ai(), deal).wait(20))
    };
    // The amber is worth 120, and a coin a turn 20.
    assert_eq!([kept(human(), 6), kept(human(), 5), kept(third(), 1)], [true, false, true]);
}
