//! Civilization V's files: exact answers from their own tables, and games on the built-in content.

use crate::common::{assert_has, folder_with, line_of, regent, regent_in, shared, unwrapped};

const TABLES: &str = r#"<GameData>
<Technologies><Row Type="TECH_KNOTS" Era="ERA_ANCIENT" Cost="333"/></Technologies>
<UnitClasses><Row Type="UNITCLASS_SLINGER"/></UnitClasses>
<Units><Row Type="UNIT_SLINGER" Class="UNITCLASS_SLINGER" Combat="0" RangedCombat="4" Cost="200"/></Units>
<BuildingClasses><Row Type="BUILDINGCLASS_TOWER" MaxGlobalInstances="1"/></BuildingClasses>
<Buildings><Row Type="BUILDING_TOWER" BuildingClass="BUILDINGCLASS_TOWER" Cost="500"/></Buildings>
<Projects><Row Type="PROJECT_CANAL" Cost="90"/></Projects>
<HandicapInfos><Update><Where Type="HANDICAP_DEITY"/><Set AITrainPercent="50" AIWorldConstructPercent="80"/></Update></HandicapInfos>
</GameData>"#;

#[test]
fn exact_answers_come_from_the_files_own_tables() {
    let folder = folder_with(&[("mod.xml", TABLES)]);
    let ask = |line: &str| {
        regent_in(folder.path(), &[line.split(' ').collect(), vec!["--rules", "mod.xml", "--json"]].concat()).json()
    };
    let unit = ask("explain unit_cost unit=slinger player=ai level=deity");
    assert_eq!((&unit["values"]["value"], &unit["steps"][0]["key"]), (&100.into(), &"UNIT_SLINGER.Cost".into()));
    assert_eq!(unit["steps"][0]["line"], line_of(TABLES, "<Units>"));
    assert_eq!(ask("explain building_cost building=tower player=ai level=deity")["values"]["value"], 400);
    assert_eq!(ask("explain project_cost project=canal --set PROJECT_CANAL.Cost=70")["values"]["value"], 70);
    assert_eq!(ask("inspect")["counts"]["techs"], 1);
    assert_eq!(ask("inspect --get TECH_KNOTS.Cost")["value"], 333);
}

#[test]
fn a_simulation_says_that_it_plays_the_built_in_content() {
    let folder = folder_with(&[("mod.xml", TABLES)]);
    let line = "simulate --rules mod.xml --games 1 --turns 10 --world duel";
    let text = regent_in(folder.path(), &line.split(' ').collect::<Vec<_>>()).text();
    assert_has(&unwrapped(&text), &["on the content of the built-in vp"]);
}

#[test]
#[ignore = "needs the reference material"]
fn the_cache_database_answers_from_its_real_tables() {
    let database = shared("corpus/civ5-merged/vp-5.1.4.sqlite");
    let ask = |line: &str| regent(&[line.split(' ').collect(), vec!["--rules", &database, "--json"]].concat()).json();
    let counts = &ask("inspect")["counts"];
    assert_eq!(["techs", "eras", "leaders", "units", "buildings"].map(|it| &counts[it]), [82, 8, 44, 215, 267]);
    assert_eq!(ask("explain unit_cost unit=archer level=warlord")["values"]["value"], 70);
    assert_eq!(ask("explain periodic_bonus event=war level=prince")["values"]["gold"], 48);
}
