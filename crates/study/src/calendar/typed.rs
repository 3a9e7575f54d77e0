//! Checkpoints from a CSV file.

use super::{MOST_TURNS, MOST_YEAR};
use regent_rules::{EraId, Fault, Place, Ruleset};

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
    let cells = |line: &str| line.split(',').map(|cell| cell.trim().trim_matches('"').to_owned()).collect::<Vec<_>>();
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let lines = lines.map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).map(|(number, line)| (number, cells(line)));
    let (first, header) = lines.next().unwrap_or_default();
    let column = |name: &str| header.iter().position(|cell| cell.eq_ignore_ascii_case(name));
    if FIGURES.iter().all(|name| column(name).is_none()) {
        let fault = Fault::new("the first line must name the columns").in_file(file, Some(first.max(1)));
        return Err(fault.hint(format!("write era and some of {}", FIGURES.join(", "))));
    }
    let row = |row: &[String], place: Place| {
        if row.len() > header.len() {
            return Err(Fault::new(format!("this row has {} cells, and the first line {}", row.len(), header.len())));
        }
        let cell = |name: &str| row.get(column(name)?).map(String::as_str).filter(|cell| !cell.is_empty());
        let era = cell(if column("type").is_some() { "type" } else { "era" });
        let by_turn = || cell("end_turn").map(|given| Ok(f64::from(turn(given)?) / f64::from(turns)));
        Ok(Typed {
            era: era.map(|name| rules.eras.find(name)).transpose()?,
            share: cell("end_share_pct").map(share).or_else(by_turn).transpose()?,
            start_year: cell("start_year").map(year).transpose()?,
            end_year: cell("end_year").map(year).transpose()?,
            place,
        })
    };
    let placed = |(number, cells): (u32, Vec<String>)| {
        let place = Place { file: file.into(), line: Some(number) };
        row(&cells, place.clone()).map_err(|fault| fault.at(place))
    };
    let rows = lines.map(placed).collect::<Result<Vec<_>, _>>()?;
    if rows.is_empty() { Err(Fault::new("holds no checkpoint").in_file(file, None)) } else { Ok(rows) }
}

/// A percentage, as a share of 1.
pub fn share(given: &str) -> Result<f64, Fault> {
    let percent = given.trim().trim_end_matches('%').parse::<f64>().ok().filter(|it| *it > 0.0 && *it <= 100.0);
    percent
        .map(|it| it / 100.0)
        .ok_or_else(|| Fault::new(format!("\"{given}\" is not a percentage above 0, up to 100")))
}

pub fn turn(given: &str) -> Result<i32, Fault> {
    let turn = given.trim().parse().ok().filter(|turn| (1..=MOST_TURNS).contains(turn));
    turn.ok_or_else(|| Fault::new(format!("\"{given}\" is not a number of turns from 1 to {MOST_TURNS}")))
}

/// `-4000`, `4000BC` or `600 AD`.
pub fn year(given: &str) -> Result<i32, Fault> {
    let upper = given.trim().to_uppercase();
    let year = match upper.strip_suffix("BC") {
        Some(number) => number.trim().parse::<u32>().ok().map(|year| -i64::from(year)),
        None => upper.trim_end_matches("AD").trim().parse().ok(),
    };
    let year = year.and_then(|year| i32::try_from(year).ok()).filter(|year| (-MOST_YEAR..=MOST_YEAR).contains(year));
    year.ok_or_else(|| Fault::new(format!("\"{given}\" is not a year")).hint("write -4000, 4000BC or 600"))
}
