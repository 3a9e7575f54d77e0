//! What the real Civ4 loads, Regent loads in the same way. What neither loads is all reported at once.

use crate::support::xml::{TECHS, defines, table, techs};
use crate::support::*;
use regent_formats::snapshot;
use regent_rules::{Source, compile};
use std::path::Path;

const CIVS: &str = "mod/Assets/XML/Civilizations/CIV4CivilizationInfos.xml";
const PROMOTIONS: &str = "mod/Assets/XML/Units/CIV4PromotionInfos.xml";
const BUILDINGS: &str = "mod/Assets/XML/Buildings/CIV4BuildingInfos.xml";
const DEFINES: &str = "mod/Assets/XML/GlobalDefinesAlt.xml";

fn over_builtin(files: &[(&str, String)]) -> Source {
    Files::new(files).load(&["civ4", "mod"]).unwrap()
}

fn with(overrides: &str) -> Source {
    let mut source = builtin();
    for (key, value) in overrides.split_whitespace().filter_map(|it| it.split_once('=')) {
        source.set(key, value).unwrap();
    }
    source
}

#[test]
fn a_value_past_the_end_of_its_meaning_plays_as_that_end() {
    let pairs = [
        ("UNIT_WORKER.iMoves", 99_999, 1000),
        ("UNIT_WORKER.iCombat", -7, -1),
        ("TERRAIN_GRASS.iMovement", 9999, 1000),
        ("BONUS_IRON.iGroupRange", -9, -1),
        ("BUILDING_PALACE.iHappiness", 9_999_999, 100_000),
        ("BUILDING_PALACE.iNumFreeBonuses", 999, 200),
        ("HANDICAP_DEITY.iAIStartingWorkerUnits", -999, -200),
        ("define.NUM_DO_GOODY_ATTEMPTS", 50_000, 1000),
        ("define.MIN_CITY_RANGE", -1, 0),
    ];
    for (key, far, end) in pairs {
        let [far, end] = [far, end].map(|value| compiled(&with(&format!("{key}={value}"))).rules.fingerprint());
        assert_eq!(far, end, "{key}");
    }
    let rules = compiled(&with("BONUS_IRON.iUnique=9000")).rules;
    assert_eq!(rules.bonuses[rules.bonuses.find("iron").unwrap()].placement.spacing, 9000);
}

#[test]
fn a_name_of_another_table_counts_by_its_position_and_is_warned_of() {
    let usual = compiled(&builtin()).rules;
    let building = usual.buildings.values().nth(2).unwrap();
    let class = usual.building_classes.ids().nth(2).unwrap();
    let free = format!(
        "<FreeBuildingClasses><Free><Class>{}</Class><bFree>1</bFree></Free></FreeBuildingClasses>",
        building.name
    );
    let source = over_builtin(&[(CIVS, table("CivilizationInfo", &[&format!("CIVILIZATION_REED {free}")]))]);
    let kept = snapshot::from_bytes(&snapshot::to_bytes(&source).unwrap(), Path::new("rules.json")).unwrap();
    for compiled in [compiled(&source), compiled(&kept)] {
        assert_eq!(compiled.rules.civs.values().last().unwrap().capital_buildings, [class]);
        assert_says(&compiled.warnings, &[&building.name, "is no building class", "so the game takes"]);
    }
    let mut typed = source;
    typed.set("CIVILIZATION_REED.FreeBuildingClasses", &building.name).unwrap();
    assert_refused(Ok(typed), &["unknown building class"]);
}

#[test]
fn before_beyond_the_sword_a_free_building_is_a_building() {
    let buildings =
        table("BuildingInfo", &["BUILDING_HENGE BuildingClass=BUILDINGCLASS_STELE FreeBuilding=BUILDING_PALACE"]);
    let older = compiled(&over_builtin(&[(BUILDINGS, buildings), (DEFINES, defines("CIV4_VERSION=213"))]));
    let palace = older.rules.buildings[older.rules.buildings.find("palace").unwrap()].class;
    let effects = &older.rules.buildings.values().last().unwrap().effects;
    assert_eq!(effects.amount(regent_rules::Scope::Player, regent_rules::Keyed::FreeBuilding(palace)), 1);
    assert_eq!(older.warnings, []);
}

#[test]
fn a_number_in_place_of_a_list_is_an_empty_list() {
    let promotions = table("PromotionInfo", &["PROMOTION_WADE TerrainAttacks=0 FeatureDefenses=-1 UnitCombats=0"]);
    let compiled = compiled(&over_builtin(&[(PROMOTIONS, promotions)]));
    assert_eq!(compiled.warnings, []);
    assert!(compiled.rules.promotions.values().last().unwrap().abilities.situations.is_empty());
}

#[test]
fn the_older_games_keep_unit_combat_classes_among_their_basic_infos() {
    let basics = |name| table("UnitCombatInfo", &[name]);
    let class = "<UnitCombats><It><Class>UNITCOMBAT_RAFT</Class><bOn>1</bOn></It></UnitCombats>";
    let files = Files::new(&[
        ("mod/Assets/XML/BasicInfos/CIV4BasicInfos.xml", basics("UNITCOMBAT_RAFT")),
        (PROMOTIONS, table("PromotionInfo", &[&format!("PROMOTION_OARS {class}")])),
        ("later/Assets/XML/BasicInfos/CIV4UnitCombatInfos.xml", basics("UNITCOMBAT_SLED")),
    ]);
    assert_eq!(compiled(&files.load(&["civ4", "mod"]).unwrap()).warnings, []);
    let under_a_later_game = compiled(&files.load(&["civ4", "mod", "later"]).unwrap());
    assert_says(&under_a_later_game.warnings, &["unknown unit combat \"UNITCOMBAT_RAFT\""]);
}

#[test]
fn broken_files_hide_no_other_error_and_cause_none() {
    let source = over_builtin(&[
        (TECHS, techs(&["TECH_RAFTS Era=ERA_ANCIENT"]).replace("</Era>", "")),
        (CIVS, "<A><B></A>".into()),
        (PROMOTIONS, table("PromotionInfo", &["PROMOTION_OARS TechPrereq=TECH_RAFTS iCombatPercent=lO"])),
    ]);
    let faults = compile(&source).unwrap_err();
    assert_eq!(faults.len(), 3, "{faults:#?}");
    assert_says(&faults, &["CIV4TechInfos.xml:", "broken XML"]);
    assert_says(&faults, &["CIV4CivilizationInfos.xml:1", "broken XML"]);
    assert_says(&faults, &["PROMOTION_OARS.iCombatPercent"]);
    let findings = regent_rules::lint::findings(&source).unwrap();
    assert_eq!(findings.len(), 3, "{findings:#?}");
}

#[test]
fn a_value_that_is_no_number_is_one_error() {
    assert_eq!(compile(&with("define.MAX_HIT_POINTS=1OO")).unwrap_err().len(), 1);
}

#[test]
fn kept_rules_hold_what_only_a_typed_field_can_say() {
    let mut source = builtin();
    let victory = source.table(regent_rules::source::Kind::Victory)[0].name.to_string();
    source.set(&format!("{victory}.Condition"), "capitals").unwrap();
    let kept = snapshot::from_bytes(&snapshot::to_bytes(&source).unwrap(), Path::new("rules.json")).unwrap();
    let rules = compiled(&kept).rules;
    assert_eq!(rules.victories.values().next().unwrap().condition.as_ref().unwrap().name, "capitals");
    assert_eq!(rules.fingerprint(), compiled(&source).rules.fingerprint());
}
