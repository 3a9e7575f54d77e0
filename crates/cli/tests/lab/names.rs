//! Names from a mod stay text wherever they are written.

use crate::common::regent_in;
use crate::desk::Desk;

/// A formula, markup, and a terminal's commands: as a single character, and to turn the line around.
const HOSTILE: &str = "=1+A1<script>\u{9b}2J\u{202e}'\"";

/// The made-up game with a level, a speed and an era of that name.
fn desk() -> Desk {
    let desk = Desk::new();
    let name = HOSTILE.replace('<', "&lt;");
    let calendar = "<GameTurnInfos><R><iMonthIncrement>240</iMonthIncrement><iTurnsPerIncrement>120</iTurnsPerIncrement></R></GameTurnInfos>";
    for (table, suffix, fields) in [("Handicap", "L", ""), ("GameSpeed", "S", calendar)] {
        let record = format!("<Type>{name}{suffix}</Type><iResearchPercent>100</iResearchPercent>{fields}");
        let file = format!("<A><B><{table}Info>{record}</{table}Info></B></A>");
        desk.write(&format!("mod/Assets/XML/GameInfo/CIV4{table}Info.xml"), file);
    }
    desk.write(
        "mod/Assets/XML/GameInfo/CIV4EraInfos.xml",
        format!("<A><B><EraInfo><Type>{name}E</Type></EraInfo></B></A>"),
    );
    let techs = crate::desk::tech_text([80, 120, 130, 170]).replace("ERA_DUSK", &format!("{name}E"));
    desk.write(&format!("mod/{}", crate::desk::TECHS), techs);
    desk.write("seen.csv", "game,player,era,turn\n@A1\u{1b}[2J,+A1,noon,20\n");
    desk
}

#[track_caller]
fn assert_no_formula(table: &[u8]) {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(table).into_records();
    for cell in rows.flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>()) {
        assert!(!cell.starts_with(['=', '+', '-', '@']) || cell.parse::<f64>().is_ok(), "{cell}");
    }
}

#[test]
fn in_the_terminal_in_reports_and_in_tables() {
    let desk = desk();
    let speed = format!("--speed={HOSTILE}S");
    let commands = [
        "levels",
        "levels --json",
        "levels --csv",
        "levels --csv --fields",
        "calendar --fit --end-year dawn=100 --end-year noon=507 --out fit",
        "simulate --games 2 --out batch",
        "levels --measure --games 2 --out ladder",
        "observe seen.csv --out seen",
    ];
    for command in commands {
        let line = command.split(' ').chain(["--rules", "mod", "--base", "isle.toml", &speed]);
        let run = regent_in(&desk.path(""), &line.collect::<Vec<_>>());
        let printed = format!("{}{}", run.out, run.err);
        assert!(run.status == Some(0) && printed.to_uppercase().contains("A1"), "{command}: {printed}");
        assert!(!printed.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{command}: {printed:?}");
        if command.contains("--csv") {
            assert_no_formula(run.out.as_bytes());
        } else if command.contains("--json") {
            assert_eq!(run.json()["levels"][1]["name"], format!("{HOSTILE}L"));
        } else if let Some((_, folder)) = command.split_once("--out ") {
            assert_no_formula(&desk.read(&format!("{folder}/summary.csv")));
            let report = desk.text(&format!("{folder}/report.html")).to_lowercase();
            assert!(report.contains("a1") && !report.contains("<script"), "{command}");
        }
    }
}
