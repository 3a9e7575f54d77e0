//! Reading Civilization V's files. Those here are made up.

mod corpus;
mod write_back;

use crate::support::*;
use regent_rules::source::{Kind, Profile};
use regent_rules::{CalendarSpan, Source};

const LEVELS: &str = r#"<GameData>
    <Table name="HandicapInfos">
        <Column name="ID" type="integer" primarykey="true" autoincrement="true"/>
        <Column name="Type" type="text" notnull="true" unique="true"/>
        <Column name="AITrainPercent" type="integer" default="7"/>
        <Column name="IsHard" type="boolean" default="false"/>
    </Table>
    <Table name="HandicapInfo_Goodies">
        <Column name="HandicapType" type="text" reference="HandicapInfos(Type)"/>
        <Column name="GoodyType" type="text"/>
    </Table>
    <HandicapInfos>
        <Row ID="0" Type="HANDICAP_CHIEFTAIN" AITrainPercent="120"/>
        <Row><ID/><Type>HANDICAP_PRINCE</Type>
            <AITrainPercent>100</AITrainPercent></Row>
        <Row Type="HANDICAP_TYRANT"><IsHard>true</IsHard></Row>
        <Row Type="HANDICAP_AI_DEFAULT"/>
    </HandicapInfos>
    <HandicapInfo_Goodies><Row HandicapType="HANDICAP_TYRANT" GoodyType="GOODY_FISH"/></HandicapInfo_Goodies>
</GameData>"#;

const COLUMNS: &str = "-- The columns of 2020; a semicolon here ends nothing
ALTER TABLE HandicapInfos ADD DifficultyBonusBase integer DEFAULT 0;
ALTER TABLE HandicapInfos ADD HappinessDefaultCapital integer DEFAULT 0;

UPDATE HandicapInfos
SET DifficultyBonusBase = 2 * ID;";

fn manifest(id: &str, links: &str, files: &[&str]) -> String {
    let updates: String = files.iter().map(|file| format!("<UpdateDatabase>{file}</UpdateDatabase>")).collect();
    format!("<Mod id=\"{id}\" version=\"3\">{links}<Actions><OnModActivated>{updates}</OnModActivated></Actions></Mod>")
}

/// A game, a mod that gives it the columns of 2020, and more files.
fn game_with(more: &[(&str, &str)]) -> Files {
    let patch = manifest("patch", "", &["SQL\\columns.SQL"]);
    let own = [
        ("game/Assets/Gameplay/XML/Levels.xml", LEVELS),
        ("mods/z patch/patch.modinfo", &patch),
        ("mods/z patch/sql/Columns.sql", COLUMNS),
    ];
    Files::new(&[&own, more].concat())
}

/// With a mod of these files after the patch.
fn modded(files: &[(&str, &str)]) -> Result<Source, regent_rules::Fault> {
    let names: Vec<&str> = files.iter().map(|(name, _)| *name).collect();
    let manifest = manifest("mine", "<Dependencies><Mod id=\"PATCH\" minversion=\"2\"/></Dependencies>", &names);
    let paths: Vec<String> = names.iter().map(|name| format!("mods/a mine/{name}")).collect();
    let mut all: Vec<(&str, &str)> = paths.iter().zip(files).map(|(path, (_, text))| (path.as_str(), *text)).collect();
    all.push(("mods/a mine/mine.modinfo", &manifest));
    game_with(&all).load(&["game", "mods"])
}

fn level_names(source: &Source) -> Vec<&str> {
    source.table(Kind::Level).iter().map(|level| level.name.trim_start_matches("HANDICAP_")).collect()
}

#[test]
fn a_mod_over_its_game_gives_the_levels_and_each_value_has_its_line() {
    let source = modded(&[]).unwrap();
    assert_eq!((source.profile, &source.warnings[..]), (Profile::Vp2020, &[][..]));
    assert_eq!(level_names(&source), ["CHIEFTAIN", "PRINCE", "TYRANT", "AI_DEFAULT"]);
    let values =
        ["AITrainPercent", "IsHard", "DifficultyBonusBase"].map(|it| value(&source, &format!("HANDICAP_TYRANT.{it}")));
    assert_eq!(values, ["7", "1", "4"]);
    assert_place(&source, "HANDICAP_PRINCE.AITrainPercent", "Levels.xml:15");
    assert_place(&source, "HANDICAP_TYRANT.AITrainPercent", "Levels.xml:16");
    assert_place(&source, "HANDICAP_TYRANT.DifficultyBonusBase", "Columns.sql:5");
    compiled(&source);
}

#[test]
fn each_operation_of_the_xml_does_as_in_the_game() {
    let xml = r#"<!-- two -- dashes --><GameData><HandicapInfos>
        <Update><Where IsHard="true"/><Set><AITrainPercent>55</AITrainPercent></Set></Update>
        <Update><Where Type="NOBODY & CO"/><Set AITrainPercent="1"/></Update>
        <InsertOrAbort Type="HANDICAP_PRINCE" AITrainPercent="2"/>
        <Replace ID="0" Type="HANDICAP_CHIEFTAIN" DifficultyBonusBase="9"/>
        <Row Type="HANDICAP_GONE"/><Delete Type="HANDICAP_GONE"/>
    </HandicapInfos><Language_en_US><Row Tag="TXT"/></Language_en_US></GameData>"#;
    let source = modded(&[("a.xml", xml)]).unwrap();
    assert_eq!((level_names(&source).len(), &source.warnings[..]), (4, &[][..]));
    let costs = ["TYRANT", "PRINCE", "CHIEFTAIN"].map(|it| value(&source, &format!("HANDICAP_{it}.AITrainPercent")));
    assert_eq!(costs, ["55", "100", "7"]);
    assert_place(&source, "HANDICAP_TYRANT.AITrainPercent", "a.xml:2");
}

#[test]
fn rows_that_refer_to_a_deleted_one_go_on_request() {
    let count = "UPDATE HandicapInfos SET AITrainPercent = (SELECT count(*) FROM HandicapInfo_Goodies)";
    for (request, left) in [("", "1"), ("<DeleteMissingReferences table=\"HandicapInfos\" column=\"Type\"/>", "0")] {
        let xml = format!("<GameData><HandicapInfos><Delete IsHard=\"true\"/></HandicapInfos>{request}</GameData>");
        let source = modded(&[("a.xml", &xml), ("b.sql", count)]).unwrap();
        assert_eq!(value(&source, "HANDICAP_PRINCE.AITrainPercent"), left);
    }
}

#[test]
fn a_fault_undoes_an_xml_file_and_only_stops_an_sql_file() {
    let xml = "<GameData><HandicapInfos><Update><Set AITrainPercent=\"1\"/></Update>\n<Row Typo=\"X\"/></HandicapInfos></GameData>";
    let sql = "UPDATE HandicapInfos SET IsHard = 5;;\n/* ; */\nUPDATE Nowhere SET X = 1;\nUPDATE HandicapInfos SET IsHard = 6;";
    let source = modded(&[("a.xml", xml), ("b.sql", sql), ("c.xml", "<GameData>")]).unwrap();
    assert_eq!(["AITrainPercent", "IsHard"].map(|it| value(&source, &format!("HANDICAP_PRINCE.{it}"))), ["100", "5"]);
    assert_place(&source, "HANDICAP_PRINCE.AITrainPercent", "Levels.xml:15");
    assert_says(&source.warnings, &["a.xml:2", "Typo", "undoes the whole file"]);
    assert_says(&source.warnings, &["b.sql:3", "no such table: Nowhere", "skips the rest"]);
    assert_says(&source.warnings, &["c.xml:1", "broken XML"]);
}

#[test]
fn renumbered_rows_keep_their_lines() {
    let sql = "UPDATE HandicapInfos SET ID = ID + 10 WHERE ID = 0;";
    let source = modded(&[("a.sql", sql)]).unwrap();
    assert_eq!(level_names(&source), ["PRINCE", "TYRANT", "AI_DEFAULT", "CHIEFTAIN"]);
    assert_place(&source, "HANDICAP_CHIEFTAIN.AITrainPercent", "Levels.xml:13");
}

#[test]
fn an_expansions_file_replaces_the_cores_and_packages_go_by_priority() {
    let set =
        |to| format!("<GameData><HandicapInfos><Update><Set IsHard=\"{to}\"/></Update></HandicapInfos></GameData>");
    let package =
        |priority| format!("<Civ5Package><Priority>{priority}</Priority><GameData>Set.xml</GameData></Civ5Package>");
    let source = game_with(&[
        ("game/Assets/DLC/Expansion2/Gameplay/XML/Info/LEVELS.xml", &LEVELS.replace("120", "130")),
        ("game/Assets/DLC/A/A.Civ5Pkg", &package(9)),
        ("game/Assets/DLC/A/Set.xml", &set(1)),
        ("game/Assets/DLC/Expansion2/DLC/A/Set.xml", &set(2)),
        ("game/Assets/DLC/B/B.Civ5Pkg", &package(1)),
        ("game/Assets/DLC/B/Set.xml", &set(3)),
    ]);
    let source = source.load(&["game", "mods"]).unwrap();
    assert_eq!(
        ["AITrainPercent", "IsHard"].map(|it| value(&source, &format!("HANDICAP_CHIEFTAIN.{it}"))),
        ["130", "2"]
    );
}

#[test]
fn mods_that_cannot_load_together_are_refused() {
    let with = |links: &str| game_with(&[("mods/m/m.modinfo", &manifest("mine", links, &[]))]).load(&["game", "mods"]);
    assert_refused(
        with("<Blocks>\n<Mod id=\"patch\" title=\"The patch\"/></Blocks>"),
        &["m.modinfo:2", "cannot run with The patch"],
    );
    assert!(with("<Blocks><Mod id=\"patch\" maxversion=\"2\"/></Blocks>").is_ok());
    assert_says(&with("<Dependencies><Mod id=\"x\" title=\"Ex\"/></Dependencies>").unwrap().warnings, &["needs Ex"]);
    assert_refused(game_with(&[]).load(&["mods"]), &["need the game under them"]);
    assert_refused(game_with(&[]).load(&["game"]), &["stock Civilization V"]);
    assert_refused(game_with(&[]).load(&["civ4", "mods"]), &["the rules under it are of bts"]);
}

#[test]
fn sql_touches_no_file() {
    let folder = tempfile::TempDir::new().unwrap();
    let target = folder.path().join("out.db").display().to_string();
    for sql in [
        format!("ATTACH '{target}' AS other; CREATE TABLE other.t(x);"),
        format!("ATTACH '{target}' || '' AS other;"),
        format!("VACUUM INTO '{target}';"),
        format!("SELECT load_extension('{target}');"),
    ] {
        assert_refused(modded(&[("a.sql", &sql)]), &["a.sql:1", "may touch no file"]);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    let outside = manifest("mine", "", &["../z patch/sql/Columns.sql"]);
    let source = game_with(&[("mods/m/m.modinfo", &outside)]).load(&["game", "mods"]).unwrap();
    assert!(source.assumptions.iter().any(|it| it.contains("not there")), "{:?}", source.assumptions);
}

#[test]
fn sql_past_a_limit_is_refused() {
    let endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";
    let filling =
        format!("PRAGMA max_page_count = 9999999;\nCREATE TABLE t AS {endless} SELECT zeroblob(500000) FROM n;");
    assert_refused(modded(&[("a.sql", &format!("{endless} SELECT count(*) FROM n;"))]), &["a.sql:1", "steps"]);
    assert_refused(modded(&[("a.sql", &filling)]), &["a.sql:2", "over the limit of 128 MiB"]);
    assert_refused(modded(&[("a.sql", "SELECT zeroblob(9000000) || 'x';")]), &["a value is over the limit"]);
}

#[test]
fn a_lone_file_goes_over_the_built_in() {
    let rows =
        LEVELS.split_once("<HandicapInfos>").unwrap().1.replace("ID=\"0\"", "ID=\"0\" DifficultyBonusBase=\"3\"");
    let files = Files::new(&[
        ("levels.xml", format!("<GameData><HandicapInfos>{rows}")),
        ("one.sql", "UPDATE HandicapInfos SET AITrainPercent = AITrainPercent - 1;".into()),
        (
            "twice.xml",
            "<GameData><HandicapInfos><Row Type=\"A\"/>\n<Row Type=\"A\"/></HandicapInfos></GameData>".into(),
        ),
    ]);
    assert_eq!(level_names(&files.load(&["levels.xml"]).unwrap()), ["CHIEFTAIN", "PRINCE", "TYRANT", "AI_DEFAULT"]);
    assert_eq!(value(&files.load(&["levels.xml", "one.sql"]).unwrap(), "HANDICAP_PRINCE.AITrainPercent"), "99");
    assert_eq!(value(&files.load(&["one.sql"]).unwrap(), "HANDICAP_SETTLER.AITrainPercent"), "109");
    assert_refused(files.load(&["twice.xml"]), &["twice.xml:2", "UNIQUE"]);
}

#[test]
fn an_empty_script_leaves_the_built_in_as_it_is() {
    let through = Files::new(&[("none.sql", "")]).load(&["none.sql"]).unwrap();
    let plain = regent_formats::load("vp", &[]).unwrap();
    assert_eq!(compiled(&through).rules.fingerprint(), compiled(&plain).rules.fingerprint());
}

#[test]
fn a_new_speed_is_played_with_its_calendar() {
    let sql = "INSERT INTO GameSpeeds (Type, CulturePercent) VALUES ('GAMESPEED_BLINK', 50);
        INSERT INTO GameSpeed_Turns VALUES ('GAMESPEED_BLINK', 600, 70), ('GAMESPEED_BLINK', 12, 30);";
    let source = Files::new(&[("a.sql", sql)]).load(&["a.sql"]).unwrap();
    let rules = compiled(&source).rules;
    assert_eq!(
        rules.speeds.values().last().unwrap().calendar,
        [CalendarSpan::new(600, 0, 70), CalendarSpan::new(12, 0, 30)]
    );
    assert_eq!(value(&source, "CULTURELEVEL_SETTLED.SpeedThresholds.GAMESPEED_BLINK"), "15");
}

#[test]
fn what_is_no_database_is_refused_with_the_cause() {
    for (bytes, cause) in [(&b""[..], "cut off"), (b"SQLite format 3\0\x10\0", "cut off"), (b"Dear sir", "no SQLite")] {
        assert_refused(Files::new(&[("a.db", bytes)]).load(&["a.db"]), &["a.db", cause]);
    }
}

#[test]
fn a_speed_that_the_files_lack_is_gone() {
    let sql = "DELETE FROM GameSpeeds WHERE Type IN ('GAMESPEED_EPIC', 'GAMESPEED_STANDARD');";
    let compiled = compiled(&Files::new(&[("a.sql", sql)]).load(&["a.sql"]).unwrap());
    let speeds: Vec<&str> = compiled.rules.speeds.values().map(|speed| &*speed.name).collect();
    assert_eq!(speeds, ["GAMESPEED_QUICK", "GAMESPEED_MARATHON"]);
    assert_eq!(compiled.warnings, []);
}

#[test]
fn a_bonus_from_columns_that_no_profile_reads_is_refused() {
    let supply = "ALTER TABLE HandicapInfos ADD UnitSupplyBase DEFAULT 4;";
    assert_refused(modded(&[("a.sql", supply)]), &["Columns.sql:5", "not supported", "DifficultyBonusBase"]);
    let for_ai = "ALTER TABLE HandicapInfos ADD AIDifficultyBonusBase DEFAULT 4;";
    assert_refused(modded(&[("a.sql", for_ai)]), &["not supported", "AIDifficultyBonusBase"]);
}

#[test]
fn a_lone_file_takes_the_script_that_computes_its_bonus() {
    let xml = "<GameData><HandicapInfos><Update><Set UnitSupplyBase=\"4\"/></Update></HandicapInfos></GameData>";
    let sql = "INSERT INTO HandicapInfo_AIDifficultyBonus
        SELECT 'HANDICAP_KING', Type, 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 10 * ID FROM Eras WHERE ID = 2;";
    let files = Files::new(&[("levels.xml", xml), ("levels.sql", sql)]);
    for layers in [&["levels.xml"][..], &["levels.xml", "levels.sql"]] {
        assert_eq!(
            value(&files.load(layers).unwrap(), "HANDICAP_KING.AIDifficultyBonus"),
            "EraType=ERA_MEDIEVAL HistoricEventType=HISTORIC_EVENT_WON_WAR YieldType=YIELD_GOLD Amount=20"
        );
    }
}

#[test]
fn a_script_of_levels_that_needs_the_games_tables_is_refused_without_them() {
    let sql = "UPDATE Units SET Cost = 1;\nUPDATE HandicapInfos SET AITrainPercent = 44;";
    assert_refused(Files::new(&[("a.sql", sql)]).load(&["a.sql"]), &["a.sql:1", "no such table: Units", "--base"]);
}

#[test]
fn a_modbuddy_project_loads_from_its_actions() {
    let action = |kind: &str, file: &str| {
        format!("<Action><Set>OnModActivated</Set><Type>{kind}</Type><FileName>{file}</FileName></Action>")
    };
    let project = format!(
        "<Project xmlns=\"urn:made-up\"><PropertyGroup><Name>Eels</Name><ModDependencies><Association><Type>Mod</Type>\
         <Id>{{PATCH}}</Id></Association></ModDependencies><ModActions>{}{}</ModActions></PropertyGroup></Project>",
        action("UpdateDatabase", "SQL\\a.sql"),
        action("SetDLL", "b.sql"),
    );
    let files = game_with(&[
        ("mods/eels/Eels.civ5proj", &project),
        ("mods/eels/SQL/a.sql", "UPDATE HandicapInfos SET DifficultyBonusBase = 31;"),
        ("mods/eels/b.sql", "UPDATE HandicapInfos SET DifficultyBonusBase = 1;"),
    ]);
    let source = files.load(&["game", "mods"]).unwrap();
    assert_eq!(value(&source, "HANDICAP_PRINCE.DifficultyBonusBase"), "31");
    assert_eq!(source.warnings, []);
}
