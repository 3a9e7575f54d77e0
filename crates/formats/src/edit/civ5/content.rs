//! SQL for an edit to the content of a whole game: a column, a define, a row of a child table, or all of its rows.

use super::sql::{name, sql_value};
use crate::civ5::{PLAYED_TABLES, REAL_TABLES, child_table};
use crate::edit::overridden;
use regent_civ5::literal;
use regent_rules::source::{Kind, Node, Origin};
use regent_rules::{Fault, Source, lookup};

pub fn holds(source: &Source, key: &str) -> bool {
    let kind = key.split('.').next().and_then(|record| source.position(record));
    source.has_civ5_tables() && kind.is_some_and(|(kind, _)| ![Kind::Level, Kind::Speed].contains(&kind))
}

pub fn statements(source: &Source, key: &str, new: &str) -> Result<Vec<String>, Fault> {
    let old = source.get(key).ok();
    if old.is_some_and(|node| node.origin != Origin::File) {
        return Err(overridden(key));
    }
    let unknown = || Fault::new(format!("{key} is in no table of the game, so no mod can change it"));
    let [record, field, ..] = key.split('.').collect::<Vec<_>>()[..] else { return Err(unknown()) };
    let (kind, _) = source.position(record).ok_or_else(unknown)?;
    if kind == Kind::Define {
        let old =
            old.filter(|node| source.path(&source.files[node.loc.file as usize]).is_some()).ok_or_else(unknown)?;
        let (table, column) =
            if source.position(&old.text).is_some() { ("PostDefines", "Key") } else { ("Defines", "Value") };
        return Ok(vec![format!("UPDATE {table} SET {column} = {} WHERE Name = {};", sql_value(new), literal(field))]);
    }
    // Any record's rows give the names of a list's columns.
    let rows = source.table(kind).iter().filter_map(|it| it.child(field)).flat_map(|list| &list.children);
    let Some(model) = rows.max_by_key(|row| row.children.len()) else {
        let table = lookup(REAL_TABLES, kind).or(lookup(PLAYED_TABLES, kind)).ok_or_else(unknown)?;
        return Ok(vec![format!(
            "UPDATE {table} SET {} = {} WHERE Type = {};",
            name(field),
            sql_value(new),
            literal(record)
        )]);
    };
    let (table, owner) = child_table(kind, field).ok_or_else(unknown)?;
    let (table, of_record) = (name(&table), format!("{owner} = {}", literal(record)));
    let list = source.get(&format!("{record}.{field}")).ok();
    let rows = || list.into_iter().flat_map(|list| &list.children);
    if let Some((row, cell)) =
        old.and_then(|old| Some((rows().find(|row| cells(row).iter().any(|it| std::ptr::eq(it, old)))?, old)))
    {
        let matched = cells(row).iter().filter(|it| it.text.parse::<f64>().is_err() && !it.is_blank());
        let matched: String = matched.map(|it| format!(" AND {} = {}", name(&it.name), literal(&it.text))).collect();
        let twins = rows().filter(|other| words(other).eq(words(row))).count();
        if twins == 1 {
            return Ok(vec![format!(
                "UPDATE {table} SET {} = {} WHERE {of_record}{matched};",
                name(&cell.name),
                sql_value(new)
            )]);
        }
    }
    let mut edited = source.clone();
    edited.set(key, new)?;
    let list = edited.get(&format!("{record}.{field}"))?;
    let alone = (!list.text.is_empty()).then(|| Node::scalar("", list.text.clone(), list.loc));
    let insert = |row: &Node| {
        let named = cells(row)
            .iter()
            .zip(cells(model))
            .map(|(cell, like)| (if cell.name.is_empty() { like } else { cell }, cell));
        let columns: String = named.clone().map(|(column, _)| format!(", {}", name(&column.name))).collect();
        let values: String = named.map(|(_, cell)| format!(", {}", sql_value(&cell.text))).collect();
        format!("INSERT INTO {table} ({owner}{columns}) VALUES ({}{values});", literal(record))
    };
    Ok([format!("DELETE FROM {table} WHERE {of_record};")]
        .into_iter()
        .chain(alone.iter().chain(&list.children).map(insert))
        .collect())
}

fn cells(row: &Node) -> &[Node] {
    if row.children.is_empty() { std::slice::from_ref(row) } else { &row.children }
}

fn words(row: &Node) -> impl Iterator<Item = &str> {
    cells(row).iter().map(|cell| cell.text.as_str()).filter(|text| text.parse::<f64>().is_err())
}
