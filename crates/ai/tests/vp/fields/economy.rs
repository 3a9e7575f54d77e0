//! The columns that act on starts, happiness, costs and the bonus.

use super::{Measure, after, at_start};
use crate::setup::*;

/// Each citizen has 3 gold, as in every city, and a capital wants a quarter more.
pub const NEEDY: &str = "ERA_ANCIENT.FreePopulation=19 BUILDING_HALL.CommerceChanges.0=60";
const MEDIEVAL: &str = "TECH_ATLAS.Era=ERA_MEDIEVAL";
const WORKERS: &str = "civilization.FreeUnitClasses=UNITCLASS_SETTLER:1,UNITCLASS_WORKER:1 BUILD_ROAD.iTime=0";
const GUARDS: &str = "civilization.FreeUnitClasses=UNITCLASS_SETTLER:1,UNITCLASS_GUARD:20 \
    define.INITIAL_GOLD_PER_UNIT_TIMES_100=100";

pub fn unhappy() -> impl Measure {
    after(2, |play, player| play.player(player).approval.unhappy)
}

fn happy() -> impl Measure {
    after(2, |play, player| play.player(player).approval.happy)
}

fn expenses() -> impl Measure {
    after(0, |play, player| play.view(player).expenses())
}

fn cost(order: &str) -> impl Measure {
    after(0, move |play, player| play.view(player).order_cost(play.order(order)).unwrap())
}

fn starting(kind: &str) -> impl Measure {
    move |rules: &str, player| game(rules).units(player, kind).len() as i32
}

/// What founding the capital paid, with the world in its third era.
fn bonus() -> impl Measure {
    move |rules: &str, player| after(0, |play, player| play.player(player).gold)(&format!("{MEDIEVAL} {rules}"), player)
}

/// The natural yields of the land around the human's start, less those around the AI's, over many maps.
fn edge_in_land(human_rank: i32) -> i32 {
    let rules = builtin(&format!("HANDICAP_PRINCE.StartingLocPercent={human_rank} TECH_FARMING.bMapVisible=1"));
    let mut settings = Settings { players: 2, map: MapKind::Pangaea, ..Settings::standard(&rules) };
    settings.scale.world = rules.worlds.find("duel").unwrap();
    let around = |view: View| {
        let tiles =
            view.grid().within(view.units().next().unwrap().tile, 4).filter(|&it| !view.land(it).unwrap().is_water());
        tiles
            .map(|tile| {
                view.land(tile).unwrap().natural_yields(&rules, view.surface(tile).feature, view.bonus(tile)).sum()
            })
            .sum::<i32>()
    };
    let edge = |game: Game| around(game.view(human())) - around(game.view(ai()));
    (0..40).map(|seed| edge(Game::new(&rules, &settings, seed).unwrap())).sum()
}

columns! {
    StartingLocPercent(field) {
        let [first, second] = field.own([20, 50], "", at_start(|view| view.units().next().unwrap().tile.index() as i32));
        assert_ne!(first, second);
        assert!(edge_in_land(20) > 0 && edge_in_land(80) < 0, "the first to pick has the better land");
    }
    Gold(field) {
        assert_eq!(field.own([0, 30], "", at_start(|view| view.me().gold)), [0, 30]);
    }
    StartingPolicyPoints(field) {
        let adopts = after(0, |play, player| play.send(player, Command::AdoptPolicy(play.policy("elders"))).is_ok().into());
        assert_eq!(field.own([49, 50], "", adopts), [0, 1]);
    }
    StartingDefenseUnits(field) {
        assert_eq!(field.own([0, 2], "", at_start(|view| view.units().count() as i32)), [1, 3]);
    }
    StartingWorkerUnits(field) {
        assert_eq!(field.own([0, 2], "", starting("worker")), [0, 2]);
    }
    StartingExploreUnits(field) {
        assert_eq!(field.own([0, 2], "", starting("scout")), [0, 2]);
    }
    AIStartingDefenseUnits(field) {
        assert_eq!(field.only(ai(), [0, 2], "", at_start(|view| view.units().count() as i32)), [1, 3]);
    }
    AIStartingWorkerUnits(field) {
        assert_eq!(field.only(ai(), [0, 2], "", starting("worker")), [0, 2]);
    }
    AIStartingExploreUnits(field) {
        assert_eq!(field.only(ai(), [0, 2], "", starting("scout")), [0, 2]);
    }
    AIStartingUnitMultiplier(field) {
        assert_eq!(field.only(ai(), [0, 2], "", starting("settler")), [1, 3]);
    }
    StartingMinorDefenseUnits(field) {
        let units = || at_start(|view| view.units().count() as i32);
        assert_eq!(field.of(city_state(), [0, 2], "", units()), [0, 2]);
        assert_eq!(field.only(ai(), [0, 2], "", units()), [1, 1]);
    }

    HappinessDefault(field) {
        assert_eq!(field.own([3, 9], BIG_CITIES, happy()), [3, 9]);
    }
    HappinessDefaultCapital(field) {
        assert_eq!(field.own([0, 2], BIG_CITIES, happy()), [0, 2]);
    }
    ExtraHappinessPerLuxury(field) {
        let luxury = "BONUS_JADE.iHappiness=2 BUILDING_HALL.FreeBonus=BONUS_JADE BUILDING_HALL.iNumFreeBonuses=1";
        assert_eq!(field.own([0, 3], &format!("{BIG_CITIES} {luxury}"), happy()), [2, 5]);
    }
    PopulationUnhappinessMod(field) {
        // (300 x 125% - 300) / 60, and (300 x 225% - 300) / 60.
        assert_eq!(field.only(human(), [0, 100], NEEDY, unhappy()), [1, 6]);
    }
    FreeCulturePerTurn(field) {
        assert_eq!(field.own([0, 4], "", after(3, |play, player| play.player(player).policy_culture)), [0, 12]);
    }

    GoldFreeUnits(field) {
        assert_eq!(field.own([0, 5], GUARDS, expenses()), [20, 15]);
    }
    UnitCostPercent(field) {
        assert_eq!(field.only(human(), [100, 50], GUARDS, expenses()), [20, 10]);
    }
    AIUnitCostPercent(field) {
        assert_eq!(field.only(ai(), [100, 50], GUARDS, expenses()), [20, 10]);
    }
    BuildingCostPercent(field) {
        assert_eq!(field.only(human(), [100, 50], "BUILDING_HALL.GoldMaintenance=8", expenses()), [8, 4]);
    }
    AIBuildingCostPercent(field) {
        assert_eq!(field.only(ai(), [100, 50], "BUILDING_HALL.GoldMaintenance=8", expenses()), [8, 4]);
    }
    RouteCostPercent(field) {
        let with_a_road = after(0, |play, player| {
            play.start_road(player);
            play.pass(1);
            play.view(player).expenses()
        });
        assert_eq!(field.own([100, 75], &format!("{WORKERS} define.ROUTE_GOLD_MAINTENANCE=4"), with_a_road), [4, 3]);
    }
    ImprovementCostPercent(field) {
        let left = after(0, |play, player| {
            play.start_road(player);
            play.player(player).gold
        });
        assert_eq!(field.own([100, 50], &format!("{WORKERS} BUILD_ROAD.iCost=40 level.Gold=100"), left), [60, 80]);
    }
    AIWorkRateModifier(field) {
        let turns = after(1, |play, player| {
            let tile = play.start_road(player);
            play.wait_until(|play| play.view(player).surface(tile).route.is_some())
        });
        assert_eq!(field.only(ai(), [0, 100], &format!("{WORKERS} BUILD_ROAD.iTime=1000"), turns), [11, 6]);
    }

    ResearchPercent(field) {
        let cost = at_start(|view| view.tech_cost(view.rules().techs.find("drill").unwrap()));
        assert_eq!(field.own([100, 150], "", cost), [100, 150]);
    }
    PolicyPercent(field) {
        let left = after(0, |play, player| {
            play.send(player, Command::AdoptPolicy(play.policy("elders"))).unwrap();
            play.player(player).policy_culture
        });
        assert_eq!(field.own([100, 90], "level.StartingPolicyPoints=100", left), [50, 55]);
    }
    AIGrowthPercent(field) {
        let turns = after(0, |play, player| play.wait_until(|play| play.capital(player).population == 2));
        assert_eq!(field.only(ai(), [100, 60], "BUILDING_HALL.YieldChanges.0=1", turns), [15, 9]);
    }
    AITrainPercent(field) {
        assert_eq!(field.only(ai(), [100, 70], "", cost("striker")), [100, 70]);
        assert_eq!(field.of(city_state(), [100, 70], "", cost("striker")), [150, 105]);
        assert_eq!(field.of(ai(), [100, 70], "UNIT_WORKER.iCost=100", cost("worker")), [100, 100]);
    }
    AIConstructPercent(field) {
        assert_eq!(field.only(ai(), [100, 70], "", cost("tower")), [100, 70]);
        assert_eq!(field.of(ai(), [100, 70], "", cost("marvel")), [100, 100]);
    }
    AIWorldConstructPercent(field) {
        assert_eq!(field.only(ai(), [100, 110], "", cost("marvel")), [100, 110]);
    }
    AICreatePercent(field) {
        assert_eq!(field.only(ai(), [100, 110], "", cost("survey")), [100, 110]);
    }
    AIWorldCreatePercent(field) {
        assert_eq!(field.only(ai(), [100, 110], "", cost("almanac")), [100, 110]);
    }
    AIPerEraModifier(field) {
        let costs = |order| field.only(ai(), [0, -10], MEDIEVAL, cost(order));
        assert_eq!(["striker", "tower"].map(costs), [[100, 80]; 2]);
        assert_eq!(["marvel", "survey", "almanac"].map(costs), [[100, 100]; 3]);
    }
    AIUnitUpgradePercent(field) {
        let price = after(0, |play, player| play.view(player).upgrades(play.unit(play.first(player, "guard"))).next().unwrap().1);
        // 10 + 90 - 40, of which 65% is 39, and that is rounded down to a multiple of 5.
        let rules = format!("{GUARDS} civilization.FreeTechs=TECH_ATLAS,TECH_DRILL");
        assert_eq!(field.only(ai(), [100, 65], &rules, price), [60, 35]);
    }

    DifficultyBonusBase(field) {
        assert_eq!(field.only(ai(), [0, 10], "", bonus()), [0, 10]);
        assert_eq!(field.of(city_state(), [0, 10], "", bonus()), [0, 0]);
    }
    DifficultyBonusA(field) {
        assert_eq!(field.only(ai(), [100, 300], "level.DifficultyBonusBase=10", bonus()), [10, 30]);
    }
    DifficultyBonusB(field) {
        assert_eq!(field.only(ai(), [0, 100], "level.DifficultyBonusBase=10", bonus()), [10, 30]);
    }
    DifficultyBonusC(field) {
        assert_eq!(field.only(ai(), [0, 100], "level.DifficultyBonusBase=10", bonus()), [10, 50]);
    }
}
