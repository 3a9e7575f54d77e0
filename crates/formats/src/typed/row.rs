//! One row of a table, and the limits on a table.

use regent_rules::Fault;
use std::fmt::Display;

pub const MOST_BYTES: u64 = 16 << 20;
pub(super) const MOST_ROWS: usize = 100_000;
pub(super) const MOST_COLUMNS: usize = 1000;

#[derive(Clone)]
pub struct Row {
    /// The first line of a file that it takes, or its number in a worksheet.
    pub line: u32,
    /// Without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    /// One cell past the limit stands for any more.
    pub(super) fn new<'c>(line: u32, cells: impl Iterator<Item = &'c str>) -> Self {
        let mut cells: Vec<String> = cells.take(MOST_COLUMNS + 1).map(|cell| cell.trim().into()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Self { line, cells }
    }

    /// An empty cell is none.
    pub fn cell(&self, column: Option<usize>) -> Option<&str> {
        self.cells.get(column?).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// A rule such as `---|---` is blank too.
    pub(super) fn is_blank(&self) -> bool {
        !self.cells.iter().any(|cell| cell.contains(char::is_alphanumeric))
    }
}

pub(super) fn over_limit(limit: impl Display) -> Fault {
    Fault::new(format!("is over the limit of {limit}"))
}

pub(super) fn too_large() -> Fault {
    over_limit(format!("{} for a table", crate::store::mebibytes(MOST_BYTES)))
}
