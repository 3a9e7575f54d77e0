//! A table with its headings. A title may stand above them.

use super::delimited::is_numbered;
use super::row::{MOST_COLUMNS, MOST_ROWS, over_limit};
use super::{Row, simplified};
use regent_rules::{Fault, Place};

/// The first cell of a row that sums up the others.
const SUMMARIES: [&str; 6] = ["total", "totals", "sum", "average", "mean", "median"];

pub struct Sheet {
    /// Where the headings are. The file of a worksheet is `book.xlsx#name`.
    pub place: Place,
    /// Its name, in a workbook.
    pub worksheet: Option<String>,
    pub headings: Vec<String>,
    /// None has a cell beyond the headings.
    pub rows: Vec<Row>,
}

impl Sheet {
    pub(super) fn new(file: &str, header: Row, rows: impl Iterator<Item = Result<Row, Fault>>) -> Result<Self, Fault> {
        let place = Place { file: file.into(), line: Some(header.line) };
        if header.cells.len() > MOST_COLUMNS {
            return Err(over_limit(format!("{MOST_COLUMNS} columns")).at(place));
        }
        let mut sheet = Self { place, worksheet: None, headings: header.cells, rows: Vec::new() };
        for row in rows {
            let row = row?;
            sheet.check(&row).map_err(|fault| fault.at(sheet.place_of(&row)))?;
            // Tables that were joined repeat their headings.
            if row.cells != sheet.headings {
                sheet.rows.push(row);
            }
        }
        let has_hash = |row: &&Row| row.cell(Some(0)).is_some_and(is_numbered);
        let is_mixed = sheet.rows.iter().any(|row| !has_hash(&row) && row.cell(Some(0)).is_some());
        if let Some(row) = sheet.rows.iter().find(has_hash).filter(|_| is_mixed) {
            let fault = Fault::new(format!("\"{}\" may be a name or start a comment", row.cells[0]));
            return Err(fault
                .hint("put a space after the # of a comment, or leave it out of a name")
                .at(sheet.place_of(row)));
        }
        Ok(sheet)
    }

    fn check(&self, row: &Row) -> Result<(), Fault> {
        let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        if self.rows.len() == MOST_ROWS {
            Err(over_limit(format!("{MOST_ROWS} rows")))
        } else if row.cells.len() > self.headings.len() {
            Err(Fault::new(format!("has {} cells under {} headings", row.cells.len(), self.headings.len()))
                .hint("give each column a heading, and put a text or a number that has a comma in quotes"))
        } else if SUMMARIES.contains(&simplified(first).as_str()) {
            Err(Fault::new(format!("\"{first}\" starts a row that sums up the others")).hint("delete the row"))
        } else {
            Ok(())
        }
    }

    pub fn place_of(&self, row: &Row) -> Place {
        Place { file: self.place.file.clone(), line: Some(row.line) }
    }

    /// The columns with any of the `names`, which are [`simplified`], in the order of the names.
    pub fn columns(&self, names: &[&str]) -> Vec<usize> {
        let headings: Vec<String> = self.headings.iter().map(|heading| simplified(heading)).collect();
        let named = |name: &&str| (0..headings.len()).filter(|&column| headings[column] == *name).collect::<Vec<_>>();
        names.iter().flat_map(named).collect()
    }

    /// What a row has in columns that all mean the same, and in which of them. They must not disagree.
    pub fn only_cell<'r>(&self, row: &'r Row, columns: &[usize]) -> Result<Option<(usize, &'r str)>, Fault> {
        let mut filled = columns.iter().filter_map(|&column| Some((column, row.cell(Some(column))?)));
        let Some((column, cell)) = filled.next() else { return Ok(None) };
        match filled.find(|&(_, other)| other != cell) {
            Some((other, _)) => Err(self.disagreement(row, column, other)),
            None => Ok(Some((column, cell))),
        }
    }

    pub fn disagreement(&self, row: &Row, one: usize, other: usize) -> Fault {
        let [one, other] = [one, other].map(|column| format!("\"{}\" ({})", self.headings[column], row.cells[column]));
        Fault::new(format!("the columns {one} and {other} disagree, and either could be meant"))
            .hint("delete the one that is not meant, or head it note")
            .at(self.place_of(row))
    }
}
