//! The levels of the 5.x model, made up here in the shape that the game's database has.

use crate::setup::*;
use regent_ai::Autoplay;
use regent_rules::Trigger;
use regent_rules::coverage::Status;
use regent_rules::source::{Kind, Node, Profile};

const COSTS: &str = "level.UnitSupplyBase=50 level.ResearchPercent=100 level.PolicyPercent=100 level.AIGrowthPercent=100 \
    level.AITrainPercent=100 level.AIConstructPercent=100 level.AIWorldConstructPercent=100";

fn source(overrides: &str) -> Source {
    let mut source = BARE.clone();
    source.profile = Profile::Vp5;
    for level in source.table(Kind::Level).to_vec() {
        source.insert(Kind::Level, Node { children: Vec::new(), ..level });
    }
    overridden(source, &format!("{COSTS} {overrides}"))
}

/// With rows of `EVENT:YIELD:AMOUNT` for the first era, in one of King's two lists.
fn with_rows(overrides: &str, list: &str, rows: &[&str]) -> Source {
    let row = |row: &&str| {
        let [event, kind, amount] = row.split(':').collect::<Vec<_>>()[..] else { panic!("{row}") };
        format!("EraType=ERA_ANCIENT HistoricEventType={event} YieldType=YIELD_{kind} Amount={amount}")
    };
    let mut source = source(overrides);
    source.set(&format!("HANDICAP_KING.{list}"), &rows.iter().map(row).collect::<Vec<_>>().join(",")).unwrap();
    source
}

fn paid(play: &Play) -> Vec<(PlayerId, Trigger, [i64; 6])> {
    play.game.awards().iter().map(|award| (award.player, award.trigger, award.paid.0)).collect()
}

#[test]
fn a_role_takes_its_own_family_of_columns() {
    let rules = "HANDICAP_KING.TrainPercent=50 HANDICAP_KING.AITrainPercent=80 HANDICAP_AI_DEFAULT.TrainPercent=90 \
        HANDICAP_KING.CityStateTrainPercent=60 HANDICAP_KING.AITrainPerEraModifier=-10 TECH_ATLAS.Era=ERA_MEDIEVAL";
    let play = on(&source(rules));
    let costs =
        [human(), ai(), city_state()].map(|player| play.view(player).order_cost(play.order("striker")).unwrap());
    assert_eq!(costs, [50, 100 * 90 / 100 * 80 / 100 * 80 / 100, 150 * 60 / 100]);
}

#[test]
fn an_omitted_stock_percentage_is_0_and_an_omitted_new_one_is_100() {
    let play = on(&source(""));
    assert_eq!(play.view(ai()).order_cost(play.order("survey")), Some(1));
    assert_eq!(play.view(human()).order_cost(play.order("survey")), Some(100));
}

#[test]
fn techs_policies_kills_and_conquests_pay_by_the_levels_rows() {
    let rules = format!(
        "{} HANDICAP_KING.AIStartingPolicyPoints=50 BUILDING_HALL.CommerceChanges.1=200 UNIT_STRIKER.iCityAttack=10000 \
         UNIT_STRIKER.iMoves=900 ERA_ANCIENT.FreePopulation=2 HANDICAP_KING.StartingCityStateDefenseUnits=1",
        army("SETTLER:1,STRIKER:1")
    );
    let rows = [
        "DIFFICULTY_BONUS_ADOPTED_POLICY:SCIENCE:7",
        "DIFFICULTY_BONUS_RESEARCHED_TECH:FOOD:5",
        "DIFFICULTY_BONUS_RESEARCHED_TECH:CULTURE:4",
        "DIFFICULTY_BONUS_KILLED_CITY_STATE_UNIT:GOLD:9",
        "DIFFICULTY_BONUS_KILLED_MAJOR_UNIT:GOLD:99",
        "DIFFICULTY_BONUS_CITY_CONQUEST:FOOD:40",
    ];
    let mut play = on(&with_rows(&rules, "AIDifficultyBonus", &rows));
    let [_, capital] = [human(), ai()].map(|player| play.found(player));
    play.send(ai(), Command::AdoptPolicy(play.policy("elders"))).unwrap();
    play.research(ai(), "drill");
    play.pass(1);
    let striker = play.first(ai(), "striker");
    let prey = play.capital(city_state()).tile;
    play.visit(striker, prey);
    play.send(ai(), Command::DeclareWarOnCityState(city_state())).unwrap();
    play.act(striker, UnitCommand::Move(prey)).unwrap();
    let expected = [
        (ai(), Trigger::Policy, [0, 0, 0, 0, 0, 7]),
        (ai(), Trigger::Tech, [5, 0, 0, 0, 4, 0]),
        (ai(), Trigger::KillCityState, [0, 0, 9, 0, 0, 0]),
        (ai(), Trigger::Conquest, [40, 0, 0, 0, 0, 0]),
    ];
    assert_eq!(paid(&play), expected);
    assert_eq!(play.city(capital).food(), 45, "the puppet has no share");
}

#[test]
fn a_human_is_paid_from_the_other_list_at_the_speeds_own_percentage() {
    let rules = "GAMESPEED_STANDARD.DifficultyBonusPercent=75 GAMESPEED_STANDARD.InstantYieldPercent=300";
    let mut play = on(&with_rows(rules, "DifficultyBonus", &["DIFFICULTY_BONUS_CITY_FOUND_CAPITAL:GOLD:10"]));
    [human(), ai()].into_iter().for_each(|player| _ = play.found(player));
    assert_eq!(paid(&play), [(human(), Trigger::FoundCapital, [0, 0, 7, 0, 0, 0])]);
}

#[test]
fn a_row_that_the_engine_cannot_pay_is_a_warning_and_a_new_column_is_exact_only() {
    let rules = "level.TacticalSimMaxBranches=3 level.AIPerEraModifier=0";
    let compiled = compile(&with_rows(rules, "AIDifficultyBonus", &["HISTORIC_EVENT_DIG:FAITH:5"])).unwrap();
    assert!(compiled.warnings.iter().any(|warning| warning.cause.contains("YIELD_FAITH")));
    let status = |name| compiled.coverage.iter().find(|field| field.field == name).unwrap().status;
    assert_eq!(["TacticalSimMaxBranches", "AIPerEraModifier"].map(status), [Status::ExactOnly, Status::Dead]);
}

#[test]
fn levels_of_the_other_model_are_refused() {
    let mut source = BARE.clone();
    source.profile = Profile::Vp5;
    let faults = compile(&source).unwrap_err();
    assert!(faults[0].cause.contains("UnitSupplyBase") && faults[0].hint.as_ref().unwrap().contains("vp-2020"));
}

#[test]
fn a_lower_cutoff_makes_the_ai_stray_from_its_best_tech() {
    let picks = |cutoff| {
        let rules = compile(&source(&format!("level.TechChoiceCutoffThreshold={cutoff}"))).unwrap().rules;
        let mut autoplay = Autoplay::new(&rules, &Settings::standard(&rules), 1).unwrap();
        autoplay.play_turn();
        autoplay.game().seats().map(|player| player.research).collect::<Vec<_>>()
    };
    let best = picks(100);
    let strayed = picks(0);
    assert!(best[0] == strayed[0] && best != strayed);
}
