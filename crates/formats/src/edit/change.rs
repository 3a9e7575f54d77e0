//! A value to write, and the change to a file that comes of it.

use regent_rules::source::{Node, SourceFile};
use regent_rules::{Fault, Source};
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
    pub(super) fn of(file: &SourceFile, after: Vec<u8>) -> Self {
        Self { relative: file.relative.clone(), before: Some(file.bytes.clone()), after }
    }
}

/// What a key is to hold: a single value, or for a whole field a list.
pub(super) struct Value {
    pub(super) key: String,
    pub(super) new: Node,
}

/// A new value, and the one that it replaces.
pub(super) type Placed<'s> = (&'s Value, &'s Node);

/// Whether a value's bytes serve other records too, as a default's do. Changing them would change those records.
pub(super) fn is_shared(source: &Source, key: &str, node: &Node) -> bool {
    let Some((kind, _)) = key.split('.').next().and_then(|record| source.position(record)) else { return false };
    source.table(kind).iter().flat_map(|record| &record.children).filter(|field| field.loc == node.loc).count() > 1
}

pub(super) fn overridden(key: &str) -> Fault {
    Fault::new(format!("{key} is given by an override, so no file can be edited for it"))
}
