//! The database's rows as source records.

use super::tables::{BONUS_LISTS, REAL_LISTS, REAL_TABLES, TURN_COLUMNS, Tables, attach};
use super::whole;
use regent_civ5::{Cell, Database};
use regent_rules::source::{DEFINES, Kind, Loc, Node, Profile};
use regent_rules::{Fault, Source};
use std::collections::BTreeSet;
use std::sync::Arc;

const STANDARD_SPEED: &str = "STANDARD_GAMESPEED";
/// The rows of `PostDefines` that name a level or a speed.
const PLAYED_DEFINES: [&str; 4] = ["AI_HANDICAP", "MINOR_CIV_HANDICAP", "BARBARIAN_HANDICAP", STANDARD_SPEED];

pub fn take(source: &mut Source, database: &mut Database, lowest: u32) -> Result<(), Fault> {
    let top = source.layers.last().map(|layer| layer.name.clone()).unwrap_or_default();
    let mut tables = Tables { database, lowest, top };
    let is_whole = whole::is_whole(&mut tables) && profile(tables.database) == Some(Profile::Vp5);
    take_levels(source, &mut tables, is_whole)?;
    let speeds = speeds(source, &mut tables)?;
    let named = tables.records("PostDefines", "Name")?.into_iter().filter(|row| PLAYED_DEFINES.contains(&&*row.name));
    source.merge(Kind::Define, Node::list(DEFINES, named.filter_map(|row| cell(row, "Key")).collect(), Loc::default()));
    replace_speeds(source, speeds);
    if is_whole {
        return whole::take_content(source, &mut tables);
    }
    source.real = Some(Arc::new(real_tables(&mut tables)?));
    Ok(())
}

/// One cell of a row, under the row's name.
fn cell(row: Node, column: &str) -> Option<Node> {
    Some(Node { name: row.name.clone(), ..row.child(column)?.clone() })
}

fn real_tables(tables: &mut Tables) -> Result<Source, Fault> {
    let mut real = Source::default();
    for &(kind, table) in REAL_TABLES {
        let mut records = tables.records(table, "Type")?;
        for (_, table, columns) in REAL_LISTS.iter().filter(|(owner, ..)| *owner == kind) {
            let list = table.split_once('_').map_or(*table, |(_, list)| list);
            attach(&mut records, list, tables.records(table, columns[0])?, |row| item(&row, &columns[1..]));
        }
        records.into_iter().for_each(|record| drop(real.insert(kind, record)));
    }
    let defines: Vec<Node> =
        tables.records("Defines", "Name")?.into_iter().filter_map(|row| cell(row, "Value")).collect();
    if !defines.is_empty() {
        real.insert(Kind::Define, Node::list(DEFINES, defines, Loc { file: tables.lowest, ..Loc::default() }));
    }
    Ok(real)
}

/// A row as a bare name, or as a key with its value.
fn item(row: &Node, columns: &[&str]) -> Option<Node> {
    let unnamed = |column: &&str| Some(Node { name: Default::default(), ..row.child(column)?.clone() });
    let mut cells = columns.iter().map(unnamed).collect::<Option<Vec<Node>>>()?;
    if cells.len() == 1 { cells.pop() } else { Some(Node::list("", cells, row.loc)) }
}

/// The model of Vox Populi that the levels' columns belong to. The stock game's levels have none.
pub fn profile(database: &mut Database) -> Option<Profile> {
    let cells: Vec<Cell> = database.rows("HandicapInfos").ok()?.into_iter().flatten().collect();
    let marks = [("UnitSupplyBase", Profile::Vp5), ("DifficultyBonusBase", Profile::Vp2020)];
    marks.into_iter().find(|(mark, _)| cells.iter().any(|cell| cell.column == *mark)).map(|(_, profile)| profile)
}

fn take_levels(source: &mut Source, tables: &mut Tables, is_whole: bool) -> Result<(), Fault> {
    let mut levels = tables.records("HandicapInfos", "Type")?;
    source.profile = profile(tables.database).ok_or_else(|| {
        tables
            .fault("has the levels of stock Civilization V, which is not supported: Regent reads Vox Populi")
            .hint("if these rules are played with Vox Populi, give its mods too, after the game's folder")
    })?;
    if source.profile == Profile::Vp2020 && levels.iter().all(|it| it.child("HappinessDefaultCapital").is_none()) {
        let cause = "these levels are from before 2020, and are read by the rules of 2020, which differ in happiness";
        source.warnings.push(tables.fault(cause));
    }
    let mut unknown_eras = BTreeSet::new();
    for (list, table) in BONUS_LISTS.into_iter().filter(|_| source.profile == Profile::Vp5) {
        let rows = tables.records(table, "HandicapType")?;
        let eras = rows.iter().filter_map(|row| row.child("EraType"));
        unknown_eras
            .extend(eras.filter(|era| !is_whole && source.position(&era.text).is_none()).map(|era| era.text.clone()));
        attach(&mut levels, list, rows, Some);
    }
    for era in unknown_eras {
        source
            .warnings
            .push(tables.fault(format!("the built-in content has no {era}, so no game pays its bonus rows")));
    }
    if levels.iter().all(|level| BONUS_LISTS.iter().all(|(list, _)| level.child(list).is_none())) {
        check_bonus_columns(source, &levels)?;
        if source.profile == Profile::Vp5 {
            source.warnings.push(tables.fault(format!("no level has a periodic bonus: {} is empty", BONUS_LISTS[0].1)));
        }
    }
    source.clear(Kind::Level);
    levels.into_iter().for_each(|level| drop(source.insert(Kind::Level, level)));
    Ok(())
}

/// Between 2020 and its table of rows, Vox Populi paid the bonus from columns by rules that neither profile has.
fn check_bonus_columns(source: &Source, levels: &[Node]) -> Result<(), Fault> {
    let is_unread = |field: &&Node| {
        field.name == "AIDifficultyBonusBase" || (field.name == "DifficultyBonusBase" && source.profile == Profile::Vp5)
    };
    let Some(column) = levels.iter().flat_map(|level| &level.children).filter(is_unread).find(|it| !it.is_blank())
    else {
        return Ok(());
    };
    let cause =
        format!("this version of Vox Populi is not supported: its levels pay the periodic bonus from {}", column.name);
    let hint = format!("Regent reads the levels of 2020, and those that pay from the table {}", BONUS_LISTS[0].1);
    Err(Fault::new(cause).at(source.place(column)).hint(hint))
}

/// In the built-in's order, and then the files' new ones.
fn speeds(source: &mut Source, tables: &mut Tables) -> Result<Vec<Node>, Fault> {
    let span = |row: Node| {
        let field = |(field, column): (&str, &str)| Some(Node { name: field.into(), ..row.child(column)?.clone() });
        Some(Node::list("", TURN_COLUMNS.into_iter().filter_map(field).collect(), row.loc))
    };
    let mut speeds = tables.records("GameSpeeds", "Type")?;
    attach(&mut speeds, "GameTurnInfos", tables.records("GameSpeed_Turns", "GameSpeedType")?, span);
    speeds.sort_by_key(|speed| source.position(&speed.name).map_or(usize::MAX, |(_, place)| place));
    for speed in &speeds {
        if source.position(&speed.name).is_none() {
            add_culture_thresholds(source, speed);
        }
    }
    Ok(speeds)
}

/// Files that have any speed have all that there are.
fn replace_speeds(source: &mut Source, speeds: Vec<Node>) {
    let Some(middle) = speeds.get(speeds.len() / 2) else { return };
    let has = |name: &str| speeds.iter().any(|speed| speed.name == name);
    if !source.get(&format!("{DEFINES}.{STANDARD_SPEED}")).is_ok_and(|standard| has(&standard.text)) {
        let standard = Node::scalar(STANDARD_SPEED, middle.name.clone(), middle.loc);
        source.merge(Kind::Define, Node::list(DEFINES, vec![standard], Loc::default()));
    }
    for level in source.table(Kind::CultureLevel).to_vec() {
        thresholds(source, &level).for_each(|list| list.children.retain(|entry| has(&entry.key().text)));
    }
    source.clear(Kind::Speed);
    speeds.into_iter().for_each(|speed| drop(source.insert(Kind::Speed, speed)));
}

/// The engine's borders grow by a table with a column for each speed. A new speed's is the standard one's, scaled.
fn add_culture_thresholds(source: &mut Source, speed: &Node) {
    let number = |node: Option<&Node>| node.and_then(|it| it.text.parse::<i64>().ok());
    let percent = number(speed.child("CulturePercent")).unwrap_or(100).clamp(1, 100_000);
    let standard = source.get("define.STANDARD_GAMESPEED").map(|it| it.text.clone()).unwrap_or_default();
    for level in source.table(Kind::CultureLevel).to_vec() {
        let Some(points) = number(source.get(&format!("{}.SpeedThresholds.{standard}", level.name)).ok()) else {
            continue;
        };
        let entry = [speed.name.clone(), (points.saturating_mul(percent) / 100).min(100_000).to_string().into()];
        let entry = Node::list("", entry.map(|text| Node::scalar("", text, speed.loc)).into(), speed.loc);
        thresholds(source, &level).for_each(|list| list.children.push(entry.clone()));
    }
}

fn thresholds<'s>(source: &'s mut Source, culture_level: &Node) -> impl Iterator<Item = &'s mut Node> + use<'s> {
    let fields = source.record_mut(&culture_level.name).into_iter().flat_map(|it| &mut it.children);
    fields.filter(|it| it.name == "SpeedThresholds")
}
