//! Each field of a level acts on the role that it belongs to, and on no other.
//!
//! The game's level is Prince, and an AI's own is Noble. The fields of barbarians' numbers are tested with the barbarians.

use crate::arena::odds_against;
use crate::play::roles::{LevelField, Measure};
use crate::play::*;
use crate::wilds::{ANIMALS, RAIDERS, settled};

fn field(name: &str) -> LevelField<'_> {
    LevelField { name, game_row: "HANDICAP_PRINCE", ai_row: "HANDICAP_NOBLE" }
}

fn at_start(figure: impl Fn(View) -> i32) -> impl Measure {
    move |rules: &str, player| figure(Play::new(rules).view(player))
}

fn with_capital(figure: impl Fn(&mut Play, PlayerId, CityId) -> i32) -> impl Measure {
    move |rules: &str, player| {
        let mut play = Play::new(rules);
        let capital = play.found(player);
        figure(&mut play, player, capital)
    }
}

fn expenses() -> impl Measure {
    with_capital(|play, player, _| play.view(player).expenses())
}

fn cost(order: &str) -> impl Measure {
    with_capital(move |play, player, _| play.view(player).order_cost(play.order(order)).unwrap())
}

fn tech_cost() -> impl Measure {
    at_start(|view| view.tech_cost(view.rules().techs.find("drill").unwrap()))
}

#[test]
fn research_cost_and_starting_gold_follow_each_players_own_row() {
    assert_eq!(field("iResearchPercent").own([80, 130], "", tech_cost()), [80, 130]);
    assert_eq!(field("iGold").own([0, 40], "ERA_ANCIENT.iStartingGold=5", at_start(|view| view.me().gold)), [5, 45]);
}

#[test]
fn health_and_happiness_follow_each_players_own_row() {
    assert_eq!(field("iHealthBonus").own([2, 4], "", with_capital(|play, _, it| play.city(it).output.health)), [1, 3]);
    assert_eq!(
        field("iHappyBonus").own([4, 6], "", with_capital(|play, _, it| play.city(it).output.happiness)),
        [3, 5]
    );
}

#[test]
fn starting_units_follow_each_players_own_row_and_an_ai_gets_more_by_the_games() {
    for job in ["Defense", "Worker", "Explore"] {
        let count = || {
            at_start(move |view| {
                let kinds = view.units().map(|unit| &view.rules().units[unit.kind]);
                let strongest =
                    view.me().unlocked_units().iter().map(|&it| view.rules().units[it].combat.strength).max();
                let fits = |kind: &&regent_rules::UnitType| match job {
                    "Defense" => kind.suits(Purpose::DefendCities),
                    "Worker" => kind.suits(Purpose::Work),
                    // There is no scout to be had.
                    _ => Some(kind.combat.strength) == strongest,
                };
                kinds.filter(fits).count() as i32
            })
        };
        let rules = format!("ERA_ANCIENT.iStarting{job}Units=1");
        assert_eq!(field(&format!("iStarting{job}Units")).own([0, 2], &rules, count()), [1, 3]);
        assert_eq!(field(&format!("iAIStarting{job}Units")).only(ai(), [0, 2], &rules, count()), [1, 3]);
    }
    let units = at_start(|view| view.units().count() as i32);
    assert_eq!(field("iAIStartingUnitMultiplier").only(ai(), [0, 1], "", units), [1, 2]);
}

#[test]
fn free_techs_go_to_everyone_and_the_ais_to_the_barbarians_too() {
    let knowers = |setting: &str| {
        let play = Play::new(&format!("{setting}=TECH_DRILL"));
        [human(), ai(), play.barbarians()].map(|player| play.player(player).techs.contains(play.tech("drill")))
    };
    assert_eq!(knowers("HANDICAP_PRINCE.FreeTechs"), [true, true, true]);
    assert_eq!(knowers("HANDICAP_PRINCE.AIFreeTechs"), [false, true, true]);
    assert_eq!(["HANDICAP_NOBLE.FreeTechs", "HANDICAP_NOBLE.AIFreeTechs"].map(knowers), [[false; 3]; 2]);
}

#[test]
fn a_harder_level_picks_the_humans_start_later() {
    let starts = |percent| {
        let play = Play::at(&format!("HANDICAP_PRINCE.iStartingLocPercent={percent}"), |settings| settings.players = 5);
        [0, 1, 2, 3, 4].map(|seat| play.unit(play.first(PlayerId::new(seat), "settler")).tile)
    };
    let [first, second, third, fourth, fifth] = starts(0);
    assert_eq!(starts(50), [second, first, third, fourth, fifth]);
    assert_eq!(starts(100), [fourth, first, second, third, fifth]);
}

#[test]
fn a_hut_gives_what_the_finders_own_row_lists() {
    let gold = |rules: &str, player| {
        let mut play = Play::new(rules);
        let hut = play.rules.improvements.find("hut").ok();
        play.go(play.first(player, "settler"), |play, tile| play.view(player).surface(tile).improvement == hut);
        play.player(player).gold
    };
    let rules = "IMPROVEMENT_HUT.iTilesPerGoody=30 goody.iGoldRand1=0 goody.iGoldRand2=0 \
                 GOODY_PURSE.iGold=10 GOODY_HOARD.iGold=70";
    assert_eq!(field("Goodies").own(["GOODY_PURSE", "GOODY_HOARD"], rules, gold), [10, 70]);
}

#[test]
fn unit_upkeep_follows_each_players_own_row_and_only_an_ai_has_the_games_discounts() {
    let rules = format!("level.iUnitCostPercent=100 {}", army("SETTLER:1,GUARD:24"));
    assert_eq!(field("iFreeUnits").own([0, 8], &rules, expenses()), [20, 12]);
    assert_eq!(field("iUnitCostPercent").own([50, 150], &rules, expenses()), [10, 30]);
    assert_eq!(field("iAIUnitCostPercent").only(ai(), [100, 60], &rules, expenses()), [20, 12]);
    let abroad = format!("define.INITIAL_OUTSIDE_UNIT_GOLD_PERCENT=50 {}", army("GUARD:24"));
    assert_eq!(field("iAIUnitSupplyPercent").only(ai(), [100, 50], &abroad, at_start(|view| view.expenses())), [10, 5]);
}

#[test]
fn civic_upkeep_follows_each_players_own_row_and_only_an_ai_has_the_games_discount() {
    let rules = "define.INITIAL_CITY_POPULATION=28 CIVIC_CHIEFDOM.Upkeep=UPKEEP_LOW UPKEEP_LOW.iPopulationPercent=100";
    assert_eq!(field("iCivicUpkeepPercent").own([50, 100], rules, expenses()), [10, 20]);
    assert_eq!(field("iAICivicUpkeepPercent").only(ai(), [100, 60], rules, expenses()), [20, 12]);
}

#[test]
fn inflation_follows_each_players_own_row_and_only_an_ai_has_the_games_discount() {
    // 100 gold of upkeep, on the 100th turn of an inflation of 0.3% a turn.
    let rules = format!(
        "level.iUnitCostPercent=1000 level.iInflationPercent=100 speed.iInflationOffset=100 {}",
        army("SETTLER:1,GUARD:14")
    );
    assert_eq!(field("iInflationPercent").own([100, 50], &rules, expenses()), [134, 116]);
    assert_eq!(field("iAIInflationPercent").only(ai(), [100, 50], &rules, expenses()), [134, 116]);
}

#[test]
fn city_maintenance_follows_each_players_own_row() {
    let of_second_city = || {
        with_capital(|play, player, capital| {
            let city = play.found_from(player, capital, 5);
            play.city(city).output.maintenance
        })
    };
    let rules = army("SETTLER:2");
    // 100 x 25 x 5 x 8 / 10, over the 27 tiles of a 32 by 20 map.
    assert_eq!(field("iDistanceMaintenancePercent").own([100, 50], &rules, of_second_city()), [370, 185]);
    assert_eq!(field("iNumCitiesMaintenancePercent").own([100, 50], &rules, of_second_city()), [200, 100]);
    let capped = format!("{rules} level.iNumCitiesMaintenancePercent=1000");
    assert_eq!(field("iMaxNumCitiesMaintenance").own([4, 6], &capped, of_second_city()), [400, 600]);
}

/// The maintenance of one of two cities overseas: the part for distance, and the rest.
fn colony_maintenance(rules: &str, player: PlayerId) -> (i32, i32) {
    let rules =
        format!("YIELD_PRODUCTION.iMinCity=1 level.iDistanceMaintenancePercent=100 {} {rules}", army("SETTLER:3"));
    let mut play = Play::at(&rules, |settings| settings.map = MapKind::Continents);
    let ferry = play.launch_ferry(player);
    let settlers = play.units(player, "settler");
    let capital = play.unit(ferry).tile;
    settlers.iter().for_each(|&settler| play.board(settler, ferry).unwrap());
    let beach = play.sail_to(ferry, |play, tile| {
        let area = play.land(tile).area;
        area != play.land(capital).area && play.view(player).area_size(area) > 50
    });
    settlers.iter().for_each(|&settler| play.act(settler, UnitCommand::Move(beach)).unwrap());
    play.pass(1);
    let [_, colony] = [(); 2].map(|()| play.found_where(player, |_, _| true));
    let for_distance = 100 * 25 * play.distance(capital, play.city(colony).tile) * 8 / 10 / 33;
    (for_distance, play.city(colony).output.maintenance - for_distance)
}

#[test]
fn a_colonys_maintenance_and_its_cap_follow_each_players_own_row() {
    let extra = |rules: &str, player| colony_maintenance(rules, player).1;
    assert_eq!(
        field("iColonyMaintenancePercent").own([100, 200], "level.iMaxColonyMaintenance=1000", extra),
        [100, 400]
    );
    let times_distance = |rules: &str, player| {
        let (for_distance, extra) = colony_maintenance(rules, player);
        100 * extra / for_distance
    };
    assert_eq!(
        field("iMaxColonyMaintenance").own([100, 200], "level.iColonyMaintenancePercent=1000", times_distance),
        [100, 200]
    );
}

#[test]
fn each_ai_discount_on_production_reaches_its_own_kind_of_order() {
    let discounted = [
        ("iAITrainPercent", "elite"),
        ("iAIWorldTrainPercent", "hero"),
        ("iAIConstructPercent", "tower"),
        ("iAIWorldConstructPercent", "marvel"),
        ("iAICreatePercent", "survey"),
        ("iAIWorldCreatePercent", "almanac"),
    ];
    for (name, own_order) in discounted {
        for order in discounted.map(|(_, order)| order).into_iter().chain(["settler"]) {
            let expected = if order == own_order { 60 } else { 100 };
            assert_eq!(
                field(name).only(ai(), [100, 60], "UNIT_ELITE.iCost=100", cost(order)),
                [100, expected],
                "{name}, {order}"
            );
        }
    }
}

fn turns_to_grow() -> impl Measure {
    with_capital(|play, _, city| (1..).find(|_| play.track(|play| play.city(city).population) == [2]).unwrap())
}

#[test]
fn only_an_ai_grows_sooner_and_so_pays_less_for_a_settler() {
    assert_eq!(field("iAIGrowthPercent").only(ai(), [100, 80], "YIELD_FOOD.iMinCity=1", turns_to_grow()), [22, 17]);
    assert_eq!(field("iAIGrowthPercent").only(ai(), [100, 80], "", cost("settler")), [100, 92]);
}

#[test]
fn only_an_ai_pays_less_for_an_upgrade() {
    let paid = with_capital(|play, player, _| {
        play.act(play.first(player, "guard"), UnitCommand::Upgrade(play.rules.units.find("elite").unwrap())).unwrap();
        500 - play.player(player).gold
    });
    let rules = format!("level.FreeTechs=TECH_DRILL level.iGold=500 {}", army("SETTLER:1,GUARD:1"));
    assert_eq!(field("iAIUnitUpgradePercent").only(ai(), [100, 50], &rules, paid), [20 + 3 * (90 - 40), 85]);
}

#[test]
fn only_an_ais_workers_are_faster() {
    let turns_to_fell = |rules: &str, player| {
        let mut play = Play::new(rules);
        let worker = play.first(player, "worker");
        let forest = play.rules.features.find("forest").ok();
        let tile = play.go(worker, |play, tile| play.view(player).surface(tile).feature == forest);
        play.act(worker, UnitCommand::Work(play.rules.builds.find("fell").unwrap())).unwrap();
        (1..).find(|_| play.track(|play| play.view(player).surface(tile).feature) == [None]).unwrap()
    };
    assert_eq!(field("iAIWorkRateModifier").only(ai(), [0, 50], &army("WORKER:1"), turns_to_fell), [3, 2]);
}

#[test]
fn only_an_ai_is_less_weary_of_war() {
    let anger = |rules: &str, player| {
        let mut play = Play::new(rules);
        play.attack(play.first(player, "striker"), play.unit(play.first(rival_of(player), "striker")).tile);
        play.track::<_, 1>(|play| play.player(player).war_anger)[0]
    };
    let rules = format!(
        "UNIT_STRIKER.UnitClassAttackMods=UNITCLASS_STRIKER:100000 define.WW_KILLED_UNIT_ATTACKING=50 {}",
        army("STRIKER:2")
    );
    assert_eq!(field("iAIWarWearinessPercent").only(ai(), [100, 50], &rules, anger), [100, 50]);
}

#[test]
fn the_era_factor_cuts_an_ais_costs_but_never_its_research_settlers_or_maintenance() {
    let medieval = "TECH_ATLAS.Era=ERA_MEDIEVAL YIELD_FOOD.iMinCity=1";
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], "", cost("tower")), [100, 100]);
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], medieval, cost("tower")), [100, 80]);
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], medieval, cost("marvel")), [100, 80]);
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], medieval, turns_to_grow()), [22, 17]);
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], medieval, tech_cost()), [100, 100]);
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], medieval, cost("settler")), [100, 100]);
    let maintained = format!("{medieval} level.iNumCitiesMaintenancePercent=400");
    assert_eq!(field("iAIPerEraModifier").only(ai(), [0, -10], &maintained, expenses()), [4, 4]);
}

/// A game with the player's striker beside one of the barbarians' units, all of which have its strength.
fn facing_the_wild(rules: &str, player: PlayerId) -> (Play, UnitId, TileId) {
    let strong = ["CLUBMAN", "JACKALS", "BOAR", "TIGER", "BROWN_BEAR"].map(|unit| format!("UNIT_{unit}.iCombat=100"));
    let mut play = settled(&format!(
        "{} unit.iFirstStrikes=0 unit.FeatureDefenses= unit.iHillsDefense=0 {rules}",
        strong.join(" ")
    ));
    play.pass(7);
    let striker = play.first(player, "striker");
    let target = play.visit_barbarian(striker);
    (play, striker, target)
}

fn odds_in_the_wild(rules: &str, player: PlayerId) -> i32 {
    let (play, striker, target) = facing_the_wild(rules, player);
    play.odds(striker, target)
}

#[test]
fn barbarians_are_weaker_by_each_roles_own_field_and_animals_by_both() {
    let [even, weakened] = [100, 80].map(odds_against);
    for (player, prefix) in [(human(), "i"), (ai(), "iAI")] {
        let odds =
            |kind: &str, wild| field(&format!("{prefix}{kind}Bonus")).only(player, [0, -25], wild, odds_in_the_wild);
        assert_eq!([odds("Barbarian", RAIDERS), odds("Barbarian", ANIMALS)], [[even, weakened]; 2]);
        assert_eq!([odds("Animal", RAIDERS), odds("Animal", ANIMALS)], [[even, even], [even, weakened]]);
    }
}

#[test]
fn the_barbarians_handicap_also_counts_when_they_attack() {
    let their_odds = |rules: &str, player| {
        let (play, striker, target) = facing_the_wild(rules, player);
        let raider = play.view(play.barbarians()).units_at(target).next().unwrap().id;
        play.odds(raider, play.unit(striker).tile)
    };
    assert_eq!(field("iBarbarianBonus").only(human(), [0, -25], RAIDERS, their_odds), [100, 125].map(odds_against));
}

#[test]
fn free_wins_against_barbarians_run_out() {
    assert_eq!(field("iFreeWinsVsBarbs").own([0, 1], RAIDERS, odds_in_the_wild), [odds_against(100), 99]);
    let after_a_win = |rules: &str, player| {
        let (mut play, striker, target) = facing_the_wild(rules, player);
        play.act(striker, UnitCommand::Move(target)).unwrap();
        play.pass(10);
        let next = play.view(play.barbarians()).units().next().unwrap().tile;
        play.visit(striker, next);
        play.odds(striker, next)
    };
    assert_eq!(field("iFreeWinsVsBarbs").own([1, 2], RAIDERS, after_a_win), [odds_against(100), 99]);
}
