//! Civilization V's files: exact answers from their own tables, and games on the built-in content.

use crate::common::{Run, assert_has, column, folder_with, line_of, regent, regent_in, shared, unwrapped};
use serde_json::json;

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

const CONTENT: &str = r#"<GameData>
<Eras><Row Type="ERA_ANCIENT" StartingDefenseUnits="5"/><Row Type="ERA_STEAM" StartingUnitMultiplier="1"/></Eras>
<Technologies>
    <Row Type="TECH_KNOTS" Era="ERA_ANCIENT" Cost="30"/>
    <Row Type="TECH_NETS" Era="ERA_ANCIENT" Cost="40"/>
    <Row Type="TECH_PUMPS" Era="ERA_STEAM" Cost="90"/>
</Technologies>
<Technology_PrereqTechs>
    <Row TechType="TECH_NETS" PrereqTech="TECH_KNOTS"/>
    <Row TechType="TECH_PUMPS" PrereqTech="TECH_NETS"/>
</Technology_PrereqTechs>
<Leaders><Row Type="LEADER_ANNE" Boldness="3"/><Row Type="LEADER_OTTO" Boldness="9"/></Leaders>
<Leader_Flavors><Row LeaderType="LEADER_ANNE" FlavorType="FLAVOR_NAVAL" Flavor="8"/></Leader_Flavors>
</GameData>"#;

/// Asks about `CONTENT` with a script over it.
fn ask_over_content(script: &str, line: &str) -> Run {
    let folder = folder_with(&[("content.xml", CONTENT), ("mod.sql", script)]);
    let line = format!("{line} --base content.xml --rules mod.sql");
    regent_in(folder.path(), &line.split(' ').collect::<Vec<_>>())
}

#[test]
fn levels_and_leaders_have_the_files_eras_and_leaders() {
    let levels = ask_over_content("", "levels warlord --json").json();
    assert_eq!(levels["era_names"], json!(["ERA_ANCIENT", "ERA_STEAM"]));
    let leaders = ask_over_content("", "leaders --sort bold --json").json();
    assert_eq!(column(&leaders["leaders"], "name"), json!(["LEADER_OTTO", "LEADER_ANNE"]));
    assert_eq!(column(&leaders["leaders"], "bold"), json!([9, 3]));
    assert_has(&ask_over_content("", "leaders anne").text(), &["Flavors.FLAVOR_NAVAL"]);
    ask_over_content("", "leaders --measure --games 1 --turns 1").refuses(&["are not played"]);
    ask_over_content("", "inspect --get TECH_WRITING.iCost").refuses(&["TECH_WRITING"]);
}

#[test]
fn the_calendar_counts_the_files_techs() {
    let script = "INSERT INTO Technologies (Type, Era, Cost) VALUES ('TECH_OARS', 'ERA_ANCIENT', 5);";
    let calendar = ask_over_content(script, "calendar --json").json();
    assert_eq!(calendar["kind"], "exact");
    assert_eq!(column(&calendar["eras"], "techs_in_era"), json!([3]));
    assert_eq!(column(&calendar["eras"], "least_count"), json!([3]));

    let folder = folder_with(&[("mod.sql", "")]);
    let fit = regent_in(folder.path(), &["calendar", "--rules", "mod.sql", "--fit", "--end-year", "ancient=1500BC"]);
    assert_eq!(fit.status, Some(1));
    assert_has(&fit.err, &["the files have no techs"]);
}

#[test]
fn a_column_that_moves_a_cost_and_is_not_read_is_named() {
    let ask =
        |script: &str| ask_over_content(script, "explain tech_cost tech=nets player=ai level=deity --json").json();
    assert_eq!(ask("")["left_out"], json!([]));
    let answer = ask("ALTER TABLE HandicapInfos ADD AIResearchPerEraModifier DEFAULT -3;");
    assert!(column(&answer["left_out"], "key").to_string().contains("HANDICAP_DEITY.AIResearchPerEraModifier"));
}

#[test]
fn what_the_files_lack_is_named_as_the_built_ins() {
    let folder = folder_with(&[("mod.sql", "UPDATE HandicapInfos SET AITrainPercent = 44;")]);
    let ask = |line: &str| regent_in(folder.path(), &format!("{line} --rules mod.sql").split(' ').collect::<Vec<_>>());
    for line in ["leaders --json", "calendar --json", "explain tech_cost tech=writing --json"] {
        let answer = ask(line).json();
        assert_eq!(answer["kind"], "approximate", "{line}");
        assert!(answer["built_in"].is_array(), "{line}");
    }
    for line in ["levels", "inspect"] {
        assert_has(&unwrapped(&ask(line).text()), &["the built-in vp's, since the files lack them"]);
    }
}

#[test]
fn the_lint_reads_the_files_own_tables() {
    assert_eq!(ask_over_content("", "inspect --check --json").json()["errors"], 0);
    let script = "UPDATE Technologies SET Cost = 800000000 WHERE Type = 'TECH_PUMPS';
        INSERT INTO Technology_PrereqTechs VALUES ('TECH_KNOTS', 'TECH_NETS'), ('TECH_PUMPS', 'TECH_WRITING');
        CREATE TABLE Resources(Type, TechReveal); INSERT INTO Resources VALUES ('RESOURCE_EELS', 'TECH_TRAPS');";
    let checked = ask_over_content(script, "inspect --check --json").document();
    let findings = checked["findings"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
    let errors: Vec<_> = findings.map(|it| json!([it["code"], it["line"]])).collect();
    let link = line_of(CONTENT, "PrereqTech=\"TECH_KNOTS\"");
    let expected = [("dangling-reference", 2), ("dangling-reference", 3), ("tech-cycle", link), ("cost-overflow", 1)];
    assert_eq!(json!(errors), json!(expected));
}

#[test]
fn a_bonus_row_of_an_era_that_is_not_played_is_answered() {
    let script = "ALTER TABLE HandicapInfos ADD UnitSupplyBase DEFAULT 4;
        INSERT INTO HandicapInfo_AIDifficultyBonus
        VALUES ('HANDICAP_DEITY', 'ERA_STEAM', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 77);";
    let answer = ask_over_content(script, "explain periodic_bonus level=deity era=steam event=war --json").json();
    assert_eq!(answer["values"]["gold"], 77);
}

#[test]
fn what_is_not_rules_is_named_for_what_it_is() {
    let folder = folder_with(&[
        ("Mod.ZIP", "PK"),
        ("a.Civ5Save", "CIV5"),
        ("a.CivBeyondSwordSave", "\0"),
        ("colony/assets/xml/units/Civ4ProfessionInfos.xml", "<Civ4ProfessionInfos/>"),
        ("loose/levels.sql", ""),
        ("six/six.modinfo", "<Mod id=\"6\"><InGameActions/></Mod>"),
    ]);
    for (rules, cause) in [
        ("Mod.ZIP", "is an archive"),
        ("a.Civ5Save", "saved game of Civilization V"),
        ("a.CivBeyondSwordSave", "saved game of Civilization IV"),
        ("colony", "Colonization"),
        ("loose", "levels.sql"),
        ("six", "Civilization VI"),
    ] {
        regent_in(folder.path(), &["inspect", "--rules", rules]).refuses(&[rules, cause]);
    }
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
    assert_eq!(ask("leaders")["leaders"].as_array().unwrap().len(), 43);
    assert_eq!(ask("inspect --check")["errors"], 0);
    assert_eq!(ask("explain unit_cost unit=archer level=warlord")["values"]["value"], 70);
    assert_eq!(ask("explain periodic_bonus event=war level=prince")["values"]["gold"], 48);
}
