//! Edits written into a mod change the intended bytes and no others, and reload as intended.

mod random;

use crate::support::xml::*;
use crate::support::*;
use regent_formats::edit::{FileChange, plan, unified_diff};
use regent_rules::Source;
use regent_rules::source::Edit;

fn edit(source: &Source, key: &str, new: i32) -> Edit {
    Edit { key: key.into(), old: source.get(key).map_or(0, |node| node.text.parse().unwrap_or(0)), new }
}

/// Each changed file's path and new text.
fn planned(source: &Source, edits: &[(&str, i32)]) -> Vec<(String, String)> {
    let edits: Vec<Edit> = edits.iter().map(|&(key, new)| edit(source, key, new)).collect();
    let changes = plan(source, &edits).unwrap().into_iter();
    changes.map(|change| (format!("mod/{}", change.relative), String::from_utf8(change.after).unwrap())).collect()
}

#[test]
fn an_inherited_define_is_added_to_the_mods_second_file() {
    let game = ("game/Assets/XML/GlobalDefines.xml", defines("A=1 B=2"));
    let added = "\t<Define>\n\t\t<DefineName>A</DefineName>\n\t\t<iDefineIntVal>7</iDefineIntVal>\n\t</Define>\n</Civ4";
    let own = "mod/Assets/xml/GlobalDefinesAlt.xml";
    for holder in [own, "game/Assets/XML/GlobalDefinesAlt.xml"] {
        let files = Files::new(&[game.clone(), (holder, defines("C=3")), ("mod/Assets/xml/Notes.xml", String::new())]);
        let source = files.load(&["game", "mod"]).unwrap();
        let expected = (own.to_owned(), defines("C=4").replace("</Civ4", added));
        assert_eq!(planned(&source, &[("define.A", 7), ("define.C", 4)]), [expected]);
    }
}

#[test]
fn a_defaulted_value_is_added_to_the_record_where_the_defaults_have_it() {
    let file = |record: &str| techs(&["X_DEFAULTS iAsset=1 iCost=2 iPower=3", record, "B"]).replace('\n', "\r\n");
    let source = Files::new(&[(TECHS, file("A iAsset=4 iPower=5"))]).load(&["mod"]).unwrap();
    assert_eq!(planned(&source, &[("A.iCost", 9)]), [(TECHS.into(), file("A iAsset=4 iCost=9 iPower=5"))]);
}

#[test]
fn an_empty_element_is_filled() {
    let source = Files::new(&[(TECHS, techs(&["A <iCost/>"]))]).load(&["mod"]).unwrap();
    assert_eq!(planned(&source, &[("A.iCost", 9)]), [(TECHS.into(), techs(&["A iCost=9"]))]);
}

#[test]
fn a_tag_that_a_record_lacks_is_added_where_the_others_have_it() {
    let file = |record: &str| techs(&[record, "B iAsset=1 iCost=2 iPower=3 bTrade=1"]).replace('\n', "\r\n");
    let module = ("mod/Assets/Modules/M/m_CIV4TechInfos.xml", techs(&["A iAsset=6"]));
    let game = ("game/Assets/XML/GlobalDefinesAlt.xml", defines("C=3"));
    let files = [(TECHS, file("A iAsset=4 bTrade=1")), (CONTROLS, controls("M=1")), module, game];
    let source = Files::new(&files).load(&["game", "mod"]).unwrap();
    let edits = [("A.iNew", 7), ("A.iPower", 8), ("A.iCost", 9), ("define.D", 5)];
    let [(_, defines), (_, techs)] = &planned(&source, &edits)[..] else { panic!("two files change") };
    assert_eq!(*techs, file("A iAsset=4 iCost=9 iPower=8 bTrade=1 iNew=7"));
    assert!(defines.contains("<DefineName>D</DefineName>\n\t\t<iDefineIntVal>5<"), "{defines}");
    let native = overlay("").unwrap();
    assert!(planned(&native, &[("ERA_ANCIENT.iEndYear", -900)])[0].1.ends_with("[era.ERA_ANCIENT]\niEndYear = -900\n"));
}

const SPEEDS: &str = "mod/Assets/XML/GameInfo/CIV4GameSpeedInfo.xml";

fn speeds([plain, twin]: [(i32, i32, i32); 2]) -> String {
    let fields = |(research, train, turns)| {
        let rows = format!("<GameTurnInfos><Row> iMonthIncrement=12 iTurnsPerIncrement={turns} </Row></GameTurnInfos>");
        format!("iResearchPercent={research} iTrainPercent={train} {rows}")
    };
    let twin = format!("FAST {} {}", replacing("ALT", "OPTION"), fields(twin));
    table("GameSpeedInfo", &[&format!("FAST {}", fields(plain)), &twin])
}

#[test]
fn both_copies_of_a_speed_take_an_edit_but_for_what_sets_them_apart() {
    let source =
        Files::new(&[c2c_defines(""), (SPEEDS, speeds([(50, 50, 100), (50, 70, 99)]))]).load(&["mod"]).unwrap();
    let edits =
        [("FAST.iResearchPercent", 60), ("FAST.iTrainPercent", 55), ("FAST.GameTurnInfos.0.iTurnsPerIncrement", 80)];
    assert_eq!(planned(&source, &edits), [(SPEEDS.into(), speeds([(60, 55, 80), (60, 70, 80)]))]);
}

#[test]
fn git_and_patch_take_a_diff_of_any_line_ends_and_encoding() {
    let cases: [(&[u8], &[u8]); 6] = [
        (b"a\r\n\xe9 1\r\n\r\nz\r\n", b"a\r\n\xe9 2\r\n\r\nz\r\n"),
        (b"a\n\n\nlast 1", b"a\n\n\nlast 2"),
        (b"1\nlast", b"2\nlast"),
        (b"last", b"last\nmore\n"),
        (b"a\rb 1\r", b"a\rb 2\r"),
        (b"", b"new\xa3\r\nfile"),
    ];
    for (before, after) in cases {
        for (program, arguments) in [("git", "-c core.autocrlf=false apply"), ("patch", "-p1 -i")] {
            let name = "a folder/my file.xml";
            let before = Some(before).filter(|before| !before.is_empty());
            let change = FileChange { relative: name.into(), before: before.map(Into::into), after: after.into() };
            let diff = unified_diff(&Source::default(), &[change]);
            let files: Vec<_> = before.map(|bytes| (name, bytes)).into_iter().chain([("diff", &diff[..])]).collect();
            let files = Files::new(&files);
            let mut command = std::process::Command::new(program);
            let output = command.args(arguments.split(' ')).arg("diff").current_dir(files.path()).output().unwrap();
            assert!(output.status.success(), "{program}: {output:?}");
            assert_eq!(std::fs::read(files.path().join(name)).unwrap(), after, "{program}");
        }
    }
}
