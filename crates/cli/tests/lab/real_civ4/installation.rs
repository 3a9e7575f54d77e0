//! A made-up installation of Beyond the Sword, with a mod and a made-up engine beside it.

use crate::common::Run;
use crate::desk::{Desk, TECHS, tech_file};
use std::fs;
use std::os::unix::fs::PermissionsExt;

pub const RULES: &str = "--rules mod --base civ";
pub const PROGRAM: &str = "--engine-path engine/engine.py";
pub const ENTRY_POINTS: &str = "Assets/Python/EntryPoints/CvEventInterface.py";

/// Each table's file, its element, and its records. `field` reads each word.
const TABLES: [(&str, &str, &[&str]); 12] = [
    (
        "GameInfo/CIV4HandicapInfo",
        "HandicapInfo",
        &[
            "HANDICAP_MILD iResearchPercent=100 iAIGrowthPercent=100",
            "HANDICAP_HARSH iResearchPercent=100 iAIGrowthPercent=100",
        ],
    ),
    (
        "GameInfo/CIV4GameSpeedInfo",
        "GameSpeedInfo",
        &["GAMESPEED_BRISK iResearchPercent=100 iGrowthPercent=100 CALENDAR"],
    ),
    (
        "GameInfo/CIV4WorldInfo",
        "WorldInfo",
        &["WORLDSIZE_ISLE iResearchPercent=100 iDefaultPlayers=2 iGridWidth=5 iGridHeight=4"],
    ),
    (
        "GameInfo/CIV4EraInfos",
        "EraInfo",
        &["ERA_DAWN iResearchPercent=100 iGrowthPercent=100 iStartingUnitMultiplier=1", "ERA_NOON", "ERA_DUSK"],
    ),
    ("GameInfo/CIV4GameOptionInfos", "GameOptionInfo", &["GAMEOPTION_NO_VASSAL_STATES", "GAMEOPTION_PICK_RELIGION"]),
    ("GameInfo/CIV4VictoryInfo", "VictoryInfo", &["VICTORY_LAST_ONE bConquest=1"]),
    ("Terrain/CIV4TerrainInfos", "TerrainInfo", &["TERRAIN_MOOR bFound=1", "TERRAIN_SHOAL", "TERRAIN_DEEP"]),
    ("Units/CIV4UnitClassInfos", "UnitClassInfo", &["UNITCLASS_WAGON DefaultUnit=UNIT_WAGON"]),
    ("Units/CIV4UnitInfos", "UnitInfo", &["UNIT_WAGON Class=UNITCLASS_WAGON iCost=-1 iMoves=1 bFound=1"]),
    (
        "Civilizations/CIV4LeaderHeadInfos",
        "LeaderHeadInfo",
        &["LEADER_WOLF", "LEADER_HERON", "LEADER_CRANE", "LEADER_OTTER", "LEADER_NEWT"],
    ),
    (
        "Civilizations/CIV4CivilizationInfos",
        "CivilizationInfo",
        &[
            "CIVILIZATION_WILD Leaders=WOLF",
            "CIVILIZATION_MARSH bPlayable=1 bAIPlayable=1 WAGON Leaders=HERON,CRANE",
            "CIVILIZATION_RIVER bPlayable=1 bAIPlayable=1 WAGON Leaders=OTTER",
            "CIVILIZATION_POND bPlayable=1 bAIPlayable=1 WAGON Leaders=NEWT",
        ],
    ),
    ("Text/Names", "TEXT", &["TXT Tag=TXT_KEY_CITY English=Orl&#233;ans French=Besançon"]),
];

fn element(tag: &str, content: impl std::fmt::Display) -> String {
    format!("<{tag}>{content}</{tag}>")
}

fn field(text: &str) -> String {
    let leader =
        |name| element("Leader", element("LeaderName", format!("LEADER_{name}")) + &element("bLeaderAvailability", 1));
    match text.split_once('=') {
        Some(("Leaders", names)) => element("Leaders", names.split(',').map(leader).collect::<String>()),
        Some((tag, value)) => element(tag, value),
        None if text == "CALENDAR" => {
            let row = element("iMonthIncrement", 240) + &element("iTurnsPerIncrement", 120);
            element("GameTurnInfos", element("GameTurnInfo", row))
        }
        None if text == "WAGON" => {
            let row = element("UnitClassType", "UNITCLASS_WAGON") + &element("iFreeUnits", 1);
            element("FreeUnitClasses", element("FreeUnitClass", row))
        }
        None => element("Type", text),
    }
}

/// Those of the made-up native game.
fn defines() -> String {
    let lines = include_str!("../fixtures/isle.toml").lines().skip_while(|line| *line != "[define]").skip(1);
    let define = |(name, value): (&str, &str)| {
        let tag = if value.starts_with('"') { "DefineTextVal" } else { "iDefineIntVal" };
        element("Define", element("DefineName", name) + &element(tag, value.trim_matches('"')))
    };
    element("Civ4Defines", lines.map_while(|line| line.split_once(" = ")).map(define).collect::<String>())
}

pub fn desk() -> Desk {
    let desk = Desk::new();
    let game = "civ/Beyond the Sword/Assets";
    for (file, name, records) in TABLES {
        let record = |text: &&str| element(name, text.split(' ').map(field).collect::<String>()) + "\n";
        let table = element(&format!("{name}s"), records.iter().map(record).collect::<String>());
        desk.write(&format!("{game}/XML/{file}.xml"), element("Civ4", table));
    }
    desk.write(&format!("{game}/XML/GlobalDefines.xml"), defines());
    desk.write(&format!("civ/Beyond the Sword/{TECHS}"), tech_file([10, 20, 30, 40]));
    desk.write(&format!("civ/{ENTRY_POINTS}"), "def onEvent(arguments):\r\n\treturn 'the mod heard it'");
    desk.write(&format!("mod/{TECHS}"), crate::desk::tech_text([80, 120, 130, 170]));
    // As shipped, the engine's data would replace the mod's speeds.
    let speeds = desk.text(&format!("{game}/XML/GameInfo/CIV4GameSpeedInfo.xml")).replace(">100<", ">300<");
    desk.write("engine/CustomAssets/XML/GameInfo/CIV4GameSpeedInfo.xml", speeds);
    desk.write("engine/CustomAssets/Python/Cv4MiniEngineEntryPoint.py", "");
    desk.write("engine/PublicMaps/Own.py", "");
    desk.write("civ/Assets/XML/GameInfo/CIV4CursorInfo.xml", "<Civ4CursorInfo/>");
    desk.write("civ/Beyond the Sword/Assets/XML/GameInfo/CIV4CursorInfo.xml", "<Civ4CursorInfo/>");
    desk.write("engine/engine.py", include_str!("engine.py"));
    fs::set_permissions(desk.path("engine/engine.py"), fs::Permissions::from_mode(0o755)).unwrap();
    ["tmp", "pids"].iter().for_each(|folder| fs::create_dir(desk.path(folder)).unwrap());
    desk
}

/// What a shell runs first, so that all that a command leaves behind shows in the desk.
pub fn watched(faults: &str) -> String {
    format!("export TMPDIR=$PWD/tmp PIDS=$PWD/pids FAULTS='{faults}'")
}

pub fn real(desk: &Desk, line: &str) -> Run {
    desk.regent_after(&watched(""), &format!("{line} {RULES} --engine civ4 {PROGRAM}"))
}
