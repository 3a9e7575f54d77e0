//! What the members of a team share, and what stays each one's own.

use crate::scene::*;
use regent_rules::formula::TradeLink;

/// The human and the AI, against the third.
fn team(rules: &str) -> Scene {
    scene(rules).players(3).teams(&[2])
}

fn each<T>(figure: impl Fn(PlayerId) -> T) -> [T; 3] {
    [human(), ai(), third()].map(figure)
}

#[test]
fn a_team_pays_half_as_much_again_for_a_tech_at_the_mean_of_its_levels() {
    let play = team("TECH_DRILL.iCost=1000 HANDICAP_MONARCH.iResearchPercent=200").level("deity").unsettled();
    assert_eq!(each(|it| play.view(it).tech_cost(play.tech("drill"))), [3000, 3000, 1000]);
}

#[test]
fn beakers_and_techs_are_shared_and_the_overflow_goes_to_whoever_finishes() {
    let rules = "TECH_DRILL.iCost=10 BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,10";
    let mut play = team(rules).owns(ai(), "MARVEL").start();
    let drill = play.tech("drill");
    [human(), ai()].into_iter().for_each(|member| play.research(member, "drill"));
    assert_eq!(each(|it| play.player(it).beakers[drill]), [2, 2, 0]);
    play.wait(1);
    assert_eq!(each(|it| play.player(it).techs.contains(drill)), [true, true, false]);
    assert_eq!([human(), ai()].map(|it| play.player(it).research_overflow), [0, 2 + 22 - 15]);
}

#[test]
fn every_member_starts_with_the_techs_of_all() {
    let play = team("").knows(human(), "FARMING").knows(ai(), "DRILL").unsettled();
    let known = each(|it| ["farming", "drill"].map(|tech| play.player(it).techs.contains(play.tech(tech))));
    assert_eq!(known, [[true; 2], [true; 2], [false; 2]]);
}

#[test]
fn the_known_tech_bonus_counts_teams_and_a_discovery_the_teams_people() {
    let rules = "define.INITIAL_CITY_POPULATION=4 tech.Flavors= TECH_DRILL.Flavors=FLAVOR_PRODUCTION:1 \
                 TECH_DRILL.iCost=1000 UNIT_GREAT_ENGINEER.iBaseDiscover=500 \
                 UNIT_GREAT_ENGINEER.iDiscoverMultiplier=3";
    let scene = scene(rules).players(4).teams(&[2, 2]).knows(third(), "DRILL");
    let mut play = scene.units(human(), "GREAT_ENGINEER:1").start();
    let (drill, engineer) = (play.tech("drill"), play.first(human(), "great_engineer"));
    play.call_on(engineer, third());
    assert_eq!(play.view(human()).research_modifier(drill), 100 + 30 / 2);
    assert_eq!(play.view(human()).discovery(play.unit(engineer)), Some((drill, 500 + 3 * 8)));
}

#[test]
fn contact_war_weariness_and_peace_are_the_teams() {
    let scene = team("UNIT_STRIKER.iFirstStrikes=200").units(human(), "STRIKER:1").units(third(), "GUARD:2");
    let mut play = scene.start();
    let striker = play.first(human(), "striker");
    assert_eq!(play.send(human(), Command::DeclareWar(ai())), Err(Refusal("that is an ally or a vassal")));
    play.call_on(striker, third());
    assert!(play.player(ai()).met.contains(third()));
    play.send(human(), Command::DeclareWar(third())).unwrap();
    play.must(striker, UnitCommand::Move(play.capital(third()).tile));
    let war = |play: &Play, it| {
        (
            play.player(it).enemies.contains(third()),
            play.relation(it, third()).weariness,
            play.relation(it, third()).success,
        )
    };
    assert_eq!([human(), ai()].map(|it| war(&play, it)), [(true, 200, 4); 2]);
    play.agree(ai(), third(), Deal::treaty(Treaty::Peace));
    assert!(!war(&play, human()).0);
}

#[test]
fn espionage_points_are_the_teams_and_its_missions_cost_once_for_each_member() {
    let rules = "BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,0,1000 \
                 BUILDING_TOWER.ObsoleteSafeCommerceChanges=0,0,0,1000 define.ESPIONAGE_INTERCEPT_SPENDING_MAX=0 \
                 define.ESPIONAGE_INTERCEPT_RECENT_MISSION=0";
    let mut play = team(rules).owns(third(), "TOWER").units(human(), "SPY:1").start();
    let spy = play.first(human(), "spy");
    play.enter(spy, play.capital(ai()).tile);
    assert_eq!(play.view(human()).spy_missions(play.unit(spy)), []);
    assert_eq!(play.send(human(), Command::SetSpyWeight(ai(), 1)), Err(Refusal("nobody spies on a teammate")));
    play.enter(spy, play.capital(third()).tile);
    play.wait(1);
    let points = |play: &Play| {
        [(human(), third()), (ai(), third()), (third(), human()), (third(), ai())]
            .map(|(one, other)| play.relation(one, other).spying.points)
    };
    let [ours, _, theirs, _] = points(&play);
    assert!(points(&play) == [ours, ours, theirs, theirs] && ours == theirs && ours % 2000 == 0 && ours > 0);
    let poison = SpyOrder { mission: play.rules.spy_missions.find("poison").unwrap(), subject: None };
    play.must(spy, UnitCommand::Spy(poison));
    let most = play.view(human()).grid().max_distance();
    let percent = 100 * (play.distance(play.capital(human()).tile, play.capital(third()).tile) + most) / most;
    let left = ours - 2 * (120 * percent / 100);
    assert_eq!(points(&play), [left, left, theirs, theirs]);
}

#[test]
fn projects_and_team_limits_are_shared_but_not_gold_civics_or_religion() {
    let rules = "YIELD_PRODUCTION.iMinCity=100 PROJECT_SURVEY.iMaxTeamInstances=1 \
                 BUILDINGCLASS_TOWER.iMaxTeamInstances=1 BUILDING_TOWER.ObsoleteSafeCommerceChanges=7 \
                 CIVIC_DYNASTY.TechPrereq= BUILDING_MARVEL.iTeamsPrereq=3";
    let mut play = team(rules).owns(human(), "TOWER").units(human(), "HINDU_MISSIONARY:1").start();
    play.adopt(human(), "dynasty");
    play.convert(human());
    play.produce(play.capital(human()).id, "survey");
    play.wait(1);
    assert_eq!(each(|it| play.player(it).projects[play.rules.projects.find("survey").unwrap()]), [1, 1, 0]);
    assert_eq!(
        each(|it| ["survey", "tower"].map(|order| play.can_order(it, order))),
        [[false; 2], [false; 2], [true; 2]]
    );
    assert!(!play.can_order(third(), "marvel"), "three players are two teams");
    let (ours, theirs) = (play.player(human()), play.player(ai()));
    assert_eq!((ours.gold, theirs.gold, theirs.faith, ours.civics == theirs.civics), (14, 0, None, false));
}

#[test]
fn a_great_person_raises_its_owners_threshold_by_100_and_a_teammates_by_50() {
    let rules =
        "BUILDING_MARVEL.iGreatPeopleRateChange=100 BUILDING_MARVEL.GreatPeopleUnitClass=UNITCLASS_GREAT_ARTIST";
    let play = team(rules).owns(human(), "MARVEL").start();
    assert_eq!(each(|it| play.view(it).great_person_threshold()), [200, 150, 100]);
}

#[test]
fn a_shared_wonder_acts_for_every_member_while_both_are_in_the_game() {
    let rules = "BUILDING_MARVEL.iGlobalHappiness=3 BUILDING_MARVEL.bTeamShare=1 BUILDING_TOWER.iGlobalHappiness=10";
    let start = team(rules).owns(human(), "MARVEL,TOWER").units(third(), "STRIKER:1").start();
    assert_eq!(each(|it| start.capital(it).output.happiness), [62, 52, 49]);
    let left_to = |survivor, fallen| {
        let mut play = start.fork();
        let striker = play.first(third(), "striker");
        play.call_on(striker, fallen);
        play.send(third(), Command::DeclareWar(fallen)).unwrap();
        play.must(striker, UnitCommand::Move(play.capital(fallen).tile));
        play.wait(2);
        play.capital(survivor).output.happiness
    };
    assert_eq!([left_to(human(), ai()), left_to(ai(), human())], [62, 49]);
}

#[test]
fn a_vassals_cities_count_toward_maintenance_divided_by_the_members() {
    let rules = "level.iNumCitiesMaintenancePercent=100 level.iMaxNumCitiesMaintenance=100 level.iGold=100";
    let mut play = team(rules).units(human(), "GUARD:1").units(third(), "SETTLER:2").start();
    play.call_on(play.first(human(), "guard"), third());
    play.submit(third(), human());
    let maintenance = |play: &Play| [human(), ai()].map(|it| play.capital(it).output.maintenance);
    assert_eq!(play.watch(maintenance), [[100, 100]]);
    play.found_where(third(), |_, _| true);
    assert_eq!(play.watch(maintenance).map(|it| it[0]), [200, 200]);
    assert_eq!(maintenance(&play), [200, 200]);
}

#[test]
fn a_teammates_culture_and_civics_anger_nobody_and_cause_no_revolt() {
    let rules = "BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,200 define.INITIAL_CITY_POPULATION=10 \
                 define.REVOLT_TEST_PROB=100 CIVIC_FREE_LABOR.TechPrereq=";
    let unrest = |teams| {
        let mut play = team(rules).teams(teams).owns(human(), "MARVEL").unsettled();
        let capital = play.found(human());
        play.adopt(human(), "free_labor");
        let theirs = play.found_from(ai(), capital, 3);
        let history: [_; 5] = play.watch(|play| (play.city(theirs).resistance > 0, play.city(theirs).output.happiness));
        (history.iter().any(|it| it.0), history.iter().any(|it| it.1 < 40), play.player(ai()).civic_anger > 0)
    };
    assert_eq!([unrest(&[]), unrest(&[2])], [(true, true, true), (false, false, false)]);
}

#[test]
fn a_teammates_city_is_a_domestic_partner_for_any_number_of_cities() {
    let rules = "define.INITIAL_TRADE_ROUTES=2 CIVIC_BARTER.bNoForeignTrade=1";
    let mut play = team(rules).coastal().units(human(), "SETTLER:2").start();
    play.found_where(human(), Play::is_port);
    play.wait(1);
    let formulas = play.view(human()).formulas();
    let own_modifier = formulas.own_trade_modifier(1, 0, true);
    let domestic = formulas.trade_route_commerce(&TradeLink {
        other_population: 1,
        distance: 3,
        own_modifier,
        overseas: false,
        foreign: None,
    });
    let trade = play.view(human()).cities().map(|city| (city.trade_routes, city.trade_profit));
    assert_eq!(trade.collect::<Vec<_>>(), [(2, 2 * domestic); 2]);
}

fn is_won(play: &Play) -> bool {
    matches!(play.game.outcome(), Some(Outcome::Won(winner, _)) if winner != third())
}

#[test]
fn domination_adds_up_the_members_and_its_land_falls_by_two_for_each_team() {
    let scene = team("").victory(VictoryKind::Domination);
    let play = scene.start();
    let land =
        100 * (play.player(human()).land + play.player(ai()).land) / play.game.world().map.land_tiles.len() as i32;
    let dominates = |land: i32| {
        let rules = format!(
            "VICTORY_DOMINATION.iLandPercent={land} VICTORY_DOMINATION.iMinLandPercent=1 \
             VICTORY_DOMINATION.iPopulationPercentLead=33"
        );
        is_won(&scene.clone().with(&rules).start())
    };
    assert_eq!([land + 4, land + 5].map(dominates), [true, false]);
}

#[test]
fn culture_adds_up_the_members_cities_and_conquest_leaves_the_teammate_standing() {
    let rules = "BUILDING_HALL.ObsoleteSafeCommerceChanges=0,0,20000 VICTORY_CULTURAL.iNumCultureCities=2";
    assert_eq!(team(rules).victory(VictoryKind::Culture).start().watch(is_won), [false, true]);
    let mut play = team("").victory(VictoryKind::Conquest).units(human(), "STRIKER:1").start();
    let striker = play.first(human(), "striker");
    play.call_on(striker, third());
    play.send(human(), Command::DeclareWar(third())).unwrap();
    play.must(striker, UnitCommand::Move(play.capital(third()).tile));
    assert_eq!(play.watch(is_won), [true]);
}

#[test]
fn new_allies_pool_their_espionage_points() {
    let scene = scene("BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,0,100")
        .players(3)
        .option(GameOption::PermanentAlliances);
    let mut play = scene.owns(human(), "MARVEL").units(human(), "GUARD:1").start();
    [third(), ai()].into_iter().for_each(|other| play.call_on(play.first(human(), "guard"), other));
    play.wait(1);
    play.agree(human(), ai(), Deal::treaty(Treaty::Alliance));
    let points = |play: &Play| [human(), ai()].map(|it| play.relation(it, third()).spying.points);
    assert_eq!((points(&play), play.watch(points)), ([50; 2], [[150; 2]]));
    play.check_save();
}

#[test]
fn new_allies_pool_their_war_weariness() {
    let scene = scene("define.WW_DECAY_RATE=0 define.WW_DECAY_PEACE_PERCENT=100").players(3);
    let scene = scene.option(GameOption::PermanentAlliances).units(human(), "STRIKER:1");
    let mut play = scene.with("UNIT_STRIKER.iCombat=100000").units(third(), "GUARD:2").start();
    let striker = play.first(human(), "striker");
    [ai(), third()].into_iter().for_each(|other| play.call_on(striker, other));
    play.send(human(), Command::DeclareWar(third())).unwrap();
    play.enter(striker, play.unit(play.first(third(), "guard")).tile);
    let weariness = |play: &Play| [human(), ai()].map(|it| play.relation(it, third()).weariness);
    let [own, allys] = weariness(&play);
    assert!(own > 0 && allys == 0, "{own} {allys}");
    play.agree(human(), ai(), Deal::treaty(Treaty::Alliance));
    assert_eq!(weariness(&play), [own; 2]);
}
