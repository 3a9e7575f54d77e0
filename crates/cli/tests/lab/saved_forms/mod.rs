//! A file gives the same answer however an editor or a spreadsheet saved it.

mod tables;
mod workbooks;

use crate::common::{column, regent_in, utf_16, windows_1252};
use crate::desk::{Desk, MOD, TECHS, new_costs, tech_text};
use serde_json::{Value, json};

/// With a byte-order mark, in UTF-16, in Windows-1252, and with other line ends.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace("\r\n", "\n").replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        utf_16(&windows),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        windows_1252(&windows),
        windows.replace('\n', "").into(),
    ]
}

/// The first text in every encoding, and the others as they are.
fn forms(texts: &[&str]) -> Vec<Vec<u8>> {
    encodings(texts[0]).into_iter().chain(texts[1..].iter().map(|&text| text.into())).collect()
}

#[track_caller]
fn assert_all_give(line: &str, file: &str, forms: Vec<Vec<u8>>, part: fn(&Value) -> Value, expected: Value) {
    for form in forms {
        let desk = Desk::new();
        desk.write(file, &form);
        let run = desk.regent(line);
        let shown = String::from_utf8_lossy(&form);
        let answer = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{shown}\n{}", run.err));
        assert_eq!(part(&answer), expected, "{shown}");
    }
}

const CALIBRATE: &str = "calibrate --json --rules techs.toml --games 8 --targets t.csv";

#[test]
fn targets_read_the_same_in_every_form() {
    let texts = [
        "# Été\nnoon = 30.5\n\ndusk=75 # late\n",
        "Era,Turn\n\"Noon\",\"30.5\"\nERA_DUSK,75\n",
        "sep=;\nMy pace;;\n;;\nNOTE;TURN;ERA;\nfirst;30,5;NOON;\n;;;\n;75,00;Dusk;\n",
        "noon;30,5\ndusk;62,5%\n",
        "noon\t30.5\ndusk\t600 AD\n",
        "[targets]\nnoon = 30.5\ndusk = \"AD 600\"\n",
    ];
    let turns = |answer: &Value| column(&answer["targets"], "target");
    assert_all_give(CALIBRATE, "t.csv", forms(&texts), turns, json!([30.5, 75.0]));
    let years = ["era,year\nnoon,-300\ndusk,600\n", "noon=300 BC\ndusk=600 CE\n"];
    assert_all_give(CALIBRATE, "t.csv", years.map(Vec::from).into(), turns, json!([30.0, 75.0]));
}

#[test]
fn checkpoints_read_the_same_in_every_form() {
    let texts = [
        "era,end_share_pct,end_year # été\ndawn,18.5,-200\nnoon,60,1200\n",
        "My calendar;;\n\nEra;End share (pct);END YEAR\nDawn;18,5;200 BC\n;;\nNOON;60,0%;1.200\n",
        "era,end_share_pct,end_year\ndawn,\"18,5\",200 B.C.E.\nnoon,60,\"AD 1,200\"\n",
    ];
    let points = |answer: &Value| json!(["share_pct", "year"].map(|key| column(&answer["checkpoints"], key)));
    let line = "calendar --json --rules techs.toml --checkpoints c.csv";
    assert_all_give(line, "c.csv", forms(&texts), points, json!([[18.5, 60.0, 100.0], [-200, 1200, 1500]]));
}

#[test]
fn tables_of_real_games_read_the_same_in_every_form() {
    let texts = [
        "player,era,turn\nÅsa,noon,30\nÅsa,dusk,75\n",
        "Games of May;;\n;;\nPLAYER;Era;Turn\nÅsa;NOON ERA;30,0\n;;\nÅsa;Dusk;62,5%\n",
        "player,era,turn\nÅsa,noon,300 BC\nÅsa,dusk,AD 600\n",
        "game,player,era,turn\nMay,Åsa,noon,30\nMAY,a\u{30a}sa.,dusk,75\n",
        "game,player,era,turn\n#REF!,Åsa,noon,30\n# not this\n#REF!,Åsa,dusk,75\n",
        "player,era,year\nÅsa,noon,-300\nÅsa,dusk,600\n",
    ];
    let player = |answer: &Value| json!(["leader", "era_turns"].map(|key| &answer["records"][0]["players"][0][key]));
    let expected = json!(["Åsa", {"ERA_DUSK": 75, "ERA_NOON": 30}]);
    assert_all_give("observe --json --rules techs.toml o.csv", "o.csv", forms(&texts), player, expected);
}

#[test]
fn logs_read_the_same_in_every_form() {
    let bonus = "VP AI DIFFICULTY BONUS FROM NEW ERA - Received Handicap Bonus: FOOD (8), GOLD (8).";
    let texts = [
        &format!("Åsa, 030, {bonus}\n"),
        &format!("Åsa;30;{bonus}\n"),
        &format!("Åsa, 30, {}", bonus.replace(' ', "\u{a0}")),
        &format!("\"Åsa\",\"30\",\"{bonus}\"\n"),
    ];
    let arrivals = |answer: &Value| answer["records"][0]["players"][0]["era_turns"].clone();
    let forms = forms(&texts.map(String::as_str));
    assert_all_give("observe --json --rules techs.toml l.csv", "l.csv", forms, arrivals, json!({"ERA_NOON": 30}));
}

#[test]
fn rule_files_of_civ5_read_the_same_in_every_form() {
    let line = |file| format!("inspect --json --rules {file} --get HANDICAP_DEITY.AITrainPercent");
    let value = |answer: &Value| answer["value"].to_string().trim_matches('"').into();
    let sql = "-- été\nupdate handicapinfos set aitrainpercent = 33 where type = 'HANDICAP_DEITY';\n";
    assert_all_give(&line("A.SQL"), "A.SQL", encodings(sql), value, json!("33"));
    let xml = "<GameData><!-- été -->\n<HandicapInfos><Update><Set AITrainPercent=\"33\"/>\n\
        <Where Type=\"HANDICAP_DEITY\"/></Update></HandicapInfos></GameData>\n";
    assert_all_give(&line("A.XML"), "A.XML", encodings(xml), value, json!("33"));
}

#[test]
fn any_white_space_may_follow_the_start_of_an_xml_declaration() {
    for space in ["\t", "\r\n", " "] {
        let desk = Desk::new();
        let file = |costs| format!("<?xml{space}version=\"1.0\"?>\r\n{}", tech_text(costs));
        desk.write(&format!("mod/{TECHS}"), file([80, 120, 130, 170]));
        let costs = new_costs(&desk.calibrate(MOD));
        desk.regent("apply run").text();
        assert_eq!(desk.text(&format!("mod/{TECHS}")), file(costs));
    }
}

#[cfg(unix)]
#[test]
fn a_file_of_values_is_read_and_edited_in_its_own_encoding() {
    let script = r#"echo "{\"turns\": 900, \"players\": [{\"era_turns\": {\"iron\": $(({cost} + {seed} % 2))}}]}""#;
    let line = "calibrate --json --out run --rules v.ini --knob cost --target iron=150 --engine command -- sh -c";
    let text = |cost: &Value| format!("; coût\ncost = {cost}\n");
    for (index, form) in encodings(&text(&json!(100))).into_iter().enumerate() {
        let desk = Desk::new();
        desk.write("v.ini", form);
        let answer = regent_in(&desk.path(""), &line.split(' ').chain([script]).collect::<Vec<_>>()).json();
        desk.regent("apply run").text();
        assert_eq!(answer["edits"][0]["old"], 100);
        assert_eq!(desk.read("v.ini"), encodings(&text(&answer["edits"][0]["new"]))[index]);
    }
}

#[test]
fn paths_with_spaces_and_accents_and_a_runs_file_that_notepad_saved() {
    let desk = Desk::new();
    desk.write(&format!("Mes Mods/Île d'été/{TECHS}"), tech_text([80, 120, 130, 170]));
    desk.write("mes cibles é.txt", "noon=30\ndusk=75\n");
    let run = |arguments: &[&str]| regent_in(&desk.path(""), &[arguments, &["--json"]].concat()).json();
    let rules = ["--rules", "Mes Mods/Île d'été", "--base", "isle.toml"];
    let flags = ["calibrate", "--targets", "mes cibles é.txt", "--tolerance", "10", "--out", "essai n° 1"];
    let edit = &run(&[&flags[..], &rules].concat())["edits"][0];
    desk.write("essai n° 1/edits.json", &encodings(&desk.text("essai n° 1/edits.json"))[1]);
    run(&["apply", "essai n° 1"]);
    assert!(desk.text(&format!("Mes Mods/Île d'été/{TECHS}")).contains(&format!("<iCost> {}\t", edit["new"])));
}

#[test]
fn what_is_ambiguous_or_no_text_is_refused_with_the_cause() {
    let observe = "observe --rules techs.toml t.csv";
    let calendar = "calendar --rules techs.toml --checkpoints t.csv";
    let unmarked = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&str, Vec<u8>, &[&str]); 14] = [
        (CALIBRATE, "noon;12.500\n".into(), &["t.csv:1", "thousands or three decimals"]),
        (CALIBRATE, "noon=-300\n".into(), &["t.csv:1", "for a year write 2000 BC"]),
        (CALIBRATE, "noon=5000 BC\n".into(), &["t.csv:1", "no turn of GAMESPEED_BRISK"]),
        (CALIBRATE, "My own pace\nnoon=30\n".into(), &["t.csv:1", "start a title with #"]),
        (CALIBRATE, "era,turn\nnoon,30,5\n".into(), &["t.csv:2", "a number that has a comma in quotes"]),
        (CALIBRATE, b"PK\x03\x04\x14\0\x06\0".into(), &["t.csv: is a damaged workbook"]),
        (observe, "era;turn\nnoon;12,500\n".into(), &["t.csv:2", "thousands or three decimals"]),
        (observe, unmarked("era,turn\nnoon,30\n"), &["UTF-16 without a byte-order mark"]),
        (calendar, "era,end_year\ndawn,-200 BC\n".into(), &["t.csv:2", "is not a year"]),
        (calendar, "era,end_year\ndawn,#REF!\n".into(), &["t.csv:2", "\"#REF!\" is not a year"]),
        ("fidelity --bands t.csv", "format\u{a0}= 1\n".into(), &["t.csv:1", "write a plain space"]),
        ("inspect --rules t.csv", "format = 1\nextends = \"C:\\Mods\"\n".into(), &["t.csv:2", "single quotes"]),
        ("inspect --rules t.csv", unmarked("format = 1\n"), &["UTF-16 without a byte-order mark"]),
        ("inspect --check --intended-file t.csv", unmarked("dead-field\n"), &["UTF-16 without a byte-order mark"]),
    ];
    let desk = Desk::new();
    for (line, content, message) in cases {
        desk.write("t.csv", content);
        desk.regent(line).refuses(message);
    }
}
