//! The rules that Caveman2Cosmos adds, with the worked cases of each.

use crate::scene::*;
use regent_rules::formula::{Formulas, PLAIN_GROWTH, Role, Scale, SpawnFactors, compounded};
use std::sync::LazyLock;

pub static CAVEMAN: LazyLock<Source> = LazyLock::new(|| plain("tests/rules/caveman.toml"));

const RICH: &str = "YIELD_PRODUCTION.iMinCity=1000";

fn unsettled(overrides: &str) -> Play {
    Play::on(&overridden(CAVEMAN.clone(), overrides), 1, |_, _| {})
}

/// The human has a capital, and a turn has passed.
fn settled(overrides: &str) -> (Play, CityId) {
    let mut play = unsettled(overrides);
    let city = play.found(human());
    play.pass(1);
    (play, city)
}

fn may_build_tower(overrides: &str) -> bool {
    settled(overrides).0.can_order(human(), "tower")
}

fn base(play: &Play, kind: Yield) -> i32 {
    play.capital(human()).output.base[kind]
}

#[test]
fn a_leader_has_each_trait_once_whichever_way_the_game_is_played() {
    let research = |options: &[&str]| {
        let mut source = overridden(CAVEMAN.clone(), "leader.Traits=TRAIT_CLEVER,TRAIT_CLEVER1");
        source.choose_replacements(options);
        let mut play = Play::on(&source, 1, |_, _| {});
        play.found(human());
        base(&play, Yield::Research)
    };
    assert_eq!([research(&[]), research(&["GAMEOPTION_LEADERHEAD_LEVELUPS"])], [1, 3]);
}

#[test]
fn a_building_needs_its_site_its_size_and_its_neighbours() {
    let (play, city) = settled("");
    let terrain = &play.rules.terrains[play.land(play.city(city).tile).terrain].name;
    let needing = |field: &str| may_build_tower(&format!("BUILDING_TOWER.{field}"));
    assert!(needing(&format!("PrereqOrTerrain=TERRAIN_OCEAN,{terrain}")));
    assert!(!needing("PrereqOrImprovement=IMPROVEMENT_FARM,IMPROVEMENT_MINE"));
    assert_eq!(["iPrereqPopulation=1", "iPrereqPopulation=2"].map(needing), [true, false]);
    let lists = ["PrereqOrBuildingClasses", "PrereqNotBuildingClasses"];
    assert_eq!(lists.map(|it| needing(&format!("{it}=BUILDINGCLASS_HALL,BUILDINGCLASS_MARVEL"))), [true, false]);
    assert_eq!(lists.map(|it| needing(&format!("{it}=BUILDINGCLASS_TOLD,BUILDINGCLASS_MARVEL"))), [false, true]);
}

#[test]
fn a_resource_from_another_city_is_not_in_the_vicinity() {
    let mut play = unsettled(&format!(
        "{} bonus.iPlacementOrder=-1 BUILDING_HALL.ExtraFreeBonuses=BONUS_GAME:1 BUILDING_TOWER.VicinityBonus=BONUS_GAME \
         BUILDING_MARVEL.Bonus=BONUS_GAME TECH_ATLAS.TerrainTrades=TERRAIN_COAST,TERRAIN_OCEAN",
        army("SETTLER:2")
    ));
    let cities = [0, 1].map(|_| play.found_where(human(), Play::is_port));
    play.pass(2);
    let open = |order| cities.map(|city| play.view(human()).can_order(play.city(city), play.order(order)));
    assert_eq!([open("marvel"), open("tower")], [[true, true], [true, false]]);
}

#[test]
fn a_replaced_building_does_nothing_and_cannot_be_built() {
    let (mut play, city) = settled(&format!(
        "{RICH} BUILDING_HALL.CommerceChanges=1,0 BUILDING_HALL.ReplaceBuildings=BUILDINGCLASS_TOWER"
    ));
    assert_eq!(base(&play, Yield::Gold), 1);
    play.produce(city, "tower");
    play.pass(1);
    assert_eq!(base(&play, Yield::Gold), 0);
    assert!(!may_build_tower("BUILDING_TOWER.ReplaceBuildings=BUILDINGCLASS_HALL"));
}

#[test]
fn an_auto_building_comes_for_nothing_once_its_needs_are_met() {
    let (mut play, city) =
        settled("BUILDING_TOWER.bAutoBuild=1 BUILDING_TOWER.PrereqTech=TECH_DRILL define.BASE_RESEARCH_RATE=500");
    assert!(!play.stands_in("tower", play.city(city)));
    play.research(human(), "drill");
    play.pass(2);
    assert!(play.stands_in("tower", play.city(city)));
}

#[test]
fn each_known_tech_adds_its_row_to_a_building() {
    let (mut play, _) = settled(
        "BUILDING_HALL.CommerceChanges=0,1 BUILDING_HALL.TechCommerceChanges.TECH_ATLAS=0,2 \
         BUILDING_HALL.TechCommerceChanges.TECH_DRILL=0,-9,1 define.BASE_RESEARCH_RATE=500",
    );
    assert_eq!([Yield::Research, Yield::Culture].map(|kind| base(&play, kind)), [3, 0]);
    play.research(human(), "drill");
    play.pass(2);
    assert_eq!([Yield::Research, Yield::Culture].map(|kind| base(&play, kind)), [-6, 1]);
    assert_eq!(play.view(human()).income(play.player(human()).sliders)[Yield::Research], 0);
}

#[test]
fn a_buildings_loss_of_gold_is_maintenance() {
    let (play, city) = settled("BUILDING_HALL.CommerceChanges=-2,0 level.iGold=100");
    assert_eq!((base(&play, Yield::Gold), play.city(city).output.maintenance), (0, 200));
}

#[test]
fn growth_percentages_compound_and_go_by_the_present_era() {
    let (play, city) = settled(
        "define.BASE_CITY_GROWTH_THRESHOLD=100 define.CITY_GROWTH_MULTIPLIER=24 ERA_ANCIENT.iGrowthPercent=150 \
         ERA_CLASSICAL.iGrowthPercent=200 BUILDING_HALL.iPopulationgrowthratepercentage=33 \
         BUILDING_PALACE.iPopulationgrowthratepercentage=25 BUILDING_PALACE.iGlobalPopulationgrowthratepercentage=50",
    );
    let mut formulas = play.view(human()).formulas();
    assert_eq!([formulas, play.city(city).growing_by(formulas)].map(|it| it.growth_threshold(1)), [186, 463]);
    formulas.era = play.rules.eras.find("classical").unwrap();
    assert_eq!(formulas.growth_threshold(1), 248);
    assert_eq!(compounded(PLAIN_GROWTH, -200), 0);
}

#[test]
fn a_large_city_eats_more_for_each_citizen_and_wastes_a_large_surplus() {
    let (play, city) = settled(
        "define.FOOD_CONSUMPTION_PER_POPULATION=4 YIELD_FOOD.iMinCity=26 define.BASE_CITY_GROWTH_THRESHOLD=500",
    );
    let formulas = play.view(human()).formulas();
    assert_eq!([1, 10].map(|size| formulas.food_eaten(size, size)), [4, 49]);
    assert_eq!([10, 20, 40].map(|excess| formulas.food_wasted(excess + 2, 1)), [1, 6, 17]);
    assert_eq!(play.city(city).output.food_surplus, 26 - 4 - 6);
}

#[test]
fn the_chance_of_a_spawn_follows_the_speed_the_habitat_and_the_owned_land() {
    let rules = compile(&overridden(CAVEMAN.clone(), "SPAWN_ELK.iTurns=30")).unwrap().rules;
    let formulas = Formulas::new(&rules, Scale::standard(&rules), Role::Barbarian, EraId::default());
    let one_in = |owned_percent| {
        let factors = SpawnFactors { fitting_tiles: 20, fitting_percent: 2, owned_percent, raging: false };
        formulas.spawn_one_in(&rules.spawns[SpawnId::default()], factors)
    };
    assert_eq!([Some(0), Some(5), None].map(one_in), [59, 53, 590]);
}

#[test]
fn animals_spawn_outside_borders_and_are_preyed_on() {
    let elk = |overrides: &str| {
        let (mut play, _) = settled(&format!("SPAWN_ELK.iTurns=20 level.iAnimalAttackProb=100 {overrides}"));
        play.pass(10);
        play.check_save();
        let elk = play.units(play.barbarians(), "elk");
        assert!(elk.iter().all(|&it| !play.land(play.unit(it).tile).is_water()));
        elk.len()
    };
    let [alone, hunted, unborn] = ["", "SPAWN_LYNX.iTurns=20", "SPAWN_ELK.PrereqTech=TECH_DRILL"].map(elk);
    assert!(alone > 10 && hunted < alone && unborn == 0, "{alone}, {hunted}, {unborn}");
}

#[test]
fn a_kill_feeds_the_nearest_city_and_can_leave_a_tame_animal() {
    let (mut play, city) =
        settled(&format!("{} SPAWN_ELK.iTurns=20 YIELD_FOOD.iMinCity=0", army("SETTLER:1,STRIKER:1")));
    play.pass(3);
    let striker = play.first(human(), "striker");
    let prey = play.visit_barbarian(striker);
    play.act(striker, UnitCommand::Move(prey)).unwrap();
    let tame = play.unit(play.first(human(), "tame_elk"));
    assert_eq!((tame.tile, tame.moves), (prey, 0));
    assert_eq!((play.city(city).food(), play.city(city).stores.overflow), (3, 1));
}

#[test]
fn a_promotion_moves_weight_from_one_outcome_to_another() {
    let weights = |promotions: &str| {
        let (play, city) =
            settled(&format!("{} UNIT_STRIKER.FreePromotions={promotions}", army("SETTLER:1,STRIKER:1")));
        let open = play.view(human()).outcomes(play.unit(play.first(human(), "striker")), 0, play.city(city));
        open.into_iter().map(|(_, weight)| weight).collect::<Vec<_>>()
    };
    assert_eq!(["", "PROMOTION_TRACKING"].map(weights), [[90, 8], [80, 18]]);
}

#[test]
fn a_player_has_each_myth_once_and_a_spare_animal_tells_the_best_tale_that_it_can() {
    for (techs, gold) in [("TECH_ATLAS", 5), ("TECH_ATLAS,TECH_DRILL", 9)] {
        let (mut play, city) = settled(&format!("{} civilization.FreeTechs={techs}", army("SETTLER:2,TAME_ELK:2")));
        let second = play.found_from(human(), city, 3);
        play.enter(play.first(human(), "tame_elk"), play.city(city).tile);
        play.raise(human(), "tame_elk", "legend").unwrap();
        play.pass(1);
        assert_eq!(base(&play, Yield::Research), 1);
        let spare = play.first(human(), "tame_elk");
        play.enter(spare, play.city(second).tile);
        assert!(play.raise(human(), "tame_elk", "legend").is_err());
        let before = play.player(human()).gold;
        play.must(spare, UnitCommand::Give(Mission::Act(0)));
        assert_eq!((play.player(human()).gold - before, play.units(human(), "tame_elk").len()), (gold, 0));
    }
}

#[test]
fn a_property_brings_a_building_while_it_is_in_range_and_settles_by_its_decay() {
    let (mut play, city) = settled(RICH);
    let lore = play.rules.properties.find("lore").unwrap();
    let state = |play: &Play| (play.city(city).property(lore), play.stands_in("ignorance", play.city(city)));
    assert_eq!(play.track::<_, 5>(state)[3..], [(-10, false), (-12, true)]);
    play.produce(city, "tower");
    assert_eq!(play.track::<_, 2>(state), [(-2, true), (8, false)]);
    play.wait(150);
    assert!((240..=250).contains(&state(&play).0), "an income of 10 settles near 250, not {:?}", state(&play));
    play.check_save();
}

#[test]
fn a_property_spreads_from_a_city_to_its_nine_tiles() {
    let (mut play, city) = settled("");
    let smoke = play.rules.properties.find("smoke").unwrap();
    assert_eq!(play.city(city).property(smoke), 100);
    play.pass(1);
    assert_eq!(play.city(city).property(smoke), 200 - 9 * 5);
}

#[test]
fn a_hut_gives_a_share_of_the_present_tech_and_only_in_its_own_era_and_domain() {
    let beakers = |more: &str| {
        let (mut play, _) = settled(&format!(
            "{} IMPROVEMENT_HUT.iTilesPerGoody=20 level.Goodies=GOODY_PURSE GOODY_PURSE.iResearch=30 \
             GOODY_PURSE.iGoldRand1=0 GOODY_PURSE.iGoldRand2=0 define.TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER=100 {more}",
            army("SETTLER:1,STRIKER:1")
        ));
        play.research(human(), "drill");
        let has_hut = |play: &Play, tile| play.truth(tile).improvement.is_some();
        play.go(play.first(human(), "striker"), has_hut);
        play.player(human()).beakers[play.tech("drill")]
    };
    let cases = ["GOODY_PURSE.EraType=ERA_ANCIENT", "GOODY_PURSE.EraType=ERA_CLASSICAL", "GOODY_PURSE.bNaval=1"];
    let [timely, late, naval] = cases.map(beakers);
    assert!(timely >= 30 && timely % 30 == 0 && late + naval == 0, "{timely}, {late}, {naval}");
}

#[test]
fn a_trait_speeds_a_tech_and_a_building_speeds_another() {
    let (play, city) = settled(
        "leader.Traits=TRAIT_CLEVER TRAIT_CLEVER.TechResearchModifiers=TECH_DRILL:20 YIELD_PRODUCTION.iMinCity=10 \
         BUILDING_HALL.GlobalBuildingClassProductionModifiers=BUILDINGCLASS_TOWER:50",
    );
    let view = play.view(human());
    assert_eq!(["drill", "carts"].map(|tech| view.research_modifier(play.tech(tech))), [120, 100]);
    assert_eq!(["tower", "marvel"].map(|order| view.hammer_rate(play.city(city), play.order(order))), [15, 10]);
}

#[test]
fn a_unit_counts_as_each_of_its_combat_classes_and_is_obsolete_by_a_tech() {
    let (play, _) = settled("UNIT_GUARD.SubCombatTypes=UNITCOMBAT_NAVAL UNIT_STRIKER.ForceObsoleteTech=TECH_ATLAS");
    let class_of = |unit| play.rules.units[play.rules.units.find(unit).unwrap()].combat_class.unwrap();
    let guard = &play.rules.units[play.rules.units.find("guard").unwrap()];
    assert!(guard.is_of(class_of("ferry")) && guard.is_of(class_of("striker")));
    assert_eq!(["guard", "striker"].map(|unit| play.can_order(human(), unit)), [true, false]);
}
