//! An `.xlsx` workbook, with each cell as the text that someone would type for it.

use super::delimited::starts_comment;
use super::row::{MOST_COLUMNS, MOST_ROWS, over_limit, too_large};
use super::{MOST_BYTES, Row};
use crate::store::mebibytes;
use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

const MOST_EXPANDED_BYTES: u64 = 128 << 20;
const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// Of Excel before 2007, and of any workbook with a password.
const XLS_MARK: &[u8] = b"\xd0\xcf\x11\xe0";
const SAVE_AS: &str = "save it as .xlsx or as CSV";

pub(super) struct Worksheet {
    pub name: String,
    pub rows: Vec<Row>,
}

type Workbook<'b> = Xlsx<Cursor<&'b [u8]>>;

/// The `wanted` worksheet, or else all that are shown and hold anything. None if the bytes are no workbook.
///
/// Of the other kinds of workbook the library does not tell 25% from 0.25, so they are refused.
pub(super) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Option<Vec<Worksheet>>, Fault> {
    if bytes.starts_with(XLS_MARK) {
        return Err(Fault::new("is an .xls workbook, or has a password").hint(SAVE_AS));
    } else if !bytes.starts_with(ZIP_MARK) {
        return wanted.map_or(Ok(None), |name| Err(Fault::new(format!("is no workbook, so it has no sheet {name}"))));
    }
    check_archive(bytes)?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let all = workbook.sheets_metadata().to_vec();
    let is_meant = |sheet: &&calamine::Sheet| match wanted {
        Some(name) => sheet.name.to_lowercase() == name.to_lowercase(),
        None => sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
    };
    if let Some(name) = wanted.filter(|_| !all.iter().any(|sheet| is_meant(&sheet))) {
        return Err(Fault::new(format!("has no sheet \"{name}\"")).suggest(name, all.iter().map(|it| it.name.as_str())));
    }
    let mut room = MOST_BYTES as usize;
    let mut worksheets = Vec::new();
    for sheet in all.iter().filter(is_meant) {
        let rows = rows(&mut workbook, &sheet.name, &mut room)?;
        worksheets.extend((!rows.is_empty()).then(|| Worksheet { name: sheet.name.clone(), rows }));
    }
    Ok(Some(worksheets))
}

fn damaged(error: impl Display) -> Fault {
    Fault::new(format!("is a damaged workbook: {error}"))
}

fn check_archive(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("content.xml").is_some() {
        return Err(Fault::new("is an OpenDocument file, such as .ods").hint(SAVE_AS));
    } else if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(Fault::new("is a zip archive and no .xlsx workbook").hint("unpack it"));
    }
    // The sizes that an archive states need not be true.
    let mut room = MOST_EXPANDED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = std::io::copy(&mut part, &mut std::io::sink()).map_err(damaged)?;
        let too_large = || over_limit(format!("{} for a workbook once expanded", mebibytes(MOST_EXPANDED_BYTES)));
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// `room` is what is left of the bytes that the same cells could take as CSV.
fn rows(workbook: &mut Workbook, name: &str, room: &mut usize) -> Result<Vec<Row>, Fault> {
    let mut grid: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    let mut put = |(row, column): (u32, u32), text: String| {
        let column = column as usize;
        if text.is_empty() {
            return Ok(());
        } else if column >= MOST_COLUMNS {
            return Err(over_limit(format!("{MOST_COLUMNS} columns")));
        } else if grid.len() > 2 * MOST_ROWS {
            return Err(over_limit(format!("{MOST_ROWS} rows")));
        }
        let cells = grid.entry(row).or_default();
        *room = room.checked_sub(text.len() + column.saturating_sub(cells.len()) + 1).ok_or_else(too_large)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    };
    let unreadable = |error: XlsxError| damaged(error);
    {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            put(cell.get_position(), text(cell.get_value(), reader.styles().get(style)))?;
        }
    }
    // Programs that write workbooks leave formulas without values. Such a cell must not pass for an empty one.
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        if let (Some(formula), DataRef::Empty) = (cell.formula, cell.value) {
            put(cell.pos, format!("={formula}"))?;
        }
    }
    let rows = grid.into_iter().map(|(row, cells)| Row::new(row.saturating_add(1), cells.iter().map(String::as_str)));
    let is_comment = |row: &Row| row.cell(Some(0)).is_some_and(|first| first != "#" && starts_comment(first));
    Ok(rows.filter(|row| !row.is_blank() && !is_comment(row)).collect())
}

fn text(value: &DataRef, style: Option<&Style>) -> String {
    let format = style.and_then(|style| style.number_format.as_ref()).map_or("", |format| &format.format_code);
    // In a format, what stands in quotes or after a backslash is only shown.
    let is_percent = format.replace("\\%", "").split('"').step_by(2).any(|part| part.contains('%'));
    match value {
        DataRef::Float(share) if is_percent => number(share * 100.0) + "%",
        DataRef::Float(value) => number(*value),
        DataRef::Int(value) => value.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// Without the noise of binary fractions, and never with three decimals, which could be read as thousands.
fn number(value: f64) -> String {
    let text = format!("{value:.9}");
    let text = text.trim_end_matches('0').trim_end_matches('.');
    if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) { format!("{text}0") } else { text.into() }
}
