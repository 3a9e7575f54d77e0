//! Targets, checkpoints and games in `.xlsx` workbooks.

use crate::common::column;
use crate::desk::Desk;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `%0.25` is formatted as a percentage, `@46000` as a date, and `=A1:7` is a formula with its saved value.
fn cell(typed: &str) -> String {
    let (mark, rest) = typed.split_at(typed.len().min(1));
    match (mark, rest.split_once(':')) {
        ("", _) => "<c/>".into(),
        ("%", _) => format!("<c s=\"1\"><v>{rest}</v></c>"),
        ("@", _) => format!("<c s=\"2\"><v>{rest}</v></c>"),
        ("#", _) => format!("<c t=\"e\"><v>{typed}</v></c>"),
        ("=", Some((formula, value))) => format!("<c><f>{formula}</f><v>{value}</v></c>"),
        ("=", None) => format!("<c><f>{rest}</f></c>"),
        _ if typed.parse::<f64>().is_ok() => format!("<c><v>{typed}</v></c>"),
        _ => format!("<c t=\"inlineStr\"><is><t>{typed}</t></is></c>"),
    }
}

/// Each sheet is its name, and its cells with commas between them. One named `Old` is hidden.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let relation = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id=\"{id}\" Type=\"{RELATIONS}/{kind}\" Target=\"{target}\"/>")
    };
    let mut parts = Vec::new();
    let mut list = String::new();
    let mut relations = relation("styles", "styles", "styles.xml");
    for (number, (name, table)) in (1..).zip(sheets) {
        let row = |line: &str| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>());
        let rows: String = table.lines().map(row).collect();
        let path = format!("worksheets/sheet{number}.xml");
        let state = if *name == "Old" { "hidden" } else { "visible" };
        list += &format!("<sheet name=\"{name}\" sheetId=\"{number}\" state=\"{state}\" r:id=\"s{number}\"/>");
        relations += &relation(&format!("s{number}"), "worksheet", &path);
        parts.push((
            format!("xl/{path}"),
            format!("<worksheet xmlns=\"{MAIN}\"><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let formats = "<cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"10\"/><xf numFmtId=\"14\"/></cellXfs>";
    let frame = [
        ("[Content_Types].xml", "<Types/>".into()),
        (
            "_rels/.rels",
            format!("<Relationships>{}</Relationships>", relation("w", "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml",
            format!("<workbook xmlns=\"{MAIN}\" xmlns:r=\"{RELATIONS}\"><sheets>{list}</sheets></workbook>"),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        ("xl/styles.xml", format!("<styleSheet xmlns=\"{MAIN}\">{formats}</styleSheet>")),
    ];
    parts.extend(frame.map(|(name, text)| (name.into(), text)));
    archive(&parts)
}

fn desk_with(sheets: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("book.xlsx", workbook(sheets));
    desk
}

const CALIBRATE: &str = "calibrate --json --rules techs.toml --games 8 --targets book.xlsx";
const OBSERVE: &str = "observe --json --rules techs.toml book.xlsx";

#[test]
fn targets_are_numbers_percentages_or_formulas_on_the_one_sheet_that_has_them() {
    let targets = "My pace\n\n,Era,Target\n,noon,=61/2:30.125\n,dusk,%0.625";
    let old = "era,turn\nnoon,50";
    for sheets in [&[("Notes", "To do"), ("Pace", targets), ("Old", old)][..], &[("Bare", "noon,30.125\ndusk,75")]] {
        assert_eq!(column(&desk_with(sheets).regent(CALIBRATE).document()["targets"], "target"), json!([30.125, 75.0]));
    }
    let desk = desk_with(&[("Pace", targets), ("Draft", old)]);
    desk.regent(CALIBRATE).refuses(&["several sheets", "Pace, Draft", "book.xlsx#Pace"]);
    desk.regent(&format!("{CALIBRATE}#Drift")).refuses(&["no sheet \"Drift\"", "Draft"]);
    assert_eq!(column(&desk.regent(&format!("{CALIBRATE}#draft")).document()["targets"], "target"), json!([50.0]));
}

#[test]
fn checkpoints_take_a_percent_format_for_a_percentage() {
    let desk = desk_with(&[("Plan", "Era,End share %,End year\ndawn,%0.185,-200\nnoon,60,AD 1200")]);
    let answer = desk.regent("calendar --json --rules techs.toml --checkpoints book.xlsx").json();
    let points = ["share_pct", "year"].map(|key| column(&answer["checkpoints"], key));
    assert_eq!(points, [json!([18.5, 60.0, 100.0]), json!([-200, 1200, 1500])]);
}

#[test]
fn each_sheet_of_games_counts_and_a_date_of_play_is_no_arrival() {
    let may = "date,player,era,turn\n@46150,Ash,noon,30\n,,dusk,70\n@46151,Elm,noon,";
    let answer = desk_with(&[("May", may), ("June", "player,noon\nAsh,=20+2:22")]).regent(OBSERVE).json();
    let arrivals = |game: &Value| column(&game["players"], "era_turns");
    assert_eq!(column(&answer["by_game"], "name"), json!(["book.xlsx: May", "book.xlsx: June"]));
    assert_eq!(arrivals(&answer["records"][0]), json!([{"ERA_DUSK": 70, "ERA_NOON": 30}, {}]));
    assert_eq!(arrivals(&answer["records"][1]), json!([{"ERA_NOON": 22}]));
    desk_with(&[("May", may), ("Targets", "era,turn\nnoon,30")]).regent(OBSERVE).refuses(&["May, Targets"]);
}

#[test]
fn a_cell_that_is_no_turn_is_refused_with_its_sheet_and_row() {
    for (typed, cause) in
        [("=A1+2", "has no saved value"), ("#N/A", "\"#N/A\" is not"), ("@46150", "\"2026-05-08\" is not")]
    {
        let desk = desk_with(&[("May", &format!("era,turn\nnoon,30\nnoon,{typed}"))]);
        desk.regent(OBSERVE).refuses(&["book.xlsx#May:3", cause]);
    }
}

#[test]
fn other_archives_are_named_for_what_they_are() {
    let part = |name: &str, text: String| archive(&[(name.into(), text)]);
    let sound = workbook(&[("May", "era,turn\nnoon,30")]);
    for (bytes, cause) in [
        (part("content.xml", String::new()), "OpenDocument"),
        (part("games.csv", String::new()), "zip archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(), ".xls workbook"),
        (sound[..sound.len() / 2].into(), "damaged workbook"),
        (part("[Content_Types].xml", " ".repeat((128 << 20) + 1)), "limit of 128 MiB"),
    ] {
        let desk = Desk::new();
        desk.write("book.xlsx", bytes);
        desk.regent(OBSERVE).refuses(&["book.xlsx", cause]);
    }
}
