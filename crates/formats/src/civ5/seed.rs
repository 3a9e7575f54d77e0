//! What a file needs under it when it is given without its game.

use super::tables::{BONUS_LISTS, LEVEL_LISTS, TURN_COLUMNS};
use regent_civ5::{Column, Database, Operation, Stop, Value, Verb, literal};
use regent_rules::Source;
use regent_rules::source::{Kind, Node};

const LEVELS: &str = "HandicapInfos";
const BONUS_COLUMNS: [&str; 5] = ["HandicapType", "EraType", "HistoricEventType", "YieldType", "Amount"];

/// Fills an empty database with the source's own, so that a file of updates has something to update.
pub fn with_levels_and_speeds(database: &mut Database, source: &Source) -> Result<(), Stop> {
    let turns = provide("GameSpeed_Turns", &["GameSpeedType", TURN_COLUMNS[0].1, TURN_COLUMNS[1].1]);
    let bonuses = BONUS_LISTS.map(|(_, table)| provide(table, &BONUS_COLUMNS));
    database.apply(0, [&typed(LEVELS), &typed("GameSpeeds"), &turns].into_iter().chain(&bonuses))?;
    with_stock_level_tables(database)?;
    for (kind, table, owner) in [(Kind::Level, LEVELS, "HandicapType"), (Kind::Speed, "GameSpeeds", "GameSpeedType")] {
        for record in source.table(kind) {
            let mut rows = vec![row(table, "Type", record, record)];
            for (list, table) in BONUS_LISTS.into_iter().chain([("GameTurnInfos", "GameSpeed_Turns")]) {
                let items = record.child(list).into_iter().flat_map(|list| &list.children);
                rows.extend(items.map(|item| row(table, owner, record, item)));
            }
            database.apply(record.loc.file, &with_columns(rows))?;
        }
    }
    Ok(())
}

/// Runs a script with the source's eras at hand, by whose order Vox Populi computes its bonus rows.
pub fn with_eras(
    database: &mut Database,
    source: &Source,
    run: impl FnOnce(&mut Database) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if database.has_table("Eras") {
        return run(database);
    }
    let row = |(id, era): (usize, &Node)| format!("({id}, {})", literal(&era.name));
    let rows: Vec<String> = source.table(Kind::Era).iter().enumerate().map(row).collect();
    database.run_script(0, &format!("CREATE TEMP VIEW Eras(ID, Type) AS VALUES {}", rows.join(", ")))?;
    let ran = run(database);
    ran.and(database.run_script(0, "DROP VIEW IF EXISTS temp.Eras"))
}

/// Adds what the stock game has for every level and a trimmed copy of it may lack. A new level's script writes there.
pub fn with_stock_level_tables(database: &mut Database) -> Result<(), Stop> {
    if !database.has_table(LEVELS) {
        return Ok(());
    }
    let lists = LEVEL_LISTS.map(|(table, column)| provide(table, &["HandicapType", column]));
    database.apply(0, lists.iter().chain([&provide(LEVELS, &["Description", "Help"])]))
}

fn provide(table: &str, columns: &[&str]) -> Operation {
    Operation { table: table.into(), verb: Verb::Provide(columns.iter().map(|&name| name.into()).collect()), line: 0 }
}

fn typed(table: &str) -> Operation {
    let id = Column { name: "ID".into(), kind: "integer".into(), is_key: true, ..Column::default() };
    let kind = Column { name: "Type".into(), kind: "text".into(), is_unique: true, ..Column::default() };
    Operation { table: table.into(), verb: Verb::Create(vec![id, kind]), line: 0 }
}

fn row(table: &str, owner: &str, record: &Node, fields: &Node) -> Operation {
    let value = |field: &Node| Value {
        column: regent_rules::lookup(&TURN_COLUMNS, &*field.name).unwrap_or(&field.name).into(),
        text: field.text.to_string(),
        line: field.loc.line,
    };
    let owner = Value { column: owner.into(), text: record.name.to_string(), line: record.loc.line };
    let scalars = fields.children.iter().filter(|field| field.children.is_empty() && field.name != "ID");
    Operation {
        table: table.into(),
        verb: Verb::Insert(scalars.map(value).chain([owner]).collect()),
        line: fields.loc.line,
    }
}

/// A lone file's operations, with what its mod would have done before them.
pub fn prepared(database: &mut Database, operations: Vec<Operation>) -> Result<Vec<Operation>, Stop> {
    let mut emptied: Vec<Operation> = Vec::new();
    for operation in &operations {
        let table = &operation.table;
        let line = operation.line;
        let must_be_empty = match &operation.verb {
            Verb::Insert(values)
                if table.eq_ignore_ascii_case(LEVELS) && emptied.iter().all(|it| it.table != *table) =>
            {
                let own = values.iter().find(|value| value.column == "Type");
                let mut cells = database.rows(LEVELS)?.into_iter().flatten();
                cells.any(|cell| cell.column == "Type" && own.is_some_and(|own| own.text == cell.text))
            }
            Verb::Create(_) => database.has_table(table),
            _ => false,
        };
        emptied.extend(must_be_empty.then(|| Operation { table: table.clone(), verb: Verb::Delete(Vec::new()), line }));
    }
    let is_emptied = |table: &String| emptied.iter().any(|it| it.table == *table);
    let kept = operations.into_iter().filter(|it| !(matches!(it.verb, Verb::Create(_)) && is_emptied(&it.table)));
    let kept = with_columns(kept.collect());
    Ok(emptied.into_iter().chain(kept).collect())
}

/// Before each operation, one that adds its table and columns if they are missing.
fn with_columns(operations: Vec<Operation>) -> Vec<Operation> {
    let provided = |operation: Operation| {
        let values: Vec<&Value> = match &operation.verb {
            Verb::Insert(it) | Verb::Replace(it) | Verb::InsertUnlessThere(it) | Verb::Delete(it) => {
                it.iter().collect()
            }
            Verb::Update { set, wherever } => set.iter().chain(wherever).collect(),
            _ => return vec![operation],
        };
        // A table needs a column, even to be emptied.
        let names = values.iter().map(|value| value.column.clone()).chain(values.is_empty().then(|| "ID".into()));
        let provide = Operation { table: operation.table.clone(), verb: Verb::Provide(names.collect()), ..operation };
        vec![provide, operation]
    };
    operations.into_iter().flat_map(provided).collect()
}
