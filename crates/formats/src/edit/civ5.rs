//! Edits to Civilization V's rules: one SQL file that loads after them. A value may have been computed by a mod's SQL,
//! so there is often no place where it could be replaced.

use super::{FileChange, Insertion, RowsEdit, overridden};
use crate::civ5::{BASE_LINE, BONUS_LISTS, TURN_COLUMNS};
use regent_civ5::{literal, quoted};
use regent_rules::source::{Edit, Kind, Node, Origin, Syntax};
use regent_rules::{Fault, Source, lookup};

pub const SQL_OVERLAY: &str = "calibrated.sql";

pub fn takes_sql(source: &Source) -> bool {
    source.files.last().is_some_and(|file| file.syntax == Syntax::Civ5)
}

pub fn changes(
    source: &Source,
    edits: &[Edit],
    calendars: &[RowsEdit],
    level: Option<&Insertion>,
) -> Result<Vec<FileChange>, Fault> {
    let mut source = source.clone();
    let mut statements = level.map(|level| insertion(&source, level)).transpose()?.unwrap_or_default();
    level.iter().try_for_each(|level| level.set(&mut source))?;
    for edit in edits {
        statements.push(update(&source, edit)?);
    }
    for RowsEdit { speed, rows } in calendars.iter().filter(|edit| !edit.is_in(&source)) {
        let speed = literal(speed);
        statements.push(format!("DELETE FROM GameSpeed_Turns WHERE GameSpeedType = {speed};"));
        let columns = format!("GameSpeedType, {}, {}", TURN_COLUMNS[0].1, TURN_COLUMNS[1].1);
        statements.extend(rows.iter().map(|row| {
            format!("INSERT INTO GameSpeed_Turns ({columns}) VALUES ({speed}, {}, {});", row.months_per_turn, row.turns)
        }));
    }
    if statements.is_empty() {
        return Ok(Vec::new());
    }
    let mut lines = vec!["-- Add this file to a mod as its last UpdateDatabase action.".to_owned()];
    let is_civ5 = |layer: usize| source.files.iter().any(|file| file.layer == layer && file.syntax == Syntax::Civ5);
    for (_, layer) in source.layers.iter().enumerate().filter(|&(index, _)| is_civ5(index)) {
        let path = std::path::absolute(&layer.name).unwrap_or_else(|_| layer.name.clone().into());
        lines.push(format!("{BASE_LINE}{}", path.display().to_string().replace(['\n', '\r'], " ")));
    }
    let text = [lines, vec![String::new()], statements, vec![String::new()]].concat().join("\n");
    Ok(vec![FileChange { relative: SQL_OVERLAY.into(), before: None, after: text.into_bytes() }])
}

fn update(source: &Source, Edit { key, new, .. }: &Edit) -> Result<String, Fault> {
    let refused = || {
        let fault =
            Fault::new(format!("{key} is part of the built-in content, so no file of the mod can be edited for it"));
        fault.hint("of Civilization V's files only the levels and the speeds are played")
    };
    if source.get(key).is_ok_and(|node| node.origin != Origin::File) {
        return Err(overridden(key));
    }
    let parts: Vec<&str> = key.split('.').collect();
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

fn insertion(source: &Source, level: &Insertion) -> Result<Vec<String>, Fault> {
    let model = level.model(source)?;
    let (new, after) = (literal(&level.name), literal(&level.after));
    let is_copied = |field: &&Node| field.children.is_empty() && field.name != "ID" && field.origin != Origin::Added;
    let columns: String = model.children.iter().filter(is_copied).map(|it| format!(", {}", name(&it.name))).collect();
    let mut statements = vec![
        // By way of negative numbers, so that no two rows ever share an id.
        format!(
            "UPDATE HandicapInfos SET ID = -ID - 1 WHERE ID > (SELECT ID FROM HandicapInfos WHERE Type = {after});"
        ),
        "UPDATE HandicapInfos SET ID = -ID WHERE ID < 0;".into(),
        format!(
            "INSERT INTO HandicapInfos (ID, Type{columns}) SELECT ID + 1, {new}{columns} FROM HandicapInfos WHERE Type = {after};"
        ),
    ];
    let bonuses = BONUS_LISTS.into_iter().filter(|(list, _)| model.child(list).is_some());
    let bonuses = bonuses.map(|(_, table)| (table, "EraType, HistoricEventType, YieldType, Amount"));
    statements.extend(bonuses.chain([("HandicapInfo_Goodies", "GoodyType")]).map(|(table, columns)| {
        format!("INSERT INTO {table} (HandicapType, {columns}) SELECT {new}, {columns} FROM {table} WHERE HandicapType = {after};")
    }));
    Ok(statements)
}

fn name(column: &str) -> String {
    let is_plain = column.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_plain { column.into() } else { quoted(column) }
}
