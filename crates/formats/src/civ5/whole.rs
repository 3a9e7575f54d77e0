//! A database that has the whole game, whose own content is then played.

use super::tables::{ODD_LISTS, PLAYED_TABLES, REAL_TABLES, Tables, attach, lists_of};
use regent_rules::source::{DEFINES, Kind, Loc, Node};
use regent_rules::{Fault, Source};

/// With any of these empty, the built-in content is played.
const NEEDED: [&str; 8] =
    ["Terrains", "Technologies", "Units", "Buildings", "Improvements", "Civilizations", "Beliefs", "PostDefines"];
/// The built-in's tables that shape a map, which the game leaves to its scripts.
const KEPT: [Kind; 5] = [Kind::Define, Kind::Level, Kind::Speed, Kind::Climate, Kind::SeaLevel];
/// The game starts a new player's first game on an easier level than the even one.
const KEPT_DEFINE: &str = "STANDARD_HANDICAP";

pub fn is_whole(tables: &mut Tables) -> bool {
    NEEDED.iter().all(|table| tables.database.has_rows(table))
}

/// Puts the database's content in place of the built-in's.
pub fn take_content(source: &mut Source, tables: &mut Tables) -> Result<(), Fault> {
    Kind::ALL.iter().filter(|kind| !KEPT.contains(kind)).for_each(|&kind| source.clear(kind));
    let names = tables.database.tables();
    for &(kind, table) in REAL_TABLES.iter().chain(PLAYED_TABLES) {
        let mut records = tables.records(table, "Type")?;
        for (list, table, owner) in names.iter().filter_map(|name| lists_of(kind, name)) {
            attach(&mut records, list, tables.records(table, owner)?, entry);
        }
        let defaults =
            tables.database.defaults(table).into_iter().map(|(column, it)| ((kind, column), plain(&it).into()));
        source.column_defaults.extend(defaults);
        records.into_iter().for_each(|record| drop(source.insert(kind, with_plain_values(record))));
    }
    let mut levels = source.table(Kind::Level).to_vec();
    for &(_, list, table, owner) in ODD_LISTS.iter().filter(|(kind, ..)| *kind == Kind::Level) {
        attach(&mut levels, list, tables.records(table, owner)?, entry);
    }
    levels.into_iter().for_each(|level| drop(source.insert(Kind::Level, level)));

    let mut defines = Vec::new();
    for (table, column) in [("Defines", "Value"), ("PostDefines", "Key")] {
        let value = |row: Node| Some(Node { name: row.name.clone(), ..row.child(column)?.clone() });
        defines
            .extend(tables.records(table, "Name")?.into_iter().filter(|row| row.name != KEPT_DEFINE).filter_map(value));
    }
    source.merge(Kind::Define, Node::list(DEFINES, defines, Loc::default()));
    Ok(())
}

/// A row with one cell is a bare name.
fn entry(mut row: Node) -> Option<Node> {
    row.children.retain(|cell| cell.name != "ID");
    if row.children.len() == 1 { row.children.pop() } else { Some(row) }
}

/// The files write switches and missing names in several ways.
fn plain(text: &str) -> &str {
    match text.trim_matches(['\'', '"']) {
        word if word.eq_ignore_ascii_case("true") => "1",
        word if word.eq_ignore_ascii_case("false") => "0",
        word if word.eq_ignore_ascii_case("null") || word.starts_with("NO_") => "",
        word => word,
    }
}

fn with_plain_values(mut node: Node) -> Node {
    node.text = plain(&node.text).into();
    node.children = node.children.into_iter().map(with_plain_values).collect();
    node
}
