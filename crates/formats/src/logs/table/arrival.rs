//! When a row of a table says that its player arrived.

use super::{Column, Row};
use crate::logs::When;
use crate::logs::timeline::MOST_TURNS;
use crate::typed::{self, Unfit, simplified};
use regent_rules::Fault;
use std::collections::BTreeSet;

/// What the rows that give a turn have in the column of years. That may be the game's year, or when it was played.
pub(super) struct YearsBesideTurns<'r>(Option<BTreeSet<&'r str>>);

impl<'r> YearsBesideTurns<'r> {
    pub(super) fn new(rows: impl Iterator<Item = &'r Row>) -> Self {
        let mut timed =
            rows.filter(|row| filled(row, Column::Turn).or(filled(row, Column::Share)).is_some()).peekable();
        let is_any_timed = timed.peek().is_some();
        Self(is_any_timed.then(|| timed.filter_map(|row| filled(row, Column::Year)).collect()))
    }

    /// For a row that has a year and no turn.
    fn when(&self, cell: &str) -> Result<When, Fault> {
        let year = typed::year(cell);
        let is_full_date = cell.matches(['-', '/', '.']).count() == 2;
        match (&self.0, year) {
            (_, Ok(year)) if year < 0 || typed::marked_year(cell).is_some() => Ok(When::InYear(year)),
            (None, _) => {
                year.map(When::InYear).map_err(|it| it.fault(cell, "a year").hint("write -2000, 2000 BC or 600"))
            }
            (Some(beside), _) if beside.contains(cell) || is_full_date => Ok(When::NotYet),
            (Some(_), _) => Err(Fault::new(format!(
                "has no turn, and \"{cell}\" may be its arrival or when it was played"
            ))
            .hint("in place of the turn write AD 600 for an arrival, or >240 for a player who was still waiting")),
        }
    }
}

pub(super) fn filled(row: &Row, column: Column) -> Option<&str> {
    row.get(&column).map(String::as_str).filter(|cell| !is_blank(cell))
}

/// By the first of the turn, the share and the year that the row gives.
pub(super) fn arrival(row: &Row, years: &YearsBesideTurns) -> Result<(i32, When), Fault> {
    match (row.get(&Column::Turn), filled(row, Column::Share), filled(row, Column::Year)) {
        (Some(cell), ..) if !is_blank(cell) || cell.contains(char::is_alphabetic) => when(Some(cell)),
        (_, Some(share), _) => at_share(share),
        (_, None, Some(year)) => Ok((0, years.when(year)?)),
        (_, None, None) => Ok((0, When::NotYet)),
    }
}

/// `61`; `>250` or nothing for a player who had not arrived; `8.25%` for a share of the game; `2000 BC` for a year.
pub(super) fn when(cell: Option<&String>) -> Result<(i32, When), Fault> {
    let Some(cell) = cell.filter(|cell| !is_blank(cell)) else { return Ok((0, When::NotYet)) };
    match (cell.strip_prefix('>'), typed::marked_year(cell)) {
        _ if cell.ends_with('%') => at_share(cell),
        (Some(last), _) => Ok((turn(last)?, When::NotYet)),
        (None, Some(year)) => Ok((0, When::InYear(year))),
        (None, None) => Ok((turn(cell)?, When::Then)),
    }
}

fn at_share(cell: &str) -> Result<(i32, When), Fault> {
    let in_range = |share: f64| if (0.0..=1000.0).contains(&share) { Ok(share) } else { Err(Unfit::NoNumber) };
    let share = typed::percent(cell).and_then(in_range).map_err(|unfit| unfit.fault(cell, "a percentage"))?;
    Ok((0, When::AtShare(share)))
}

/// A question mark or a failed formula says that the turn is unknown, which is not the same as never.
fn is_blank(cell: &str) -> bool {
    !cell.contains(['?', '#']) && ["", "na", "never", "no", "none", "notreached"].contains(&simplified(cell).as_str())
}

pub(super) fn turn(cell: &str) -> Result<i32, Fault> {
    let fault = |unfit: Unfit| unfit.fault(cell, &format!("a number from 0 to {MOST_TURNS}"));
    match typed::quantity(cell).map_err(fault)? {
        turn if turn < 0.0 => Err(fault(Unfit::NoNumber).hint("for a year write 2000 BC, or head the column year")),
        turn if turn > 0.0 && turn < 1.0 => Err(fault(Unfit::NoPercentSign)),
        turn if turn > f64::from(MOST_TURNS) => Err(fault(Unfit::NoNumber)),
        turn => Ok(turn.round() as i32),
    }
}
