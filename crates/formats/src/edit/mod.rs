//! Edits back to bytes. Only the top layer of the rules is ever written: what lies under a mod is not the mod's.
//!
//! | Top layer | A value of its own | A value from a layer under it |
//! | --- | --- | --- |
//! | Civ4 folder | Replaced in place | The whole file is copied into the mod, and replaced there. A define is added to `GlobalDefinesAlt.xml` |
//! | Civ3 file | Replaced in place, in the uncompressed file | Refused |
//! | Civ5 files | A new mod updates it in SQL | The same |
//! | Native file | Replaced in place | Added to the file |
//! | Built-in | A new native file extends the built-in | The same |

mod apply;
mod biq;
mod bytes;
mod civ4;
mod civ5;
mod defaulted;
mod insertion;
mod landing;
mod layout;
mod native;
mod patch;
mod plan_level;
mod plan_rows;
mod rows;
mod values;
mod xml_lists;
mod xml_rows;

pub use apply::Proposal;
pub(crate) use apply::counted;
pub use civ5::takes_sql;
pub use insertion::Insertion;
pub(crate) use landing::Landing;
pub use landing::{Applied, ApplyError, Places};
pub use patch::unified_diff;
pub use plan_level::plan_with_level;
pub use plan_rows::plan_with_rows;
pub use rows::RowsEdit;
pub use values::{SetValue, set_values};

use regent_rules::source::{Edit, Node, Origin, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::path::Path;
use std::sync::Arc;

/// The file that holds the edits to a built-in.
pub const OVERLAY: &str = "calibrated.toml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChange {
    /// The path from the top layer's root, with `/` between its parts.
    pub relative: String,
    /// A new file has none.
    pub before: Option<Arc<[u8]>>,
    pub after: Vec<u8>,
}

impl FileChange {
    fn of(file: &SourceFile, after: Vec<u8>) -> Self {
        Self { relative: file.relative.clone(), before: Some(file.bytes.clone()), after }
    }
}

/// What the edits make of the files. Nothing is written.
pub fn plan(source: &Source, edits: &[Edit]) -> Result<Vec<FileChange>, Fault> {
    if takes_sql(source) && !edits.is_empty() {
        return civ5::changes(source, edits, &[], None);
    }
    let edits = source.with_twins(edits);
    let value =
        |edit: &Edit| Value { key: edit.key.clone(), new: Node::scalar("", edit.new.to_string(), Default::default()) };
    let values: Vec<Value> = edits.iter().map(value).collect();
    let mut placed = Vec::new();
    let mut absent = Vec::new();
    for (edit, value) in edits.iter().zip(&values) {
        if lacks_field(source, edit) {
            absent.push(value);
        } else {
            placed.push((value, value_to_edit(source, edit)?));
        }
    }
    plan_values(source, &placed, &absent)
}

fn plan_values(source: &Source, placed: &[Placed], absent: &[&Value]) -> Result<Vec<FileChange>, Fault> {
    if placed.is_empty() && absent.is_empty() {
        return Ok(Vec::new());
    }
    match Top::of(source) {
        Top::Biq(file) => Ok(vec![biq::change(source, file, placed, absent)?]),
        Top::Builtin(name) => {
            let all: Vec<&Value> = placed.iter().map(|&(value, _)| value).chain(absent.iter().copied()).collect();
            Ok(vec![native::overlay(source, name, &all)?])
        }
        Top::Native(file) => Ok(vec![native::change(source, file, placed, absent)?]),
        Top::Civ4(root) => civ4::changes(source, root, placed, absent),
    }
}

/// The layer that takes the edits, unless it is Civ5's. A file is given by its index.
#[derive(Clone, Copy)]
enum Top<'s> {
    Biq(usize),
    Builtin(&'s str),
    Native(usize),
    Civ4(&'s Path),
}

impl<'s> Top<'s> {
    fn of(source: &'s Source) -> Self {
        let top = source.layers.last().expect("loaded rules have a layer");
        let own = |syntax| source.files.iter().position(|file| source.is_on_top(file) && file.syntax == syntax);
        match (&top.root, own(Syntax::Biq), own(Syntax::Native)) {
            (_, Some(file), _) => Self::Biq(file),
            (None, ..) => Self::Builtin(&top.name),
            (_, _, Some(file)) => Self::Native(file),
            (Some(root), ..) => Self::Civ4(root),
        }
    }
}

/// What a key is to hold: a single value, or for a whole field a list.
struct Value {
    key: String,
    new: Node,
}

/// A new value, and the one that it replaces.
type Placed<'s> = (&'s Value, &'s Node);

/// Whether the edit gives a record a field that it does not have yet.
fn lacks_field(source: &Source, edit: &Edit) -> bool {
    let is_a_name =
        |tag: &str| tag.starts_with(char::is_alphabetic) && tag.chars().all(|c| c.is_alphanumeric() || c == '_');
    let field = edit.key.split_once('.').filter(|(_, tag)| is_a_name(tag));
    field.is_some_and(|(name, tag)| source.record(name).is_some_and(|record| record.child(tag).is_none()))
}

/// Whether a value's bytes serve other records too, as a default's do. Changing them would change those records.
fn is_shared(source: &Source, key: &str, node: &Node) -> bool {
    let Some((kind, _)) = key.split('.').next().and_then(|record| source.position(record)) else { return false };
    source.table(kind).iter().flat_map(|record| &record.children).filter(|field| field.loc == node.loc).count() > 1
}

fn value_to_edit<'s>(source: &'s Source, edit: &Edit) -> Result<&'s Node, Fault> {
    let node = source.get(&edit.key)?;
    let key = &edit.key;
    if node.origin != Origin::File {
        return Err(overridden(key).at(source.place(node)));
    }
    let is_empty = node.text.is_empty() && node.children.is_empty() && !edit.key.starts_with("define.");
    if node.text.parse() != Ok(edit.old) && !(is_empty && edit.old == 0) {
        let cause = format!("{key} is \"{}\", and the edit expects {}", node.display(), edit.old);
        return Err(Fault::new(cause).at(source.place(node)));
    }
    Ok(node)
}

fn overridden(key: &str) -> Fault {
    Fault::new(format!("{key} is given by an override, so no file can be edited for it"))
}
