//! Founding a corporation, what it makes and costs, and its spread.

use crate::scene::*;

/// Every capital has nine rice, which both the cannery and the brewery consume.
pub fn markets(rules: &str) -> Scene {
    let plenty = "BUILDING_HALL.FreeBonus=BONUS_RICE BUILDING_HALL.iNumFreeBonuses=9 level.iGold=5000 \
                  world.iCorporationMaintenancePercent=100 BUILDING_CANNERY_OFFICES.PrereqTech= \
                  BUILDING_BREWERY_OFFICES.PrereqTech= BUILDING_COKERY_OFFICES.PrereqTech=";
    scene(plenty).with(&army("SETTLER:1,GREAT_MERCHANT:2")).with(rules)
}

fn id(play: &Play, corporation: &str) -> CorporationId {
    play.rules.corporations.find(corporation).unwrap()
}

#[track_caller]
fn found(play: &mut Play, player: PlayerId, corporation: &str) {
    play.raise(player, "great_merchant", &format!("{corporation}_offices")).unwrap();
    play.audit();
}

/// Sends the player's first executive to another's capital.
fn spread(play: &mut Play, player: PlayerId, corporation: &str, host: PlayerId) -> Result<(), Refusal> {
    let executive = play.first(player, &format!("{corporation}_agent"));
    play.enter(executive, play.capital(host).tile);
    let result = play.act(executive, UnitCommand::SpreadCorporation(id(play, corporation)));
    play.audit();
    result
}

fn branches(play: &Play, player: PlayerId) -> Vec<CorporationId> {
    play.capital(player).corporations.iter().map(|branch| branch.corporation).collect()
}

/// Food, culture and gold.
fn output(play: &Play, player: PlayerId) -> [i32; 3] {
    [Yield::Food, Yield::Culture, Yield::Gold].map(|kind| play.capital(player).output.base[kind])
}

#[test]
fn a_great_person_founds_it_once_in_a_city_that_becomes_its_headquarters() {
    let mut play = markets("").start();
    assert!(!play.can_order(human(), "cannery_agent"));
    found(&mut play, human(), "cannery");
    assert_eq!([human(), ai()].map(|it| play.view(it).holds_headquarters(id(&play, "cannery"))), [true, false]);
    assert_eq!((output(&play, human()), play.units(human(), "cannery_agent").len()), ([5, 18, 4], 1));
    assert!(play.can_order(human(), "cannery_agent"));
    assert!(play.raise(human(), "great_merchant", "brewery_offices").is_err(), "the headquarters of a competitor");
    assert!(play.raise(ai(), "great_merchant", "cannery_offices").is_err(), "it has been founded");
    play.check_save();
}

#[test]
fn its_resources_are_counted_together_and_without_one_it_is_neither_founded_nor_spread() {
    let rules = "BUILDING_HALL.FreeBonus= BUILDING_TOWER.FreeBonus=BONUS_FISH BUILDING_TOWER.iNumFreeBonuses=4 \
                 BUILDING_MARVEL.FreeBonus=BONUS_SHELLFISH BUILDING_MARVEL.iNumFreeBonuses=5";
    let mut play = markets(rules).owns(human(), "TOWER,MARVEL").start();
    assert!(play.raise(ai(), "great_merchant", "cannery_offices").is_err());
    found(&mut play, human(), "cannery");
    assert_eq!(output(&play, human()), [5, 18, 4]);
    let refusal = Refusal("the city lacks its resources, or is a competitor's headquarters");
    assert_eq!(spread(&mut play, human(), "cannery", ai()), Err(refusal));
}

#[test]
fn its_upkeep_joins_the_maintenance_that_a_courthouse_cuts_and_follows_inflation() {
    let rules = "define.INITIAL_CITY_POPULATION=13 CIVIC_BARTER.iCorporationMaintenanceModifier=-25 \
                 BUILDING_HALL.iMaintenanceModifier=-50 level.iInflationPercent=100 speed.iInflationPercent=100 \
                 speed.iInflationOffset=41";
    let mut play = markets(rules).start();
    found(&mut play, human(), "cannery");
    let costs = |play: &Play| {
        let city = play.capital(human());
        [play.view(human()).branch_upkeep(city, &city.corporations[0]), city.output.maintenance]
    };
    // Inflation is 50%, and then 52%.
    assert_eq!([costs(&play), play.watch::<_, 1>(costs)[0]], [[1082, 541], [1068, 534]]);
}

#[test]
fn its_upkeep_follows_the_owners_level() {
    let upkeep = |percent| {
        let mut play = markets(&format!("HANDICAP_PRINCE.iCorporationMaintenancePercent={percent}")).start();
        found(&mut play, human(), "cannery");
        let city = play.capital(human());
        play.view(human()).branch_upkeep(city, &city.corporations[0])
    };
    assert!(upkeep(100) > 0);
    assert_eq!(upkeep(200), 2 * upkeep(100));
}

#[test]
fn an_executive_pays_double_abroad_and_each_branch_pays_the_headquarters() {
    let mut play = markets("").start();
    found(&mut play, human(), "cannery");
    let mut master = play.fork();
    spread(&mut play, human(), "cannery", ai()).unwrap();
    assert_eq!((play.player(human()).gold, play.units(human(), "cannery_agent").len()), (5000 - 100, 0));
    play.wait(1);
    assert_eq!([human(), ai()].map(|player| output(&play, player)), [[5, 18, 8], [5, 18, 0]]);

    master.call_on(master.first(human(), "cannery_agent"), ai());
    master.submit(ai(), human());
    assert_eq!(master.view(human()).spread_price(master.capital(ai()).tile, id(&master, "cannery")), Some(50));
}

#[test]
fn an_executive_needs_the_gold() {
    let mut play = markets("level.iGold=99").start();
    found(&mut play, human(), "cannery");
    assert_eq!(spread(&mut play, human(), "cannery", ai()), Err(Refusal("there is too little gold")));
}

#[test]
fn a_competitor_triples_the_price_and_is_driven_out_unless_the_executive_fails() {
    let mut play = markets("").players(3).units(human(), "GREAT_MERCHANT:1,CANNERY_AGENT:15").start();
    found(&mut play, human(), "cannery");
    found(&mut play, ai(), "brewery");
    spread(&mut play, ai(), "brewery", third()).unwrap();
    assert!(spread(&mut play, human(), "cannery", ai()).is_err(), "the headquarters of a competitor");
    let [cannery, brewery] = ["cannery", "brewery"].map(|name| id(&play, name));
    let arrives = |&executive: &UnitId| {
        let mut play = play.fork();
        let gold = play.player(human()).gold;
        play.enter(executive, play.capital(third()).tile);
        play.must(executive, UnitCommand::SpreadCorporation(cannery));
        assert_eq!((gold - play.player(human()).gold, play.living(executive).is_some()), (300, false));
        assert!([[cannery], [brewery]].iter().any(|only| branches(&play, third()) == only));
        branches(&play, third()) == [cannery]
    };
    // The chance is 20 + 2 x 80 / 3 percent.
    let arrivals = play.units(human(), "cannery_agent").into_iter().filter(arrives).count();
    assert!((7..16).contains(&arrivals), "{arrivals} of 16");
}

#[test]
fn civics_can_close_every_branch_or_those_whose_headquarters_is_anothers() {
    let rules = "CIVIC_MONOPOLIES.TechPrereq= CIVIC_MONOPOLIES.iFreeSpecialist=0 CIVIC_CENTRAL_PLANNING.TechPrereq=";
    let mut start = markets(rules).players(3).units(human(), "GREAT_MERCHANT:1,CANNERY_AGENT:1").start();
    found(&mut start, human(), "cannery");
    spread(&mut start, human(), "cannery", ai()).unwrap();
    let under = |civic| {
        let mut play = start.fork();
        [human(), ai()].into_iter().for_each(|player| play.adopt(player, civic));
        play.wait(1);
        let business = [human(), ai()].map(|it| (output(&play, it)[1], play.capital(it).output.maintenance));
        (business, spread(&mut play, human(), "cannery", third()).is_ok())
    };
    assert_eq!(under("monopolies"), ([(18, 1300), (0, 0)], true));
    assert_eq!(under("central_planning"), ([(0, 0), (0, 0)], false));
    start.adopt(third(), "monopolies");
    assert_eq!(spread(&mut start, human(), "cannery", third()), Err(Refusal("its owner's civics forbid that")));
}

#[test]
fn the_headquarters_goes_with_its_city_and_is_lost_when_that_is_razed() {
    let scene = markets("define.INITIAL_CITY_POPULATION=3 CIVIC_BARTER.bNoForeignCorporations=0").players(3);
    let mut play = scene.with("CIVIC_MONOPOLIES.TechPrereq=").units(ai(), "STRIKER:1").start();
    found(&mut play, human(), "cannery");
    spread(&mut play, human(), "cannery", ai()).unwrap();
    let &City { id: seat, tile, .. } = play.capital(human());
    let is_open = |play: &Play| play.view(ai()).is_corporation_active(play.capital(ai()), id(play, "cannery"));
    play.adopt(ai(), "monopolies");
    assert!(!is_open(&play));
    play.attack(play.first(ai(), "striker"), tile);
    play.audit();
    assert!(is_open(&play));
    play.govern(seat, CityCommand::Raze).unwrap();
    play.audit();
    assert!(!is_open(&play));
}

#[test]
fn a_product_comes_one_for_each_resource_once_its_tech_is_known() {
    let oil = |tech| {
        let rules = format!(
            "BUILDING_HALL.FreeBonus=BONUS_COAL BUILDING_HALL.iNumFreeBonuses=3 BONUS_OIL.TechCityTrade={tech} \
             UNIT_GREAT_MERCHANT.Buildings=BUILDING_COKERY_OFFICES"
        );
        let mut play = markets(&rules).start();
        found(&mut play, human(), "cokery");
        play.wait(2);
        play.player(human()).available(play.rules.bonuses.find("oil").unwrap())
    };
    assert_eq!(["TECH_ATLAS", "TECH_DRILL"].map(oil), [3, 0]);
}
