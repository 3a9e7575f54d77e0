//! Text in aligned columns.

use comfy_table::{CellAlignment, Table, presets};

const WIDTH: usize = 116;

/// Lays rows out under an indent of two, with the columns at the positions in `numeric` flush right.
pub fn columns<const N: usize>(rows: impl IntoIterator<Item = [String; N]>, numeric: &[usize]) -> String {
    grid(rows.into_iter().map(Vec::from), numeric)
}

/// The same, for a number of columns that is not known beforehand.
pub fn grid(rows: impl IntoIterator<Item = Vec<String>>, numeric: &[usize]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (position, column) in table.column_iter_mut().enumerate() {
        column.set_padding((2, 0));
        if numeric.contains(&position) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// One item of a list, broken between words.
pub fn bullet(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH - 4) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    format!("  - {}", lines.join("\n    "))
}

/// Lists items with commas, under the same indent, and breaks lines only between them.
pub fn wrapped(items: impl IntoIterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() < WIDTH) {
            Some(line) => *line += &format!(", {item}"),
            None => lines.push(format!("  {item}")),
        }
    }
    lines.join(",\n")
}
