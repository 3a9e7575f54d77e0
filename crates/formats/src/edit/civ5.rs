//! Edits to Civilization V's rules, as SQL that loads after them. A value may have been computed by a mod's SQL, so
//! there is often no place where it could be replaced.

mod content;
pub mod mod_folder;
mod sql;

use super::{FileChange, Insertion, RowsEdit, overridden};
use crate::civ5::{BONUS_LISTS, LEVEL_LISTS, REAL_TABLES, TURN_COLUMNS};
use regent_civ5::literal;
use regent_rules::source::{Edit, Kind, Node, Origin, Syntax};
use regent_rules::{Fault, Source, lookup};
use sql::{name, sql_value};

pub fn takes_sql(source: &Source) -> bool {
    source.files.last().is_some_and(|file| file.syntax == Syntax::Civ5)
}

pub fn changes(
    source: &Source,
    edits: &[Edit],
    calendars: &[RowsEdit],
    level: Option<&Insertion>,
) -> Result<Vec<FileChange>, Fault> {
    let values: Vec<(&str, String)> = edits.iter().map(|edit| (&*edit.key, edit.new.to_string())).collect();
    changes_of_values(source, &values, calendars, level)
}

/// The same for values of any type, each after its key.
pub fn changes_of_values(
    source: &Source,
    values: &[(&str, String)],
    calendars: &[RowsEdit],
    level: Option<&Insertion>,
) -> Result<Vec<FileChange>, Fault> {
    let mut source = source.clone();
    let mut statements = level.map(|level| insertion(&source, level)).transpose()?.unwrap_or_default();
    let texts = level.map(|level| level.texts(&source).map(|(column, text)| text_row(level, column, &text)));
    level.iter().try_for_each(|level| level.set(&mut source))?;
    for (key, new) in values {
        match content::holds(&source, key) {
            true => statements.extend(content::statements(&source, key, new)?),
            false => statements.push(update(&source, key, &sql_value(new))?),
        }
    }
    for RowsEdit { speed, rows } in calendars.iter().filter(|edit| !edit.is_in(&source)) {
        let speed = literal(speed);
        statements.push(format!("DELETE FROM GameSpeed_Turns WHERE GameSpeedType = {speed};"));
        let columns = format!("GameSpeedType, {}, {}", TURN_COLUMNS[0].1, TURN_COLUMNS[1].1);
        statements.extend(rows.iter().map(|row| {
            format!("INSERT INTO GameSpeed_Turns ({columns}) VALUES ({speed}, {}, {});", row.months_per_turn, row.turns)
        }));
    }
    // Last, since a script stops at a fault and the rules matter more than their text.
    statements.extend(texts.into_iter().flatten());
    if statements.is_empty() {
        return Ok(Vec::new());
    }
    mod_folder::files(&source, &statements)
}

fn update(source: &Source, key: &str, new: &str) -> Result<String, Fault> {
    let refused = || {
        let fault =
            Fault::new(format!("{key} is part of the built-in content, so no file of the mod can be edited for it"));
        fault.hint("these files have only a part of the game: give its whole database, cache/Civ5DebugDatabase.db")
    };
    if source.real_value(key).is_ok_and(|node| node.origin != Origin::File) {
        return Err(overridden(key));
    }
    let parts: Vec<&str> = key.split('.').collect();
    if source.get(key).is_err()
        && let Some(statement) = update_unplayed(source, &parts, new)
    {
        return Ok(statement);
    }
    let (kind, _) = source.position(parts[0]).ok_or_else(refused)?;
    let owner = literal(parts[0]);
    let (table, column, rows) = match (kind, &parts[1..]) {
        (Kind::Level, [column]) => ("HandicapInfos", *column, format!("Type = {owner}")),
        (Kind::Speed, [column]) => ("GameSpeeds", *column, format!("Type = {owner}")),
        (Kind::Level, [list, place, column]) => {
            let row = source.get(&format!("{}.{list}.{place}", parts[0]))?;
            let keys = row.children.iter().filter(|field| field.name.ends_with("Type"));
            let keys: String =
                keys.map(|field| format!(" AND {} = {}", name(&field.name), literal(&field.text))).collect();
            (lookup(&BONUS_LISTS, *list).ok_or_else(refused)?, *column, format!("HandicapType = {owner}{keys}"))
        }
        _ => return Err(refused()),
    };
    Ok(format!("UPDATE {table} SET {} = {new} WHERE {rows};", name(column)))
}

/// A column of the files that only exact answers read.
fn update_unplayed(source: &Source, key: &[&str], new: &str) -> Option<String> {
    let (real, [record, column]) = (source.real.as_ref()?, key) else { return None };
    real.record(record)?.child(column).filter(|field| field.children.is_empty())?;
    Some(match real.position(record)?.0 {
        Kind::Define => format!("UPDATE Defines SET Value = {new} WHERE Name = {};", literal(column)),
        kind => {
            let table = lookup(REAL_TABLES, kind)?;
            format!("UPDATE {table} SET {} = {new} WHERE Type = {};", name(column), literal(record))
        }
    })
}

fn insertion(source: &Source, level: &Insertion) -> Result<Vec<String>, Fault> {
    let record = level.record(source)?;
    let [new, after] = [&level.name, &level.after].map(|name| literal(name));
    let texts = level.texts(source).map(|(column, _)| format!(", {column} = {}", text_key(level, column))).concat();
    let mut statements = vec![
        // By way of negative numbers, so that no two rows ever share an id.
        format!(
            "UPDATE HandicapInfos SET ID = -ID - 1 WHERE ID > (SELECT ID FROM HandicapInfos WHERE Type = {after});"
        ),
        "UPDATE HandicapInfos SET ID = -ID WHERE ID < 0;".into(),
        // The whole row is copied, since the game may have columns that these files lack.
        format!("CREATE TEMP TABLE RegentNewLevel AS SELECT * FROM HandicapInfos WHERE Type = {after};"),
        format!("UPDATE RegentNewLevel SET ID = ID + 1, Type = {new}{texts};"),
        "INSERT INTO HandicapInfos SELECT * FROM RegentNewLevel;".into(),
        "DROP TABLE RegentNewLevel;".into(),
    ];
    statements.extend(LEVEL_LISTS.map(|(table, column)| {
        format!("INSERT INTO {table} (HandicapType, {column}) SELECT {new}, {column} FROM {table} WHERE HandicapType = {after};")
    }));
    for (list, table) in BONUS_LISTS {
        let rows = record.child(list).into_iter().flat_map(|list| &list.children);
        statements.extend(rows.map(|row| bonus_row(table, &new, row)));
    }
    Ok(statements)
}

fn bonus_row(table: &str, level: &str, row: &Node) -> String {
    let value = |field: &Node| field.text.parse::<i64>().map_or_else(|_| literal(&field.text), |it| it.to_string());
    let columns: String = row.children.iter().map(|field| format!(", {}", name(&field.name))).collect();
    let values: String = row.children.iter().map(|field| format!(", {}", value(field))).collect();
    format!("INSERT INTO {table} (HandicapType{columns}) VALUES ({level}{values});")
}

/// As the game's own levels name theirs.
fn text_key(level: &Insertion, column: &str) -> String {
    literal(&format!("TXT_KEY_{}{}", level.name.to_uppercase(), if column == "Help" { "_HELP" } else { "" }))
}

fn text_row(level: &Insertion, column: &str, text: &str) -> String {
    format!(
        "INSERT OR REPLACE INTO Language_en_US (Tag, Text) VALUES ({}, {});",
        text_key(level, column),
        literal(text)
    )
}
