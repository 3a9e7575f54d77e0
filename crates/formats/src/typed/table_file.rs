//! A file that may hold a table: text, or a workbook.

use super::delimited::{self, DELIMITERS, without_comment};
use super::row::too_large;
use super::workbook::{self, Worksheet};
use super::{MOST_BYTES, Row, Sheet};
use crate::{store, text};
use regent_rules::{Fault, Place};
use std::path::Path;

/// The headings are among so many of the first rows that hold anything.
const SEARCHED_ROWS: usize = 10;

pub struct TableFile {
    name: String,
    content: Content,
}

enum Content {
    Text(String),
    Workbook(Vec<Worksheet>),
}

/// The file that `book.xlsx#name` names, and the worksheet.
pub fn split_worksheet(path: &Path) -> (&Path, Option<&str>) {
    let parts = path.to_str().filter(|_| !path.exists()).and_then(|given| {
        let (at, _) = given.match_indices('#').find(|&(at, _)| Path::new(&given[..at]).is_file())?;
        Some((Path::new(&given[..at]), Some(&given[at + 1..])))
    });
    parts.unwrap_or((path, None))
}

impl TableFile {
    pub fn read(given: &Path) -> Result<Self, Fault> {
        let (path, worksheet) = split_worksheet(given);
        let bytes = store::read(path, MOST_BYTES)?;
        if let Some(workbook) = Self::of_workbook(path, worksheet, &bytes)? {
            return Ok(workbook);
        }
        store::refuse_binary(path, &bytes)?;
        Ok(Self::of_text(path.display().to_string(), text::decode_owned(bytes)))
    }

    pub fn of_text(name: String, text: String) -> Self {
        Self { name, content: Content::Text(text) }
    }

    /// None if the bytes are no workbook.
    pub(crate) fn of_workbook(path: &Path, worksheet: Option<&str>, bytes: &[u8]) -> Result<Option<Self>, Fault> {
        let name = path.display().to_string();
        let worksheets = workbook::read(bytes, worksheet).map_err(|fault| fault.in_file(&name, None))?;
        Ok(worksheets.map(|worksheets| Self { name, content: Content::Workbook(worksheets) }))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The table under the first row that `is_header`: of the text, or of each worksheet that has such a row.
    pub fn sheets(&self, is_header: impl Fn(&[String]) -> bool) -> Result<Vec<Sheet>, Fault> {
        match &self.content {
            Content::Text(text) => Ok(Vec::from_iter(self.text_sheet(text, is_header)?)),
            Content::Workbook(worksheets) => {
                let sheet = |worksheet: &Worksheet| {
                    let at = worksheet.rows.iter().take(SEARCHED_ROWS).position(|row| is_header(&row.cells))?;
                    let rows = worksheet.rows[at + 1..].iter().cloned().map(Ok);
                    let sheet = Sheet::new(&self.name_of(worksheet), worksheet.rows[at].clone(), rows);
                    Some(sheet.map(|sheet| Sheet { worksheet: Some(worksheet.name.clone()), ..sheet }))
                };
                worksheets.iter().filter_map(sheet).collect()
            }
        }
    }

    /// The same where only one table can be meant.
    pub fn sheet(&self, is_header: impl Fn(&[String]) -> bool) -> Result<Option<Sheet>, Fault> {
        let mut sheets = self.sheets(is_header)?;
        if sheets.len() > 1 { Err(self.several(&sheets)) } else { Ok(sheets.pop()) }
    }

    pub(crate) fn several(&self, sheets: &[Sheet]) -> Fault {
        self.choice(sheets.iter().filter_map(|sheet| sheet.worksheet.as_deref()).collect())
    }

    fn choice(&self, worksheets: Vec<&str>) -> Fault {
        Fault::new(format!("has several sheets that could be meant: {}", worksheets.join(", ")))
            .hint(format!("name one, as in \"{}#{}\"", self.name, worksheets[0]))
            .in_file(&self.name, None)
    }

    /// The first `most` rows of a file without headings, each with its place.
    pub fn loose_rows(&self, most: usize) -> Result<Vec<(Place, Row)>, Fault> {
        let placed = |file: &str, row: Row| (Place { file: file.into(), line: Some(row.line) }, row);
        match &self.content {
            Content::Text(text) => {
                delimited::loose_rows(text, &self.name).take(most).map(|row| Ok(placed(&self.name, row?))).collect()
            }
            Content::Workbook(worksheets) => match &worksheets[..] {
                [] => Ok(Vec::new()),
                [only] => Ok(only.rows.iter().take(most).map(|row| placed(&self.name_of(only), row.clone())).collect()),
                several => Err(self.choice(several.iter().map(|worksheet| worksheet.name.as_str()).collect())),
            },
        }
    }

    fn name_of(&self, worksheet: &Worksheet) -> String {
        format!("{}#{}", self.name, worksheet.name)
    }

    fn text_sheet(&self, text: &str, is_header: impl Fn(&[String]) -> bool) -> Result<Option<Sheet>, Fault> {
        for delimiter in DELIMITERS {
            let mut rows = delimited::rows(text, &self.name, delimiter);
            let candidates = rows.by_ref().take(SEARCHED_ROWS).flatten();
            let Some(header) = candidates.map(|row| without_comment(row, usize::MAX)).find(|row| is_header(&row.cells))
            else {
                continue;
            };
            if text.len() as u64 > MOST_BYTES {
                return Err(too_large().in_file(&self.name, None));
            }
            let width = header.cells.len();
            let rows = rows.map(|row| row.map(|row| without_comment(row, width)));
            return Sheet::new(&self.name, header, rows.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))).map(Some);
        }
        Ok(None)
    }
}
