//! Tables. Commas, semicolons, tabs, bars or spaces part the cells, and a title may stand above the headings.

use regent_rules::Fault;
use std::fmt::Display;
use unicode_normalization::UnicodeNormalization;

pub const MOST_BYTES: u64 = 16 << 20;
const MOST_ROWS: usize = 100_000;
const MOST_COLUMNS: usize = 1000;
/// The headings are among so many of the first lines that hold anything.
const SEARCHED_LINES: usize = 10;
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];
const FAILED_FORMULAS: [&str; 7] = ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

pub struct Sheet {
    pub headings: Vec<String>,
    /// None has a cell beyond the headings.
    pub rows: Vec<Row>,
}

impl Sheet {
    /// The table under the first line that `is_header`, if there is such a line.
    pub fn find(text: &str, file: impl Display, is_header: impl Fn(&[String]) -> bool) -> Result<Option<Self>, Fault> {
        let over = |limit: String, line| Err(Fault::new(format!("is over the limit of {limit}")).in_file(&file, line));
        let header = |delimiter: char| {
            let (place, _) = (lines(text).take(SEARCHED_LINES).enumerate())
                .find(|(_, (_, line))| is_header(&cells(line, delimiter)))?;
            Some((place, delimiter))
        };
        let Some((place, delimiter)) = DELIMITERS.into_iter().find_map(header) else { return Ok(None) };
        if text.len() as u64 > MOST_BYTES {
            return over(format!("{} for a table", crate::store::mebibytes(MOST_BYTES)), None);
        }
        let mut all = lines(text).skip(place).map(|(line, text)| Row { line, cells: cells(text, delimiter) });
        let Some(Row { cells: headings, line }) = all.next() else { return Ok(None) };
        if headings.len() > MOST_COLUMNS {
            return over(format!("{MOST_COLUMNS} columns"), Some(line));
        }
        let mut rows = Vec::new();
        for row in all {
            if rows.len() == MOST_ROWS {
                return over(format!("{MOST_ROWS} rows"), Some(row.line));
            }
            if row.cells.len() > headings.len() {
                let fault = Fault::new(format!("has {} cells under {} headings", row.cells.len(), headings.len()));
                let hint = (delimiter == ',').then(|| "put a number that has a comma in quotes".into());
                return Err(Fault { hint, ..fault.in_file(&file, Some(row.line)) });
            }
            rows.push(row);
        }
        Ok(Some(Self { headings, rows }))
    }

    /// The place of the first heading that is `name` but for case and punctuation.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.headings.iter().position(|heading| simplified(heading) == simplified(name))
    }
}

impl Row {
    /// An empty cell is none.
    pub fn cell(&self, column: Option<usize>) -> Option<&str> {
        self.cells.get(column?).map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Letters and digits alone, in lower case.
pub fn simplified(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The one form of a name that was typed in several cases, or with its accents composed in several ways.
pub fn folded(name: &str) -> String {
    name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect()
}

/// A spreadsheet's failed formula is a cell and no comment, so that its row is not passed over.
fn is_comment(rest: &str) -> bool {
    rest.starts_with('#') && !FAILED_FORMULAS.iter().any(|failed| rest.starts_with(failed))
}

/// The same lines, each up to its comment.
pub fn without_comments(text: &str) -> String {
    fn kept(line: &str) -> [&str; 2] {
        [
            &line
                [..line.match_indices('#').map(|(at, _)| at).find(|&at| is_comment(&line[at..])).unwrap_or(line.len())],
            "\n",
        ]
    }
    text.lines().flat_map(kept).collect()
}

/// Each line that holds anything and is no comment, after its number.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let is_content = |line: &str| {
        let line = line.trim_start().trim_start_matches('"');
        line.contains(char::is_alphanumeric) && !is_comment(line) && !line.starts_with("sep=")
    };
    (1..).zip(text.lines()).filter(move |(_, line)| is_content(line))
}

/// Without quotes, the space around them, and the empty cells at the end. One past the limit stands for any more.
pub fn cells(line: &str, delimiter: char) -> Vec<String> {
    if delimiter == ' ' {
        return line.split_whitespace().take(MOST_COLUMNS + 1).map(Into::into).collect();
    }
    let line = if delimiter == '|' { line.trim().trim_matches('|') } else { line };
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let cells = record.iter().take(MOST_COLUMNS + 1).map(|cell| cell.trim().trim_matches('"').to_owned());
    let mut cells: Vec<String> = cells.collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}
