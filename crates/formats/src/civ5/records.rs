//! The database's rows as source records.

use regent_civ5::{Cell, Database};
use regent_rules::source::{DEFINES, Kind, Loc, Node, Profile};
use regent_rules::{Fault, Source};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A level's lists, and the tables that hold their rows.
pub const BONUS_LISTS: [(&str, &str); 2] =
    [("AIDifficultyBonus", "HandicapInfo_AIDifficultyBonus"), ("DifficultyBonus", "HandicapInfo_DifficultyBonus")];
/// The fields of a calendar's row, and their columns.
pub const TURN_COLUMNS: [(&str, &str); 2] =
    [("iMonthIncrement", "MonthIncrement"), ("iTurnsPerIncrement", "TurnsPerIncrement")];

/// The tables that answer questions and are not played.
const REAL_TABLES: [(Kind, &str); 14] = [
    (Kind::World, "Worlds"),
    (Kind::Era, "Eras"),
    (Kind::Tech, "Technologies"),
    (Kind::UnitClass, "UnitClasses"),
    (Kind::Unit, "Units"),
    (Kind::BuildingClass, "BuildingClasses"),
    (Kind::Building, "Buildings"),
    (Kind::Project, "Projects"),
    (Kind::Promotion, "UnitPromotions"),
    (Kind::PolicyBranch, "PolicyBranchTypes"),
    (Kind::Policy, "Policies"),
    (Kind::Trait, "Traits"),
    (Kind::Leader, "Leaders"),
    (Kind::Civilization, "Civilizations"),
];
const OWN_ROWS: [&str; 3] = ["AI_HANDICAP", "MINOR_CIV_HANDICAP", "BARBARIAN_HANDICAP"];

pub fn watched() -> Vec<&'static str> {
    let tables = REAL_TABLES.iter().map(|(_, table)| *table).chain(BONUS_LISTS.map(|(_, table)| table));
    tables.chain(["HandicapInfos", "GameSpeeds", "GameSpeed_Turns", "Defines", "PostDefines"]).collect()
}

struct Tables<'d> {
    database: &'d mut Database,
    /// The file of a value that nothing is known to have written.
    lowest: u32,
    top: String,
}

impl Tables<'_> {
    /// Each row as a list of its cells, named by the cell `key`, which is taken out.
    fn records(&mut self, table: &str, key: &str) -> Result<Vec<Node>, Fault> {
        let rows = self.database.rows(table);
        let rows = rows.map_err(|stop| Fault::new(format!("{table}: {}", stop.cause)).in_file(&self.top, None))?;
        let node = |cell: Cell| {
            let (file, line) = cell.mark.map_or((self.lowest, 0), |mark| (mark.file, mark.line));
            Node::scalar(cell.column, cell.text.trim(), Loc { file, line, ..Loc::default() })
        };
        let record = |cells: Vec<Cell>| {
            let mut fields: Vec<Node> = cells.into_iter().map(node).collect();
            let name = fields.remove(fields.iter().position(|it| it.name.eq_ignore_ascii_case(key))?);
            Some(Node::list(name.text, fields, name.loc))
        };
        Ok(rows.into_iter().filter_map(record).collect())
    }
}

pub fn take(source: &mut Source, database: &mut Database, lowest: u32) -> Result<(), Fault> {
    let top = source.layers.last().map(|layer| layer.name.clone()).unwrap_or_default();
    let mut tables = Tables { database, lowest, top };
    take_levels(source, &mut tables)?;
    take_speeds(source, &mut tables)?;

    let mut real = Source::default();
    for (kind, table) in REAL_TABLES {
        tables.records(table, "Type")?.into_iter().for_each(|record| drop(real.insert(kind, record)));
    }
    let value = |row: Node, column: &str| Some(Node { name: row.name.clone(), ..row.child(column)?.clone() });
    let defines: Vec<Node> =
        tables.records("Defines", "Name")?.into_iter().filter_map(|row| value(row, "Value")).collect();
    if !defines.is_empty() {
        real.insert(Kind::Define, Node::list(DEFINES, defines, Loc { file: lowest, ..Loc::default() }));
    }
    let own_rows = tables.records("PostDefines", "Name")?.into_iter().filter(|row| OWN_ROWS.contains(&&*row.name));
    source.merge(
        Kind::Define,
        Node::list(DEFINES, own_rows.filter_map(|row| value(row, "Key")).collect(), Loc::default()),
    );
    source.real = Some(Arc::new(real));
    Ok(())
}

fn take_levels(source: &mut Source, tables: &mut Tables) -> Result<(), Fault> {
    let mut levels = tables.records("HandicapInfos", "Type")?;
    let has = |column| levels.iter().any(|level| level.child(column).is_some());
    source.profile = if has("UnitSupplyBase") { Profile::Vp5 } else { Profile::Vp2020 };
    if !has("UnitSupplyBase") && !has("DifficultyBonusBase") {
        let fault = Fault::new("has no levels of Vox Populi: none has UnitSupplyBase or DifficultyBonusBase");
        return Err(fault.in_file(&tables.top, None).hint("give the mods too: --base GAME --rules MODS"));
    }
    let remark = |cause: String| Fault::new(cause).in_file(&tables.top, None);
    if source.profile == Profile::Vp2020 && !has("HappinessDefaultCapital") {
        let cause = "these levels are from before 2020, and are read by the rules of 2020, which differ in happiness";
        source.warnings.push(remark(cause.into()));
    }
    let (mut unknown_eras, mut paid) = (BTreeSet::new(), 0);
    for (list, table) in BONUS_LISTS.into_iter().filter(|_| source.profile == Profile::Vp5) {
        let mut rows = tables.records(table, "HandicapType")?;
        let era = |row: &Node| row.child("EraType").map(|era| era.text.clone()).unwrap_or_default();
        unknown_eras.extend(rows.extract_if(.., |row| source.position(&era(row)).is_none()).map(|row| era(&row)));
        paid += rows.len();
        levels.iter_mut().for_each(|level| attach(level, list, &rows));
    }
    let remark = |cause: String| Fault::new(cause).in_file(&tables.top, None);
    for era in unknown_eras {
        source.warnings.push(remark(format!("the built-in content has no {era}, so its bonus rows are left out")));
    }
    if source.profile == Profile::Vp5 && paid == 0 {
        source.warnings.push(remark("no level has a periodic bonus: the mod's SQL computes its rows".into()));
    }
    source.clear(Kind::Level);
    levels.into_iter().for_each(|level| drop(source.insert(Kind::Level, level)));
    Ok(())
}

/// Gives a record the list of those rows that are named as it is.
fn attach(record: &mut Node, list: &str, rows: &[Node]) {
    let own =
        rows.iter().filter(|row| row.name == record.name).map(|row| Node { name: Default::default(), ..row.clone() });
    let own: Vec<Node> = own.collect();
    if let Some(loc) = own.first().map(|row| row.loc) {
        record.put(Node::list(list, own, loc));
    }
}

fn take_speeds(source: &mut Source, tables: &mut Tables) -> Result<(), Fault> {
    let mut turns = tables.records("GameSpeed_Turns", "GameSpeedType")?;
    for row in &mut turns {
        let field = |(field, column): (&str, &str)| Some(Node { name: field.into(), ..row.child(column)?.clone() });
        row.children = TURN_COLUMNS.into_iter().filter_map(field).collect();
    }
    for mut speed in tables.records("GameSpeeds", "Type")? {
        attach(&mut speed, "GameTurnInfos", &turns);
        if source.position(&speed.name).is_none() {
            add_culture_thresholds(source, &speed);
        }
        source.merge(Kind::Speed, speed);
    }
    Ok(())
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
        let lists = source.record_mut(&level.name).into_iter().flat_map(|it| &mut it.children);
        lists.filter(|it| it.name == "SpeedThresholds").for_each(|list| list.children.push(entry.clone()));
    }
}
