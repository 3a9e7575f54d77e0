//! Checkpoints from a CSV file.

use crate::dates::{MOST_TURNS, typed_year};
use regent_formats::typed::{self, Row, Sheet, Unfit, simplified};
use regent_rules::{EraId, Fault, Place, Ruleset};

const MOST_CHECKPOINTS: usize = 1000;
const FIGURES: [&str; 3] = ["end_share_pct", "end_turn", "end_year"];

/// One row, with the cells that it fills. A row without an era is a checkpoint inside one.
pub struct Typed {
    pub era: Option<EraId>,
    pub share: Option<f64>,
    pub start_year: Option<i32>,
    pub end_year: Option<i32>,
    pub place: Place,
}

/// `turns` is the length of the game that `end_turn` counts in.
pub fn parse(text: &str, file: &str, rules: &Ruleset, turns: i32) -> Result<Vec<Typed>, Fault> {
    let is_header =
        |cells: &[String]| FIGURES.iter().any(|name| cells.iter().any(|it| simplified(it) == simplified(name)));
    let Some(sheet) = Sheet::find(&typed::without_comments(text), file, is_header)? else {
        let first = typed::lines(text).next().map_or(1, |(line, _)| line);
        let fault = Fault::new("the first line must name the columns, or else one just under a title")
            .in_file(file, Some(first));
        return Err(fault.hint(format!("write era and some of {}", FIGURES.join(", "))));
    };
    if sheet.rows.len() > MOST_CHECKPOINTS {
        return Err(Fault::new(format!("is over the limit of {MOST_CHECKPOINTS} checkpoints")).in_file(file, None));
    }
    let read = |row: &Row, place: Place| -> Result<Typed, Fault> {
        let cell = |name: &str| row.cell(sheet.column(name));
        let era = cell(if sheet.column("type").is_some() { "type" } else { "era" });
        let by_turn = || cell("end_turn").map(|given| Ok(f64::from(turn(given)?) / f64::from(turns)));
        Ok(Typed {
            era: era.map(|name| rules.eras.find(name)).transpose()?,
            share: cell("end_share_pct").map(share).or_else(by_turn).transpose()?,
            start_year: cell("start_year").map(typed_year).transpose()?,
            end_year: cell("end_year").map(typed_year).transpose()?,
            place,
        })
    };
    let placed = |row: &Row| {
        let place = Place { file: file.into(), line: Some(row.line) };
        read(row, place.clone()).map_err(|fault| fault.at(place))
    };
    let rows = sheet.rows.iter().map(placed).collect::<Result<Vec<_>, _>>()?;
    if rows.is_empty() { Err(Fault::new("holds no checkpoint").in_file(file, None)) } else { Ok(rows) }
}

/// A percentage, as a share of 1.
pub fn share(given: &str) -> Result<f64, Fault> {
    let percent = typed::decimal(given.trim().trim_end_matches('%')).filter(|it| *it > 0.0 && *it <= 100.0);
    percent
        .map(|it| it / 100.0)
        .ok_or_else(|| Fault::new(format!("\"{given}\" is not a percentage above 0, up to 100")))
}

pub fn turn(given: &str) -> Result<i32, Fault> {
    let is_a_turn = |turn: &f64| turn.fract() == 0.0 && (1.0..=MOST_TURNS.into()).contains(turn);
    let turn = typed::quantity(given).and_then(|turn| Some(turn).filter(is_a_turn).ok_or(Unfit::NoNumber));
    turn.map(|turn| turn as i32)
        .map_err(|unfit| unfit.fault(given, &format!("a number of turns from 1 to {MOST_TURNS}")))
}
