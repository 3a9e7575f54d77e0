//! Stock fields that a mod has done away with. To read one as 0 would mislead.

use super::parse;
use super::search::{Role, Wanted};
use super::stack::Stack;
use super::tables::TABLES;
use regent_rules::Source;
use regent_rules::source::Kind;
use std::collections::{BTreeSet, HashSet};

pub fn fields(source: &Source, stack: &Stack, read: &[Wanted]) -> Vec<(Kind, String)> {
    let mut dropped = Vec::new();
    for &table in TABLES.iter().filter(|table| table.kind != Kind::Define && !source.table(table.kind).is_empty()) {
        let Some(entry) = stack.of_the_game(&table.key()) else { continue };
        if read.iter().any(|wanted| wanted.entry.path == entry.path) {
            continue;
        }
        // The real game never opens a replaced file, so a fault in it is none of the mod's.
        let Ok(stock) = parse::one(&Wanted { table, entry, role: Role::Main }, 0) else { continue };
        let own = source.table(table.kind).iter().flat_map(|record| &record.children);
        let own: HashSet<&str> = own.map(|field| field.name.as_str()).collect();
        let used = stock.records.iter().flat_map(|record| &record.children).filter(|field| !field.is_blank());
        let gone: BTreeSet<&str> = used.map(|field| field.name.as_str()).filter(|name| !own.contains(name)).collect();
        dropped.extend(gone.into_iter().map(|name| (table.kind, name.to_owned())));
    }
    dropped
}
