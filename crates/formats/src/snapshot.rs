//! Every source record of a ruleset in one JSON file, free of the files that they came from.
//!
//! The native format would not do: it refuses the dangling names that the real game, and so Regent, forgives in XML.

use crate::store::{self, read_text};
use regent_rules::source::Origin;
use regent_rules::source::{Kind, Layer, Loc, Node, Profile, Replacement, SourceFile, Syntax};
use regent_rules::{Fault, Source, Titles};
use serde::Serializer;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "N: Deserialize<'de>"))]
struct Snapshot<N> {
    format: u32,
    profile: String,
    tables: BTreeMap<String, Vec<N>>,
    /// Each one's table, id, condition and record.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replacements: Vec<(String, String, N, N)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    options: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    declarations: Vec<String>,
    #[serde(default, skip_serializing_if = "Titles::is_empty")]
    titles: Titles,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shares_names: bool,
    /// As in [`Source::typed_fields`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed: Vec<(String, String)>,
}

/// Written as a [`Kept`] is read, with no copy of a large mod's records.
struct Lent<'s>(&'s Node);

impl Serialize for Lent<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.children[..] {
            [] => (self.0.name.as_str(), self.0.text.as_str()).serialize(serializer),
            children => (self.0.name.as_str(), children.iter().map(Lent).collect::<Vec<_>>()).serialize(serializer),
        }
    }
}

/// `["name", "text"]` or `["name", [children]]`.
#[derive(Deserialize)]
struct Kept(String, Content);

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    List(Vec<Kept>),
}

impl Kept {
    fn into_node(self) -> Node {
        let loc = Loc { line: 1, ..Loc::default() };
        match self.1 {
            Content::Text(text) => Node::scalar(self.0, text, loc),
            Content::List(children) => Node::list(self.0, children.into_iter().map(Self::into_node).collect(), loc),
        }
    }
}

pub fn write(path: &Path, source: &Source) -> Result<(), Fault> {
    store::write(path, &to_bytes(source).map_err(|error| store::unwritable(path, error))?)
}

/// One line of JSON.
pub fn to_bytes(source: &Source) -> serde_json::Result<Vec<u8>> {
    let table = |&kind: &Kind| (kind.name().to_owned(), source.table(kind).iter().map(Lent).collect());
    let tables = Kind::ALL.iter().filter(|&&kind| !source.table(kind).is_empty()).map(table).collect();
    let replacements = source.replacements.iter();
    let replacements =
        replacements.map(|it| (it.kind.name().into(), it.id.clone(), Lent(&it.condition), Lent(&it.record))).collect();
    let typed = source.typed_fields();
    let profile = source.profile.name().into();
    let options = source.options.clone();
    let titles = Titles::of(source);
    let shares_names = source.shares_names;
    let declarations = source.declarations.clone();
    let snapshot =
        Snapshot { format: FORMAT, profile, tables, replacements, options, declarations, titles, shares_names, typed };
    serde_json::to_vec(&snapshot)
}

pub fn read(path: &Path) -> Result<Source, Fault> {
    from_bytes(read_text(path, store::MOST_JSON_BYTES)?.as_bytes(), path)
}

/// The display names alone. A file that cannot be read has none.
pub fn titles(path: &Path) -> Titles {
    #[derive(Deserialize)]
    struct Named {
        titles: Titles,
    }
    store::read_json(path, FORMAT).map(|named: Named| named.titles).unwrap_or_default()
}

/// `path` is the file that the bytes came from.
pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Source, Fault> {
    let snapshot: Snapshot<Kept> =
        store::parse_json(bytes, FORMAT).map_err(|(cause, line)| Fault::new(cause).in_file(path.display(), line))?;
    let here = |fault: Fault| fault.in_file(path.display(), None);
    let mut source = Source::default();
    source.profile = Profile::find(&snapshot.profile).map_err(here)?;
    source.options = snapshot.options;
    source.declarations = snapshot.declarations;
    source.shares_names = snapshot.shares_names;
    source.texts = snapshot.titles.0;
    source.layers.push(Layer { name: path.display().to_string(), root: path.parent().map(Path::to_owned) });
    let relative = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    // These records have been checked once, so they are read as forgivingly as a game's own files.
    source.files.push(SourceFile { layer: 0, relative, syntax: Syntax::Civ4Xml, bytes: [].into() });
    let kind_of = |table: &str| {
        let kind = Kind::ALL.iter().copied().find(|kind| kind.name() == table);
        kind.ok_or_else(|| here(Fault::new(format!("unknown table \"{table}\""))))
    };
    for (table, id, condition, record) in snapshot.replacements {
        let condition = condition.into_node();
        let record = record.into_node();
        source.replacements.push(Replacement { kind: kind_of(&table)?, id, condition, record });
    }
    for (table, records) in snapshot.tables {
        let kind = kind_of(&table)?;
        for mut record in records.into_iter().map(Kept::into_node) {
            let is_typed = |field: &Node| {
                // Earlier snapshots have no list, and no mod of Vox Populi has a victory with that field.
                let is_condition = source.profile.is_vp() && kind == Kind::Victory && field.name == "Condition";
                is_condition || snapshot.typed.iter().any(|(name, typed)| record.name == name && field.name == typed)
            };
            record.children.iter_mut().filter(|field| is_typed(field)).for_each(|it| it.origin = Origin::Overridden);
            source.insert(kind, record);
        }
    }
    Ok(source)
}
