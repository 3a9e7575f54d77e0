//! Every CSV file that Regent writes. Its cells hold names from mods, which a spreadsheet must not run as formulas.

use serde::Serialize;

/// A row that is a struct gives the headings too.
pub(crate) fn csv(rows: impl IntoIterator<Item = impl Serialize>) -> Result<Vec<u8>, csv::Error> {
    under(&[], rows)
}

/// With these headings in place of the rows' own, if there are any.
pub(crate) fn under(headings: &[&str], rows: impl IntoIterator<Item = impl Serialize>) -> Result<Vec<u8>, csv::Error> {
    let mut plain = csv::WriterBuilder::new().has_headers(headings.is_empty()).from_writer(Vec::new());
    if !headings.is_empty() {
        plain.write_record(headings)?;
    }
    rows.into_iter().try_for_each(|row| plain.serialize(row))?;
    plain.flush()?;
    // Only now is each value a cell, whatever type it had.
    let mut safe = csv::Writer::from_writer(Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(&plain.get_ref()[..]).records() {
        safe.write_record(row?.iter().map(inert))?;
    }
    safe.into_inner().map_err(|error| error.into_error().into())
}

/// With an apostrophe before what could start a formula. In many countries a cell starts after a semicolon too.
pub(crate) fn inert(cell: &str) -> String {
    let defused = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_figures = start.chars().all(|letter| letter.is_ascii_digit() || "-.,".contains(letter));
        let is_formula = start.starts_with(['=', '+', '-', '@']) && !is_figures && start.parse::<f64>().is_err();
        if is_formula { format!("'{part}") } else { part.into() }
    };
    cell.replace(char::is_control, " ").split(';').map(defused).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn formulas_become_text_and_numbers_stay_numbers() {
        let row = ("=1+1", " @SUM(A1)", "-A1", "\t+A1", "a;=A1", -2.5e-9, "-1,2", "ERA_A-B");
        let written = String::from_utf8(super::csv([row]).unwrap()).unwrap();
        assert_eq!(written, "'=1+1,' @SUM(A1),'-A1,' +A1,a;'=A1,-2.5e-9,\"-1,2\",ERA_A-B\n");
    }
}
