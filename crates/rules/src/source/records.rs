//! A ruleset's records, with the files and layers that they come from.

use super::kind::Kind;
use super::node::{Loc, Node, Origin};
use super::profile::Profile;
use crate::check::Check;
use crate::fault::{Fault, Place};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// The name of the one record that holds the global defines as its fields.
pub const DEFINES: &str = "define";

/// How the name of a record begins that holds the place of a table which could not be read.
pub const PLACEHOLDER: &str = "unreadable ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Civ4Xml,
    Native,
    /// A Civ3 rule file. It has no lines, and spans point into its bytes once they are expanded.
    Biq,
    /// Civilization V's XML, SQL or database. A value has the line that last wrote it, if any, and no span.
    Civ5,
}

/// A folder, file or built-in that gave rules. Later layers lie over earlier ones.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    /// The folder that its files' paths start from. A built-in has none.
    pub root: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// An index into [`Source::layers`].
    pub layer: usize,
    /// The path from the layer's root, with `/` between its parts.
    pub relative: String,
    pub syntax: Syntax,
    /// The file as it was read. Spans point into these bytes.
    pub bytes: Arc<[u8]>,
}

/// A value under that of a merging record. It shows again if that one is set to the field's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hidden {
    pub at: Loc,
    pub by: Loc,
    pub default: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub profile: Profile,
    pub layers: Vec<Layer>,
    pub files: Vec<SourceFile>,
    /// Files that lie among the rules and were not read.
    pub unread: Vec<String>,
    /// What kept a file, or a record, of a table from being read. With any of these the rules do not compile.
    pub broken: Vec<(Kind, Fault)>,
    pub warnings: Vec<Fault>,
    /// What loading found that is for lint alone, since large mods do it all the time.
    pub remarks: Vec<Fault>,
    /// What Regent had to assume about which files the game opens.
    pub assumptions: Vec<String>,
    /// The game's own records of the tables that a mod replaces, and its defines. Their places mean nothing.
    pub stock: Arc<BTreeMap<Kind, Vec<Node>>>,
    /// The files of tables that only a mod's own DLL knows.
    pub own_tables: Vec<String>,
    /// The texts that name records, by text key, or by type where a file has no keys.
    pub texts: BTreeMap<String, String>,
    /// Whether a name of any table stands for its position there, as in Civ4's own loader.
    pub shares_names: bool,
    pub hidden: Vec<Hidden>,
    /// The `_DEFAULTS` records of Civ4 files, which later records started as copies of.
    pub defaults: Vec<Node>,
    pub replacements: Vec<Replacement>,
    /// The game options that are on, by [`option_name`].
    pub options: Vec<String>,
    /// Those that the files have on by default, and that were not switched off.
    pub default_options: Vec<String>,
    /// What the user says that the mod's own fields mean, each as [`crate::declaration::Declaration::read`] takes it.
    pub declarations: Vec<String>,
    /// The type of every game option that a Civ4 game's files have, in their order.
    pub option_types: Vec<String>,
    /// Each record that went into a speed or a replacement of one, as its file has it. Only merging loaders keep them.
    pub speed_parts: Vec<Node>,
    /// Civilization V's tables but for its levels and speeds, where they are too few to play. Their places are in `files`.
    pub real: Option<Arc<Source>>,
    /// The default of each column of Civilization V's tables, where that is not nothing or 0.
    pub column_defaults: BTreeMap<(Kind, String), String>,
    pub(super) tables: BTreeMap<Kind, Vec<Node>>,
    pub(super) positions: BTreeMap<String, (Kind, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub kind: Kind,
    /// Its `ReplacementID`, by which a key names it: `GAMESPEED_ALT_BLITZ.iTrainPercent`.
    pub id: String,
    pub condition: Node,
    /// Named by the type that it stands in for.
    pub record: Node,
}

impl Source {
    /// The records of a table, in file order. A record is a node named by its type, whose children are its fields.
    pub fn table(&self, kind: Kind) -> &[Node] {
        self.tables.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// A record's table and its position there. Type names share one namespace.
    pub fn position(&self, name: &str) -> Option<(Kind, usize)> {
        self.positions.get(name).copied()
    }

    /// The record of a type, or the replacement with that id.
    pub fn record(&self, name: &str) -> Option<&Node> {
        match self.position(name) {
            Some((kind, index)) => Some(&self.table(kind)[index]),
            None => self.replacements.iter().find(|it| it.id == name).map(|it| &it.record),
        }
    }

    pub fn record_mut(&mut self, name: &str) -> Option<&mut Node> {
        match self.position(name) {
            Some((kind, index)) => self.tables.get_mut(&kind).map(|records| &mut records[index]),
            None => self.replacements.iter_mut().find(|it| it.id == name).map(|it| &mut it.record),
        }
    }

    /// Adds a record. One of the same type in the same table is replaced, keeps its position, and is returned.
    pub fn insert(&mut self, kind: Kind, record: Node) -> Option<Node> {
        let records = self.tables.entry(kind).or_default();
        match self.positions.get(record.name.as_str()) {
            Some(&(old_kind, index)) if old_kind == kind => Some(std::mem::replace(&mut records[index], record)),
            _ => {
                self.positions.insert(record.name.to_string(), (kind, records.len()));
                records.push(record);
                None
            }
        }
    }

    /// Adds a new record behind the one of that type, of which it may be a copy.
    pub fn insert_after(&mut self, earlier: &str, mut record: Node) {
        let Some((kind, index)) = self.position(earlier) else { return };
        record.children.iter_mut().filter(|field| field.name == "Type").for_each(|it| it.text = record.name.clone());
        self.positions.values_mut().filter(|it| it.0 == kind && it.1 > index).for_each(|(_, later)| *later += 1);
        self.positions.insert(record.name.to_string(), (kind, index + 1));
        self.tables.entry(kind).or_default().insert(index + 1, record);
    }

    /// Drops every record of a table.
    pub fn clear(&mut self, kind: Kind) {
        self.tables.remove(&kind);
        self.positions.retain(|_, (table, _)| *table != kind);
    }

    /// Lays a record's fields over those of the record of its type, or adds it if it is new.
    pub fn merge(&mut self, kind: Kind, record: Node) {
        let same_table = self.position(&record.name).is_some_and(|(old_kind, _)| old_kind == kind);
        match self.record_mut(&record.name).filter(|_| same_table) {
            Some(old) => record.children.into_iter().for_each(|field| old.put(field)),
            None => drop(self.insert(kind, record)),
        }
    }

    /// Lets loading go on, so that the other files' errors are found in the same pass.
    pub fn note_broken(&mut self, kind: Kind, fault: Fault) {
        let subject = fault.place.as_ref().map(Place::file_name).unwrap_or_default().to_owned();
        self.broken.push((kind, fault.about(Check::BrokenFile, subject)));
    }

    /// Whether the records are in the form of Civilization V's own tables, and not in Civ4's.
    pub fn has_civ5_tables(&self) -> bool {
        self.profile.is_vp() && self.table(Kind::Terrain).first().is_some_and(|it| it.child("Movement").is_some())
    }

    /// One of Civilization V's own tables, whether or not games are played on it. Other rules have none.
    pub fn civ5_table(&self, kind: Kind) -> &[Node] {
        if self.has_civ5_tables() { self.table(kind) } else { self.unplayed_table(kind) }
    }

    /// Whether some of a table's records could not be read.
    pub fn is_broken(&self, kind: Kind) -> bool {
        self.broken.iter().any(|(table, _)| *table == kind)
    }

    /// Whether a file is of the top layer, which is the only one that is ever written.
    pub fn is_on_top(&self, file: &SourceFile) -> bool {
        file.layer + 1 == self.layers.len()
    }

    /// Where a file lies on disk. A built-in's files lie nowhere.
    pub fn path(&self, file: &SourceFile) -> Option<PathBuf> {
        self.layers[file.layer].root.as_ref().map(|root| root.join(&file.relative))
    }

    /// A file's name as a message should give it.
    pub fn file_name(&self, file: &SourceFile) -> String {
        match self.path(file) {
            Some(path) => path.display().to_string(),
            None => format!("built-in {}/{}", self.layers[file.layer].name, file.relative),
        }
    }

    /// Where a node's value was given: its file and line, or `--set`.
    pub fn place(&self, node: &Node) -> Place {
        match self.files.get(node.loc.file as usize) {
            Some(file) if node.origin == Origin::File => {
                let has_line = file.syntax != Syntax::Biq && node.loc.line > 0;
                Place { file: self.file_name(file), line: has_line.then_some(node.loc.line) }
            }
            _ => Place { file: "--set".into(), line: None },
        }
    }
}
