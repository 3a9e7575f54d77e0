//! What a calendar's new rows make of the files.

use super::rows::{LIST, RowsEdit, fields};
use super::{FileChange, civ5, native, overridden, plan, xml_rows};
use regent_rules::source::{Edit, Kind, Node, Origin, Syntax};
use regent_rules::{Fault, Source};
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

/// What [`plan`] gives, with new calendar rows too. Nothing is written.
pub fn plan_with_rows(source: &Source, edits: &[Edit], rows: &[RowsEdit]) -> Result<Vec<FileChange>, Fault> {
    if civ5::takes_sql(source) {
        return civ5::changes(source, edits, rows, None);
    }
    let mut changes = plan(source, edits)?;
    let rows: Vec<&RowsEdit> = rows.iter().filter(|edit| !edit.is_in(source)).collect();
    let Some(top) = source.layers.last().filter(|_| !rows.is_empty()) else { return Ok(changes) };
    let mut placed = Vec::new();
    for &edit in &rows {
        placed.extend(edit.records(source)?.into_iter().map(|record| (edit, record)));
    }
    if let Some((edit, _)) = placed.iter().find(|(_, record)| record.child(LIST).is_some_and(is_overridden)) {
        return Err(overridden(&format!("{}.{LIST}", edit.speed)));
    }
    let own_file = source.files.iter().find(|file| source.is_on_top(file) && file.syntax == Syntax::Native);
    let unchanged = match (&top.root, own_file) {
        (None, _) => native::overlay(source, &top.name, &[])?,
        (Some(_), Some(file)) => FileChange::of(file, file.bytes.to_vec()),
        (Some(root), None) => {
            changes.extend(xml_rows::changes(source, root, &placed)?);
            return Ok(changes);
        }
    };
    let change = changes.pop().unwrap_or(unchanged);
    Ok(vec![FileChange { after: with_native_rows(&change.after, &rows)?, ..change }])
}

fn is_overridden(node: &Node) -> bool {
    node.origin != Origin::File || node.children.iter().any(is_overridden)
}

fn with_native_rows(file: &[u8], edits: &[&RowsEdit]) -> Result<Vec<u8>, Fault> {
    native::rewritten(file, |document| set_native_rows(document, edits))
}

fn set_native_rows(document: &mut DocumentMut, edits: &[&RowsEdit]) -> Result<(), Fault> {
    for edit in edits {
        let row = |span| {
            let row: InlineTable = fields(span).map(|(tag, number)| (tag, i64::from(number))).collect();
            Value::from(row).decorated("\n    ", "")
        };
        let mut rows = Array::new();
        edit.rows.iter().for_each(|span| rows.push_formatted(row(span)));
        rows.set_trailing_comma(true);
        rows.set_trailing("\n");
        let speeds = native::child_table(document.as_table_mut(), Kind::Speed.name());
        let record = speeds.and_then(|speeds| native::child_table(speeds, &edit.speed));
        let record = record.ok_or_else(|| Fault::new(format!("{} is not a table of fields", edit.speed)))?;
        match record.get_mut(LIST).filter(|old| old.is_value()) {
            Some(old) => *old = value(rows),
            None => drop(record.insert(LIST, value(rows))),
        }
    }
    Ok(())
}
