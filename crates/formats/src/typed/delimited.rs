//! Text as rows of cells. The csv crate splits them; comments and line numbers are added here.

use super::Row;
use regent_rules::Fault;

pub(super) const DELIMITERS: [u8; 5] = *b"\t;,| ";
const FAILED_FORMULAS: [&str; 8] = ["#REF!", "#N/A", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!"];

/// The rows that hold anything and are no comment.
pub(super) fn rows<'t>(text: &'t str, file: &'t str, delimiter: u8) -> impl Iterator<Item = Result<Row, Fault>> + 't {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut next_line = 1;
    let mut start = 0;
    let all = std::iter::from_fn(move || {
        // Text in memory, split at ASCII, leaves the reader nothing to fail on.
        reader.read_record(&mut record).ok().filter(|&has_read| has_read)?;
        let passed = &text[start..reader.position().byte() as usize];
        let typed = passed.trim_start_matches(['\r', '\n']);
        let line = next_line + line_feeds(&passed[..passed.len() - typed.len()]);
        start += passed.len();
        next_line += line_feeds(passed);
        if record.iter().any(|cell| has_stray_quote(cell, typed)) {
            let fault =
                Fault::new("has a quote that is not closed").hint("close it, or write \"\" for a quote in quotes");
            return Some(Err(fault.in_file(file, Some(line))));
        }
        let typed = typed.trim_start();
        let heads_row_numbers = delimiter != b' ' && &record[0] == "#";
        let is_aside = typed.starts_with("sep=") || (starts_comment(typed) && !heads_row_numbers);
        let cells = record.iter().skip(usize::from(delimiter == b'|' && typed.starts_with('|')));
        let cells = cells.filter(|cell| !is_aside && (delimiter != b' ' || !cell.is_empty()));
        Some(Ok(Row::new(line, cells.map(unquoted))))
    });
    all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

fn line_feeds(text: &str) -> u32 {
    text.matches('\n').count() as u32
}

/// The reader takes the lines after such a quote into its cell, which would lose their rows.
fn has_stray_quote(cell: &str, typed: &str) -> bool {
    cell.contains('\n') && !typed.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// The reader leaves the quotes of a cell that starts with a space.
fn unquoted(cell: &str) -> &str {
    cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

/// `#12` is a number, and a spreadsheet's failed formula is a cell.
pub(super) fn starts_comment(text: &str) -> bool {
    text.starts_with('#') && !is_numbered(text) && !FAILED_FORMULAS.iter().any(|failed| text.starts_with(failed))
}

pub(super) fn is_numbered(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// Cuts off a comment that starts in the row's last cell, or past the last of `width` columns. An earlier `#` is text.
pub(super) fn without_comment(row: Row, width: usize) -> Row {
    let first = width.min(row.cells.len()).saturating_sub(1);
    let comment = row.cells.iter().enumerate().skip(first).find_map(|(column, cell)| {
        let starts_word = |at: usize| at == 0 || cell[..at].ends_with(char::is_whitespace);
        let (at, _) = cell.match_indices('#').find(|&(at, _)| starts_word(at) && starts_comment(&cell[at..]))?;
        Some((column, &cell[..at]))
    });
    match comment {
        Some((column, kept)) => Row::new(row.line, row.cells[..column].iter().map(String::as_str).chain([kept])),
        None => row,
    }
}

/// Lines without headings, such as `noon = 30`. Each has its own delimiter, and a `#` anywhere starts a comment.
pub(super) fn loose_rows<'t>(text: &'t str, file: &'t str) -> impl Iterator<Item = Result<Row, Fault>> + 't {
    (1..).zip(text.lines()).filter_map(move |(line, typed)| {
        let comment = typed.match_indices('#').find(|&(at, _)| starts_comment(&typed[at..]));
        let typed = typed[..comment.map_or(typed.len(), |(at, _)| at)].trim();
        let delimiter = b"=\t;, ".iter().copied().find(|&delimiter| typed.contains(char::from(delimiter)));
        let row = rows(Some(typed).filter(|typed| !typed.is_empty())?, file, delimiter.unwrap_or(b'=')).next()?;
        Some(row.map(|row| Row { line, ..row }))
    })
}
