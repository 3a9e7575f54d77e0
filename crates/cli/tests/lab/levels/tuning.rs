//! `calibrate --ladder`.

use super::{BRIEF, assert_refused_before_any_game, level, names};
use crate::common::shared;
use crate::desk::Desk;

/// Inserts a level, applies that, and checks that the files then hold what was played. Returns the levels' names.
fn inserted(desk: &Desk, rules: &str, after: &str, written: &str) -> Vec<String> {
    let run = desk
        .regent(&format!("calibrate --ladder --json {rules} --insert Duke --after {after} --even --games 60 {BRIEF}"));
    assert_eq!(run.status, Some(1), "{}", run.err);
    let answer = run.document();
    assert!(!answer["edits"].as_array().unwrap().is_empty());
    let kept = regent_study::findings::Findings::read(&desk.path("run/result.json")).unwrap();
    assert!(kept.calibration.is_none() && kept.ladder.unwrap().tuning.is_some());
    desk.regent("apply run").text();
    assert!(desk.regent("apply run").text().contains("nothing was written"));
    let now = desk.regent(&format!("levels --json {written}")).json();
    for name in names(&now) {
        assert_eq!(level(&now, name)["fields"], level(&answer, name)["fields"], "{name}");
    }
    assert_eq!(now["ai_level"], answer["ai_level"]);
    names(&now).into_iter().map(String::from).collect()
}

#[test]
fn a_new_level_goes_into_an_overlay() {
    let desk = Desk::new();
    let names = inserted(&desk, "--rules civ3 --world tiny", "warlord", "--rules run/calibrated.toml");
    assert_eq!(names[1..4], ["Warlord", "Duke", "Regent"]);
    let found = regent_study::findings::Findings::read(&desk.path("run/result.json")).unwrap();
    let moved = found.ladder.unwrap().tuning.unwrap().moved_levels;
    assert!(moved.iter().any(|level| level.to.as_deref() == Some("Emperor")));
    for key in ["hut_barbarians", "markup", "aggression"] {
        assert!(moved.iter().flat_map(|level| &level.effects).any(|effect| effect.key == key), "{key}");
    }
    assert!(desk.text("run/report.html").contains("moves those above it up a place"));
}

#[test]
fn a_new_level_goes_into_a_mods_own_file() {
    let desk = Desk::new();
    let rules = "--rules hard --base techs.toml";
    let record = |(name, free, gold): (&str, i32, i32)| {
        format!(
            "\t<HandicapInfo>\r\n\t\t<Type>HANDICAP_{name}</Type>\r\n\t\t<!-- kept -->\r\n\t\t<iResearchPercent>100</iResearchPercent>\r\n\
             \t\t<iGold>{gold}</iGold>\r\n\t\t<iAIStartingUnitMultiplier>{free}</iAIStartingUnitMultiplier>\r\n\
             \t\t<Description>TXT_KEY_{name}</Description><Help>TXT_KEY_{name}_HELP</Help>\r\n\t</HandicapInfo>\r\n"
        )
    };
    let records = [("NOBLE", 0, 10), ("PRINCE", 9, 1000), ("DEITY", 3, 90)].map(record).concat();
    let file = format!("<Civ4HandicapInfo>\r\n<HandicapInfos>\r\n{records}</HandicapInfos>\r\n</Civ4HandicapInfo>\r\n");
    let path = "Assets/XML/GameInfo/CIV4HandicapInfo.xml";
    desk.write(&format!("hard/{path}"), &file);
    desk.copy("hard", "original");
    assert_eq!(inserted(&desk, rules, "prince", rules)[2..], ["HANDICAP_PRINCE", "HANDICAP_DUKE", "HANDICAP_DEITY"]);
    let copy = "</HandicapInfo>\r\n\t<HandicapInfo>\r\n\t\t<Type>HANDICAP_DUKE</Type>\r\n\t\t<!-- kept -->\r\n";
    assert!(desk.text(&format!("hard/{path}")).contains(copy));
    let texts = "<Description>Duke</Description><Help>Harder than Prince, and easier than Deity.</Help>";
    assert!(desk.text(&format!("hard/{path}")).contains(texts));
    desk.assert_patch_agrees("original", "hard");
}

#[test]
#[ignore = "needs the reference material"]
fn a_new_level_goes_into_the_real_games_files() {
    let civ3 = Desk::new();
    let civ4 = Desk::new();
    civ3.write("rules.biq", std::fs::read(shared("corpus/civ3/stock-conquests.biq")).unwrap());
    assert_eq!(
        inserted(&civ3, "--rules rules.biq --world tiny", "warlord", "--rules rules.biq")[1..4],
        ["Warlord", "Duke", "Regent"]
    );
    civ4.write("hard/Assets/XML/notes.txt", "");
    let rules = format!("--rules hard --world tiny --base {}", shared("corpus/civ4-bts"));
    assert_eq!(inserted(&civ4, &rules, "prince", &rules)[5], "HANDICAP_DUKE");
}

#[test]
fn bad_requests_are_refused_before_any_game() {
    assert_refused_before_any_game(&[
        ("calibrate --ladder --field iAITrainPercnt", "iAITrainPercent"),
        ("calibrate --ladder --field Goodies", "not a number"),
        ("calibrate --ladder --rules civ3 --field corruption_pct", "same on both ends"),
        ("calibrate --ladder --target noble=1 --target deity=5%", "mix"),
        ("calibrate --ladder --target noble=1 --target deity=1.2", "easier"),
        ("calibrate --ladder --target noble=140%", "win rate"),
        ("calibrate --ladder --games 5", "at least"),
        ("calibrate --ladder --insert noble --after prince", "already"),
        ("calibrate --ladder --insert a.b --after prince", "cannot name"),
        ("calibrate --ladder --insert god --after deity", "last level"),
        ("calibrate --ladder --rules techs.toml", "no level lies between"),
    ]);
}
