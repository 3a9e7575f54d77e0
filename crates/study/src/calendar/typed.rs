//! Checkpoints from a table.

use crate::setup::dates::{MOST_TURNS, typed_year};
use regent_formats::typed::{self, Row, Sheet, TableFile, Unfit, simplified};
use regent_rules::pacing::turn_at;
use regent_rules::{EraId, Fault, Place, Ruleset};

const MOST_CHECKPOINTS: usize = 1000;
/// Headings, without case or punctuation.
const SHARE: [&str; 6] = ["endsharepct", "endshare", "endsharepercent", "endpct", "endpercent", "endsat"];
const TURN: [&str; 2] = ["endturn", "lastturn"];
const END_YEAR: [&str; 2] = ["endyear", "lastyear"];
const START_YEAR: [&str; 2] = ["startyear", "firstyear"];
const NOTE: [&str; 4] = ["note", "notes", "comment", ""];

/// One row, with the cells that it fills. A row without an era is a checkpoint inside one.
pub struct Typed {
    pub era: Option<EraId>,
    pub share: Option<f64>,
    pub start_year: Option<i32>,
    pub end_year: Option<i32>,
    pub place: Place,
}

/// The places of the columns with each meaning.
struct Columns {
    era: Vec<usize>,
    share: Vec<usize>,
    turn: Vec<usize>,
    start_year: Vec<usize>,
    end_year: Vec<usize>,
}

/// `turns` is the length of the game that `end_turn` counts in.
pub fn parse(file: &TableFile, rules: &Ruleset, turns: i32) -> Result<Vec<Typed>, Fault> {
    let is_figure = |cell: &String| [&SHARE[..], &TURN, &END_YEAR].concat().contains(&simplified(cell).as_str());
    let Some(sheet) = file.sheet(|cells| cells.iter().any(is_figure))? else {
        let fault = Fault::new("the first line must name the columns, or else one just under a title")
            .hint("write era and some of end_share_pct, end_turn, end_year");
        return Err(match file.loose_rows(1).unwrap_or_default().pop() {
            Some((first, _)) => fault.at(first),
            None => fault.in_file(file.name(), None),
        });
    };
    let cause = match sheet.rows.len() {
        0 => "holds no checkpoint".into(),
        1..=MOST_CHECKPOINTS => return rows(&sheet, rules, turns),
        _ => format!("is over the limit of {MOST_CHECKPOINTS} checkpoints"),
    };
    Err(Fault::new(cause).in_file(&sheet.place.file, None))
}

fn rows(sheet: &Sheet, rules: &Ruleset, turns: i32) -> Result<Vec<Typed>, Fault> {
    let columns = Columns::new(sheet);
    columns.check_unread(sheet)?;
    let mut rows: Vec<Typed> = Vec::new();
    for row in &sheet.rows {
        let placed = |fault: Fault| fault.at(sheet.place_of(row));
        let typed = columns.read(sheet, row, rules, turns).map_err(placed)?;
        if let Some(era) = typed.era.filter(|&era| rows.iter().any(|earlier| earlier.era == Some(era))) {
            return Err(placed(Fault::new(format!("{} has two rows", rules.eras[era].name))));
        }
        let years = rows.last().and_then(|above| above.end_year).zip(typed.start_year);
        if let Some((end, start)) = years.filter(|(end, start)| end.abs_diff(*start) > 1) {
            return Err(placed(Fault::new(format!("starts in the year {start}, and the row above ends in {end}"))));
        }
        rows.push(typed);
    }
    Ok(rows)
}

impl Columns {
    fn new(sheet: &Sheet) -> Self {
        let types = sheet.columns(&["type"]);
        Self {
            era: if types.is_empty() { sheet.columns(&["era", "endof"]) } else { types },
            share: sheet.columns(&SHARE),
            turn: sheet.columns(&TURN),
            start_year: sheet.columns(&START_YEAR),
            end_year: sheet.columns(&END_YEAR),
        }
    }

    /// Where the shares or the years would be left to the rules, figures under an unknown heading may well be those.
    fn check_unread(&self, sheet: &Sheet) -> Result<(), Fault> {
        let lacking = if self.share.is_empty() && self.turn.is_empty() {
            "end_share_pct or end_turn"
        } else if self.end_year.is_empty() {
            "end_year"
        } else {
            return Ok(());
        };
        let read =
            [&self.era[..], &self.share, &self.turn, &self.start_year, &self.end_year, &sheet.columns(&NOTE)].concat();
        let is_figure = |cell: &str| typed::year(cell).is_ok() || typed::decimal(cell.trim_end_matches('%')).is_some();
        let has_figures = |&column: &usize| sheet.rows.iter().filter_map(|row| row.cell(Some(column))).any(is_figure);
        match (0..sheet.headings.len()).filter(|column| !read.contains(column)).find(has_figures) {
            Some(column) => {
                let cause = format!("the column \"{}\" has figures that would not be read", sheet.headings[column]);
                Err(Fault::new(cause).hint(format!("head it {lacking}, or else note")).at(sheet.place.clone()))
            }
            None => Ok(()),
        }
    }

    fn read(&self, sheet: &Sheet, row: &Row, rules: &Ruleset, turns: i32) -> Result<Typed, Fault> {
        let cell = |columns: &[usize]| sheet.only_cell(row, columns);
        let year = |columns: &[usize]| cell(columns)?.map(|(_, cell)| typed_year(cell)).transpose();
        let share = match (cell(&self.share)?, cell(&self.turn)?) {
            (Some((one, percent)), Some((other, end))) if turn_at(share(percent)?, turns).abs_diff(turn(end)?) > 1 => {
                return Err(sheet.disagreement(row, one, other));
            }
            (Some((_, percent)), _) => Some(share(percent)?),
            (None, Some((_, end))) => Some(f64::from(turn(end)?) / f64::from(turns)),
            (None, None) => None,
        };
        Ok(Typed {
            era: cell(&self.era)?.map(|(_, name)| rules.eras.find(name)).transpose()?,
            share,
            start_year: year(&self.start_year)?,
            end_year: year(&self.end_year)?,
            place: sheet.place_of(row),
        })
    }
}

/// A percentage, as a share of 1.
pub fn share(given: &str) -> Result<f64, Fault> {
    let in_range =
        |percent: f64| if percent > 0.0 && percent <= 100.0 { Ok(percent / 100.0) } else { Err(Unfit::NoNumber) };
    typed::percent(given).and_then(in_range).map_err(|unfit| unfit.fault(given, "a percentage above 0, up to 100"))
}

pub fn turn(given: &str) -> Result<i32, Fault> {
    let is_a_turn = |turn: &f64| turn.fract() == 0.0 && (1.0..=MOST_TURNS.into()).contains(turn);
    let turn = typed::quantity(given).and_then(|turn| Some(turn).filter(is_a_turn).ok_or(Unfit::NoNumber));
    turn.map(|turn| turn as i32)
        .map_err(|unfit| unfit.fault(given, &format!("a number of turns from 1 to {MOST_TURNS}")))
}
