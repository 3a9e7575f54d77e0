//! Each kind of finding is made where it holds, and nowhere else.

use crate::common::{folder_with, regent, regent_in, shared};
use crate::lint::{check, marks, tech};
use crate::toy::{TECH_FILE, TOY};

fn found(rules: &str, more: &[&str]) -> Vec<String> {
    marks(&check(rules, &[more, &["--json"]].concat()))
}

fn found_with(overrides: &str) -> Vec<String> {
    found("", &overrides.split(' ').flat_map(|setting| ["--set", setting]).collect::<Vec<_>>())
}

const NONE: [&str; 0] = [];

#[test]
fn no_built_in_has_a_finding() {
    for rules in regent_formats::builtin_names() {
        assert_eq!(marks(&regent(&["inspect", "--check", "--json", "--rules", rules])), NONE, "{rules}");
    }
}

#[test]
#[ignore = "needs the reference material"]
fn no_unmodded_game_has_a_finding() {
    let games =
        ["civ4-bts", "civ3/stock-conquests.biq", "civ5-merged/vp-5.1.4.sqlite", "civ5-vp-2020/DifficultyMod.xml"];
    for rules in games.map(|game| shared(&format!("corpus/{game}"))) {
        assert_eq!(marks(&regent(&["inspect", "--check", "--json", "--rules", &rules])), NONE, "{rules}");
    }
    // The corpus has only the levels and the leaders of the original game, so its successor's civilizations lack theirs.
    let original = shared("corpus/civ4-vanilla");
    let bts = shared("corpus/civ4-bts");
    let mut found = marks(&regent(&["inspect", "--check", "--json", "--rules", &original, "--base", &bts]));
    found.retain(|mark| !mark.starts_with("dangling-reference:CIVILIZATION_"));
    assert_eq!(found, NONE);
}

#[test]
fn a_ladder_may_turn_once_or_swap_a_scout_for_a_worker() {
    let ladder = |values: [i32; 9]| {
        let levels = "SETTLER CHIEFTAIN WARLORD NOBLE PRINCE MONARCH EMPEROR IMMORTAL DEITY".split(' ');
        let settings = levels.zip(values).map(|(level, value)| format!("HANDICAP_{level}.iGold={value}"));
        found_with(&settings.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(ladder([60, 50, 30, 40, 50, 50, 50, 50, 50]), NONE);
    assert_eq!(ladder([60, 50, 40, 30, 25, 20, 15, 10, 50]), ["backward-ladder:HANDICAP_DEITY.iGold"]);
    let scout = "HANDICAP_IMMORTAL.iStartingExploreUnits=1 HANDICAP_EMPEROR.iStartingExploreUnits=1 \
        HANDICAP_MONARCH.iStartingExploreUnits=0 HANDICAP_PRINCE.iStartingExploreUnits=1 \
        HANDICAP_DEITY.iStartingExploreUnits=1";
    assert_eq!(found_with(scout), ["backward-ladder:HANDICAP_MONARCH.iStartingExploreUnits"]);
    let workers = ["MONARCH", "EMPEROR", "IMMORTAL", "DEITY"].map(|it| format!("HANDICAP_{it}.iStartingWorkerUnits=1"));
    assert_eq!(found_with(&format!("{scout} {}", workers.join(" "))), NONE);
}

#[test]
fn a_free_tech_is_a_finding_only_if_someone_researches_it() {
    let check = |civ: &str| {
        let rules = format!(
            "format = 1\nextends = {TOY:?}\n[tech.TECH_FINS]\nEra = \"ERA_DAWN\"\niCost = -1\n\
             [civilization.CIVILIZATION_MARSH]\n{civ}"
        );
        let folder = folder_with(&[("mine.toml", &rules)]);
        let found = marks(&regent_in(folder.path(), &["inspect", "--check", "--json", "--rules", "mine.toml"]));
        found.contains(&"free-tech:TECH_FINS".to_owned())
    };
    assert_eq!(["", "FreeTechs = [\"TECH_FINS\"]", "DisableTechs = [\"TECH_FINS\"]"].map(check), [true, false, false]);
}

#[test]
fn a_typo_in_a_cost_is_one_finding() {
    assert_eq!(found_with("TECH_WRITING.iCost=8O"), ["invalid-value:TECH_WRITING.iCost"]);
}

#[test]
fn a_finding_about_a_whole_file_has_the_file_as_its_subject() {
    let levels = "<GameData><HandicapInfos><Row><Type>HANDICAP_KING</Type><DifficultyBonusBase>9</DifficultyBonusBase>\
        </Row></HandicapInfos></GameData>";
    let folder = folder_with(&[("old.xml", levels)]);
    let found = marks(&regent_in(folder.path(), &["inspect", "--check", "--json", "--rules", "old.xml"]));
    assert!(found.contains(&"likely-slip:old.xml".to_owned()), "{found:?}");
}

#[test]
fn a_length_far_off_its_speeds_scale_is_found() {
    let slips = [
        "GAMESPEED_MARATHON.iTrainPercent=100",
        "GAMESPEED_EPIC.iGoldenAgePercent=1250",
        "GAMESPEED_QUICK.iBuildPercent=150",
        "GAMESPEED_NORMAL.iGrowthPercent=10",
        "GAMESPEED_MARATHON.iInflationPercent=30",
        "CULTURELEVEL_LEGENDARY.SpeedThresholds.GAMESPEED_EPIC=0",
    ];
    for slip in slips {
        assert_eq!(found_with(slip), [format!("speed-mismatch:{}", slip.split_once('=').unwrap().0)]);
    }
    assert_eq!(found_with("GAMESPEED_MARATHON.iTrainPercent=300 GAMESPEED_EPIC.iGoldenAgePercent=150"), NONE);
}

/// Wax leads to seals. Letters need seals or carts.
fn wax_and_seals() -> String {
    tech("TECH_WAX", "")
        + &tech("TECH_SEALS", "AndPreReqs = [\"TECH_WAX\"]")
        + &tech("TECH_LETTERS", "OrPreReqs = [\"TECH_SEALS\", \"TECH_CARTS\"]")
}

#[test]
fn what_is_obsolete_before_it_can_be_built_is_found() {
    const FEW_FIELDS: [&str; 2] = ["--intended", "likely-slip"];
    let units = |old_tech: &str, more: &str| {
        let unit = |name: &str, fields: &str| {
            format!(
                "[unit_class.UNITCLASS_{name}]\nDefaultUnit = \"UNIT_{name}\"\n\
                 [unit.UNIT_{name}]\nClass = \"UNITCLASS_{name}\"\niCost = 10\n{fields}\n"
            )
        };
        let old = unit("RUNNER", &format!("PrereqTech = \"{old_tech}\"\nUnitClassUpgrades = [\"UNITCLASS_RIDER\"]"));
        found(&(wax_and_seals() + &old + &unit("RIDER", &format!("PrereqTech = \"TECH_WAX\"\n{more}"))), &FEW_FIELDS)
    };
    assert_eq!(units("TECH_SEALS", ""), ["already-obsolete:UNIT_RUNNER"]);
    assert_eq!(units("TECH_LETTERS", ""), NONE);
    assert_eq!(units("TECH_SEALS", "BonusType = \"BONUS_IRON\""), NONE);
    let keep = "[building.BUILDING_KEEP]\nPrereqTech = \"TECH_SEALS\"\nObsoleteTech = \"TECH_WAX\"\n";
    assert_eq!(found(&(wax_and_seals() + keep), &[]), ["already-obsolete:BUILDING_KEEP"]);
}

#[test]
fn a_bonus_tied_to_a_tech_before_its_building_is_found() {
    let keep = "[building.BUILDING_KEEP]\nPrereqTech = \"TECH_SEALS\"\n\
        TechHealthChanges = { TECH_WAX = 1, TECH_LETTERS = 1 }\n";
    let found = found(&(wax_and_seals() + keep), &["--intended", "likely-slip"]);
    assert_eq!(found, ["early-bonus:BUILDING_KEEP.TechHealthChanges.TECH_WAX"]);
}

#[test]
fn a_tech_that_an_edit_made_cheaper_than_its_prerequisite_is_found() {
    let odd = tech("TECH_ODD", "AndPreReqs = [\"TECH_WAX\"]").replace("iCost = 9", "iCost = 2");
    let lower = format!("format = 1\nextends = \"civ4\"\n{}{odd}", wax_and_seals());
    let upper = "format = 1\nextends = \"lower.toml\"\n[tech.TECH_WAX]\niCost = 20\n";
    let folder = folder_with(&[("lower.toml", &lower), ("upper.toml", upper)]);
    let found = |more: &[&str]| marks(&regent_in(folder.path(), &[&["inspect", "--check", "--json"], more].concat()));
    assert_eq!(found(&["--rules", "lower.toml"]), NONE);
    assert_eq!(found(&["--rules", "upper.toml"]), ["cheap-tech:TECH_SEALS"]);
    assert_eq!(found(&["--rules", "lower.toml", "--set", "TECH_SEALS.iCost=8"]), ["cheap-tech:TECH_SEALS"]);
    assert_eq!(found(&["--rules", "upper.toml", "--set", "TECH_WAX.iCost=9"]), NONE);
}

#[test]
fn a_record_without_a_tag_that_its_schema_requires_is_found() {
    let schema = r#"<Schema xmlns="urn:schemas-microsoft-com:xml-data">
        <ElementType name="Techs"/><ElementType name="TechInfos"/><ElementType name="Type"/><ElementType name="Era"/>
        <ElementType name="iCost"/><ElementType name="TechInfo" content="eltOnly">
        <element type="Type"/><element type="Help" minOccurs="0"/><element type="iCost"/><element type="Quote"/>
        </ElementType></Schema>"#;
    let techs = |more: &str| {
        format!(
            "<Techs xmlns=\"x-schema:TechSchema.xml\"><TechInfos>\n\
             <TechInfo><Type>TECH_OARS</Type><Era>ERA_ANCIENT</Era><iCost>5</iCost>{more}</TechInfo></TechInfos></Techs>"
        )
    };
    let found = |schema_in: &str, more: &str| {
        let path = format!("{schema_in}/Assets/XML/Technologies/techschema.xml");
        let folder = folder_with(&[(TECH_FILE, &techs(more)), ("game/Assets/XML/Notes.xml", "<A/>"), (&path, schema)]);
        let layers = ["--base", "civ4", "--base", "game", "--rules", "mod"];
        marks(&regent_in(folder.path(), &[&["inspect", "--check", "--json"], &layers[..]].concat()))
    };
    assert_eq!(found("mod", ""), ["missing-tag:TECH_OARS.Quote"]);
    assert_eq!(found("mod", "<Quote/>"), NONE);
    assert_eq!(found("game", ""), ["missing-tag:TECH_OARS.Quote"]);
    // The game's schema is not this file's.
    assert_eq!(found("game", "<iDepth>0</iDepth>"), NONE);
}

#[test]
fn a_broken_file_is_listed_with_the_other_findings_and_is_bad_input() {
    let levels = "<A><B><HandicapInfo><Type>HANDICAP_ODD</Type><iGold>x</iGold></HandicapInfo></B></A>";
    let folder = folder_with(&[(TECH_FILE, "<A><B></A>"), ("mod/Assets/XML/GameInfo/CIV4HandicapInfo.xml", levels)]);
    let line = ["inspect", "--check", "--json", "--base", "civ4", "--rules", "mod", "--intended", "backward-ladder"];
    let run = regent_in(folder.path(), &line);
    assert_eq!(run.status, Some(2));
    assert_eq!(marks(&run), ["broken-file:CIV4TechInfos.xml", "invalid-value:HANDICAP_ODD.iGold"]);
}
