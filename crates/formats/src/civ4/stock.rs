//! What the game itself has, to set a mod against.

use super::parse;
use super::search::{Role, Wanted};
use super::stack::{Entry, Stack};
use super::tables::TABLES;
use regent_rules::source::{DEFINES, Kind, Loc, Node};
use std::collections::{BTreeMap, BTreeSet};

/// The stock tables that Regent does not read, each without `CIV4` and `Info` or `Infos`.
const OTHER_TABLES: &str = "advisor animation animationpath attachable attitude automate basic calendar camera \
    cameraoverlay citylsystem citytab color command control cursor denial detailmanager diplomacy domain effect emphasize \
    entityevent event eventtrigger forcecontrol formation gameoption graphicoption hints interfacemode invisible \
    memory mission month mpoption newconcept playercolor playeroption quest river rivermodel routemodel season \
    slideshow slideshowrandom spaceship terrainplane throneroom turntimer tutorial unitai unitartstyletype \
    waterplane worldpicker";

/// The game's own records of each table that a mod replaces, and its defines.
pub fn records(stack: &Stack, read: &[Wanted]) -> BTreeMap<Kind, Vec<Node>> {
    let has_a_mod = read.iter().any(|wanted| Some(wanted.entry.layer) > stack.game);
    let of_table = |&table: &super::tables::Table| {
        let entry = stack.of_the_game(&table.key()).filter(|_| has_a_mod)?;
        let is_in_use = table.kind != Kind::Define && read.iter().any(|wanted| wanted.entry.path == entry.path);
        // The real game never opens a replaced file, so a fault in it is none of the mod's.
        let parsed = (!is_in_use).then(|| parse::one(&Wanted { table, entry, role: Role::Main }, 0))?.ok()?;
        Some((table.kind, named(table.kind, parsed.records)))
    };
    TABLES.iter().filter_map(of_table).collect()
}

fn named(kind: Kind, records: Vec<Node>) -> Vec<Node> {
    if kind == Kind::Define {
        let field = |define: &Node| Some(Node { name: define.key().text.clone(), ..define.children.get(1)?.clone() });
        return vec![Node::list(DEFINES, records.iter().filter_map(field).collect(), Loc::default())];
    }
    records.into_iter().filter_map(|record| Some(Node { name: record.child("Type")?.text.clone(), ..record })).collect()
}

/// The files among these that are named as tables are, and that the stock game does not have.
pub fn own_tables<'e>(unread: impl Iterator<Item = &'e Entry>) -> Vec<String> {
    let is_own = |entry: &&Entry| {
        let is_stock = |stem| OTHER_TABLES.split_whitespace().any(|stock| stock == stem);
        let is_known = TABLES.iter().any(|table| table.key().ends_with(entry.name()));
        let stem = entry.name().strip_prefix("civ4").and_then(|name| name.rsplit_once("info"));
        let stem = stem.filter(|(_, end)| [".xml", "s.xml"].contains(end)).map(|(stem, _)| stem);
        let is_presentation = ["xml/art", "xml/audio", "xml/interface", "xml/text"].contains(&entry.folder());
        entry.key.starts_with("xml/") && !is_presentation && !is_known && stem.is_some_and(|stem| !is_stock(stem))
    };
    let names: BTreeSet<&str> = unread.filter(is_own).filter_map(|entry| entry.relative.rsplit('/').next()).collect();
    names.into_iter().map(String::from).collect()
}
