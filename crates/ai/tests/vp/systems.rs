//! The systems that the levels act on, against figures worked by hand.

use crate::setup::*;

fn refusal(result: Result<(), Refusal>) -> &'static str {
    result.unwrap_err().0
}

#[test]
fn each_unit_over_the_supply_costs_5_percent_of_production_and_growth_up_to_70() {
    let made = |guards: i32| {
        let rules = "level.ProductionFreeUnits=2 BUILDING_HALL.YieldChanges=10,100 BUILDING_TOWER.iCost=999";
        let (mut play, capital) = settled(&format!("{rules} {}", army(&format!("SETTLER:1,GUARD:{guards}"))));
        play.pass(1);
        let before = play.city(capital[0]).food();
        (play.view(human()).hammer_rate(play.city(capital[0]), play.order("tower")), before)
    };
    assert_eq!([2, 4, 30].map(made), [(100, 10), (90, 9), (30, 3)]);
}

#[test]
fn an_unhappy_empire_grows_slower_and_a_very_unhappy_one_trains_no_settler() {
    let in_mood = |happy: i32| {
        let rules =
            "BUILDING_HALL.YieldChanges.0=200 BUILDING_HALL.CommerceChanges.0=60 level.PopulationUnhappinessMod=180";
        let (mut play, [capital, _]) = settled(&format!("{BIG_CITIES} {rules} level.HappinessDefault={happy}"));
        play.pass(1);
        let before = play.city(capital).food();
        play.pass(1);
        let view = play.view(human());
        let city = play.city(capital);
        (view.me().approval.unhappy, city.food() - before, view.can_order(city, play.order("settler")))
    };
    // Distress of (500 x 305% - 500) / 70 and poverty of (300 x 305% - 300) / 60 are more than the 20 citizens.
    assert_eq!([20, 16, 12].map(in_mood), [(20, 200, true), (20, 180, true), (20, 160, false)]);
}

#[test]
fn happiness_is_dealt_round_the_cities_and_none_has_more_than_its_people() {
    let (mut play, [capital, _]) = settled(&format!(
        "{} ERA_ANCIENT.FreePopulation=3 level.HappinessDefault=7 level.HappinessDefaultCapital=2",
        army("SETTLER:2")
    ));
    let second = play.found_from(human(), capital, 4);
    play.pass(1);
    assert_eq!([capital, second].map(|city| play.city(city).approval.happy), [4, 3]);
    assert_eq!(play.city(second).approval.unhappy, 1, "a third of an isolated city's people");
}

#[test]
fn a_surplus_of_happiness_brings_a_golden_age_and_the_excess_is_kept() {
    let rules = "level.HappinessDefault=20 define.GOLDEN_AGE_BASE_THRESHOLD_HAPPINESS=50 BUILDING_HALL.CommerceChanges.2=10 \
        BUILDING_HALL.YieldChanges.1=10 define.CAPITAL_NEED_MODIFIER=0";
    let (mut play, [capital, _]) = settled(&format!("{BIG_CITIES} {rules}"));
    assert_eq!(play.wait_until(|play| play.player(human()).golden_turns > 0), 3);
    assert_eq!((play.player(human()).golden_age_points, play.view(human()).golden_age_threshold()), (10, 2050));
    assert_eq!(play.view(human()).hammer_rate(play.city(capital), play.order("tower")), 12);
    play.pass(11);
    assert_eq!(play.player(human()).policy_culture, 3 * 10 + 10 * 12 + 10);
}

#[test]
fn policies_cost_more_each_time_and_act_at_once() {
    let (mut play, [capital, _]) = settled("level.StartingPolicyPoints=200 POLICY_GRANARY_LAW.YieldChanges=2,0,0");
    let adopt = |play: &mut Play, name| play.send(human(), Command::AdoptPolicy(play.policy(name)));
    assert_eq!(refusal(adopt(&mut play, "granary_law")), "another policy must come first");
    assert_eq!(refusal(adopt(&mut play, "parishes")), "that branch is not open yet");
    ["elders", "granary_law"].into_iter().for_each(|name| adopt(&mut play, name).unwrap());
    assert_eq!((play.player(human()).policy_culture, play.view(human()).policy_cost()), (200 - 50 - 70, 150));
    assert_eq!(refusal(adopt(&mut play, "scribes")), "there is too little culture");
    play.pass(1);
    assert_eq!(play.city(capital).food(), 2);
}

#[test]
fn a_player_follows_one_ideology() {
    let (mut play, _) = settled("level.StartingPolicyPoints=200 TECH_ATLAS.Era=ERA_MODERN");
    play.send(human(), Command::AdoptPolicy(play.policy("free_press"))).unwrap();
    let other = play.send(human(), Command::AdoptPolicy(play.policy("communes")));
    assert_eq!(refusal(other), "the player follows another ideology");
}

#[test]
fn each_kind_of_great_person_has_its_own_threshold() {
    let rules = "BUILDING_HALL.GreatPeopleUnitClass=UNITCLASS_GREAT_ARTIST BUILDING_HALL.iGreatPeopleRateChange=50 \
        BUILDING_PALACE.GreatPeopleUnitClass=UNITCLASS_GREAT_MERCHANT BUILDING_PALACE.iGreatPeopleRateChange=30";
    let (mut play, _) = settled(rules);
    let mut born = |kind: &str, count| play.wait_until(|play| play.units(human(), kind).len() == count);
    assert_eq!([born("great_artist", 1), born("great_merchant", 1), born("great_artist", 2)], [3, 5, 3 + 8]);
}

#[test]
fn what_an_empty_treasury_cannot_pay_comes_out_of_science() {
    let (mut play, _) = settled("BUILDING_HALL.CommerceChanges=1,10 BUILDING_HALL.GoldMaintenance=4 level.Gold=4");
    assert_eq!(play.track(|play| play.player(human()).research_overflow), [10, 18, 25]);
}

#[test]
fn a_route_at_home_carries_food_and_slots_limit_the_trade_units() {
    let rules = "TECH_ATLAS.iTradeRoutes=1 UNIT_PACK_TRAIN.PrereqTech=NONE define.TRADE_ROUTE_BASE_LAND_DISTANCE=4";
    let (mut play, [capital, _]) = settled(&format!("{} {rules}", army("SETTLER:3,PACK_TRAIN:1")));
    let [near, far] = [4, 7].map(|distance| play.found_from(human(), capital, distance));
    let train = play.first(human(), "pack_train");
    assert_eq!(refusal(play.send(human(), Command::StartRoute(train, far))), "that city is out of the route's range");
    play.send(human(), Command::StartRoute(train, near)).unwrap();
    assert!(!play.view(human()).can_order(play.city(capital), play.order("pack_train")));
    play.pass(2);
    assert_eq!([capital, near].map(|city| play.city(city).food()), [0, 12]);
}

#[test]
fn envoys_make_a_friend_and_then_an_ally_and_influence_fades() {
    let (mut play, _) =
        settled(&format!("{} level.Gold=250 define.MINOR_ENVOY_INFLUENCE=32", army("SETTLER:1,STRIKER:1")));
    play.pass(1);
    play.visit(play.first(human(), "striker"), play.capital(city_state()).tile);
    let mut culture_after_envoy = || {
        play.send(human(), Command::SendEnvoy(city_state())).unwrap();
        play.pass(1);
        play.view(human()).income(play.player(human()).sliders)[Yield::Culture]
    };
    assert_eq!([culture_after_envoy(), culture_after_envoy()], [2, 4]);
    assert_eq!(play.view(human()).ally_of(city_state()), Some((human(), 62)));
    assert_eq!(refusal(play.send(human(), Command::SendEnvoy(city_state()))), "there is too little gold");
    play.pass(3);
    assert_eq!((play.view(human()).ally_of(city_state()), play.view(human()).influence(city_state())), (None, 59));
}

#[test]
fn a_conquered_city_state_is_a_puppet_that_raises_no_cost() {
    let (mut play, _) = settled(&format!("{} ERA_ANCIENT.FreePopulation=2", army("SETTLER:1,STRIKER:1")));
    let striker = play.first(ai(), "striker");
    let prey = play.capital(city_state()).id;
    let cost = play.view(ai()).tech_cost(play.tech("drill"));
    play.visit(striker, play.city(prey).tile);
    play.send(ai(), Command::DeclareWarOnCityState(city_state())).unwrap();
    play.visit(striker, play.city(prey).tile);
    play.act(striker, UnitCommand::Move(play.city(prey).tile)).unwrap();
    play.pass(1);
    assert!(play.city(prey).is_puppet && !play.player(city_state()).alive);
    assert_eq!((cost, play.view(ai()).tech_cost(play.tech("drill"))), (105, 105));
    assert!(!play.view(ai()).can_order(play.city(prey), play.order("striker")));
    assert_eq!(play.game.seats().count(), 2, "a city-state is no seat of the record");
}

#[test]
fn a_unit_leaves_its_first_level_at_10_experience_and_its_second_at_30() {
    let promotions = |experience: i32| {
        let (mut play, _) = settled(&format!("{} level.AIFreeXP={experience}", army("SETTLER:1,STRIKER:1")));
        let unit = play.first(ai(), "striker");
        let ids = play.rules.promotions.ids();
        ids.filter(|&promotion| play.act(unit, UnitCommand::Promote(promotion)).is_ok()).count()
    };
    assert_eq!([9, 10, 29, 30].map(promotions), [0, 1, 1, 2]);
}

#[test]
fn resistance_is_halved_on_open_land_and_is_nil_in_the_first_era() {
    let odds = |era: &str, at_home: bool| {
        let rules =
            format!("TECH_ATLAS.Era=ERA_{era} level.ResistanceCap=20 define.WARMONGER_THREAT_DECLARED_WAR=5000");
        let (mut play, [_, capital]) = settled(&format!("{} {rules}", army("SETTLER:1,STRIKER:1")));
        let defender = play.first(ai(), "striker");
        let tile =
            play.go(defender, |play, tile| play.distance(tile, play.city(capital).tile) == 1 + 2 * i32::from(!at_home));
        let attacker = play.first(human(), "striker");
        play.confront(attacker, tile);
        play.odds(attacker, tile)
    };
    let none = odds("ANCIENT", true);
    let half = odds("CLASSICAL", false);
    let full = odds("CLASSICAL", true);
    assert!((45..=55).contains(&none) && none > half && half > full, "{none} {half} {full}");
}

#[test]
fn camps_keep_their_distance_and_a_cleared_one_is_gone() {
    let (mut play, capitals) = settled(&format!("{} {CAMPS}", army("SETTLER:1,STRIKER:1")));
    play.pass(9);
    let camps: Vec<TileId> = play.view(play.barbarians()).units().map(|guard| guard.tile).collect();
    let marks = || camps.iter().copied().chain(capitals.map(|city| play.city(city).tile));
    let steps = |one, other| play.view(human()).grid().step_distance(one, other);
    assert!(camps.len() > 2 && camps.iter().all(|&camp| marks().all(|it| it == camp || steps(camp, it) >= 4)));
    let (striker, camp) = play.approach_camp(human());
    assert!(play.view(human()).camps().any(|seen| seen == camp));
    play.act(striker, UnitCommand::Move(camp)).unwrap();
    assert!(play.view(human()).camps().all(|seen| seen != camp));
}

#[test]
fn no_game_is_played_at_the_ais_own_row() {
    let rules = builtin("");
    let mut settings = Settings::standard(&rules);
    settings.scale.level = rules.standard.ai_level;
    assert!(settings.check(&rules).unwrap_err().cause.contains("HANDICAP_AI_DEFAULT"));
    assert_eq!((rules.ladder().count(), rules.eras.len()), (8, 8));
}

#[test]
fn an_annexed_city_is_ruled_like_any_other_and_is_unhappy_until_it_has_a_courthouse() {
    const RICH: &str = "yield.iMinCity=20 define.UNHAPPINESS_PER_ISOLATED_POP=0 define.BASE_CITY_GROWTH_THRESHOLD=9000";
    let conquest = |overrides: &str| {
        let rules = "ERA_ANCIENT.FreePopulation=7 define.UNHAPPINESS_PER_OCCUPIED_POPULATION=1 BUILDING_TOWER.iCost=1";
        let (mut play, _) = settled(&format!("{} {rules} {overrides}", army("SETTLER:1,STRIKER:1")));
        let striker = play.first(ai(), "striker");
        let prey = play.capital(city_state()).id;
        play.visit(striker, play.city(prey).tile);
        play.send(ai(), Command::DeclareWarOnCityState(city_state())).unwrap();
        play.visit(striker, play.city(prey).tile);
        play.act(striker, UnitCommand::Move(play.city(prey).tile)).unwrap();
        play.pass(12);
        (play, prey)
    };
    let (mut play, prey) = conquest("");
    assert!(play.govern(prey, CityCommand::Annex).is_err(), "there is no courthouse");

    let (mut play, prey) = conquest(&format!("BUILDING_TOWER.NoOccupiedUnhappiness=1 {RICH}"));
    play.govern(prey, CityCommand::Annex).unwrap();
    play.pass(1);
    assert_eq!(play.city(prey).approval.unhappy, play.city(prey).population);
    assert_eq!(play.view(ai()).tech_cost(play.tech("drill")), 110);
    assert!(play.view(ai()).can_order(play.city(prey), play.order("striker")));
    play.produce(prey, "tower");
    play.pass(3);
    let City { approval, population, .. } = *play.city(prey);
    assert!(approval.unhappy < population, "{approval:?} of {population}");
}
