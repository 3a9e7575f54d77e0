//! Each trigger of the 2020 bonus, set off in play. The amount is 30 throughout.

use crate::setup::*;
use regent_rules::{Gains, Trigger};

const THIRTY: &str = "level.DifficultyBonusBase=30";
const ROUTES: &str = "TECH_ATLAS.iTradeRoutes=1 define.TRADE_ROUTE_BASE_TARGET_TURNS=3 UNIT_PACK_TRAIN.PrereqTech=NONE \
    define.TRADE_ROUTE_BASE_LAND_DISTANCE=99 define.TRADE_ROUTE_BASE_SEA_DISTANCE=99";

// Food, production, gold, golden age points, culture and science.
const EVERYTHING: [i64; 6] = [30; 6];
const GOLD_AND_POINTS: [i64; 6] = [0, 0, 30, 30, 0, 0];
const GOLD: [i64; 6] = [0, 0, 30, 0, 0, 0];

fn start(rules: &str) -> (Play, [CityId; 2]) {
    settled(&format!("{THIRTY} {rules}"))
}

/// What the AI has been paid since its capital.
fn paid(play: &Play) -> Vec<(Trigger, [i64; 6])> {
    assert!(play.game.awards().iter().all(|award| award.player == ai()));
    play.game.awards()[1..].iter().map(|award| (award.trigger, award.paid.0)).collect()
}

#[test]
fn a_city_pays_into_every_store_and_the_remainder_of_a_share_is_lost() {
    let (mut play, [_, capital]) = start(&format!("{} level.DifficultyBonusBase=31", army("SETTLER:2")));
    assert_eq!(play.game.awards()[0].paid, Gains([0, 0, 31, 31, 0, 0]));
    play.produce(capital, "tower");
    play.research(ai(), "drill");
    let second = play.found_from(ai(), capital, 4);
    assert_eq!(paid(&play), [(Trigger::FoundCity, [30, 30, 31, 31, 31, 31])]);
    assert_eq!([play.city(capital).food(), play.city(second).food(), play.hammers(capital, "tower")], [15; 3]);
    let player = play.player(ai());
    assert_eq!([player.gold, player.golden_age_points], [62, 62]);
    assert_eq!([player.policy_culture, player.beakers[play.tech("drill")]], [31, 31]);
}

#[test]
fn a_new_era_triples_all_but_the_cities_shares() {
    let (mut play, _) = start("TECH_DRILL.Era=ERA_CLASSICAL BUILDING_HALL.CommerceChanges.1=200");
    play.research(ai(), "drill");
    play.pass(1);
    assert_eq!(paid(&play), [(Trigger::Era, [30, 30, 90, 90, 90, 90])]);
    assert_eq!(play.player(ai()).research_overflow, 200 - 105 + 90, "with no tech under way, science is kept");
}

#[test]
fn the_worlds_era_sets_the_amount_and_not_the_receivers() {
    let rules = "TECH_DRILL.Era=ERA_INDUSTRIAL BUILDING_HALL.CommerceChanges.1=200 level.DifficultyBonusB=100";
    let (mut play, _) = start(&format!("{rules} level.DifficultyBonusA=0"));
    play.research(ai(), "drill");
    play.pass(1);
    assert_eq!(paid(&play)[0].1[0], 60, "eras 0 and 4 make a world in era 2");
}

#[test]
fn a_golden_age_pays_no_golden_age_points() {
    let (mut play, _) = start("BUILDING_HALL.GoldenAgePoints=360");
    play.pass(1);
    assert_eq!(paid(&play), []);
    play.pass(1);
    assert_eq!(paid(&play), [(Trigger::GoldenAge, [30, 30, 30, 0, 30, 30])]);
}

#[test]
fn a_wonder_and_a_great_person_pay_gold_and_points() {
    let rules = "BUILDING_HALL.YieldChanges.1=100 BUILDING_MARVEL.GreatPeopleUnitClass=UNITCLASS_GREAT_ARTIST \
        BUILDING_MARVEL.iGreatPeopleRateChange=75";
    let (mut play, [_, capital]) = start(rules);
    play.produce(capital, "tower");
    play.pass(1);
    assert_eq!(paid(&play), []);
    play.produce(capital, "marvel");
    play.pass(2);
    assert_eq!(paid(&play), [(Trigger::Wonder, GOLD_AND_POINTS), (Trigger::GreatPerson, GOLD_AND_POINTS)]);
}

#[test]
fn a_finished_dig_pays_gold_and_leaves_an_artifact() {
    let (mut play, _) = start(&format!("{} UNIT_ARCHAEOLOGIST.PrereqTech=NONE", army("SETTLER:1,ARCHAEOLOGIST:1")));
    let digger = play.first(ai(), "archaeologist");
    let sites = play.view(ai()).dig_sites().collect::<Vec<_>>();
    assert!((10..=16).contains(&sites.len()), "5 to 8 for each major");
    play.go(digger, |_, tile| sites.contains(&tile));
    for _ in 0..5 {
        assert_eq!(paid(&play), []);
        play.send(ai(), Command::Dig(digger)).unwrap();
        play.pass(1);
    }
    assert_eq!(paid(&play), [(Trigger::Dig, GOLD)]);
    assert!(play.living(digger).is_none() && play.view(ai()).dig_sites().count() == sites.len() - 1);
    assert_eq!(play.player(ai()).policy_culture, play.rules.defines.tourism.work_culture);
}

/// The AI sends a pack train to a city that its striker has gone to see.
fn trading_with(partner: PlayerId) -> Play {
    let (mut play, _) = start(&format!("{} {ROUTES}", army("SETTLER:1,STRIKER:1,PACK_TRAIN:1")));
    let city = play.capital(partner).id;
    let tile = play.capital(partner).tile;
    play.visit(play.first(ai(), "striker"), tile);
    play.send(ai(), Command::StartRoute(play.first(ai(), "pack_train"), city)).unwrap();
    play
}

#[test]
fn a_route_abroad_pays_only_when_it_completes() {
    for (partner, trigger) in [(human(), Trigger::TradeLand), (city_state(), Trigger::TradeCityState)] {
        let mut play = trading_with(partner);
        play.pass(2);
        assert!(paid(&play).is_empty() && play.units(ai(), "pack_train").is_empty());
        assert!(play.player(ai()).gold > 30, "it brings gold while it runs");
        play.pass(1);
        assert_eq!((paid(&play), play.units(ai(), "pack_train").len()), (vec![(trigger, GOLD)], 1));
    }
}

#[test]
fn a_war_ends_a_route_with_no_bonus_and_no_unit() {
    let mut play = trading_with(human());
    play.send(ai(), Command::DeclareWar(human())).unwrap();
    play.pass(4);
    assert!(
        paid(&play).is_empty() && play.units(ai(), "pack_train").is_empty() && play.player(ai()).caravans.is_empty()
    );
}

#[test]
fn a_route_by_sea_is_its_own_event() {
    let rules = "UNIT_CARGO_SHIP.PrereqTech=NONE UNIT_CARGO_SHIP.iCost=1 BUILDING_HALL.YieldChanges.1=1";
    let mut play = game(&format!("{THIRTY} {} {ROUTES} {rules}", army("SETTLER:1,STRIKER:1")));
    let [market, port] = [human(), ai()].map(|player| play.found_where(player, Play::is_port));
    play.visit(play.first(ai(), "striker"), play.city(market).tile);
    play.produce(port, "cargo_ship");
    play.pass(1);
    play.send(ai(), Command::StartRoute(play.first(ai(), "cargo_ship"), market)).unwrap();
    play.pass(3);
    assert_eq!(paid(&play), [(Trigger::TradeSea, GOLD)]);
}

#[test]
fn peace_pays_only_at_a_war_score_of_25() {
    // The human is worth 225 for its capital and 100 for each striker, and loses one of them.
    for (strikers, score, expected) in [(5, 26, vec![(Trigger::War, EVERYTHING)]), (6, 24, vec![])] {
        let (mut play, [target, _]) = start(&format!(
            "{} UNIT_STRIKER.iCityAttack=10000 define.WW_UNIT_KILLED_DEFENDING=0",
            army(&format!("SETTLER:1,STRIKER:{strikers}"))
        ));
        play.attack(play.first(ai(), "striker"), play.city(target).tile);
        assert_eq!(
            [play.view(ai()).war_score(human()), play.view(human()).war_score(ai())],
            [Some(score), Some(-score)]
        );
        play.send(ai(), Command::Propose { to: human(), deal: Deal::treaty(Treaty::Peace), contact: None }).unwrap();
        let offer = play.view(human()).offers().next().unwrap().serial;
        play.game.seat_of(human()).send(&Command::Answer { offer, accept: true }).unwrap();
        assert_eq!(paid(&play), expected);
    }
}
