//! Espionage points, spies' missions and their risk.

use crate::scene::*;

const NO_RISK: &str = "define.ESPIONAGE_INTERCEPT_SPENDING_MAX=0 define.ESPIONAGE_INTERCEPT_RECENT_MISSION=0 \
                       define.ESPIONAGE_INTERCEPT_COUNTERSPY=0 define.ESPIONAGE_INTERCEPT_COUNTERESPIONAGE_MISSION=0";
const SAFE_WAITING: &str = "define.ESPIONAGE_SPY_INTERCEPT_MOD=-100";

/// Every capital makes 10,000 points a turn, and each player has a spy.
pub fn rivals(rules: &str) -> Scene {
    scene("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,0,10000").with(&army("SETTLER:1,SPY:1")).with(rules)
}

/// The human's spy has just entered the AI's capital.
fn infiltrated(scene: Scene) -> (Play, UnitId) {
    let mut play = scene.start();
    let spy = play.first(human(), "spy");
    play.enter(spy, play.capital(ai()).tile);
    (play, spy)
}

fn points(play: &Play, player: PlayerId, target: PlayerId) -> i32 {
    play.relation(player, target).spying.points
}

fn offer(play: &Play, spy: UnitId, mission: &str) -> Option<(SpyOrder, i32)> {
    let spy = play.unit(spy);
    let mission = play.rules.spy_missions.find(mission).unwrap();
    play.view(spy.owner).spy_missions(spy).into_iter().find(|(order, _)| order.mission == mission)
}

/// The price between equal spenders, given the percent that the city's own terms come to.
fn priced(play: &Play, spy: UnitId, base: i32, city_percent: i32) -> i32 {
    let spy = play.unit(spy);
    let most = play.view(spy.owner).grid().max_distance();
    let distance = 100 * (play.distance(play.capital(spy.owner).tile, spy.tile) + most) / most;
    base * (city_percent * distance / 100 * (100 - 10 * spy.fortified_turns) / 100) / 100
}

/// A copy of the game after the mission, which must have had that price and sent the spy home.
#[track_caller]
fn after(play: &Play, spy: UnitId, mission: &str, base: i32, city_percent: i32) -> Play {
    let (order, price) = offer(play, spy, mission).expect(mission);
    assert_eq!(price, priced(play, spy, base, city_percent), "{mission}");
    let mut after = play.fork();
    after.must(spy, UnitCommand::Spy(order));
    assert_eq!(points(play, human(), ai()) - points(&after, human(), ai()), price);
    assert_eq!((after.unit(spy).tile, after.unit(spy).moves), (after.capital(human()).tile, 0));
    after
}

#[test]
fn points_are_shared_among_those_met_by_weight_and_the_rest_goes_to_the_heaviest() {
    let mut play = rivals(NO_RISK).with("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,0,10").players(3).unsettled();
    let held = |play: &Play| [ai(), third()].map(|target| points(play, human(), target));
    play.found(human());
    assert_eq!(play.send(human(), Command::SetSpyWeight(ai(), 1)), Err(Refusal("that player has not been met")));
    assert_eq!(play.watch(held), [[0, 0]]);
    let spy = play.first(human(), "spy");
    for other in [ai(), third()] {
        play.visit(spy, play.unit(play.first(other, "settler")).tile);
    }
    assert_eq!(play.watch(held), [[5, 5]]);
    assert!([-1, 100].iter().all(|&weight| play.send(human(), Command::SetSpyWeight(ai(), weight)).is_err()));
    play.send(human(), Command::SetSpyWeight(ai(), 1)).unwrap();
    play.send(human(), Command::SetSpyWeight(third(), 2)).unwrap();
    assert_eq!(play.watch(held), [[5 + 3, 5 + 7]]);
    assert_eq!((play.player(human()).slider_points, play.view(ai()).rival(human()).unwrap().spy_points()), (30, 8));
}

#[test]
fn a_mission_needs_a_spy_that_has_not_moved_and_the_points() {
    let (mut play, spy) = infiltrated(rivals(NO_RISK).with("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,0,100"));
    let poison = UnitCommand::Spy(offer(&play, spy, "poison").unwrap().0);
    assert_eq!(play.may(spy, poison), Err(Refusal("a spy must not have moved this turn")));
    assert_eq!(play.watch(|play| play.may(spy, poison)), [Err(Refusal("there are too few espionage points"))]);
    play.wait(2);
    assert_eq!(play.may(spy, poison), Ok(()));
    assert_eq!(play.watch(|play| play.unit(spy).fortified_turns), [3, 4, 5, 5]);
    assert_eq!(offer(&play, spy, "poison").unwrap().1, priced(&play, spy, 120, 100));
    assert_eq!(play.view(ai()).spy_missions(play.unit(play.first(ai(), "spy"))), [], "not at home");
}

#[test]
fn a_spy_is_unseen_and_bars_no_tile_even_in_war() {
    let (mut play, spy) = infiltrated(rivals(NO_RISK).units(ai(), "GUARD:1"));
    let city = play.capital(ai()).tile;
    play.send(human(), Command::DeclareWar(ai())).unwrap();
    let outside = play.visit(spy, city);
    play.enter(play.first(ai(), "guard"), outside);
    play.audit();
    assert!(play.view(ai()).units_at(outside).all(|unit| unit.owner == ai()) && !play.view(ai()).has_enemy(outside));
    assert_eq!((play.view(ai()).hostiles().count(), play.view(ai()).spy_missions(play.unit(spy))), (0, vec![]));
    play.must(spy, UnitCommand::Move(city));
    assert_eq!(play.truth(city).owner, Some(ai()));
}

#[test]
fn a_spy_steals_a_tech_with_no_prize_or_the_citys_share_of_the_gold() {
    let rules = "level.iGold=1000 TECH_DRILL.iFirstFreeTechs=1 define.INITIAL_CITY_POPULATION=4";
    let scene = rivals(NO_RISK).with(rules).knows(ai(), "DRILL,CALCULUS").units(ai(), "SETTLER:2");
    let (mut play, spy) = infiltrated(scene);
    play.found_where(ai(), |_, _| true);
    play.wait(2);
    let techs = play.view(human()).spy_missions(play.unit(spy)).into_iter().filter_map(|(it, _)| match it.subject {
        Some(SpySubject::Tech(tech)) => Some(tech),
        _ => None,
    });
    assert_eq!(techs.collect::<Vec<_>>(), [play.tech("drill")]);
    let thief = after(&play, spy, "steal_plans", 150, 100);
    assert_eq!((thief.player(human()).techs.contains(play.tech("drill")), thief.player(human()).free_techs), (true, 0));
    // Half of the treasury is open to theft, and the city has half of the people.
    let thief = after(&play, spy, "embezzle", 3 * 250, 100);
    assert_eq!([human(), ai()].map(|player| thief.player(player).gold), [1250, 750]);
}

#[test]
fn a_spy_destroys_a_building_a_ships_part_or_the_hammers_in_an_order() {
    let rules = "YIELD_PRODUCTION.iMinCity=10 PROJECT_SURVEY.iCost=10 PROJECT_SURVEY.bSpaceship=1 \
                 PROJECT_ALMANAC.iCost=10 PROJECT_ALMANAC.iMaxGlobalInstances=-1 BUILDING_TOWER.iDefense=40";
    let scene = rivals(NO_RISK).with(rules).with("BUILDING_HALL.iCost=-1").owns(ai(), "TOWER,MARVEL");
    let (mut play, spy) = infiltrated(scene);
    let &City { id: city, tile, .. } = play.capital(ai());
    for order in ["almanac", "survey", "striker"] {
        play.govern(city, CityCommand::Enqueue(play.order(order))).unwrap();
    }
    play.wait(3);
    let subjects =
        play.view(human()).spy_missions(play.unit(spy)).into_iter().filter_map(|(it, _)| match it.subject? {
            SpySubject::Building(building) => Some(Order::Building(building)),
            SpySubject::Project(project) => Some(Order::Project(project)),
            _ => None,
        });
    assert_eq!(subjects.collect::<Vec<_>>(), [play.order("tower"), play.order("survey")]);
    let burnt = after(&play, spy, "arson", 600, 100);
    assert_eq!([&play, &burnt].map(|it| it.view(ai()).city_defense(tile, false)), [Some(40), Some(0)]);
    let survey = play.rules.projects.find("survey").unwrap();
    assert_eq!([&play, &after(&play, spy, "scuttle", 60, 100)].map(|it| it.player(ai()).projects[survey]), [1, 0]);
    assert_eq!(play.hammers(city, "striker"), 20);
    assert_eq!(after(&play, spy, "sabotage", 6 * 20, 100).hammers(city, "striker"), 0);
}

#[test]
fn outside_a_city_a_spy_wrecks_an_improvement() {
    let mut play = rivals(NO_RISK).units(ai(), "WORKER:1").start();
    let fort = play.fortify(ai(), Some(ai()));
    let spy = play.first(human(), "spy");
    play.enter(spy, fort);
    play.wait(1);
    assert_eq!(play.view(human()).spy_missions(play.unit(spy)).len(), 1);
    assert_eq!(after(&play, spy, "wreck", 75, 100).truth(fort).improvement, None);
}

#[test]
fn poison_and_unrest_fall_by_one_a_turn_and_a_revolt_costs_a_turn() {
    let (mut play, spy) = infiltrated(rivals(NO_RISK).with("YIELD_PRODUCTION.iMinCity=1").units(human(), "SPY:2"));
    let second = play.units(human(), "spy")[1];
    let &City { id: city, tile, .. } = play.capital(ai());
    play.enter(second, tile);
    play.produce(city, "tower");
    play.wait(1);
    let falling = [8, 7, 6, 5, 4, 3, 2, 1, 0];
    let mut poisoned = after(&play, spy, "poison", 120, 100);
    assert_eq!(["poison", "rumors"].map(|it| offer(&poisoned, second, it).is_some()), [false, true]);
    assert_eq!(poisoned.watch(|play| 49 - play.city(city).output.health), falling);
    let mut restless = after(&play, spy, "rumors", 120, 100);
    assert_eq!(["poison", "rumors"].map(|it| offer(&restless, second, it).is_some()), [true, false]);
    restless.check_save();
    assert_eq!(restless.watch(|play| 49 - play.city(city).output.happiness), falling);
    let before = play.hammers(city, "tower");
    assert_eq!(after(&play, spy, "riot", 650, 100).watch(|play| play.hammers(city, "tower") - before), [0, 1]);
}

#[test]
fn a_spy_imposes_its_owners_civic_or_religion_with_no_anarchy_and_more_cheaply_where_that_religion_is() {
    let rules =
        "CIVIC_DYNASTY.TechPrereq= define.BASE_CIVIC_ANARCHY_LENGTH=0 RELIGION_HINDUISM.StateReligionCommerces=";
    let (mut play, spy) = infiltrated(rivals(NO_RISK).with(rules).units(human(), "SPY:1,HINDU_MISSIONARY:2"));
    assert_eq!(["coup", "convert"].map(|it| offer(&play, spy, it)), [None, None]);
    play.adopt(human(), "dynasty");
    play.convert(human());
    play.preach(human(), play.capital(ai()).tile);
    play.wait(1);
    let converted = after(&play, spy, "convert", 600, 85);
    let victim = converted.player(ai());
    assert_eq!(
        (victim.state_religion(), victim.anarchy_turns, victim.conversion_wait),
        (Some(play.religion("hinduism")), 0, 5)
    );
    let toppled = after(&play, spy, "coup", 600, 85);
    let victim = toppled.player(ai());
    assert_eq!((&victim.civics, victim.anarchy_turns, victim.revolution_wait), (&play.player(human()).civics, 0, 5));
}

#[test]
fn a_trade_route_the_holy_city_and_a_cipher_office_each_move_the_price() {
    let rules = "define.INITIAL_TRADE_ROUTES=1 YIELD_COMMERCE.iTradeModifier=0 TECH_DRILL.iCost=1 \
                 RELIGION_HINDUISM.TechPrereq=TECH_DRILL RELIGION_HINDUISM.StateReligionCommerces= \
                 RELIGION_HINDUISM.HolyCityCommerces= BUILDING_TOWER.iEspionageDefense=50";
    let scene = rivals(NO_RISK).with(rules).coastal().owns(ai(), "TOWER").units(human(), "SPY:1,HINDU_MISSIONARY:1");
    let (mut play, spy) = infiltrated(scene);
    let has_percent = |play: &Play, percent| offer(play, spy, "riot").unwrap().1 == priced(play, spy, 650, percent);
    assert!(has_percent(&play, 150));
    play.preach(human(), play.capital(ai()).tile);
    play.agree(human(), ai(), Deal::treaty(Treaty::OpenBorders));
    play.research(human(), "drill");
    play.wait(1);
    assert!(has_percent(&play, 120));
    play.send(human(), Command::Convert(Some(play.religion("hinduism")))).unwrap();
    assert!(has_percent(&play, 80 * 60 / 100 * 150 / 100));
}

#[test]
fn culture_is_spread_only_where_some_of_ones_own_is() {
    let scene = rivals(NO_RISK).with("BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,200,10000");
    let (far, spy) = infiltrated(scene.clone());
    assert_eq!(offer(&far, spy, "pamphlets"), None);
    let mut play = scene.unsettled();
    let capital = play.found(human());
    let city = play.found_from(ai(), capital, 3);
    play.enter(spy, play.city(city).tile);
    play.wait(2);
    assert_eq!(play.city(city).culture[..2], [0, 600 * 100]);
    let spread = after(&play, spy, "pamphlets", 3 * 30, 100);
    assert_eq!(spread.city(city).culture[..2], [30 * 100, 600 * 100]);
}

#[test]
fn counter_espionage_doubles_the_others_prices_and_adds_to_its_risk_for_ten_turns() {
    let rules = format!("{NO_RISK} {SAFE_WAITING} define.ESPIONAGE_INTERCEPT_COUNTERESPIONAGE_MISSION=20");
    let (mut play, spy) = infiltrated(rivals(&rules));
    let theirs = play.first(ai(), "spy");
    play.enter(theirs, play.capital(human()).tile);
    play.wait(1);
    let riot = play.rules.spy_missions.find("riot").unwrap();
    let burden = |play: &Play| {
        let times = offer(play, theirs, "riot").unwrap().1 / priced(play, theirs, 650, 100);
        (times, play.view(ai()).spy_risk(play.unit(theirs), riot))
    };
    assert_eq!(burden(&play), (1, 0));
    let mut countered = after(&play, spy, "sweep", 100, 100);
    countered.wait(8);
    assert_eq!(countered.watch(burden), [(2, 2000), (1, 0)]);
}

#[test]
fn haste_company_and_a_building_add_to_the_risk() {
    let risk = |play: &Play, spy| {
        play.view(human()).spy_risk(play.unit(spy), play.rules.spy_missions.find("steal_plans").unwrap())
    };
    let scene = rivals(SAFE_WAITING).units(human(), "SPY:2").units(ai(), "GUARD:1");
    let (mut play, spy) = infiltrated(scene.clone());
    assert_eq!(play.watch(|play| risk(play, spy)), [27 * 125, 12 * 125]);
    let second = play.units(human(), "spy")[1];
    assert_eq!(risk(&play, second), 0, "at home");
    play.enter(second, play.capital(ai()).tile);
    assert_eq!(risk(&play, spy), 27 * 125);
    let (mut play, spy) = infiltrated(scene.with("BUILDING_HALL.iEspionageDefense=1"));
    assert_eq!(play.watch(|play| risk(play, spy)), [42 * 125, 27 * 125]);
}

#[test]
fn a_rivals_spy_on_the_tile_is_not_shown_in_the_risk_but_its_catch_cancels_the_mission() {
    let rules = format!("{NO_RISK} {SAFE_WAITING} define.ESPIONAGE_INTERCEPT_COUNTERSPY=100");
    let (mut play, spy) = infiltrated(rivals(&rules));
    play.wait(1);
    let (order, _) = offer(&play, spy, "riot").unwrap();
    assert_eq!(play.view(human()).spy_risk(play.unit(spy), order.mission), 0);
    play.must(spy, UnitCommand::Spy(order));
    assert_eq!(
        (play.living(spy).is_some(), play.capital(ai()).resistance, points(&play, human(), ai())),
        (false, 0, 10_000)
    );
}

#[test]
fn a_spy_caught_on_its_way_out_has_done_its_work() {
    let rules =
        format!("{SAFE_WAITING} define.ESPIONAGE_INTERCEPT_SPENDING_MAX=200 define.ESPIONAGE_SPY_MISSION_ESCAPE_MOD=0");
    let (mut play, spy) = infiltrated(rivals(&rules));
    play.wait(1);
    play.must(spy, UnitCommand::Spy(offer(&play, spy, "sweep").unwrap().0));
    assert_eq!((play.living(spy).is_some(), play.relation(human(), ai()).spying.counter_turns), (false, 10));
}

#[test]
fn a_waiting_spy_runs_less_risk_as_a_guest_and_is_resented_only_if_named_in_peace() {
    let rules = "define.ESPIONAGE_INTERCEPT_RECENT_MISSION=100 define.ESPIONAGE_SPY_INTERCEPT_MOD=0 \
                 define.ESPIONAGE_SPY_NO_INTRUDE_INTERCEPT_MOD=-100";
    let games = [100, 0]
        .map(|named| infiltrated(rivals(rules).with(&format!("define.ESPIONAGE_SPY_REVEAL_IDENTITY_PERCENT={named}"))));
    let fate = |(play, spy): &(Play, UnitId), first: fn(&mut Play)| {
        let mut play = play.fork();
        first(&mut play);
        play.game.end_turn();
        play.audit();
        (play.living(*spy).is_some(), play.relation(ai(), human()).memories[Memory::SpyCaught])
    };
    assert_eq!([fate(&games[0], |_| {}), fate(&games[1], |_| {})], [(false, 1), (false, 0)]);
    assert_eq!(fate(&games[0], |play| play.send(human(), Command::DeclareWar(ai())).unwrap()), (false, 0));
    assert_eq!(fate(&games[0], |play| play.agree(human(), ai(), Deal::treaty(Treaty::OpenBorders))), (true, 0));
}

#[test]
fn points_show_a_rivals_figures_research_and_cities_while_they_reach_the_price() {
    let rules = "BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,0,10 TECH_DRILL.iCost=1000 MISSION_RIOT.iCost=250 \
                 define.ESPIONAGE_EACH_TURN_UNIT_COST_DECREASE=0 define.ESPIONAGE_DISTANCE_MULTIPLIER_MOD=100";
    let (mut play, spy) = infiltrated(scene(NO_RISK).with(rules).owns(human(), "MARVEL").units(human(), "SPY:1"));
    let city = play.capital(ai()).tile;
    play.enter(spy, play.capital(human()).tile);
    play.research(ai(), "drill");
    let shown = |play: &Play| {
        let (view, rival) = (play.view(human()), play.view(human()).rival(ai()).unwrap());
        [rival.demographics().is_some(), rival.research().is_some(), view.sees(city), view.investigate(city).is_some()]
    };
    // Only the human has ever spent, which halves the prices: 15 and 37, and at most 120 and 200 by the distance.
    let counts = play.watch(|play| shown(play).iter().filter(|&&it| it).count());
    assert_eq!((counts, shown(&play)), ([0, 1, 1, 2], [true, true, false, false]));
    play.wait(16);
    assert_eq!((shown(&play), points(&play, human(), ai())), ([true; 4], 200));
    play.check_save();
    play.enter(spy, city);
    play.wait(1);
    play.must(spy, UnitCommand::Spy(offer(&play, spy, "riot").unwrap().0));
    play.wait(3);
    assert!(!shown(&play)[3]);
}

#[test]
fn a_great_spy_gives_points_against_the_citys_owner_by_the_games_speed() {
    let mut play = scene("speed.iUnitGreatWorkPercent=150").units(human(), "SPYMASTER:1").start();
    let master = play.first(human(), "spymaster");
    assert!(play.may(master, UnitCommand::Give(Mission::Infiltrate)).is_err());
    play.enter(master, play.capital(ai()).tile);
    play.must(master, UnitCommand::Give(Mission::Infiltrate));
    assert_eq!((points(&play, human(), ai()), play.player(human()).slider_points), (4500, 4500));
}

#[test]
fn under_no_espionage_there_are_no_spies_and_no_points() {
    let scene = rivals(NO_RISK).with("UNIT_SPY.PrereqTech=");
    let state = |scene| {
        let (mut play, _) = infiltrated(scene);
        play.wait(1);
        (play.can_order(human(), "spy"), points(&play, human(), ai()), play.capital(human()).culture[0] / 100)
    };
    assert_eq!(
        [state(scene.clone()), state(scene.option(GameOption::NoEspionage))],
        [(true, 10_000, 0), (false, 0, 20_000)]
    );
}
