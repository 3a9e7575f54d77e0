//! `regent calendar --fit`: the rows, and the way from them into the files.

use crate::common::{column, windows_1252};
use crate::desk::{Desk, SPEEDS};
use serde_json::{Value, json};

/// From 900 BC: 1,000 years in 60 turns, and 407 in 60 more.
const YEARS: &str = "--end-year dawn=100 --end-year noon=507";

fn rows(desk: &Desk, flags: &str) -> Value {
    desk.regent(&format!("calendar --json --fit --out run {flags}")).json()["fit"]["speeds"][0]["rows"].clone()
}

#[test]
fn each_step_aims_from_the_date_reached() {
    let fitted = |flags| {
        let rows = rows(&Desk::new(), &format!("--rules techs.toml {YEARS} {flags}"));
        json!(["turns", "step", "error"].map(|key| column(&rows, key)))
    };
    assert_eq!(fitted(""), json!([[60, 60], [200, 81], [0, -24]]));
    assert_eq!(fitted("--whole-years"), json!([[60, 60], [204, 72], [240, -324]]));
    assert_eq!(fitted("--exact"), json!([[60, 24, 36], [200, 82, 81], [0, 0, 0]]));
    assert_eq!(fitted("--length 201"), json!([[101, 100], [119, 49], [19, 35]]));
    assert_eq!(fitted("--split dawn=80:100BC"), json!([[48, 12, 60], [200, 200, 81], [0, 0, -24]]));
    assert_eq!(fitted("--profile c2c-2019"), json!([[60, 60], [6000, 2442], [0, 0]]));
}

#[test]
fn a_step_that_cannot_be_short_enough_is_reported() {
    let run = Desk::new().regent("calendar --fit --rules techs.toml --end-year dawn=100 --end-year noon=101");
    assert!(run.err.contains("row 2: 60 turns of the least step, a month, end 48 months late"), "{}", run.err);
}

#[test]
fn a_native_file_and_a_built_in_take_the_rows_and_a_new_start_year() {
    let desk = Desk::new();
    desk.write("points.csv", "era,start_year,end_year,end_turn\ndawn,1000BC,0,20\nnoon,,500,120\n");
    rows(&desk, "--rules techs.toml --checkpoints points.csv");
    assert!(desk.regent("apply run").text().contains("Wrote 1 edit and 1 calendar"));
    let ends = &desk.regent("calendar --json --rules techs.toml").json()["speeds"][0]["rows"];
    assert_eq!([column(ends, "turn"), column(ends, "year")], [json!([20, 120]), json!([0, 500])]);
    assert!(desk.text("techs.toml").contains("# the way into Noon"));
    assert!(desk.regent("apply run").text().contains("holds the edits already"));

    rows(&desk, "--length 1000");
    desk.regent("apply run --to long.toml").text();
    assert_eq!(desk.regent("explain game_length --json --rules long.toml").json()["values"]["value"], 1000);
}

/// Each row is the elements of its step, and its turns.
fn speed_file(rows: &[(&str, i32)]) -> String {
    let row = |(step, turns): &(&str, i32)| {
        format!(
            "\r\n\t<GameTurnInfo>\r\n\t\t{step}\r\n\t\t<iTurnsPerIncrement>{turns}</iTurnsPerIncrement>\r\n\t</GameTurnInfo>"
        )
    };
    let rows: String = rows.iter().map(row).collect();
    format!(
        "<Civ4GameSpeedInfo><GameSpeedInfos><GameSpeedInfo>\r\n<Type>GAMESPEED_BRISK</Type> <!-- côte -->\r\n\
         <GameTurnInfos>{rows}\r\n</GameTurnInfos>\r\n</GameSpeedInfo></GameSpeedInfos></Civ4GameSpeedInfo>"
    )
}

#[track_caller]
fn assert_rewritten(old: &[(&str, i32)], flags: &str, new: &[(&str, i32)]) {
    let desk = Desk::new();
    let encoded = |rows| windows_1252(&speed_file(rows));
    desk.write(SPEEDS, encoded(old));
    desk.copy("mod", "original");
    rows(&desk, &format!("--rules mod --base isle.toml {flags}"));
    desk.regent("apply run").text();
    assert!(desk.read(SPEEDS) == encoded(new), "{}", String::from_utf8_lossy(&desk.read(SPEEDS)));
    desk.assert_patch_agrees("original", "mod");
}

#[test]
fn rows_are_added_to_and_removed_from_a_civ4_file_and_its_other_bytes_stay() {
    let months = |step: i32| format!("<iMonthIncrement>{step}</iMonthIncrement>");
    let noted = |step: i32| format!("{} <!-- slow -->", months(step));
    assert_rewritten(&[(&noted(240), 120)], YEARS, &[(&noted(200), 60), (&months(81), 60)]);
    let three = [(&*noted(240), 40), (&*months(12), 40), (&*months(1), 40)];
    assert_rewritten(&three, YEARS, &[(&noted(200), 60), (&months(81), 60)]);
}

#[test]
fn days_go_into_the_tags_that_a_row_has_and_in_the_schemas_order() {
    let old = [("<iDayIncrement>9</iDayIncrement>", 100), ("<iMonthIncrement>5</iMonthIncrement>", 20)];
    let both = "<iMonthIncrement>81</iMonthIncrement>\r\n\t\t<iDayIncrement>12</iDayIncrement>";
    assert_rewritten(
        &old,
        &format!("{YEARS} --profile c2c-2019"),
        &[("<iDayIncrement>6000</iDayIncrement>", 60), (both, 60)],
    );
}
